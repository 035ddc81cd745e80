"""The layers in which a build proposes signs, sentences and glosses for people to take up."""

from collections.abc import Sequence

from signloom.core.records import Annotation, Layer
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of
from signloom.corpus.tables.annotations import replace_annotations
from signloom.corpus.tables.layers import ensure_layer

PROPOSED_SIGNS = Layer(kind="boundary", name="signs", maker="signloom segment")
PROPOSED_SENTENCES = Layer(kind="boundary", name="sentences", maker="signloom segment")
"""Sentences are proposed only where there are no subtitles."""
SUGGESTED_GLOSSES = Layer(kind="boundary", name="suggested glosses", maker="signloom gloss")
"""A record's meta holds `predictions` as pairs of label and score, `probably_new` and `group`."""
TIMED_GLOSSES = Layer(kind="boundary", name="timed glosses", maker="signloom gloss")
"""People's glosses of a sentence, each at the time that forced alignment found for it."""
NON_MANUALS = tuple(
    Layer(kind="boundary", name=name, maker="signloom measures")
    for name in ("raised brows", "head shake", "nod")
)
"""Spans of what the face does. They are no signs, whatever a person types into them."""
OF_THE_HANDS = f"name NOT IN {tuple(layer.name for layer in NON_MANUALS)}"
"""An SQL condition on layers that leaves those out."""


def is_non_manual(kind: str, name: str) -> bool:
    """Whether the layer of this kind and name is one of `NON_MANUALS`."""
    return any((kind, name) == (layer.kind, layer.name) for layer in NON_MANUALS)


def proposed(store: Store, layer: Layer, video_id: int | None = None) -> list[Annotation]:
    """The records of one of these layers, by video and time."""
    one_video = "" if video_id is None else f"AND c.video_id = {video_id:d}"
    sql = f"""SELECT a.* FROM layers l CROSS JOIN contents c ON c.layer_id = l.id {one_video}
              CROSS JOIN annotations a ON a.video_id = c.video_id AND a.layer_id = l.id
              WHERE l.kind = ? AND l.name = ? AND NOT a.hidden ORDER BY a.video_id, a.start, a.id"""
    return [annotation_of(row) for row in store.db.execute(sql, (layer.kind, layer.name))]


def replace_proposals(
    store: Store, video_id: int, layer: Layer, records: Sequence[Annotation]
) -> None:
    """Replace one of these layers in a video. The layer is made only once it has a record."""
    if records or proposed(store, layer, video_id):
        replace_annotations(store, video_id, ensure_layer(store, layer), records)


def layer_revisions(store: Store, layer: Layer) -> dict[int, int]:
    """By video, a number that grows when its records in a layer change; none if it has none."""
    sql = """SELECT video_id, revision FROM contents JOIN layers ON id = layer_id
             WHERE kind = ? AND name = ? AND count"""
    return dict(store.db.execute(sql, (layer.kind, layer.name)).fetchall())
