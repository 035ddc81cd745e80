"""Signs as windows of frames: which windows a tagger should favour, and which to keep.

A tagger gives each frame, for each of `LENGTHS`, the chance that the window of that length around
it is a sign. The windows that are kept are those that make the expected F1 highest.
"""

from bisect import bisect_right
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats

LENGTHS = np.array([2, 3, 4, 5, 6, 7, 9, 11, 14, 18, 23, 30, 40, 54])
_LEAD = LENGTHS // 2
"""A frame's window starts this many frames before it."""


def window_targets(signs: NDArray[Any], frames: int) -> Floats:
    """(frames, lengths): from 0 to 1, how well each window fits one of (signs, 2) edges."""
    overlaps = np.zeros((frames, len(LENGTHS)), np.float32)
    for first, stop in signs.tolist():
        low, high = max(int(first) - 8, 0), min(int(stop) + 9, frames)
        starts = np.arange(low, high)[:, None] - _LEAD
        shared = np.minimum(starts + LENGTHS, stop) - np.maximum(starts, first)
        own = overlaps[low:high]
        np.maximum(own, shared / (LENGTHS + stop - first - np.maximum(shared, 0)), out=own)
    return np.clip((overlaps - 0.3) / 0.4, 0, 1)


def best_windows(chances: Floats, least: float) -> list[tuple[int, int]]:
    """The first frame and the stop of windows that do not overlap, in order.

    They have the greatest total of what their (frames, lengths) chances have above `least`.
    """
    frames, kinds = np.nonzero(chances > least)
    firsts = frames - _LEAD[kinds]
    order = np.argsort(firsts + LENGTHS[kinds], kind="stable")
    gains = (chances[frames, kinds] - least)[order].tolist()
    starts, stops = firsts[order].tolist(), (firsts + LENGTHS[kinds])[order].tolist()
    totals, earlier = [0.0], []
    for start, gain in zip(starts, gains, strict=True):
        earlier.append(bisect_right(stops, start))
        totals.append(max(totals[-1], totals[earlier[-1]] + gain))
    chosen, count = [], len(gains)
    while count:
        if totals[count] > totals[count - 1]:
            chosen.append((max(starts[count - 1], 0), min(stops[count - 1], len(chances))))
            count = earlier[count - 1]
        else:
            count -= 1
    return chosen[::-1]
