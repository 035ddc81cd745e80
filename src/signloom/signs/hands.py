"""Both hands in the signer's own frame of reference, whatever the camera did."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.signs.detail import DETAIL_SIZE, detail_of, local_mean

Positions = NDArray[np.complex64]
"""Points as x + iy, so that a turn is a product and a distance is `abs`."""
Flags = NDArray[np.bool_]

REST_HEIGHT = 2.0
"""A hand this many shoulder widths below the nose is at rest, whether or not it is in view."""
LONGEST_GAP = 6
"""Frames for which a lost hand is assumed to move in a straight line."""

_FARTHEST = 6.0
_BODY = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
_HANDS = np.array([np.arange(len(SIGNING))[SIGNING.components[h]] for h in (LEFT_HAND, RIGHT_HAND)])


@dataclass(frozen=True, eq=False)
class Hands:
    """The left hand, then the right, measured from the nose in shoulder widths."""

    points: Positions
    """(frames, 2, 21)"""
    seen: Flags
    """(frames, 2)"""
    detail: NDArray[np.floating[Any]] | None = None
    """(frames, 2, DETAIL_SIZE): handshape in depth, arms and face."""

    @classmethod
    def of(cls, keypoints: Keypoints, detail: bool = True) -> "Hands":
        """The hands in some keypoints.

        Leaving out `detail`, which only the encoder reads, is faster.
        """
        keypoints = keypoints.to(SIGNING)
        points, found = body_relative(keypoints)
        hands = _completed(points[:, _HANDS], found[:, _HANDS])
        seen = found[:, _HANDS].mean(axis=-1) > 0.5
        more = detail_of(points, found, keypoints.handshape) if detail else None
        return cls(hands, seen, more).bridged().without_rest()

    @classmethod
    def joined(cls, pieces: Sequence["Hands"]) -> "Hands":
        detail = None
        if any(piece.detail is not None for piece in pieces):
            detail = np.concatenate([piece.detail_or_zeros() for piece in pieces], dtype=np.float16)
        points = np.concatenate([piece.points for piece in pieces])
        return cls(points, np.concatenate([piece.seen for piece in pieces]), detail)

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, frames: slice) -> "Hands":
        detail = None if self.detail is None else self.detail[frames]
        return Hands(self.points[frames], self.seen[frames], detail)

    def detail_or_zeros(self) -> Floats:
        if self.detail is None:
            return np.zeros((len(self), 2, DETAIL_SIZE), np.float32)
        return self.detail.astype(np.float32, copy=False)

    def at(self, frames: NDArray[Any]) -> "Hands":
        """The hands at any frame numbers, whole or not."""
        frames = np.clip(frames, 0, len(self) - 1)
        before = frames.astype(np.intp)
        after = np.minimum(before + 1, len(self) - 1)
        share = (frames - before).astype(np.float32)[:, None]
        early, late = (1 - share) * self.seen[before], share * self.seen[after]
        mix = (late / np.maximum(early + late, 1e-6))[..., None]

        def blend(values: NDArray[Any]) -> NDArray[Any]:
            return np.asarray(values[before] * (1 - mix) + values[after] * mix)

        detail = None if self.detail is None else blend(self.detail)
        return Hands(blend(self.points), early + late >= 0.5, detail)

    def bridged(self) -> "Hands":
        """The hands, interpolated across the short gaps in which the tracker lost them."""
        frames = np.arange(len(self))[:, None]
        last = np.maximum.accumulate(np.where(self.seen, frames, -1))
        following = np.minimum.accumulate(np.where(self.seen, frames, len(self))[::-1])[::-1]
        inside = (last >= 0) & (following < len(self))
        gaps = ~self.seen & inside & (following - last <= LONGEST_GAP + 1)
        frame, side = np.nonzero(gaps)
        before, after = last[gaps], following[gaps]
        mix = ((frame - before) / (after - before))[:, None]

        def fill(values: NDArray[Any]) -> NDArray[Any]:
            filled = values.copy()
            filled[gaps] = values[before, side] * (1 - mix) + values[after, side] * mix
            return filled

        detail = None if self.detail is None else fill(self.detail)
        return Hands(fill(self.points), self.seen | gaps, detail)

    def without_rest(self) -> "Hands":
        """The hands, with those that hang at rest marked as not seen."""
        raised = self.points.imag.mean(axis=-1) < REST_HEIGHT
        return Hands(self.points, self.seen & raised, self.detail)

    def trimmed(self) -> "Hands":
        """The frames from the first with a raised hand to the last; empty if there is none."""
        return self[_extent(self.seen[:, 0] | self.seen[:, 1])]


def body_relative(keypoints: Keypoints) -> tuple[Positions, Flags]:
    """The points of a `SIGNING` skeleton from the nose in shoulder widths, and which are found."""
    points = np.ascontiguousarray(keypoints.points, np.float32).view(np.complex64)[..., 0]
    found = (keypoints.confidence > 0) & np.isfinite(points)
    points = np.where(found, points, np.complex64(0))
    origin, width = _body(points[:, _BODY], found[:, _BODY].min(axis=1))
    found &= (width > 0)[:, None]
    points = (points - origin[:, None]) / np.where(width > 0, width, 1)[:, None]
    found &= np.abs(points) < _FARTHEST
    points[~found] = 0
    return points, found


def stroke(hands: Hands) -> slice:
    """The frames of an isolated sign's stroke: all but the rise from rest and the fall back."""
    active = hands.seen.any(axis=1)
    if not active.any():
        return slice(0, 0)
    depth = np.where(hands.seen, hands.points.imag.mean(axis=-1), np.inf).min(axis=1)
    ordered = np.sort(depth[active])
    high, usual, low = ordered[[0, len(ordered) // 2, -1]]
    # A clip that starts at rest and lingers there has its median too low to mark the stroke.
    return _extent(depth <= min(usual + 0.2, max(high + 0.65 * (low - high), high + 0.4)))


def _extent(flags: Flags) -> slice:
    where = np.flatnonzero(flags)
    return slice(int(where[0]), int(where[-1]) + 1) if len(where) else slice(0, 0)


def _body(points: Positions, found: Flags) -> tuple[Positions, Floats]:
    """The nose's place and the shoulders' width around each frame; the width is 0 if unknown."""
    measures = np.column_stack([points[:, 0], np.abs(points[:, 1] - points[:, 2])])
    nose, width = local_mean(measures, found).T
    return nose.astype(np.complex64), width.real.astype(np.float32)


def _completed(hands: Positions, found: Flags) -> Positions:
    """The hands with each missing joint put at the middle of its hand."""
    middle = hands.sum(axis=-1, keepdims=True) / np.maximum(found.sum(axis=-1, keepdims=True), 1)
    return np.where(found, hands, middle).astype(np.complex64)
