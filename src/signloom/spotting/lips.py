"""What the mouthing spotter reads: how the lips and jaw differ from their usual place."""

import numpy as np

from signloom.core.arrays import Floats, Keypoints
from signloom.core.skeleton import FACE, LIP_POINTS, SIGNING

LIPS_VERSION = 1
_MOVING = SIGNING.indices(FACE, *LIP_POINTS, "152", "172", "397", "205", "425")
_STILL = SIGNING.indices(FACE, "33", "133", "362", "263", "168", "1")
LIPS_SIZE = 2 * len(_MOVING) + 2
_USUAL_FRAMES = 50
"""Frames on each side over which the lips' usual place is averaged."""


def describe_lips(keypoints: Keypoints) -> Floats:
    """The lips' measures as (frames, LIPS_SIZE); zero without a face.

    They do not depend on the head's place, size or tilt.
    """
    keypoints = keypoints.to(SIGNING)
    found = (keypoints.confidence > 0) & np.isfinite(keypoints.points).all(axis=-1)
    plane = np.where(found[..., None], keypoints.points, 0)
    points = plane[..., 0] + 1j * plane[..., 1]
    eyes = points[:, _STILL[3]] - points[:, _STILL[0]]
    seen = (found[:, _MOVING + _STILL].all(axis=1) & (np.abs(eyes) > 0))[:, None]
    mouth = points[:, _MOVING[: len(LIP_POINTS)]].mean(axis=1, keepdims=True)
    nose = points[:, _STILL].mean(axis=1, keepdims=True)
    offsets = np.hstack([points[:, _MOVING] - mouth, (mouth - nose) / 4])
    shape = offsets * seen / np.where(seen, eyes[:, None], 1)

    frames = np.arange(len(shape))
    totals = np.pad(np.cumsum(np.hstack([seen, shape]), axis=0), ((1, 0), (0, 0)))
    stop = np.minimum(frames + _USUAL_FRAMES + 1, len(shape))
    near = totals[stop] - totals[np.maximum(frames - _USUAL_FRAMES, 0)]
    change = (shape - near[:, 1:] / np.maximum(near[:, :1].real, 1)) * seen * 50
    return np.ascontiguousarray(change, np.complex64).view(np.float32).clip(-20, 20)
