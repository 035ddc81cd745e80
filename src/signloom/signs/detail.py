"""What a model may read besides the hands' points: handshape in depth, arms and face."""

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import HANDSHAPE_SIZE, Floats
from signloom.core.skeleton import BODY, FACE, SIGNING

_ARMS = np.array(
    [
        SIGNING.indices(BODY, *(f"{side}_{joint}" for joint in ("SHOULDER", "ELBOW", "WRIST")))
        for side in ("LEFT", "RIGHT")
    ]
)
_EYES = SIGNING.indices(FACE, "33", "263")
# The lips' opening and width come first. The others are averaged with their mirror images.
# fmt: off
_GAPS = np.array([SIGNING.indices(FACE, *map(str, points)) for points in (
    (13, 14, 13, 14), (61, 291, 61, 291), (0, 17, 0, 17), (81, 178, 311, 402), (78, 308, 78, 308),
    (105, 159, 334, 386), (159, 145, 386, 374),
)])
# fmt: on
DETAIL_SIZE = HANDSHAPE_SIZE + 4 + 3 + 2 * len(_GAPS)
SMOOTHING = 25
"""Frames on each side over which the signer's usual place, size and face are averaged."""


def local_mean(values: NDArray[np.number], found: NDArray[np.bool_]) -> NDArray[np.number]:
    """Each column's mean over the found frames near each frame; 0 where there are none."""
    frames = np.arange(len(values))
    first, stop = np.maximum(frames - SMOOTHING, 0), np.minimum(frames + SMOOTHING + 1, len(values))
    counted = np.column_stack([np.ones(len(values)), values]) * found[:, None]
    totals = np.concatenate([np.zeros_like(counted[:1]), np.cumsum(counted, axis=0)])
    near = totals[stop] - totals[first]
    return np.asarray(near[:, 1:] / np.maximum(near[:, :1].real, 1))


def detail_of(
    points: NDArray[np.complex64], found: NDArray[np.bool_], handshape: Floats | None
) -> Floats:
    """Handshape, arm and face measures as (frames, 2, DETAIL_SIZE).

    `points` are in shoulder widths. What is missing is 0.
    """
    if handshape is None:
        handshape = np.zeros((len(points), 2, HANDSHAPE_SIZE), np.float32)
    face = np.repeat(_face(points, found)[:, None], 2, axis=1)
    measures = np.concatenate([_arms(points, found), face], axis=-1).clip(-4, 4)
    return np.concatenate([handshape, measures], axis=-1, dtype=np.float32)


def _arms(points: NDArray[np.complex64], found: NDArray[np.bool_]) -> Floats:
    """Upper arm and forearm, the left ones as their mirror images."""
    bones = np.diff(points[:, _ARMS]) - (0.7j, 0)
    bones[:, 0] = -bones[:, 0].conj()
    bones *= 3 * found[:, _ARMS].all(axis=-1, keepdims=True)
    return np.concatenate([bones.real, bones.imag], axis=-1, dtype=np.float32)


def _face(points: NDArray[np.complex64], found: NDArray[np.bool_]) -> Floats:
    """How far lips, brows and eyelids are from where this person holds them, and how they move."""
    seen = found[:, [*_GAPS.flat, *_EYES]].min(axis=1)
    eyes = np.maximum(np.abs(np.diff(points[:, _EYES])), 1e-6)
    ends = points[:, _GAPS]
    gaps = np.minimum(np.abs(ends[..., ::2] - ends[..., 1::2]).mean(axis=-1) / eyes, 2) * 15
    change = np.zeros_like(gaps)
    change[1:-1] = (gaps[2:] - gaps[:-2]) * (seen[2:] & seen[:-2])[:, None]
    lips = [np.ones(len(gaps)), gaps[:, 0], gaps[:, 1] - 8]
    measures = np.column_stack([*lips, gaps - local_mean(gaps, seen), change])
    return np.asarray(measures * seen[:, None], np.float32)
