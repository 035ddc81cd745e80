"""Laying people's decisions over the automatic rows of a video, and lifting them off again.

The log is the truth. A row shows the outcome, and keeps in `original` what it held before.
A row that people have worked on is never deleted by a build. If its source no longer gives it, it
is `orphaned`: hidden in itself, and shown by any decision that vouches for it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Row
from typing import Any, NamedTuple

from signloom.core.box import Box
from signloom.core.time import Span
from signloom.corpus.decisions.consensus import consensus, with_decision
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import (
    box_of,
    dump,
    pack,
    span_columns,
    span_of,
    timing_columns,
    timings_of,
    unpack,
    update,
)
from signloom.corpus.tables.layers import note_change

TABLES = {"annotation": "annotations", "sentence": "sentences", "track": "tracks"}
REVIEW_KEYS = ("verdict", "fingerspelled", "comment", "informed", "settles")
_VOUCHING_KEYS = ("label", "text", "span", "signed", "track", "fingerspelled")
LEAST_OVERLAP = 0.3
"""The intersection over union at which a new record is in the place of an old one."""

STANDING = """decisions.undoes IS NULL
              AND NOT EXISTS (SELECT 1 FROM decisions AS undo WHERE undo.undoes = decisions.id)"""
"""An SQL condition for the decisions that are neither an undo nor undone."""


class WorkedRecord(NamedTuple):
    """A sentence or annotation with standing decisions."""

    shown: dict[str, Any]
    automatic: dict[str, Any]
    first_span: Span
    """Where its source had put it when the first decision was made."""
    decisions: dict[int, dict[str, Any]]
    """What each one sets, by its id, oldest first."""


def worked_records(store: Store, subject: str, place: tuple[int, int]) -> dict[int, WorkedRecord]:
    """By id, what people have worked on in a `(video_id, layer_id)`. Call it before lifting."""
    found: dict[int, WorkedRecord] = {}
    for row in store.db.execute(
        f"""SELECT record.*, decisions.id AS decision, value,
                   decisions.start AS since, decisions."end" AS until
            FROM decisions CROSS JOIN {TABLES[subject]} AS record ON record.id = row_id
            WHERE decisions.video_id = :video AND subject = :subject AND layer_id = :layer
            AND {STANDING} ORDER BY decisions.id""",
        {"video": place[0], "layer": place[1], "subject": subject},
    ):
        if row["id"] not in found:
            span = Span(row["since"], row["until"])
            found[row["id"]] = WorkedRecord(dict(row), automatic(row), span, {})
        found[row["id"]].decisions[row["decision"]] = unpack(row["value"])
    return found


def vouches(value: dict[str, Any]) -> bool:
    """Whether a decision says that its record is really there, whatever a model thinks."""
    if value.get("synonym") or value.get("deleted"):
        return False
    confirms = value.get("verdict") in ("correct", "inappropriate")
    return confirms or any(value.get(name) for name in _VOUCHING_KEYS)


@contextmanager
def decisions_lifted(store: Store, video_id: int) -> Iterator[None]:
    """A transaction in which the video's rows hold their automatic values."""
    with store.transaction():
        sql = "SELECT 1 FROM decisions WHERE video_id = ? LIMIT 1"
        if store.db.execute(sql, (video_id,)).fetchone() is None:
            yield
            return
        _lift(store, video_id)
        yield
        for decision in store.db.execute(
            f"SELECT * FROM decisions WHERE video_id = :video AND {STANDING} ORDER BY id",
            {"video": video_id},
        ).fetchall():
            apply_decision(store, decision)
        _recount(store, video_id)


def replay_record(store: Store, subject: str, row_id: int | None) -> None:
    """Show one record as its standing decisions make it."""
    table = TABLES[subject]
    row = store.db.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).fetchone()
    if row is None:
        return
    update(store, table, row["id"], {**unpack(row["original"]), "original": None})
    sql = f"SELECT * FROM decisions WHERE row_id = ? AND subject = ? AND {STANDING} ORDER BY id"
    for decision in store.db.execute(sql, (row_id, subject)).fetchall():
        apply_decision(store, decision)
    if subject != "track":
        note_change(store, table, row["video_id"], row["layer_id"])


def automatic(row: Row) -> dict[str, Any]:
    """A row's columns as they were before any decision."""
    return {**dict(row), **unpack(row["original"])}


def landmark(subject: str, row: Row) -> tuple[Span | None, dict[str, Any]]:
    """The span and other facts by which a row can be recognised after a rebuild."""
    columns = automatic(row)
    span = None if columns["start"] is None else Span(columns["start"], columns["end"])
    if subject == "track":
        return span, {"box": box_of(columns["box"])}
    if subject == "sentence":
        # The spoken time holds still when the aligner changes.
        span = timings_of(columns["timings"]).get("subtitle", span)
        return span, {"layer_id": columns["layer_id"], "text": columns["text"]}
    return span, {"layer_id": columns["layer_id"], "label": columns["label"]}


def apply_decision(store: Store, decision: Row) -> None:
    """Change the row of one decision. If that row has gone, the one that fits best takes over."""
    row = _attached_row(store, decision)
    if (row and row["id"]) != decision["row_id"]:
        update(store, "decisions", decision["id"], {"row_id": row and row["id"]})
    if row is None:
        return
    changes = _changes(store, decision, row)
    original = {**{name: row[name] for name in changes}, **unpack(row["original"])}
    update(store, TABLES[decision["subject"]], row["id"], {**changes, "original": dump(original)})


def _lift(store: Store, video_id: int) -> None:
    for subject, table in TABLES.items():
        for row_id, original in store.db.execute(
            f"""SELECT id, original FROM {table} WHERE original IS NOT NULL AND id IN
                (SELECT row_id FROM decisions WHERE video_id = ? AND subject = ?)""",
            (video_id, subject),
        ).fetchall():
            update(store, table, row_id, {**unpack(original), "original": None})


def _recount(store: Store, video_id: int) -> None:
    for layer_id, kind, count in store.db.execute(
        """SELECT layer_id, kind, count FROM contents JOIN layers ON id = layer_id
           WHERE video_id = ?""",
        (video_id,),
    ).fetchall():
        table = "sentences" if kind == "sentence" else "annotations"
        sql = f"SELECT count(*) FROM {table} WHERE video_id = ? AND layer_id = ? AND NOT hidden"
        if store.db.execute(sql, (video_id, layer_id)).fetchone()[0] != count:
            note_change(store, table, video_id, layer_id)


def _attached_row(store: Store, decision: Row) -> Row | None:
    select = f"SELECT * FROM {TABLES[decision['subject']]} WHERE"
    same: Row | None = store.db.execute(f"{select} id = ?", (decision["row_id"],)).fetchone()
    if same:
        return same
    # Tracks are replaced whatever was decided about them, and format 1 did so with all records.
    target, decided = unpack(decision["target"]), span_of(decision)
    alike = {
        "track": "1",
        "sentence": "layer_id = :layer_id AND :text IN (text, json_extract(original, '$.text'))",
        "annotation": """layer_id = :layer_id AND start < :end AND "end" > :start
                         AND (:relabels OR coalesce(json_extract(original, '$.label'), label)
                              IS :label)""",
    }[decision["subject"]]
    value = unpack(decision["value"])
    relabels = not value.get("synonym") and "label" in value
    relabels = relabels or value.get("verdict") == "inappropriate"
    rows = store.db.execute(
        f"{select} video_id = :video_id AND {alike}", {**decision, **target, "relabels": relabels}
    )

    def fit(row: Row) -> float:
        span, facts = landmark(decision["subject"], row)
        overlap = span.iou(decided) if span and decided else float(span == decided)
        if facts.get("box") and target["box"]:
            return min(overlap, float(facts["box"].iou(Box(*target["box"]))))
        return overlap

    best = max(rows, key=fit, default=None)
    return best if best and fit(best) >= LEAST_OVERLAP else None


def _changes(store: Store, decision: Row, row: Row) -> dict[str, Any]:
    value = unpack(decision["value"])
    if decision["subject"] == "track":
        sql = "SELECT max(id) FROM signers WHERE key = ?"
        return {"signer_id": store.db.execute(sql, (value["signer"],)).fetchone()[0]}
    if value.get("synonym"):
        return _renamed(row, value["label"])
    changes = {name: value[name] for name in ("label", "text", "signed") if name in value}
    if "track" in value and (track_id := _same_track(store, row, value["track"])):
        changes["track_id"] = track_id
    if "deleted" in value:
        changes["hidden"] = value["deleted"]
    elif row["orphaned"] and vouches(value):
        changes["hidden"] = False
    if "span" in value and decision["subject"] == "sentence":
        changes |= timing_columns({**timings_of(row["timings"]), "human": value["span"]})
    elif "span" in value:
        changes |= span_columns(Span(*value["span"]))
    elif value.get("label") and "start" not in unpack(row["original"]) and not _is_clip(store, row):
        # The label was given to this very span, wherever a later model puts the edges.
        changes |= span_columns(span_of(decision))
    if "span" in value or "label" in value or value.get("verdict") == "correct":
        changes["flag"] = None
    if value.keys() & {"label", *REVIEW_KEYS}:
        changes |= _judgement(row, decision["author"], value)
    return changes


def _same_track(store: Store, sentence: Row, track: dict[str, Any]) -> int | None:
    """The id of the track that a sentence was given to or, after new tracking, of its successor."""
    overlaps = {}
    for row in store.db.execute("SELECT * FROM tracks WHERE video_id = ?", (sentence["video_id"],)):
        if row["id"] == track["id"]:
            return int(row["id"])
        box, span = box_of(row["box"]), span_of(row)
        is_there = span is None or span.overlap(Span(sentence["start"], sentence["end"]))
        if box and track["box"] and is_there:
            overlaps[row["id"]] = box.iou(Box(*track["box"]))
    best = max(overlaps, key=overlaps.__getitem__, default=None)
    return best if best and overlaps[best] >= LEAST_OVERLAP else None


def _is_clip(store: Store, row: Row) -> bool:
    sql = "SELECT 1 FROM layers WHERE id = ? AND kind = 'clip'"
    return store.db.execute(sql, (row["layer_id"],)).fetchone() is not None


def _renamed(row: Row, label: str) -> dict[str, Any]:
    """The changes for a synonym: it is the same sign, so verdicts carry over to the new word."""
    reviews = unpack(row["reviews"])
    for review in reviews.values():
        if "label" in review and review["label"] == row["label"]:
            review["label"] = label
    return {"label": label, "reviews": pack(reviews)}


def _judgement(row: Row, author: str, value: dict[str, Any]) -> dict[str, Any]:
    """The row's reviews with this author's brought up to date, and the verdict that they give."""
    label = value.get("label", row["label"])
    reviews = with_decision(unpack(row["reviews"]), author, label, value)
    before = automatic(row)
    imported = before["verdict"] if label == before["label"] else None
    return {"reviews": pack(reviews), "verdict": consensus(reviews, label) or imported}
