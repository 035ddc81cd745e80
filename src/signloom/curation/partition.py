"""Deal whole groups into train, val and test, as near 80/10/10 as the classes allow.

This is a tabu search that weights the classes which keep going missing. It counts steps, never
seconds, so the same input gives the same answer on a slow machine and a fast one.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from signloom.core.records import PARTS, Part

TARGET = np.array([0.8, 0.1, 0.1])
TRAIN, VAL, TEST = range(3)
_LEAST_TRAIN = 2 / 3
"""Train gives up more than this only if that puts every class in every part."""
_CLOSE_ENOUGH = 0.001
_STEPS_PER_GROUP = 150
_MOST_STEPS = 40_000
_MOST_WORK = 1_500_000_000
"""Steps times the size of the problem: bounds the time that a huge corpus takes."""
_EMPTY_COST = np.array([4, 1, 2])
"""If there are too few groups to fill every part, val is the first to go."""

Integers = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class SplitGroup:
    """Tracks that must share a part, as their size and the classes that they have."""

    size: float
    classes: frozenset[str] = frozenset()
    part: Part | None = None
    """Where it has to go, if that is settled."""


def partition(groups: Sequence[SplitGroup]) -> list[Part]:
    """A part for each group.

    In order of importance: no part is empty; train is large enough; every class is in train; a
    class that three groups have is in val and test too; the sizes are near the target.
    """
    if all(group.part for group in groups):
        return [group.part for group in groups if group.part]
    return [PARTS[part] for part in _PartitionSearch(groups).run()]


class _PartitionSearch:
    """The state of the search: which part each group is in, and the weights that steer it."""

    def __init__(self, groups: Sequence[SplitGroup]) -> None:
        from scipy.sparse import csr_array

        names = sorted(set().union(*(group.classes for group in groups)))
        column = {name: number for number, name in enumerate(names)}
        self.classes = [np.array([column[c] for c in group.classes], int) for group in groups]
        starts = np.cumsum([0, *map(len, self.classes)])
        self.has = csr_array(
            (np.ones(starts[-1]), np.concatenate(self.classes), starts), (len(groups), len(names))
        )
        sizes = np.array([group.size for group in groups], float)
        self.share = sizes / sizes.sum()
        self.free = np.array([group.part is None for group in groups])
        self.part = np.array([PARTS.index(group.part or "train") for group in groups])
        self.count = self.has.T @ np.eye(3)[self.part]
        self.wanted = self._wanted()
        self.weight = self.wanted.astype(float)
        self.size_weight = float(len(groups))

    def _wanted(self) -> NDArray[np.bool_]:
        """The (class, part) pairs that are still open and that enough free groups could fill."""
        settled = self.has.T @ (np.eye(3)[self.part] * ~self.free[:, None]) > 0
        spare = self.has.T @ self.free.astype(float)
        wanted: NDArray[np.bool_] = ~settled & (spare >= (~settled).sum(1))[:, None]
        wanted[:, TRAIN] = ~settled[:, TRAIN] & (spare > 0)
        return wanted

    def run(self) -> Integers:
        """The best assignment found, as the number of each group's part."""
        chance = random.Random(0)
        free = int(self.free.sum())
        work = _MOST_WORK // (self.has.nnz + 20 * sum(self.has.shape))
        steps = min(_STEPS_PER_GROUP * free, _MOST_STEPS, max(work, 2 * free))
        barred_until = np.where(self.free, 0, 2 * steps)
        best, best_faults = self.part.copy(), self._faults()
        fewest = best_faults[2:4]
        for step in range(steps):
            if not any(best_faults[:-1]) and best_faults[-1] < _CLOSE_ENOUGH:
                break
            cost = self._cost_of_moves()
            cost[barred_until > step] = np.inf
            group, part = divmod(int(cost.argmin()), 3)
            if chance.random() < 0.5 / free:
                # Now and then a blind move, or a small search runs in circles.
                group = chance.choice(np.flatnonzero(self.free).tolist())
                part = chance.randrange(3)
            self._move(group, part)
            barred_until[group] = step + 1 + chance.randrange(min(free, 6))
            faults = self._faults()
            if faults < best_faults:
                best, best_faults = self.part.copy(), faults
            fewest = min(fewest, faults[2:4])
            # First see whether every class can be everywhere, however small that makes train.
            aim = fewest if step < steps // 4 else best_faults[2:4]
            self._reweigh(as_complete=faults[2:4] <= aim)
        return best

    def _move(self, group: int, part: int) -> None:
        self.count[self.classes[group], self.part[group]] -= 1
        self.count[self.classes[group], part] += 1
        self.part[group] = part

    def _faults(self) -> tuple[float, ...]:
        """How far the present assignment falls short of each aim, the most important first."""
        shares = np.bincount(self.part, self.share, 3)
        least = max(shares.max(), 0 if self.count.all() else _LEAST_TRAIN)
        missing = (self.wanted & (self.count == 0)).sum(0)
        return (
            int(_EMPTY_COST[shares == 0].sum()),
            round(least - shares[TRAIN], 9),
            missing[TRAIN],
            missing[VAL] + missing[TEST],
            round(float(np.linalg.norm(shares - TARGET)), 9),
        )

    def _cost_of_moves(self) -> NDArray[np.float64]:
        """For each group and part, the cost of the assignment with the group moved there."""
        groups, here = np.arange(len(self.part)), np.eye(3)[self.part]
        gained = self.has @ (self.weight * (self.count == 0))
        lost = (self.has @ (self.weight * (self.count == 1)))[groups, self.part]
        change = np.eye(3)[None] - here[:, None]
        shares = np.bincount(self.part, self.share, 3) + self.share[:, None, None] * change
        distance = np.sqrt(np.square(shares - TARGET).sum(2)) + (shares < 1e-12) @ _EMPTY_COST / 4
        cost: NDArray[np.float64] = lost[:, None] - gained + self.size_weight * distance
        cost[groups, self.part] = np.inf
        return cost

    def _reweigh(self, as_complete: bool) -> None:
        """Press on the sizes while no class is needlessly missing, and on the classes otherwise."""
        if as_complete:
            self.size_weight = min(self.size_weight * 1.01, 1e9)
        else:
            self.weight += self.wanted & (self.count == 0)
            self.size_weight = max(self.size_weight * 0.995, 1.0)
        # Old troubles fade, so that the search does not stiffen.
        self.weight += 0.01 * (self.wanted - self.weight)
