"""Where a word's sign is expected, from the word's place in its sentence.

Signing may keep pace with the subtitles or lag behind them. Which it does is learnt from the
recording's other sentences, never from the sentence itself, which would flatter its own words.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.time import Span

# Each habit is a lag and a spread in seconds, and how likely it is beforehand.
_LAGS, _SPREADS, _BEFOREHAND = np.array(
    [(0, 0.7, 0.3), (1.3, 1.2, 0.2), (2.7, 1.5, 0.25), (-1.5, 1.2, 0.05), (0, 6, 0.2)]
).T
_SPREAD_PER_SECOND = 0.1
_ANYWHERE = 0.1
"""The share of signs that stand elsewhere, since word order differs."""
_TELLING = 2.0
"""A match scoring less says little about the habit."""
HABITS = len(_LAGS)


def densities(times: NDArray[np.float64], cue: Span, position: float) -> Floats:
    """(HABITS, times): how likely the sign is at each time."""
    spreads = (_SPREADS + _SPREAD_PER_SECOND * cue.duration)[:, None]
    errors = times - (cue.start + position * cue.duration) - _LAGS[:, None]
    near = np.exp(-0.5 * (errors / spreads) ** 2) / spreads
    anywhere = np.sqrt(2 * np.pi) / (cue.duration + 8)
    return np.asarray((1 - _ANYWHERE) * near + _ANYWHERE * anywhere, np.float32)


def habits_from_others(best: Floats, sentences: Sequence[int], count: int) -> Floats:
    """(count, HABITS): for each sentence, the chance of each habit by all other sentences.

    `best` is (queries, HABITS), each query's best score under each habit.
    """
    support = np.zeros((count, HABITS))
    np.add.at(support, np.asarray(sentences, np.intp), np.logaddexp(0, best - _TELLING))
    logits = np.log(_BEFOREHAND) + support.sum(axis=0) - support
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(chances / chances.sum(axis=1, keepdims=True), np.float32)
