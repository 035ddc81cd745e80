"""Laying people's decisions over the automatic rows of a video, and lifting them off again.

The log is the truth. A row shows the outcome, and keeps in `original` what it held before.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Row
from typing import Any

from signloom.core.box import Box
from signloom.core.time import Span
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
REVIEW_KEYS = ("verdict", "fingerspelled", "comment")
_LEAST_OVERLAP = 0.3

STANDING = """undoes IS NULL AND decisions.id NOT IN
              (SELECT undoes FROM decisions WHERE video_id IS :video AND undoes IS NOT NULL)"""
"""An SQL condition for the decisions of one video that are neither an undo nor undone."""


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
    """Attach one decision to the row that fits it best, and change that row."""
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
    subject, target = decision["subject"], unpack(decision["target"])
    select = f"SELECT * FROM {TABLES[subject]} WHERE"
    same: Row | None = store.db.execute(f"{select} id = ?", (decision["row_id"],)).fetchone()
    if same := same or _row_of_earlier(store, decision, select):
        return same
    if subject == "track":
        rows = store.db.execute(f"{select} video_id = ?", (decision["video_id"],))
    else:
        place = (decision["video_id"], target["layer_id"])
        rows = store.db.execute(f"{select} video_id = ? AND layer_id = ?", place)
    lasting = _describes_the_footage(store, decision, target)
    fit, _, best = max(
        ((_fit(decision, target, r, lasting), -r["id"], r) for r in rows), default=(0, 0, None)
    )
    return best if fit >= _LEAST_OVERLAP else None


def _row_of_earlier(store: Store, decision: Row, select: str) -> Row | None:
    """Decisions about one record stay together."""
    row: Row | None = store.db.execute(
        f"""{select} id IN (
                SELECT row_id FROM decisions WHERE video_id = :video_id AND id < :id
                AND subject = :subject AND target = :target AND start IS :start AND "end" IS :end
            )""",
        dict(decision),
    ).fetchone()
    return row


def _fit(decision: Row, target: dict[str, Any], row: Row, whatever_its_label: bool) -> float:
    span, facts = landmark(decision["subject"], row)
    decided = span_of(decision)
    overlap = span.iou(decided) if span and decided else float(span == decided)
    if "box" in facts:
        both = facts["box"] and target["box"]
        return min(overlap, facts["box"].iou(Box(*target["box"]))) if both else overlap
    if facts == target:
        return overlap
    return 0.9 * overlap if whatever_its_label else 0.0


def _describes_the_footage(store: Store, decision: Row, target: dict[str, Any]) -> bool:
    """Whether a decision holds even if a model now gives the record another label.

    A verdict on one word, or a change to one sentence, says nothing about another in its place.
    """
    value = unpack(decision["value"])
    if decision["subject"] != "annotation" or value.get("synonym"):
        return False
    if "label" in value or value.get("verdict") == "inappropriate":
        return True
    sql = "SELECT 1 FROM layers WHERE id = ? AND kind = 'clip'"
    is_clip = store.db.execute(sql, (target["layer_id"],)).fetchone()
    return bool(is_clip and value.keys() & {"span", "deleted"})


def _changes(store: Store, decision: Row, row: Row) -> dict[str, Any]:
    value = unpack(decision["value"])
    if decision["subject"] == "track":
        sql = "SELECT max(id) FROM signers WHERE key = ?"
        return {"signer_id": store.db.execute(sql, (value["signer"],)).fetchone()[0]}
    if value.get("synonym"):
        return _renamed(row, value["label"])
    changes = {name: value[name] for name in ("label", "text", "signed") if name in value}
    if "deleted" in value:
        changes["hidden"] = value["deleted"]
    if "span" in value and decision["subject"] == "sentence":
        changes |= timing_columns({**timings_of(row["timings"]), "human": value["span"]})
    elif "span" in value:
        changes |= span_columns(Span(*value["span"]))
    if "span" in value or "label" in value or value.get("verdict") == "correct":
        changes["flag"] = None
    if value.keys() & {"label", *REVIEW_KEYS}:
        changes |= _judgement(row, decision["author"], value)
    return changes


def _renamed(row: Row, label: str) -> dict[str, Any]:
    """Another word for the same sign settles no doubt, and disputes nobody."""
    reviews = unpack(row["reviews"])
    for review in reviews.values():
        if "label" in review and review["label"] == row["label"]:
            review["label"] = label
    return {"label": label, "reviews": pack(reviews)}


def _judgement(row: Row, author: str, value: dict[str, Any]) -> dict[str, Any]:
    label, reviews = value.get("label", row["label"]), unpack(row["reviews"])
    review = {name: value[name] for name in REVIEW_KEYS if name in value}
    if "verdict" in review:
        review["label"] = label
    elif "label" in value and reviews.get(author, {}).get("verdict") == "correct":
        # Reviewers who rename what they accepted do not dispute themselves.
        review["label"] = label
    if review:
        reviews[author] = {**reviews.get(author, {}), **review}
    before = automatic(row)
    imported = before["verdict"] if label == before["label"] else None
    return {"reviews": pack(reviews), "verdict": _consensus(reviews, label) or imported}


def _consensus(reviews: dict[str, dict[str, Any]], label: str | None) -> str | None:
    verdicts: set[str] = set()
    for review in reviews.values():
        verdict = review.get("verdict")
        if verdict == "inappropriate":
            return "inappropriate"
        if verdict and review["label"] == label:
            verdicts.add(verdict)
        elif verdict == "correct":
            # Whoever vouched for another label disputes this one.
            verdicts.add("incorrect")
    sure = verdicts - {"unsure"}
    return sure.pop() if len(sure) == 1 else "unsure" if verdicts else None
