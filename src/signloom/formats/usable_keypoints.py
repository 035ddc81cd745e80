"""Making other estimators' keypoints like our own: in pixels, upright, and with a nose."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.notes import note
from signloom.core.skeleton import BODY, FACE, LEFT_HAND, RIGHT_HAND, Point, Skeleton
from signloom.formats.detections import Detections, clean_points, sample_points
from signloom.formats.skeletons import WHOLEBODY

_NOSE = BODY, "NOSE"
_SHOULDERS = (BODY, "LEFT_SHOULDER"), (BODY, "RIGHT_SHOULDER")
_EYE_CORNERS, _CHIN = ((FACE, "33"), (FACE, "263")), (FACE, "152")
# These and _FACE_PROPORTION are medians of our tracker's points on 36 videos of ASL.
_NOSE_BELOW: dict[tuple[Point, ...], float] = {
    ((FACE, "1"),): -0.02,
    ((FACE, "10"), _CHIN): -0.01,
    (*_EYE_CORNERS, (FACE, "0")): 0.02,
    ((BODY, "LEFT_EYE"), (BODY, "RIGHT_EYE")): 0.09,
    ((BODY, "LEFT_EAR"), (BODY, "RIGHT_EAR")): 0.03,
    _SHOULDERS: -0.57,
}
"""How many shoulder widths the nose lies below the middle of other points, the surest first."""
_GUIDES = (_NOSE, *_SHOULDERS, *_EYE_CORNERS, _CHIN)
"""The points that show a file's unit and which way is up."""
_FACE_PROPORTION = 0.81
"""The distance between the eyes' outer corners, over that from the eyes down to the chin."""
_ASPECTS = np.array([9 / 16, 3 / 4, 1, 4 / 3, 16 / 9])
_LEAST_SCORE = 0.3
"""Below this, MMPose's own tools take a point to be unseen."""
_FEWEST_PIXELS, _SHOULDER_PIXELS = 8, 250
"""The width of the shoulders: below the first the unit is not pixels, and it is made the second."""


def normalise_detections(detections: Detections, path: Path) -> Detections:
    """The detections as every model expects them. The error names a point that cannot be had."""
    if detections.extractor == WHOLEBODY:
        detections = _without_guesses(detections)
    sample = sample_points(detections.read, len(detections.frames))
    places = detections.skeleton.positions
    shown = np.asarray(np.isfinite(sample[..., 0]).any(axis=0))
    seen = {one: sample[:, places[one]] for one in _GUIDES if one in places and shown[places[one]]}
    if not len(sample):
        return detections
    if not _width(seen):
        lacking = [point[1] for point in _SHOULDERS if point not in seen]
        cause = f"has no {' or '.join(lacking)}" if lacking else "never shows its shoulders apart"
        raise InputError(path, f"{cause}, and hands are measured by the width of the shoulders")
    if not {LEFT_HAND, RIGHT_HAND} & detections.skeleton.components.keys():
        cause = f"has no {LEFT_HAND} or {RIGHT_HAND}"
        if not {(BODY, "LEFT_WRIST"), (BODY, "RIGHT_WRIST")} & places.keys():
            raise InputError(path, f"{cause}, and not even a LEFT_WRIST or RIGHT_WRIST")
        note(f"{path} {cause}, so its signs can be timed but not recognised.")
    detections = _in_pixels(detections, seen)
    return detections if _NOSE in seen else _with_nose(detections)


def _median(values: Floats) -> float:
    # np.nanmedian would import numpy.ma, which takes longer than reading a short file.
    known = np.sort(values[np.isfinite(values)])
    return float(known[(len(known) - 1) // 2] + known[len(known) // 2]) / 2 if len(known) else 0.0


def _width(seen: dict[Point, Floats]) -> float:
    left, right = (seen.get(point, np.full((1, 2), np.nan)) for point in _SHOULDERS)
    return _median(np.hypot(*(left - right).T))


def _without_guesses(detections: Detections) -> Detections:
    """Drop the points that an estimator placed without seeing them. A hand goes as a whole."""
    parts = detections.skeleton.components
    hands = [parts[hand] for hand in (LEFT_HAND, RIGHT_HAND) if hand in parts]

    def read(first: int, stop: int) -> tuple[Floats, Floats]:
        coordinates, confidence = clean_points(*detections.read(first, stop))
        scores = confidence.copy()
        for hand in hands:
            scores[:, hand] = scores[:, hand].mean(axis=1, keepdims=True)
        return coordinates, confidence * (scores >= _LEAST_SCORE)

    return replace(detections, read=read)


def _in_pixels(detections: Detections, seen: dict[Point, Floats]) -> Detections:
    width, shoulders = _width(seen), np.concatenate([seen[point] for point in _SHOULDERS])
    head = seen.get(_NOSE, seen.get(_CHIN))
    rises = head is not None and _median((head - seen[_SHOULDERS[0]])[:, 1]) > width / 8
    if width >= _FEWEST_PIXELS and not rises and _median(shoulders.min(axis=1)) > 0:
        return detections
    low, high = np.nanquantile(shoulders, [0.01, 0.99], axis=0)
    are_fractions = not rises and low.min() > width / 2 and high.max() < 1.1
    if are_fractions and detections.size:
        scale, shift, size = np.array(detections.size), np.zeros(2), detections.size
    else:
        scale = np.array([_aspect(seen) if are_fractions else 1, -1 if rises else 1])
        scale = scale * _SHOULDER_PIXELS / (width * scale[0])
        # This leaves room for the head and for an arm that is stretched out.
        shift, size = 1.5 * _SHOULDER_PIXELS - np.minimum(low * scale, high * scale), None

    def read(first: int, stop: int) -> tuple[Floats, Floats]:
        coordinates, confidence = clean_points(*detections.read(first, stop))
        return (coordinates[..., :2] * scale + shift).astype(np.float32), confidence

    return replace(detections, read=read, size=size)


def _aspect(seen: dict[Point, Floats]) -> float:
    """The usual shape of picture that gives the face its usual proportions."""
    if {*_EYE_CORNERS, _CHIN} <= seen.keys():
        right, left = (seen[point] for point in _EYE_CORNERS)
        across = _median(abs(left - right)[:, 0])
        down = _median(abs(seen[_CHIN] - (left + right) / 2)[:, 1])
        if across and down:
            return float(
                _ASPECTS[abs(np.log(_ASPECTS * across / down / _FACE_PROPORTION)).argmin()]
            )
    note(
        "Keypoints that are fractions of an unknown picture, and have no face to tell its shape,"
        " are read as if it were square. A file keypoints.json can give its width and height."
    )
    return 1.0


def _with_nose(detections: Detections) -> Detections:
    """Add a nose before the other points, from the surest of those that each frame shows."""
    places = detections.skeleton.positions
    shoulders = [places[point] for point in _SHOULDERS]
    guides = [
        ([places[point] for point in points], below)
        for points, below in reversed(_NOSE_BELOW.items())
        if all(point in places for point in points)
    ]
    others = [at for point, at in places.items() if point != _NOSE]

    def read(first: int, stop: int) -> tuple[Floats, Floats]:
        coordinates, confidence = clean_points(*detections.read(first, stop))
        width = np.hypot(*(coordinates[:, shoulders[0], :2] - coordinates[:, shoulders[1], :2]).T)
        nose, trust = np.zeros_like(coordinates[:, :1]), np.zeros_like(confidence[:, :1])
        for guide, below in guides:
            least = confidence[:, guide + shoulders].min(axis=1)
            middle = coordinates[:, guide].mean(axis=1)
            middle[:, 1] += below * width
            nose[least > 0, 0], trust[least > 0, 0] = middle[least > 0], least[least > 0]
        return np.hstack([nose, coordinates[:, others]]), np.hstack([trust, confidence[:, others]])

    points = (_NOSE, *(detections.skeleton.points[at] for at in others))
    return replace(detections, read=read, skeleton=Skeleton(detections.skeleton.name, points))
