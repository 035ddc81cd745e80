"""The folders of the server's machine, which a user types or chooses among."""

import os
from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError
from signloom.corpus.tables.stages import storable
from signloom.sources.video_files import SOURCE_SUFFIXES

_MOST_FOLDERS = 500


@dataclass(frozen=True, slots=True)
class Folder:
    path: str
    parent: str | None
    folders: list[tuple[str, str]]
    """The name and path of each."""
    videos: int
    """In the folder itself."""


def list_folder(typed: str) -> Folder:
    folder = typed_path(typed).resolve()
    try:
        with os.scandir(folder) as listing:
            entries = {e.name: e.is_dir() for e in listing if not e.name.startswith(".")}
    except OSError as error:
        raise InputError(folder, error.strerror or "cannot be read") from error
    names = sorted((name for name, is_dir in entries.items() if is_dir), key=str.casefold)
    return Folder(
        path=storable(str(folder)),
        parent=None if folder.parent == folder else storable(str(folder.parent)),
        folders=[(storable(name), storable(str(folder / name))) for name in names[:_MOST_FOLDERS]],
        videos=sum(Path(name).suffix.lower() in SOURCE_SUFFIXES for name in entries),
    )


def typed_path(text: str) -> Path:
    """A path as people type it, or paste it from a file manager, quotes and all."""
    if "\0" in text:
        raise InputError(text.replace("\0", ""), "is not a valid path")
    return Path(os.path.expanduser(text.strip().strip("\"'") or "."))  # noqa: PTH111
