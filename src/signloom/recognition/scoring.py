"""Scoring answers against a corpus's labels, and saying how far the score can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.records import Part
from signloom.data.labelled import LabelledSigns
from signloom.data.samples import Sample
from signloom.metrics.recognition import MISSED, accuracies, intervals
from signloom.recognition.provenance import TrainingFootage

_WORST_CONFUSIONS = 10


@dataclass(frozen=True)
class Outcome:
    examples: LabelledSigns
    part: Part
    asked: Sequence[Sample]
    answers: Mapping[int, Sequence[str]]
    """By example id, the best first. An example that could not be tried has none."""
    words: Sequence[str]
    """Those that could have been answered."""
    vocabulary: str
    """Where the words come from."""
    samples: Mapping[str, int]
    """Each word's training examples."""
    trained: TrainingFootage
    inherited: TrainingFootage
    """What the model's starting point was trained on."""

    @cached_property
    def scored(self) -> list[Sample]:
        return [example for example in self.asked if example.id in self.answers]

    @cached_property
    def ranks(self) -> NDArray[np.int64]:
        given = [(e.label, self.answers[e.id]) for e in self.scored]
        return np.array([own.index(label) if label in own else MISSED for label, own in given])

    def confusions(self) -> Counter[tuple[str, str]]:
        """How often each label got each first answer."""
        return Counter((e.label, own[0]) for e in self.scored if (own := self.answers[e.id]))


def summarise(outcome: Outcome) -> dict[str, Any]:
    """Scores in percent over the clips that could be tried, which must be at least one."""
    scored, ranks = outcome.scored, outcome.ranks
    labels = [example.label for example in scored]
    independent, doubts = _independence(outcome)
    return {
        **accuracies(ranks, labels),
        "clips": len(scored),
        "coverage": 100 * len(scored) / len(outcome.asked),
        "clips_in_split": len(outcome.asked),
        "classes": len(set(labels)),
        "split": outcome.examples.split,
        "part": outcome.part,
        "vocabulary": outcome.vocabulary,
        "vocabulary_size": len(outcome.words),
        "signer_independent": independent,
        "seen_clips": sum(e in outcome.trained or e in outcome.inherited for e in scored),
        "intervals": intervals(ranks, labels),
        "by_signer": grouped(outcome, [example.signer for example in scored], "signer"),
        "worst_confusions": worst_confusions(outcome)[:_WORST_CONFUSIONS],
        "notes": [*_gaps(outcome), *doubts],
    }


def grouped(outcome: Outcome, keys: Sequence[Any], name: str) -> list[dict[str, Any]]:
    """The scores of the clips that share a key."""
    groups = defaultdict(list)
    for position, key in enumerate(keys):
        groups[key].append(position)
    return [
        {name: key, "clips": len(positions)}
        | accuracies(outcome.ranks[positions], [outcome.scored[p].label for p in positions])
        for key, positions in sorted(groups.items(), key=lambda item: (item[0] is None, item[0]))
    ]


def worst_confusions(outcome: Outcome) -> list[dict[str, Any]]:
    sizes = Counter(example.label for example in outcome.scored)
    rows: list[dict[str, Any]] = [
        {"label": label, "answer": answer, "clips": count, "share": 100 * count / sizes[label]}
        for (label, answer), count in sorted(outcome.confusions().items())
        if label != answer
    ]
    return sorted(rows, key=lambda row: (-row["clips"], -row["share"]))


def _gaps(outcome: Outcome) -> list[str]:
    scored, words = outcome.scored, set(outcome.words)
    counts = {
        "could not be tried and are not in the scores": len(outcome.asked) - len(scored),
        "have a label outside the vocabulary and count as wrong": sum(
            example.label not in words for example in scored
        ),
        "got no answer and count as wrong": sum(not outcome.answers[e.id] for e in scored),
        "are spottings that nobody has checked": sum(not example.confirmed for example in scored),
        "were trained on, perhaps under another name": sum(e in outcome.trained for e in scored),
        "were seen by the starting model": sum(e in outcome.inherited for e in scored),
    }
    total = f"of {len(outcome.asked)} {outcome.part} clips"
    return [f"{count} {total} {what}." for what, count in counts.items() if count]


def _independence(outcome: Outcome) -> tuple[bool | None, list[str]]:
    """True only where it is known that none of these signers was trained on."""
    everything, scored = outcome.examples.everything, outcome.scored
    signers = {example.signer for example in scored if example.signer is not None}
    doubts = [
        f"Not signer-independent: {who} has seen {len(shared)} of these {len(signers)} signers."
        for who, seen in (("training", outcome.trained), ("the starting model", outcome.inherited))
        if (shared := seen.signers(everything) & signers)
    ]
    if doubts:
        return False, doubts
    trained = [example for example in everything if example in outcome.trained]
    if any(example.signer is None for example in (*scored, *trained)):
        return False, ["Not signer-independent, as far as is known: some clips have no signer."]
    if not trained:
        return None, ["None of these clips was trained on, so shared signers cannot be ruled out."]
    return True, []
