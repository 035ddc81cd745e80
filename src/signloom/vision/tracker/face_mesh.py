"""Measure and follow one face's 468 points."""

import math

from signloom.core.arrays import Floats
from signloom.vision.tracker.networks import FACE_MESH
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

NOSE_TIP = 1
_OUTER_EYE_CORNERS = [33, 263]
_MARGIN = 1.5
_UPPER_LIP = 13
CALM_CHANGE = 0.12
"""The share of the mouth's surroundings that may change before the face is measured again."""


class FaceTrack:
    """One face in every frame so far. While the mouth is calm, every other frame is measured."""

    def __init__(self) -> None:
        self.frames: list[Floats | None] = []
        self._square: Square | None = None
        self._measured: FrameView | None = None

    @property
    def just_lost(self) -> bool:
        return len(self.frames) > 1 and self.frames[-1] is None and self.frames[-2] is not None

    def is_fresh(self, view: FrameView) -> bool:
        """Whether the face was measured in this very view."""
        return self._measured is view

    def advance(self, view: FrameView, interval: int = 1) -> None:
        """Add a frame. The face is measured at most once in `interval`, and interpolated."""
        self.frames.append(last := self.frames[-1] if self.frames else None)
        if last is None or self._square is None or self._measured is None:
            return
        age = view.step - self._measured.step
        x, y = last[_UPPER_LIP, :2].tolist()
        mouth = Square(x, y, self._square.size / 2)
        if age < interval or (age == 1 and view.change(self._measured, mouth) < CALM_CHANGE):
            return
        mesh = measure_face(view, self._square)
        if mesh is not None:
            for back in range(1, min(age, len(self.frames))):
                self.frames[-1 - back] = (last * back + mesh * (age - back)) / age
        self._keep(view, mesh)

    def look_near(self, view: FrameView, head: Square) -> None:
        """Find the face again if it is missing, or is not on this head."""
        if self._square is None or self._square.distance(head) > head.size:
            # The body gives a head's width, and long faces need more room than that.
            tries = (find_face(view, head.scaled(factor)) for factor in (1.3, 1.0))
            self._keep(view, next((mesh for mesh in tries if mesh is not None), None))

    def _keep(self, view: FrameView, mesh: Floats | None) -> None:
        self.frames[-1], self._measured = mesh, view
        self._square = None if mesh is None else face_square(mesh)


def measure_face(view: FrameView, face: Square) -> Floats | None:
    """(468, 3), if there is a face in the square."""
    square = face.scaled(_MARGIN)
    values, presence = FACE_MESH(view, square)
    return square.to_picture(values.reshape(-1, 3), FACE_MESH.side) if presence[0] > 0 else None


def find_face(view: FrameView, guess: Square) -> Floats | None:
    """Start from a rough square, and let the network correct it."""
    first = measure_face(view, guess)
    return None if first is None else measure_face(view, face_square(first))


def face_square(mesh: Floats) -> Square:
    right, left = mesh[_OUTER_EYE_CORNERS]
    return Square.around(mesh, math.atan2(left[1] - right[1], left[0] - right[0]))
