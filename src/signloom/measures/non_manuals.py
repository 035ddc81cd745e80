"""Finding raised brows, head shakes and nods in the measures of a face."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Features, Floats
from signloom.core.time import Span
from signloom.measures.curves import runs

# These were set by looking at How2Sign's talks 1 to 5.
_RAISED = 0.04
"""Eye spans that a raise reaches. It lasts while the brows stay above half of that."""
_SHORTEST_RAISE = 5
_LEAST_SWING, _LEAST_TRAVEL, _LEAST_SPEED = 1.5, 10.0, 0.25
"""Degrees of one swing and of all in a row, and degrees a frame."""
_SLOWEST_SWING, _LONGEST_HOLD = 12, 3
"""Frames. A slower turn of the head is a change of posture or gaze."""


class NonManuals(NamedTuple):
    """The spans of each kind of non-manual that one track seems to show."""

    raised_brows: list[Span]
    head_shakes: list[Span]
    nods: list[Span]


def find_non_manuals(face: Features) -> NonManuals:
    """Propose non-manuals from what `measure_face` gave."""
    brows, _, _, turn, nod, _ = face.values.T
    raises = [
        (first, stop)
        for first, stop in runs(brows > _RAISED / 2)
        if stop - first >= _SHORTEST_RAISE and brows[first:stop].max() >= _RAISED
    ]
    found = raises, _to_and_fro(turn, nod, 3), _to_and_fro(nod, turn, 2)
    return NonManuals(
        *([Span.from_frames(*frames).shifted(face.axis.start) for frames in own] for own in found)
    )


def _to_and_fro(angle: Floats, other: Floats, count: int) -> Iterator[tuple[int, int]]:
    """The frames of each row of `count` or more quick swings, in turn one way and the other.

    A swing that moves the `other` angle more does not count.
    """
    speed = np.diff(angle)
    found = sorted(
        (first, last, way)
        for way in (1, -1)
        for first, last in runs(way * speed > _LEAST_SPEED)
        if last - first <= _SLOWEST_SWING
        and abs(angle[last] - angle[first]) >= max(_LEAST_SWING, abs(other[last] - other[first]))
    )
    firsts, lasts, ways = np.array(found, int).reshape(-1, 3).T
    sizes = np.abs(angle[lasts] - angle[firsts])
    linked = (firsts[1:] - lasts[:-1] <= _LONGEST_HOLD) & (ways[1:] != ways[:-1])
    for low, high in runs(linked):
        own = np.sort(sizes[low : high + 1])
        # The largest may be a change of posture, so it counts for no more than the next.
        if len(own) >= count and own[:-1].sum() + own[-2] >= _LEAST_TRAVEL:
            yield int(firsts[low]), int(lasts[high]) + 1
