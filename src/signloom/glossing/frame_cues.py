"""What the sign cutter reads: how each hand moves in each frame, the busier hand first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.signs.boundaries import median_of_three, moving_mean
from signloom.signs.hands import Hands

CUES = 45
CUE_REACH = 5 * FPS
"""Frames either side over which the busier hand is chosen, and its usual values are measured."""
_PALM, _TIPS = [0, 5, 9, 13, 17], [4, 8, 12, 16, 20]
_LARGEST_JERK = 0.03
"""Shoulder widths by which one frame's step may differ from its neighbours'. More is a cut."""
_LAG = 3


def frame_cues(hands: Hands) -> Floats:
    """(frames, CUES). They are relative to the signer's habits, and know no left or right."""
    # From here on the arrays are (hand, part, frame), and the left hand is its mirror image.
    points, seen = hands.points.transpose(1, 2, 0).copy(), hands.seen.T[:, None]
    points[0] = -points[0].conj()
    palm = points[:, _PALM].mean(axis=1, keepdims=True)
    paths = np.concatenate([palm, points[:, :1], points[:, _TIPS] - palm], axis=1)
    steps = np.diff(paths, prepend=paths[..., :1]) * (seen & _shifted(seen, -1))
    steps = np.ascontiguousarray(steps, np.complex64)
    usual = median_of_three(steps)
    jerks = (steps - usual).view(np.float32).clip(-_LARGEST_JERK, _LARGEST_JERK)
    steps = (usual + jerks.view(np.complex64)) * FPS
    velocity, change = (steps + _shifted(steps, 1)) / 2, _shifted(steps, 1) - steps
    cues = _hand_cues(paths, velocity, change[:, 0], seen[:, 0])

    speed = np.abs(velocity[:, 0])
    effort = np.minimum(speed, 4) * np.clip(2 - palm[:, 0].imag, 0, 1.5) * seen[:, 0]
    left_leads = moving_mean(effort[0] - effort[1], -CUE_REACH, CUE_REACH) > 0
    cues, shown = (np.where(left_leads, own, own[::-1]) for own in (cues * seen, seen))
    for own, [visible] in zip(cues, shown, strict=True):
        share = moving_mean(visible, -CUE_REACH, CUE_REACH) + 0.02
        for cue in own:
            cue -= moving_mean(cue, -CUE_REACH, CUE_REACH) / share * visible

    apart = np.abs(palm[0, 0] + palm[1, 0].conj())
    heading = velocity[:, 0] / (speed + 0.3)
    together = [
        2 * np.exp(-2 * apart),
        np.tanh(10 * _slope(apart)),
        (heading[0] * heading[1].conj()).real,
    ]
    rows = [*cues, shown[:, 0], np.array(together) * seen.all(axis=0)]
    return np.ascontiguousarray(np.concatenate(rows).T, np.float32)


def _hand_cues(
    paths: NDArray[Any], velocity: NDArray[Any], change: NDArray[Any], seen: NDArray[np.bool_]
) -> Floats:
    """(hand, cue, frame), from the paths of palm, wrist and fingertips, and the palm's change."""
    palm, fingers = velocity[:, 0], velocity[:, 2:]
    heading = palm / (np.abs(palm) + 0.3)
    along = change * heading.conj()
    spread = np.abs(paths[:, 2:]).mean(axis=1)
    speeds = [
        np.abs(palm),
        np.abs(_smoothed(palm, 3)),
        np.abs(velocity[:, 1]),
        np.abs(palm + fingers[:, 1]),
        np.abs(fingers).mean(axis=1),
        np.abs(_smoothed(fingers, 2)).mean(axis=1),
        np.abs(change),
    ]
    opening = _slope(_smoothed(spread, 1)) * (_shifted(seen, -2) & _shifted(seen, 2)) * 2 * FPS
    signed = [along.real, np.abs(along.imag), palm.imag / 3, palm.real / 3, opening]
    travel = np.abs(_shifted(paths, _LAG) - _shifted(paths, -_LAG))
    travel *= (_shifted(seen, _LAG) & _shifted(seen, -_LAG))[:, None]
    cues = [
        *(np.log(speed + 0.15) for speed in speeds),
        *map(np.tanh, [*signed, fingers[:, 1].imag, change.imag]),
        *(heading.real, heading.imag, 2 * paths[:, 0].imag, 2 * paths[:, 0].real),
        np.log(travel[:, 0] + 0.04),
        np.log(travel[:, 2:].mean(axis=1) + 0.02),
    ]
    return np.stack(cues, axis=1, dtype=np.float32)


def _shifted(values: NDArray[Any], frames: int) -> NDArray[Any]:
    """Each frame's value so many frames later, with the ends repeated."""
    count = values.shape[-1]
    return values.take(np.arange(frames, count + frames), axis=-1, mode="clip")


def _smoothed(values: NDArray[Any], times: int) -> NDArray[Any]:
    for _ in range(times):
        values = (_shifted(values, -1) + _shifted(values, 1)) / 4 + values / 2
    return values


def _slope(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray((_shifted(values, 1) - _shifted(values, -1)) / 2)
