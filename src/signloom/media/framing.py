"""Cut pictures to a box and resize them."""

import cv2
import numpy as np

from signloom.core.arrays import Pixels
from signloom.core.box import Box


def framed(picture: Pixels, crop: Box | None, size: tuple[int, int] | None) -> Pixels:
    if crop:
        x0, y0, x1, y1 = crop.pixels(picture.shape[1], picture.shape[0])
        picture = picture[y0:y1, x0:x1]
    if size:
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
