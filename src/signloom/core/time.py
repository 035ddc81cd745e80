"""Time spans, and the one rule for turning seconds into frames and rows."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

FPS = 25
"""Every video and every keypoint array is resampled to this rate."""
MAX_HOURS = 24
"""The longest video or keypoint file that is read."""

USUAL_LAG = 2.7
"""Seconds by which BOBSL's interpreters follow the speech, on average."""


def to_frame(seconds: float) -> int:
    """The frame boundary nearest to a time."""
    return round(seconds * FPS)


class Span(NamedTuple):
    """A half-open interval in seconds from the first picture of a video."""

    start: float
    end: float

    @classmethod
    def from_frames(cls, first: int, stop: int) -> "Span":
        return cls(first / FPS, stop / FPS)

    @property
    def duration(self) -> float:
        return self.end - self.start

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def shifted(self, seconds: float) -> "Span":
        return Span(self.start + seconds, self.end + seconds)

    def padded(self, seconds: float) -> "Span":
        """The span widened at both ends, but never to before the video starts."""
        return Span(max(0.0, self.start - seconds), self.end + seconds)

    def overlap(self, other: "Span") -> float:
        """Seconds that both spans cover."""
        return max(0.0, min(self.end, other.end) - max(self.start, other.start))

    def iou(self, other: "Span") -> float:
        shared = self.overlap(other)
        return shared / (self.duration + other.duration - shared) if shared else 0.0


def covered_shares(spans: Iterable[tuple[float, float]], covers: Iterable[Span]) -> list[float]:
    """For each span, the share of it that lies under any of the covers."""
    starts, ends, totals = [-inf], [-inf], [0.0]
    for start, end in sorted(covers):
        if end > (start := max(start, ends[-1])):
            starts.append(start)
            ends.append(end)
            totals.append(totals[-1] + end - start)

    def until(time: float) -> float:
        last = bisect_right(starts, time) - 1
        return totals[last] - max(ends[last] - time, 0)

    def share(start: float, end: float) -> float:
        if ends[bisect_right(starts, end) - 1] <= start:
            return 0.0
        return (until(end) - until(start)) / max(end - start, 1e-9)

    return [share(start, end) for start, end in spans]


@dataclass(frozen=True, slots=True)
class TimeAxis:
    """The times of an array's rows: row i covers `window` seconds from `start + i / rate`."""

    rate: float = FPS
    start: float = 0.0
    window: float = 1 / FPS

    def span(self, row: int) -> Span:
        start = self.start + row / self.rate
        return Span(start, start + self.window)

    def rows(self, span: Span, length: int) -> slice:
        """The rows, out of `length`, whose middles lie in the span."""
        first_edge = self.start + (self.window - 1 / self.rate) / 2
        first, stop = (round(min(max((t - first_edge) * self.rate, 0), length)) for t in span)
        return slice(first, max(first, stop))
