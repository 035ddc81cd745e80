"""What the tracker gives out. Importing this loads no network library."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from signloom.core.arrays import Floats, Keypoints

if TYPE_CHECKING:
    from signloom.media.decode import Frame

TRACKER_VERSION = "signloom-tracker-2"
"""Changes whenever stored keypoints should be computed again."""


@dataclass(frozen=True, slots=True, eq=False)
class Segment:
    """An unbroken following of one person: it ends at a cut, or where they are lost."""

    keypoints: Keypoints
    slot: int
    """Which of the people asked for, counted from the left of the picture."""
    number: int
    """Ties the segment to its sightings; unique within one call of the tracker."""
    signing: int = 0
    """The number of frames in which a hand is raised and moving."""

    @property
    def signs(self) -> bool:
        return plainly_signs(self.signing, len(self.keypoints))


def plainly_signs(signing: int, frames: int) -> bool:
    """More than a scratch of the nose: half a second, or a good part of a very short clip."""
    return signing >= min(12, max(3, 0.15 * frames))


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    """Someone in one frame, in pixels. They may yet turn out not to be a signer."""

    number: int
    body: Floats
    """(33, 2), as last measured, which may be a few frames ago."""
    face: Floats | None
    """(468, 2)"""


class Observer(Protocol):
    """Shares the tracker's decoding: it is shown every frame, in order."""

    def see(self, frame: "Frame", sightings: Sequence[Sighting]) -> None: ...
