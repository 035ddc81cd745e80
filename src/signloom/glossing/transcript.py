"""Glossing the signs of one track."""

from collections.abc import Sequence
from dataclasses import dataclass

from signloom.core.arrays import Floats
from signloom.core.time import Span
from signloom.glossing.groups import group_signs
from signloom.glossing.index import GlossChance, GlossIndex


@dataclass(frozen=True, slots=True)
class GlossedSign:
    """A sign with the glosses that it may have."""

    start: float
    end: float
    predictions: tuple[GlossChance, ...]
    """The best five known glosses, the likeliest first."""
    probably_new: bool
    """Whether the sign is more likely to have none of the known glosses than one of them."""
    group: int | None = None
    """A number shared by the likely new signs of one signer that look alike."""
    person: int | None = None
    """In a dialogue, who signs it, counted from 1 on the left."""

    @property
    def label(self) -> str:
        """The likeliest gloss; empty if none is known."""
        return self.predictions[0].label if self.predictions else ""


def gloss_signs(index: GlossIndex, spans: Sequence[Span], vectors: Floats) -> list[GlossedSign]:
    """Suggestions for spans with their vectors from `describe_signs`, in the same order."""
    found = index.suggest(vectors)
    new = [number for number, one in enumerate(found) if one.probably_new]
    groups = dict(zip(new, group_signs(index.metric.project(vectors[new])), strict=True))
    return [
        GlossedSign(*span, one.predictions, one.probably_new, groups.get(number))
        for number, (span, one) in enumerate(zip(spans, found, strict=True))
    ]
