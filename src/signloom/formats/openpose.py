"""OpenPose's output: one JSON file for each frame."""

import os
import re
from collections.abc import Iterable
from json import detect_encoding
from pathlib import Path
from typing import Any

import numpy as np

from signloom.core.arrays import Floats, Keypoints
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited
from signloom.core.skeleton import Skeleton
from signloom.core.time import FPS, MAX_HOURS
from signloom.formats.detections import (
    MAX_PEOPLE,
    DetectedPerson,
    Detections,
    find_people,
    people_or_error,
)
from signloom.formats.json import parse_json
from signloom.formats.openpose_skeleton import OPENPOSE, OPENPOSE_RENAMED

FRAME_LIMIT = 4 * MEGABYTE

_NAME = re.compile(r"(.*?)(?<!\d)(\d{1,18})_keypoints\.json", re.IGNORECASE | re.DOTALL)
_COCO_IN_BODY_25 = [*range(8), *range(9, 19)]
_UNKNOWN_SIZE = (1000, 1000)


def frame_number(name: str) -> int | None:
    """The frame that a file such as `talk_000000000012_keypoints.json` holds."""
    name = name.rpartition("/")[2]
    # macOS leaves `._name` files of its own beside each file in archives and on shared disks.
    found = None if name.startswith("._") else _NAME.fullmatch(name)
    return int(found[2]) if found else None


def is_openpose_folder(path: PathLike) -> bool:
    try:
        with os.scandir(path) as entries:
            return any(frame_number(entry.name) is not None for entry in entries)
    except OSError:
        return False


def read_openpose_folder(
    path: PathLike, fps: float = FPS, skeleton: Skeleton | None = None
) -> list[Keypoints]:
    """Everyone in one video's frames, the best seen first. The files do not record their rate."""
    people = people_or_error(openpose_detections(Path(path), fps), skeleton, Path(path))
    return [person.keypoints() for person in people]


def openpose_detections(path: Path, fps: float = FPS) -> Detections:
    """The rows of all the frames in a folder."""
    if not is_openpose_folder(path):
        raise InputError(path, "is not a folder of OpenPose files (NAME_FRAME_keypoints.json)")
    files = [(n, file) for file in path.iterdir() if (n := frame_number(file.name)) is not None]
    videos = sorted({_NAME.sub(r"\1", file.name) for _, file in files})
    if len(videos) > 1:
        cause = f"mixes the frames of {len(videos)} videos, such as {videos[0]} and {videos[1]}"
        raise InputError(path, f"{cause}; give each video a folder of its own")
    frames = ((n, parse_frame(read_limited(file, FRAME_LIMIT), file)) for n, file in files)
    return _detections(dict(frames), None, fps, path)


def parse_frame(data: bytes, path: PathLike) -> Floats:
    """The people of one frame as (people, 137, 3): x, y and confidence."""
    # There are 90,000 of these to an hour, and they hold no words whose encoding could matter.
    content = parse_json(data.decode(detect_encoding(data), errors="replace"), path)
    people = content.get("people") if isinstance(content, dict) else None
    if isinstance(people, dict):
        people = [people]
    if not isinstance(people, list) or not all(isinstance(person, dict) for person in people):
        raise InputError(path, 'is not an OpenPose frame: it has no list of "people"')
    rows = [row for person in people if (row := _person(person, path)) is not None]
    rows.sort(key=lambda row: -np.nansum(row[:, 2].clip(0, 1)))
    return np.array(rows[:MAX_PEOPLE], np.float32).reshape(-1, len(OPENPOSE), 3)


def _person(person: dict[str, Any], path: PathLike) -> Floats | None:
    """One person's 137 points from a frame's JSON; None if none of their parts is filled."""
    row = None
    for key, where in OPENPOSE.components.items():
        # Before version 1.1 the keys had no `_2d`.
        values = person.get(key) or person.get(key.removesuffix("_2d"))
        if not values:
            continue
        try:
            with np.errstate(over="ignore"):
                points = np.array(values, np.float32).reshape(-1, 3)
        except (TypeError, ValueError, OverflowError) as error:
            raise InputError(path, f"{key} is not a list of x, y and confidence") from error
        row = np.zeros((len(OPENPOSE), 3), np.float32) if row is None else row
        if where.start == 0 and len(points) == len(_COCO_IN_BODY_25):
            row[_COCO_IN_BODY_25] = points
        elif len(points) == where.stop - where.start:
            row[where] = points
        else:
            raise InputError(
                path, f"{key} has {len(points)} points, not {where.stop - where.start}"
            )
    if row is None and not any(key.startswith(("pose_key", "hand_", "face_key")) for key in person):
        raise InputError(path, "is not an OpenPose frame: a person has no pose_keypoints_2d")
    return row


def people_from_frames(
    frames: Iterable[tuple[int, Floats]],
    size: tuple[int, int] | None = None,
    fps: float = FPS,
    skeleton: Skeleton | None = None,
    path: PathLike = "OpenPose frames",
) -> list[DetectedPerson]:
    """Numbered results of `parse_frame`, in any order, as one time line for each person.

    Coordinates from 0 to 1 are scaled to `size`. `path` only names the source in errors.
    """
    by_number = dict(frames)
    return find_people(_detections(by_number, size, fps, path), skeleton) if by_number else []


def _detections(
    by_number: dict[int, Floats], size: tuple[int, int] | None, fps: float, path: PathLike
) -> Detections:
    numbers = sorted(by_number)
    if numbers[-1] > MAX_HOURS * 3600 * fps:
        raise InputError(path, f"has frame {numbers[-1]}, beyond the limit of {MAX_HOURS} hours")
    owners = np.repeat(numbers, [len(by_number[number]) for number in numbers])
    rows = np.concatenate([by_number.pop(number) for number in numbers])
    if 0 < rows[..., :2].max(initial=0, where=np.isfinite(rows[..., :2])) <= 2:
        size = size or _UNKNOWN_SIZE
        rows[..., :2] *= size
    return Detections(
        frames=owners,
        read=lambda first, stop: (rows[first:stop, :, :2], rows[first:stop, :, 2]),
        frame_count=numbers[-1] + 1,
        fps=fps,
        skeleton=OPENPOSE_RENAMED,
        size=size,
        extractor="openpose",
    )
