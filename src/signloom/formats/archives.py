"""Reading files out of zip, tar and gzip archives. Nothing is ever unpacked to disk."""

import gzip
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited

TAR_SUFFIXES = (".tar", ".tar.gz", ".tgz")
_DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError, ValueError)
# zipfile reports a password and an unknown method of compression by these.
_UNSUPPORTED = (RuntimeError, NotImplementedError)
_DEEPEST = 2


def read_unzipped(path: Path, limit: int) -> bytes:
    """A whole file, uncompressed if its name ends in `.gz`."""
    data = read_limited(path, limit)
    if path.suffix.lower() != ".gz":
        return data
    with _explaining(path), gzip.open(BytesIO(data)) as stream:
        return _read_at_most(stream, limit, path)


def zip_members(
    path: Path, wanted: Callable[[str], object], limit: int
) -> Iterator[tuple[Path, bytes]]:
    """Each member whose file name is wanted, under a path that names it in messages."""
    with _explaining(path), zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            name = PurePosixPath(member.filename.replace("\\", "/")).name
            if not member.is_dir() and not name.startswith(".") and wanted(name):
                with archive.open(member) as stream:
                    yield path / name, _read_at_most(stream, limit, path / name)


def inner_archives(path: Path) -> list[tuple[str, int]]:
    """The name and offset of each archive in a tar; none if the tar begins with other data."""
    found = []
    with _explaining(path), tarfile.open(path) as archive:
        for member in archive:
            if member.isfile() and member.name.lower().endswith(TAR_SUFFIXES):
                found.append((member.name, member.offset))
            elif member.name.lower().endswith(".json"):
                break
    return found


def tar_members(
    path: Path, suffix: str, limit: int, offset: int | None = None
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each member with this ending, also in archives within the archive.

    With an `offset` from `inner_archives`, only that inner archive is read.
    """
    with _explaining(path), tarfile.open(path) as archive:
        if offset is None:
            yield from _walk(archive, path, suffix, limit, 1)
            return
        assert archive.fileobj is not None
        archive.fileobj.seek(offset)
        member = tarfile.TarInfo.fromtarfile(archive)
        with tarfile.open(fileobj=archive.extractfile(member), mode="r|*") as inner:
            yield from _walk(inner, path, suffix, limit, 2)


def _walk(
    archive: tarfile.TarFile, path: Path, suffix: str, limit: int, depth: int
) -> Iterator[tuple[str, bytes]]:
    while member := archive.next():
        # The list would otherwise grow by one entry for each frame of a video.
        archive.members.clear()  # type: ignore[attr-defined]
        name = PurePosixPath(member.name).name
        stream = archive.extractfile(member) if member.isfile() else None
        if stream is None or name.startswith("."):
            continue
        if name.lower().endswith(suffix):
            yield name, _read_at_most(stream, limit, path / name)
        elif name.lower().endswith(TAR_SUFFIXES):
            if depth >= _DEEPEST:
                raise InputError(path, f"has archives nested more than {_DEEPEST} deep")
            with tarfile.open(fileobj=stream, mode="r|*") as inner:
                yield from _walk(inner, path, suffix, limit, depth + 1)


def _read_at_most(stream: IO[bytes] | gzip.GzipFile, limit: int, path: Path) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(path, f"unpacks to more than the limit of {limit / MEGABYTE:g} MB")
    return data


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(path, "no such file") from error
    except (*_DAMAGE, *_UNSUPPORTED) as error:
        cause = str(error).splitlines()[0].rstrip(":") if str(error) else "it ends too early"
        raise InputError(path, f"is not a readable archive: {cause}") from error
