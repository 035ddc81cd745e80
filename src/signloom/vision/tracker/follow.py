"""Running a tracker on a stretch of video, while observers share its frames."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from signloom.core.time import Span
from signloom.media.decode import Damage, Frame, read_frames
from signloom.vision.tracker.builtin import TRACKER
from signloom.vision.tracker.segments import Observer, Segment, Sighting, Tracker, TrackingOptions


def follow_people(
    path: Path,
    span: Span | None = None,
    options: TrackingOptions | None = None,
    *,
    tracker: Tracker = TRACKER,
    observers: Sequence[Observer] = (),
    damage: Damage | None = None,
) -> list[Segment]:
    """Everyone whom the tracker follows in a span, signing or not, in order of time.

    Memory grows with the span. `signloom.tracking` takes whole videos, and picks the signers.
    """
    sightings: list[Sighting] = []

    def frames() -> Iterator[Frame]:
        for frame in read_frames(path, span, damage, rough=True):
            yield frame
            for observer in observers:
                observer.see(frame, tuple(sightings))
            sightings.clear()

    segments = tracker.follow(frames(), options or TrackingOptions(), sightings.extend)
    return sorted(segments, key=lambda segment: segment.keypoints.start)
