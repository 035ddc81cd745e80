"""The skeletons of other estimators, under our names for their points."""

import re

from signloom.core.skeleton import (
    BODY,
    BODY_POINTS,
    FACE,
    HAND_POINTS,
    HOLISTIC,
    LEFT_HAND,
    RIGHT_HAND,
    UPPER_BODY_POINTS,
    Point,
    Skeleton,
)
from signloom.formats.openpose_skeleton import FACE_RUNS, OPENPOSE_RENAMED, OUR_NAMES

MEDIAPIPE, OPENPOSE, WHOLEBODY = "mediapipe-holistic", "openpose", "coco-wholebody"
"""The families of estimators, as `Keypoints.extractor` names them."""

_SIDES = ("LEFT", "RIGHT")
_COCO_JOINTS = ("EYE", "EAR", "SHOULDER", "ELBOW", "WRIST", "HIP", "KNEE", "ANKLE")
_COCO = ("NOSE", *(f"{side}_{joint}" for joint in _COCO_JOINTS for side in _SIDES))
_FEET = tuple(f"{side}_{part}" for side in _SIDES for part in ("FOOT_INDEX", "SMALL_TOE", "HEEL"))
_HALPE = (*_COCO, "HEAD_TOP", "NECK", "MID_HIP", *(_FEET[at] for at in (0, 3, 1, 4, 2, 5)))
_BODY_25 = tuple(name for part, name in OPENPOSE_RENAMED.points if part == BODY)
_COCO_18 = (*_BODY_25[:8], *_BODY_25[9:19])
_FACE_70 = tuple(str(number) for _, run in FACE_RUNS for number in run)
_FACE_68 = _FACE_70[:68]
_MESH = tuple(name for part, name in HOLISTIC.points if part == FACE)
_MESH_WITH_IRISES = tuple(map(str, range(478)))
_REDUCED_BODY = (*BODY_POINTS[11:17], "LEFT_HIP", "RIGHT_HIP")
# The outlines of the face, eyes, brows and lips, which pose-format's `reduce_holistic` keeps.
_CONTOURS = """
0 7 10 13 14 17 21 33 37 39 40 46 52 53 54 55 58 61 63 65 66 67 70 78 80 81 82 84 87 88 91 93 95
103 105 107 109 127 132 133 136 144 145 146 148 149 150 152 153 154 155 157 158 159 160 161 162 163
172 173 176 178 181 185 191 234 246 249 251 263 267 269 270 276 282 283 284 285 288 291 293 295 296
297 300 308 310 311 312 314 317 318 321 323 324 332 334 336 338 356 361 362 365 373 374 375 377 378
379 380 381 382 384 385 386 387 388 389 390 397 398 400 402 405 409 415 454 466
"""


def _skeleton(
    name: str, body: tuple[str, ...], face: tuple[str, ...] = (), world: tuple[str, ...] = ()
) -> Skeleton:
    hands = {LEFT_HAND: HAND_POINTS, RIGHT_HAND: HAND_POINTS}
    return Skeleton.of(name, {BODY: body, FACE: face, **hands, "POSE_WORLD_LANDMARKS": world})


_FAMILIES = {
    MEDIAPIPE: (
        HOLISTIC,
        _skeleton("holistic-irises", BODY_POINTS, _MESH_WITH_IRISES),
        _skeleton("holistic-world", BODY_POINTS, _MESH, BODY_POINTS),
        _skeleton("holistic-irises-world", BODY_POINTS, _MESH_WITH_IRISES, BODY_POINTS),
        _skeleton("holistic-reduced", _REDUCED_BODY, tuple(_CONTOURS.split())),
        _skeleton("holistic-no-face", BODY_POINTS),
        _skeleton("holistic-upper-body", UPPER_BODY_POINTS),
    ),
    WHOLEBODY: (
        _skeleton("coco-wholebody", (*_COCO, *_FEET), _FACE_68),
        _skeleton("dwpose", (*_COCO_18, *_FEET), _FACE_68),
        _skeleton("halpe", _HALPE, _FACE_68),
    ),
    OPENPOSE: (
        _skeleton("openpose", _BODY_25, _FACE_70),
        _skeleton("openpose-no-face", _BODY_25),
        _skeleton("openpose-upper-body", _BODY_25[:8]),
    ),
}
SKELETONS = {skeleton.name: skeleton for family in _FAMILIES.values() for skeleton in family}
"""The skeletons that a file without names for its points may have."""
FAMILY_OF = {skeleton.name: name for name, family in _FAMILIES.items() for skeleton in family}

_COCO_COMPONENT = re.compile(r"(BODY|FACE|LEFT_HAND|RIGHT_HAND)(?:_13[36])?")
_COCO_NUMBERED = {
    "FACE": (FACE, _FACE_68),
    "LEFT_HAND": (LEFT_HAND, HAND_POINTS),
    "RIGHT_HAND": (RIGHT_HAND, HAND_POINTS),
}


def under_our_names(points: tuple[Point, ...]) -> tuple[tuple[Point, ...], str]:
    """The points that a `.pose` file names, renamed, and the family that their names come from."""
    if any(point in OUR_NAMES for point in points):
        return tuple(OUR_NAMES.get(point, point) for point in points), OPENPOSE
    renamed = tuple(map(_from_coco, points))
    return renamed, MEDIAPIPE if renamed == points else WHOLEBODY


def _from_coco(point: Point) -> Point:
    component, name = point
    if not (part := _COCO_COMPONENT.fullmatch(component)):
        return point
    if part[1] == "BODY":
        return BODY, name.upper().replace("BIG_TOE", "FOOT_INDEX")
    ours, names = _COCO_NUMBERED[part[1]]
    number = re.search(r"[-_](\d\d?)\Z", name)
    return (ours, names[int(number[1])]) if number and int(number[1]) < len(names) else point
