"""Burnt-in text and when it shows, at a small part of the cost of reading every frame.

Five times a second, a small grey picture tells whether known lines are still there and whether
new sharp edges have come to rest. Only then is text looked for, and only new lines are read.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.core.box import Box
from signloom.core.time import FPS
from signloom.vision.ocr.networks import STRIDE, ensure_text_models, find_lines, read_line

if TYPE_CHECKING:
    from signloom.media.decode import Frame
    from signloom.vision.tracker.segments import Sighting

__all__ = ["TEXT_MODEL", "TextReader", "ensure_text_models"]

TEXT_MODEL = "pp-ocr-v6-small/1"
_GLANCE_FRAMES = 5
_SHORT_WAIT, _LONG_WAIT = 3, 7
"""Glances between searches just after text has gone, and otherwise."""
_GLANCES_KEPT = 20
_WORKING_PIXELS = 416 * 224
_MOST_LINES = 10
_EDGE, _STILL, _CHANGED, _NEW_EDGE_PIXELS = 48, 12, 32, 16
"""Grey levels across an edge, within which a pixel is still, and by which it has changed."""
_SAME_LOOK = 0.7
_FAINTEST, _BOLDER = 0.2, 1.6
"""A line has gone under this share of its contrast, and is read again above this multiple."""


@dataclass(frozen=True)
class _Glance:
    """A small grey copy of one frame, taken five times a second."""

    time: float
    gray: Pixels
    detail: Floats
    """The picture less its blurred self: strokes, whatever lies behind them."""


@dataclass
class _TextLine:
    text: str
    score: float
    box: Box
    look: Floats
    start: float
    end: float

    def contrast_in(self, glance: _Glance) -> float:
        """The line's contrast as a multiple of that when it was read; 0 if it is not there."""
        now = _inside(glance.detail, self.box)
        columns = np.array([self.look * now, self.look**2, now**2]).sum(1)
        # About a letter at a time, or `cat` would pass for `car`.
        letters = np.arange(0, now.shape[1], max(2, now.shape[0] // 2))
        shared, then, there = np.add.reduceat(columns, letters, axis=1)
        inked = then >= 0.25 * then.max()
        if (shared <= _SAME_LOOK * np.sqrt(then * there))[inked].any():
            return 0.0
        return float(shared.sum() / then.sum())


def _inside(picture: Any, box: Box) -> Any:
    x0, y0, x1, y1 = box.pixels(picture.shape[1], picture.shape[0])
    return picture[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)]


def _shrunk(picture: Pixels) -> Pixels:
    import cv2

    height, width = picture.shape[:2]
    scale = min(1.0, (_WORKING_PIXELS / (width * height)) ** 0.5)
    size = [max(1, round(side * scale / STRIDE)) * STRIDE for side in (width, height)]
    # Averaging is fast only by halves.
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = np.asarray(cv2.resize(picture, None, fx=0.5, fy=0.5), np.uint8)
    return np.asarray(cv2.resize(picture, size), np.uint8)


class TextReader:
    """Watches the tracker's frames, and keeps each line of text with its place and time."""

    def __init__(self) -> None:
        self._glances: deque[_Glance] = deque(maxlen=_GLANCES_KEPT)
        self._searched: Pixels | None = None
        self._wait = 0
        self._frame: Frame | None = None
        self._showing: list[_TextLine] = []
        self._gone: list[dict[str, Any]] = []
        self._end = 0.0

    def see(self, frame: "Frame", sightings: Sequence["Sighting"]) -> None:  # noqa: ARG002
        import cv2

        self._end = frame.time + 1 / FPS
        if frame.index % _GLANCE_FRAMES:
            return
        gray = _shrunk(frame.gray())
        detail = np.subtract(gray, cv2.blur(gray, (5, 5)), dtype=np.float32)
        self._glances.append(glance := _Glance(frame.time, gray, detail))
        for line in list(self._showing):
            if _FAINTEST < line.contrast_in(glance) < _BOLDER:
                line.end = frame.time + _GLANCE_FRAMES / FPS
            else:
                self._close(line)
                self._wait = min(self._wait, _SHORT_WAIT) if line.text else self._wait
        self._wait -= 1
        self._frame = frame
        if self._wait <= 0:
            self._search()

    def shown(self) -> list[dict[str, Any]]:
        """Each unbroken showing of a line: its `text`, `score`, `box`, `start` and `end`."""
        self._search()
        for line in list(self._showing):
            line.end = self._end
            self._close(line)
        return self._gone

    def _has_new_edges(self) -> bool:
        """Whether sharp edges that were not there at the last search have held still."""
        import cv2

        if len(self._glances) < 2:
            return False
        before, now = self._glances[-2].gray, self._glances[-1].gray
        around = np.ones((3, 3), np.uint8)
        edges = cv2.morphologyEx(now, cv2.MORPH_GRADIENT, around) > _EDGE
        edges &= cv2.dilate(cv2.absdiff(now, before), around) < _STILL
        if self._searched is not None:
            edges &= cv2.dilate(cv2.absdiff(now, self._searched), around) > _CHANGED
        return int(np.count_nonzero(edges)) >= _NEW_EDGE_PIXELS

    def _search(self) -> None:
        if self._frame is None or not self._has_new_edges():
            return
        picture, glance = self._frame.rgb(), self._glances[-1]
        self._searched, self._wait = glance.gray, _LONG_WAIT
        for box in find_lines(_shrunk(picture))[:_MOST_LINES]:
            if not any(_covers(line.box, box) for line in self._showing):
                look = _inside(glance.detail, box).copy()
                line = _TextLine(
                    "", 0.0, box, look, glance.time, glance.time + _GLANCE_FRAMES / FPS
                )
                self._trace_back(line)
                # What was not there a glance ago is moving, or will be found by the next search.
                if line.start < glance.time:
                    line.text, line.score = read_line(_inside(picture, box))
                    self._open(line)

    def _trace_back(self, line: _TextLine) -> None:
        for glance in reversed(self._glances):
            if line.contrast_in(glance) <= _FAINTEST:
                return
            line.start = glance.time

    def _open(self, line: _TextLine) -> None:
        """Begin a line. One that has grown, as from `go` to `go home`, ends the shorter one."""
        for old in [old for old in self._showing if _covers(line.box, old.box)]:
            old.end = line.start
            self._close(old)
        self._showing.append(line)

    def _close(self, line: _TextLine) -> None:
        self._showing = [other for other in self._showing if other is not line]
        if self._searched is not None:
            # Forget what stood here, so that the same text is news when it comes back.
            self._searched = self._searched.copy()
            place = _inside(self._searched, line.box)
            place[:] = np.median(place)
        if line.text and line.end > line.start:
            numbers = {"score": line.score, "start": line.start, "end": line.end}
            rounded = {name: round(number, 3) for name, number in numbers.items()}
            self._gone.append(
                {"text": line.text, "box": [round(v, 4) for v in line.box], **rounded}
            )


def _covers(one: Box, other: Box) -> bool:
    """Whether one line takes in another. A box around two lines is no line."""
    shared = one.intersection(other)
    as_high = shared.y1 - shared.y0 > 0.55 * max(one.y1 - one.y0, other.y1 - other.y0)
    return as_high and shared.x1 - shared.x0 > 0.85 * (other.x1 - other.x0)
