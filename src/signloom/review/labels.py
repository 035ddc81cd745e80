"""The labels of a corpus, and merging those that name one sign."""

from dataclasses import dataclass
from functools import lru_cache

from signloom.core.errors import UsageError
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries.marks import clips_by_label, clips_with_label
from signloom.corpus.store.database import Store
from signloom.curation.spelling import similar_labels
from signloom.review.edits import Authored, Name, Saved
from signloom.review.undoing import note_synonym

_ALL = -1


@dataclass(frozen=True, slots=True)
class ClipLabels:
    labels: list[tuple[str, int]]
    """Each with its number of clips, in alphabetical order."""
    similar: list[tuple[str, str]]
    """A rarer label, and a more frequent one that it may be a slip for."""


class LabelMerge(Authored):
    label: str
    into: Name


def clip_labels(store: Store) -> ClipLabels:
    labels = sorted(clips_by_label(store).items(), key=lambda entry: entry[0].casefold())
    return ClipLabels(labels, _similar(tuple(labels)))


@lru_cache(maxsize=1)
def _similar(labels: tuple[tuple[str, int], ...]) -> list[tuple[str, str]]:
    counts = dict(labels)
    return sorted(similar_labels(counts), key=lambda pair: counts[pair[0]] / counts[pair[1]])[:20]


def merge_label(store: Store, request: LabelMerge) -> Saved[None]:
    """Give every clip of one label another, and keep the first as a synonym of the second."""
    if request.label == request.into:
        raise UsageError("A label cannot be merged into itself.")
    with store.transaction():
        decisions = [
            decide(store, request.author, "annotation", clip_id, label=request.into, synonym=True)
            for clip_id in clips_with_label(store, request.label, _ALL)
        ]
        if decisions:
            note_synonym(store, decisions[0], request.label, request.into)
    return Saved(decisions)
