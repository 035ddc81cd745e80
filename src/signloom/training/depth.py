"""How far each joint lies behind its hand's middle, so that training can turn hands in space."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.signs.hands import Hands
from signloom.signs.inputs import hand_shapes
from signloom.training.regression import MOST_TO_LEARN_FROM, fit_regression

_BLOCK = 8192


def joint_depths(hands: Hands, teachers: Hands | None = None) -> NDArray[np.float16]:
    """The depth of each joint in shoulder widths, as (frames, 2, 21).

    The tracker's handshape holds them. For hands without it they are estimated from the outline, by
    a regression on the `teachers`, or else on those hands that have it. With too few, they are 0.
    """
    estimate = None
    depths = np.zeros(hands.points.shape, np.float16)
    for first in range(0, len(hands), _BLOCK):
        block = hands[first : first + _BLOCK]
        relative = _measured(block)
        if (flat := block.seen & ~relative.any(axis=-1)).any():
            estimate = estimate or _regression(teachers or hands)
            relative[flat] = estimate(hand_shapes(block.points)[flat])
        depths[first : first + _BLOCK] = relative * _radius(block.points)
    return depths


def _radius(points: NDArray[np.complex64]) -> Floats:
    return np.asarray(np.abs(points - points.mean(-1, keepdims=True)).mean(-1, keepdims=True))


def _measured(hands: Hands) -> Floats:
    """The depths that the tracker's handshape holds, in units of the hand's radius."""
    model = hands.detail_or_zeros()[..., :63].reshape(len(hands), 2, 21, 3)
    radius = _radius(model[..., 0] + 1j * model[..., 1])
    depths = model[..., 2] - model[..., 2].mean(axis=-1, keepdims=True)
    return np.asarray(depths / np.maximum(radius, 0.05), np.float32)


def _regression(teachers: Hands) -> Callable[[Floats], Floats]:
    """A function from hands' shapes to their depths, learnt from hands that have both."""
    some = teachers[:: 1 + len(teachers) // MOST_TO_LEARN_FROM]
    depths = _measured(some)
    known = some.seen & depths.any(axis=-1)
    return fit_regression(hand_shapes(some.points)[known], depths[known])
