"""Smoothing a measure over time, and finding where it turns back."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_KERNEL = (1, 4, 6, 4, 1)
"""A bell whose standard deviation is one frame."""


def smoothed(values: NDArray[Any]) -> NDArray[Any]:
    """Each frame averaged with its neighbours, along the first axis. What is NaN stays so."""
    known, reach = ~np.isnan(values), len(_KERNEL) // 2
    padded = np.zeros((2, len(values) + 2 * reach, *values.shape[1:]), values.dtype)
    padded[:, reach:-reach] = np.where(known, values, 0), known
    totals, weights = sum(
        (weight * padded[:, at : at + len(values)] for at, weight in enumerate(_KERNEL)),
        np.zeros(1, values.dtype),
    )
    return np.where(known, totals / np.maximum(weights.real, 1), values)


def swings(values: list[float], least: float) -> list[tuple[int, int]]:
    """The first and last frame of each rise and fall of at least `least`, in turn."""
    found: list[tuple[int, int]] = []
    low = high = direction = 0
    for frame, value in enumerate(values):
        low, high = (
            (frame if value < values[low] else low),
            (frame if value > values[high] else high),
        )
        if direction <= 0 and value - values[low] >= least:
            found.append((low, frame))
            direction, high = 1, frame
        elif direction >= 0 and values[high] - value >= least:
            found.append((high, frame))
            direction, low = -1, frame
        elif direction and frame == (high if direction > 0 else low):
            found[-1] = found[-1][0], frame
    return found


def runs(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The first frame of each stretch of true flags, and the frame after its last."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
