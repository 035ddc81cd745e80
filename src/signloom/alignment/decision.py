"""Chooses one span for each cue, so that all are in order and as many as possible are right."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.lattice import SpanSamples
from signloom.alignment.records import Times
from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.signs.boundaries import runs_of

_SHORTEST_UNSIGNED = 0.2


def choose_spans(samples: Sequence[SpanSamples]) -> NDArray[np.intp]:
    """One of each cue's samples, so that the expected number of right cues is highest.

    The most probable path would bet on exact boundaries; this prefers a span that overlaps all
    the plausible ones.
    """
    total = np.zeros(1, np.float32)
    ends = np.zeros(1, np.float32)
    origins = []
    for own in samples:
        starts, own_ends = own.starts.astype(np.float32), own.ends.astype(np.float32)
        shared = _iou(starts[:, None], own_ends[:, None], starts, own_ends)
        empty = starts == own_ends
        gain = np.tanh(7 * (shared - 0.5)).mean(axis=1) / 2 + 0.5 + empty * (empty.mean() > 0.5)
        ways = total - np.maximum(ends - starts[:, None], 0)
        origins.append(ways.argmax(axis=1))
        total, ends = ways.max(axis=1) + gain, own_ends
        total -= total.max()
    chosen, choice = [], int(total.argmax())
    for own, origin in zip(samples[::-1], origins[::-1], strict=True):
        chosen.append((own.starts[choice], own.ends[choice]))
        choice = origin[choice]
    return np.array(chosen[::-1])


def overlaps(samples: Sequence[SpanSamples], steps: NDArray[np.intp]) -> Floats:
    """(cues, samples): the IoU of each cue's span in `steps` with each of its samples."""
    starts, ends = np.array(samples).transpose(1, 0, 2)
    return np.maximum(_iou(steps[:, :1], steps[:, 1:], starts, ends), 0)


def fill_in(spans: Times, spoken: Times, placed: NDArray[np.bool_]) -> None:
    """Give unplaced cues the lag of their neighbours, squeezed into the room between these."""
    if placed.all():
        return
    lags = (spans - spoken)[placed, 0]
    guesses = spoken + np.interp(spoken[:, 0], spoken[placed, 0], lags)[:, None]
    for first, stop in runs_of(~placed):
        run = guesses[first:stop]
        low = spans[first - 1, 1] if first else 0.0
        high = spans[stop, 0] if stop < len(spans) else max(low, run.max()) + np.ptp(run)
        room = max(high - low, _SHORTEST_UNSIGNED * len(run))
        length = run.max() - run.min()
        scale = min(1.0, room / length) if length else 1.0
        start = max(min(max(run.min(), low), high - length * scale), min(low, high - room), 0.0)
        spans[first:stop] = start + (run - run.min()) * scale


def separate(spans: Times, fixed: NDArray[np.bool_]) -> None:
    """Trim the free cues until each lasts a frame or more and none overlaps a neighbour."""
    frame = 1 / FPS
    rows, free = spans.tolist(), np.flatnonzero(~fixed).tolist()
    for cue in reversed(free):
        if cue + 1 < len(rows):
            rows[cue][1] = min(rows[cue][1], rows[cue + 1][0])
        rows[cue][0] = min(rows[cue][0], rows[cue][1] - frame)
    for cue in free:
        rows[cue][0] = max(rows[cue][0], rows[cue - 1][1] if cue else 0.0)
        rows[cue][1] = max(rows[cue][1], rows[cue][0] + frame)
    spans[:] = rows


def _iou(
    start: NDArray[Any], end: NDArray[Any], starts: NDArray[Any], ends: NDArray[Any]
) -> Floats:
    """Intersection over union, which is negative for spans that are apart."""
    hull = np.maximum(np.maximum(end, ends) - np.minimum(start, starts), 1)
    overlap: Floats = (np.minimum(end, ends) - np.maximum(start, starts)) / hull
    return overlap
