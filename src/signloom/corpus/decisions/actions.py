"""Actions: the decisions that a person made in one go, and which are undone and redone together."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Row
from typing import Any

from signloom.corpus.decisions.log import Decision, decide, decision_of, now, undo
from signloom.corpus.decisions.overlay import REVIEW_KEYS, STANDING
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, insert, matching, pack, unpack, update

Effect = tuple[str, Any]
"""The name of something besides decisions that an action changed, and how to reverse that."""


@dataclass(frozen=True, slots=True)
class Action:
    id: int
    author: str
    time: str
    title: str | None
    video_id: int | None
    effects: list[Effect]
    undone: bool
    turned_by: str
    """Who last did, undid or redid it."""


@dataclass(slots=True)
class Recording:
    """Filled in when the block of `recorded` ends."""

    action_id: int | None = None
    """None if nothing was changed."""
    decisions: Sequence[Decision] = ()


@contextmanager
def recorded(
    store: Store, author: str, title: str | None = None, continues: int | None = None
) -> Iterator[Recording]:
    """A transaction whose decisions become one entry of the history.

    `title` is a fixed phrase, never a user's words. If `continues` is the id of the author's last
    action, the decisions are added to that one.
    """
    with store.transaction():
        step = _next_step(store)
        if continues and continues == next_to_undo(store, author):
            action_id = continues
            update(store, "actions", action_id, {"step": step})
        else:
            columns = {"author": author, "time": now(), "title": title, "turned_by": author}
            action_id = insert(store, "actions", columns | {"first_step": step, "step": step})
        recording = Recording()
        with _decisions_added_to(store, action_id) as decisions:
            yield recording
        if decisions or get_action(store, action_id).effects or action_id == continues:
            recording.action_id, recording.decisions = action_id, decisions
        else:
            store.db.execute("DELETE FROM actions WHERE id = ?", (action_id,))


def note_effect(store: Store, effect: Effect, video_id: int | None = None) -> None:
    """Within `recorded`: note how to reverse a change that is no decision."""
    row = store.db.execute("SELECT id, effects FROM actions ORDER BY step DESC").fetchone()
    effects = dump([*unpack(row["effects"]), effect])
    update(store, "actions", row["id"], {"effects": effects, "video_id": video_id})


def turn_action(store: Store, author: str, action: Action, effects: list[Effect]) -> list[int]:
    """Undo an action that stands, or redo one that is undone. Gives the new decisions' ids.

    The caller reverses its effects, and passes those that lead back again.
    """
    with _decisions_added_to(store, action.id) as added:
        decisions = decisions_of(store, action)
        if action.undone:
            for one in decisions:
                decide(store, one.author, one.subject, one.row_id or 0, **one.value)
        else:
            for one in reversed(decisions):
                undo(store, author, one.id)
    withdrawn = None if action.undone else dump([one.id for one in decisions])
    columns = {"withdrawn": withdrawn, "effects": pack(effects), "turned_by": author}
    update(store, "actions", action.id, columns | {"step": _next_step(store)})
    return [one.id for one in added]


def find_action(store: Store, action_id: int | None) -> Action | None:
    row = store.db.execute("SELECT * FROM actions WHERE id = ?", (action_id,)).fetchone()
    return _action_of(row) if row else None


def get_action(store: Store, action_id: int) -> Action:
    return _action_of(
        store.db.execute("SELECT * FROM actions WHERE id = ?", (action_id,)).fetchone()
    )


def list_actions(store: Store, author: str | None, before: int | None, limit: int) -> list[Action]:
    """The newest first; with `before`, only those with a smaller id."""
    condition, values = matching(author=author)
    sql = f"SELECT * FROM actions WHERE {condition} AND id < ? ORDER BY id DESC LIMIT ?"
    return list(map(_action_of, store.db.execute(sql, (*values, before or 2**62, limit))))


def action_authors(store: Store) -> list[str]:
    return [name for (name,) in store.db.execute("SELECT DISTINCT author FROM actions ORDER BY 1")]


def next_to_undo(store: Store, author: str) -> int | None:
    """The id of the standing action that a person did or redid last."""
    row = store.db.execute(
        """SELECT id FROM actions WHERE turned_by = ? AND (withdrawn IS NULL) = 1
           ORDER BY step DESC, id DESC""",
        (author,),
    ).fetchone()
    return row[0] if row else None


def next_to_redo(store: Store, author: str) -> int | None:
    """The id of the action that a person undid last, unless they have done something new since."""
    row = store.db.execute(
        """SELECT id FROM actions WHERE turned_by = :author AND (withdrawn IS NULL) = 0
           AND step > coalesce(
               (SELECT first_step FROM actions WHERE author = :author ORDER BY id DESC), 0
           ) ORDER BY step DESC""",
        {"author": author},
    ).fetchone()
    return row[0] if row else None


def decisions_of(store: Store, action: Action, limit: int = -1) -> list[Decision]:
    """Its standing decisions or, if it is undone, those that a redo makes again. Oldest first."""
    sql = f"SELECT * FROM decisions WHERE {_own(action)} ORDER BY id LIMIT :limit"
    return list(map(decision_of, store.db.execute(sql, {"action": action.id, "limit": limit})))


def count_records(store: Store, action: Action) -> int:
    sql = f"SELECT count(DISTINCT subject || row_id) FROM decisions WHERE {_own(action)}"
    return int(store.db.execute(sql, {"action": action.id}).fetchone()[0])


def actions_with(store: Store, decisions: list[int]) -> list[int]:
    """The ids of the actions that these decisions belong to, the newest first."""
    sql = """SELECT DISTINCT action_id FROM decisions
             WHERE id IN (SELECT value FROM json_each(?)) AND action_id ORDER BY 1 DESC"""
    return [action_id for (action_id,) in store.db.execute(sql, (dump(decisions),))]


def built_upon(store: Store, action: Action) -> list[int]:
    """The ids of the later actions that changed the same things, the newest first.

    Reviewers' verdicts stand side by side, so one never hinders another.
    """
    found = set()
    for one in decisions_of(store, action):
        mine = one.value.keys() - REVIEW_KEYS
        for other, value in store.db.execute(
            f"""SELECT action_id, value FROM decisions
                WHERE row_id = ? AND subject = ? AND +action_id > ? AND {STANDING}""",
            (one.row_id, one.subject, action.id),
        ):
            theirs = unpack(value).keys() - REVIEW_KEYS
            if mine & theirs or (mine and theirs and "deleted" in mine | theirs):
                found.add(other)
    return sorted(found, reverse=True)


def record_made_by(store: Store, action_id: int | None) -> int | None:
    """The id of the first record that an action added."""
    sql = """SELECT row_id FROM decisions WHERE action_id = ?
             AND json_extract(value, '$.deleted') = 0 ORDER BY id"""
    row = store.db.execute(sql, (action_id,)).fetchone()
    return row[0] if row else None


def find_request(store: Store, request_id: str | None) -> tuple[int | None, list[int]] | None:
    """Of a request that was carried out before: its action, and which edits met a conflict."""
    sql = "SELECT action_id, held_back FROM requests WHERE id = ?"
    row = store.db.execute(sql, (request_id,)).fetchone()
    return (row[0], list(unpack(row[1]))) if row else None


def save_request(
    store: Store, request_id: str, action_id: int | None, held_back: list[int]
) -> None:
    row = (request_id, action_id, pack(held_back))
    store.db.execute("REPLACE INTO requests VALUES (?, ?, ?)", row)


def _own(action: Action) -> str:
    withdrawn = "id IN (SELECT each.value FROM actions, json_each(withdrawn) AS each"
    if action.undone:
        return f"{withdrawn} WHERE actions.id = :action)"
    return f"action_id = :action AND {STANDING}"


@contextmanager
def _decisions_added_to(store: Store, action_id: int) -> Iterator[list[Decision]]:
    (newest,) = store.db.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()
    added: list[Decision] = []
    yield added
    store.db.execute("UPDATE decisions SET action_id = ? WHERE id > ?", (action_id, newest))
    added += map(decision_of, store.db.execute("SELECT * FROM decisions WHERE id > ?", (newest,)))


def _next_step(store: Store) -> int:
    return int(store.db.execute("SELECT coalesce(max(step), 0) + 1 FROM actions").fetchone()[0])


def _action_of(row: Row) -> Action:
    plain = {name: row[name] for name in ("id", "author", "time", "title", "video_id", "turned_by")}
    effects = [(name, payload) for name, payload in unpack(row["effects"])]
    return Action(**plain, effects=effects, undone=row["withdrawn"] is not None)
