"""What all recognition recipes share: choosing the clips and words, and recording the choice."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from signloom.core.errors import InputError
from signloom.data.hold_out import HELD_OUT_CLIPS, shuffled
from signloom.data.labelled import LEAST_SCORE, SignSource, load_signs
from signloom.data.samples import Sample
from signloom.recognition.provenance import TrainingFootage, read_seen, write_seen
from signloom.recognition.vocabulary import read_vocabulary
from signloom.runtime.checkpoint import Description, load_checkpoint
from signloom.training.recipe import TrainingJob, TrainingSettings

_OWN_TERMS = "As its training data allows"


class LabelledSettings(TrainingSettings):
    """The settings by which every recognition recipe chooses its clips and words."""

    source: SignSource = "auto"
    """Which records to learn from."""
    min_score: float = Field(LEAST_SCORE, ge=0, le=1)
    """The least score of a spotting that nobody has checked."""
    layers: tuple[str, ...] = ()
    """Learn only from the layers of these names."""
    vocabulary: Path | None = None
    """A file of the words to keep to."""
    per_class: int = Field(0, ge=0)
    """Train on at most so many examples of each class; 0 takes all."""
    licence: str = ""
    """The terms to write into the model's description."""

    def shareable(self) -> dict[str, Any]:
        """The settings as plain values, with files named without the user's folders."""
        files = {name: value.name for name, value in self if isinstance(value, Path)}
        return super().shareable() | files


@dataclass
class TrainingClips:
    """The words and the clips that a recogniser is trained and validated on."""

    job: TrainingJob
    settings: LabelledSettings
    split: str
    labels: tuple[str, ...]
    train: list[Sample]
    val: list[Sample]
    other_starts: list[Path] = field(default_factory=list)
    """Models beside `--init` from which the network has weights."""

    @property
    def _starts(self) -> list[Path]:
        return [one for one in (self.job.init, *self.other_starts) if one and one.is_dir()]

    def targets(self, examples: Sequence[Sample]) -> NDArray[np.int64]:
        positions = {label: position for position, label in enumerate(self.labels)}
        return np.array([positions[example.label] for example in examples], np.int64)

    @property
    def fingerprint(self) -> str:
        rows = [
            [
                (
                    e.content,
                    e.span,
                    e.label,
                    e.track.keypoint_array and e.track.keypoint_array.content_hash,
                )
                for e in part
            ]
            for part in (self.train, self.val)
        ]
        return hashlib.sha256(repr(rows).encode()).hexdigest()

    def describe(self, kind: str, network_input: dict[str, Any]) -> Description:
        """The description of a model that is trained on these clips."""
        inherited = (load_checkpoint(start).description.licence for start in self._starts)
        terms = [self.settings.licence, *inherited]
        sizes = Counter(example.label for example in self.train)
        extractors = Counter(
            e.track.keypoint_array.model for e in self.train if e.track.keypoint_array
        )
        languages = {example.video.sign_language for example in self.train}
        return Description(
            kind=kind,
            labels=self.labels,
            input=network_input,
            extractor=max(extractors, key=extractors.__getitem__, default=""),
            sign_language=(languages.pop() or "") if len(languages) == 1 else "",
            licence="; ".join(dict.fromkeys(filter(None, terms))) or _OWN_TERMS,
            data={
                "corpus": self.job.store.folder.name,
                "split": self.split,
                "train": len(self.train),
                "val": len(self.val),
                "signers": len({example.signer for example in self.train} - {None}),
                "examples": [sizes[label] for label in self.labels],
            },
        )

    def write_seen(self, folder: Path, further: TrainingFootage | None = None) -> None:
        """Record in a model's folder the footage that it and its starting model were trained on."""
        inherited = TrainingFootage()
        for own, earlier in map(read_seen, self._starts):
            inherited |= own | earlier
        own = TrainingFootage.of(self.train) | (further or TrainingFootage())
        write_seen(folder, own, inherited)


def choose(
    job: TrainingJob, settings: LabelledSettings, usable: Callable[[Sample], bool], need: str
) -> TrainingClips:
    """The training and validation examples for which `usable` holds; the others lack `need`."""
    examples = load_signs(
        job.store, job.split, settings.source, settings.min_score, settings.layers
    )
    words = {example.label for example in examples.everything}
    if settings.vocabulary:
        words &= set(read_vocabulary(settings.vocabulary, words))
    train, val = ([e for e in examples.part(p) if e.label in words] for p in ("train", "val"))
    held = TrainingFootage.of(e for e in examples.everything if e.part in ("val", "test"))
    if copies := sum(example in held for example in train):
        job.reporter.note(f"Left out {copies} training clips that are copies of val or test clips.")
        train = [example for example in train if example not in held]
    if not train:
        raise InputError(job.store.folder, f"has no training clips in the split {examples.split!r}")
    offered = len(train) + len(val)
    train, val = list(filter(usable, train)), list(filter(usable, val))
    if not train:
        raise InputError(job.store.folder, f"has no training clip with {need}")
    if lacking := offered - len(train) - len(val):
        job.reporter.note(f"Left out {lacking} of {offered} clips that lack {need}.")
    if settings.per_class:
        train = _first_of_each(train, settings.per_class)
    labels = tuple(sorted({example.label for example in train}))
    if len(labels) < 2:
        cause = f"has training clips of only one word, {labels[0]!r}; a recogniser needs two"
        raise InputError(job.store.folder, cause)
    known = set(labels)
    val = [example for example in val if example.label in known]
    data = TrainingClips(job, settings, examples.split, labels, train, val)
    _explain(data)
    return data


def _first_of_each(examples: Sequence[Sample], count: int) -> list[Sample]:
    taken: Counter[str] = Counter()
    kept = []
    for example in shuffled(examples):
        taken[example.label] += 1
        if taken[example.label] <= count:
            kept.append(example)
    return kept


def _explain(data: TrainingClips) -> None:
    note = data.job.reporter.note
    note(
        f"{len(data.labels)} words, {len(data.train)} clips to train on and {len(data.val)} to "
        f"validate on (split: {data.split})."
    )
    if data.split == HELD_OUT_CLIPS:
        note(
            "The corpus has no split by signer with a val or test part, which takes at least three "
            "known signers. Clips are held out instead, so scores are not signer-independent."
        )
    if not data.val:
        note("No clip is left for validation, so the last weights are kept.")
