"""Telling a disk of this machine from a network share."""

import sys
from pathlib import PurePath

# fmt: off
_LOCAL_FILE_SYSTEMS = frozenset({
    "apfs", "bcachefs", "btrfs", "ecryptfs", "exfat", "ext2", "ext3", "ext4", "f2fs", "fat",
    "fat32", "fuseblk", "hfs", "hfsplus", "jfs", "msdos", "ntfs", "ntfs3", "overlay", "ramfs",
    "refs", "tmpfs", "ufs", "vfat", "xfs", "zfs",
})
# fmt: on


def may_be_shared(folder: PurePath) -> bool:
    """Whether other machines may reach a folder. A file system that is not known counts as so."""
    import psutil

    if folder.drive.startswith("\\\\"):
        return True
    place = _as_compared(folder)
    mounts = psutil.disk_partitions(all=True)
    above = [m for m in mounts if place.is_relative_to(_as_compared(type(folder)(m.mountpoint)))]
    # Of two at one place, the later hides the earlier.
    mount = max(reversed(above), key=lambda m: len(m.mountpoint), default=None)
    # Windows gives a mapped drive the file system of its server.
    return mount is not None and (
        mount.fstype.lower() not in _LOCAL_FILE_SYSTEMS or "remote" in mount.opts.split(",")
    )


def _as_compared(path: PurePath) -> PurePath:
    """A path in lower case on macOS, where a resolved one keeps the case that was typed."""
    return type(path)(str(path).casefold()) if sys.platform == "darwin" else path
