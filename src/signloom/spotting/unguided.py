"""Dictionary spotting without subtitles: the whole vocabulary, everywhere.

There are no decoys here, so the number of false matches comes from a measured rate.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features
from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.signs.agreement import one_at_a_time, suppress
from signloom.spotting.decoys import precisions_by_rank
from signloom.spotting.evidence import BLOCK, Lookup, WordEvidence

_OVERLAP = 2.0
_LEAST_COSINE = 0.4
_FEWEST_EXAMPLES = 20


@dataclass(frozen=True)
class FalseRate:
    """How many false matches in a minute of signing reach a cosine."""

    once_a_minute: float
    """The cosine that one reaches."""
    slope: float

    def above(self, cosines: NDArray[np.float64]) -> NDArray[np.float64]:
        """The false matches a minute that reach each cosine."""
        return np.exp(self.slope * (self.once_a_minute - cosines))


# Both were fitted by `benchmarks/spotting.py --unguided`, and suit either release's encoder.
TRAINED_WORDS = FalseRate(0.685, 20.0)
THOUSAND_EXAMPLES = FalseRate(0.667, 22.4)


def spot_anywhere(features: Features, lookup: Lookup, precision: float) -> list[Annotation]:
    """One signer's spottings. A score is the estimated precision of all that score as much."""
    found, minutes = candidates(features, lookup)
    cosines = np.array([match.score for match in found], np.float64)
    if lookup.rivals is None:
        rates = TRAINED_WORDS.above(cosines)
    else:
        examples = max(len(lookup.words.vectors), _FEWEST_EXAMPLES)
        rates = THOUSAND_EXAMPLES.above(cosines) * examples / 1000
    return [
        replace(match, score=round(score, 4), meta={"cosine": match.score})
        for match, score in zip(found, precisions_by_rank(rates * minutes).tolist(), strict=True)
        if score >= precision
    ]


def candidates(features: Features, lookup: Lookup) -> tuple[list[Annotation], float]:
    """The best word at each peak, with its cosine as the score; and the minutes of signing."""
    end = features.axis.span(len(features) - 1).end
    found: list[Annotation] = []
    rows = 0
    for start in np.arange(features.axis.start, end, BLOCK).tolist():
        block = features.during(Span(min(start, end - BLOCK), start + BLOCK).padded(_OVERLAP))
        if len(block):
            evidence = WordEvidence(block, lookup)
            own = evidence.rows(Span(start, start + BLOCK))
            found += _peaks(evidence, lookup, own)
            rows += int(evidence.active[own].sum())
    return one_at_a_time(suppress(found)), rows / features.axis.rate / 60


def _peaks(evidence: WordEvidence, lookup: Lookup, own: slice) -> Iterator[Annotation]:
    cosines = evidence.cosines[:, : len(lookup.words)]
    words, best = cosines.argmax(axis=1), cosines.max(axis=1)
    edged = np.pad(best, 1)
    is_peak = (best > edged[:-2]) & (best >= edged[2:]) & (best >= _LEAST_COSINE)
    for row in (own.start + np.flatnonzero(is_peak[own])).tolist():
        yield Annotation(
            span=evidence.extent(words[row], row),
            label=lookup.words.labels[words[row]],
            peak=round(float(evidence.times[row]), 3),
            score=round(float(best[row]), 4),
        )
