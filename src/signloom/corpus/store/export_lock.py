"""Keeping a corpus's files in place while exports read them.

The lock is SQLite's own, on an empty database: it can be shared, it works on every system, and it
dies with its process.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from signloom.core.errors import InputError
from signloom.corpus.store.access import create_database
from signloom.corpus.store.database import Store

_LOCK = "export.lock"
_SECONDS_FOR_A_REMOVAL = 60.0


class ExportRunningError(InputError):
    """An export is reading the corpus, so nothing may be deleted from it now."""


@contextmanager
def exporting(store: Store) -> Iterator[None]:
    """Hold this while reading arrays for an export. Any number of exports may do so at once."""
    if not (store.writable or (store.folder / _LOCK).exists()):
        yield
        return
    with _connect(store, _SECONDS_FOR_A_REMOVAL) as lock:
        lock.execute("BEGIN")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield


@contextmanager
def no_exports(store: Store) -> Iterator[None]:
    """Hold this while deleting what an export may read. It is refused while one runs."""
    with _connect(store, 0.0) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            cause = "is being exported; stop the export or wait for it, and then try again"
            raise ExportRunningError(store.folder, cause) from None
        yield


def _connect(store: Store, patience: float) -> closing[sqlite3.Connection]:
    with suppress(OSError):
        create_database(store.folder / _LOCK)
    return closing(sqlite3.connect(store.folder / _LOCK, timeout=patience, isolation_level=None))
