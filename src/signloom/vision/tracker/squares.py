"""Rotated squares of a picture: what each network looks at."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Pixels
from signloom.media.warping import Warp


class Square(NamedTuple):
    """A centre and a side in pixels, and a clockwise turn in radians."""

    x: float
    y: float
    size: float
    angle: float = 0.0

    @classmethod
    def pointing(cls, centre: Floats, up: Floats, size: float) -> "Square":
        """With its top towards the direction `up`."""
        return cls(float(centre[0]), float(centre[1]), size, math.atan2(up[0], -up[1]))

    @classmethod
    def around(cls, points: Floats, angle: float) -> "Square":
        """The smallest square at an angle that holds the points."""
        turn = _rotation(angle)
        upright = turn.T @ points[:, :2].T
        low, high = upright.min(axis=1), upright.max(axis=1)
        x, y = (turn @ (low + high) / 2).tolist()
        return cls(x, y, float((high - low).max()), angle)

    def scaled(self, factor: float) -> "Square":
        return self._replace(size=self.size * factor)

    def raised(self, pixels: float) -> "Square":
        """Moved towards its own top."""
        x, y = self.x + pixels * math.sin(self.angle), self.y - pixels * math.cos(self.angle)
        return self._replace(x=x, y=y)

    def distance(self, other: "Square") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def turn(self, other: "Square") -> float:
        return abs(math.remainder(self.angle - other.angle, math.tau))

    def matrix(self, side: int) -> NDArray[np.float64]:
        """From pixels of a crop that is `side` wide to pixels of the picture."""
        step = self.size / side
        cos, sin, half = step * math.cos(self.angle), step * math.sin(self.angle), side / 2
        return np.array(
            [[cos, -sin, self.x - half * (cos - sin)], [sin, cos, self.y - half * (sin + cos)]]
        )

    def crop(self, picture: Pixels, side: int) -> Pixels:
        return Warp(self.matrix(side), side).of(picture)

    def to_picture(self, points: Floats, side: int) -> Floats:
        """Points of a crop as points of the picture. A third column, depth, is only scaled."""
        matrix = self.matrix(side)
        placed = np.array(points, np.float32)
        placed[:, :2] = points[:, :2] @ matrix[:, :2].T + matrix[:, 2]
        placed[:, 2:3] *= self.size / side
        return placed

    def to_crop(self, points: Floats, side: int) -> Floats:
        upright = (points[:, :2] - (self.x, self.y)) @ _rotation(self.angle)
        return np.asarray(upright * (side / self.size) + side / 2, np.float32)


def distance(one: Floats, other: Floats) -> float:
    """Between two points, in the picture's plane."""
    return math.hypot(one[0] - other[0], one[1] - other[1])


def mean_length(vectors: NDArray[Any]) -> float:
    return float(np.hypot(vectors[:, 0], vectors[:, 1]).sum()) / len(vectors)


def _rotation(angle: float) -> NDArray[np.float64]:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]])
