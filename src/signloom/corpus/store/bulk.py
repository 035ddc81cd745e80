"""Adding millions of records. Column by column is three times as fast as row by row."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from signloom.core.records import Annotation, Sentence
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, pack
from signloom.corpus.tables.annotations import replace_annotation_rows
from signloom.corpus.tables.layers import note_change

Columns = Mapping[str, Sequence[Any]]
_ROWS_A_STATEMENT = 256


def annotation_columns(annotations: Sequence[Annotation]) -> dict[str, Sequence[Any]]:
    """Annotations as columns, for `append_columns` or `replace_columns`."""
    plain = ("label", "peak", "score", "verdict")
    return {
        "start": [one.span.start for one in annotations],
        "end": [one.span.end for one in annotations],
        **{name: [getattr(one, name) for one in annotations] for name in plain},
        "meta": [pack(one.meta) for one in annotations],
    }


def sentence_columns(
    sentences: Sequence[Sentence], spans: Sequence[Span]
) -> dict[str, Sequence[Any]]:
    """Sentences as columns. `spans` are their most trusted timings."""
    return {
        "start": [span.start for span in spans],
        "end": [span.end for span in spans],
        **{name: [getattr(one, name) for one in sentences] for name in ("cue_index", "text")},
        "timings": [dump(one.timings) for one in sentences],
        "signed": [int(one.signed) for one in sentences],
        "meta": [pack(one.meta) for one in sentences],
    }


def replace_columns(store: Store, place: tuple[int, int], columns: Columns) -> None:
    """Replace the annotations of a `(video_id, layer_id)` with those in these columns."""
    rows = zip(*columns.values(), strict=True)
    replace_annotation_rows(store, place, list(columns), rows)


def append_columns(store: Store, table: str, place: tuple[int, int], columns: Columns) -> None:
    """Add rows to a `(video_id, layer_id)`. Call it in a transaction."""
    count = len(columns["start"])
    if count:
        # What is the same in every row is bound once for a statement, and NULL not at all.
        same = {name: cells[0] for name, cells in columns.items() if cells.count(cells[0]) == count}
        varying = {name: cells for name, cells in columns.items() if name not in same}
        same = {name: value for name, value in same.items() if value is not None}
        varying = varying or {"start": [same.pop("start")] * count}
        _insert(store, table, {"video_id": place[0], "layer_id": place[1], **same}, varying)
    note_change(store, table, *place)


def _insert(store: Store, table: str, same: Mapping[str, Any], varying: Columns) -> None:
    names = ", ".join(f'"{name}"' for name in (*same, *varying))
    start = f"INSERT INTO {table} ({names}) SELECT {'?, ' * len(same)}* FROM (VALUES "
    row = f"({', '.join('?' * len(varying))})"
    values = list(chain.from_iterable(zip(*varying.values(), strict=True)))
    step = _ROWS_A_STATEMENT * len(varying)
    for first in range(0, len(values), step):
        batch = values[first : first + step]
        rows = ", ".join([row] * (len(batch) // len(varying)))
        store.db.execute(f"{start}{rows})", [*same.values(), *batch])
