"""What a corpus holds. An id of 0 means that the record has not been stored yet."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from signloom.core.box import Box
from signloom.core.time import Span

Metadata = dict[str, Any]
Part = Literal["train", "val", "test"]
PARTS: tuple[Part, ...] = ("train", "val", "test")
Origin = Literal["model", "import", "person"]
"""Made by a build, copied from someone's data, or decided by a person here."""
LayerKind = Literal["clip", "spotting", "boundary", "sentence"]
REJECTIONS = ("incorrect", "inappropriate")
Verdict = Literal["correct", "incorrect", "unsure", "inappropriate"]
UNKNOWN_LENGTH = "has no known end until its video is found"
"""The flag of an imported clip that runs to the end of a video which is not here."""

TIMINGS = ("human", "manual", "aligned", "sat", "corrected", "synced", "subtitle")
"""Names of a sentence's timings, the most trusted first.

`human` was set by a person in this corpus and `manual` by a data set's annotators. `aligned` is
our aligner's and `sat` a data set's. The rest follow the speech: a data set's `corrected` times,
ours after `sync`, and the `subtitle` file's own.
"""
BY_PEOPLE, SPOKEN_TIMINGS = TIMINGS[:2], TIMINGS[4:]
LAYOUT_KEY = "layout"
"""The key of a sentence's metadata that says how it stood on screen, in lines and italics."""


@dataclass(frozen=True, slots=True)
class Cue:
    """Text with a time, as in a subtitle file."""

    start: float
    end: float
    text: str

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


@dataclass(frozen=True, slots=True, kw_only=True)
class Video:
    """A source: a video file, a keypoint file or folder, or one that a data set only names."""

    name: str
    """The file's stem or the data set's id, unique in its corpus."""
    path: Path | None = None
    """Absolute; None while the file is not on this machine."""
    kind: Literal["video", "keypoints"] = "video"
    origin: Origin = "model"
    content_hash: str | None = None
    duration: float | None = None
    width: int | None = None
    height: int | None = None
    sign_language: str | None = None
    recording: str | None = None
    """Shared by the cameras of one conversation."""
    offset: float = 0.0
    """Where the video starts in its recording."""
    url: str | None = None
    meta: Metadata = field(default_factory=dict)
    id: int = 0

    @property
    def has_pixels(self) -> bool:
        """Whether it is a video whose file is here now."""
        return self.kind == "video" and self.path is not None and self.path.exists()


@dataclass(frozen=True, slots=True, kw_only=True)
class Signer:
    """A person who signs in a corpus."""

    key: str
    """`signer-3` for a cluster of faces, or a data set's own id; unique in its corpus."""
    origin: Origin = "model"
    name: str | None = None
    """Given by a person."""
    doubtful: bool = False
    id: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Track:
    """One person in a span and region of a video."""

    video_id: int
    span: Span | None = None
    """None means the whole video, whose length may not be known yet."""
    box: Box | None = None
    signer_id: int | None = None
    origin: Origin = "model"
    meta: Metadata = field(default_factory=dict)
    id: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Layer:
    """Annotations or sentences of one kind from one maker; its kind and name identify it."""

    kind: LayerKind
    name: str
    origin: Origin = "model"
    maker: str = ""
    language: str | None = None
    id: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Sentence:
    """A written sentence of a video, with each of its timings by name."""

    text: str
    timings: dict[str, Span]
    cue_index: int = 0
    video_id: int = 0
    track_id: int | None = None
    layer_id: int = 0
    confidence: float | None = None
    """How sure the aligner is of the `aligned` timing."""
    signed: bool = True
    flag: str | None = None
    """What is wrong with the record, if anything."""
    meta: Metadata = field(default_factory=dict)
    id: int = 0

    @property
    def span(self) -> Span:
        """The sentence's most trusted timing; see `TIMINGS`."""
        return self.timing(*TIMINGS) or next(iter(self.timings.values()))

    def timing(self, *names: str) -> Span | None:
        """The first of the named timings that this sentence has."""
        for name in names:
            if name in self.timings:
                return self.timings[name]
        return None


@dataclass(frozen=True, slots=True, kw_only=True)
class Annotation:
    """A clip, a spotting or a sign boundary, as its layer's kind says."""

    span: Span
    label: str | None = None
    peak: float | None = None
    score: float | None = None
    video_id: int = 0
    track_id: int | None = None
    layer_id: int = 0
    flag: str | None = None
    """Why it awaits review; a flagged record is counted and exported but not trained on."""
    verdict: Verdict | None = None
    meta: Metadata = field(default_factory=dict)
    id: int = 0

    @property
    def is_rejected(self) -> bool:
        return self.verdict in REJECTIONS


@dataclass(frozen=True, slots=True, kw_only=True)
class LexiconEntry:
    """One sign of a lexicon: its gloss, its other names, and the words that translate it."""

    gloss: str
    variant: str = ""
    synonyms: tuple[str, ...] = ()
    keywords: dict[str, list[str]] = field(default_factory=dict)
    """Words by written language."""
    meta: Metadata = field(default_factory=dict)
