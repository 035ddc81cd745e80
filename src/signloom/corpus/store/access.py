"""Who may read a corpus folder, and whether this process may change it."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from signloom.core.files import MEGABYTE

_GROUPS_OF_EVERYONE = ("users", "staff", "everyone", "domain users")
"""Systems put every account in one of these, so it is not a team."""


def make_private(folder: Path, database: Path) -> None:
    """Shut the machine's other users out of a corpus, and leave its team's group in.

    Only the owner can do so. On Windows, and on disks without permissions, nothing changes.
    """
    if sys.platform != "win32":
        with suppress(OSError):
            status = folder.stat()
            is_team = status.st_mode & (stat.S_ISGID | stat.S_IWGRP) or not _is_everyone(status)
            closed = stat.S_IRWXO | (0 if is_team else stat.S_IRWXG)
            for path in (folder, database):
                if (mode := stat.S_IMODE(path.stat().st_mode)) & closed:
                    path.chmod(mode & ~closed)


def create_database(path: Path) -> None:
    """Make the empty file. SQLite's own would be read-only to a team that may write beside it."""
    with suppress(FileExistsError):
        path.touch(0o660, exist_ok=False)
        if path.parent.stat().st_mode & stat.S_IWGRP:
            with suppress(OSError):
                path.chmod(0o660)


def destroy(path: Path) -> None:
    """Delete a file, or else fill it with zeros: Windows cannot delete one that is mapped."""
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        with path.open("r+b") as file:
            size = file.seek(0, os.SEEK_END)
            for start in range(file.seek(0), size, MEGABYTE):
                file.write(bytes(min(MEGABYTE, size - start)))


def _is_everyone(status: os.stat_result) -> bool:
    if sys.platform != "win32":
        import grp

        with suppress(KeyError):
            return grp.getgrgid(status.st_gid).gr_name.lower() in _GROUPS_OF_EVERYONE
    return False
