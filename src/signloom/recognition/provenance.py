"""Which clips a model has been trained on, so that a score on them is never taken at face value.

A clip is known by its file's hash and its span. That finds copies under other names, and holds
nothing about the people in it.
"""

import json
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.data.labelled import LabelledSigns
from signloom.data.samples import Sample
from signloom.formats.json import read_json

SEEN_FILE = "seen.json"
_ANY_LENGTH = 86400


@dataclass
class TrainingFootage:
    """Spans of files, by the files' hashes. `sample in footage` tells whether it is among them."""

    spans: dict[str, set[Span]] = field(default_factory=dict)

    @classmethod
    def of(cls, examples: Iterable[Sample]) -> "TrainingFootage":
        seen = cls()
        for example in examples:
            span = Span(round(example.span.start, 2), round(example.span.end, 2))
            seen.spans.setdefault(example.content, set()).add(span)
        return seen

    @classmethod
    def by_name(cls, clips: Iterable[tuple[str, str]]) -> "TrainingFootage":
        """The footage of whole videos that came without their files, from labels and names."""
        return cls({f"{label}/{name}": {Span(0, _ANY_LENGTH)} for label, name in clips})

    def __or__(self, other: "TrainingFootage") -> "TrainingFootage":
        keys = self.spans.keys() | other.spans.keys()
        return TrainingFootage(
            {k: self.spans.get(k, set()) | other.spans.get(k, set()) for k in keys}
        )

    def __contains__(self, example: Sample) -> bool:
        """Whether most of a sample is here, in its own file or in a near-copy of that."""
        start, end = example.span
        places = [(example.content, 0.0), (_name_key(example), 0.0), *example.track.copies]
        return any(self._holds(key, Span(start + shift, end + shift)) for key, shift in places)

    def is_within(self, examples: Iterable[Sample]) -> bool:
        """Whether every file here is that of one of these samples."""
        keys = {key for example in examples for key in (example.content, _name_key(example))}
        return self.spans.keys() <= keys

    def _holds(self, key: str, own: Span) -> bool:
        spans, longest = self._ordered.get(key, ([], 0.0))
        near = spans[bisect_left(spans, (own.start - longest,)) : bisect_left(spans, (own.end,))]
        return any(own.overlap(span) > min(own.duration, span.duration) / 2 for span in near)

    @cached_property
    def _ordered(self) -> dict[str, tuple[list[Span], float]]:
        return {
            key: (sorted(spans), max((span.duration for span in spans), default=0.0))
            for key, spans in self.spans.items()
        }

    def signers(self, examples: Iterable[Sample]) -> set[str]:
        """The signers of those examples that are in this footage."""
        return {e.signer for e in examples if e.signer is not None and e in self}


def _name_key(example: Sample) -> str:
    return f"{example.label}/{example.video.name}"


def has_seen_the_test(model: Path, signs: LabelledSigns) -> bool:
    """Whether a model is known to have been trained on test clips, or on anyone who signs them."""
    own, inherited = read_seen(model)
    seen, test = own | inherited, signs.part("test") or signs.part("val")
    signers = seen.signers(signs.everything)
    return any(example in seen or example.signer in signers for example in test)


def write_seen(folder: Path, own: TrainingFootage, inherited: TrainingFootage) -> None:
    """Record in a model's folder what it was trained on, and what else its starting models were."""
    further = {key: spans for key, spans in inherited.spans.items() if spans != own.spans.get(key)}
    stored = {
        name: {key: sorted(spans) for key, spans in sorted(seen.items())}
        for name, seen in (("own", own.spans), ("inherited", further))
    }
    (folder / SEEN_FILE).write_text(json.dumps(stored, separators=(",", ":")), encoding="utf-8")


def read_seen(folder: Path | None) -> Sequence[TrainingFootage]:
    """What a model was trained on, and what else the models that it started from were."""
    if folder is None or not (folder / SEEN_FILE).is_file():
        return TrainingFootage(), TrainingFootage()
    stored = read_json(folder / SEEN_FILE)
    try:
        return [
            TrainingFootage(
                {key: {Span(*map(float, s)) for s in spans} for key, spans in stored[n].items()}
            )
            for n in ("own", "inherited")
        ]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InputError(folder / SEEN_FILE, "is damaged") from error
