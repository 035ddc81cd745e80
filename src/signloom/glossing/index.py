"""Suggesting glosses for signs, by the votes of the most similar labelled examples."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from signloom.core.arrays import Floats
from signloom.glossing.calibration import VoteCalibration
from signloom.glossing.metric import Indices, SignMetric, batches, votes
from signloom.text.glosses import gloss_key

SUGGESTIONS = 5
_MOST_EXAMPLES = 200
"""Of one gloss. Those that are kept vote for the rest."""
_FEW_EXAMPLES = 25
_FOLDS, _MOST_LEFT_OUT = 4, 2000


@dataclass(frozen=True, eq=False)
class GlossExamples:
    """Labelled signs. Those of one signer should stand together, in order of time."""

    labels: Sequence[str]
    vectors: Floats
    """From `describe_signs`. A row of zeros, where no hand was seen, teaches nothing."""
    ids: Sequence[int]
    """Each one's annotation in its corpus, or 0."""

    @classmethod
    def joined(cls, parts: Sequence["GlossExamples"]) -> "GlossExamples":
        labels = [label for part in parts for label in part.labels]
        ids = [number for part in parts for number in part.ids]
        return cls(labels, np.concatenate([part.vectors for part in parts]), ids)


@dataclass(frozen=True, slots=True)
class GlossChance:
    """A gloss that a sign may have."""

    label: str
    score: float
    """The estimated chance that it is the right one."""


@dataclass(frozen=True, slots=True)
class GlossSuggestion:
    predictions: tuple[GlossChance, ...]
    """The best five known glosses, the likeliest first."""
    probably_new: bool
    """Whether the sign is more likely to have none of the known glosses than one of them."""


@dataclass(frozen=True, eq=False)
class _Voters:
    """Projected examples, sorted by the number of their gloss."""

    glosses: Indices
    vectors: Floats
    weights: Floats
    ids: Indices

    @classmethod
    def of(cls, metric: SignMetric, vectors: Floats, glosses: Indices, ids: Indices) -> "_Voters":
        order = np.lexsort((-ids, glosses))
        counts = np.bincount(glosses)[glosses[order]]
        rank = np.arange(len(order)) - np.searchsorted(glosses[order], glosses[order])
        kept = rank < _MOST_EXAMPLES
        projected = metric.project(vectors[order[kept]])
        shares = np.maximum(counts[kept] / _MOST_EXAMPLES, 1).astype(np.float32)
        weights = metric.weights(projected) * shares
        return cls(glosses[order[kept]], projected, weights, ids[order[kept]])

    def joined(self, other: "_Voters") -> "_Voters":
        order = np.argsort(np.concatenate([self.glosses, other.glosses]), kind="stable")
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return _Voters(*(np.concatenate(pair)[order] for pair in pairs))

    def add_votes(self, signs: Floats, totals: Floats) -> None:
        if len(self.glosses):
            firsts = np.flatnonzero(np.diff(self.glosses, prepend=-1))
            cast = votes(signs @ self.vectors.T) * self.weights
            totals[:, self.glosses[firsts]] += np.add.reduceat(cast, firsts, axis=1)


class GlossIndex:
    """The glosses that a set of examples knows. `add` and `remove` count at once.

    They leave the metric and the calibration as they were learnt, so make a new index once this
    one `is_outgrown`.
    """

    def __init__(self, examples: GlossExamples) -> None:
        self._numbers: dict[str, int] = {}
        self._spellings: list[Counter[str]] = []
        vectors, glosses, ids = self._numbered(examples)
        self.metric = SignMetric.learn(vectors, glosses)
        self.calibration = _calibrated(vectors, glosses)
        self._voters = [_Voters.of(self.metric, vectors, glosses, ids)]

    def add(self, examples: GlossExamples) -> None:
        added = _Voters.of(self.metric, *self._numbered(examples))
        self._voters[1:] = [self._voters[1].joined(added) if self._voters[1:] else added]

    @property
    def is_outgrown(self) -> bool:
        """Whether the examples have grown by half since the metric was learnt."""
        learnt, *added = (len(voters.ids) for voters in self._voters)
        return sum(added) > max(learnt / 2, _FEW_EXAMPLES)

    def remove(self, ids: Collection[int]) -> None:
        for voters in self._voters:
            voters.weights[np.isin(voters.ids, list(ids))] = 0

    def __len__(self) -> int:
        """How many glosses are known."""
        return len(np.unique(np.concatenate([v.glosses[v.weights > 0] for v in self._voters])))

    def suggest(self, vectors: Floats) -> list[GlossSuggestion]:
        """A suggestion for each of one recording's vectors from `describe_signs`."""
        ranked: list[list[tuple[int, float]]] = []
        totals = [np.zeros(0, np.float32)]
        for cast in self._votes(vectors):
            chances = self.calibration.chances(cast)
            count = min(SUGGESTIONS, cast.shape[1])
            best = np.argpartition(-cast, np.arange(count), axis=1)[:, :count] if count else cast
            for own, chance, glosses in zip(cast, chances, best.tolist(), strict=True):
                ranked.append([(gloss, float(chance[gloss])) for gloss in glosses if own[gloss]])
            totals.append(chances.sum(axis=1))
        known = np.concatenate(totals)
        discounts = self.calibration.discounts(known).tolist()
        labels = {gloss: self._label(gloss) for gloss in {g for own in ranked for g, _ in own}}
        return [
            GlossSuggestion(
                tuple(GlossChance(labels[g], round(chance * discount, 4)) for g, chance in own),
                total * discount < 0.5,
            )
            for own, total, discount in zip(ranked, known.tolist(), discounts, strict=True)
        ]

    def chances(self, vectors: Floats, labels: Sequence[str]) -> Floats:
        """(signs, labels): the chance that each sign has each label; 0 for an unknown label."""
        columns = [self._numbers.get(gloss_key(label), -1) for label in labels]
        found = [np.zeros((0, len(labels)), np.float32)]
        for totals in self._votes(vectors):
            found.append(np.pad(self.calibration.chances(totals), ((0, 0), (0, 1)))[:, columns])
        return np.concatenate(found)

    def closest_example(self, vector: Floats, label: str) -> int:
        """The id of the example of a gloss that is most like a sign; 0 if none has an id."""
        sign, gloss = self.metric.project(vector), self._numbers.get(gloss_key(label), -1)
        candidates = [(-2.0, 0)]
        for voters in self._voters:
            own = (voters.glosses == gloss) & (voters.weights > 0) & (voters.ids > 0)
            candidates += zip(voters.vectors[own] @ sign, voters.ids[own].tolist(), strict=True)
        return max(candidates)[1]

    def _votes(self, vectors: Floats) -> Iterator[Floats]:
        for rows in batches(len(vectors), sum(len(voters.ids) for voters in self._voters)):
            signs = self.metric.project(vectors[rows])
            totals = np.zeros((len(signs), len(self._spellings)), np.float32)
            for voters in self._voters:
                voters.add_votes(signs, totals)
            # With no hand to go by, the order of the glosses is kept but no chance is claimed.
            totals[~signs.any(axis=1)] *= 1e-6
            yield totals

    def _numbered(self, examples: GlossExamples) -> tuple[Floats, Indices, Indices]:
        """The vectors, gloss numbers and ids of the examples in which a hand was seen."""
        usable = np.flatnonzero(examples.vectors.any(axis=1))
        glosses = []
        for label in (examples.labels[position] for position in usable.tolist()):
            glosses.append(self._numbers.setdefault(gloss_key(label), len(self._numbers)))
            if glosses[-1] == len(self._spellings):
                self._spellings.append(Counter())
            self._spellings[glosses[-1]][label] += 1
        ids = np.array(examples.ids, np.intp)[usable]
        return examples.vectors[usable], np.array(glosses, np.intp), ids

    def _label(self, gloss: int) -> str:
        """People's shortest spelling of a gloss, which has no marks; then their commonest."""
        spellings = self._spellings[gloss]
        return min(spellings, key=lambda label: (len(label), -spellings[label]))


def _calibrated(vectors: Floats, glosses: Indices) -> VoteCalibration:
    """Each quarter of the examples in turn is glossed by the rest, until enough have been."""
    if len(glosses) < 2 * _FOLDS:
        return VoteCalibration()
    tables, asked = [], []
    folds = np.arange(len(glosses)) * _FOLDS // len(glosses)
    for fold in range(_FOLDS):
        kept, left = folds != fold, np.flatnonzero(folds == fold)
        left = left[:: len(left) // _MOST_LEFT_OUT + 1]
        metric = SignMetric.learn(vectors[kept], glosses[kept])
        voters = _Voters.of(metric, vectors[kept], glosses[kept], np.flatnonzero(kept))
        for rows in batches(len(left), len(voters.ids)):
            totals = np.zeros((len(left[rows]), glosses.max() + 1), np.float32)
            voters.add_votes(metric.project(vectors[left[rows]]), totals)
            tables.append(totals)
        asked.append(glosses[left])
        if sum(map(len, asked)) >= _MOST_LEFT_OUT / 2:
            break
    return VoteCalibration.fit(np.concatenate(tables), np.concatenate(asked))
