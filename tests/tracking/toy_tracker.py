"""A whole second tracker: it sees the same drawn signer in every picture that is not black."""

import os
from dataclasses import replace

from signloom.datasets.drawn_signer import perform
from signloom.vision.tracker.segments import Segment


class ToyTracker:
    version = "toy-1"

    def prepare(self):
        pass

    def follow(self, frames, options, report):
        times = [frame.time for frame in frames if frame.gray().max() > 50]
        if not times:
            return []
        keypoints = perform([(0.1, ["hello", "world"] * 9)])[0].frames(0, len(times))
        return [Segment(replace(keypoints, start=times[0], extractor=f"toy-1 in {os.getpid()}"))]


TRACKER = ToyTracker()
