"""What a reader of a data set gives to the importer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.records import (
    UNKNOWN_LENGTH,
    Annotation,
    Layer,
    LexiconEntry,
    Metadata,
    Part,
    Sentence,
    Verdict,
    Video,
)
from signloom.core.time import FPS, Span
from signloom.corpus.store.settings import Setting
from signloom.corpus.tables.links import LinkedArray
from signloom.text.words import folded

ORIGINAL_KEY = "elan"
"""The key of a video's metadata that says which ELAN file it came with, and how."""
GLOSSES_KEY = "glosses"
"""The key of a sentence's metadata that lists its glosses in order, without times."""
OUTSIDE_VIDEO = "lies outside its video"
PAST_THE_END = "ends well after its video does"
NO_RATE = "has only frame numbers, and no frame rate until its video is found"
NO_LENGTH = "does not end after it starts"

_PART_NAMES: dict[str, Part] = {
    **dict.fromkeys(("train", "training", "trn"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "dev", "development"), "val"),
    **dict.fromkeys(("test", "testing", "public_test", "tst"), "test"),
}


def part_named(name: str) -> Part | None:
    """The part of a split that a word such as `Training` or `dev` means, if any."""
    return _PART_NAMES.get(folded(name))


def impossibility(span: Span, duration: float | None) -> str | None:
    """Why a span cannot be a piece of its video, if it cannot."""
    if span.duration <= 0:
        return NO_LENGTH
    if span.start < 0 or (duration is not None and span.start >= duration):
        return OUTSIDE_VIDEO
    return None


def programme_length(video: Video) -> float | None:
    """An episode's length in seconds, by BOBSL's table of metadata."""
    minutes = str(video.meta.get("programme", {}).get("Duration (minutes)", "")).replace(",", ".")
    is_number = re.fullmatch(r"\d{1,6}(\.\d+)?([eE]\+?0*\d)?", minutes)
    return 60 * float(minutes) if is_number else None


def span_to_end(start: float, video: Video) -> tuple[Span, str | None]:
    """The rest of a video, and a flag if its length is not known."""
    if video.duration is None:
        return Span(start, start), UNKNOWN_LENGTH
    return Span(start, video.duration), None


@dataclass(frozen=True)
class SpottingColumns:
    """The spottings of one layer in one video, as columns: a data set may have millions."""

    labels: Sequence[str]
    peaks: NDArray[np.float64]
    scores: NDArray[np.float64]
    """NaN where there is none."""
    window: tuple[int, int]
    """The frames around a peak that hold its sign."""
    verdict: Verdict | None = None
    metas: Sequence[str | None] | None = None
    """As JSON."""

    def __len__(self) -> int:
        return len(self.peaks)

    def columns(self, duration: float | None) -> dict[str, Sequence[Any]]:
        """The spottings as the columns that a corpus stores, for a video of this length."""
        frames = np.trunc(self.peaks * FPS)
        starts, ends = (np.maximum(frames + edge, 0) / FPS for edge in self.window)
        outside = (self.peaks < 0) | (starts >= (np.inf if duration is None else duration))
        return {
            "start": starts.tolist(),
            "end": ends.tolist(),
            "label": self.labels,
            "peak": self.peaks.tolist(),
            "score": np.where(np.isnan(self.scores), np.array(None), self.scores).tolist(),
            "flag": np.array([None, OUTSIDE_VIDEO])[outside.astype(int)].tolist(),
            "verdict": [self.verdict] * len(self),
            "meta": self.metas or [None] * len(self),
        }


@dataclass(kw_only=True, slots=True)
class ImportedTrack:
    """One person in a video, with all that the data set says of them."""

    span: Span | None = None
    box: Box | None = None
    signer: str | None = None
    part: Part | None = None
    meta: Metadata = field(default_factory=dict)
    annotations: Sequence[tuple[Layer, Annotation]] = ()
    sentences: Sequence[tuple[Layer, Sentence]] = ()
    spottings: Sequence[tuple[Layer, SpottingColumns]] = ()
    links: Sequence[tuple[str, LinkedArray]] = ()


@dataclass(slots=True)
class ImportedVideo:
    """A video with the people whom a data set lists in it."""

    video: Video
    tracks: list[ImportedTrack]
    source: str | None = None
    """The name of the file that lists its records, where several files may add to one video."""


@dataclass
class ImportCounts:
    """What one import has read."""

    videos: int = 0
    videos_found: int = 0
    signers: int = 0
    clips: int = 0
    sentences: int = 0
    spottings: int = 0
    entries: int = 0
    """Entries of a lexicon."""
    flagged: int = 0
    with_video: int = 0
    """Clips, sentences and spottings whose video is here."""
    removed: int = 0
    """Tracks that were left out because they had been taken down."""
    returned: int = 0
    """Exported ELAN files that came back."""
    decisions: int = 0
    """The changes that people made to those."""
    problems: list[str] = field(default_factory=list)

    @property
    def coverage(self) -> float:
        """The percentage of records whose video is here."""
        total = self.clips + self.sentences + self.spottings
        return 100 * self.with_video / total if total else 0.0


@dataclass(kw_only=True)
class Dataset:
    """A data set as its reader found it, ready to be stored."""

    name: str
    """Also the name of its split."""
    videos: Iterable[ImportedVideo]
    size: int
    """About how many videos, for the progress bar."""
    has_ids: bool = False
    """Whether its videos have ids of their own; if not, a video is known by its file."""
    is_partial: bool = False
    """Whether it may list only some of a video's clips, so that others must not be deleted."""
    lexicon: Sequence[LexiconEntry] = ()
    problems: list[InputError] = field(default_factory=list)
    """Malformed records and files. A reader may add to it while `videos` is being read."""
    tally: ImportCounts = field(default_factory=ImportCounts)
    notes: list[str] = field(default_factory=list)
    settings: dict[Setting[Any], Any] = field(default_factory=dict)
    """What the corpus should remember so that an export can give it back."""
