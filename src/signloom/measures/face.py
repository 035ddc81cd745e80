"""The brows, eyes, mouth and head in each frame, measured against the signer's neutral face.

A corpus stores no depth, and in a flat picture the brows seem to rise as the head goes back. So
each frame is matched to an average head, whose depths then turn the points to face the camera.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Floats, Keypoints
from signloom.core.skeleton import FACE, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import Span, TimeAxis, to_frame
from signloom.formats.time_series import Curve
from signloom.measures.curves import smoothed

_EYES = "eye spans"
"""The distance between the eyes' outer corners, about 9 cm."""
FACE_MEASURES = (
    Curve("brow_height", _EYES, 0.1, "Above 0 the brows are raised."),
    Curve("eye_opening", _EYES, 0.1, "Above 0 the eyes are widened."),
    Curve("mouth_opening", _EYES, 0.3, "Above 0 the lips are further apart."),
    Curve("head_turn", "degrees", 20, "Above 0 the head is turned to the signer's left."),
    Curve("head_nod", "degrees", 20, "Above 0 the chin is lifted."),
    Curve("head_tilt", "degrees", 20, "Above 0 the head leans to the signer's left."),
)

# The mean of 14 signers' meshes, in eye spans: rightwards in the picture, down, and away from the
# camera. A pair of numbers is a point on the signer's right and its mirror image.
_AVERAGE_HEAD = {
    (33, 263): (-0.5, -0.005, 0.028),
    (133, 362): (-0.196, 0.005, -0.028),
    (234, 454): (-0.774, 0.233, 0.601),
    (172, 397): (-0.624, 0.923, 0.348),
    (205, 425): (-0.437, 0.461, -0.127),
    (168,): (0, -0.063, -0.209),
    (1,): (0, 0.419, -0.466),
    (105, 334): (-0.448, -0.269, -0.11),
    (107, 336): (-0.156, -0.25, -0.208),
    (159, 386): (-0.363, -0.057, -0.057),
    (145, 374): (-0.349, 0.035, -0.05),
    (13,): (0, 0.746, -0.259),
    (14,): (0, 0.782, -0.246),
}
_NUMBERS = [number for pair in _AVERAGE_HEAD for number in pair]
_POINTS = SIGNING.indices(FACE, *map(str, _NUMBERS))
_SHAPE = np.array(
    [
        (x * side, y, z, 1)
        for pair, (x, y, z) in _AVERAGE_HEAD.items()
        for side in (1, -1)[: len(pair)]
    ]
)
_RIGID = np.arange(len(_NUMBERS)) <= _NUMBERS.index(1)
_NOSE = np.isin(_NUMBERS, (168, 1))
_CHEEKS = np.isin(_NUMBERS, (205, 425))
"""OpenPose has no such points, so a face may lack them."""
_GAPS = [
    [[_NUMBERS.index(number) for number in end] for end in ends]
    for ends in (
        ((105, 334, 107, 336), (33, 263, 133, 362)),
        ((159, 386), (145, 374)),
        ((13,), (14,)),
    )
]
"""The upper and the lower points of each of the first three measures."""
_SMALLEST_FACE = 8.0
"""Pixels in an eye span, below which a face says nothing."""
_COVERING = 0.45
"""Eye spans. A hand this near to the middle of the nose makes the tracker guess at the face."""
_JUMP = 0.06
"""Eye spans by which a step exceeds twice those near it, where the video is cut."""
_FRAMES_AT_ONCE = 1500


def measure_face(read: Callable[[Span], Keypoints], span: Span) -> Features:
    """A row of `FACE_MEASURES` for each frame of a track; NaN where the face is unseen or covered.

    The neutral face is the median of the whole track. `read` gives the keypoints of a span.
    """
    first, stop = map(to_frame, span)
    values = np.full((stop - first, len(FACE_MEASURES)), np.nan, np.float32)
    for start in range(first, stop, _FRAMES_AT_ONCE):
        if len(keypoints := read(Span.from_frames(start, min(start + _FRAMES_AT_ONCE, stop)))):
            values[start - first :][: len(keypoints)] = _measures(keypoints)
    if len(seen := values[~np.isnan(values[:, 0])]):
        values -= np.sort(seen, axis=0)[len(seen) // 2]
    return Features(smoothed(values), TimeAxis(start=span.start), "face")


def _measures(keypoints: Keypoints) -> Floats:
    keypoints = keypoints.to(SIGNING)
    points, found = keypoints.points[:, _POINTS], keypoints.confidence[:, _POINTS] > 0
    used = ~_CHEEKS | found.any(axis=0)
    rows = np.full((len(keypoints), len(FACE_MEASURES)), np.nan, np.float32)
    if not (whole := found[:, used].all(axis=1)).any():
        return rows
    seen = np.flatnonzero(whole & ~_is_disturbed(keypoints))
    points = points[seen].astype(np.float64)
    # (frames, 4, 2): where one step along each of the head's axes, and its origin, are seen.
    axes = np.linalg.pinv(_SHAPE[used & _RIGID]) @ points[:, used & _RIGID]
    (xx, xy), (yx, yy) = axes[:, :2].transpose(1, 2, 0)
    area = xx * yy - xy * yx
    # With its depth taken out, a point lies in the face's own plane. Solve for its height there.
    flat = points - _SHAPE[:, 2:] @ axes[:, 2:]
    heights = xx[:, None] * flat[..., 1] - xy[:, None] * flat[..., 0]
    with np.errstate(divide="ignore", invalid="ignore"):
        gaps = [(heights[:, low].mean(1) - heights[:, high].mean(1)) / area for high, low in _GAPS]
        forward = -np.cross(axes[:, :3, 0], axes[:, :3, 1])
        forward /= np.linalg.norm(forward, axis=1, keepdims=True)
        angles = -np.arcsin(forward[:, 0]), np.arcsin(forward[:, 1]), np.arctan2(xy, xx)
    rows[seen] = np.column_stack([*gaps, *np.degrees(angles)])
    rows[seen[~(area > _SMALLEST_FACE**2)]] = np.nan
    return rows


def _is_disturbed(keypoints: Keypoints) -> NDArray[np.bool_]:
    """The frames in which a hand covers the face, or in which it jumps at a cut in the video."""
    face = keypoints.points[:, _POINTS]
    size = np.linalg.norm(face[:, :1] - face[:, 1:2], axis=-1)
    nose = face[:, _NOSE].mean(axis=1, keepdims=True)
    near = [
        (np.linalg.norm(points - nose, axis=-1) < _COVERING * size) & (confidence > 0)
        for points, confidence in map(keypoints.part, (LEFT_HAND, RIGHT_HAND))
    ]
    steps = np.pad(np.linalg.norm(np.diff(nose[:, 0], axis=0), axis=1), (3, 2))
    jumps = steps[2:-2] > _JUMP * size[:, 0] + 2 * np.maximum(steps[:-4], steps[4:])
    return np.asarray(np.any(near, axis=(0, 2)) | jumps)
