"""Names by which a person recognises a video: its file's name, with its folder where needed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from signloom.corpus.tables.stages import storable
from signloom.sources.discovery import name_of

_MOST_FOLDERS = 3
_COUNTER = re.compile(r"\d{1,3}")


class VideoNamer:
    """Names any of a set of files. Names may still clash, so pass them through `unique_name`."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._places: defaultdict[str, set[Path]] = defaultdict(set)
        for path in paths:
            for name in _candidates(path):
                self._places[name.casefold()].add(path.parent)

    def name(self, path: Path, *, in_subfolder: bool) -> str:
        """The shortest name that no file elsewhere has: `hello`, `anna-hello`, `2024-anna-hello`.

        A mere counter says nothing, so `book/1.mp4` is always `book-1`, unless `book` is the very
        folder that the user named.
        """
        names = _candidates(path)
        if in_subfolder and _COUNTER.fullmatch(names[0]):
            names = names[1:]
        own = (name for name in names if self._places[name.casefold()] <= {path.parent})
        return next(own, names[-1])


def is_named_after(name: str, path: Path) -> bool:
    """Whether a name is that of the file, perhaps with folders before it or a number after it."""
    stem = name_of(path)
    return any(f"-{form}".endswith(f"-{stem}") for form in (name, re.sub(r"-\d+$", "", name)))


def _candidates(path: Path) -> list[str]:
    names = [name_of(path)]
    for folder in reversed(path.parts[1:-1][-_MOST_FOLDERS:]):
        names.append(f"{storable(folder)}-{names[-1]}")
    return names
