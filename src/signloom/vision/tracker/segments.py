"""What a tracker takes and gives. Importing this loads no network library."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.box import Box
from signloom.core.errors import UsageError

if TYPE_CHECKING:
    from signloom.media.decode import Frame
    from signloom.vision.tracker.squares import Square

TRACKER_VERSION = "signloom-tracker-2"
"""The built-in tracker's version. It changes only if stored keypoints must be computed again.

A tracker that finds the same points faster keeps it, as does every model trained on them.
"""

MOST_PEOPLE = 8

Flags = NDArray[np.bool_]
"""One value for each frame."""


@dataclass(frozen=True, slots=True, eq=False)
class Segment:
    """One person, followed without a break. It ends at a cut, or where they are lost."""

    keypoints: Keypoints
    number: int = 0
    """Ties the segment to its sightings. It is unique within one call of the tracker."""
    signing: Flags | None = None
    """Whether a hand is raised and moving. If it is not given, the keypoints are measured."""


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    """Where someone is in one frame, in pixels. Their face is embedded to tell who they are."""

    number: int
    body: Floats
    """(33, 2), as last measured, which may be a few frames ago."""
    face: Floats | None
    """(468, 2)"""


@dataclass(frozen=True, kw_only=True)
class TrackingOptions:
    """What is asked of a tracker. It must keep to `region`; the rest only helps to save work."""

    region: Box | None = None
    """The part of the picture to look at."""
    people: int | None = None
    """How many sign at once, if the user said so."""
    stride: int = 1
    """Only one frame in so many needs to be measured; the others may be interpolated."""
    cores: int | None = 1
    """How many threads the tracker may use; None leaves that to it."""
    hands_near: "Callable[[], Sequence[Square]] | None" = None
    """If given, hands are needed only close to the faces that it gives for the latest frame."""


ReportSightings = Callable[[Sequence[Sighting]], None]


class Tracker(Protocol):
    """Turns frames into the keypoints of the people in them. It is pickled for the workers.

    It need not decide who signs: `signloom.tracking` does that over the whole video.
    """

    @property
    def version(self) -> str:
        """Names the keypoints that it makes. A video is tracked again when this changes."""

    def prepare(self) -> None:
        """Fetch model files. It is called once, before any worker starts."""

    def follow(
        self, frames: Iterable["Frame"], options: TrackingOptions, report: ReportSightings
    ) -> list[Segment]:
        """Everyone in up to about 20 s of frames.

        To let signers be told apart by face, call `report` with each frame's sightings before
        taking the next frame.
        """


class Observer(Protocol):
    """Shares the tracker's decoding: it is shown every frame, in order."""

    def see(self, frame: "Frame", sightings: Sequence[Sighting]) -> None: ...


def check_people(people: int | None) -> None:
    if people is not None and not 1 <= people <= MOST_PEOPLE:
        raise UsageError(f"The number of people must be from 1 to {MOST_PEOPLE}.")


def plainly_signs(signing: int, frames: int) -> bool:
    """Whether so many frames of signing are more than a scratch of the nose.

    That takes half a second, or a good part of a very short clip.
    """
    return signing >= min(12, max(3, 0.15 * frames))
