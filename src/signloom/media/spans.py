"""Reading many spans of the same videos without decoding any part twice."""

import math
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path

from signloom.core.time import FPS, Span, to_frame
from signloom.media.decode import Frame, read_frames

_LONGEST_GAP = 3 * FPS
"""So many frames take about as long to decode as a seek, which goes back to a key frame."""


class SpanReader:
    """Gives the same frames as `read_frames`, but goes on from the last span if the next is near.

    It keeps the last file open until it is closed or dropped.
    """

    def __init__(self) -> None:
        self._frames: Generator[Frame, None, None] | None = None
        self._next: tuple[Path | None, int] = None, 0
        """The file, and the number of the frame that `_frames` gives next."""

    def read(self, path: Path, span: Span) -> Iterator[Frame]:
        first, stop = to_frame(span.start), to_frame(span.end)
        # A read that fails or is given up leaves no position to go on from.
        (last_path, position), self._next = self._next, (None, 0)
        if not (self._frames and path == last_path and 0 <= first - position <= _LONGEST_GAP):
            self.close()
            self._frames, position = read_frames(path, Span(span.start, math.inf)), first
        if first < stop:
            yield from islice(self._frames, first - position, stop - position)
            self._next = path, stop

    def close(self) -> None:
        if self._frames:
            self._frames.close()
        self._frames = None
