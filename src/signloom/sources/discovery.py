"""Finding the sources in what the user names, and reading those that are keypoints already."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from signloom.core.errors import InputError
from signloom.core.files import PathLike, hash_of
from signloom.core.skeleton import SIGNING
from signloom.core.time import FPS
from signloom.corpus.store.database import is_corpus
from signloom.corpus.tables.stages import storable
from signloom.media.suffixes import VIDEO_SUFFIXES

if TYPE_CHECKING:
    from signloom.formats.detections import DetectedPerson

GIVEN_KEYPOINTS = ".keypoints.pose"
"""A file with this ending beside a video is used instead of tracking that video."""
_POSE = ".pose"
_OPENPOSE_FRAME = "_keypoints.json"


@dataclass(frozen=True, slots=True)
class Found:
    path: Path
    folders: tuple[str, ...] = ()
    """The folders between the one that was named and the file."""
    unreadable: str | None = None


def as_paths(named: PathLike | Iterable[PathLike]) -> list[Path]:
    """One path or several; a string is never taken for a list of its letters."""
    return [Path(named)] if isinstance(named, str | os.PathLike) else list(map(Path, named))


def name_of(path: Path) -> str:
    """What a source is called: its name without the ending."""
    if path.is_dir():
        return storable(path.name)
    given = path.name.endswith(GIVEN_KEYPOINTS)
    return storable(path.name.removesuffix(GIVEN_KEYPOINTS) if given else path.stem)


def kind_of(path: Path) -> Literal["video", "keypoints"]:
    is_keypoints = path.name.lower().endswith((_POSE, _OPENPOSE_FRAME)) or path.is_dir()
    return "keypoints" if is_keypoints else "video"


def find_sources(named: Path) -> Iterator[Found]:
    """A file itself, or every video, `.pose` file and OpenPose folder below a folder."""
    if named.is_dir():
        yield from _below(named, (), set())
    elif named.exists():
        yield Found(named)


def _below(folder: Path, folders: tuple[str, ...], seen: set[Path]) -> Iterator[Found]:
    # Links may lead in a circle.
    if (real := folder.resolve()) in seen or is_corpus(folder):
        return
    seen.add(real)
    try:
        with os.scandir(folder) as listing:
            entries = {e.name: e.is_dir() for e in listing if not e.name.startswith(".")}
    except OSError as error:
        yield Found(folder, unreadable=error.strerror)
        return
    files = {name: Path(name) for name, is_dir in sorted(entries.items()) if not is_dir}
    filmed = {file.stem for file in files.values() if file.suffix.lower() in VIDEO_SUFFIXES}
    for name, file in files.items():
        ending = file.suffix.lower()
        of_a_video = file.stem in filmed or name.removesuffix(GIVEN_KEYPOINTS) in filmed
        if ending in VIDEO_SUFFIXES or (ending == _POSE and not of_a_video):
            yield Found(folder / name, folders)
    if any(name.lower().endswith(_OPENPOSE_FRAME) for name in files):
        yield Found(folder, folders[:-1])
    for name in sorted(entries.keys() - files.keys()):
        yield from _below(folder / name, (*folders, name), seen)


def keypoint_source(path: Path) -> Path | None:
    """The keypoints that a source is, or that were put beside it; None if it must be tracked."""
    if kind_of(path) == "keypoints":
        return path
    given = path.with_name(path.stem + GIVEN_KEYPOINTS)
    # Unlike Path.is_file, this is also content with a name too long to exist.
    return given if os.path.isfile(given) else None  # noqa: PTH113


def read_people(path: Path, rate: float | None = None) -> "list[DetectedPerson]":
    """Everyone in a `.pose` file or OpenPose folder of that frame rate, the best seen first."""
    from signloom.formats.openpose import open_openpose_folder
    from signloom.formats.pose import open_pose

    if path.is_dir():
        return open_openpose_folder(path, rate or FPS, SIGNING)
    if path.name.lower().endswith(_OPENPOSE_FRAME):
        raise InputError(path, "is a single OpenPose frame; name the folder of its video's frames")
    return open_pose(path, SIGNING)


def content_hash(path: Path) -> str:
    try:
        if not path.is_dir():
            return hash_of(path)
        frames = (file for file in path.iterdir() if file.name.lower().endswith(_OPENPOSE_FRAME))
        return hashlib.sha256("".join(map(hash_of, sorted(frames))).encode()).hexdigest()
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error
