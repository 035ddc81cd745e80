"""The built-in tracker, which runs the networks of MediaPipe Holistic on OpenVINO."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from signloom.core.errors import UsageError
from signloom.vision.tracker.segments import (
    TRACKER_VERSION,
    ReportSightings,
    Segment,
    TrackingOptions,
)

if TYPE_CHECKING:
    from signloom.media.decode import Frame

SMALLEST_REGION_PIXELS = 16


class BuiltinTracker:
    """Every build asks for its version, so the heavy libraries load only when it tracks."""

    version = TRACKER_VERSION

    def prepare(self) -> None:
        from signloom.runtime.mediapipe import ensure_networks

        ensure_networks()

    def follow(
        self, frames: Iterable["Frame"], options: TrackingOptions, report: ReportSightings
    ) -> list[Segment]:
        from signloom.vision.tracker.assembly import assemble, stretched
        from signloom.vision.tracker.networks import on_cores
        from signloom.vision.tracker.scene import Scene
        from signloom.vision.tracker.view import FrameView

        scene, stride = Scene(options), options.stride
        with on_cores(options.cores):
            for frame in frames:
                if frame.index % stride:
                    continue
                view = FrameView(frame, options.region, stride)
                if options.region and min(view.width, view.height) < SMALLEST_REGION_PIXELS:
                    raise UsageError(
                        f"The box is under {SMALLEST_REGION_PIXELS} pixels wide or high."
                    )
                scene.see(view)
                report([follower.sighting(view) for follower in scene.active])
        segments = []
        for follower in scene.people():
            keypoints = stretched(assemble(follower, scene.views[-1]), stride)
            signing = np.repeat(follower.signing, stride)[: len(keypoints)]
            segments.append(Segment(keypoints, follower.number, signing))
        return segments


TRACKER = BuiltinTracker()
