"""Telling continuous signing from citation forms, by the times of the signs alone."""

from collections.abc import Sequence
from math import inf

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.time import Span

PAUSE = 3.0
"""Seconds without a sign that end a passage. No sign of continuous signing lasts longer."""
_USUAL_GAP, _USUAL_LENGTH = 1.0, 1.5
"""Seconds that most gaps and most signs of a passage stay under."""


def find_passages(signs: Sequence[Span], fewest: int, longest: float = inf) -> list[list[int]]:
    """The positions of the signs in each passage of continuous signing, in order of time.

    A passage has at least `fewest` signs, and is ended after `longest` seconds. Signs that stand
    apart or last for seconds are citation forms, and are in none.
    """
    runs: list[list[int]] = []
    for position in sorted(range(len(signs)), key=signs.__getitem__):
        sign = signs[position]
        if not 0 < sign.duration <= PAUSE:
            continue
        is_near = runs and sign.start - signs[runs[-1][-1]].end < PAUSE
        if is_near and sign.end - signs[runs[-1][0]].start < longest:
            runs[-1].append(position)
        else:
            runs.append([position])
    return [run for run in runs if len(run) >= fewest and _is_brisk([signs[at] for at in run])]


def gaps_between(signs: Sequence[Span]) -> Floats:
    """The seconds before each sign but the first, of signs in order; below 0 if they overlap."""
    edges = np.array(signs)
    return np.asarray(edges[1:, 0] - np.maximum.accumulate(edges[:-1, 1]), np.float32)


def _is_brisk(signs: Sequence[Span]) -> bool:
    length = np.median([sign.duration for sign in signs])
    return bool(np.median(gaps_between(signs)) < _USUAL_GAP and length < _USUAL_LENGTH)
