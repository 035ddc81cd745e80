"""Subtitle files that lie beside a video, found by their names."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.removals import removals_at
from signloom.formats.subtitles import SUBTITLE_SUFFIXES, UNREAD_SUFFIXES
from signloom.sources.discovery import SUBTITLE_FOLDERS, sources_in, stem_of
from signloom.sources.similar_names import SimilarNames, numbered_alike, splits
from signloom.text.language import known_language, language_code

ALL_SUFFIXES = (*SUBTITLE_SUFFIXES, *UNREAD_SUFFIXES)
_SECOND_BEST = frozenset({"forced", "auto", "asr"})
_REMARKS = _SECOND_BEST | {"sdh", "cc", "default", "orig", "subs", "subtitles", "captions"}
# After the code may come a region, or the id that YouTube gives a named track.
_LANGUAGE_TAG = re.compile(r"\.([a-z]{2,3})(?:-[\w-]{2,40}|(?:_\w{2,4}){0,2})\Z")
_WORD_TAG = re.compile(r"[._ -]+[(\[]?([^\W_]{2,12})[)\]]?\Z")
_MOST_TAGS = 4
_TTML_ROOT = re.compile(rb"<(?:\w+:)?tt[\s>]")


class SubtitleFile(NamedTuple):
    """A subtitle file, with what its name says of it."""

    path: Path
    language: str | None
    second_best: bool
    """Whether it is automatic, partial, or in a format that is not read."""


@dataclass
class _Listing:
    """The subtitle files of one folder."""

    by_stem: dict[str, list[SubtitleFile]] = field(default_factory=dict)
    guessed: set[Path] = field(default_factory=set)
    """Those whose names only resemble their video's."""
    spare: dict[str, list[Path]] = field(default_factory=dict)
    """By a video's stem, those that resemble it alone but lose to one of its very name."""
    why_unmatched: dict[Path, str] = field(default_factory=dict)


class Sidecars:
    """Finds the subtitle files of videos. Each folder is listed once, however many it holds.

    With a corpus, what a removed or missing video of it left behind is given to no other video.
    """

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._listing = cache(partial(_list_folder, is_left_behind=self._is_left_behind))

    @cached_property
    def _missing(self) -> set[Path]:
        paths = [video.path for video in list_videos(self._store)] if self._store else []
        return {path.parent / stem_of(path) for path in paths if path and not path.exists()}

    def _is_left_behind(self, folder: Path, file: Path) -> bool:
        return self._store is not None and any(
            folder / stem in self._missing or removals_at(self._store, folder / f"{stem}.mp4")
            for stem, _ in splits(file.stem)
        )

    def is_guessed(self, file: Path) -> bool:
        """Whether a file was given to its video although their names differ by a suffix."""
        return any(file in self._listing(folder).guessed for folder in _homes(file))

    def spare(self, video: Path) -> list[Path]:
        """Files such as `talk old.vtt`, which are not used because there is a `talk.vtt`."""
        return self._listing(video.parent).spare.get(_plain(stem_of(video)), [])

    def why_unmatched(self, file: Path) -> str | None:
        """The reason why a file belongs to no video; None if it belongs to one."""
        reasons = [self._listing(folder).why_unmatched.get(file) for folder in _homes(file)]
        return reasons[-1] if all(reasons) else None

    def of(self, video: Path, language: str | None = None) -> list[SubtitleFile]:
        """A video's files, such as `talk.en.vtt` or `subs/talk_English.srt`, the best first."""
        by_stem = self._listing(video.parent).by_stem
        names = dict.fromkeys(map(_plain, (stem_of(video), video.stem, video.name)))
        return sorted(
            (file for name in names for file in by_stem.get(name, [])),
            key=lambda file: (
                preference(file.language, file.second_best, language),
                ALL_SUFFIXES.index(file.path.suffix.lower()),
                file.path.name,
            ),
        )


def preference(language: str | None, second_best: bool, wanted: str | None) -> tuple[bool, ...]:
    """A key that sorts the language asked for first, then one not named, then English."""
    other = wanted is not None and language not in (wanted, None)
    return other, second_best, language != wanted, language != "en"


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names(folder: Path) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if not name.startswith("._")]  # noqa: PTH208
    except OSError:
        return []


def _homes(file: Path) -> list[Path]:
    """The folders in which a subtitle file's video may lie."""
    return list(file.parents[: 2 if file.parent.name.lower() in SUBTITLE_FOLDERS else 1])


def _list_folder(folder: Path, is_left_behind: Callable[[Path, Path], bool]) -> _Listing:
    names = _names(folder)
    files = [folder / name for name in names if name.lower().endswith(ALL_SUFFIXES)]
    for inner in (folder / name for name in names if name.lower() in SUBTITLE_FOLDERS):
        files += [inner / name for name in _names(inner) if name.lower().endswith(ALL_SUFFIXES)]
    listing, videos = _Listing(), sources_in(folder) if files else []
    stems = {_plain(stem_of(video)): video.name for video in videos}
    taken = {_plain(video.name): _plain(stem_of(video)) for video in videos} | {s: s for s in stems}
    others, served = [], set()
    for path in (file for file in sorted(files) if file.suffix and is_subtitles(file)):
        for stem, file in _readings(path):
            listing.by_stem.setdefault(stem, []).append(file)
            # `talk.de.srt` belongs to `talk.de.mp4` if there is one, and not to `talk.mp4`.
            if stem in taken:
                served.add(taken[stem])
                break
        else:
            if is_left_behind(folder, path):
                listing.why_unmatched[path] = "its video is missing, or was removed"
            else:
                language = file.language or language_in_name(path)
                others.append((stem, file._replace(language=language)))
    _match_by_resemblance(listing, others, stems, served)
    return listing


def _match_by_resemblance(
    listing: _Listing,
    files: list[tuple[str, SubtitleFile]],
    videos: dict[str, str],
    served: set[str],
) -> None:
    """Give files to the videos that have none under their own name. `videos` has names by stem."""
    similar = SimilarNames(videos)
    offers: dict[str, list[tuple[str, SubtitleFile]]] = {}
    for stem, file in files:
        fitting = similar.fitting(stem)
        if len(fitting) == 1 and fitting[0] not in served:
            offers.setdefault(fitting[0], []).append((stem, file))
        elif len(fitting) == 1:
            listing.spare.setdefault(fitting[0], []).append(file.path)
            listing.why_unmatched[file.path] = f"{videos[fitting[0]]} has subtitles of its own name"
        else:
            both = " and ".join(videos[one] for one in fitting)
            cause = f"its name fits both {both}" if both else "no video beside it has such a name"
            listing.why_unmatched[file.path] = f"{cause}; give it the name of its video"
    for video, offered in offers.items():
        are_parts = numbered_alike({stem for stem, _ in offered})
        for _, file in offered:
            if are_parts:
                cause = f"it is one of several numbered files that fit {videos[video]}"
                listing.why_unmatched[file.path] = f"{cause}; give it the name of its video"
            else:
                listing.by_stem.setdefault(video, []).append(file)
                listing.guessed.add(file.path)


def is_subtitles(path: Path) -> bool:
    """Whether a file with a subtitle's ending is one. Cameras and archives keep other XML."""
    if path.suffix.lower() != ".xml":
        return True
    try:
        with path.open("rb") as file:
            return bool(_TTML_ROOT.search(file.read(16384).replace(b"\0", b"")))
    except OSError:
        return True


def _readings(path: Path) -> Iterator[tuple[str, SubtitleFile]]:
    """The name with none, one and more of its tags taken off, and what those tags say."""
    stem = _plain(path.stem)
    file = SubtitleFile(path, None, path.suffix.lower() in UNREAD_SUFFIXES)
    for _ in range(_MOST_TAGS):
        yield stem, file
        if (tag := _LANGUAGE_TAG.search(stem)) and tag[1] not in _REMARKS:
            # An unlisted code of three letters, such as `ase`, is most often a sign language's.
            code = language_code(tag[1]) if len(tag[1]) == 2 else known_language(tag[1])
            file = file._replace(language=code or file.language)
        elif (tag := _WORD_TAG.search(stem)) and (tag[1] in _REMARKS or known_language(tag[1])):
            second_best = file.second_best or tag[1] in _SECOND_BEST
            file = SubtitleFile(path, known_language(tag[1]) or file.language, second_best)
        else:
            return
        stem = stem[: tag.start()]


def language_in_name(path: Path) -> str | None:
    """The language of a file such as `talk.de.vtt`."""
    tags = path.name.split(".")[1:-1]
    return next(filter(None, map(known_language, tags)), None)
