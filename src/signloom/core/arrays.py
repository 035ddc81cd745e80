"""Arrays that know their time axis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.skeleton import SIGNING, SIGNING_MIRROR, Skeleton
from signloom.core.time import FPS, Span, TimeAxis, to_frame

Floats = NDArray[np.float32]
Pixels = NDArray[np.uint8]
"""An RGB picture of shape (height, width, 3), or a stack of them."""

HANDSHAPE_SIZE = 64
_PER_FRAME = ("points", "confidence", "depth", "handshape")


@dataclass(frozen=True, eq=False)
class Keypoints:
    """One person at 25 frames a second, in pixels of the picture as displayed.

    A point whose confidence is 0 is missing, and its position means nothing.
    """

    points: Floats
    """(frames, points, 2)"""
    confidence: Floats
    """(frames, points), from 0 to 1."""
    skeleton: Skeleton
    width: int
    height: int
    start: float = 0.0
    """The time of the first frame in its video."""
    depth: Floats | None = None
    """(frames, points), in the estimator's own unit. A corpus does not store it."""
    handshape: Floats | None = None
    """(frames, 2, HANDSHAPE_SIZE) in -1..1, left hand then right; zero for a missing hand."""
    extractor: str = ""
    """What estimated the points, with its version."""

    def __len__(self) -> int:
        return len(self.points)

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self) / FPS)

    def frames(self, first: int, stop: int) -> "Keypoints":
        """The frames from `first` up to `stop`, counted from the start of this array."""
        cut: dict[str, Any] = {name: rows[first:stop] for name, rows in self._arrays().items()}
        return replace(self, start=self.start + first / FPS, **cut)

    def during(self, span: Span) -> "Keypoints":
        """The frames that lie in a span of the video's time."""
        rows = TimeAxis(start=self.start).rows(span, len(self))
        return self.frames(rows.start, rows.stop)

    def part(self, component: str) -> tuple[Floats, Floats]:
        """The points and confidences of one component, such as a hand."""
        where = self.skeleton.components[component]
        return self.points[:, where], self.confidence[:, where]

    def to(self, skeleton: Skeleton) -> "Keypoints":
        """The same points by name in another skeleton; those that we lack are missing."""
        if skeleton == self.skeleton:
            return self
        source = np.array([self.skeleton.positions.get(point, -1) for point in skeleton.points])
        return replace(
            self,
            skeleton=skeleton,
            points=self.points[:, source],
            confidence=self.confidence[:, source] * (source >= 0),
            depth=None if self.depth is None else self.depth[:, source],
        )

    def mirrored(self) -> "Keypoints":
        """The keypoints flipped left to right, and converted to the `SIGNING` skeleton."""
        kept = self.to(SIGNING)
        points = kept.points[:, SIGNING_MIRROR]
        points[..., 0] = self.width - points[..., 0]
        return replace(
            kept,
            points=points,
            confidence=kept.confidence[:, SIGNING_MIRROR],
            depth=None if kept.depth is None else kept.depth[:, SIGNING_MIRROR],
            handshape=None if self.handshape is None else self.handshape[:, ::-1],
        )

    def box(self, margin: float = 0.15) -> Box:
        """The part of the picture that the person moves in, with a margin of its size."""
        step = max(1, len(self) // 2000)
        seen = self.points[::step][self.confidence[::step] > 0.3]
        if not len(seen):
            return WHOLE_PICTURE
        # np.quantile would import numpy.ma, which takes longer than aligning a short file.
        ordered, ranks = np.sort(seen.T), np.array([0.001, 0.999]) * (len(seen) - 1)
        low, high = np.transpose([np.interp(ranks, np.arange(len(seen)), s) for s in ordered])
        room = margin * (high - low).max()
        corners = np.array([low - room, high + room]) / (self.width, self.height)
        return Box(*corners.ravel().tolist()).intersection(WHOLE_PICTURE)

    def _arrays(self) -> dict[str, Floats]:
        return {name: rows for name in _PER_FRAME if (rows := getattr(self, name)) is not None}


def join_keypoints(pieces: Sequence[Keypoints], span: Span | None = None) -> Keypoints:
    """Put pieces of one video on one time line; frames that none of them covers are missing."""
    span = span or Span(min(p.start for p in pieces), max(p.span.end for p in pieces))
    origin, stop = to_frame(span.start), to_frame(span.end)
    joined: dict[str, Any] = {}
    for piece in pieces:
        inside = piece.during(Span.from_frames(origin, stop))
        first = to_frame(inside.start) - origin
        for name, rows in inside._arrays().items():
            if name not in joined:
                joined[name] = np.zeros((stop - origin, *rows.shape[1:]), np.float32)
            joined[name][first : first + len(rows)] = rows
    return replace(pieces[0], start=origin / FPS, **joined)


class Clip(NamedTuple):
    """One sign as a model is shown it: a cut of a video file, keypoints, or both."""

    path: Path | None
    span: Span | None = None
    box: Box | None = None
    keypoints: Keypoints | None = None
    masks: Sequence[tuple[Span, Box]] = ()
    """When and where the pictures are painted over."""


@dataclass(frozen=True, eq=False)
class Features:
    """One vector per time step. Those of different models must never be compared."""

    values: NDArray[Any]
    """(rows, ...), perhaps a memory map in a compact type."""
    axis: TimeAxis
    model: str

    def __len__(self) -> int:
        return len(self.values)

    @property
    def span(self) -> Span:
        return Span(self.axis.start, self.axis.span(len(self) - 1).end)

    def during(self, span: Span) -> "Features":
        """The rows whose middles lie in a span."""
        rows = self.axis.rows(span, len(self))
        axis = replace(self.axis, start=self.axis.span(rows.start).start)
        return Features(self.values[rows], axis, self.model)
