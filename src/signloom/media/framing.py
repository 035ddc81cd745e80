"""Masking pictures, cutting them to a box and resizing them."""

from collections.abc import Collection, Generator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from signloom.core.arrays import Pixels
from signloom.core.box import Box
from signloom.core.time import FPS, Span
from signloom.media.decode import read_frames

Masks = Sequence[tuple[Span, Box]]
"""When and where pictures are to be painted over."""


def masked(picture: Pixels, time: float, masks: Masks) -> Pixels:
    """The picture of the frame at `time`, blacked out by every mask that touches that frame."""
    now = Span(time, time + 1 / FPS)
    if boxes := [box for span, box in masks if span.overlap(now) > 1e-6]:
        picture = picture.copy()
        for box in boxes:
            x0, y0, x1, y1 = box.pixels(picture.shape[1], picture.shape[0])
            picture[y0:y1, x0:x1] = 0
    return picture


def masked_pictures(
    path: Path, span: Span | None, masks: Masks, only: Collection[int] | None = None
) -> Generator[Pixels, None, None]:
    """The masked pictures of a span. `only` picks some by number; the rest cost less."""
    with closing(read_frames(path, span)) as frames:
        for number, frame in enumerate(frames):
            if only is None or number in only:
                yield masked(frame.rgb(), frame.time, masks)


def framed(picture: Pixels, crop: Box | None, size: tuple[int, int] | None) -> Pixels:
    """The picture cut to `crop`, and then resized to `size`, a width and a height."""
    if crop:
        x0, y0, x1, y1 = crop.pixels(picture.shape[1], picture.shape[0])
        picture = picture[y0:y1, x0:x1]
    if size:
        import cv2

        method = cv2.INTER_AREA if size[0] < picture.shape[1] / 1.5 else cv2.INTER_CUBIC
        picture = np.asarray(cv2.resize(picture, size, interpolation=method))
    return picture


def square_crop(box: Box, width: int, height: int) -> Box:
    """The box made square in pixels, within the picture; its top, where the head is, stays in."""
    side = min(max((box.x1 - box.x0) * width, (box.y1 - box.y0) * height), width, height)
    across, down = side / width, side / height
    left = min(max((box.x0 + box.x1 - across) / 2, 0), 1 - across)
    top = min(max(min(box.y0, (box.y0 + box.y1 - down) / 2), 0), 1 - down)
    return Box(left, top, left + across, top + down)
