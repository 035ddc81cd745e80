"""Scoring answers against a corpus's labels, and saying how far the score can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.records import Part
from signloom.data.hold_out import HELD_OUT_CLIPS
from signloom.data.labelled import LabelledSigns
from signloom.data.samples import Sample
from signloom.metrics.recognition import MISSED, accuracies, intervals
from signloom.recognition.provenance import TrainingFootage

_WORST_CONFUSIONS = 10


@dataclass(frozen=True)
class Outcome:
    """What a model answered for one part of a split, and what it is known to have seen."""

    examples: LabelledSigns
    part: Part
    asked: Sequence[Sample]
    answers: Mapping[int, Sequence[str]]
    """Each example's answers by its id, the best first. One that could not be tried has none."""
    words: Sequence[str]
    """The words that could have been answered."""
    vocabulary: str
    """Where the words come from."""
    samples: Mapping[str, int]
    """Each word's training examples."""
    trained: TrainingFootage = field(default_factory=TrainingFootage)
    """What the model was trained on. It is empty where that is not known."""
    inherited: TrainingFootage = field(default_factory=TrainingFootage)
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
    """The scores in percent, with their intervals and notes. At least one clip must be scored."""
    scored, ranks = outcome.scored, outcome.ranks
    labels = [example.label for example in scored]
    independent, doubts = _independence(outcome)
    seen = sum(example in outcome.trained or example in outcome.inherited for example in scored)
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
        "seen_clips": seen if outcome.trained.spans else None,
        "intervals": intervals(ranks, labels),
        "by_signer": scores_by_group(outcome, [example.signer for example in scored], "signer"),
        "worst_confusions": worst_confusions(outcome)[:_WORST_CONFUSIONS],
        "notes": [*_gaps(outcome), *doubts],
    }


def scores_by_group(outcome: Outcome, keys: Sequence[Any], name: str) -> list[dict[str, Any]]:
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
    """Each wrong first answer that a label got, the most frequent first."""
    sizes = Counter(example.label for example in outcome.scored)
    rows: list[dict[str, Any]] = [
        {"label": label, "answer": answer, "clips": count, "share": 100 * count / sizes[label]}
        for (label, answer), count in sorted(outcome.confusions().items())
        if label != answer
    ]
    return sorted(rows, key=lambda row: (-row["clips"], -row["share"]))


def _gaps(outcome: Outcome) -> list[str]:
    """A sentence for each kind of clip that the score should not be read without."""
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
    """Whether none of these signers was trained on, and why not. None stands for unknown."""
    if leaks := _leaks(outcome):
        return False, [f"Not signer-independent: {leak}." for leak in leaks]
    everything = outcome.examples.everything
    trained = [example for example in everything if example in outcome.trained]
    if not outcome.trained.spans:
        doubt = "there is no record of what the model was trained on"
    elif not trained or not outcome.trained.is_within(everything):
        doubt = "the model was trained on clips that are not in this corpus"
    elif all(example.signer is not None for example in (*outcome.scored, *trained)):
        return True, []
    elif outcome.examples.split == HELD_OUT_CLIPS:
        return False, ["Not signer-independent: clips were held out, whoever signs in them."]
    else:
        doubt = "some clips have no signer"
    return None, [f"Whether the score is signer-independent is unknown: {doubt}."]


def _leaks(outcome: Outcome) -> list[str]:
    """The known ways in which the scored clips or their signers have reached training."""
    everything, scored = outcome.examples.everything, outcome.scored
    signers = {example.signer for example in scored if example.signer is not None}
    train_part = TrainingFootage.of(outcome.examples.part("train"))
    seen_by = {"training": outcome.trained, "the starting model": outcome.inherited}
    if not outcome.trained.spans:
        seen_by = {"any model of the train part": train_part}
    leaks = [
        f"{who} has seen {len(shared)} of these {len(signers)} signers"
        for who, seen in seen_by.items()
        if (shared := seen.signers(everything) & signers)
    ]
    # Training leaves such a copy out, but it shows that someone in train is also someone here.
    if outcome.part != "train" and (copied := [one for one in scored if one in train_part]):
        example = copied[0].video.name
        leaks.insert(0, f"{len(copied)} of these clips have a copy in train, such as {example}")
    return leaks
