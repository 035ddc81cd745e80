"""Average-linkage clustering in memory that grows with the points, not with their pairs.

The mean squared distance between two clusters is that between their centres plus both spreads,
so no table of distances is needed. (SciPy's `linkage` would take 3 GB for 20,000 tracks.)
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats

Indices = NDArray[np.intp]
_BLOCK_CELLS = 4_000_000


def connected(count: int, links: Sequence[tuple[int, int]]) -> Indices:
    """Number each of `count` things by the set that links join it to, in order of first member."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    ends = np.array(links, np.intp).reshape(-1, 2).T
    graph = coo_array((np.ones(len(links)), tuple(ends)), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.intp)


class Clusters:
    """Points in clusters, each known by the number of a seed that is in it."""

    def __init__(
        self,
        points: Floats,
        seeds: Indices,
        guarded: Sequence[int] = (),
        apart: Sequence[tuple[int, int]] = (),
    ) -> None:
        """`seeds` numbers each point's first cluster, from 0 and without gaps.

        Two `guarded` seeds never come together, and nor do the points of a pair in `apart`.
        """
        self.labels = seeds.copy()
        self.size = np.bincount(seeds).astype(float)
        # Centred, since float32 loses small distances between long vectors.
        centred = (points - points.mean(0)).astype(float)
        self._centre = np.zeros((len(self.size), points.shape[1]))
        np.add.at(self._centre, seeds, centred / self.size[seeds, None])
        self._square = np.bincount(seeds, np.square(centred).sum(1)) / self.size
        self._guarded = np.isin(np.arange(len(self.size)), guarded)
        self._apart = np.array([*apart, *(pair[::-1] for pair in apart)], np.intp).reshape(-1, 2)

    def nearest(self, asked: Indices, least_spread: float = 0.0) -> tuple[Indices, Floats]:
        """For each cluster, the nearest that it could merge with, and how far that is.

        A cluster counts as spread at least as widely as a sample of its size would be, of points
        that lie `least_spread` from their centre.
        """
        living = np.flatnonzero(self.size)
        centres = self._centre[living].astype("f4")
        least = np.square(centres).sum(1) + least_spread**2 * (1 - 1 / self.size[living])
        squares = np.maximum(self._square[living], least).astype("f4")
        barred = np.searchsorted(living, self.labels[self._apart])
        found, distances = np.empty_like(asked), np.empty(len(asked), np.float32)
        step = max(1, _BLOCK_CELLS // len(living))
        for first in range(0, len(asked), step):
            rows = np.searchsorted(living, asked[first : first + step])
            table = (-2 * centres[rows]) @ centres.T
            table += squares
            table[np.arange(len(rows)), rows] = np.inf
            table[np.ix_(self._guarded[living[rows]], self._guarded[living])] = np.inf
            here = barred[np.isin(barred[:, 0], rows)]
            table[np.searchsorted(rows, here[:, 0]), here[:, 1]] = np.inf
            best = table.argmin(1)
            nearest = table[np.arange(len(rows)), best] + squares[rows]
            found[first : first + step] = living[best]
            distances[first : first + step] = np.sqrt(np.maximum(nearest, 0))
        return found, distances

    def merge_within(self, limit: float, least_spread: float = 0.0) -> None:
        """Merge, nearest first, while the root mean square distance is under the limit."""
        partner, distance = np.zeros(len(self.size), np.intp), np.full(len(self.size), np.inf)
        stale = np.flatnonzero(self.size)
        while len(stale):
            partner[stale], distance[stale] = self.nearest(stale, least_spread)
            close = np.flatnonzero(distance < limit)
            if not len(close):
                return
            # Mutual nearest neighbours would merge sooner or later, so all of them can go at once.
            mutual = close[(partner[partner[close]] == close) & (close < partner[close])]
            ones = mutual if len(mutual) else close[[distance[close].argmin()]]
            others = partner[ones]
            self._merge(ones, others)
            distance[others] = np.inf
            stale = close[np.isin(partner[close], [ones, others]) & (self.size[close] > 0)]

    def _merge(self, ones: Indices, others: Indices) -> None:
        share = self.size[others] / (self.size[ones] + self.size[others])
        self._centre[ones] += share[:, None] * (self._centre[others] - self._centre[ones])
        self._square[ones] += share * (self._square[others] - self._square[ones])
        self._guarded[ones] |= self._guarded[others]
        self.size[ones] += self.size[others]
        self.size[others] = 0
        renamed = np.arange(len(self.size))
        renamed[others] = ones
        self.labels = renamed[self.labels]
