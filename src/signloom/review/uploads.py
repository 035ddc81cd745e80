"""Files that come through the browser, and the server's folders that a user can choose among."""

import filecmp
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PARTIAL_PREFIX, safe_file_name
from signloom.corpus.store.database import SOURCES_FOLDER, Store
from signloom.corpus.tables.stages import skipped_fingerprints, storable
from signloom.corpus.tables.videos import list_videos
from signloom.formats.subtitles import SUBTITLE_SUFFIXES
from signloom.sources.video_files import SOURCE_SUFFIXES

LARGEST_SOURCE = 32_768 * MEGABYTE
LARGEST_QUERY = 200 * MEGABYTE
_ROOM_TO_SPARE = 200 * MEGABYTE
_MOST_FOLDERS = 500


@dataclass(frozen=True, slots=True)
class Folder:
    path: str
    parent: str | None
    folders: list[tuple[str, str]]
    """The name and path of each."""
    videos: int
    """In the folder itself."""


def uploads_folder(corpus: Path) -> Path:
    return corpus / SOURCES_FOLDER / "uploads"


def count_new_uploads(store: Store) -> int:
    """Videos that were uploaded, but that no build has looked at."""
    paths = uploads_folder(store.folder).glob("[!.]*")
    sources = {path for path in paths if path.suffix.lower() in SOURCE_SUFFIXES}
    if sources:
        sources -= {*skipped_fingerprints(store), *(video.path for video in list_videos(store))}
    return len(sources)


def keep_source(corpus: Path, name: str, chunks: Iterable[bytes]) -> None:
    """Store a video, or a file that goes beside one, for the next build. Nothing is replaced."""
    path = uploads_folder(corpus) / _file_name(name, {*SOURCE_SUFFIXES, *SUBTITLE_SUFFIXES, ".eaf"})
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{PARTIAL_PREFIX}{secrets.token_hex(6)}")
    try:
        _write(partial, name, chunks)
        if not path.exists():
            partial.rename(path)
        elif not filecmp.cmp(partial, path, shallow=False):
            raise InputError(name, "differs from an earlier upload of that name; rename it")
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def passing_file(name: str, chunks: Iterable[bytes]) -> Iterator[Path]:
    """A video that is on disk only for the block. Errors give the name that the user knows."""
    with TemporaryDirectory(prefix="signloom-") as folder:
        path = Path(folder) / _file_name(name, SOURCE_SUFFIXES)
        _write(path, name, chunks)
        try:
            yield path
        except InputError as error:
            raise InputError(name, error.cause) if error.path == str(path) else error from None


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


def _file_name(name: str, suffixes: Iterable[str]) -> str:
    given = PureWindowsPath(name)
    if given.suffix.lower() not in suffixes:
        raise InputError(name, "is not of a kind that can be used here, going by its ending")
    return safe_file_name(given.stem) + given.suffix


def _write(path: Path, name: str, chunks: Iterable[bytes]) -> None:
    room = shutil.disk_usage(path.parent).free - _ROOM_TO_SPARE
    with path.open("wb") as file:
        for chunk in chunks:
            if file.tell() + len(chunk) > room:
                raise InputError(name, "does not fit on the disk; free some space")
            file.write(chunk)
        if not file.tell():
            raise InputError(name, "is empty")
        os.fsync(file.fileno())
