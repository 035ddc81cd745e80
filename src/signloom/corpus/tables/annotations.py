"""Clips, spottings and sign boundaries, as they stand after people's decisions."""

from collections.abc import Iterable, Iterator
from typing import Any

from signloom.core.records import Annotation, LayerKind
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of, matching, pack, unpack
from signloom.corpus.tables.layer_rows import Values, append_rows, replace_rows

COLUMNS = ("track_id", "start", "end", "label", "peak", "score", "flag", "verdict", "meta")


def add_annotations(
    store: Store, video_id: int, layer_id: int, annotations: Iterable[Annotation]
) -> range:
    return add_annotation_rows(store, video_id, layer_id, map(_values, annotations))


def add_annotation_rows(
    store: Store, video_id: int, layer_id: int, rows: Iterable[Values]
) -> range:
    """For millions of rows, where making records would cost most of the time: see `COLUMNS`."""
    return append_rows(store, "annotations", (video_id, layer_id), COLUMNS, rows)


def replace_annotations(
    store: Store, video_id: int, layer_id: int, annotations: Iterable[Annotation]
) -> list[int]:
    """Replace a layer in one video. Unchanged rows keep their ids, and decisions attach again."""
    rows = map(_values, annotations)
    identity = ("start", "end", "label")
    return replace_rows(store, "annotations", (video_id, layer_id), COLUMNS, rows, identity)


def list_annotations(
    store: Store,
    kind: LayerKind,
    *,
    video_id: int | None = None,
    layer_id: int | None = None,
    label: str | None = None,
) -> Iterator[Annotation]:
    """By video, layer and time."""
    for video, layer, rows in annotation_rows(store, kind, video_id, layer_id, label):
        for row_id, track, start, end, text, peak, score, flag, verdict, meta in rows:
            yield Annotation(
                id=row_id,
                video_id=video,
                layer_id=layer,
                track_id=track,
                span=Span(start, end),
                label=text,
                peak=peak,
                score=score,
                flag=flag,
                verdict=verdict,
                meta=unpack(meta),
            )


def annotation_rows(
    store: Store,
    kind: LayerKind,
    video_id: int | None = None,
    layer_id: int | None = None,
    label: str | None = None,
) -> Iterator[tuple[int, int, list[tuple[Any, ...]]]]:
    """For millions of rows: each video and layer with plain tuples of an id and `COLUMNS`."""
    condition, values = matching(video_id=video_id, layer_id=layer_id)
    same_label, labels = matching(label=label)
    plain = store.db.cursor()
    plain.row_factory = None
    places = plain.execute(
        f"""SELECT video_id, layer_id FROM contents JOIN layers ON id = layer_id
            WHERE kind = ? AND count AND {condition} ORDER BY video_id, layer_id""",
        (kind, *values),
    ).fetchall()
    names = ", ".join(f'"{name}"' for name in COLUMNS)
    sql = f"""SELECT id, {names} FROM annotations WHERE video_id = ? AND layer_id = ?
              AND NOT hidden AND {same_label} ORDER BY start, id"""
    for video, layer in places:
        yield video, layer, plain.execute(sql, (video, layer, *labels)).fetchall()


def get_annotation(store: Store, annotation_id: int) -> Annotation | None:
    sql = "SELECT * FROM annotations WHERE id = ? AND NOT hidden"
    row = store.db.execute(sql, (annotation_id,)).fetchone()
    return annotation_of(row) if row else None


def _values(annotation: Annotation) -> tuple[Any, ...]:
    return (
        annotation.track_id,
        *map(float, annotation.span),
        annotation.label,
        None if annotation.peak is None else float(annotation.peak),
        None if annotation.score is None else float(annotation.score),
        annotation.flag,
        annotation.verdict,
        pack(annotation.meta),
    )
