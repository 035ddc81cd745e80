"""Records as table rows, and back."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from sqlite3 import Row
from typing import Any

from signloom.core.box import Box
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store

dump = json.JSONEncoder(separators=(",", ":")).encode


def pack(value: Any) -> str | None:
    """JSON, or NULL for an empty value."""
    return dump(value) if value else None


def unpack(text: str | None) -> Any:
    return json.loads(text) if text else {}


def span_of(row: Row) -> Span | None:
    return None if row["start"] is None else Span(row["start"], row["end"])


def box_of(text: str | None) -> Box | None:
    return Box(*json.loads(text)) if text else None


def span_columns(span: Span | None) -> dict[str, float | None]:
    return {"start": span and float(span.start), "end": span and float(span.end)}


def timing_columns(timings: Mapping[str, Span]) -> dict[str, Any]:
    plain = {name: Span(float(start), float(end)) for name, (start, end) in timings.items()}
    return {"timings": dump(plain), **span_columns(Sentence(text="", timings=plain).span)}


def timings_of(text: str) -> dict[str, Span]:
    return {name: Span(*span) for name, span in json.loads(text).items()}


def video_of(row: Row) -> Video:
    path = row["path"] and Path(os.fsdecode(row["path"]))
    fields = {name: row[name] for name in Video.__slots__}
    return Video(**{**fields, "path": path, "meta": unpack(row["meta"])})


def signer_of(row: Row) -> Signer:
    return Signer(**{**dict(row), "doubtful": bool(row["doubtful"])})


def layer_of(row: Row) -> Layer:
    return Layer(**dict(row))


def track_of(row: Row) -> Track:
    return Track(
        id=row["id"],
        video_id=row["video_id"],
        span=span_of(row),
        box=box_of(row["box"]),
        signer_id=row["signer_id"],
        origin=row["origin"],
        meta=unpack(row["meta"]),
    )


def sentence_of(row: Row) -> Sentence:
    return Sentence(
        id=row["id"],
        video_id=row["video_id"],
        layer_id=row["layer_id"],
        track_id=row["track_id"],
        cue_index=row["cue_index"],
        text=row["text"],
        timings=timings_of(row["timings"]),
        confidence=row["confidence"],
        signed=bool(row["signed"]),
        flag=row["flag"],
        meta=unpack(row["meta"]),
    )


def annotation_of(row: Row) -> Annotation:
    return Annotation(
        id=row["id"],
        video_id=row["video_id"],
        layer_id=row["layer_id"],
        track_id=row["track_id"],
        span=Span(row["start"], row["end"]),
        label=row["label"],
        peak=row["peak"],
        score=row["score"],
        flag=row["flag"],
        verdict=row["verdict"],
        meta=unpack(row["meta"]),
    )


# Table and column names below come from our own code, never from users.


def insert(store: Store, table: str, columns: Mapping[str, Any]) -> int:
    names = ", ".join(f'"{name}"' for name in columns)
    sql = f"INSERT INTO {table} ({names}) VALUES ({', '.join('?' * len(columns))})"
    return store.db.execute(sql, tuple(columns.values())).lastrowid or 0


def update(store: Store, table: str, row_id: int, columns: Mapping[str, Any]) -> None:
    changes = ", ".join(f'"{name}" = ?' for name in columns)
    store.db.execute(f"UPDATE {table} SET {changes} WHERE id = ?", (*columns.values(), row_id))


def matching(**columns: object) -> tuple[str, list[object]]:
    """An SQL condition, and its parameters, on those columns whose value is not None."""
    given = {name: value for name, value in columns.items() if value is not None}
    return " AND ".join(["1", *(f'"{name}" = ?' for name in given)]), list(given.values())
