"""A folder of numbered pictures, which is read as a video at 25 frames a second."""

import io
import os
import re
import struct
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import median_low
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, stamp_of
from signloom.core.notes import note
from signloom.core.time import FPS

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

FEWEST_FRAMES = 5
MAX_FRAME_BYTES = 256 * MEGABYTE
_CODECS = {".png": b"png ", ".jpg": b"jpeg", ".jpeg": b"jpeg", ".tif": b"tiff", ".tiff": b"tiff"}
FRAME_SUFFIXES = tuple(_CODECS)
_NUMBER = re.compile(r"([0-9]+)")


class NumberedFrame(NamedTuple):
    """A picture's file, and for how many frames it is shown: more than 1 before missing ones."""

    name: str
    shown: int


def numbered_frames(names: Iterable[str]) -> list[NumberedFrame]:
    """The frames among the names of a folder's files, in order, or none if they form no video.

    Frames have one name but for a number that rises in even steps. Photographs from a camera
    often do too, unless most of the numbers are missing.
    """
    series: defaultdict[tuple[str, ...], list[tuple[list[str], str]]] = defaultdict(list)
    for name in names:
        if name.lower().endswith(FRAME_SUFFIXES) and not name.startswith("."):
            pieces = _NUMBER.split(name)
            series[tuple(pieces[::2])].append((pieces[1::2], name))
    files = max(series.values(), key=len, default=[])
    if len(files) < FEWEST_FRAMES or 2 * len(files) <= sum(map(len, series.values())):
        return []
    places = zip(*(numbers for numbers, _ in files), strict=True)
    changing = [numbers for numbers in places if len(set(numbers)) > 1]
    if len(changing) != 1:
        return []
    ordered = sorted(zip(map(int, changing[0]), (name for _, name in files), strict=True))
    steps = [later - earlier for (earlier, _), (later, _) in pairwise(ordered)]
    usual = median_low(steps)
    if 0 in steps or sum(steps) > 2 * usual * len(steps):
        return []
    shown = [max(1, round(step / usual)) for step in (*steps, usual)]
    return [NumberedFrame(name, count) for (_, name), count in zip(ordered, shown, strict=True)]


def frames_in(folder: Path) -> list[NumberedFrame]:
    """The frames in a folder; none if it is no folder of frames, or no folder at all."""
    try:
        with os.scandir(folder) as listing:
            return numbered_frames(entry.name for entry in listing if entry.is_file())
    except (OSError, ValueError):
        return []


def open_as_movie(folder: Path) -> BinaryIO:
    """The folder as one QuickTime file: an index, followed by the pictures' own bytes.

    FFmpeg can seek in that as in any video. Its own reader of picture sequences would have to be
    allowed to open files by name, and would take a `%` or `*` in the path for a pattern.
    """
    return io.BufferedReader(_JoinedFiles(folder, *_movie_of(folder, stamp_of(folder))))


@lru_cache(maxsize=4)
def _movie_of(folder: Path, _stamp: str) -> tuple[bytes, list[str], list[int]]:
    """The index, the pictures' names, and the offset at which each begins and the last ends."""
    if not (frames := frames_in(folder)):
        cause = (
            f"is a folder, and holds no {FEWEST_FRAMES} or more numbered PNG, JPEG or TIFF frames"
        )
        raise InputError(folder, cause)
    note(f"Folders of frames record no frame rate, and are read at {FPS} frames a second.")
    sizes = [(folder / frame.name).stat().st_size for frame in frames]
    for frame, size in zip(frames, sizes, strict=True):
        if not 0 < size <= MAX_FRAME_BYTES:
            cause = f"is over the limit of {MAX_FRAME_BYTES // MEGABYTE} MB" if size else "is empty"
            raise InputError(folder / frame.name, cause)
    start = len(_index(frames, sizes, [0] * len(sizes)))
    offsets = list(accumulate(sizes, initial=start))
    return _index(frames, sizes, offsets[:-1]), [frame.name for frame in frames], offsets


def _index(frames: Sequence[NumberedFrame], sizes: Sequence[int], offsets: Sequence[int]) -> bytes:
    """The atoms of a movie with one track, of which every sample is a chunk of its own."""
    count, length = len(frames), sum(frame.shown for frame in frames)
    codec = _CODECS[Path(frames[0].name).suffix.lower()]
    # The picture's size is left at zero, so FFmpeg takes it from the first frame.
    description = _atom(codec, struct.pack(">6xH66xHh", 1, 24, -1))
    durations = b"".join(struct.pack(">II", 1, frame.shown) for frame in frames)
    samples = _atom(
        b"stbl",
        _atom(b"stsd", struct.pack(">4xI", 1), description),
        _atom(b"stts", struct.pack(">4xI", count), durations),
        _atom(b"stsc", struct.pack(">4x4I", 1, 1, 1, 1)),
        _atom(b"stsz", struct.pack(f">8xI{count}I", count, *sizes)),
        _atom(b"co64", struct.pack(f">4xI{count}Q", count, *offsets)),
    )
    media = _atom(
        b"mdia",
        _atom(b"mdhd", struct.pack(">12xII4x", FPS, length)),
        _atom(b"hdlr", struct.pack(">4x4s4s13x", b"mhlr", b"vide")),
        _atom(b"minf", samples),
    )
    movie = _atom(b"moov", _atom(b"trak", media))
    return _atom(b"ftyp", b"qt  ", bytes(4)) + movie + struct.pack(">I4s", 0, b"mdat")


def _atom(kind: bytes, *contents: bytes) -> bytes:
    return struct.pack(">I4s", 8 + sum(map(len, contents)), kind) + b"".join(contents)


class _JoinedFiles(io.RawIOBase):
    """Reads some leading bytes and then a folder's files, as if they were one file."""

    def __init__(self, folder: Path, head: bytes, names: list[str], offsets: list[int]) -> None:
        self._folder, self._head, self._names, self._offsets = folder, head, names, offsets
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, self._offsets[-1])[whence])
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view, at = memoryview(buffer), self._position
        number = bisect_right(self._offsets, at) - 1
        if number < 0:
            data = self._head[at : at + len(view)]
        elif number < len(self._names):
            wanted = min(len(view), self._offsets[number + 1] - at)
            with (self._folder / self._names[number]).open("rb") as file:
                file.seek(at - self._offsets[number])
                data = file.read(wanted).ljust(wanted, b"\0")
        else:
            data = b""
        view[: len(data)] = data
        self._position += len(data)
        return len(data)
