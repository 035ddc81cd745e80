"""The append-only log of what people have decided."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime
from sqlite3 import Row
from typing import Any, Literal, get_args

from signloom.core.errors import SignloomError
from signloom.core.records import Annotation, Sentence, Signer, Verdict
from signloom.core.time import Span
from signloom.corpus.decisions.overlay import (
    REVIEW_KEYS,
    STANDING,
    TABLES,
    apply_decision,
    landmark,
    replay_record,
)
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, insert, matching, span_columns, span_of, unpack, update
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.signers import ensure_signer

Subject = Literal["annotation", "sentence", "track", "signer"]
_ALLOWED = {
    "annotation": {"label", "synonym", "span", "deleted", *REVIEW_KEYS},
    "sentence": {"text", "span", "signed", "track", "deleted"},
    "track": {"signer"},
    "signer": {"name"},
}


@dataclass(frozen=True, slots=True)
class Decision:
    """One entry of the log: `value` is what it sets, and `target` what the record looked like."""

    id: int
    author: str
    time: str
    subject: Subject
    video_id: int | None
    span: Span | None
    target: dict[str, Any]
    value: dict[str, Any]
    undoes: int | None
    row_id: int | None


def decide(store: Store, author: str, subject: Subject, row_id: int, **value: Any) -> int:
    """Log a decision about a record and apply it at once. Gives the decision's id.

    An annotation takes `label`, `span`, `deleted`, `verdict`, `fingerspelled` and `comment`; a
    sentence `text`, `span`, `signed`, `deleted` and `track`, which is a track's `id` and `box`; a
    track `signer`, which is a signer's key, perhaps a new one; and a signer `name`. With
    `synonym=True`, a new label changes nothing else. A verdict is `informed` if its author saw
    those of others, and one that `settles` a dispute outranks them.
    """
    _validate(subject, value)
    with store.transaction():
        row = _row(store, f"{subject}s", row_id)
        columns = {"subject": subject, "row_id": row_id, "value": dump(value)}
        if subject == "signer":
            update(store, "signers", row_id, value)
            return _log(store, author, {**columns, "target": dump({"key": row["key"]})})
        if value.get("signer") is not None:
            ensure_signer(store, Signer(key=value["signer"], origin="person"))
        span, target = landmark(subject, row)
        place = {"video_id": row["video_id"], "target": dump(target), **span_columns(span)}
        decision_id = _log(store, author, columns | place)
        apply_decision(store, _row(store, "decisions", decision_id))
        if subject != "track":
            note_change(store, TABLES[subject], row["video_id"], row["layer_id"])
        return decision_id


def add_by_person(store: Store, author: str, record: Annotation | Sentence) -> tuple[int, int]:
    """Add a person's own record to the video and layer that it names; rebuilds keep it.

    Gives the ids of the decision and of the record.
    """
    place = (store, record.video_id, record.layer_id)
    with store.transaction():
        if isinstance(record, Sentence):
            subject: Subject = "sentence"
            (row_id,) = add_sentences(*place, [record])
            value: dict[str, Any] = {"text": record.text}
        else:
            subject = "annotation"
            (row_id,) = add_annotations(*place, [record])
            value = {"label": record.label}
        # It exists only through its decision: lifting or undoing that hides it again.
        update(store, TABLES[subject], row_id, {"hidden": True})
        decision = decide(store, author, subject, row_id, span=record.span, deleted=False, **value)
        return decision, row_id


def undo(store: Store, author: str, decision_id: int) -> int:
    """Log that a decision is withdrawn, and show the records as if it had never been made."""
    with store.transaction():
        undone = _row(store, "decisions", decision_id)
        if undone["undoes"] is not None:
            raise SignloomError("An undo cannot be undone; make the decision again instead.")
        columns = {name: undone[name] for name in ("subject", "video_id", "target", "row_id")}
        columns |= {"value": "{}", "undoes": decision_id}
        entry = _log(store, author, columns)
        if undone["subject"] == "signer":
            _restore_name(store, undone["row_id"])
        else:
            replay_record(store, undone["subject"], undone["row_id"])
        return entry


def is_shown(store: Store, subject: Subject, row_id: int | None) -> bool | None:
    """Whether a record shows or is hidden; None if the corpus has no such row."""
    row = store.db.execute(f"SELECT * FROM {subject}s WHERE id = ?", (row_id,)).fetchone()
    return None if row is None else not dict(row).get("hidden")


def is_decided(store: Store, subject: Subject, row_id: int, name: str) -> bool:
    """Whether a person has set this value of a record, and not undone it."""
    sql = f"""SELECT 1 FROM decisions WHERE row_id = ? AND subject = ? AND {STANDING}
              AND json_type(value, ?) IS NOT NULL"""
    return store.db.execute(sql, (row_id, subject, f"$.{name}")).fetchone() is not None


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def list_decisions(
    store: Store, *, video_id: int | None = None, subject: Subject | None = None
) -> list[Decision]:
    """The decisions that stand, oldest first. One with no `row_id` no longer fits any record."""
    condition, values = matching(video_id=video_id, subject=subject)
    sql = f"SELECT * FROM decisions WHERE {condition} AND {STANDING} ORDER BY id"
    return list(map(decision_of, store.db.execute(sql, values)))


def _validate(subject: Subject, value: dict[str, Any]) -> None:
    if not value or not value.keys() <= _ALLOWED[subject]:
        raise SignloomError(f"A decision on a {subject} sets some of {sorted(_ALLOWED[subject])}.")
    if "verdict" in value and value["verdict"] not in get_args(Verdict):
        raise SignloomError(f"A verdict is one of {', '.join(get_args(Verdict))}.")
    if "span" in value and not 0 <= value["span"][0] < value["span"][1] < math.inf:
        raise SignloomError("A span must start at 0 or later, and end after it starts.")


def _row(store: Store, table: str, row_id: int) -> Row:
    row: Row | None = store.db.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,)).fetchone()
    if row is None:
        raise SignloomError(f"The corpus has no {table.removesuffix('s')} with id {row_id}.")
    return row


def _log(store: Store, author: str, columns: dict[str, Any]) -> int:
    return insert(store, "decisions", {"author": author, "time": now(), **columns})


def _restore_name(store: Store, signer_id: int) -> None:
    store.db.execute(
        f"""UPDATE signers SET name = (
                SELECT json_extract(value, '$.name') FROM decisions
                WHERE subject = 'signer' AND row_id = :signer AND {STANDING} ORDER BY id DESC
            ) WHERE id = :signer""",
        {"signer": signer_id},
    )


def decision_of(row: Row) -> Decision:
    plain = ("id", "author", "time", "subject", "video_id", "undoes", "row_id")
    return Decision(
        **{name: row[name] for name in plain},
        span=span_of(row),
        target=unpack(row["target"]),
        value=unpack(row["value"]),
    )
