"""The folder that training writes to. Nothing in it is lost: not a killed run, not an old model."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from signloom.core.errors import InputError
from signloom.runtime.checkpoint import DESCRIPTION_FILE, load_checkpoint

WORK = ".training"
PREVIOUS = "previous"


def check_output(folder: Path) -> None:
    """Stop unless the folder is new, empty, a model, or a run that has not finished."""
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "is a file; name a new or empty folder for the model")
    visible = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if visible and not (folder / WORK).is_dir():
        try:
            load_checkpoint(folder)
        except InputError:
            cause = "holds other files and is not a model; name a new or empty folder"
            raise InputError(folder, cause) from None


@contextmanager
def locked_output(folder: Path) -> Iterator[None]:
    """Lock the folder for the block, to keep other runs out of it."""
    check_output(folder)
    work = folder / WORK
    work.mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise InputError(folder, "is being written by another training run") from None
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            (work / "lock").unlink(missing_ok=True)
            work.rmdir()


@contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Give an empty folder whose files then become the model; those they replace are kept."""
    draft = folder / WORK / "draft"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    yield draft
    # The description leaves first and arrives last, so that a mixed folder is never a model.
    names = sorted((path.name for path in draft.iterdir()), key=lambda n: n != DESCRIPTION_FILE)
    if replaced := [name for name in names if (folder / name).exists()]:
        kept = next(
            path for n in range(1, 1 << 30) if not (path := folder / PREVIOUS / str(n)).exists()
        )
        kept.mkdir(parents=True)
        for name in replaced:
            (folder / name).replace(kept / name)
    for name in reversed(names):
        (draft / name).replace(folder / name)
    draft.rmdir()
