"""Training windows cut from small pictures that are decoded once and kept in memory."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Clip, Floats
from signloom.core.files import MEGABYTE
from signloom.core.time import Span, to_frame
from signloom.recognition.reading import Augmentation, InputSpec, as_input, read_pictures

MOST_BYTES = 2048 * MEGABYTE
"""About 1,300 signs at the default size."""
_LONGEST_KEPT = 250
"""Frames. Most of a longer clip would be decoded for nothing."""


class PictureCache:
    """Keeps clips' pictures or flow, with a margin from which every augmented view can be cut.

    Once it is full, further clips are decoded at each use, and give the same windows.
    """

    def __init__(
        self, reading: InputSpec, zooms: tuple[float, float], shift: float, raft: Path | None
    ) -> None:
        self._reading, self._raft = reading, raft
        self._reach = max(zooms) + 2 * shift
        self._wide = replace(reading, size=round(reading.size * self._reach / min(zooms)))
        self._kept: dict[Clip, list[NDArray[Any]]] = {}
        self._bytes = 0

    def window(self, clip: Clip, numbers: NDArray[np.int64], view: Augmentation) -> list[Floats]:
        """A clip's frames with these rising numbers, as the network takes them.

        The last frame stands in for any that lie past the video's end; with none, this is empty.
        """
        assert clip.span
        origin, stop = map(to_frame, clip.span)
        if clip not in self._kept and self._bytes < MOST_BYTES and stop - origin <= _LONGEST_KEPT:
            self._kept[clip] = self._decode(clip)
            self._bytes += sum(picture.nbytes for picture in self._kept[clip])
        if (pictures := self._kept.get(clip)) is None:
            first, numbers = origin + int(numbers[0]), numbers - numbers[0]
            # One frame more, for the flow.
            span = Span.from_frames(first, min(first + int(numbers[-1]) + 2, stop))
            pictures = self._decode(clip._replace(span=span)) or self._decode(clip)[-1:]
        places = np.minimum(numbers, len(pictures) - 1) if pictures else ()
        return [self._view(pictures[place], view) for place in places]

    def _decode(self, clip: Clip) -> list[NDArray[Any]]:
        pictures = read_pictures(clip, self._wide, Augmentation(self._reach), self._raft)
        return [one if one.dtype == np.uint8 else one.astype(np.float16) for one in pictures]

    def _view(self, picture: NDArray[Any], view: Augmentation) -> Floats:
        size, pixels = self._reading.size, self._wide.size / self._reach
        side = max(1, round(view.zoom * pixels))
        spare = self._wide.size - side
        left, top = (int(np.clip(round(spare / 2 + one * pixels), 0, spare)) for one in view.shift)
        part = picture[top : top + side, left : left + side].astype(np.float32)
        part = np.asarray(cv2.resize(part, (size, size)), np.float32)[:, :: -1 if view.flip else 1]
        if self._reading.modality == "flow":
            part = part * np.array([-1 if view.flip else 1, 1], np.float32) * (size / side)
        return as_input(part, self._reading, view.gains)
