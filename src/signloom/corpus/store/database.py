"""Opening a corpus folder, and its transactions and lock."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import deepcopy
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Self

from signloom.core.errors import InputError, SignloomError
from signloom.core.files import PathLike, is_writable
from signloom.corpus.store.access import create_database, make_private
from signloom.corpus.store.disks import may_be_shared
from signloom.corpus.store.migrate import migrate, needs_migration
from signloom.corpus.store.relocation import relocate
from signloom.corpus.store.settings import FOLDER, IDENTITY, Setting, Value

DATABASE = "corpus.sqlite"
CACHE_FOLDER = "cache"
"""Indexes, previews and whatever else can be made again."""
WORK_FOLDER = "work"
"""Finished chunks of videos that are still being tracked."""
SOURCES_FOLDER = "sources"
"""Videos that the corpus itself owns: uploads, downloads and the demo's sample."""
_LOCK = "build.lock"
_FILE_MANAGER_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}
_OLDEST_SQLITE = (3, 35)
_CANNOT_MAKE_LOG = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
_TROUBLES = {
    sqlite3.SQLITE_FULL: "the disk is full; free some space and run the command again",
    sqlite3.SQLITE_IOERR: "could not be read or written; is the disk full or disconnected?",
    sqlite3.SQLITE_BUSY: "is locked by another program that is writing to it; try again later",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check the folder's permissions",
    sqlite3.SQLITE_CORRUPT: "is damaged; restore it from a backup",
    sqlite3.SQLITE_NOTADB: "is not a signloom database",
}


class Store:
    """An open corpus, for one thread at a time. Use it in a `with` block."""

    def __init__(self, folder: PathLike, *, create: bool = False) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise SignloomError(
                f"This Python has SQLite {sqlite3.sqlite_version}, but a corpus needs 3.35 or"
                " later. Use a Python from conda, uv or python.org."
            )
        self.folder = Path(folder).resolve()
        self.path = self.folder / DATABASE
        if not is_corpus(self.folder):
            _prepare_folder(Path(folder), create)
        self.writable = os.access(self.path, os.W_OK) and is_writable(self.folder)
        with self._explaining():
            self.db = _connect(self.path, self.writable)
            try:
                self._configure()
            except BaseException:
                self.db.close()
                raise

    def _configure(self) -> None:
        self.db.row_factory = sqlite3.Row
        outdated = needs_migration(self.db, self.path)
        make_private(self.folder, self.path)
        if self.writable:
            self._choose_journal()
        elif outdated:
            self._copy_to_memory()
        # Whatever this SQLite's defaults are; on macOS, only a full sync reaches the disk.
        self.db.execute("PRAGMA synchronous = FULL")
        self.db.execute("PRAGMA fullfsync = ON")
        self.db.execute("PRAGMA foreign_keys = ON")
        self.db.execute("PRAGMA secure_delete = ON")
        if outdated:
            with self.transaction():
                migrate(self.db)
        earlier = self.setting(FOLDER)
        self.identity = self.setting(IDENTITY) or _identity_at(earlier or self.folder)
        if not self.writable:
            if outdated:
                self.db.execute("PRAGMA query_only = ON")
        elif earlier != str(self.folder) or not self.setting(IDENTITY):
            with self.transaction():
                if earlier and earlier != str(self.folder):
                    relocate(self.db, earlier, self.folder)
                self.set_setting(FOLDER, str(self.folder))
                self.set_setting(IDENTITY, self.identity)

    def _copy_to_memory(self) -> None:
        """Go on with a copy in memory, so that an old, read-only corpus can be migrated."""
        with closing(self.db) as stored:
            self.db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            stored.backup(self.db)
        self.db.row_factory = sqlite3.Row

    def _choose_journal(self) -> None:
        """Use the write-ahead log for a new corpus, and never on a network share.

        The log relies on shared memory, which machines on a share do not have. It is never turned
        on again: to the share's own server, the folder looks local.

        It is never turned on again: to the share's own server, the folder looks local.
        """
        if may_be_shared(self.folder):
            self.db.execute("PRAGMA journal_mode = DELETE")
        elif not self.db.execute("PRAGMA user_version").fetchone()[0]:
            self.db.execute("PRAGMA journal_mode = WAL")

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()
        self._explain(error)

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all of the block's writes or, if it fails, none. Blocks may nest."""
        nested = self.db.in_transaction
        with self._explaining():
            self.db.execute("SAVEPOINT part" if nested else "BEGIN IMMEDIATE")
            try:
                yield
                self.db.execute("RELEASE part" if nested else "COMMIT")
            except BaseException:
                # SQLite has rolled back by itself after some errors, such as a full disk.
                if self.db.in_transaction:
                    for step in ("ROLLBACK TO part", "RELEASE part") if nested else ("ROLLBACK",):
                        self.db.execute(step)
                raise

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other builds, imports and removals out. The lock dies with its process."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / _LOCK, is_singleton=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            cause = "another signloom command is changing this corpus; wait until it has finished"
            raise InputError(self.folder, cause) from None
        try:
            yield
        finally:
            lock.release()

    def relax_syncing(self) -> None:
        """Commit faster, for results that can be made again: a power cut may lose the last few."""
        if self.db.execute("PRAGMA journal_mode").fetchone()[0] == "wal":
            self.db.execute("PRAGMA synchronous = NORMAL")

    def setting(self, setting: Setting[Value]) -> Value:
        sql = "SELECT value FROM settings WHERE name = ?"
        row = self.db.execute(sql, (setting.name,)).fetchone()
        value: Value = json.loads(row[0]) if row else deepcopy(setting.default)
        return value

    def set_setting(self, setting: Setting[Value], value: Value) -> None:
        self.db.execute("REPLACE INTO settings VALUES (?, ?)", (setting.name, json.dumps(value)))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            self._explain(error)
            raise

    def _explain(self, error: BaseException | None) -> None:
        if cause := _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise InputError(self.path, cause) from error


def is_corpus(folder: Path) -> bool:
    """Whether a folder holds a corpus. Someone else's private folder gives False, not an error."""
    return os.path.isfile(folder / DATABASE)  # noqa: PTH113


def _identity_at(folder: PathLike) -> str:
    """A hash of a corpus's folder, by which exports of format 1 are marked."""
    return hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]


def _connect(path: Path, writable: bool) -> sqlite3.Connection:
    connect = partial(sqlite3.connect, timeout=60, isolation_level=None, check_same_thread=False)
    db = connect(path)
    if not writable and not Path(f"{path}-wal").exists():
        try:
            db.execute("PRAGMA user_version")
        except sqlite3.Error as error:
            db.close()
            if error.sqlite_errorcode & 0xFF not in _CANNOT_MAKE_LOG:
                raise
            # Where SQLite cannot make its log, it reads only a file that is said not to change.
            return connect(f"{path.as_uri()}?immutable=1", uri=True)
    return db


def _prepare_folder(folder: Path, create: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError(folder, "is a file, not a corpus folder")
    if folder.exists() and not os.access(folder, os.X_OK):
        raise InputError(folder, "is private; its owner can share it with a group that you are in")
    if not create:
        raise InputError(folder, "is not a corpus; make one with `signloom build` or `import`")
    if folder.exists():
        names = {entry.name for entry in folder.iterdir()} - _FILE_MANAGER_LITTER
        if names and DATABASE not in names:
            raise InputError(folder, "holds other files; name a new or empty folder for the corpus")
    folder.mkdir(parents=True, exist_ok=True)
    create_database(folder / DATABASE)
