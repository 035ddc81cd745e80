"""Telling a re-encoded or trimmed copy of a video by how its picture changes over time.

A signature keeps 32 bits for each of at most 200 moments. Each bit says which of two random halves
of a coarse grid brightened more in a fifth of a second. What stands still, such as a face's looks
or a room, cancels out, so no picture can be made from it and no person can be matched with it.
"""

import hashlib
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.box import Box
from signloom.core.time import FPS, Span, to_frame
from signloom.media.decode import read_frames

SAME_LENGTH = 0.25
"""Seconds by which re-encoding may change a video's length."""

_SMALL, _GRID, _BITS = 64, 8, 32
_FRAMES_APART = 5
_WINDOWS, _WINDOW_SECONDS = 8, 2.0
_LEAST_CHANGE = 1.0
"""The least change that counts, in grey levels; a smaller one may be the encoder's noise."""
_FEWEST_MOMENTS, _MOST_MOMENTS = 12, 200
_LEAST_AGREEMENT = 0.85
"""The share of bits that a copy repeats; unrelated pictures repeat half."""
_RANDOM_BYTES = hashlib.shake_128(b"signloom").digest(_BITS * _GRID**2 // 8)
_HALVES = np.unpackbits(np.frombuffer(_RANDOM_BYTES, np.uint8)).reshape(_BITS, -1) * 2.0 - 1
_BITS_SET = np.array([number.bit_count() for number in range(256)], np.uint8)


class PictureSignature(NamedTuple):
    """How one region of a video changes at some moments."""

    duration: float
    """The length of the whole video."""
    box: Sequence[float]
    moments: Sequence[tuple[int, int]]
    """Frame numbers, each with its bits."""


def signature_of(path: Path, duration: float, span: Span, box: Box) -> PictureSignature | None:
    """The signature of one region during a span; None if too little changes there."""
    room = max(0.0, min(span.end, duration) - span.start) / _WINDOWS
    starts = [span.start + room * number for number in range(_WINDOWS)]
    windows = [Span(start, start + _WINDOW_SECONDS) for start in starts]
    moments = [
        (frame, int(bits[0]))
        for window in (windows if room > _WINDOW_SECONDS else [span])
        for frame, bits, amounts in _changes(path, window, [box])
        if amounts[0] >= _LEAST_CHANGE
    ]
    moments = moments[:: 1 + len(moments) // _MOST_MOMENTS]
    enough = len(moments) >= _FEWEST_MOMENTS
    return PictureSignature(duration, list(box), moments) if enough else None


def find_signatures(path: Path, signatures: Sequence[PictureSignature]) -> list[float | None]:
    """For each signature, how many seconds later its footage comes in this video, if it does."""
    boxes = [Box(*signature.box) for signature in signatures]
    rows = (bits for _, bits, _ in _changes(path, None, boxes))
    changes = np.fromiter(chain.from_iterable(rows), np.uint32).reshape(-1, len(boxes))
    return [_shift(one, changes[:, number]) for number, one in enumerate(signatures)]


def _agreements(signature: PictureSignature, bits: NDArray[np.uint32]) -> dict[int, float]:
    """The share of a signature's bits that a video repeats, for each shift in frames.

    Only shifts at which the shorter video lies inside the longer are tried.
    """
    longer = len(bits) + _FRAMES_APART - to_frame(signature.duration)
    slack = to_frame(SAME_LENGTH)
    shifts = np.arange(min(longer, 0) - slack, max(longer, 0) + slack + 1)
    differing, compared = np.zeros((2, len(shifts)))
    for frame, expected in signature.moments:
        rows = frame - _FRAMES_APART + shifts
        inside = (rows >= 0) & (rows < len(bits))
        differences = (bits[rows[inside]] ^ np.uint32(expected)).view(np.uint8)
        differing[inside] += _BITS_SET[differences].reshape(-1, _BITS // 8).sum(1)
        compared += inside
    # Episodes share their opening titles, so one window is never enough.
    enough = compared >= max(_FEWEST_MOMENTS, len(signature.moments) / 4)
    shares = 1 - differing[enough] / compared[enough] / _BITS
    return dict(zip(shifts[enough].tolist(), shares.tolist(), strict=True))


def _shift(signature: PictureSignature, bits: NDArray[np.uint32]) -> float | None:
    shares = _agreements(signature, bits)
    best = max(shares, key=shares.__getitem__, default=None)
    return None if best is None or shares[best] < _LEAST_AGREEMENT else best / FPS


def _changes(
    path: Path, span: Span | None, boxes: Sequence[Box]
) -> Iterator[tuple[int, NDArray[np.uint32], NDArray[np.float64]]]:
    """For each frame after the first few: its number, and each box's bits and amount of change."""
    recent: deque[NDArray[np.float32]] = deque(maxlen=_FRAMES_APART + 1)
    for frame in read_frames(path, span):
        small = cv2.resize(frame.gray(), (_SMALL, _SMALL), interpolation=cv2.INTER_AREA)
        recent.append(np.stack([_cells(np.asarray(small, np.float32), box) for box in boxes]))
        if len(recent) > _FRAMES_APART:
            change = recent[-1] - recent[0]
            change -= change.mean(1, keepdims=True)
            bits = np.packbits(change @ _HALVES.T > 0, axis=1).view("<u4")[:, 0]
            yield frame.index, bits, change.std(1)


def _cells(small: NDArray[np.float32], box: Box) -> NDArray[np.float32]:
    x0, y0, x1, y1 = box.pixels(_SMALL, _SMALL)
    cells = cv2.resize(small[y0:y1, x0:x1], (_GRID, _GRID), interpolation=cv2.INTER_AREA)
    return np.asarray(cells, np.float32).ravel()
