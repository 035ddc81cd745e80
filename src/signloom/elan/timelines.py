"""How the annotations of two tiers lie against each other in time."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from statistics import median
from typing import TypeVar

from signloom.formats.eaf import Entry, Tier

Item = TypeVar("Item")
PAUSE = 500
"""Milliseconds. An annotation this near to another belongs to the same stretch of signing."""
_SAME_EDGE = 250
"""Milliseconds by which two annotators' idea of one start or end may differ."""
_MOST_PAIRS = 10_000


class TierTimeline:
    """A tier that can be compared with others. Times are milliseconds."""

    def __init__(self, tier: Tier) -> None:
        self.tier, self.entries = tier, tier.entries
        self.starts = [entry.start for entry in tier.entries]
        self._reach = list(accumulate((entry.end for entry in tier.entries), max))

    @cached_property
    def texts(self) -> list[str]:
        return [entry.text for entry in self.entries if entry.text]

    @cached_property
    def labels(self) -> set[str]:
        return set(self.texts)

    @cached_property
    def usual_length(self) -> float:
        return median(entry.end - entry.start for entry in self.entries)

    def covers(self, time: float, slack: float = 0) -> bool:
        """Whether an annotation lies within `slack` of a time."""
        started = bisect_right(self.starts, time + slack)
        return started > 0 and self._reach[started - 1] >= time - slack

    def share_within(self, other: "TierTimeline", slack: float = 0) -> float:
        """The share of this tier's annotations whose middle lies in one of the other's."""
        inside = sum(other.covers((e.start + e.end) / 2, slack) for e in self.entries)
        return inside / len(self.entries)

    def share_restating(self, other: "TierTimeline") -> float:
        """The share of this tier's annotations that start and end where one of the other's does."""

        def restates(entry: Entry) -> bool:
            slack = min(_SAME_EDGE, (entry.end - entry.start) / 10)
            first = bisect_left(other.starts, entry.start - slack)
            return any(
                abs(near.start - entry.start) <= slack and abs(near.end - entry.end) <= slack
                for near in other.entries[first : first + 2]
            )

        return sum(map(restates, self.entries)) / len(self.entries)

    def twins(self, other: "TierTimeline") -> int:
        """How many labels stand on both tiers at the same time."""
        if self.labels.isdisjoint(other.labels):
            return 0
        return sum(1 for _ in twin_entries(self.entries, other.entries))


def twin_entries(one: Sequence[Entry], other: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    """The places of the entries that overlap and read the same, each in at most one pair.

    Both lists are in order of time. Swapping them gives the same pairs.
    """
    places: defaultdict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, entries in enumerate((one, other)):
        for place in reversed(range(len(entries))):
            places[entries[place].text][side].append(place)
    for ours, theirs in places.values():
        while ours and theirs:
            if one[ours[-1]].end <= other[theirs[-1]].start:
                ours.pop()
            elif other[theirs[-1]].end <= one[ours[-1]].start:
                theirs.pop()
            else:
                yield ours.pop(), theirs.pop()


def reach_among(count: int) -> int:
    """With how many others each of `count` tiers is compared: all, up to a hundred tiers."""
    return max(1, _MOST_PAIRS // max(count, 1))


def pairs_of(tiers: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    """Every pair or, in a file with very many tiers, those that stand near each other."""
    reach = reach_among(len(tiers))
    for place, tier in enumerate(tiers, start=1):
        yield from ((tier, other) for other in tiers[place : place + reach])
