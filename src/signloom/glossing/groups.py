"""Grouping signs that look alike, so that one label can serve them all."""

import numpy as np

from signloom.core.arrays import Floats
from signloom.glossing.metric import batches

ALIKE = 0.65
"""The least cosine between a group's central sign and its other members."""
_COMPARED_AT_ONCE = 6000
"""About an hour of signs. Those farther apart are not compared, so that time stays linear."""


def group_signs(projected: Floats) -> list[int | None]:
    """For each sign from `SignMetric.project`, its group's number from 1, or None if it is alone.

    The sign with the most look-alikes gathers them first, then the next among those left.
    """
    groups = np.zeros(len(projected), int)
    count = 0
    for first in range(0, len(projected), _COMPARED_AT_ONCE):
        signs, own = (values[first : first + _COMPARED_AT_ONCE] for values in (projected, groups))
        alike = np.vstack([signs[rows] @ signs.T > ALIKE for rows in batches(*[len(signs)] * 2)])
        for centre in np.argsort(-alike.sum(axis=1), kind="stable"):
            if not own[centre] and (members := alike[centre] & (own == 0)).sum() > 1:
                count += 1
                own[members] = count
    return [number or None for number in groups.tolist()]
