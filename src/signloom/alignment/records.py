"""What aligners take and give."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.time import Span
from signloom.signs.boundaries import Prosody

Times = NDArray[np.float64]


class Aligned(NamedTuple):
    """Where a cue is signed."""

    span: Span
    confidence: float | None = None
    """The estimated chance that `span` and the true span share half of their union."""
    signed: bool = True


class Anchor(NamedTuple):
    """A word of a cue that was spotted in the signing."""

    time: float
    score: float

    @property
    def odds(self) -> float:
        """For a span that holds it, against one that does not."""
        return 1 + 8 * self.score


@dataclass(frozen=True)
class AlignerSettings:
    """The default aligner's picture of an interpreter."""

    drift: float = 0.9
    """Seconds by which the lag changes from one cue to the next."""
    spread: float = 2.0
    """Seconds by which the lag strays from its mean."""
    stretch: float = 1.1
    """How much longer a sentence takes to sign than to say."""
    stretch_spread: float = 0.28
    """The standard deviation of the logarithm of that ratio."""
    text_share: float = 0.2
    """How far the length of the text, not of the speech, predicts that of the signing."""
    rest_cost: float = 2.0
    """Log odds against each second of rest inside a cue."""
    stray_cost: float = 2.0
    """Log odds against each second of signing outside all cues."""
    unsigned: float = 0.003
    """The odds that a cue is not signed."""
    prosody: Prosody = field(default_factory=Prosody)
