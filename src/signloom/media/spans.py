"""Reading many spans of the same videos without decoding any part twice."""

import math
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path

from signloom.core.time import FPS, Span, to_frame
from signloom.media.decode import Frame, read_frames

_LONGEST_GAP = 3 * FPS
"""So many frames take about as long to decode as a seek, which goes back to a key frame."""
_PIXELS_KEPT = 16e6
"""For spans that overlap: the last 2.8 s at 480x480, or 0.7 s at 720 lines."""


class SpanReader:
    """Gives the same frames as `read_frames`, but goes on from the last span if the next is near.

    It keeps the last file open until it is closed or dropped.
    """

    def __init__(self) -> None:
        self._frames: Generator[Frame, None, None] | None = None
        self._next: tuple[Path | None, int] = None, 0
        """The file, and the number of the frame that `_frames` gives next."""
        self._latest: deque[Frame] = deque()

    def read(self, path: Path, span: Span) -> Iterator[Frame]:
        first, stop = to_frame(span.start), to_frame(span.end)
        # A read that fails or is given up leaves no position to go on from.
        (last_path, position), self._next = self._next, (None, 0)
        is_near = -len(self._latest) <= first - position <= _LONGEST_GAP
        if not (self._frames and path == last_path and is_near):
            self.close()
            self._frames, position = read_frames(path, Span(span.start, math.inf)), first
        yield from [frame for frame in self._latest if first <= frame.index < stop]
        for frame in islice(self._frames, max(0, stop - position)):
            self._latest.append(frame)
            if len(self._latest) * frame.width * frame.height > _PIXELS_KEPT:
                self._latest.popleft()
            position += 1
            if frame.index >= first:
                yield frame
        self._next = path, position

    def close(self) -> None:
        if self._frames:
            self._frames.close()
        self._frames = None
        self._latest.clear()
