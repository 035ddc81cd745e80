"""What the signing says about where cues can lie, on a grid that reaches past both ends."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.records import Times
from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.signs.boundaries import Motion, runs_of, sentence_evidence

_FRAMES = 5
STEP = _FRAMES / FPS
"""Seconds between the times at which a cue may start or end."""
_MARGIN = 1500
"""Steps of rest before and after the video: more than a band and the longest cue."""
_LONGEST_DROPOUT = 1.5
"""Seconds. A signer who is out of view for longer has left."""
_HANDOVER = 3.0
"""A cue that runs on into another person's turn costs as much as these seconds of rest."""


class MotionEvidence:
    """Breaks, rests and signing at each step of the grid, for a motion that starts at time 0."""

    def __init__(self, motion: Motion, break_weight: float) -> None:
        motion = _without_dropouts(motion)
        self.duration = motion.span.end
        self.frame_activity, self.frame_jolts = motion.activity, motion.jolt
        breaks = break_weight * np.array(sentence_evidence(motion))
        # An end and a start at the same frame have odds that average 1 over the signing.
        breaks -= np.log(np.average(np.exp(breaks.sum(axis=0)), weights=motion.activity + 1e-6)) / 2
        self.frame_starts, self.frame_ends = breaks
        """Log odds that a cue starts, and that one ends, at each frame."""
        starts, ends = _cells(self.frame_starts), _cells(self.frame_ends)
        self.starts, self.ends = (np.log(np.exp(cells).mean(axis=1)) for cells in (starts, ends))
        """The same at each step."""
        self._best_frames = np.stack([starts.argmax(axis=1), ends.argmax(axis=1)]) - _FRAMES // 2
        signing = _cells(motion.activity).mean(axis=1, dtype=np.float64) * STEP
        self.signing = np.cumsum(signing) - signing / 2
        """Seconds of signing before each step."""
        self.in_view = np.cumsum(_cells(motion.seen).mean(axis=1, dtype=np.float64))
        """Steps with a signer in the picture, up to each."""
        self.rest = np.arange(len(signing)) * STEP - self.signing
        """Seconds of rest before each step."""
        handovers = _cells(motion.handover).sum(axis=1, dtype=np.float64)
        self.rest += _HANDOVER * np.cumsum(handovers)

    def step(self, times: Times) -> NDArray[np.intp]:
        """The step that is nearest to each time."""
        steps = np.clip(np.rint(times / STEP) + _MARGIN, 0, len(self.rest) - 1)
        return np.asarray(steps, np.intp)

    def spans(self, steps: NDArray[np.intp]) -> Times:
        """Pairs of steps as seconds, each moved to the clearest frame that its step covers."""
        frames = (steps - _MARGIN) * _FRAMES + self._best_frames[(0, 1), steps]
        return np.asarray(np.clip(frames / FPS, 0, self.duration))


def _without_dropouts(motion: Motion) -> Motion:
    """With the moments bridged in which the tracker lost the signer, as they are no rests."""
    lost = np.zeros(len(motion), bool)
    for first, stop in runs_of(motion.seen == 0):
        if first > 0 and stop < len(motion) and stop - first <= _LONGEST_DROPOUT * FPS:
            lost[max(first - _FRAMES, 1) : stop + _FRAMES] = True
    if not lost.any():
        return motion
    frames, kept = np.arange(len(motion)), np.flatnonzero(~lost)
    rows: dict[str, Any] = {
        name: np.interp(frames, kept, getattr(motion, name)[kept]).astype(np.float32)
        for name in ("height", "speed", "activity", "seen")
    }
    return replace(motion, lift=motion.lift * ~lost, **rows)


def _cells(values: Floats) -> Floats:
    """One row of frames around each step."""
    before = _MARGIN * _FRAMES + _FRAMES // 2
    after = _MARGIN * _FRAMES + -(before + len(values)) % _FRAMES
    return np.pad(values, (before, after)).reshape(-1, _FRAMES)
