"""What the sign encoder reads: each hand's shape, place and motion, step by step.

The left hand is described as its mirror image, so a left-handed signer gives the same numbers as
a right-handed one with the two hands exchanged.
"""

from itertools import combinations

import numpy as np

from signloom.core.arrays import Floats
from signloom.signs.hands import Hands, Positions

INPUT_VERSION = 1
"""Goes up with any change that makes trained weights unusable."""
FRAMES_PER_STEP = 2
INPUT_SIZE = 200
GAP = 2
"""Steps without hands that the network cannot see across."""
REACH = 16
"""No step's output depends on a step farther away than this."""

_PARENTS = np.array([0 if joint % 4 == 1 else joint - 1 for joint in range(1, 21)])
_TIPS = [4, 8, 12, 16, 20]
_PAIRS = np.array(
    [
        *combinations([0, *_TIPS], 2),
        *((tip, tip - 3) for tip in _TIPS),
        *((4, knuckle) for knuckle in (6, 10, 14, 18)),
    ]
).T
_PLACES = np.array(
    [x + 1j * y for y in (-0.35, 0, 0.3, 0.7, 1.2) for x in (-0.45, -0.15, 0.15)], np.complex64
)
"""Places on the body from the brow to the belly, on the hand's own side and across."""


def encoder_inputs(steps: Hands) -> tuple[Floats, Floats, Floats]:
    """The network's inputs: measures (1, steps, 2, INPUT_SIZE), detail, and which hands count."""
    points, bones, shape = as_right_hands(steps.points)
    seen = steps.seen[..., None]
    marks = np.concatenate([points.mean(axis=-1, keepdims=True), points[..., [0, 8, 4]]], axis=-1)
    measures = np.concatenate(
        [
            *_shape(shape),
            real_parts(bones),
            real_parts(marks),
            np.exp(-(np.abs(marks[..., 2:3] - _PLACES) ** 2) / 0.12),
            *_relation(marks, seen & seen[:, ::-1]),
            *_motion(marks, shape, seen),
        ],
        axis=-1,
        dtype=np.float32,
    )
    detail = steps.detail_or_zeros()
    return (measures * seen)[None], (detail * seen)[None], seen[None].astype(np.float32)


def hand_shapes(points: Positions) -> Floats:
    """The measures of each hand that do not depend on where it is."""
    _, bones, shape = as_right_hands(points)
    return np.concatenate([*_shape(shape), np.abs(bones)], axis=-1, dtype=np.float32)


def as_right_hands(points: Positions) -> tuple[Positions, Positions, Positions]:
    """Both hands as right hands: their points, their bones, and their points from the wrist.

    The last two are in mean bone lengths.
    """
    points = points.copy()
    points[:, 0] = -points[:, 0].conj()
    bones = points[..., 1:] - points[..., _PARENTS]
    size = np.maximum(np.abs(bones).mean(axis=-1, keepdims=True), 1e-3)
    return points, bones / size, (points - points[..., :1]) / size


def joint_distances(shape: Positions) -> Floats:
    """How far the fingertips are from the wrist, their knuckles and each other."""
    return np.asarray(np.abs(shape[..., _PAIRS[0]] - shape[..., _PAIRS[1]]), np.float32)


def real_parts(points: Positions) -> Floats:
    """Each point's x and y, side by side along the last axis."""
    return np.ascontiguousarray(points, np.complex64).view(np.float32)


def _squashed(offsets: Positions, unit: float) -> Floats:
    """Small offsets kept and large ones levelled off, in the same direction."""
    return real_parts(offsets / (np.abs(offsets) + unit))


def _shape(shape: Positions) -> list[Floats]:
    upright = shape[..., 9:10].conj() / (np.abs(shape[..., 9:10]) + 0.3)
    facing = (shape[..., 5:6].conj() * shape[..., 17:18]).imag
    distances = joint_distances(shape)
    return [real_parts(shape[..., 1:]), real_parts(shape[..., 1:] * upright), distances, facing]


def _relation(marks: Positions, both: np.ndarray) -> list[Floats]:
    other = -marks[:, ::-1].conj()
    offsets = marks[..., [0, 1, 2, 2]] - other[..., [0, 1, 2, 0]]
    near = np.exp(-np.abs(offsets) * 4)
    return [_squashed(offsets, 0.5) * both, near * both, both.astype(np.float32)]


def _motion(marks: Positions, shape: Positions, seen: np.ndarray) -> list[Floats]:
    moving = np.concatenate([marks, shape[..., _TIPS] * 0.1], axis=-1)
    change = np.zeros_like(moving)
    change[1:] = (moving[1:] - moving[:-1]) * seen[:-1]
    speed = np.abs(change[..., :1])
    return [_squashed(change, 0.1), np.asarray(speed / (speed + 0.1), np.float32)]
