"""The `.pose` files of the pose-format library, read and written a block at a time.

The format has no field for what made the points. Our files name it after their last number, where
pose-format does not look.
"""

import math
import os
import re
import shutil
import struct
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import BinaryIO

import numpy as np

from signloom.core.arrays import Floats, Keypoints
from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, replacing
from signloom.core.skeleton import (
    BODY,
    FACE,
    HOLISTIC,
    LEFT_HAND,
    RIGHT_HAND,
    SIGNING,
    Point,
    Skeleton,
)
from signloom.core.time import FPS, to_frame
from signloom.formats.detections import (
    DetectedPerson,
    Detections,
    Indices,
    ReadRows,
    check_length,
    people_or_error,
)
from signloom.formats.openpose_skeleton import OPENPOSE_RENAMED
from signloom.formats.pose_header import Header, pack_header, read_header, unpack
from signloom.formats.skeletons import under_our_names

_MADE_BY = re.compile(rb"\nextractor=([\w.-]{1,64})\n")
_FLOAT = np.dtype("<f4")
_BLOCK = 512
_READ_AT_ONCE = MEGABYTE
"""Up to this size, reading a file whole is cheaper than opening it for each block."""


def read_pose(path: PathLike, skeleton: Skeleton | None = None) -> list[Keypoints]:
    """Everyone in the file at 25 frames a second, the best seen first, under our names.

    With a `skeleton`, only its points are kept, which saves memory on long files.
    """
    return [person.keypoints() for person in open_pose(path, skeleton)]


def open_pose(path: PathLike, skeleton: Skeleton | None = None) -> list[DetectedPerson]:
    """The same people as `read_pose`, whose keypoints stay in the file until they are asked for."""
    return people_or_error(pose_detections(Path(path)), skeleton, Path(path))


def pose_detections(path: Path) -> Detections:
    """The rows of a `.pose` file as they stand, under our names for their points."""
    if not path.is_file():
        raise InputError(path, "is not a file" if path.exists() else "no such file")
    try:
        with path.open("rb") as file:
            header = read_header(file, path)
            read_body = _listed_people if header.version == 0 else _blocks
            return read_body(file, header, path)
    except struct.error as error:
        cause = "is cut short, or is not a .pose file" if path.stat().st_size else "is empty"
        raise InputError(path, cause) from error
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error


def _blocks(file: BinaryIO, header: Header, path: Path) -> Detections:
    """Read the body of version 0.1 or 0.2: all coordinates, then all confidences."""
    fps, count, people = unpack(file, "3H" if header.version == 0.1 else "fIH")
    points, dimensions = len(header.points), max(header.dimensions)
    start = file.tell()
    held = (os.fstat(file.fileno()).st_size - start) // (
        4 * max(1, people) * points * (dimensions + 1)
    )
    # Version 0.1 counts frames in 16 bits, which overflows after 44 minutes.
    if header.version == 0.1 and held % 0x10000 == count:
        count = held
    if people and held < count:
        raise InputError(path, f"is cut short: its header promises {count} frames")
    check_length(fps, count, people, path)
    confidences = start + 4 * count * people * points * dimensions

    size = 4 * count * people * points * (dimensions + 1)
    body = file.read(size) if size <= _READ_AT_ONCE else None

    def rows(offset: int, first: int, stop: int, *shape: int) -> Floats:
        length = math.prod(shape)
        wanted, at = (stop - first) * length, offset + 4 * first * length
        try:
            if body is None:
                values = np.fromfile(path, _FLOAT, wanted, offset=at)
            else:
                values = np.frombuffer(body, _FLOAT, wanted, at - start)
            return values.reshape(stop - first, *shape)
        except (OSError, ValueError) as error:
            raise InputError(path, "was moved or cut short while it was being read") from error

    file.seek(start + size)
    made_by = _MADE_BY.fullmatch(file.read(100))
    detections = _detections(
        header,
        path,
        fps,
        count,
        np.repeat(np.arange(count if people else 0), people),
        lambda first, stop: (
            rows(start, first, stop, points, dimensions),
            rows(confidences, first, stop, points),
        ),
    )
    return replace(detections, extractor=made_by[1].decode()) if made_by else detections


def _listed_people(file: BinaryIO, header: Header, path: Path) -> Detections:
    """Read the body of version 0.0, in which each frame lists its people."""
    fps, count = unpack(file, "2H")
    check_length(fps, count, 1, path)
    ends = np.cumsum(np.array(header.dimensions) + 1)
    axes = (ends - 1 - header.dimensions)[:, None] + np.arange(min(header.dimensions))
    owners, found = [], []
    for frame in range(count):
        (people,) = unpack(file, "H")
        check_length(fps, count, people, path)
        for _ in range(people):
            owners.append(frame)
            found.append(unpack(file, f"2x{4 * ends[-1]}s")[0])
    values = np.frombuffer(b"".join(found), _FLOAT).reshape(-1, ends[-1])
    return _detections(
        header,
        path,
        fps,
        count,
        np.array(owners, np.int64),
        lambda first, stop: (values[first:stop, axes], values[first:stop, ends - 1]),
    )


def _detections(
    header: Header, path: Path, fps: float, count: int, frames: Indices, read: ReadRows
) -> Detections:
    skeleton, family = _skeleton_of(header.points)
    if not {BODY, FACE, LEFT_HAND, RIGHT_HAND} & {part for part, _ in skeleton.points}:
        parts = ", ".join(dict.fromkeys(part for part, _ in skeleton.points))[:200]
        expected = "MediaPipe Holistic, OpenPose or COCO-WholeBody"
        raise InputError(path, f"has not the points of {expected}, but {parts}")
    return Detections(
        frames=frames,
        read=read,
        frame_count=count,
        fps=fps,
        skeleton=skeleton,
        size=header.size if all(header.size) else None,
        extractor=family,
    )


@lru_cache(maxsize=1)
def _skeleton_of(named: tuple[Point, ...]) -> tuple[Skeleton, str]:
    """A header's points under our names, and their family. A folder's files all have the same."""
    points, family = under_our_names(named)
    known = (s for s in (HOLISTIC, SIGNING, OPENPOSE_RENAMED) if s.points == points)
    return next(known, Skeleton("pose-file", points)), family


def write_pose(path: PathLike, chunks: Iterable[Keypoints], origin: float = 0.0) -> int:
    """Write one person as version 0.2, and return the number of frames.

    Chunks come in order of time and are placed by their `start`; the file begins at `origin`.
    """
    return write_people(path, [chunks], origin)


def write_people(path: PathLike, people: Sequence[Iterable[Keypoints]], origin: float = 0.0) -> int:
    """Write several people of one video into one file, as `write_pose` writes one."""
    path, chunks = Path(path), iter(people[0])
    if (first := next(chunks, None)) is None:
        raise InputError(path, "cannot be written: there are no keypoints")
    with_depth, count = first.depth is not None, 0

    def frames(person: Iterable[Keypoints]) -> Iterator[tuple[Floats, Floats]]:
        done = 0
        for chunk in person:
            gap = to_frame(chunk.start - origin) - done
            for points, trust in _rows(chunk.to(first.skeleton), gap, with_depth):
                yield from zip(points.astype(_FLOAT), trust.astype(_FLOAT), strict=True)
                done += len(points)

    nowhere = np.zeros((len(first.skeleton), 2 + with_depth), _FLOAT)
    streams = map(frames, [chain([first], chunks), *people[1:]])
    with (
        replacing(path) as partial,
        partial.open("wb") as file,
        # Confidences follow all the coordinates, so they wait on disk.
        tempfile.TemporaryFile(dir=partial.parent) as confidences,
    ):
        file.write(pack_header(first.skeleton, first.width, first.height, with_depth))
        count_at = file.tell()
        file.write(struct.pack("<fIH", FPS, 0, len(people)))
        for frame in zip_longest(*streams, fillvalue=(nowhere, nowhere[:, 0])):
            for points, trust in frame:
                file.write(points.tobytes())
                confidences.write(trust.tobytes())
            count += 1
        confidences.seek(0)
        shutil.copyfileobj(confidences, file)
        if _MADE_BY.fullmatch(made_by := f"\nextractor={first.extractor}\n".encode()):
            file.write(made_by)
        file.seek(count_at)
        file.write(struct.pack("<fIH", FPS, count, len(people)))
    return count


def _rows(chunk: Keypoints, gap: int, with_depth: bool) -> Iterable[tuple[Floats, Floats]]:
    """Missing frames for the gap, then the chunk without any frames that are written already."""
    for done in range(0, gap, _BLOCK):
        nobody = np.zeros(
            (min(_BLOCK, gap - done), len(chunk.skeleton), 2 + with_depth), np.float32
        )
        yield nobody, nobody[..., 0]
    for first in range(max(0, -gap), len(chunk), _BLOCK):
        block = chunk.frames(first, first + _BLOCK)
        points = block.points
        if with_depth:
            depth = np.zeros_like(block.confidence) if block.depth is None else block.depth
            points = np.dstack([points, depth])
        yield np.where(block.confidence[..., None] > 0, points, np.float32(0)), block.confidence
