"""Gloss suggestions and look-alike signs, as an annotator asks for them one sign at a time."""

import gc
import threading
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats
from signloom.core.errors import UsageError
from signloom.core.time import Span
from signloom.corpus.queries.marks import get_marks
from signloom.corpus.queries.roster import get_track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.videos import get_video
from signloom.glossing.descriptors import describe_signs
from signloom.glossing.groups import ALIKE
from signloom.pipeline.glosser import CorpusGlosser
from signloom.pipeline.settings import BuildSettings, remembered_settings
from signloom.review.examples import ExampleClip, find_examples
from signloom.review.signs import unglossed_spans

_SEARCHED_SECONDS = 600.0
"""How far before and after a sign its look-alikes are sought."""


@dataclass(frozen=True, slots=True)
class SuggestedGloss:
    label: str
    score: float
    """The estimated chance that it is right."""
    example: ExampleClip | None
    """The sign with this gloss that is most like the one asked about."""


@dataclass(frozen=True, slots=True)
class Suggestions:
    glosses: list[SuggestedGloss]
    probably_new: bool


@dataclass(frozen=True, slots=True)
class LookAlike:
    start: float
    end: float
    likely: bool
    """Whether it is alike enough to be taken for the same sign."""


class Suggester:
    """One for a server. It learns the corpus's glosses when it is first asked."""

    def __init__(self, dictionary: Path | None) -> None:
        self._dictionary = dictionary
        self._lock = threading.Lock()
        self._learnt: tuple[BuildSettings, CorpusGlosser] | None = None

    def suggest(self, store: Store, track_id: int, span: Span) -> Suggestions:
        """The likeliest glosses of a span, from all that has been glossed until now."""
        video_id, _ = _tracked(store, track_id)
        with self._lock:
            found = self._glosser(store).suggest(store, video_id, track_id, span)
        glosses = []
        for one, nearest in zip(found.suggestion.predictions, found.examples, strict=True):
            marks = get_marks(store, [nearest.id] if nearest else [])
            examples = [ExampleClip("clip", one.label, mark=mark) for mark in marks]
            if not examples:
                examples = find_examples(store, self._dictionary, one.label, None, 1, video_id)
            glosses.append(SuggestedGloss(one.label, one.score, next(iter(examples), None)))
        return Suggestions(glosses, found.suggestion.probably_new)

    def look_alikes(self, store: Store, track_id: int, span: Span, limit: int) -> list[LookAlike]:
        """The same person's signs without a gloss that are most like a span, the closest first."""
        video_id, array = _tracked(store, track_id)
        near = unglossed_spans(store, video_id, track_id, span.padded(_SEARCHED_SECONDS))
        spans = [span, *(other for other in near if not other.overlap(span))]
        with self._lock:
            glosser = self._glosser(store)
            metric = glosser.index(glosser.language_of(get_video(store, video_id))).metric
            habits, encoder = glosser.habits(array), glosser.encoder
        # Describing minutes of signing takes seconds, and suggestions must not wait for it.
        known = _vectors_of(array.content_hash, encoder.name)
        missing = [one for one in spans if one not in known]
        described = describe_signs(array, missing, habits, encoder.load())
        known.update(zip(missing, described, strict=True))
        projected = metric.project(np.array([known[one] for one in spans]))
        likeness = projected[1:] @ projected[0]
        closest = ((spans[n + 1], float(likeness[n])) for n in np.argsort(-likeness)[:limit])
        return [LookAlike(one.start, one.end, cosine > ALIKE) for one, cosine in closest]

    def _glosser(self, store: Store) -> CorpusGlosser:
        settings = remembered_settings(store)
        if self._learnt is None or self._learnt[0] != settings:
            self._learnt = settings, CorpusGlosser(store, settings)
            # All this stays, and looking through it for garbage would stall a key press in ten.
            gc.collect()
            gc.freeze()
        return self._learnt[1]


@lru_cache(maxsize=4)
def _vectors_of(_keypoints: str, _encoder: str) -> dict[Span, Floats]:
    """Where the vectors of one track's signs are kept."""
    return {}


def _tracked(store: Store, track_id: int) -> tuple[int, ArrayFile]:
    """A track's video and keypoints."""
    track, array = get_track(store, track_id), get_array(store, track_id)
    if track is None or array is None:
        raise UsageError(f"The corpus has no keypoints for a track with id {track_id}.")
    return track.video_id, array
