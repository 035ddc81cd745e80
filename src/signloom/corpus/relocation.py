"""Following a corpus that was moved or copied, so that it uses its own copies of its files."""

import json
import os
import sqlite3


def relocate(db: sqlite3.Connection, old_folder: str, new_folder: str) -> None:
    """Rewrite every stored path that lies inside the corpus folder."""
    old, new = old_folder + os.sep, new_folder + os.sep
    raw = {"old": os.fsencode(old), "new": os.fsencode(new)}
    for table in ("videos", "skipped", "links"):
        db.execute(
            f"""UPDATE OR REPLACE {table}
                SET path = CAST(:new || substr(path, length(:old) + 1) AS BLOB)
                WHERE substr(path, 1, length(:old)) = :old""",
            raw,
        )
    # In JSON, a path begins with the opening quotation mark.
    quoted = [json.dumps(folder)[:-1] for folder in (old, new)]
    db.execute("UPDATE settings SET value = replace(value, ?, ?)", quoted)
