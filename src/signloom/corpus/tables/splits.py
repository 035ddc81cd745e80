"""Named divisions of a corpus into train, val and test."""

from signloom.core.errors import InputError
from signloom.core.records import Origin, Part
from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import pack, unpack
from signloom.corpus.store.settings import SPLIT_IN_USE

DEFAULT_SPLIT = "signers"
"""The name of the split that `build` and `split` make."""


def save_split(store: Store, split: Split) -> None:
    """Store a split in place of the one of that name. Only an import replaces an imported one."""
    with store.transaction():
        if split_origins(store).get(split.name) == "import" and split.origin != "import":
            cause = f"the split {split.name!r} was imported and is read-only; choose another name"
            raise InputError(store.folder, cause)
        [(split_id,)] = store.db.execute(
            """INSERT INTO splits (name, origin, meta) VALUES (?, ?, ?) ON CONFLICT (name)
               DO UPDATE SET origin = excluded.origin, meta = excluded.meta RETURNING id""",
            (split.name, split.origin, pack(split.meta)),
        ).fetchall()
        for table, parts in (("track_parts", split.tracks), ("clip_parts", split.clips)):
            store.db.execute(f"DELETE FROM {table} WHERE split_id = ?", (split_id,))
            rows = ((split_id, int(key), part) for key, part in parts.items())
            store.db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", rows)


def split_origins(store: Store) -> dict[str, Origin]:
    """Every split's name and origin, the default one first."""
    sql = "SELECT name, origin FROM splits ORDER BY origin != 'import', name != ?, id"
    return dict(store.db.execute(sql, (DEFAULT_SPLIT,)).fetchall())


def is_split_in_use(store: Store) -> bool:
    """Whether the user has trained, made a split or imported one. Until then none is mentioned."""
    return store.setting(SPLIT_IN_USE) or "import" in split_origins(store).values()


def load_split(store: Store, name: str | None = None) -> Split | None:
    """The named split; by default the imported one, else ours, else None."""
    known = split_origins(store)
    if name is not None and name not in known:
        names = ", ".join(known) or "none; make one with `signloom split`"
        raise InputError(store.folder, f"has no split named {name!r} (it has {names})")
    if not known:
        return None
    sql = "SELECT * FROM splits WHERE name = ?"
    row = store.db.execute(sql, (name or next(iter(known)),)).fetchone()

    def parts(key: str, table: str) -> dict[int, Part]:
        sql = f"SELECT {key}, part FROM {table} WHERE split_id = ?"
        return dict(store.db.execute(sql, (row["id"],)).fetchall())

    return Split(
        name=row["name"],
        origin=row["origin"],
        tracks=parts("track_id", "track_parts"),
        clips=parts("annotation_id", "clip_parts"),
        meta=unpack(row["meta"]),
    )


def require_split(store: Store, name: str | None = None) -> Split:
    if (split := load_split(store, name)) is None:
        raise InputError(store.folder, "has no split yet; make one with `signloom split`")
    return split
