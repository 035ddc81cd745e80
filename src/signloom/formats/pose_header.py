"""The header of a `.pose` file: picture size, and named points with the lines to draw them by."""

import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, BinaryIO

from signloom.core.errors import InputError
from signloom.core.skeleton import (
    BODY,
    FACE,
    FINGER_LINES,
    HAND_POINTS,
    LEFT_HAND,
    RIGHT_HAND,
    Point,
    Skeleton,
)
from signloom.formats.openpose_skeleton import FACE_RUNS, OUR_NAMES

MAX_POINTS = 4096
VERSIONS = (0.0, 0.1, 0.2)
_LARGEST_SIZE = 0xFFFF
_LENGTH = struct.Struct("<H")


@dataclass(frozen=True)
class Header:
    """What a `.pose` file says before its first frame."""

    version: float
    size: tuple[int, int]
    points: tuple[Point, ...]
    dimensions: tuple[int, ...]
    """For each point, how many coordinates its component has."""


def unpack(file: BinaryIO, layout: str) -> tuple[Any, ...]:
    """Read the next little-endian values. Raises `struct.error` at the end of the file."""
    return struct.unpack(f"<{layout}", file.read(struct.calcsize(f"<{layout}")))


def read_header(file: BinaryIO, path: Path) -> Header:
    version, width, height, _, components = unpack(file, "f4H")
    if round(version, 3) not in VERSIONS:
        raise InputError(path, "is not a .pose file of version 0.0, 0.1 or 0.2")
    points: list[Point] = []
    dimensions: list[int] = []
    for _ in range(components):
        name, layout = _read_string(file), _read_string(file)
        count, limbs, colours = unpack(file, "3H")
        if not re.fullmatch("XY[A-Z]{0,4}C", layout):
            raise InputError(path, "is not a .pose file whose points begin with X and Y")
        if len(points) + count > MAX_POINTS:
            raise InputError(path, f"has more than the limit of {MAX_POINTS} points a person")
        points += [(name, _read_string(file)) for _ in range(count)]
        dimensions += [len(layout) - 1] * count
        file.seek(4 * limbs + 6 * colours, 1)
    if not points:
        raise InputError(path, "is not a .pose file: it names no points")
    return Header(round(version, 3), (width, height), tuple(points), tuple(dimensions))


def _read_string(file: BinaryIO) -> str:
    # One that is cut short needs no check of its own, since more must follow it.
    (length,) = _LENGTH.unpack(file.read(_LENGTH.size))
    return file.read(length).decode(errors="replace")


def pack_header(skeleton: Skeleton, width: int, height: int, with_depth: bool) -> bytes:
    size = min(width, _LARGEST_SIZE), min(height, _LARGEST_SIZE)
    parts = [struct.pack("<f4H", VERSIONS[-1], *size, 0, len(skeleton.components))]
    for name, where in skeleton.components.items():
        points = skeleton.points[where]
        ours = [OUR_NAMES.get(point, point) for point in points]
        limbs = [end for limb in _limbs(ours) for end in limb]
        colours = [channel for point in ours for channel in _colour(point)]
        parts += [
            _string(name),
            _string("XYZC" if with_depth else "XYC"),
            struct.pack("<3H", len(points), len(limbs) // 2, len(points)),
            *(_string(point) for _, point in points),
            struct.pack(f"<{len(limbs) + len(colours)}H", *limbs, *colours),
        ]
    return b"".join(parts)


def _string(text: str) -> bytes:
    return struct.pack("<H", len(text.encode())) + text.encode()


def _sides(*joints: str) -> list[Sequence[str]]:
    return [[f"{side}_{joint}" for joint in joints] for side in ("LEFT", "RIGHT")]


_HAND_LINES: list[Sequence[str]] = [*FINGER_LINES, HAND_POINTS[5::4]]
_LINES: dict[str, list[Sequence[str]]] = {
    BODY: [
        *_sides("WRIST", "ELBOW", "SHOULDER", "HIP", "KNEE", "ANKLE", "HEEL", "FOOT_INDEX"),
        ("LEFT_SHOULDER", "RIGHT_SHOULDER"),
        ("LEFT_HIP", "RIGHT_HIP"),
    ],
    FACE: [
        [*map(str, numbers + numbers[:1] if run in ("FE", "FLO", "FLI") else numbers)]
        for run, numbers in FACE_RUNS
    ],
    LEFT_HAND: _HAND_LINES,
    RIGHT_HAND: _HAND_LINES,
}
_FINGER_COLOURS = ((213, 94, 0), (230, 159, 0), (0, 158, 115), (0, 114, 178), (204, 121, 167))


def _limbs(points: list[Point]) -> Iterator[tuple[int, int]]:
    places = {name: place for place, (_, name) in enumerate(points)}
    for line in _LINES.get(points[0][0], []):
        yield from pairwise(places[name] for name in line if name in places)


def _colour(point: Point) -> tuple[int, int, int]:
    component, name = point
    if component in (LEFT_HAND, RIGHT_HAND) and name in HAND_POINTS[1:]:
        return _FINGER_COLOURS[(HAND_POINTS.index(name) - 1) // 4]
    return (150, 60, 60) if component == FACE else (90, 90, 90)
