"""Adding millions of records. Column by column is three times as fast as row by row."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from signloom.core.records import Annotation, Sentence
from signloom.core.time import Span
from signloom.corpus.layer_rows import replace_rows
from signloom.corpus.layers import note_change
from signloom.corpus.rows import dump, pack
from signloom.corpus.store import Store

Columns = Mapping[str, Sequence[Any]]
_ROWS_A_STATEMENT = 64


def annotation_columns(annotations: Sequence[Annotation]) -> dict[str, Sequence[Any]]:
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
    """`spans` are the sentences' most trusted timings."""
    return {
        "start": [span.start for span in spans],
        "end": [span.end for span in spans],
        **{name: [getattr(one, name) for one in sentences] for name in ("cue_index", "text")},
        "timings": [dump(one.timings) for one in sentences],
        "signed": [int(one.signed) for one in sentences],
        "meta": [pack(one.meta) for one in sentences],
    }


def replace_columns(store: Store, place: tuple[int, int], columns: Columns) -> None:
    """`replace_annotations` for columns."""
    rows = zip(*columns.values(), strict=True)
    replace_rows(store, "annotations", place, list(columns), rows, ("start", "end", "label"))


def append_columns(store: Store, table: str, place: tuple[int, int], columns: Columns) -> None:
    """Add rows to a `(video_id, layer_id)`. Call it in a transaction."""
    count = len(columns["start"])
    # Python's driver binds None far more slowly than any value.
    filled = {name: cells for name, cells in columns.items() if cells.count(None) < count}
    # The place is bound too, so that one prepared statement serves every video.
    filled = {"video_id": [place[0]] * count, "layer_id": [place[1]] * count, **filled}
    names = ", ".join(f'"{name}"' for name in filled)
    row = f"({', '.join('?' * len(filled))})"
    values = list(chain.from_iterable(zip(*filled.values(), strict=True)))
    step = _ROWS_A_STATEMENT * len(filled)
    for first in range(0, len(values), step):
        batch = values[first : first + step]
        rows = ", ".join([row] * (len(batch) // len(filled)))
        store.db.execute(f"INSERT INTO {table} ({names}) VALUES {rows}", batch)
    note_change(store, table, *place)
