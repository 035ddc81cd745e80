"""Reading and writing users' files without losing anything."""

import errno
import hashlib
import os
import secrets
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from signloom.core.errors import InputError

PathLike = str | os.PathLike[str]
_REFUSALS = (errno.EACCES, errno.EPERM, errno.EROFS)
PARTIAL_PREFIX = ".partial-"
MEGABYTE = 1 << 20
_CHECKSUM_BYTES = 4


def read_limited(path: Path, limit: int) -> bytes:
    """A whole file, unless it is larger than `limit` bytes."""
    try:
        if not path.is_file():
            raise InputError(path, "is not a file" if path.exists() else "no such file")
        if path.stat().st_size > limit:
            raise InputError(path, f"is larger than the limit of {limit / MEGABYTE:g} MB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path that becomes `path` only once it has been written in full."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{PARTIAL_PREFIX}{secrets.token_hex(6)}{path.suffix}")
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(path)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_checked(path: Path, data: bytes) -> None:
    """Write a cache file with a checksum in front, for `read_checked`."""
    with replacing(path) as partial, partial.open("wb") as file:
        file.write(_checksum(data))
        file.write(data)


def read_checked(path: Path) -> bytes | None:
    """The data of a file from `write_checked`; None if it is missing or damaged."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        checksum, data = file.read(_CHECKSUM_BYTES), file.readall()
        if data and checksum == _checksum(data):
            return data
    return None


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def refuse_to_replace(output: Path, inputs: Iterable[Path]) -> None:
    """Stop if writing `output` would overwrite one of the inputs, under any of its names."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(output, "is also an input, and would be overwritten; name another output")


def safe_file_name(text: str) -> str:
    """Text as a file name, without its ending, that is legal on every system."""
    from pathvalidate import sanitize_filename

    return sanitize_filename(text, replacement_text="_", max_len=180).lstrip(".") or "_"


def unique_name(name: str, taken: set[str]) -> str:
    """Number a name until it differs from all in `taken` whatever the case, and note it there."""

    def numbered(number: int) -> str:
        return name if number == 1 else f"{name}-{number}"

    def is_free(number: int) -> bool:
        return taken.isdisjoint(_compared_forms(numbered(number)))

    # By doubling and halving, since thousands of files may share a name.
    free = 1
    while not is_free(free):
        free *= 2
    candidate = numbered(bisect_left(range(free), True, lo=free // 2 + 1, key=is_free))
    taken.update(_compared_forms(candidate))
    return candidate


def _compared_forms(name: str) -> set[str]:
    """The spellings under which a file system may take a name for the same.

    On macOS, an accent makes the same file name whether it is composed or not.
    """
    return {name.casefold(), unicodedata.normalize("NFC", name.casefold())}


def stamp_of(path: PathLike) -> str:
    """A file's or folder's size and time of last writing, as a cheap way to notice a change."""
    status = os.stat(path)  # noqa: PTH116  (Making a `Path` would cost more than this.)
    return f"{status.st_size}:{status.st_mtime_ns}"


def hash_of(path: Path) -> str:
    """The SHA-256 of a file."""
    if path.is_fifo():
        raise OSError(errno.EINVAL, "is a pipe, not a file", str(path))
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_writable(folder: Path) -> bool:
    """Whether a file can be made in a folder. On Windows, `os.access` says yes for every folder."""
    trial = folder / f"{PARTIAL_PREFIX}{secrets.token_hex(6)}"
    try:
        trial.touch(exist_ok=False)
    except OSError as error:
        # A full disk is reported as such by the first real write.
        return error.errno not in _REFUSALS
    trial.unlink(missing_ok=True)
    return True
