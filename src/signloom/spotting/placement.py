"""Where a word's sign is expected, from the word's place in its sentence and the signer's lag.

The lag is a hidden Markov chain over the sentences. Each sentence's is inferred from all the
others, never from its own words, which that would flatter.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.time import Span

PADDING = 4.0
LAGS = np.arange(-6.0, 25.0)
_SPREAD, _SPREAD_PER_SECOND = 0.7, 0.1
_ANYWHERE = 0.1
"""The share of signs that stand elsewhere, since word order differs."""
_FOUND = 0.5
"""The share of words whose sign stands out."""
_SUREST = 7.0

Chances = NDArray[np.float64]


def _bell(middle: float | Chances, spread: float) -> Chances:
    weights = np.exp(-0.5 * ((LAGS - middle) / spread) ** 2) + 1e-5
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


# Three habits: a steady lag, an interpreter's that is new for each sentence, and one that drifts.
_HABITS = np.array([0.45, 0.35, 0.2])[:, None]
_STARTS = np.stack([0.7 * _bell(0, 0.7) + 0.3 * _bell(1, 2), _bell(2.7, 1.6), _bell(6, 8)])
_STEADY, _DRIFT = 0.12, 0.7
"""Seconds by which the lag wanders in one second."""
USUAL = (_HABITS * _STARTS).sum(axis=0)
"""The chance of each lag before anything is known."""


def widest_window(cue: Span) -> Span:
    """The span in which a sentence could be signed, at any of the `LAGS`."""
    return Span(cue.start + LAGS[0], cue.end + LAGS[-1]).padded(PADDING)


def window(cue: Span, lags: Chances) -> Span:
    """The span to search for a sentence: 4 s either side, or as far as its lag may reach."""
    early, late = LAGS[np.searchsorted(lags.cumsum(), (0.2, 0.8))]
    return Span(cue.start + min(-PADDING, early - 1), cue.end + max(PADDING, late + 1))


def density(times: Chances, cue: Span, position: float, lags: Chances) -> Floats:
    """How likely a word's sign is at each time, given its position in the cue and the lags."""
    near = lags @ np.exp(_closeness(times, cue, position)) / _spread(cue)
    anywhere = np.sqrt(2 * np.pi) / (cue.duration + 2 * PADDING)
    return np.asarray((1 - _ANYWHERE) * near + _ANYWHERE * anywhere, np.float32)


def support(times: Chances, curve: Floats, cue: Span, position: float) -> Chances:
    """For each lag, the logarithm of how well a word's evidence fits it."""
    best = (np.minimum(curve, _SUREST) + _closeness(times, cue, position)).max(axis=1)
    # A word that is found at every lag, or at none, favours none.
    ratios = np.exp(best) / (np.exp(best).mean() + np.exp(2))
    return np.asarray(np.log(1 - _FOUND + _FOUND * (ratios + 1 - ratios.mean())))


def lags_from_others(supports: Chances, middles: Sequence[float]) -> Chances:
    """Each sentence's chance of each lag, judged by the `supports` of all the other sentences."""
    fits = np.exp(supports - supports.max(axis=1, keepdims=True))
    steps = [_steps(gap) for gap in np.abs(np.diff(middles)).tolist()]
    before, after = [_HABITS * _STARTS], [np.ones_like(_STARTS)]
    for fit, step in zip(fits[:-1], steps, strict=True):
        reached = np.einsum("hi,hij->hj", before[-1] * fit, step)
        before.append(reached / reached.sum())
    for fit, step in zip(fits[:0:-1], reversed(steps), strict=True):
        reached = np.einsum("hj,hij->hi", after[-1] * fit, step)
        after.append(reached / reached.sum() + 1e-100)
    chances = (np.array(before) * np.array(after[::-1])).sum(axis=1)
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _steps(seconds: float) -> Chances:
    """The chance that the lag changes so over some seconds, as (habits, lag before, lag after)."""
    steady, drifting = (
        _bell(LAGS[:, None], pace * seconds**0.5 + 0.01) for pace in (_STEADY, _DRIFT)
    )
    return np.stack([steady, np.broadcast_to(_STARTS[1], steady.shape), drifting])


def _spread(cue: Span) -> float:
    return _SPREAD + _SPREAD_PER_SECOND * cue.duration


def _closeness(times: Chances, cue: Span, position: float) -> Floats:
    errors = (times - cue.start - position * cue.duration).astype(np.float32)
    errors = errors - LAGS.astype(np.float32)[:, None]
    return np.asarray(np.maximum(errors**2 * np.float32(-0.5 / _spread(cue) ** 2), -50))
