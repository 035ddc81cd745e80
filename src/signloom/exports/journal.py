"""Finding out which files an export wrote before it was killed or the disk filled."""

import json
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from signloom.core.files import PARTIAL_PREFIX, stamp_of

_SECONDS_BETWEEN_TOUCHES = 1.0
_GRACE = 3.0
"""Workers outlive a killed export for a moment, and some disks count time in steps of 2 s."""


class Journal:
    """A list to which each file's name is added before the file is written.

    The list's own time of change is kept current, which needs no free space. It tells until when
    the export ran, so a file that changed later was edited by someone.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._ended = threading.Event()
        self._toucher: threading.Thread | None = None

    def note(self, name: str, stamp_before: str | None) -> None:
        if self._toucher is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._toucher = threading.Thread(target=self._keep_touching, daemon=True)
            self._toucher.start()
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps([name, stamp_before]) + "\n")
        except OSError as error:
            error.filename = str(self._path.parent / name)
            raise

    def end(self) -> None:
        self._ended.set()
        if self._toucher:
            self._toucher.join()

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)

    def recover(self) -> dict[str, str]:
        """Delete an unfinished export's half-written files, and give the stamps of the others."""
        if not self._path.is_file():
            return {}
        folder, until = self._path.parent, self._path.stat().st_mtime + _GRACE
        noted = {n: s for n, s in self._entries() if (folder / n).resolve().is_relative_to(folder)}
        for parent in {(folder / name).parent for name in noted}:
            for partial in parent.glob(f"{PARTIAL_PREFIX}*"):
                partial.unlink(missing_ok=True)
        return {
            name: stamp
            for name, before in noted.items()
            if (path := folder / name).is_file() and path.stat().st_mtime <= until
            if (stamp := stamp_of(path)) != before
        }

    def _entries(self) -> Iterator[tuple[str, str | None]]:
        for line in self._path.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # The last may be cut short.
                name, stamp = json.loads(line)
                yield str(name), stamp

    def _keep_touching(self) -> None:
        while not self._ended.is_set():
            self._ended.wait(_SECONDS_BETWEEN_TOUCHES)
            with suppress(OSError):
                os.utime(self._path)
