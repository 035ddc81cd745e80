"""Telling by movement alone whether two tracks show the same take.

A signer can repeat a sign's hand movement almost exactly, but not the small sway of the head that
goes with it, and that sway survives a poor encoding. Keypoints whose head never moves, such as
drawn ones, therefore match nothing. Positions are x + iy, in shoulder widths from the shoulders.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints, join_keypoints
from signloom.core.skeleton import BODY, FACE, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.near_copies import MotionMarks

Places = NDArray[np.complex128]

_HEAD, _HANDS, _ELBOWS, _KNUCKLES = 0, slice(1, 3), slice(3, 5), slice(5, 7)
_MIRROR = [0, 2, 1, 4, 3, 6, 5]
_SHOULDERS = SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
_NOSE_AND_ARMS = SIGNING.indices(
    BODY, "NOSE", "LEFT_ELBOW", "RIGHT_ELBOW", "LEFT_INDEX", "RIGHT_INDEX"
)

_WINDOW = np.array([0, 4, 8, 12, 16])
"""The frames of a mark, from its first."""
_MOST_MARKS = 512
_REST_DEPTH, _LEAST_MOTION = 1.2, 0.04
_SWAY_WEIGHT, _HEAD_WEIGHT, _ELBOW_WEIGHT = 20, 6, 4
"""Beside the hands in a mark: the steadier a measure is under re-encoding, the more it counts."""

_PIECE, _MOST_PIECES, _SLACK = 10 * FPS, 5, 7
_SWAY_FRAMES = 8
_HEAD_JITTER, _HAND_JITTER = 0.002, 0.01
_LARGEST_SWAY_MISFIT, _LARGEST_HAND_MISFIT, _SAME_TAKE = 0.5, 0.15, 0.05


def motion_marks(array: ArrayFile) -> MotionMarks:
    """The windows in which a track's hands move, or in a long track those where they move most."""
    found = np.zeros((0, 2 + mark_size()))
    for chunk in array.keypoint_chunks():
        found = np.concatenate([found, _windows(_places(chunk), to_frame(chunk.start))])
        found = found[np.sort(np.argsort(-found[:, 1], kind="stable")[:_MOST_MARKS])]
    return MotionMarks(found[:, 0].astype(np.int32), found[:, 2:].astype(np.float16))


def mark_size() -> int:
    return 2 * (3 * len(_WINDOW) + 3)


def mirrored_marks(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """The marks that a mirrored copy would have."""
    head, left, right, rest = np.split(np.arange(mark_size() // 2), np.arange(1, 4) * len(_WINDOW))
    order = np.concatenate([head, right, left, rest[[0, 2, 1]]])
    x, y = np.split(vectors, 2, axis=1)
    return np.hstack([-x[:, order], y[:, order]])


def same_take(one: ArrayFile, other: ArrayFile, shift: int, *, mirrored: bool) -> int | None:
    """The frames by which the other track runs later, if the two show one take, else None.

    `shift` is that number roughly. At least half of the shorter track must be shared, so that a
    jingle does not make copies of all the programmes that open with it.
    """
    first = max(to_frame(one.span.start), to_frame(other.span.start) - shift)
    stop = min(to_frame(one.span.end), to_frame(other.span.end) - shift)
    if stop - first < max(_WINDOW[-1], FPS * min(one.span.duration, other.span.duration) / 2):
        return None
    shifts = []
    differing = 0
    for start, end in _pieces(first, stop):
        own = _places(_padded(one, start, end))
        if not _moves(own):
            continue
        others = _places(_padded(other, start + shift - _SLACK, end + shift + _SLACK))
        found = _Comparison(own, -others[:, _MIRROR].conj() if mirrored else others).matching_lag()
        if found is None:
            differing += 1
        else:
            shifts.append(shift + found)
    return int(np.median(shifts)) if len(shifts) > differing else None


def _pieces(first: int, stop: int) -> Iterator[tuple[int, int]]:
    length = min(stop - first, _PIECE)
    count = min((stop - first) // length, _MOST_PIECES)
    for middle in first + (np.arange(count) + 0.5) * (stop - first) / count:
        yield (start := int(middle - length / 2)), start + length


def _padded(array: ArrayFile, first: int, stop: int) -> Keypoints:
    span = Span.from_frames(first, stop)
    return join_keypoints([array.keypoints(span)], span)


def _places(keypoints: Keypoints) -> Places:
    """(frames, 7): the head, then the left and right hand, elbow and knuckle. NaN is unseen."""
    points = np.where(keypoints.confidence > 0, keypoints.points @ np.array([1, 1j]), np.nan)
    left, right = points[:, _SHOULDERS].T
    seen = abs(left - right) > 0
    if not seen.any():
        return np.full((len(points), len(_MIRROR)), np.nan, complex)
    face, *hands = (
        points[:, SIGNING.components[part]].mean(axis=1) for part in (FACE, LEFT_HAND, RIGHT_HAND)
    )
    nose, *arms = points[:, _NOSE_AND_ARMS].T
    # The middle of the face mesh jitters a quarter as much as the body's nose does.
    head = face if np.isfinite(face).sum() > seen.sum() / 2 else nose
    origin, width = _median((left + right)[seen] / 2), np.median(abs(left - right)[seen])
    places: Places = (np.column_stack([head, *hands, *arms]) - origin) / width
    return places


def _median(places: Places) -> complex:
    return complex(np.median(places.real), np.median(places.imag))


def _moves(places: Places) -> bool:
    return bool(np.nansum(abs(np.diff(places[:, _HANDS], axis=0))) > _LEAST_MOTION)


def _windows(places: Places, first_frame: int) -> NDArray[np.float64]:
    """A row for every second frame at which something moves: frame, amount of motion, mark."""
    from scipy.ndimage import gaussian_filter1d

    starts = np.arange(0, len(places) - _WINDOW[-1], 2)
    steady = np.column_stack(
        [_bridged(places[:, _HEAD]), _resting_hands(places), *map(_bridged, places.T[_ELBOWS])]
    )
    windows = gaussian_filter1d(steady, 1.5, axis=0, mode="nearest")[starts[:, None] + _WINDOW]
    head = windows[..., _HEAD].mean(axis=1, keepdims=True)
    sway = windows[..., _HEAD] - head
    marks = np.hstack(
        [
            _SWAY_WEIGHT * sway,
            *np.moveaxis(windows[..., _HANDS], 2, 0),
            _HEAD_WEIGHT * head,
            _ELBOW_WEIGHT * windows[..., _ELBOWS].mean(axis=1),
        ]
    )
    motion = windows[..., _HANDS].std(axis=1).sum(axis=1)
    rows = np.column_stack([first_frame + starts, motion, marks.real, marks.imag]).astype(float)
    usable = (motion > _LEAST_MOTION) & (abs(sway).max(axis=1) > 1e-6)
    return np.asarray(rows[usable & (abs(marks) < 1000).all(axis=1)])


def _bridged(path: Places) -> Places:
    seen = np.flatnonzero(np.isfinite(path))
    if not len(seen):
        return np.zeros_like(path)
    return np.asarray(np.interp(np.arange(len(path)), seen, path[seen]))


def _resting_hands(places: Places) -> Places:
    """The hands, drawn to one spot as they sink: one copy may show a resting hand, another not."""
    rest = np.array([0.5, -0.5]) + 1j * _REST_DEPTH
    hands = np.where(np.isfinite(places[:, _HANDS]), places[:, _HANDS], places[:, _KNUCKLES])
    hands = np.where(np.isfinite(hands), hands, rest)
    raised = np.clip((_REST_DEPTH - hands.imag) / 0.4, 0, 1)
    x = rest.real + (hands.real - rest.real) * raised
    return np.asarray(x + 1j * np.minimum(hands.imag, _REST_DEPTH))


@dataclass(frozen=True)
class _Comparison:
    """A piece of one track, and of another with `_SLACK` more frames at each end."""

    own: Places
    other: Places

    def matching_lag(self) -> int | None:
        """The small further shift at which the two are the same take, if there is one."""
        lags = sorted(range(-_SLACK, _SLACK + 1), key=self._sway_misfit)[:2]
        misfit, lag = min((self._misfit(lag), lag) for lag in lags)
        return lag if misfit < _SAME_TAKE else None

    def _at(self, lag: int) -> Places:
        return self.other[_SLACK + lag :][: len(self.own)]

    def _sway_misfit(self, lag: int) -> float:
        """From 0 to 1, the share of the two heads' movement that they do not have in common."""
        one, other = (
            places[_SWAY_FRAMES:, _HEAD] - places[:-_SWAY_FRAMES, _HEAD]
            for places in (self.own, self._at(lag))
        )
        both = np.isfinite(one - other)
        total = (abs(one) + abs(other))[both].sum()
        enough = both.sum() >= _SWAY_FRAMES and total > 0
        return float(abs(one - other)[both].sum() / total) if enough else 1.0

    def _misfit(self, lag: int) -> float:
        """The geometric mean of how much the heads' sway, the heads and the hands differ."""
        if (sway := self._sway_misfit(lag)) > _LARGEST_SWAY_MISFIT:
            return np.inf
        apart = self.own - self._at(lag)
        heads = apart[np.isfinite(apart[:, _HEAD]), _HEAD]
        hands = abs(apart[:, _HANDS] - apart[:, :1])
        hands = hands[np.isfinite(hands)]
        if not len(hands) or (hand := np.median(hands)) > _LARGEST_HAND_MISFIT:
            return np.inf
        head = np.median(abs(heads - _median(heads)))
        return float(np.cbrt(sway * max(head, _HEAD_JITTER) * max(hand, _HAND_JITTER)))
