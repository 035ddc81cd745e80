"""Tracks that show the same take, and the summaries of movement by which they are found."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class MotionMarks(NamedTuple):
    """Short windows of one track's movement, each as its first frame and a vector."""

    frames: NDArray[np.int32]
    vectors: NDArray[np.float16]


class NearCopy(NamedTuple):
    """Two tracks that show the same take, perhaps re-encoded, trimmed or mirrored."""

    track_id: int
    other_id: int
    shift: float
    """Added to a time in the track's video, it gives the same moment in the other's."""
