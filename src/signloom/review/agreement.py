"""How far reviewers agree with each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from signloom.core.records import Verdict
from signloom.corpus.queries.marks import Review


@dataclass(frozen=True, slots=True)
class Agreement:
    """Two reviewers, on the proposals that both were sure of."""

    reviewers: tuple[str, str]
    shared: int
    agreed: int
    kappa: float | None
    """Cohen's; None if both gave one and the same verdict throughout."""


def opinions(proposed: str | None, reviews: Mapping[str, Review]) -> dict[str, Verdict]:
    """What each reviewer who was sure holds of the label that was first proposed."""
    held: dict[str, Verdict] = {}
    for author, review in reviews.items():
        about_another = review.label is not None and review.label != proposed
        if review.verdict == "correct" and about_another:
            held[author] = "incorrect"
        elif review.verdict and review.verdict != "unsure" and not about_another:
            held[author] = review.verdict
    return held


def agreements(judgements: Iterable[Mapping[str, Verdict]]) -> list[Agreement]:
    """For every pair of reviewers, from the `opinions` on each proposal."""
    pairs: defaultdict[tuple[str, str], list[tuple[Verdict, Verdict]]] = defaultdict(list)
    for held in judgements:
        for one, other in combinations(sorted(held), 2):
            pairs[one, other].append((held[one], held[other]))
    return [_agreement(names, verdicts) for names, verdicts in sorted(pairs.items())]


def _agreement(names: tuple[str, str], verdicts: Sequence[tuple[Verdict, Verdict]]) -> Agreement:
    shared = len(verdicts)
    agreed = sum(one == other for one, other in verdicts)
    first, second = (Counter(side) for side in zip(*verdicts, strict=True))
    by_chance = sum(first[verdict] * second[verdict] for verdict in first) / shared
    kappa = None if by_chance == shared else (agreed - by_chance) / (shared - by_chance)
    return Agreement(names, shared, agreed, kappa)
