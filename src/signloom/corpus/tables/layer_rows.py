"""Writing one layer of one video, for sentences and annotations alike."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import Any

from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import update
from signloom.corpus.tables.layers import note_change

Values = Sequence[Any]


def append_rows(
    store: Store, table: str, place: tuple[int, int], columns: Sequence[str], rows: Iterable[Values]
) -> range:
    """Add rows to a `(video_id, layer_id)`, and give their ids."""
    names = ", ".join(f'"{name}"' for name in columns)
    values = ", ".join([*(f"{number:d}" for number in place), *"?" * len(columns)])
    with store.transaction():
        added = store.db.executemany(
            f"INSERT INTO {table} (video_id, layer_id, {names}) VALUES ({values})", rows
        ).rowcount
        (last,) = store.db.execute("SELECT last_insert_rowid()").fetchone()
        note_change(store, table, *place)
    return range(last - max(added, 0) + 1, last + 1)


def replace_rows(
    store: Store,
    table: str,
    place: tuple[int, int],
    columns: Sequence[str],
    rows: Iterable[Values],
    identity: Sequence[str],
) -> list[int]:
    """Make these the automatic rows of a `(video_id, layer_id)`, and give their ids.

    A row that equals an old one in the `identity` columns keeps that row's id.
    """
    with decisions_lifted(store, place[0]):
        old: defaultdict[tuple[Any, ...], deque[Any]] = defaultdict(deque)
        for row in store.db.execute(
            f"SELECT * FROM {table} WHERE video_id = ? AND layer_id = ? AND NOT hidden ORDER BY id",
            place,
        ).fetchall():
            old[tuple(row[name] for name in identity)].append(row)

        ids: list[int | None] = []
        fresh = []
        changed = False
        for values in rows:
            new = dict(zip(columns, values, strict=True))
            same = old.get(tuple(new[name] for name in identity))
            row = same.popleft() if same else None
            ids.append(row and row["id"])
            if row is None:
                fresh.append(values)
            elif any(row[name] != value for name, value in new.items()):
                update(store, table, row["id"], new)
                changed = True

        gone = [(row["id"],) for same in old.values() for row in same]
        store.db.executemany(f"DELETE FROM {table} WHERE id = ?", gone)
        if not (fresh or gone or changed):
            return [row_id for row_id in ids if row_id]
        fresh_ids = iter(append_rows(store, table, place, columns, fresh))
        return [row_id or next(fresh_ids) for row_id in ids]
