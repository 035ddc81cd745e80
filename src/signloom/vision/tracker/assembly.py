"""Turn what a follower measured into keypoints for every frame."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import HANDSHAPE_SIZE, Floats, Keypoints
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.core.time import FPS
from signloom.vision.tracker.body import ELBOW, HEAD, INDEX, PINKY, THUMB, WRIST
from signloom.vision.tracker.face_mesh import NOSE_TIP
from signloom.vision.tracker.follower import Follower
from signloom.vision.tracker.segments import TRACKER_VERSION
from signloom.vision.tracker.view import FrameView

# Each arm point, the hand point that it moves with, and by how much.
_ARM = ((WRIST, 0, 1.0), (PINKY, 17, 1.0), (INDEX, 5, 1.0), (THUMB, 2, 1.0), (ELBOW, 0, 0.3))


def assemble(follower: Follower, view: FrameView) -> Keypoints:
    count = len(follower)
    values = np.zeros((count, len(HOLISTIC), 4), np.float32)
    body, face, *hands = (
        values[:, HOLISTIC.components[part]] for part in (BODY, FACE, LEFT_HAND, RIGHT_HAND)
    )
    handshape = np.zeros((count, 2, HANDSHAPE_SIZE), np.float32)
    fill(face, follower.face.frames[:count])
    for side, track in enumerate(follower.hands.tracks):
        fill(hands[side], [hand.points if hand else None for hand in track.frames[:count]])
        for frame, hand in enumerate(track.frames[:count]):
            handshape[frame, side] = hand.handshape(side) if hand else 0
    measured = np.array(list(follower.bodies))
    body[:] = _between(measured, np.array(list(follower.bodies.values())), count)
    body[:, HEAD, :2] += _detour(face[:, NOSE_TIP], measured)[:, None]
    for side, hand_values in enumerate(hands):
        for joint, guide, share in _ARM:
            body[:, joint[side], :2] += share * _detour(hand_values[:, guide], measured)
    return to_keypoints(values, view, follower.first, handshape)


def fill(values: Floats, frames: list[Floats | None]) -> None:
    """Copy in the points of the frames that have them, with a confidence of 1."""
    for row, points in zip(values, frames, strict=True):
        if points is not None:
            row[:, :3], row[:, 3] = points, 1


def to_keypoints(
    values: Floats, view: FrameView, first: int, handshape: Floats | None = None
) -> Keypoints:
    """From x, y, depth and confidence in a view. Depth is in picture widths, as in Holistic."""
    return Keypoints(
        points=values[..., :2] + view.origin,
        confidence=values[..., 3].copy(),
        skeleton=HOLISTIC,
        width=view.frame.width,
        height=view.frame.height,
        start=first / FPS,
        depth=np.divide(values[..., 2], view.frame.width, dtype=np.float32),
        handshape=handshape,
        extractor=TRACKER_VERSION,
    )


def stretched(keypoints: Keypoints, stride: int) -> Keypoints:
    """From one row for every `stride` frames to one for each frame."""
    if stride == 1:
        return keypoints
    measured = np.arange(len(keypoints)) * stride

    def filled(values: Floats) -> Floats:
        return _between(measured, values, measured[-1] + 1)

    def where_known(values: Floats, known: NDArray[np.bool_]) -> Floats:
        return np.asarray(filled(values) * (filled(known.astype(np.float32)) > 0.999))

    confidence, depth, shape = keypoints.confidence, keypoints.depth, keypoints.handshape
    return replace(
        keypoints,
        start=keypoints.start * stride,
        points=filled(keypoints.points),
        confidence=where_known(confidence, confidence > 0),
        depth=None if depth is None else filled(depth),
        handshape=None if shape is None else where_known(shape, shape[..., -1:] > 0),
    )


def _between(measured: NDArray[np.int64], values: Floats, count: int) -> Floats:
    """Straight lines from each measured frame to the next; the last is held."""
    position = np.interp(np.arange(count), measured, np.arange(len(measured)))
    before, after = np.floor(position).astype(int), np.ceil(position).astype(int)
    share = (position - before).reshape(-1, *[1] * (values.ndim - 1))
    return np.asarray(values[before] * (1 - share) + values[after] * share, np.float32)


def _detour(guide: Floats, measured: NDArray[np.int64]) -> Floats:
    """How far a point that is followed in every frame strays from those straight lines."""
    straight = _between(measured, guide[measured], len(guide))
    known = (guide[:, 3] > 0) & (straight[:, 3] > 0.999)
    return np.asarray((guide - straight)[:, :2] * known[:, None])
