"""Measure one face's 468 points."""

import math

from signloom.core.arrays import Floats, Pixels
from signloom.vision.networks import FACE_MESH
from signloom.vision.squares import Square

NOSE_TIP = 1
_OUTER_EYE_CORNERS = [33, 263]
_MARGIN = 1.5


def measure_face(picture: Pixels, face: Square) -> Floats | None:
    """(468, 3), if there is a face in the square."""
    square = face.scaled(_MARGIN)
    values, presence = FACE_MESH(picture, square)
    return square.to_picture(values.reshape(-1, 3), FACE_MESH.side) if presence[0] > 0 else None


def find_face(picture: Pixels, guess: Square) -> Floats | None:
    """Start from a rough square, and let the network correct it."""
    first = measure_face(picture, guess)
    return None if first is None else measure_face(picture, face_square(first))


def face_square(mesh: Floats) -> Square:
    right, left = mesh[_OUTER_EYE_CORNERS]
    return Square.around(mesh, math.atan2(left[1] - right[1], left[0] - right[0]))
