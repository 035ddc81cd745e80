"""How far reviewers agree with each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from signloom.corpus.decisions.consensus import Opinion, contradict

Answer = str | Opinion


@dataclass(frozen=True, slots=True)
class Agreement:
    """How often two reviewers agree, on the proposals that both were sure of."""

    reviewers: tuple[str, str]
    shared: int
    agreed: int
    kappa: float | None
    """Cohen's; None if both gave one and the same verdict throughout."""


def agreements(judged: Iterable[tuple[str | None, Mapping[str, Opinion]]]) -> list[Agreement]:
    """The agreement of every pair of reviewers, from the `opinions` on each proposal."""
    pairs: defaultdict[tuple[str, str], list[tuple[Answer, Answer]]] = defaultdict(list)
    for proposed, held in judged:
        for one, other in combinations(sorted(held), 2):
            pairs[one, other].append(_answers(proposed, held[one], held[other]))
    return [_agreement(names, answers) for names, answers in sorted(pairs.items())]


def _answers(proposed: str | None, one: Opinion, other: Opinion) -> tuple[Answer, Answer]:
    """What two say of the proposed label; or, where they differ only on its correction, of that."""
    first, second = (own.verdict if own.label == proposed else "incorrect" for own in (one, other))
    return (one, other) if first == second and contradict(one, other) else (first, second)


def _agreement(names: tuple[str, str], verdicts: Sequence[tuple[Answer, Answer]]) -> Agreement:
    shared = len(verdicts)
    agreed = sum(one == other for one, other in verdicts)
    first, second = (Counter(side) for side in zip(*verdicts, strict=True))
    by_chance = sum(first[verdict] * second[verdict] for verdict in first) / shared
    kappa = None if by_chance == shared else (agreed - by_chance) / (shared - by_chance)
    return Agreement(names, shared, agreed, kappa)
