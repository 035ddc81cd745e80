"""The part of a frame that the tracker looks at."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from signloom.core.arrays import Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.media.decode import Frame
from signloom.media.warping import Warp
from signloom.vision.tracker.squares import Square

_SAMPLES_ACROSS = 64
_PATCH_SIDE = 24
_CHANGED_LEVELS = 12


class FrameView:
    """A frame cut to the region. Its pixels are converted only when they are asked for."""

    def __init__(self, frame: Frame, region: Box | None = None, stride: int = 1) -> None:
        self.frame = frame
        self.step = frame.index // stride
        """The tracker's clock, which counts only the frames that it is shown."""
        x0, y0, x1, y1 = (region or WHOLE_PICTURE).pixels(frame.width, frame.height)
        self.origin = np.array([x0, y0], np.float32)
        self.width, self.height = x1 - x0, y1 - y0
        self._window = np.s_[y0:y1, x0:x1]
        self._sample_step = max(1, max(self.width, self.height) // _SAMPLES_ACROSS)

    @cached_property
    def rgb(self) -> Pixels:
        return self.frame.rgb()[self._window]

    @cached_property
    def gray(self) -> Pixels:
        return self.frame.gray()[self._window]

    @cached_property
    def samples(self) -> Pixels:
        return self.gray[:: self._sample_step, :: self._sample_step].copy()

    def crop(self, warp: Warp) -> Pixels:
        """The colour pixels of a crop, for much less work than `rgb`."""
        return self.frame.crop(warp, self._window)

    def change(self, earlier: "FrameView", square: Square | None = None) -> float:
        """The share of the view, or of a square in it, that looks different from before."""
        if square is None:
            return changed_share(self.samples, earlier.samples)
        return changed_share(*(square.crop(view.gray, _PATCH_SIDE) for view in (self, earlier)))

    def change_outside(self, earlier: "FrameView", squares: Sequence[Square]) -> float:
        """The share of the view that looks different from before, but not in any of the squares."""
        now, step = self.samples.copy(), self._sample_step
        for x, y, size, _ in squares:
            rows, columns = (
                slice(*(max(0, round((middle + side * size / 2) / step)) for side in (-1, 1)))
                for middle in (y, x)
            )
            now[rows, columns] = earlier.samples[rows, columns]
        return changed_share(now, earlier.samples)

    def recolouring(self, earlier: "FrameView", square: Square) -> float:
        """The share of a square's pixels whose colour cannot be explained by movement in it."""
        warp = Warp(square.matrix(48), 48)
        counts = [
            np.histogramdd(view.crop(warp).reshape(-1, 3), 8, [(0, 256)] * 3)[0]
            for view in (self, earlier)
        ]
        return float(1 - np.minimum(*counts).sum() / counts[0].sum())


def changed_share(one: Pixels, other: Pixels) -> float:
    difference = np.maximum(one, other) - np.minimum(one, other)
    return int(np.count_nonzero(difference > _CHANGED_LEVELS)) / difference.size
