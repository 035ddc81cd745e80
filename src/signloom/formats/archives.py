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
_LARGEST_SKIPPED = 1024 * MEGABYTE
_WANTED_IN_A_ZIP = 16
"""All wanted members together may be this many times the limit of one."""
# Python unpacks the other methods whole, however little is asked for.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class _ArchiveMember(tarfile.TarInfo):
    def _proc_member(self, archive: tarfile.TarFile) -> tarfile.TarInfo:
        """Refuse a huge header, which tarfile would read whole. This is its hook for subclasses."""
        if not self.isfile() and self.size > MEGABYTE:
            raise ValueError("a header is larger than the limit of 1 MB")
        return super()._proc_member(archive)  # type: ignore[misc, no-any-return]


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
        members = {
            member: name
            for member in archive.infolist()
            for name in [PurePosixPath(member.filename.replace("\\", "/")).name]
            if not member.is_dir() and not name.startswith(".") and wanted(name)
        }
        if sum(member.file_size for member in members) > _WANTED_IN_A_ZIP * limit:
            raise _too_large(path, _WANTED_IN_A_ZIP * limit)
        for member, name in members.items():
            if member.compress_type not in _ZIP_METHODS:
                raise InputError(path, f"packs {name} by an unusual method; unpack it first")
            with archive.open(member) as stream:
                yield path / name, _read_at_most(stream, limit, path / name)


def inner_archives(path: Path) -> list[tuple[str, int]]:
    """The name and offset of each archive in a tar; none if the tar begins with other data."""
    found = []
    with _explaining(path), tarfile.open(path, tarinfo=_ArchiveMember) as archive:
        for member in archive:
            if member.isfile() and member.name.lower().endswith(TAR_SUFFIXES):
                found.append((member.name, member.offset))
            elif member.name.lower().endswith(".json"):
                break
            else:
                _check_skipped(member, path)
    return found


def tar_members(
    path: Path, suffix: str, limit: int, offset: int | None = None
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each member with this ending, also in archives within the archive.

    With an `offset` from `inner_archives`, only that inner archive is read.
    """
    with _explaining(path), tarfile.open(path, tarinfo=_ArchiveMember) as archive:
        if offset is None:
            yield from _walk(archive, path, suffix, limit, 1)
            return
        assert archive.fileobj is not None
        archive.fileobj.seek(offset)
        member = _ArchiveMember.fromtarfile(archive)
        with _open_inner(archive.extractfile(member)) as inner:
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
            _check_skipped(member, path)
            continue
        if name.lower().endswith(suffix):
            yield name, _read_at_most(stream, limit, path / name)
        elif name.lower().endswith(TAR_SUFFIXES):
            if depth >= _DEEPEST:
                raise InputError(path, f"has archives nested more than {_DEEPEST} deep")
            with _open_inner(stream) as inner:
                yield from _walk(inner, path, suffix, limit, depth + 1)
        else:
            _check_skipped(member, path)


def _open_inner(stream: IO[bytes] | None) -> tarfile.TarFile:
    return tarfile.open(fileobj=stream, mode="r|*", tarinfo=_ArchiveMember)


def _check_skipped(member: tarfile.TarInfo, path: Path) -> None:
    """Refuse a huge unwanted member: in a compressed archive, skipping it means unpacking it."""
    if member.size > _LARGEST_SKIPPED:
        raise _too_large(path / PurePosixPath(member.name).name, _LARGEST_SKIPPED)


def _read_at_most(stream: IO[bytes] | gzip.GzipFile, limit: int, path: Path) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def _too_large(path: Path, limit: int) -> InputError:
    return InputError(path, f"unpacks to more than the limit of {limit / MEGABYTE:g} MB")


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise InputError(path, "no such file") from error
    except (*_DAMAGE, *_UNSUPPORTED) as error:
        cause = str(error).splitlines()[0].rstrip(":") if str(error) else "it ends too early"
        raise InputError(path, f"is not a readable archive: {cause}") from error
