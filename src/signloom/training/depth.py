"""How far each joint lies behind its hand's middle, so that training can turn hands in space."""

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.signs.hands import Hands
from signloom.signs.inputs import hand_shapes

_BLOCK = 8192
_FEATURES = 600
_FEWEST_TO_LEARN_FROM = 5000
_MOST_TO_LEARN_FROM = 40_000


def joint_depths(hands: Hands, teachers: Hands | None = None) -> NDArray[np.float16]:
    """(frames, 2, 21) in shoulder widths.

    The tracker's handshape holds them. For hands without it they are estimated from the outline, by
    a regression on the `teachers`, or else on those hands that have it. With too few, they are 0.
    """
    estimate = _Regression(teachers or hands)
    depths = np.zeros(hands.points.shape, np.float16)
    for first in range(0, len(hands), _BLOCK):
        block = hands[first : first + _BLOCK]
        relative = _measured(block)
        if (flat := block.seen & ~relative.any(axis=-1)).any():
            relative[flat] = estimate(hand_shapes(block.points)[flat])
        depths[first : first + _BLOCK] = relative * _radius(block.points)
    return depths


def _radius(points: NDArray[np.complex64]) -> Floats:
    return np.asarray(np.abs(points - points.mean(-1, keepdims=True)).mean(-1, keepdims=True))


def _measured(hands: Hands) -> Floats:
    """In units of the hand's radius in the picture."""
    model = hands.detail_or_zeros()[..., :63].reshape(len(hands), 2, 21, 3)
    radius = _radius(model[..., 0] + 1j * model[..., 1])
    depths = model[..., 2] - model[..., 2].mean(axis=-1, keepdims=True)
    return np.asarray(depths / np.maximum(radius, 0.05), np.float32)


class _Regression:
    """Ridge regression on random features, which needs no training loop."""

    def __init__(self, teachers: Hands) -> None:
        some = teachers[:: 1 + len(teachers) // _MOST_TO_LEARN_FROM]
        depths = _measured(some)
        known = some.seen & depths.any(axis=-1)
        self.shapes, self.depths = hand_shapes(some.points)[known], depths[known]
        self.weights: Floats | None = None

    def __call__(self, shapes: Floats) -> Floats:
        if len(self.shapes) < _FEWEST_TO_LEARN_FROM:
            return np.zeros((len(shapes), 21), np.float32)
        if self.weights is None:
            self.mean, self.spread = self.shapes.mean(axis=0), self.shapes.std(axis=0) + 0.02
            size = (shapes.shape[1], _FEATURES)
            self.mixing = np.random.default_rng(0).standard_normal(size, np.float32) / 10
            features = self._features(self.shapes)
            gram = features.T @ features + 10 * np.eye(_FEATURES)
            self.weights = np.linalg.solve(gram, features.T @ self.depths).astype(np.float32)
        return self._features(shapes) @ self.weights

    def _features(self, shapes: Floats) -> Floats:
        return np.asarray(np.maximum((shapes - self.mean) / self.spread @ self.mixing, 0))
