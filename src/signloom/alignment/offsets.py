"""The rough offset of each cue: constant, but for jumps where the recording was cut.

Only the pattern of signing and rest is used, a second at a time, so a jump may be minutes long.
"""

from collections.abc import Sequence

import numpy as np

from signloom.alignment.evidence import STEP, MotionEvidence
from signloom.alignment.records import Anchor, Times
from signloom.core.arrays import Floats
from signloom.core.time import USUAL_LAG

LARGEST_OFFSET = 1800
_JUMP_COST = 16.0
"""Costs are in seconds of a cue that fall on rest or outside the video."""
_MOST_STRAY_COST = 7.0
"""Each second of signing in a pause of the subtitles costs 1, up to this."""
_CLOSING_COST = 4.0
"""The cost of a jump that closes a pause of the subtitles, as when an advert break was cut out.

It comes on top of the cost of signing all through the pause, which may be cues that nobody wrote.
"""
_SLACK = 3
"""Seconds that the lag may change by without a jump."""
_NEAR_FIXED = 4.0
"""Seconds within which the offset of a fixed cue must lie of its lag."""


def rough_offsets(
    spoken: Times, fixed_lags: Times, anchors: Sequence[Sequence[Anchor]], evidence: MotionEvidence
) -> Times:
    """Whole seconds to add to each cue. `fixed_lags` is NaN for the cues that are free."""
    search = _OffsetSearch(spoken, evidence)
    costs = np.empty((len(spoken), len(search.offsets)), np.float32)
    cost = np.minimum(2 * np.log1p(((search.offsets - USUAL_LAG) / 2.5) ** 2), _JUMP_COST)
    cost = cost + search.stray(search.signing(search.starts[0]))
    for cue, lag in enumerate(fixed_lags.tolist()):
        if cue:
            cost = search.advance(costs[cue - 1], cue)
        cost = cost + search.on_rest(cue)
        for anchor in anchors[cue]:
            low, high = search.offsets.searchsorted(
                np.add(anchor.time - spoken[cue, ::-1], (-1, 1))
            )
            cost[low:high] -= np.log(anchor.odds) / 2
        if not np.isnan(lag):
            cost += 100 * (np.abs(search.offsets - lag) > _NEAR_FIXED)
        costs[cue] = cost - cost.min()
    after = search.total - search.signing(search.ends[-1])
    states = [int((costs[-1] + search.stray(after)).argmin())]
    for cue in range(len(spoken) - 1, 0, -1):
        states.append(search.origin(costs[cue - 1], cue, states[-1]))
    return search.offsets[states[::-1]].astype(np.float64)


class _OffsetSearch:
    """The costs of a shortest path through (cue, offset)."""

    def __init__(self, spoken: Times, evidence: MotionEvidence) -> None:
        self._reach = int(min(LARGEST_OFFSET, max(evidence.duration, spoken.max())) + 10)
        self.offsets = np.arange(-self._reach, self._reach + 1, dtype=np.float32)
        last = int(evidence.duration) + self._reach + 1
        self.starts, self.ends = np.clip(np.rint(spoken.T), 0, last).astype(int).tolist()
        seconds = np.arange(-self._reach, last + self._reach + 1, dtype=np.float64)
        self._signing = evidence.signing[evidence.step(seconds)].astype(np.float32)
        self.total = float(evidence.signing[-1]) + STEP

    def signing(self, second: int) -> Floats:
        """Seconds of signing before a time, at every offset."""
        return np.asarray(self._signing[second : second + len(self.offsets)])

    def stray(self, seconds: Floats) -> Floats:
        """The cost of so many seconds of signing that no cue covers."""
        return np.asarray(np.minimum(np.maximum(seconds - _SLACK, 0), _MOST_STRAY_COST))

    def on_rest(self, cue: int) -> Floats:
        """Seconds of a cue that fall on rest, at every offset."""
        start, end = self.starts[cue], self.ends[cue]
        return np.asarray(end - start - (self.signing(end) - self.signing(start)))

    def advance(self, cost: Floats, cue: int) -> Floats:
        """The cheapest way to each offset of a cue from those of the one before."""
        pause = self._pause(cue)
        # A jump back over earlier cues drops them, which costs as much as leaving them on rest.
        dropping = np.minimum.accumulate((cost + self.offsets)[::-1])[::-1] - self.offsets
        jumps = np.minimum(np.minimum.accumulate(cost), dropping) + np.float32(_JUMP_COST)
        best: Floats = np.concatenate([jumps[pause + _SLACK :], jumps[-1:].repeat(pause + _SLACK)])
        best = np.minimum(best[: len(cost)], cost + self._unsubtitled(cue))
        if pause > _SLACK:
            np.minimum(best[:-pause], cost[pause:] + _closing(pause), out=best[:-pause])
        return np.asarray(best)

    def origin(self, cost: Floats, cue: int, state: int) -> int:
        """The offset of the cue before, from which `advance` reached this one."""
        pause = self._pause(cue)
        stay = cost[state] + (self._unsubtitled(cue)[state] if pause > _SLACK else 0)
        if stay <= _CLOSING_COST:
            return state
        dropped = np.maximum(self.offsets - self.offsets[state] - (pause + _SLACK), 0)
        ways = cost + _JUMP_COST + dropped
        if pause > _SLACK and state + pause < len(cost):
            ways[state + pause] = cost[state + pause] + _closing(pause)
        return state if stay <= ways.min() else int(ways.argmin())

    def _pause(self, cue: int) -> int:
        return int(max(0, self.starts[cue] - self.ends[cue - 1]))

    def _unsubtitled(self, cue: int) -> Floats:
        if self._pause(cue) <= _SLACK:
            return np.zeros(1, np.float32)
        return self.stray(self.signing(self.starts[cue]) - self.signing(self.ends[cue - 1]))


def _closing(pause: int) -> float:
    return _CLOSING_COST + min(pause - _SLACK, _MOST_STRAY_COST)
