"""Finding the video files that a data set names."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.media.suffixes import VIDEO_SUFFIXES

POSE_SUFFIX = ".pose"
SOURCE_SUFFIXES = frozenset({*VIDEO_SUFFIXES, POSE_SUFFIX, ".swf"})
_USUAL_FOLDERS = ("videos", "raw_videos", "raw_videos_mp4")
_YOUTUBE_ID = re.compile(r"[\w-]{11}", re.ASCII)
_ID_IN_BRACKETS = re.compile(r"\[([\w-]+)\]$")


@lru_cache(maxsize=16_384)
def youtube_id(url: str) -> str | None:
    try:
        address = urlsplit(with_scheme(url))
    except ValueError:
        return None
    host = (address.hostname or "").removeprefix("www.").removeprefix("m.")
    if host not in ("youtube.com", "youtu.be", "youtube-nocookie.com"):
        return None
    found = parse_qs(address.query).get("v", [address.path.rpartition("/")[2]])[0]
    return found if _YOUTUBE_ID.fullmatch(found) else None


def with_scheme(url: str) -> str:
    url = url.strip()
    return url if "://" in url else f"https://{url.removeprefix('//')}"


def files_below(folder: Path, suffixes: Iterable[str], *, deep: bool = True) -> Iterator[Path]:
    """In a fixed order, without hidden files and folders."""
    endings = tuple(suffixes)
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(n for n in folders if deep and not n.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if name.lower().endswith(endings) and not name.startswith("."):
                yield Path(parent, name)


class MediaFinder:
    """Looks in folders first, then among the files that an earlier import or download found."""

    def __init__(
        self,
        folders: Iterable[Path] = (),
        known: Iterable[Video] = (),
        measure_with: Callable[[Path], Video] | None = None,
    ) -> None:
        self.folders = list(folders)
        """The folders that the user named."""
        self._measure = measure_with or measure
        self.problems: list[InputError] = []
        self._by_stem: dict[str, list[tuple[str, Path]]] = {}
        self._known: dict[Path, Video] = {}
        self._known_stems: dict[str, set[Path]] = {}
        self._earlier: dict[tuple[object, object], Path] = {}
        for video in known:
            if video.path:
                self._known[video.path] = video
                self._known_stems.setdefault(video.path.stem, set()).add(video.path)
                self._earlier[video.meta.get("dataset"), video.meta.get("id")] = video.path
        for folder in self.folders:
            if not folder.is_dir():
                raise InputError(folder, "is not a folder of videos")
            self.add_folder(folder)

    def add_folder(self, folder: Path, *, deep: bool = True) -> None:
        for path in files_below(folder.resolve(), SOURCE_SUFFIXES, deep=deep):
            # yt-dlp names a file "Title [id]" unless it is told otherwise.
            for stem in (path.stem, *_ID_IN_BRACKETS.findall(path.stem)):
                self._by_stem.setdefault(_folded(stem), []).append((stem, path))

    def add_usual_folders(self, annotations: Path) -> None:
        """Look in a folder such as `videos` beside the annotations, unless the user named one."""
        home = annotations if annotations.is_dir() else annotations.parent
        for name in () if self.folders else _USUAL_FOLDERS:
            self.add_folder(home / name)

    def stems(self) -> list[str]:
        return [stem for entries in self._by_stem.values() for stem, _ in entries]

    def named(self, stem: str) -> list[Path]:
        """The files in the folders that have this stem, videos before keypoints."""
        entries = self._by_stem.get(_folded(stem), ())
        return _videos_first(path for name, path in entries if name == stem)

    def named_in_any_case(self, stem: str) -> list[Path]:
        return _videos_first(path for _, path in self._by_stem.get(_folded(stem), ()))

    def found_earlier(self, dataset: str, video_id: str) -> Path | None:
        return self._earlier.get((dataset, video_id))

    def in_corpus(self, stem: str) -> Path | None:
        """The corpus's file with this stem, if it has just one."""
        paths = self._known_stems.get(stem, set())
        return next(iter(paths)) if len(paths) == 1 else None

    def find(self, dataset: str, video_id: str, *other_stems: str) -> Path | None:
        """The file of a video that has an id in its data set."""
        fresh = (path for stem in (video_id, *other_stems) for path in self.named(stem))
        return next(fresh, None) or self.found_earlier(dataset, video_id)

    def attach(self, video: Video, path: Path | None) -> Video:
        """With its file's path, length and size. An unreadable file counts as missing."""
        if path is None:
            return video
        known = self._known.get(path)
        try:
            # A drive that is not plugged in today must not cost what is known of its files.
            facts = known if known and not path.is_file() else self._measure(path)
        except InputError as error:
            self.problems.append(error)
            return video
        return with_file(video, facts)


def located(path: Path) -> Path:
    """Absolute, as a build would name it: a linked file keeps its own name."""
    return path.parent.resolve() / path.name


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFC", stem).casefold()


def _videos_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(dict.fromkeys(paths), key=lambda path: path.suffix.lower() == POSE_SUFFIX)


def with_file(video: Video, file: Video) -> Video:
    return replace(
        video,
        path=file.path,
        kind=file.kind,
        duration=file.duration,
        width=file.width,
        height=file.height,
    )


def frame_rate(video: Video) -> float | None:
    """The rate at which a video's own frames are numbered, if its file is here."""
    from signloom.media.probe import probe

    return probe(video.path).rate if video.path and video.has_pixels else None


def measure(path: Path) -> Video:
    """What the header of a video or keypoint file says."""
    if path.suffix.lower() == POSE_SUFFIX:
        from signloom.core.skeleton import SIGNING
        from signloom.formats.pose import open_pose

        people = open_pose(path, SIGNING)
        length = max((person.span.end for person in people), default=None)
        return Video(name=path.stem, path=path, kind="keypoints", duration=length)
    from signloom.media.probe import probe

    info = probe(path)
    length = round(info.duration, 6) or None
    return Video(name=path.stem, path=path, duration=length, width=info.width, height=info.height)
