"""Named points, so that keypoints from any estimator can be looked up, mirrored and converted."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

BODY = "POSE_LANDMARKS"
FACE = "FACE_LANDMARKS"
LEFT_HAND = "LEFT_HAND_LANDMARKS"
RIGHT_HAND = "RIGHT_HAND_LANDMARKS"

Point = tuple[str, str]
"""A component's name and a point's name. Left and right are the signer's own."""

_SIDES = ("LEFT", "RIGHT")
_PAIRED = ("SHOULDER", "ELBOW", "WRIST", "PINKY", "INDEX", "THUMB", "HIP")
_LEGS = ("KNEE", "ANKLE", "HEEL", "FOOT_INDEX")
UPPER_BODY_POINTS = (
    "NOSE",
    *(f"{side}_{part}" for side in _SIDES for part in ("EYE_INNER", "EYE", "EYE_OUTER")),
    *("LEFT_EAR", "RIGHT_EAR", "MOUTH_LEFT", "MOUTH_RIGHT"),
    *(f"{side}_{part}" for part in _PAIRED for side in _SIDES),
)
BODY_POINTS = (*UPPER_BODY_POINTS, *(f"{side}_{part}" for part in _LEGS for side in _SIDES))
HAND_POINTS = (
    "WRIST",
    *(f"THUMB_{joint}" for joint in ("CMC", "MCP", "IP", "TIP")),
    *(
        f"{finger}_{joint}"
        for finger in ("INDEX_FINGER", "MIDDLE_FINGER", "RING_FINGER", "PINKY")
        for joint in ("MCP", "PIP", "DIP", "TIP")
    ),
)

# Face points go by their number in the face mesh: the signer's right, then its mirror image.
# fmt: off
_LIP_PAIRS = (
    (61, 291), (185, 409), (40, 270), (39, 269), (37, 267), (146, 375), (91, 321), (181, 405),
    (84, 314), (78, 308), (191, 415), (80, 310), (81, 311), (82, 312), (95, 324), (88, 318),
    (178, 402), (87, 317),
)
_BROW_EYE_AND_CHEEK_PAIRS = (
    (70, 300), (105, 334), (107, 336), (33, 263), (159, 386), (133, 362), (145, 374), (234, 454),
    (172, 397), (205, 425),
)
# fmt: on
LIP_POINTS = tuple(map(str, (0, 13, 14, 17, *(n for pair in _LIP_PAIRS for n in pair))))
KEPT_FACE_POINTS = (
    *LIP_POINTS,
    *map(str, (1, 10, 152, 168, *(n for pair in _BROW_EYE_AND_CHEEK_PAIRS for n in pair))),
)
_FACE_MIRROR = {
    str(one): str(other)
    for pair in _LIP_PAIRS + _BROW_EYE_AND_CHEEK_PAIRS
    for one, other in (pair, pair[::-1])
}

FINGER_LINES = tuple(("WRIST", *HAND_POINTS[first : first + 4]) for first in range(1, 21, 4))
"""The points to join when a hand is drawn, from the thumb to the little finger."""
FACE_LINES = tuple(
    tuple(line.split())
    for line in (
        "61 40 37 0 267 270 291 321 314 17 84 91 61",
        "78 81 13 311 308 402 14 178 78",
        "70 105 107",
        "300 334 336",
        "33 159 133 145 33",
        "263 386 362 374 263",
        "168 1",
    )
)
"""The points to join for the lips, brows, eyes and nose."""


@dataclass(frozen=True)
class Skeleton:
    """An ordered list of named points; those of one component stand together."""

    name: str
    points: tuple[Point, ...]

    @classmethod
    def of(cls, name: str, components: dict[str, Iterable[str]]) -> "Skeleton":
        return cls(name, tuple((part, p) for part, points in components.items() for p in points))

    def __len__(self) -> int:
        return len(self.points)

    @cached_property
    def positions(self) -> dict[Point, int]:
        return {point: position for position, point in enumerate(self.points)}

    @cached_property
    def components(self) -> dict[str, slice]:
        """Where each component's points are."""
        found: dict[str, slice] = {}
        for position, (part, _) in enumerate(self.points):
            found[part] = slice(found[part].start if part in found else position, position + 1)
        return found

    def indices(self, component: str, *names: str) -> list[int]:
        """The positions of some named points of one component."""
        return [self.positions[component, name] for name in names]


HOLISTIC = Skeleton.of(
    "holistic",
    {
        BODY: BODY_POINTS,
        FACE: map(str, range(468)),
        LEFT_HAND: HAND_POINTS,
        RIGHT_HAND: HAND_POINTS,
    },
)
"""All that the tracker sees, under MediaPipe Holistic's names."""

SIGNING = Skeleton.of(
    "signing",
    {
        BODY: UPPER_BODY_POINTS,
        FACE: KEPT_FACE_POINTS,
        LEFT_HAND: HAND_POINTS,
        RIGHT_HAND: HAND_POINTS,
    },
)
"""What a corpus stores and every model reads: upper body, part of the face, and both hands."""


def _other_side(name: str) -> str:
    return name.replace("LEFT", "RIGHT") if "LEFT" in name else name.replace("RIGHT", "LEFT")


SIGNING_MIRROR = [
    SIGNING.positions[_other_side(part), _FACE_MIRROR.get(name, _other_side(name))]
    for part, name in SIGNING.points
]
"""For each point of `SIGNING`, the point that takes its place in a mirror."""
