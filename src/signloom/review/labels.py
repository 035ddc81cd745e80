"""The labels of a corpus, and merging those that name one sign."""

from dataclasses import dataclass
from functools import lru_cache

from signloom.core.errors import UsageError
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries.marks import clips_by_label, clips_with_label, labels_from
from signloom.corpus.queries.timeline import glosses_by_use
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import gloss_with_synonym, glosses_for_word, list_glosses
from signloom.curation.spelling import similar_labels
from signloom.review.edits import ActionRequest, Id, Name, Saved
from signloom.review.effects import merge_synonyms
from signloom.review.performing import action

_ALL = -1


@dataclass(frozen=True, slots=True)
class ClipLabels:
    """The labels of a corpus's clips, and those that may be misspellings of another."""

    labels: list[tuple[str, int]]
    """Each with its number of clips, in alphabetical order."""
    similar: list[tuple[str, str]]
    """A rarer label, and a more frequent one that it may be a slip for."""


class LabelMerge(ActionRequest):
    label: str
    into: Name
    clips: Id | None = None
    """How many clips the author saw under `label`. If that has changed, the merge is refused."""


def clip_labels(store: Store) -> ClipLabels:
    labels = sorted(clips_by_label(store).items(), key=lambda entry: entry[0].casefold())
    return ClipLabels(labels, _similar(tuple(labels)))


@lru_cache(maxsize=1)
def _similar(labels: tuple[tuple[str, int], ...]) -> list[tuple[str, str]]:
    counts = dict(labels)
    return sorted(similar_labels(counts), key=lambda pair: counts[pair[0]] / counts[pair[1]])[:20]


def complete_label(store: Store, typed: str, video_id: int | None, limit: int) -> list[str]:
    """The labels that begin as typed, in any letter case.

    First come those that a video uses most, then the lexicon's, then any other of the corpus.
    Last are the lexicon's glosses for the typed word.
    """
    own = glosses_by_use(store, video_id) if video_id else []
    start = typed.casefold()
    found = [label for label in own + list_glosses(store) if label.casefold().startswith(start)]
    # SQLite ignores the case of ASCII letters only.
    for spelling in [typed] if typed.isascii() else [typed, typed.upper(), typed.lower()]:
        found += labels_from(store, spelling, limit)
    return list(dict.fromkeys(found + glosses_for_word(store, typed, limit)))[:limit]


def current_label(store: Store, label: str) -> str:
    """The label that has taken over this one's clips in a merge, or else the label itself."""
    return label if clips_with_label(store, label, 1) else gloss_with_synonym(store, label) or label


@action("Merged a label")
def merge_label(store: Store, request: LabelMerge) -> Saved[str]:
    """Give every clip of one label another, and keep the first as a synonym of the second.

    The one record of the answer is the label that the clips have now.
    """
    label, into = request.label, current_label(store, request.into)
    if label == into:
        raise UsageError("A label cannot be merged into itself, or into one of its synonyms.")
    clips = clips_with_label(store, label, _ALL)
    if not clips or request.clips not in (None, len(clips)):
        raise UsageError(f"“{label}” has {len(clips) or 'no'} clips by now. Look at it again.")
    for clip_id in clips:
        decide(store, request.author, "annotation", clip_id, label=into, synonym=True)
    merge_synonyms(store, label, into)
    return Saved([into])
