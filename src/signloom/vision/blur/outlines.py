"""The parts of a signer that must stay sharp in one frame."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from signloom.core.arrays import Floats, Keypoints, Pixels
from signloom.core.skeleton import BODY, FACE, LEFT_HAND, RIGHT_HAND, UPPER_BODY_POINTS
from signloom.core.time import to_frame
from signloom.vision.tracker.detection import SURE_FACE, FaceDetection
from signloom.vision.tracker.squares import Square, distance

_HEAD_POINTS = UPPER_BODY_POINTS[: UPPER_BODY_POINTS.index("LEFT_SHOULDER")]
_TRUNK_POINTS = UPPER_BODY_POINTS[len(_HEAD_POINTS) :]
_PALM = [0, 1, 2, 5, 9, 13, 17]
_FINGERS = [list(range(first, first + 4)) for first in (1, 5, 9, 13, 17)]


class Outline(NamedTuple):
    """A signer's face, hands and trunk in one frame, in pixels."""

    face: Floats
    """Points whose hull is the face; there may be none."""
    hands: list[Floats]
    trunk: Floats
    """Shoulders, arms and hips."""

    def wears(self, face: Square) -> bool:
        """Whether a face is this signer's. It is strict: a larger face may be just behind."""
        if len(self.face) < 3:
            return False
        own = Square.around(self.face, 0)
        return own.distance(face) < 0.45 * own.size and 0.5 < face.size / own.size < 1.6

    def explains(self, found: FaceDetection) -> bool:
        """Whether a detection is this signer's face, or a limb that looked a little like one."""
        if self.wears(found.square):
            return True
        limbs = np.concatenate([self.face, self.trunk, *self.hands]).astype(np.float32)
        if found.score >= SURE_FACE or len(limbs) < 3:
            return False
        inside = cv2.pointPolygonTest(cv2.convexHull(limbs), found.square[:2], True)
        return inside > -0.25 * found.square.size

    def draw(self, mask: Pixels, origin: tuple[int, int]) -> None:
        """Mark face and hands in a mask, closely, so that little shows around their edges."""

        def pixels(points: Floats) -> np.ndarray:
            return np.asarray(np.rint(points - origin), np.int32)

        if len(self.face) > 2:
            cv2.fillConvexPoly(mask, cv2.convexHull(pixels(_grown(self.face, 1.15))), 1)
        for hand in self.hands:
            palm = cv2.convexHull(pixels(hand[_PALM]))
            finger_width = max(distance(hand[0], hand[9]), 1.4 * distance(hand[5], hand[17])) / 3
            cv2.fillConvexPoly(mask, palm, 1)
            lines = [palm, *(pixels(hand[finger]) for finger in _FINGERS)]
            cv2.polylines(mask, lines, True, 1, max(1, round(finger_width)))


def outlines_at(signers: Sequence[Keypoints], frame: int, width: int) -> list[Outline]:
    """The outlines of the signers who are in a frame, scaled to a picture of that width."""
    outlines = []
    for signer in signers:
        row = frame - to_frame(signer.start)
        if 0 <= row < len(signer) and signer.confidence[row].any():
            outlines.append(_outline(signer, row, width / signer.width))
    return outlines


def _outline(signer: Keypoints, row: int, scale: float) -> Outline:
    skeleton = signer.skeleton

    def seen(where: slice | list[int]) -> Floats:
        return np.asarray(signer.points[row, where][signer.confidence[row, where] > 0] * scale)

    def body(names: Sequence[str]) -> Floats:
        places = (skeleton.positions.get((BODY, name)) for name in names)
        return seen([place for place in places if place is not None])

    face, *hands = (
        seen(skeleton.components.get(part, slice(0))) for part in (FACE, LEFT_HAND, RIGHT_HAND)
    )
    if len(face) < 3:
        # Eyes, ears and mouth span the face's width, but only a third of its height.
        face = body(_HEAD_POINTS)
        if len(face):
            radius = Square.around(face, 0).size / 2
            turns = np.linspace(0, 2 * np.pi, 12, endpoint=False)
            face = face.mean(axis=0) + radius * np.column_stack(
                [np.cos(turns), 1.2 * np.sin(turns)]
            )
    return Outline(face, [hand for hand in hands if len(hand) == 21], body(_TRUNK_POINTS))


def _grown(points: Floats, factor: float) -> Floats:
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    return np.asarray(middle + (points - middle) * factor)
