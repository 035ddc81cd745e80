"""Layers, and how much of each a video holds."""

from signloom.core.records import Layer, LayerKind
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import layer_of, matching


def ensure_layer(store: Store, layer: Layer) -> int:
    """The id of the layer of this kind and name, which is made or brought up to date."""
    rows = store.db.execute(
        """INSERT INTO layers (kind, name, origin, maker, language) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (kind, name) DO UPDATE
           SET maker = excluded.maker, language = coalesce(excluded.language, language)
           RETURNING id""",
        (layer.kind, layer.name, layer.origin, layer.maker, layer.language),
    ).fetchall()
    return int(rows[0][0])


def list_layers(store: Store, kind: LayerKind | None = None) -> list[Layer]:
    condition, values = matching(kind=kind)
    rows = store.db.execute(f"SELECT * FROM layers WHERE {condition} ORDER BY id", values)
    return [layer_of(row) for row in rows]


def revisions(store: Store, kind: LayerKind) -> dict[int, dict[int, int]]:
    """By video and layer, a number that grows when the rows change; empty layers are left out.

    New automatic timings do not count as a change, so that the stages that make them can use this.
    """
    found: dict[int, dict[int, int]] = {}
    for video_id, layer_id, revision in store.db.execute(
        """SELECT video_id, layer_id, revision FROM contents JOIN layers ON id = layer_id
           WHERE kind = ? AND count ORDER BY video_id, layer_id""",
        (kind,),
    ):
        found.setdefault(video_id, {})[layer_id] = revision
    return found


def note_change(store: Store, table: str, video_id: int, layer_id: int) -> None:
    """Recount a layer in a video after its rows in `table` have changed."""
    store.db.execute(
        f"""INSERT INTO contents
            SELECT :video, :layer, count(*), 1 FROM {table}
            WHERE video_id = :video AND layer_id = :layer AND NOT hidden
            ON CONFLICT DO UPDATE SET count = excluded.count, revision = revision + 1""",
        {"video": video_id, "layer": layer_id},
    )
