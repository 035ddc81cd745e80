"""What each stage has done, and what it could not do."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack

WHOLE_CORPUS = 0


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with a file."""

    file: str
    cause: str

    @classmethod
    def of(cls, error: InputError) -> "Problem":
        place = "" if error.line is None else f"line {error.line}: "
        return cls(error.path, place + error.cause)


def fingerprints(store: Store, stage: str) -> dict[int, str]:
    """By video id, the fingerprint of the inputs that a stage's stored result came from."""
    sql = "SELECT video_id, fingerprint FROM stages WHERE name = ?"
    return dict(store.db.execute(sql, (stage,)).fetchall())


def mark_done(store: Store, stage: str, video_id: int, fingerprint: str, result: Any) -> None:
    """Record a stage's result for a video, with the fingerprint of the inputs that gave it."""
    row = (stage, video_id, fingerprint, None if result is None else dump(result))
    store.db.execute("REPLACE INTO stages VALUES (?, ?, ?, ?)", row)


def stage_result(store: Store, stage: str, video_id: int) -> Any:
    """What a stage's `save` returned, for later stages to read; None if it has not run."""
    sql = "SELECT result FROM stages WHERE name = ? AND video_id = ?"
    row = store.db.execute(sql, (stage, video_id)).fetchone()
    return unpack(row[0]) if row and row[0] else None


def forget_stages(store: Store, video_id: int, *, keep: str = "") -> None:
    """Have the next build do a video again, except for the stage named by `keep`."""
    store.db.execute("DELETE FROM stages WHERE video_id = ? AND name != ?", (video_id, keep))


def clear_problems(store: Store, stage: str, video_id: int) -> None:
    sql = "DELETE FROM problems WHERE video_id IS ? AND stage = ?"
    store.db.execute(sql, (video_id or None, stage))


def add_problem(store: Store, stage: str, video_id: int, problem: Problem) -> None:
    """Note a fault in a video that stays in the corpus. It stands until the stage runs again."""
    row = (stage, video_id or None, storable(problem.file), storable(problem.cause))
    store.db.execute("INSERT INTO problems VALUES (?, ?, ?, ?)", row)


def list_problems(store: Store) -> list[Problem]:
    sql = "SELECT DISTINCT file, cause FROM problems ORDER BY file, cause"
    return [Problem(*row) for row in store.db.execute(sql)]


def skip_source(store: Store, path: Path, cause: str, fingerprint: str | None) -> None:
    """Leave a source out. With no fingerprint, every build tries it again."""
    row = (os.fsencode(path), storable(cause), fingerprint)
    store.db.execute("REPLACE INTO skipped VALUES (?, ?, ?)", row)


def unskip_source(store: Store, path: Path) -> None:
    store.db.execute("DELETE FROM skipped WHERE path = ?", (os.fsencode(path),))


def skipped_fingerprints(store: Store) -> dict[Path, str | None]:
    """Each skipped source with the fingerprint under which it stays skipped, if it has one."""
    rows = store.db.execute("SELECT path, fingerprint FROM skipped")
    return {Path(os.fsdecode(path)): fingerprint for path, fingerprint in rows}


def list_skipped(store: Store) -> list[Problem]:
    rows = store.db.execute("SELECT path, cause FROM skipped ORDER BY path")
    return [Problem(storable(os.fsdecode(path)), cause) for path, cause in rows]


def storable(text: str) -> str:
    """Text from a file name, without the stray bytes that SQLite and JSON cannot hold."""
    return text.encode(errors="replace").decode()
