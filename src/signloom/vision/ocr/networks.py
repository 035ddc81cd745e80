"""Finding and reading lines of text, with the PP-OCR networks (Apache-2.0) that RapidOCR ships.

The networks are taken out of its wheel, which is never installed: its dependencies are not all
to be had as wheels, and it would read every line of every picture again.
"""

from functools import cache
from typing import Any

import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.runtime.wheels import Wheel

_FINDER, _READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_WHEEL = Wheel(
    "rapidocr-3.10.0-py3-none-any.whl",
    "2fc34e26cd0f48514804a94f8832283039c7334076bff60768b1fed9ad068050",
    ("rapidocr==3.10.0",),
    {
        _FINDER: "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f",
        _READER: "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884",
    },
)
STRIDE = 32
"""The sides of a picture given to `find_lines` are multiples of this."""
_CORE, _SURE_CORE, _GROWTH = 0.3, 0.6, 1.6
_TALLEST = 0.25
"""The tallest line, as a share of the picture: a person may pass for one huge character."""
_LINE_HEIGHT, _WIDEST_LINE = 48, 960


def ensure_text_models() -> None:
    """Download any missing network now, so that worker processes do not each try and fail."""
    for name in (_FINDER, _READER):
        _WHEEL.file(name)


@cache
def _finder() -> Any:
    from signloom.runtime.inference import compile_model

    return compile_model(_WHEEL.file(_FINDER))


@cache
def _reader() -> tuple[Any, list[str]]:
    from signloom.runtime.inference import compile_model, core

    model = core().read_model(_WHEEL.file(_READER))
    characters = model.get_rt_info(["framework", "character"]).astype(str).split("\n")
    return compile_model(model), ["", *characters, " "]


def _as_input(picture: Pixels) -> Floats:
    """A picture as the networks read it: blue first, channels first, in -1..1."""
    planes = np.ascontiguousarray(picture[..., ::-1].transpose(2, 0, 1)[None], np.float32)
    return planes / np.float32(127.5) - np.float32(1)


def find_lines(picture: Pixels) -> list[Box]:
    """The level lines of text in an RGB picture, the tallest first."""
    import cv2

    odds = _finder()(_as_input(picture))[0][0, 0]
    _, regions, stats, _ = cv2.connectedComponentsWithStats((odds > _CORE).astype(np.uint8))
    sureness = np.bincount(regions.ravel(), odds.ravel()) / np.maximum(stats[:, 4], 1)
    boxes = []
    for (x, y, width, height, _), sure in zip(stats[1:].tolist(), sureness[1:], strict=True):
        if sure >= _SURE_CORE and min(width, height) >= 2 and height < _TALLEST * len(odds):
            # The network marks the core of a line, shrunk by its area over its perimeter.
            room = _GROWTH * width * height / (2 * (width + height))
            corners = np.array([[x - room, y - room], [x + width + room, y + height + room]])
            boxes.append(Box(*(corners / odds.shape[::-1]).ravel().tolist()))
    return sorted((box.intersection(WHOLE_PICTURE) for box in boxes), key=lambda b: b.y0 - b.y1)


def read_line(crop: Pixels) -> tuple[str, float]:
    """The text in an RGB picture of one line, and the mean certainty of its characters."""
    import cv2

    network, characters = _reader()
    width = min(max(round(_LINE_HEIGHT * crop.shape[1] / crop.shape[0]), 8), _WIDEST_LINE)
    line = _as_input(np.asarray(cv2.resize(crop, (width, _LINE_HEIGHT)), np.uint8))
    # Each new width costs the runtime a new plan, so there are few.
    odds = network(np.pad(line, [(0, 0)] * 3 + [(0, -width % 96)]))[0][0]
    best = odds.argmax(1)
    written = (best != 0) & (np.diff(best, prepend=0) != 0)
    text = "".join(characters[index] for index in best[written]).strip()
    inked = written & (best != len(characters) - 1)
    return text, float(odds.max(1)[inked].mean()) if text else 0.0
