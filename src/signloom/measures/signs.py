"""What the hands do in a sign: how many, where, how far, how fast and how often."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints
from signloom.core.skeleton import BODY, SIGNING
from signloom.core.time import FPS, Span, TimeAxis
from signloom.measures.curves import smoothed, swings
from signloom.signs.detail import SMOOTHING
from signloom.signs.hands import LONGEST_GAP, REST_HEIGHT, Hands, stroke

LONGEST_SIGN = 30.0
"""Seconds. A longer record is no single sign, and is not measured."""
PLACES = {"upper face": -0.03, "lower face": 0.42, "neck": 0.6, "chest": 1.25, "abdomen": np.inf}
"""Each place reaches down to so many shoulder widths below the nose."""

# Lengths are in shoulder widths. These were chosen on WLASL100, on other words than are scored.
_BESIDE = 0.7
_JOINS_IN, _ALIKE = 0.5, 0.75
"""How far the other hand moves and rises, as a share of the dominant hand's movement and height."""
_TOGETHER, _LOWEST_BASE = 0.7, 0.3
"""A hand that keeps still takes part if it is this near, and has this share of the height."""
_LEAST_SWING = 0.03
_LEAST_KNOWN = 0.8
_ONE_STROKE = 1.0
"""Seconds. A longer sign may include the hands' rise from rest and their fall."""
_NEAR_REST, _FADE = 1.5, (0.15, 0.55)
"""It does if it starts or ends this low. Movement counts less and less so far below its place."""
_NOWHERE = complex(np.nan, np.nan)
_SECONDS_AT_ONCE = 60
_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
_BODY = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
_WRISTS = SIGNING.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")
_PALM, _TIPS = [0, 5, 9, 13, 17], [4, 8, 12]


@dataclass(frozen=True, slots=True, kw_only=True)
class SignMeasures:
    """The measures of one sign. One that the keypoints cannot support is None."""

    hands: int | None = None
    """How many hands take part: 1 or 2."""
    dominant_hand: Literal["left", "right", "both"] | None = None
    """The signer's own side, or `both` where two hands move alike."""
    place: str | None = None
    """The part of the body that the fingers are in front of: one of `PLACES`, or `side`."""
    place_x: float | None = None
    """Shoulder widths from the nose, outwards on the hand's own side."""
    place_y: float | None = None
    """Shoulder widths below the nose."""
    path_length: float | None = None
    """Shoulder widths that the palm travels in the picture's plane."""
    peak_speed: float | None = None
    """Shoulder widths a second."""
    repetitions: int | None = None
    """How often the movement is made: 1 if it is not repeated."""


def measure_signs(read: Callable[[Span], Keypoints], spans: Sequence[Span]) -> list[SignMeasures]:
    """Measure spans of one track, a minute at a time. `read` gives the keypoints of a span."""
    found = [SignMeasures()] * len(spans)
    usable = (n for n, span in enumerate(spans) if 0 < span.duration <= LONGEST_SIGN)
    in_order = sorted(usable, key=lambda n: spans[n])
    for _, group in groupby(in_order, lambda n: spans[n].start // _SECONDS_AT_ONCE):
        numbers = list(group)
        whole = Span(spans[numbers[0]].start, max(spans[n].end for n in numbers))
        if len(keypoints := read(whole.padded((SMOOTHING + LONGEST_GAP) / FPS))):
            paths, axis = _HandPaths(keypoints), TimeAxis(start=keypoints.start)
            for n in numbers:
                found[n] = paths.measure(axis.rows(spans[n], len(keypoints)))
    return found


class _HandPaths:
    """Where both hands are in each frame, as x + iy; NaN while a hand is at rest or unseen.

    Where the tracker has lost a hand, the wrist of the body stands in for it.
    """

    def __init__(self, keypoints: Keypoints) -> None:
        self.hands = hands = Hands.of(keypoints)
        # A hand is not carried across frames in which the whole person is missing or masked.
        seen = hands.seen & keypoints.confidence.any(axis=1, keepdims=True)
        wrists = _wrists(keypoints.to(SIGNING))
        points = np.where(seen[..., None], hands.points, _NOWHERE)
        palms = points[..., _PALM].mean(axis=-1)
        self.points = smoothed(points)
        self.palms = smoothed(np.where(seen, palms, wrists))
        self.tips = np.where(seen, self.points[..., _TIPS].mean(axis=-1), wrists)
        by_palm, by_wrist = np.diff([palms, wrists], axis=1, prepend=_NOWHERE)
        moves = np.asarray(np.where(np.isnan(by_palm), by_wrist, by_palm))
        self.steps = np.abs(smoothed(smoothed(moves)))
        """How far each hand has come since the frame before."""

    def measure(self, frames: slice) -> SignMeasures:
        core = self._stroke(frames)
        palms = self.palms[core]
        raised = ~np.isnan(palms)
        if not raised.any():
            return SignMeasures()
        moved = np.nansum(self.steps[core], axis=0) + _LEAST_SWING
        height = np.nansum(REST_HEIGHT - palms.imag, axis=0)
        main = int(np.argmax(height * moved))
        moves, rises = (values[1 - main] / values[main] for values in (moved, height))
        gaps = np.abs(palms[:, 0] - palms[:, 1])[raised.all(axis=1)]
        is_two_handed = len(gaps) > raised[:, main].sum() / 2 and (
            min(moves, rises) > _JOINS_IN
            or (rises > _LOWEST_BASE and np.sort(gaps)[len(gaps) // 4] < _TOGETHER)
        )
        tips = self.tips[core, main][raised[:, main]]
        x, y = _middle(tips.real) * (-1 if main else 1), _middle(tips.imag)
        place = next(name for name, lowest in PLACES.items() if y < lowest)
        path, speed = self._travel(frames, main, _middle(palms.imag[raised[:, main], main]))
        return SignMeasures(
            hands=2 if is_two_handed else 1,
            dominant_hand="both" if is_two_handed and min(moves, rises) > _ALIKE else _SIDES[main],
            place="side" if abs(x) > _BESIDE else place,
            place_x=round(x, 3),
            place_y=round(y, 3),
            path_length=path,
            peak_speed=speed,
            repetitions=_repetitions(self.points[core, main]),
        )

    def _stroke(self, frames: slice) -> slice:
        """A sign's frames without the rise from rest and the fall, which a lone sign has."""
        if frames.stop - frames.start <= _ONE_STROKE * FPS:
            return frames
        inner = stroke(self.hands[frames])
        return (
            slice(frames.start + inner.start, frames.start + inner.stop) if inner.stop else frames
        )

    def _travel(self, frames: slice, side: int, level: float) -> tuple[float | None, float | None]:
        """The path's length and the peak speed, unless the hand is lost for much of the way.

        `level` is how far below the nose the sign is made.
        """
        steps, depth = self.steps[frames, side], self.palms[frames, side].imag
        if len(steps) > _ONE_STROKE * FPS and not (depth[[0, -1]] < _NEAR_REST).all():
            # The way from rest and back fades out, as a sharp cut would hang on single frames.
            steps = steps * np.interp(depth - level, _FADE, (1, 0))
        if not len(steps := _known(steps)):
            return None, None
        return round(float(steps.sum()), 3), round(float(smoothed(steps).max()) * FPS, 3)


def _known(rows: NDArray[Any]) -> NDArray[Any]:
    """The rows that are not NaN; none at all if they are too few, or have large gaps."""
    known = np.flatnonzero(~np.isnan(rows.reshape(len(rows), -1)[:, 0]))
    is_enough = len(known) >= 2 and len(known) >= _LEAST_KNOWN * (known[-1] - known[0] + 1)
    return rows[known] if is_enough else rows[:0]


def _middle(values: NDArray[Any]) -> float:
    """The mean of the middle half, which unlike a median does not jump between two holds."""
    quarter = len(values) // 4
    return fmean(sorted(values.tolist())[quarter : len(values) - quarter])


def _repetitions(points: NDArray[Any]) -> int | None:
    """Counted along the main direction in which a hand's points move, fingers included."""
    if not len(seen := _known(points)):
        return None
    rows = np.hstack([seen.real, seen.imag]) / np.sqrt(seen.shape[1])
    rows -= rows.mean(axis=0)
    steps = np.diff(rows, axis=0)
    lengths = np.linalg.norm(steps, axis=1, keepdims=True)
    if lengths.sum() < 3 * _LEAST_SWING:
        return 1
    # Each step counts about the same, or the long way to the sign's place would set the direction.
    direction = np.linalg.svd(steps / (lengths + _LEAST_SWING / 2), full_matrices=False)[2][0]
    line = (rows @ direction).tolist()
    sizes = [abs(line[last] - line[first]) for first, last in swings(line, _LEAST_SWING)]
    if len(sizes) < 3:
        return 1
    # The outer swings may be cut short, or be the long way from rest and back.
    usual = sum(sizes[1:-1]) / len(sizes[1:-1])
    count = len(sizes) - 2 + min(sizes[0] / usual, 1) + min(sizes[-1] / usual, 1)
    return int(count / 2 + 0.7)


def _wrists(keypoints: Keypoints) -> NDArray[Any]:
    """(frames, 2), in the frame of reference of `Hands`; NaN if unsure or at rest."""
    chosen = [*_BODY, *_WRISTS]
    points = np.where(
        keypoints.confidence[:, chosen] > 0.5, keypoints.points[:, chosen] @ (1, 1j), _NOWHERE
    )
    nose, left, right = points[:, :3].T
    wrists = (points[:, 3:] - nose[:, None]) * (1 / np.maximum(np.abs(left - right), 1e-6))[:, None]
    return np.where(wrists.imag < REST_HEIGHT, wrists, _NOWHERE)
