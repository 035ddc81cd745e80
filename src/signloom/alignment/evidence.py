"""What the signing says about where cues can lie, on a grid that reaches past both ends."""

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.records import Times
from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.signs.boundaries import Motion, Prosody, sentence_evidence

_FRAMES = 5
STEP = _FRAMES / FPS
"""Seconds between the times at which a cue may start or end."""
_MARGIN = 1500
"""Steps of rest before and after the video: more than a band and the longest cue."""
_HANDOVER = 3.0
"""A cue that runs on into another person's turn costs as much as these seconds of rest."""


class MotionEvidence:
    """Arrays over the steps of the grid, for a motion that starts at time 0."""

    def __init__(self, motion: Motion, prosody: Prosody) -> None:
        self.duration = motion.span.end
        self.frame_jolts = motion.jolt
        self.frame_starts, self.frame_ends = sentence_evidence(motion, prosody)
        starts, ends = _cells(self.frame_starts), _cells(self.frame_ends)
        self.starts = np.log(np.exp(starts).mean(axis=1))
        self.ends = np.log(np.exp(ends).mean(axis=1))
        self._best_frames = np.stack([starts.argmax(axis=1), ends.argmax(axis=1)]) - _FRAMES // 2
        signing = _cells(motion.activity).mean(axis=1, dtype=np.float64) * STEP
        self.signing = np.cumsum(signing) - signing / 2
        """Seconds of signing before each step."""
        self.in_view = np.cumsum(_cells(motion.seen).mean(axis=1, dtype=np.float64))
        """Steps with a signer in the picture, up to each."""
        self.rest = np.arange(len(signing)) * STEP - self.signing
        handovers = _cells(motion.handover).sum(axis=1, dtype=np.float64)
        self.rest += _HANDOVER * np.cumsum(handovers)

    def step(self, times: Times) -> NDArray[np.intp]:
        steps = np.clip(np.rint(times / STEP) + _MARGIN, 0, len(self.rest) - 1)
        return np.asarray(steps, np.intp)

    def spans(self, steps: NDArray[np.intp]) -> Times:
        """Pairs of steps as seconds, each moved to the clearest frame that its step covers."""
        frames = (steps - _MARGIN) * _FRAMES + self._best_frames[(0, 1), steps]
        return np.asarray(np.clip(frames / FPS, 0, self.duration))


def _cells(values: Floats) -> Floats:
    """One row of frames around each step."""
    before = _MARGIN * _FRAMES + _FRAMES // 2
    after = _MARGIN * _FRAMES + -(before + len(values)) % _FRAMES
    return np.pad(values, (before, after)).reshape(-1, _FRAMES)
