"""What actions change besides their decisions: synonyms, splits and aligned times.

Each change is noted with its action as an `Effect`. Reversing one gives the effect that leads
back, so undo and redo are the same step.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from signloom.core.records import LexiconEntry
from signloom.core.splits import Split
from signloom.corpus.decisions.actions import Effect, note_effect
from signloom.corpus.queries.aligning import aligned_states, restore_aligned_states
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import plain_entry, save_entries
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.pipeline.splitting import own_splits, refresh_splits


def reverse_effects(store: Store, effects: list[Effect]) -> list[Effect]:
    """Reverse them, last first, and give the effects that lead back."""
    return [_REVERSALS[name](store, payload) for name, payload in reversed(effects)]


def follow_with_splits(store: Store) -> None:
    """Keep our splits signer-independent after tracks have changed hands.

    Signers stay in their parts, so one who is moved to train would stay there after an undo,
    unless the earlier part is noted.
    """
    before = own_splits(store)
    moved = {}
    for old, new in zip(before, refreshed_splits(store), strict=False):
        parts = {track: part for track, part in old.tracks.items() if new.tracks.get(track) != part}
        if parts:
            moved[old.name] = list(parts.items())
    if moved:
        note_effect(store, ("parts", moved))


def refreshed_splits(store: Store) -> list[Split]:
    if own_splits(store):
        refresh_splits(store)
    return own_splits(store)


def merge_synonyms(store: Store, word: str, gloss: str) -> None:
    """Make a word, and the words that stood for it, synonyms of a gloss."""
    theirs = _entry(store, word).synonyms
    for synonym in theirs:
        note_effect(store, _set_synonym(store, [synonym, word], present=False))
    for synonym in dict.fromkeys((word, *theirs)):
        if synonym != gloss and synonym not in _entry(store, gloss).synonyms:
            note_effect(store, _set_synonym(store, [synonym, gloss], present=True))


@contextmanager
def noting_alignment(store: Store, video_id: int) -> Iterator[None]:
    """Note what the aligner changes within the block."""
    before = aligned_states(store, video_id)
    yield
    after = aligned_states(store, video_id)
    if changes := [[key, before[key], after[key]] for key in before if before[key] != after[key]]:
        note_effect(store, ("alignment", [video_id, changes]), video_id)


def _set_synonym(store: Store, pair: list[str], *, present: bool) -> Effect:
    word, gloss = pair
    entry = _entry(store, gloss)
    others = tuple(synonym for synonym in entry.synonyms if synonym != word)
    save_entries(store, [replace(entry, synonyms=(*others, word) if present else others)])
    return "synonym" if present else "former synonym", pair


def _restore_parts(store: Store, moved: dict[str, Any]) -> Effect:
    back = {}
    present = {track.id for track in list_tracks(store)}
    for split in own_splits(store):
        if parts := {track: part for track, part in moved.get(split.name, ()) if track in present}:
            back[split.name] = [(key, split.tracks[key]) for key in parts if key in split.tracks]
            save_split(store, replace(split, tracks={**split.tracks, **parts}))
    return "parts", back


def _restore_alignment(store: Store, payload: list[Any]) -> Effect:
    """A sentence that a build has aligned anew since then stays where it is."""
    video_id, changes = payload
    states = aligned_states(store, video_id)
    due = {key: before for key, before, after in changes if states.get(key) == after}
    restore_aligned_states(store, video_id, due)
    return "alignment", [video_id, [[key, after, before] for key, before, after in changes]]


def _entry(store: Store, gloss: str) -> LexiconEntry:
    return plain_entry(store, gloss) or LexiconEntry(gloss=gloss)


_REVERSALS: dict[str, Callable[[Store, Any], Effect]] = {
    "synonym": partial(_set_synonym, present=False),
    "former synonym": partial(_set_synonym, present=True),
    "parts": _restore_parts,
    "alignment": _restore_alignment,
}
