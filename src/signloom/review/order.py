"""Which proposals to show a reviewer first."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from signloom.core.records import Part
from signloom.corpus.queries.marks import Proposal, SpottingLayer
from signloom.corpus.queries.verdicts import VerdictCounts

SCORE_BANDS = 10
_PAPER_THRESHOLDS = {"mouthing": 0.9, "dictionary": 0.8}
_PART_ORDER = {"test": 0, "val": 1}

Band = tuple[int, int | None]


def paper_threshold(layer_name: str) -> float | None:
    """The score above which BOBSL verified this method's spottings (section 3.5), if it did."""
    name = layer_name.casefold()
    return next((least for method, least in _PAPER_THRESHOLDS.items() if method in name), None)


def held_out_first(
    places: Sequence[SpottingLayer], parts: Mapping[int, Part], seed: str
) -> list[SpottingLayer]:
    """Order by part: test, val, the rest. The seed shuffles each, so reviewers seldom collide."""
    shuffled = random.Random(seed).sample(places, len(places))
    return sorted(shuffled, key=lambda place: _PART_ORDER.get(parts.get(place.video_id, ""), 2))


def larger_first(places: Sequence[SpottingLayer], rng: random.Random) -> list[SpottingLayer]:
    """A random order in which each place's chance to come next grows with its size."""
    return sorted(places, key=lambda place: rng.expovariate(place.size))


def most_instructive(
    pool: Sequence[Proposal],
    words: Mapping[str, VerdictCounts],
    bands: Mapping[Band, VerdictCounts],
    limit: int,
) -> list[Proposal]:
    """From a fair sample, those whose verdicts would say most about all the others.

    A verdict narrows two estimates: how often its word is right, and how often its method is right
    at that score. Each counts by the share of the pool that it covers.
    """
    groups: dict[Proposal, list[str | Band]] = {p: [p.label, _band(p)] for p in pool}
    shares = Counter(group for pair in groups.values() for group in pair)
    planned: Counter[str | Band] = Counter()

    def worth(group: str | Band) -> float:
        right, judged = (
            words.get(group) if isinstance(group, str) else bands.get(group)
        ) or VerdictCounts()
        mean = (right + 1) / (judged + 2)
        # The expected fall in the variance of a Beta posterior after one more verdict.
        return shares[group] * mean * (1 - mean) / (judged + planned[group] + 3) ** 2

    worths = {group: worth(group) for group in shares}
    chosen: list[Proposal] = []
    while groups and len(chosen) < limit:
        best = max(groups, key=lambda p: worths[groups[p][0]] + worths[groups[p][1]])
        chosen.append(best)
        for group in groups.pop(best):
            planned[group] += 1
            worths[group] = worth(group)
    return chosen


def _band(proposal: Proposal) -> Band:
    if proposal.score is None:
        return proposal.layer_id, None
    return proposal.layer_id, max(0, min(SCORE_BANDS - 1, int(proposal.score * SCORE_BANDS)))
