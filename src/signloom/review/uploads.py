"""Files that come through the browser.

They wait in one folder, which no build looks at. When the user builds, they become a batch: a
folder of their own, which is a source with its own settings.
"""

import filecmp
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PARTIAL_PREFIX, safe_file_name, unique_name
from signloom.corpus.store.database import SOURCES_FOLDER, Store
from signloom.corpus.tables.stages import stage_result, unskip_source
from signloom.corpus.tables.videos import list_videos, update_video
from signloom.formats.subtitles import SUBTITLE_SUFFIXES, read_cues
from signloom.sources.companions import owners_in
from signloom.sources.discovery import stem_of
from signloom.sources.video_files import SOURCE_SUFFIXES

LARGEST_SOURCE = 32_768 * MEGABYTE
LARGEST_QUERY = 200 * MEGABYTE
BATCH = "uploads"
"""The first batch's name, and the only one in format 1. Later ones have a number after it."""
_ROOM_TO_SPARE = 200 * MEGABYTE
_KINDS = {"video": SOURCE_SUFFIXES, "subtitles": SUBTITLE_SUFFIXES, "ELAN file": (".eaf",)}
_SUFFIXES = {suffix: kind for kind, suffixes in _KINDS.items() for suffix in suffixes}


def files_in(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.glob("[!.]*")))


def waiting_folder(corpus: Path) -> Path:
    return corpus / SOURCES_FOLDER / "waiting"


def list_batches(corpus: Path) -> list[Path]:
    """The folders of earlier uploads, the oldest first."""
    batches = filter(Path.is_dir, (corpus / SOURCES_FOLDER).glob(f"{BATCH}*"))
    return sorted(batches, key=lambda batch: (len(batch.name), batch.name))


def kind_of_upload(path: Path) -> str | None:
    return _SUFFIXES.get(path.suffix.lower())


def keep_waiting(corpus: Path, name: str, chunks: Iterable[bytes]) -> Path:
    """Store a video, or a file that goes beside one, for the next batch. Nothing is replaced."""
    with passing_file(name, chunks, _SUFFIXES, waiting_folder(corpus)) as file:
        path = waiting_folder(corpus) / file.name
        if not path.exists():
            file.rename(path)
        elif not filecmp.cmp(file, path, shallow=False):
            raise InputError(name, "differs from a waiting file of that name; rename it")
    return path


def gather_batch(store: Store, note: Callable[[str], None]) -> tuple[Path | None, list[Path]]:
    """Make the waiting videos, with their files, a new batch. Also gives older ones that changed.

    Subtitles that come without a video, under the name of an earlier upload, are its correction.
    """
    waiting, batches = waiting_folder(store.folder), list_batches(store.folder)
    earlier = [file for batch in batches for file in files_in(batch)]
    names, changed = {file.name for file in files_in(waiting)}, set()
    for old in (file for file in earlier if file.name in names and kind_of_upload(file) == "video"):
        if (new := waiting / old.name).exists() and filecmp.cmp(old, new, shallow=False):
            new.unlink()
            changed.add(old.parent)
            note(f"{old.name} was added before, and keeps its settings.")
    for file in (file for file, owners in owners_in(waiting).items() if not owners):
        if old_file := _corrected_by(file, earlier):
            changed.add(_put_in_place(store, old_file, file).parent)
            note(f"{file.name} is taken as a correction of the earlier upload {old_file.name}.")
    owners = owners_in(waiting)
    strays = {file for file in owners if not owners[file] and kind_of_upload(file) != "video"}
    for file in sorted(strays):
        note(
            f"{file.name} still waits, as no video that came with it has such a name. Give it to"
            " its video on the Sources page."
        )
    if not (files := set(files_in(waiting)) - strays):
        return None, sorted(changed)
    batch = waiting.with_name(unique_name(BATCH, {batch.name for batch in batches}))
    batch.mkdir()
    for file in files:
        file.rename(batch / file.name)
    return batch, sorted(changed)


def _corrected_by(file: Path, earlier: list[Path]) -> Path | None:
    """The one earlier file of this name, or else the one video that it is named after."""
    same = [old for old in earlier if old.name == file.name] or [
        old
        for old in earlier
        if old.stem == file.stem
        if (kind_of_upload(old), kind_of_upload(file)) == ("video", "subtitles")
    ]
    return same[0] if len(same) == 1 else None


def replace_upload(store: Store, old: Path, name: str, chunks: Iterable[bytes]) -> None:
    """Put a file in the place of an earlier upload, or give a video other subtitles.

    The new file takes the old one's name, so the next build keeps people's work on it.
    """
    with passing_file(name, chunks, _SUFFIXES, old.parent) as new, store.exclusive():
        _put_in_place(store, old, new)


def _put_in_place(store: Store, old: Path, new: Path) -> Path:
    video = next((video for video in list_videos(store) if video.path == old), None)
    kind = kind_of_upload(new)
    if (kind_of_upload(old), kind) == ("video", "subtitles"):
        in_use = video and (stage_result(store, "sentences", video.id) or {}).get("source")
        is_file = in_use and kind_of_upload(Path(in_use)) == kind
        video, old = None, old.with_name(str(in_use) if is_file else stem_of(old) + new.suffix)
    elif kind_of_upload(old) != kind:
        raise InputError(new, f"is not the same kind of file as {old.name}")
    path = old.with_suffix(new.suffix)
    if path != old and path.exists():
        raise InputError(new, f"would also take the place of {path.name}; delete that first")
    _check_readable(new)
    new.replace(path)
    if path != old:
        old.unlink(missing_ok=True)
        unskip_source(store, old)
        if video:
            update_video(store, replace(video, path=path))
    return path


def _check_readable(file: Path) -> None:
    """A sound file must not be lost for a broken one."""
    from signloom.formats.eaf import read_eaf
    from signloom.sources.probing import measure

    if (kind := kind_of_upload(file)) == "video":
        measure(file)
    elif kind != "subtitles":
        read_eaf(file)
    elif not read_cues(file):
        raise InputError(file, "has no cues")


@contextmanager
def passing_file(
    name: str,
    chunks: Iterable[bytes],
    suffixes: Collection[str] = SOURCE_SUFFIXES,
    within: Path | None = None,
) -> Iterator[Path]:
    """An upload that is on disk only for the block. Errors give the name that the user knows."""
    given = PureWindowsPath(name)
    if given.suffix.lower() not in suffixes:
        raise InputError(name, "is not of a kind that can be used here, going by its ending")
    if within:
        within.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=PARTIAL_PREFIX, dir=within) as folder:
        path = Path(folder) / (safe_file_name(given.stem) + given.suffix)
        _write(path, name, chunks)
        try:
            yield path
        except InputError as error:
            if error.path != str(path):
                raise
            raise InputError(name, error.cause, error.line) from None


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
