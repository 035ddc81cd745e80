"""Measure one body's 33 points."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.skeleton import BODY_POINTS
from signloom.vision.tracker.detection import body_square
from signloom.vision.tracker.networks import BODY_LANDMARKS, sigmoid
from signloom.vision.tracker.squares import Square, distance
from signloom.vision.tracker.view import FrameView


def _pair(name: str) -> tuple[int, int]:
    return BODY_POINTS.index(f"LEFT_{name}"), BODY_POINTS.index(f"RIGHT_{name}")


# Each of these is indexed by side: 0 is the signer's left.
EYE, EAR, SHOULDER, ELBOW = map(_pair, ("EYE", "EAR", "SHOULDER", "ELBOW"))
WRIST, PINKY, INDEX, THUMB = map(_pair, ("WRIST", "PINKY", "INDEX", "THUMB"))
NOSE = BODY_POINTS.index("NOSE")
HEAD = slice(0, SHOULDER[0])

_HEAT_CELLS = 64
_HEAT_WINDOW = np.arange(-3, 4)


@dataclass(frozen=True, eq=False)
class Body:
    points: Floats
    """(33, 4): x, y, depth and visibility."""
    square: Square
    """Where to look for this body next."""

    @cached_property
    def scale(self) -> float:
        """The shoulder width, or what it would be if the person faced the camera."""
        return max(distance(*self.points[list(SHOULDER)]), self.square.size / 8)

    @cached_property
    def head(self) -> Square:
        """From the brows to the chin, roughly."""
        left, right = self.points[list(EYE)]
        across = left - right
        centre = (self.points[NOSE] * 2 + self.points[list(EAR)].sum(axis=0)) / 4
        size = max(1.1 * distance(*self.points[list(EAR)]), 0.4 * self.scale)
        return Square.pointing(centre, np.array([across[1], -across[0]]), size)

    @cached_property
    def chest(self) -> Square:
        x, y = self.points[list(SHOULDER), :2].mean(axis=0).tolist()
        return Square(x, y + 0.35 * self.scale, 0.9 * self.scale)


def measure_body(view: FrameView, square: Square) -> Body | None:
    values, presence, heat = BODY_LANDMARKS(view, square)
    if not presence[0] > 0.5:
        return None
    found = values.reshape(-1, 5)[:, :4].copy()
    _refine(found, heat.reshape(-1, _HEAT_CELLS, _HEAT_CELLS))
    found[:, 3] = sigmoid(found[:, 3])
    points = square.to_picture(found, BODY_LANDMARKS.side)
    # The two points after the body's own are the middle of the hips and the top of its circle.
    count = len(BODY_POINTS)
    following = body_square(points[count], points[count + 1])
    return Body(points[:count], following) if following.size > 1 else None


def find_body(view: FrameView, guess: Square) -> Body | None:
    """Start from a rough square, and let the network correct it."""
    first = measure_body(view, guess)
    return first and measure_body(view, first.square)


def body_under(face: Square) -> Square:
    """Where an upright body with this face would be."""
    return Square(face.x, face.y + 3.4 * face.size, 11.0 * face.size)


def _refine(points: Floats, heat: Floats) -> None:
    """Move each point to the centre of mass of its heat map, where that has a clear peak."""
    cell = BODY_LANDMARKS.side / _HEAT_CELLS
    columns, rows = (np.floor(points[:, :2] / cell).astype(int)[..., None] + _HEAT_WINDOW).swapaxes(
        0, 1
    )
    inside = (rows % _HEAT_CELLS == rows)[:, :, None] & (columns % _HEAT_CELLS == columns)[:, None]
    which = np.arange(len(points))[:, None, None]
    window = heat[which, rows[:, :, None] % _HEAT_CELLS, columns[:, None] % _HEAT_CELLS]
    weights = sigmoid(window) * inside
    clear = (weights.max(axis=(1, 2)) >= 0.5) & inside[:, 3, 3]
    total = weights[clear].sum(axis=(1, 2))
    points[clear, 0] = (weights.sum(axis=1) * columns)[clear].sum(axis=1) / total * cell
    points[clear, 1] = (weights.sum(axis=2) * rows)[clear].sum(axis=1) / total * cell
