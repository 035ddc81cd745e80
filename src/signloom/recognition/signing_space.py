"""Where and when a clip shows its sign, so that a network which reads pictures sees little else."""

import numpy as np

from signloom.core.arrays import Clip, Keypoints
from signloom.core.box import Box
from signloom.core.skeleton import BODY, SIGNING
from signloom.signs.hands import Hands, stroke

_NOSE, *_SHOULDERS = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
_SPACE = np.array([(-1.2, -0.8), (1.2, 1.6)])
"""The corners of the usual signing space, from the nose in shoulder widths."""
_STRAYS = 0.02
"""The share of the hands' points that may lie outside it on each side."""


def around_sign(clip: Clip) -> Clip:
    """The clip cut to its sign's stroke, with the signing space as its box.

    It stays whole if no hand is raised, and as it is if it has no keypoints.
    """
    if not (keypoints := clip.keypoints):
        return clip
    frames = stroke(Hands.of(keypoints, detail=False))
    if frames.stop:
        keypoints = keypoints.frames(frames.start, frames.stop)
        clip = clip._replace(span=keypoints.span, keypoints=keypoints)
    return clip._replace(box=signing_space(keypoints) or clip.box or keypoints.box())


def signing_space(keypoints: Keypoints) -> Box | None:
    """The head and chest, widened to wherever the raised hands go; None if no body is seen.

    Every signer comes out at the same place and size in it. It may reach beyond the picture.
    """
    signer = keypoints.to(SIGNING)
    found = (signer.confidence > 0) & np.isfinite(signer.points).all(axis=-1)
    points = signer.points[found[:, [_NOSE, *_SHOULDERS]].all(axis=1)]
    if not len(points):
        return None
    width = np.median(np.linalg.norm(np.diff(points[:, _SHOULDERS], axis=1), axis=-1))
    hands, (low, high) = Hands.of(signer, detail=False), _SPACE
    if (raised := hands.points[hands.seen].ravel()).size:
        reach = np.quantile([raised.real, raised.imag], [_STRAYS, 1 - _STRAYS], axis=1)
        low, high = np.minimum(low, reach[0]), np.maximum(high, reach[1])
    corners = np.median(points[:, _NOSE], axis=0) + width * np.array([low, high])
    box = Box(*(corners / (signer.width, signer.height)).ravel().tolist())
    return box if box.area else None
