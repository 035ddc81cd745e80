"""The records that aligners take and give, and the settings of the default one."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.time import Span

Times = NDArray[np.float64]


class Aligned(NamedTuple):
    """Where a cue is signed."""

    span: Span
    confidence: float | None = None
    """The estimated chance that `span` and the true span share half of their union."""
    signed: bool = True


class Anchor(NamedTuple):
    """A moment at which one of a cue's words seems to be signed."""

    time: float
    score: float
    """The chance that the sign there is really this cue's word."""

    @property
    def odds(self) -> float:
        """How much likelier a span of the cue is if it holds this moment."""
        return 1 + 30 * self.score


@dataclass(frozen=True)
class AlignerSettings:
    """How the default aligner expects signing to follow speech. Times are in seconds."""

    mean_lag: float = 2.1
    """The mean lag that is expected of an unknown recording."""
    mean_spread: float = 1.3
    """How far the mean lag of a recording usually is from that."""
    spread: float = 1.7
    """How far one cue's lag usually is from the recording's mean."""
    drift: float = 1.05
    """How much the lag usually changes from one cue to the next."""
    length_spread: float = 0.26
    """The standard deviation of the logarithm of signed over expected length."""
    text_share: float = 0.27
    """How far the length of the text, not of the speech, predicts that of the signing."""
    break_weight: float = 0.6
    """How much a sentence's end and the next one's start each count; they tell much the same."""
    rest_cost: float = 1.5
    """Log odds against each second of rest inside a cue."""
    stray_cost: float = 2.5
    """Log odds against each second of signing outside all cues."""
