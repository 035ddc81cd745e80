"""Bringing a database to the current format, one numbered folder of SQL at a time."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from signloom.core.errors import InputError

APPLICATION_ID = int.from_bytes(b"SGNL")
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("[0-9]*"))
FORMAT_VERSION = len(MIGRATIONS)


def needs_migration(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the format is older than ours; a newer or foreign database is refused."""
    version, application, tables = db.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
           FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise InputError(path, "is a database, but not signloom's")
    if version > len(MIGRATIONS):
        raise InputError(path, f"has format {version}, from a newer signloom; upgrade to open it")
    return bool(version < len(MIGRATIONS))


def migrate(db: sqlite3.Connection) -> None:
    """Apply the missing migrations. Call it in a transaction, so that all or none take effect."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    for folder in MIGRATIONS[version:]:
        for script in sorted(folder.glob("*.sql")):
            for statement in _statements(script.read_text(encoding="utf-8")):
                db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit the transaction that keeps two processes from migrating at once.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
