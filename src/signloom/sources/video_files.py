"""Finding the video files that a data set names."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.media.suffixes import VIDEO_SUFFIXES
from signloom.sources.discovery import KEYPOINT_SUFFIXES, kind_of, sources_below, stem_of
from signloom.sources.probing import measure_apart
from signloom.workers.pool import Workers

SOURCE_SUFFIXES = frozenset({*VIDEO_SUFFIXES, *KEYPOINT_SUFFIXES})
_USUAL_FOLDERS = ("videos", "raw_videos", "raw_videos_mp4")
_WORTH_MORE_PROCESSES = 200
_YOUTUBE_ID = re.compile(r"[\w-]{11}", re.ASCII)
_ID_IN_BRACKETS = re.compile(r"\[([\w-]+)\]$")


@lru_cache(maxsize=16_384)
def youtube_id(url: str) -> str | None:
    """The id of the video that a YouTube address leads to; None for any other address."""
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
    """An address with `https://` in front, unless it has a scheme already."""
    url = url.strip()
    return url if "://" in url else f"https://{url.removeprefix('//')}"


class MediaFinder:
    """Finds and measures the files of a data set's videos.

    It looks in folders first, and then among the `known` videos, which an earlier import or
    download found. With `workers`, files are opened in other processes.
    """

    def __init__(
        self,
        folders: Iterable[Path] = (),
        known: Iterable[Video] = (),
        workers: Workers | None = None,
    ) -> None:
        self.folders = list(folders)
        """The folders that the user named."""
        self._workers = workers or Workers.in_this_process()
        self._measured: dict[Path, Video | InputError] = {}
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
        """Look in a folder too and, if `deep`, in those below it."""
        for path in sources_below(folder.resolve(), deep=deep):
            name = stem_of(path)
            # yt-dlp names a file "Title [id]" unless it is told otherwise.
            for stem in (name, *_ID_IN_BRACKETS.findall(name)):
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
        """A video with its file's path, length and size. An unreadable file counts as missing."""
        if path is None:
            return video
        # A drive that is not plugged in today must not cost what is known of its files.
        is_away = path in self._known and not path.exists()
        facts = self._known[path] if is_away else self._measure(path)
        if isinstance(facts, InputError):
            self.problems.append(facts)
            return video
        return with_file(video, facts)

    def _measure(self, path: Path) -> Video | InputError:
        if path in self._measured:
            return self._measured.pop(path)
        # Only FFmpeg can crash, and starting a process takes longer than reading keypoints.
        workers = self._workers if kind_of(path) == "video" else Workers.in_this_process()
        (facts,) = measure_apart(workers, [path])
        return facts

    def measure_ahead(self, paths: Iterable[Path | None]) -> None:
        """Measure many files side by side, so that `attach` need not wait for each in turn."""
        # Handing a `.pose` file to a worker takes longer than measuring it.
        due = [path for path in dict.fromkeys(paths) if path and path.suffix.lower() != ".pose"]
        if len(due) >= _WORTH_MORE_PROCESSES:
            self._measured.update(zip(due, measure_apart(self._workers, due), strict=True))


def located(path: Path) -> Path:
    """A path made absolute as a build does it: a linked file keeps its own name."""
    return path.parent.resolve() / path.name


def _folded(stem: str) -> str:
    return unicodedata.normalize("NFC", stem).casefold()


def _videos_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(dict.fromkeys(paths), key=lambda path: kind_of(path) == "keypoints")


def with_file(video: Video, file: Video) -> Video:
    """A video with the path, kind, length and size that `measure` found for a file."""
    return replace(
        video,
        path=file.path,
        kind=file.kind,
        duration=file.duration,
        width=file.width,
        height=file.height,
    )
