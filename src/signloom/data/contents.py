"""Keypoints as the arrays that people's own networks read, and padding such arrays into a batch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.skeleton import SIGNING
from signloom.signs.hands import Hands, body_relative
from signloom.signs.inputs import FRAMES_PER_STEP, encoder_inputs


def keypoint_values(keypoints: Keypoints, normalize: bool) -> Floats:
    """Each point's x, y and confidence, as (frames, points, 3).

    With `normalize`, x and y are measured as the sign encoder does: from the nose, in shoulder
    widths. A point that cannot be measured so is then all zeros.
    """
    if not normalize:
        return np.concatenate([keypoints.points, keypoints.confidence[..., None]], axis=-1)
    keypoints = keypoints.to(SIGNING)
    points, found = body_relative(keypoints)
    return np.stack([points.real, points.imag, keypoints.confidence * found], -1, dtype=np.float32)


def hand_values(keypoints: Keypoints) -> Floats:
    """All that the sign encoder reads, as (steps, 2, values), with a step for every two frames.

    A hand's last value is 1 while it is raised. Otherwise all of its values are 0.
    """
    hands = Hands.of(keypoints)
    inputs = encoder_inputs(hands.at(np.arange(0.5, len(hands), FRAMES_PER_STEP)))
    return np.concatenate([values[0] for values in inputs], axis=-1)


def even_steps(count: int, length: int | None) -> NDArray[np.intp]:
    """Which of `count` rows to take: all, or `length` evenly spread ones, repeated if need be."""
    length = length or count
    return ((np.arange(length) + 0.5) * count / length).astype(np.intp)


def padded(arrays: Sequence[NDArray[Any]]) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The arrays as one batch, filled up with zeros, and a mask that is True at their own steps."""
    shapes = np.array([array.shape for array in arrays])
    batch = np.zeros((len(arrays), *shapes.max(axis=0)), arrays[0].dtype)
    for place, array in zip(batch, arrays, strict=True):
        place[tuple(map(slice, array.shape))] = array
    return batch, np.arange(batch.shape[1]) < shapes[:, :1]
