"""The JSON in which MMPose's demos and its inferencer save the keypoints of one video."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from signloom.core.errors import InputError
from signloom.formats.detections import Detections
from signloom.formats.json import read_json
from signloom.formats.unnamed_points import read_description, unnamed_detections

_OPENING = re.compile(rb'\s*(?:\{\s*"(?:meta|instance)_info"|\[\s*\{\s*"(?:frame_id|instances)")')
_NOT_MMPOSE = "is not MMPose's JSON of a video, which lists frames with their instances"


def is_mmpose_file(path: Path) -> bool:
    """Whether a file begins as MMPose's results do."""
    try:
        with path.open("rb") as file:
            return bool(_OPENING.match(file.read(200)))
    except OSError:
        return False


def mmpose_detections(path: Path, rate: float | None = None) -> Detections:
    """Everyone in the file. `rate` counts only if no `keypoints.json` gives one."""
    content = read_json(path, object_hook=_as_array)
    try:
        listed = content["instance_info"] if isinstance(content, dict) else content
        frames = sorted(listed, key=lambda frame: int(frame["frame_id"]))
        # The demos count frames from 1, and the inferencer from 0.
        numbers = np.array([frame["frame_id"] for frame in frames], np.int64)
        numbers -= numbers[0] == 1 and isinstance(content, dict)
        owners = np.repeat(numbers, [len(frame["instances"]) for frame in frames])
        if not len(owners):
            raise InputError(path, "shows nobody in any frame")
        rows = np.array([row for frame in frames for row in frame["instances"]], np.float32)
    except (TypeError, ValueError, LookupError, OverflowError) as error:
        raise InputError(path, _NOT_MMPOSE) from error
    if rows.ndim != 3 or rows.shape[2] < 3 or numbers[0] < 0:
        raise InputError(path, _NOT_MMPOSE)
    return unnamed_detections(
        path,
        read_description(path),
        rate,
        owners,
        int(numbers[-1]) + 1,
        lambda first, stop: (rows[first:stop, :, :2], rows[first:stop, :, -1]),
    )


def _as_array(entry: dict[str, Any]) -> Any:
    """Turn an instance into rows of x, y and score at once, as lists take ten times the memory."""
    try:
        return np.column_stack([entry["keypoints"], entry["keypoint_scores"]]).astype(np.float32)
    except (TypeError, ValueError, KeyError, OverflowError):
        return entry
