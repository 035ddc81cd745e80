"""A small network of dilated convolutions over time, trained in seconds with NumPy alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from signloom.core.arrays import Floats

DILATIONS = (1, 2, 4, 8, 16, 1)
TAGGER_REACH = sum(DILATIONS)
"""No frame's output depends on a frame farther away than this."""
_WIDTH = 48
_DECAY = 0.05

Batch = tuple[Floats, Floats, Floats]
"""Measures, wanted chances, and how much each frame counts: (frames, stretches, values or 1)."""


@dataclass(frozen=True, eq=False)
class FrameTagger:
    """From measures of each frame to log odds for each frame."""

    layers: Sequence[Floats]
    """A matrix for each layer, whose last row is its bias."""

    @classmethod
    def untrained(cls, inputs: int, outputs: int, rng: "np.random.Generator") -> "FrameTagger":
        shapes = [(inputs, _WIDTH), *[(3 * _WIDTH, _WIDTH)] * len(DILATIONS), (_WIDTH, outputs)]
        layers = [rng.normal(0, 0.6 / rows**0.5, (rows + 1, columns)) for rows, columns in shapes]
        layers[-1][-1] = -3
        return cls([layer.astype(np.float32) for layer in layers])

    def log_odds(self, measures: Floats) -> Floats:
        """(frames, inputs) to (frames, outputs)."""
        return self._forward(measures[:, None], [])[:, 0]

    def trained(self, batch: Callable[[], Batch], steps: int, rate: float) -> "FrameTagger":
        """A copy after some steps of AdamW on the cross-entropy, at a rate that falls to zero."""
        tagger = FrameTagger([layer.copy() for layer in self.layers])
        means, squares = ([np.zeros_like(layer) for layer in self.layers] for _ in range(2))
        for step in range(1, steps + 1):
            now = rate * min(step / 20, 1 - step / (steps + 1)) * (1 - 0.99**step) ** 0.5
            slopes = tagger.gradients(*batch())
            for layer, slope, mean, square in zip(
                tagger.layers, slopes, means, squares, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                layer -= now * (mean / (np.sqrt(square) + 1e-8) + _DECAY * layer)
        return tagger

    def gradients(self, measures: Floats, wanted: Floats, weights: Floats) -> list[Floats]:
        """Of the weighted mean cross-entropy, by each layer."""
        kept: list[Floats] = []
        chances = sigmoid(self._forward(measures, kept))
        error = (chances - wanted) * (weights / max(float(weights.sum()) * wanted.shape[-1], 1.0))
        slopes = [_slope(kept.pop(), error)]
        error = _times(error, self.layers[-1][:-1].T)
        for layer, dilation in zip(self.layers[-2:0:-1], DILATIONS[::-1], strict=True):
            inner = error * (kept.pop() > 0)
            slopes.append(_slope(kept.pop(), inner))
            before, now, after = np.split(_times(inner, layer[:-1].T), 3, axis=-1)
            error += now
            error[:-dilation] += before[dilation:]
            error[dilation:] += after[:-dilation]
        return [_slope(measures, error), *slopes[::-1]]

    def _forward(self, measures: Floats, kept: list[Floats]) -> Floats:
        """`kept` receives what `gradients` needs."""
        state = _apply(measures, self.layers[0])
        width = state.shape[-1]
        for layer, dilation in zip(self.layers[1:-1], DILATIONS, strict=True):
            around = np.zeros((*state.shape[:2], 3 * width), np.float32)
            around[dilation:, :, :width] = state[:-dilation]
            around[:, :, width:-width] = state
            around[:-dilation, :, -width:] = state[dilation:]
            change = np.maximum(_apply(around, layer), 0)
            state += change
            kept += [around, change]
        kept.append(state)
        return _apply(state, self.layers[-1])


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def _times(values: Floats, matrix: Floats) -> Floats:
    return (values.reshape(-1, values.shape[-1]) @ matrix).reshape(*values.shape[:-1], -1)


def _apply(values: Floats, layer: Floats) -> Floats:
    result = _times(values, layer[:-1])
    result += layer[-1]
    return result


def _slope(inputs: Floats, error: Floats) -> Floats:
    inputs, error = inputs.reshape(-1, inputs.shape[-1]), error.reshape(-1, error.shape[-1])
    return np.vstack([inputs.T @ error, error.sum(axis=0)])
