"""Telling whether anything in a corpus's database has changed."""

import hashlib
import marshal
import os

from signloom.corpus.store.database import Store

_LARGE_TABLES = {
    # Stages see these through the revisions in `contents`, and through `decisions`.
    "sentences": "SELECT max(id) FROM sentences",
    "annotations": "SELECT max(id) FROM annotations",
    "faces": "SELECT track_id, count(*) FROM faces GROUP BY track_id",
    "motion_marks": "SELECT track_id, keypoints, searched FROM motion_marks",
    "stages": "SELECT name, video_id, fingerprint FROM stages",
}
"""What is read of the tables that are too large to read whole."""
_ROWS_AT_ONCE = 1000


def commits_by_others(store: Store) -> int:
    """A number that changes when another connection writes, such as a reviewer's."""
    return int(store.db.execute("PRAGMA data_version").fetchone()[0])


def records_mark(store: Store) -> str:
    """A hash of every table, so that a new one counts without being named here."""
    digest, plain = hashlib.sha256(), store.db.cursor()
    plain.row_factory = None
    tables = plain.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (table,) in tables:
        plain.execute(_LARGE_TABLES.get(table, f'SELECT * FROM "{table}" ORDER BY 1'))
        digest.update(table.encode())
        while rows := plain.fetchmany(_ROWS_AT_ONCE):
            # From version 3 on, equal values may give different bytes.
            digest.update(marshal.dumps(rows, 2))
    return digest.hexdigest()


def linked_paths(store: Store) -> list[str]:
    """The files of the arrays that are read in place, which may change without the database."""
    return [os.fsdecode(path) for (path,) in store.db.execute("SELECT path FROM links")]
