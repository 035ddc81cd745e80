"""Telling by movement alone whether two tracks show the same take.

A signer can repeat a sign's hand movement almost exactly, but not the small sway of the head that
goes with it, and that sway survives a poor encoding. Keypoints whose head never moves, such as
drawn ones, therefore match nothing. Positions are x + iy, in shoulder widths from the shoulders.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Keypoints, join_keypoints
from signloom.core.near_copies import MotionMarks
from signloom.core.skeleton import BODY, FACE, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import FPS, Span, to_frame

Places = NDArray[np.complex128]

_HEAD, _HANDS, _ELBOWS, _KNUCKLES = 0, slice(1, 3), slice(3, 5), slice(5, 7)
_MIRROR = [0, 2, 1, 4, 3, 6, 5]
_SHOULDERS = SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
_NOSE_AND_ARMS = SIGNING.indices(
    BODY, "NOSE", "LEFT_ELBOW", "RIGHT_ELBOW", "LEFT_INDEX", "RIGHT_INDEX"
)

_WINDOW = np.array([0, 4, 8, 12, 16])
"""The frames of a mark, from its first."""
_NEARBY = np.arange(-6, 7)
_SMOOTHING = np.exp(-0.5 * (_NEARBY / 1.5) ** 2)
"""A Gaussian over nearby frames. Importing SciPy's would cost as much as marking 200 clips."""
_MOST_MARKS = 512
_REST_DEPTH, _LEAST_MOTION = 1.2, 0.04
_SWAY_WEIGHT, _HEAD_WEIGHT, _ELBOW_WEIGHT = 20, 6, 4
"""Beside the hands in a mark: the steadier a measure is under re-encoding, the more it counts."""

_PIECE, _MOST_PIECES, _SLACK = 10 * FPS, 5, 7
_SWAY_FRAMES = 8
_LARGEST_SWAY_MISFIT = 0.4
_SHOULDER_PIXELS = (30, 80)
"""The range of widths, from shoulder to shoulder, over which keypoints get more exact."""
_SAME_TAKE = 2.5
"""The limit on the sway's misfit, times the hands' and the elbows' distances in pixels."""
_JITTER, _SAME_LENGTH = 0.01, 0.1


class _Movement(NamedTuple):
    """The points of a piece of a track that tell one take from another."""

    places: Places
    """(frames, 7): the head, then the left and right hand, elbow and knuckle. NaN is unseen."""
    shoulder_pixels: float

    def mirrored(self) -> "_Movement":
        return self._replace(places=-self.places[:, _MIRROR].conj())


def motion_marks(array: ArrayFile) -> MotionMarks:
    """The windows in which a track's hands move, or in a long track those where they move most."""
    found = np.zeros((0, 2 + mark_size()))
    for chunk in array.keypoint_chunks():
        found = np.concatenate([found, _windows(_movement(chunk).places, to_frame(chunk.start))])
        found = found[np.sort(np.argsort(-found[:, 1], kind="stable")[:_MOST_MARKS])]
    return MotionMarks(found[:, 0].astype(np.int32), found[:, 2:].astype(np.float16))


def mark_size() -> int:
    """The length of a mark: x and y of three paths, and of three mean positions."""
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
    as_long = abs(one.span.duration - other.span.duration) < _SAME_LENGTH and abs(shift) <= _SLACK
    shifts = []
    differing = 0
    for start, end in _pieces(first, stop):
        own = _movement(_padded(one, start, end))
        if not _moves(own.places):
            continue
        others = _movement(_padded(other, start + shift - _SLACK, end + shift + _SLACK))
        found = _matching_lag(
            own, others.mirrored() if mirrored else others, -shift if as_long else None
        )
        if found is None:
            differing += 1
        else:
            shifts.append(shift + found)
    return int(np.median(shifts)) if len(shifts) > differing else None


def _pieces(first: int, stop: int) -> Iterator[tuple[int, int]]:
    """A few evenly spread stretches between two frames, so that long tracks cost no more."""
    length = min(stop - first, _PIECE)
    count = min((stop - first) // length, _MOST_PIECES)
    for middle in first + (np.arange(count) + 0.5) * (stop - first) / count:
        yield (start := int(middle - length / 2)), start + length


def _padded(array: ArrayFile, first: int, stop: int) -> Keypoints:
    span = Span.from_frames(first, stop)
    return join_keypoints([array.keypoints(span)], span)


def _movement(keypoints: Keypoints) -> _Movement:
    points = np.ascontiguousarray(keypoints.points, np.float64).view(np.complex128)[..., 0]
    points = np.where(keypoints.confidence > 0, points, np.nan)
    left, right = points[:, _SHOULDERS].T
    seen = abs(left - right) > 0
    if not seen.any():
        return _Movement(np.full((len(points), len(_MIRROR)), np.nan, complex), 0.0)
    face, *hands = (
        points[:, SIGNING.components[part]].mean(axis=1) for part in (FACE, LEFT_HAND, RIGHT_HAND)
    )
    nose, *arms = points[:, _NOSE_AND_ARMS].T
    # The middle of the face mesh jitters a quarter as much as the body's nose does.
    head = face if np.isfinite(face).sum() > seen.sum() / 2 else nose
    middles = (left + right)[seen] / 2
    x, y, width = np.median([middles.real, middles.imag, abs(left - right)[seen]], axis=1).tolist()
    return _Movement((np.column_stack([head, *hands, *arms]) - complex(x, y)) / width, width)


def _moves(places: Places) -> bool:
    return bool(np.ptp(_resting_hands(places).view(float), axis=0).max() > _LEAST_MOTION)


def _windows(places: Places, first_frame: int) -> NDArray[np.float64]:
    """A row for every second frame at which something moves: frame, amount of motion, mark."""
    starts = np.arange(0, len(places) - _WINDOW[-1], 2)
    steady = np.column_stack(
        [_bridged(places[:, _HEAD]), _resting_hands(places), *map(_bridged, places.T[_ELBOWS])]
    )
    nearby = np.clip(np.arange(len(steady))[:, None] + _NEARBY, 0, len(steady) - 1)
    windows = (_SMOOTHING @ steady[nearby] / _SMOOTHING.sum())[starts[:, None] + _WINDOW]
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
    """A path with straight lines across the frames in which it was not seen."""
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


def _matching_lag(own: _Movement, other: _Movement, untrimmed_lag: int | None) -> int | None:
    """The small shift at which two pieces show one take. `other` has `_SLACK` more at each end.

    `untrimmed_lag` is the shift at which the tracks would start and end together, if they are
    equally long. That is evidence too, and stands in for the sway of a head that is held still.
    """
    hands, other_hands = _resting_hands(own.places), _resting_hands(other.places)
    other_hands[np.isnan(other.places).all(axis=1)] = np.nan
    sway = _misfits(own.places[:, :1], other.places[:, :1])
    best = int(np.argmin(sway + _misfits(hands, other_hands)))
    if sway[best] > _LARGEST_SWAY_MISFIT:
        if untrimmed_lag is None:
            return None
        best = _SLACK + untrimmed_lag
    shared = slice(best, best + len(hands))
    apart = own.places - other.places[shared]
    raised = np.minimum(hands.imag, other_hands[shared].imag) < _REST_DEPTH - 0.1
    # In a very small picture no hand is found, and only the body's own knuckles are left.
    hand = _typical(apart[:, _HANDS] - apart[:, :1]) or _typical(
        (hands - other_hands[shared])[raised]
    )
    elbow = _typical(apart[:, _ELBOWS]) or hand
    pixels = np.clip(min(own.shoulder_pixels, other.shoulder_pixels), *_SHOULDER_PIXELS)
    is_same = hand and sway[best] * hand * elbow * pixels**2 < _SAME_TAKE
    return best - _SLACK if is_same else None


def _misfits(own: Places, other: Places) -> NDArray[np.float64]:
    """For each lag, from 0 to 1, the share of their movement that two pieces do not share."""
    one, others = (places[_SWAY_FRAMES:] - places[:-_SWAY_FRAMES] for places in (own, other))
    lagged = sliding_window_view(others, one.shape)[:, 0]
    total = np.nansum(abs(one) + abs(lagged), axis=(1, 2))
    apart = abs(one - lagged)
    enough = (total > 0) & (np.isfinite(apart).sum(axis=(1, 2)) >= _SWAY_FRAMES)
    return np.where(enough, np.nansum(apart, axis=(1, 2)) / np.maximum(total, 1e-12), 1.0)


def _typical(differences: Places) -> float:
    """The median length of those that are known, or 0 if none is."""
    known = abs(differences[np.isfinite(differences)])
    return max(float(np.median(known)), _JITTER) if len(known) else 0.0
