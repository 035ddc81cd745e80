"""Writing one layer of one video, for sentences and annotations alike."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from sqlite3 import Row
from typing import Any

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


def source_rows(store: Store, table: str, place: tuple[int, int]) -> dict[int, Row]:
    """By id, the rows that a model or a data set gave a layer. Call it with decisions lifted."""
    sql = f"""SELECT * FROM {table} WHERE video_id = ? AND layer_id = ?
              AND (NOT hidden OR orphaned) ORDER BY id"""
    return {row["id"]: row for row in store.db.execute(sql, place)}


def rewrite_rows(
    store: Store,
    table: str,
    place: tuple[int, int],
    old: Mapping[int, Row],
    new: Sequence[tuple[int | None, dict[str, Any]]],
    worked: Collection[int],
) -> list[int]:
    """Put new rows, each with the id of the old row that it continues, in place of `old`.

    An old row that nothing continues is deleted or, if it is among `worked`, orphaned. Gives the
    ids of the new rows. Call it with decisions lifted.
    """
    changes = {}
    for row_id, columns in new:
        if row_id and (
            old[row_id]["orphaned"] or any(old[row_id][n] != columns[n] for n in columns)
        ):
            changes[row_id] = columns | {"hidden": False, "orphaned": None}
    left = old.keys() - {row_id for row_id, _ in new}
    if orphans := [key for key in left if key in worked and not old[key]["orphaned"]]:
        (newest,) = store.db.execute("SELECT max(id) FROM decisions").fetchone()
        changes |= {key: {"hidden": True, "orphaned": newest} for key in orphans}
    for row_id, columns in changes.items():
        update(store, table, row_id, columns)
    gone = [key for key in left if key not in worked]
    store.db.executemany(f"DELETE FROM {table} WHERE id = ?", zip(gone))

    fresh_ids = iter(range(0))
    if fresh := [columns for row_id, columns in new if not row_id]:
        values = (tuple(columns.values()) for columns in fresh)
        fresh_ids = iter(append_rows(store, table, place, list(fresh[0]), values))
    elif changes or gone:
        note_change(store, table, *place)
    return [row_id or next(fresh_ids) for row_id, _ in new]
