"""A chunk: the stretch of a video that one worker decodes once, for all that needs its pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints
from signloom.core.files import stamp_of
from signloom.core.records import Metadata
from signloom.core.skeleton import SIGNING, Skeleton
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.tables.signers import FaceSample
from signloom.media.damage import Damage
from signloom.signs.boundaries import measure_motion
from signloom.signs.turns import signing_effort
from signloom.sources.probing import read_people
from signloom.vision.tracker.builtin import TRACKER
from signloom.vision.tracker.segments import Flags, Observer, Tracker, TrackingOptions

if TYPE_CHECKING:
    from signloom.formats.detections import DetectedPerson

CHUNK_SECONDS = 20.0
KEYPOINT_CHUNK_SECONDS = 120.0
"""The length of a chunk of a source that is keypoints already."""
CHUNK_LIMIT = 900.0
"""Seconds of work on one chunk after which its decoder counts as hung."""
_BLUR_MARGIN = 0.4
"""Seconds by which chunks overlap when they look for faces to blur."""


@dataclass(frozen=True, eq=False)
class Piece:
    """One person in one chunk, followed without a break."""

    keypoints: Keypoints
    signing: Flags
    """Whether a hand is raised and moving."""
    faces: Sequence[FaceSample] = ()
    person: int | None = None
    """Their number throughout the video, if the source tells people apart."""
    runs_on: bool = False
    """Whether they were seen to go on into the next chunk, which takes chunks that overlap."""


@dataclass(frozen=True, eq=False)
class ChunkResult:
    """What was found in a chunk: everyone who was followed, whether they sign or not."""

    pieces: list[Piece] = field(default_factory=list)
    text: list[Metadata] = field(default_factory=list)
    """The lines of burnt-in text."""
    damage: Damage = field(default_factory=Damage)
    trails: dict[str, NDArray[Any]] = field(default_factory=dict)
    """Every face in the picture, as `FaceTrails.packed` gives them."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Chunk:
    """A worker's task: a span of a source, and what to find in it."""

    path: Path
    span: Span
    tracker: Tracker | None = TRACKER
    """None for a source that is keypoints already."""
    options: TrackingOptions = field(default_factory=TrackingOptions)
    skeleton: Skeleton = SIGNING
    faces: bool = False
    """Whether to embed the faces of those who are followed."""
    text: bool = False
    """Whether to read burnt-in text."""
    trails: bool = False
    """Whether to follow every face, in order to blur it. Hands are then found only near those."""
    rate: float | None = None
    """The frames a second of an OpenPose folder."""

    def split(self, duration: float) -> list["Chunk"]:
        """Equal chunks that cover this one. They do not depend on the number of workers."""
        first, stop = to_frame(max(self.span.start, 0)), to_frame(min(self.span.end, duration))
        seconds = CHUNK_SECONDS if self.tracker else KEYPOINT_CHUNK_SECONDS
        count = max(1, math.ceil((stop - first) / (seconds * FPS)))
        edges = [(first + (stop - first) * step // count) / FPS for step in range(count)]
        return [replace(self, span=Span(*pair)) for pair in pairwise([*edges, self.span.end])]

    def watch(self) -> ChunkResult:
        """Decode the chunk, and show its frames to the tracker and to the other readers."""
        from signloom.vision.faces.embeddings import FaceSampler
        from signloom.vision.tracker.follow import follow_people

        assert self.tracker is not None
        sampler, damage, span, options = FaceSampler(), Damage(), self.span, self.options
        observers: list[Observer] = [sampler] if self.faces else []
        if self.text:
            from signloom.vision.ocr.reader import TextReader

            observers.append(reader := TextReader())
        if self.trails:
            from signloom.vision.blur.face_trails import FaceTrails

            observers.append(trails := FaceTrails())
            span, options = span.padded(_BLUR_MARGIN), replace(options, hands_near=trails.latest)
        segments = follow_people(
            self.path, span, options, tracker=self.tracker, observers=observers, damage=damage
        )
        faces, pieces = sampler.faces(), []
        for segment in segments:
            whole = segment.keypoints.to(self.skeleton)
            if len(kept := whole.during(self.span)):
                signing = _signing(whole) if segment.signing is None else segment.signing
                signing = signing[to_frame(kept.start - whole.start) :][: len(kept)]
                runs_on = to_frame(whole.span.end) > to_frame(kept.span.end)
                pieces.append(Piece(kept, signing, faces.get(segment.number, []), None, runs_on))
        text = reader.shown() if self.text else []
        return ChunkResult(pieces, text, damage, trails.packed() if self.trails else {})

    def read(self) -> ChunkResult:
        """The same result from a source that is keypoints already."""
        people = people_in(self.path, self.rate)
        return ChunkResult(
            [
                # Someone who is alone is the signer, and a long file need not be measured.
                Piece(kept, _signing(kept) if people[1:] else np.ones(len(kept), bool), (), number)
                for number, person in enumerate(people)
                if len(kept := person.keypoints(self.span))
            ]
        )


def people_in(path: Path, rate: float | None = None) -> "list[DetectedPerson]":
    """Everyone in a source of keypoints. Opening one reads it through, so the last is kept open."""
    return _opened(path, stamp_of(path) if path.exists() else None, rate)


def close_keypoint_source() -> None:
    _opened.cache_clear()


@lru_cache(maxsize=1)
def _opened(path: Path, _stamp: str | None, rate: float | None) -> "list[DetectedPerson]":
    return read_people(path, rate)


def _signing(keypoints: Keypoints) -> Flags:
    return signing_effort(measure_motion(keypoints)) > 0.5
