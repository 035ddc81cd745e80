"""The trackers that `build --tracker` can name. A new one is one file and one line here."""

from typing import TYPE_CHECKING

from signloom.core.registry import Registry

if TYPE_CHECKING:
    from signloom.vision.tracker.segments import Tracker

BUILTIN = "builtin"

TRACKERS: Registry["Tracker"] = Registry("tracker", "signloom.trackers")
TRACKERS.register(
    BUILTIN, "signloom.vision.tracker.builtin:TRACKER", "MediaPipe Holistic's networks on OpenVINO."
)
