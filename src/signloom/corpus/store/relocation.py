"""Following a corpus that was moved or copied, so that it uses its own copies of its files."""

import json
import os
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any


def relocate(db: sqlite3.Connection, old_folder: str, new_folder: Path) -> None:
    """Rewrite every stored path that lies inside the corpus folder, also from another system."""
    moved = partial(_moved, old_folder, new_folder)
    prefix = {"old": os.fsencode(old_folder)}
    for table in ("videos", "skipped", "links"):
        sql = f"SELECT DISTINCT path FROM {table} WHERE substr(path, 1, length(:old)) = :old"
        paths = [path for (path,) in db.execute(sql, prefix)]
        rows = ((os.fsencode(moved(os.fsdecode(path))), path) for path in paths)
        db.executemany(f"UPDATE OR REPLACE {table} SET path = ? WHERE path = ?", rows)
    for name, value in db.execute("SELECT name, value FROM settings").fetchall():
        value = json.dumps(_rewritten(json.loads(value), moved))
        db.execute("UPDATE settings SET value = ? WHERE name = ?", (value, name))


def _moved(old_folder: str, new_folder: Path, text: str) -> str:
    flavour = PurePosixPath if old_folder.startswith("/") else PureWindowsPath
    if not (text.startswith(old_folder) and flavour(text).is_relative_to(old_folder)):
        return text
    return str(new_folder.joinpath(*flavour(text).relative_to(old_folder).parts))


def _rewritten(value: Any, moved: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {moved(key): _rewritten(part, moved) for key, part in value.items()}
    if isinstance(value, list):
        return [_rewritten(part, moved) for part in value]
    return moved(value) if isinstance(value, str) else value
