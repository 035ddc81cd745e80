"""Taking decisions back, together with what they did to the lexicon and the splits."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from signloom.core.records import LexiconEntry, Metadata
from signloom.core.splits import Split
from signloom.corpus.decisions.log import undo
from signloom.corpus.queries.verdicts import standing_subjects
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import Setting
from signloom.corpus.tables.lexicon import list_entries, save_entries
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.pipeline.splitting import own_splits, refresh_splits
from signloom.review.edits import Authored, Id, Saved


class Undo(Authored):
    decisions: Annotated[list[Id], Field(min_length=1, max_length=100_000)]


def undo_decisions(store: Store, request: Undo) -> Saved[None]:
    """Withdraw decisions. One that is withdrawn already is left alone."""
    with store.transaction():
        standing = standing_subjects(store, request.decisions)
        entries = [undo(store, request.author, one) for one in sorted(standing, reverse=True)]
        for decision in standing:
            if effects := store.setting(_effects_of(decision)):
                _take_back(store, effects)
                store.set_setting(_effects_of(decision), None)
        if "track" in standing.values():
            _refreshed(store)
    return Saved(entries)


def follow_with_splits(store: Store, decision: int) -> None:
    """Keep our splits signer-independent after tracks have changed hands.

    Signers stay in their parts, so one who is moved to train would stay there after an undo,
    unless the earlier part is noted.
    """
    before = own_splits(store)
    moved = {}
    for old, new in zip(before, _refreshed(store), strict=False):
        parts = {track: part for track, part in old.tracks.items() if new.tracks.get(track) != part}
        if parts:
            moved[old.name] = list(parts.items())
    if moved:
        store.set_setting(_effects_of(decision), {"parts": moved})


def note_synonym(store: Store, decision: int, word: str, gloss: str) -> None:
    """Keep a word as a synonym for as long as a decision stands."""
    entry = _entry(store, gloss)
    if word not in entry.synonyms:
        save_entries(store, [replace(entry, synonyms=(*entry.synonyms, word))])
        store.set_setting(_effects_of(decision), {"synonym": [word, gloss]})


def _take_back(store: Store, effects: Metadata) -> None:
    if "synonym" in effects:
        word, gloss = effects["synonym"]
        entry = _entry(store, gloss)
        save_entries(
            store, [replace(entry, synonyms=tuple(w for w in entry.synonyms if w != word))]
        )
    for split in own_splits(store):
        if earlier := effects.get("parts", {}).get(split.name):
            present = {track.id for track in list_tracks(store)}
            parts = {track: part for track, part in earlier if track in present}
            save_split(store, replace(split, tracks={**split.tracks, **parts}))


def _refreshed(store: Store) -> list[Split]:
    if own_splits(store):
        refresh_splits(store)
    return own_splits(store)


def _entry(store: Store, gloss: str) -> LexiconEntry:
    plain = (entry for entry in list_entries(store) if entry.gloss == gloss and not entry.variant)
    return next(plain, LexiconEntry(gloss=gloss))


def _effects_of(decision: int) -> Setting[Metadata | None]:
    return Setting(f"effects of decision {decision}", None)
