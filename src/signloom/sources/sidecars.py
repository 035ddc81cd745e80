"""Subtitle files that lie beside a video, found by their names."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from signloom.formats.subtitles import SUBTITLE_SUFFIXES, UNREAD_SUFFIXES
from signloom.media.suffixes import VIDEO_SUFFIXES
from signloom.text.language import known_language, language_code

_SUFFIXES = (*SUBTITLE_SUFFIXES, *UNREAD_SUFFIXES)
_SUBFOLDERS = ("subs", "subtitles", "captions")
_SECOND_BEST = frozenset({"forced", "auto", "asr"})
_REMARKS = _SECOND_BEST | {"sdh", "cc", "default", "orig", "subs", "subtitles", "captions"}
_LANGUAGE_TAG = re.compile(r"\.([a-z]{2})(?:[-_]\w{2,4}){0,2}\Z")
_WORD_TAG = re.compile(r"[._ -]+[(\[]?([^\W_]{2,12})[)\]]?\Z")
_MOST_TAGS = 4


class SubtitleFile(NamedTuple):
    path: Path
    language: str | None
    second_best: bool
    """Automatic, partial, or in a format that is not read."""


class Sidecars:
    """Lists each folder once, however many videos it holds."""

    def __init__(self) -> None:
        self._folders: dict[Path, dict[str, list[SubtitleFile]]] = {}

    def of(self, video: Path, language: str | None = None) -> list[SubtitleFile]:
        """Such as `talk.srt`, `talk.en.vtt` or `subs/talk_English.srt`, the best first."""
        if video.parent not in self._folders:
            self._folders[video.parent] = _by_stem(video.parent)
        by_stem = self._folders[video.parent]
        names = dict.fromkeys(map(_plain, (video.stem, video.name)))
        return sorted(
            (file for name in names for file in by_stem.get(name, [])),
            key=lambda file: (
                preference(file.language, file.second_best, language),
                _SUFFIXES.index(file.path.suffix.lower()),
                file.path.name,
            ),
        )


def preference(language: str | None, second_best: bool, wanted: str | None) -> tuple[bool, ...]:
    """Lower is better: the language asked for, then one not named, then English."""
    other = wanted is not None and language not in (wanted, None)
    return other, second_best, language != wanted, language != "en"


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _names(folder: Path) -> list[str]:
    try:
        return [name for name in os.listdir(folder) if not name.startswith("._")]  # noqa: PTH208
    except OSError:
        return []


def _by_stem(folder: Path) -> dict[str, list[SubtitleFile]]:
    names = _names(folder)
    files = [folder / name for name in names if name.lower().endswith(_SUFFIXES)]
    for inner in (folder / name for name in names if name.lower() in _SUBFOLDERS):
        files += [inner / name for name in _names(inner) if name.lower().endswith(_SUFFIXES)]
    sources = (*VIDEO_SUFFIXES, ".pose")
    taken = {_plain(name.rpartition(".")[0]) for name in names if name.lower().endswith(sources)}
    found: dict[str, list[SubtitleFile]] = {}
    for path in (file for file in files if file.suffix):
        for stem, file in _readings(path):
            found.setdefault(stem, []).append(file)
            # `talk.de.srt` belongs to `talk.de.mp4` if there is one, and not to `talk.mp4`.
            if stem in taken:
                break
    return found


def _readings(path: Path) -> Iterator[tuple[str, SubtitleFile]]:
    """The name with none, one and more of its tags taken off, and what those tags say."""
    stem = _plain(path.stem)
    file = SubtitleFile(path, None, path.suffix.lower() in UNREAD_SUFFIXES)
    for _ in range(_MOST_TAGS):
        yield stem, file
        if (tag := _LANGUAGE_TAG.search(stem)) and tag[1] not in _REMARKS:
            file = file._replace(language=language_code(tag[1]))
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
