"""Rectangles in a picture."""

from typing import NamedTuple


class Box(NamedTuple):
    """Left, top, right and bottom as fractions of the displayed picture.

    Fractions stay right when a video is downloaded or decoded at another size.
    """

    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def area(self) -> float:
        return max(0.0, self.x1 - self.x0) * max(0.0, self.y1 - self.y0)

    def intersection(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def iou(self, other: "Box") -> float:
        shared = self.intersection(other).area
        return shared / (self.area + other.area - shared) if shared else 0.0

    def pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The part inside the picture, as whole pixels `(x0, y0, x1, y1)`."""
        x0, y0, x1, y1 = self.intersection(WHOLE_PICTURE)
        return round(x0 * width), round(y0 * height), round(x1 * width), round(y1 * height)


WHOLE_PICTURE = Box(0.0, 0.0, 1.0, 1.0)
