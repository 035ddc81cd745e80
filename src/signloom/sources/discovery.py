"""Finding the sources in what the user names, and telling what each is."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError
from signloom.core.files import PathLike, hash_of
from signloom.core.notes import note, notes_to
from signloom.corpus.store.database import is_corpus
from signloom.corpus.tables.stages import storable
from signloom.formats.description_files import ARRAY_SUFFIXES
from signloom.media.frame_folders import frames_in, numbered_frames
from signloom.media.suffixes import VIDEO_SUFFIXES

GIVEN_KEYPOINTS = ".keypoints.pose"
"""A file with this ending beside a video is used instead of tracking that video."""
OPENPOSE_FRAME = "_keypoints.json"
SUBTITLE_FOLDERS = ("subs", "subtitles", "captions")
"""The folders beside a video in which its subtitles may lie."""
KEYPOINT_SUFFIXES = (".pose", *ARRAY_SUFFIXES)
_KEYPOINT_ENDINGS = (*KEYPOINT_SUFFIXES, ".json")
_MMPOSE_PREFIX = "results_"
_VIDEO_ENDINGS = tuple(VIDEO_SUFFIXES)


@dataclass(frozen=True, slots=True)
class Found:
    """A source that was found, or a folder that could not be looked into."""

    path: Path
    folders: tuple[str, ...] = ()
    """The folders between the one that was named and the source."""
    unreadable: str | None = None


def as_paths(named: PathLike | Iterable[PathLike]) -> list[Path]:
    """One path or several as a list; a string is never taken for a list of its letters."""
    return [Path(named)] if isinstance(named, str | os.PathLike) else list(map(Path, named))


def name_of(path: Path) -> str:
    """What a source is called: its name without the ending."""
    return storable(stem_of(path))


def stem_of(path: Path) -> str:
    """The part of a source's name that the files beside it share. A folder has no ending."""
    if os.path.isdir(path):  # noqa: PTH112  (It never raises.)
        return path.name
    if path.suffix.lower() == ".json":
        return path.stem.removeprefix(_MMPOSE_PREFIX)
    is_keypoints = path.suffix.lower() in KEYPOINT_SUFFIXES
    return path.stem.removesuffix(".keypoints") if is_keypoints else path.stem


def kind_of(path: Path) -> Literal["video", "keypoints"]:
    """Whether a source has pictures, as a video file or a folder of frames does, or keypoints."""
    if path.is_dir():
        return "video" if frames_in(path) and not _openpose_frames(path) else "keypoints"
    return "keypoints" if path.name.lower().endswith(_KEYPOINT_ENDINGS) else "video"


def find_sources(named: Path, *, deep: bool = True) -> Iterator[Found]:
    """A file itself, or the videos, keypoint files and folders of frames below a folder.

    The frames may be pictures or OpenPose files. What has the name of a video beside it is taken
    to be made from that video, and is no source of its own.
    """
    if named.is_dir():
        yield from _below(named, (), set(), deep=deep)
    elif named.exists():
        yield Found(named)


def sources_below(folder: Path, *, deep: bool = True) -> list[Path]:
    """The paths that `find_sources` gives, without the folders that cannot be read."""
    return [found.path for found in find_sources(folder, deep=deep) if not found.unreadable]


def sources_in(folder: Path) -> list[Path]:
    """The sources that lie directly in a folder, folders of frames among them. Nothing is noted."""
    with notes_to(lambda _: None):
        inner = [path for path in folder.iterdir() if path.is_dir()]
        frames = [path for path in inner if path in sources_below(path, deep=False)]
        return [path for path in sources_below(folder, deep=False) if path != folder] + frames


def _below(
    folder: Path, folders: tuple[str, ...], seen: set[Path], *, deep: bool, is_filmed: bool = False
) -> Iterator[Found]:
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
    files = sorted(name for name, is_dir in entries.items() if not is_dir)
    filmed = {name.rpartition(".")[0] for name in files if name.lower().endswith(_VIDEO_ENDINGS)}
    strays: list[InputError] = []
    for name in files:
        if name.lower().endswith(_VIDEO_ENDINGS) or (
            name.lower().endswith(_KEYPOINT_ENDINGS)
            and not name.lower().endswith(OPENPOSE_FRAME)
            and not _is_of_a_video(folder / name, filmed)
            and _holds_keypoints(folder / name, strays)
        ):
            yield Found(folder / name, folders)
    if strays:
        others = f" Nor were {len(strays) - 1} more arrays beside it." if strays[1:] else ""
        note(f"Not read as keypoints: {strays[0]}.{others}")
    is_openpose = any(name.lower().endswith(OPENPOSE_FRAME) for name in files)
    # Numbered pictures among videos are their thumbnails.
    if is_openpose or (not filmed and not is_filmed and numbered_frames(files)):
        yield Found(folder, folders[:-1])
    for name in sorted(entries.keys() - files) if deep else ():
        yield from _below(
            folder / name, (*folders, name), seen, deep=True, is_filmed=name in filmed
        )


def _is_of_a_video(file: Path, filmed: set[str]) -> bool:
    stem = stem_of(file)
    return file.stem in filmed or stem in filmed or bool(frames_in(file.parent / stem))


def _holds_keypoints(file: Path, strays: list[InputError]) -> bool:
    """Arrays and JSON hold much else, such as features. For an array, `strays` gets the reason."""
    if file.suffix.lower() == ".json":
        from signloom.formats.mmpose import is_mmpose_file

        return is_mmpose_file(file)
    if file.suffix.lower() in ARRAY_SUFFIXES:
        from signloom.formats.keypoint_arrays import find_keypoint_arrays

        try:
            find_keypoint_arrays(file)
        except InputError as error:
            strays.append(error)
            return False
    return True


def keypoints_beside(video: Path) -> list[Path]:
    """The keypoint files that have a video's name, and so are taken to be made from it."""
    stems = (stem_of(video), f"{stem_of(video)}.keypoints")
    names = [stem + ending for stem in stems for ending in _KEYPOINT_ENDINGS]
    files = (video.parent / name for name in (*names, f"{_MMPOSE_PREFIX}{stems[0]}.json"))
    return [file for file in filter(os.path.isfile, files) if _holds_keypoints(file, [])]


def files_below(folder: Path, suffixes: Iterable[str]) -> Iterator[Path]:
    """The files with one of some endings, in a fixed order and without hidden ones."""
    endings = tuple(suffixes)
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if name.lower().endswith(endings) and not name.startswith("."):
                yield Path(parent, name)


def keypoint_source(path: Path) -> Path | None:
    """The keypoints that a source is, or that were put beside it; None if it must be tracked."""
    if kind_of(path) == "keypoints":
        return path
    given = path.parent / (stem_of(path) + GIVEN_KEYPOINTS)
    # Unlike Path.is_file, this is also content with a name too long to exist.
    return given if os.path.isfile(given) else None  # noqa: PTH113


def content_hash(path: Path) -> str:
    """What tells a source after it was moved or renamed. A folder's is that of its frames."""
    try:
        if not path.is_dir():
            return hash_of(path)
        files = _openpose_frames(path) or [path / frame.name for frame in frames_in(path)]
        return hashlib.sha256("".join(map(hash_of, files)).encode()).hexdigest()
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error


def _openpose_frames(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.name.lower().endswith(OPENPOSE_FRAME))
