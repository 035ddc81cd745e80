"""Cutting turned and scaled squares out of a picture."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Pixels

_NO_COLOUR = 128


class Warp(NamedTuple):
    """How a square crop is cut from a picture."""

    matrix: NDArray[np.float64]
    """(2, 3): from pixels of the crop to pixels of the picture."""
    side: int
    black_outside: bool = False
    """Whether what lies beyond the picture is black. Otherwise it repeats the nearest edge."""

    def of(self, pixels: Pixels, black: int = 0, out: Pixels | None = None) -> Pixels:
        """The crop of a grey or colour picture."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        border = cv2.BORDER_CONSTANT if self.black_outside else cv2.BORDER_REPLICATE
        size = self.side, self.side
        crop: Any = cv2.warpAffine(pixels, self.matrix, size, out, flags, border, (black,) * 3)
        return np.asarray(crop)

    def of_planes(self, planes: Sequence[Pixels], black: int) -> Pixels:
        """The crop of a 4:2:0 picture, with its three planes packed as in `yuv420p`."""
        packed = np.empty((self.side * 3 // 2, self.side), np.uint8)
        self.of(planes[0], black, packed[: self.side])
        # A colour sample lies in the middle of four pixels, in the crop as in the picture.
        matrix = self.matrix.copy()
        matrix[:, 2] = (matrix @ (0.5, 0.5, 1) - 0.5) / 2
        half = self._replace(matrix=matrix, side=self.side // 2)
        colours = packed[self.side :].reshape(2, half.side, half.side)
        for plane, out in zip(planes[1:], colours, strict=True):
            half.of(plane, _NO_COLOUR, out)
        return packed
