"""The history of what reviewers have done, and undoing and redoing its entries."""

from dataclasses import dataclass
from typing import Any

from pydantic import Field

from signloom.core.errors import UsageError
from signloom.corpus.decisions import actions
from signloom.corpus.decisions.actions import Action
from signloom.corpus.decisions.log import Decision, is_shown
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import ActionRequest, Conflict, Id, RequestId, Saved
from signloom.review.effects import refreshed_splits, reverse_effects
from signloom.review.performing import action_of_request, once

_TITLES = {
    "deleted": "Discarded",
    "text": "Retyped",
    "label": "Labelled",
    "span": "Set the times",
    "signed": "Said whether it is signed",
    "track": "Gave to the other signer",
    "signer": "Moved to another signer",
    "name": "Named a signer",
}


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """One action. Its place and words are those of the first record that it changed."""

    id: int
    author: str
    time: str
    title: str
    records: int
    """How many records it changed."""
    subject: str | None
    record_id: int | None
    video_id: int | None
    video: str | None
    start: float | None
    end: float | None
    before: str | None
    """The text, label or signer that the record had from its source."""
    after: str | None
    undone_by: str | None
    """None while it stands."""


@dataclass(frozen=True, slots=True)
class History:
    entries: list[HistoryEntry]
    authors: list[str]


class UndoOrRedo(ActionRequest):
    """Without `action`, `of` or `decisions`, it is the author's own next step back or forth."""

    action: Id | None = None
    of: RequestId | None = None
    """The id of the request that made the action."""
    decisions: list[Id] = Field(default_factory=list, max_length=100_000)
    """Stands for the actions that hold these."""
    overrule: bool = False
    """Go ahead although the same things were changed later. An undo takes those changes back."""


def list_history(store: Store, author: str | None, before: int | None, limit: int) -> History:
    entries = [_entry(store, one) for one in actions.list_actions(store, author, before, limit)]
    return History(entries, actions.action_authors(store))


@once
def undo_action(store: Store, request: UndoOrRedo) -> Saved[HistoryEntry]:
    """Take an action back. `records` are the entries that were undone, if there were any."""
    return _turn(store, request, actions.next_to_undo(store, request.author), undone=False)


@once
def redo_action(store: Store, request: UndoOrRedo) -> Saved[HistoryEntry]:
    """Make an action again that was undone."""
    return _turn(store, request, actions.next_to_redo(store, request.author), undone=True)


def _turn(
    store: Store, request: UndoOrRedo, own_next: int | None, *, undone: bool
) -> Saved[HistoryEntry]:
    named = [request.action, action_of_request(store, request.of)]
    named += actions.actions_with(store, request.decisions)
    ids = named if request.action or request.of or request.decisions else [own_next]
    found = (actions.find_action(store, key) for key in dict.fromkeys(ids))
    due = [action for action in found if action and action.undone == undone]
    later = [key for one in due for key in actions.built_upon(store, one) if key not in ids]
    if later and not request.overrule:
        theirs = _entry(store, actions.get_action(store, later[0]))
        message = f"{theirs.author} has changed the same thing since."
        return Saved(action=due[0].id, conflicts=[Conflict(0, message, theirs)])

    saved: Saved[HistoryEntry] = Saved(action=due[0].id if due else None)
    moves_tracks = False
    for action in due if undone else _with_all_built_upon(store, due):
        decisions = actions.decisions_of(store, action)
        moves_tracks |= any(decision.subject == "track" for decision in decisions)
        if undone:
            _check_records_remain(store, decisions)
        back = reverse_effects(store, action.effects)
        saved.decisions.extend(actions.turn_action(store, request.author, action, back))
        saved.records.insert(0, _entry(store, actions.get_action(store, action.id)))
    if moves_tracks:
        refreshed_splits(store)
    return saved


def _with_all_built_upon(store: Store, due: list[Action]) -> list[Action]:
    """These actions, and all that rest on them, the newest first."""
    found = {action.id: action for action in due}
    waiting = list(due)
    while waiting:
        for key in actions.built_upon(store, waiting.pop()):
            if key not in found:
                found[key] = actions.get_action(store, key)
                waiting.append(found[key])
    return sorted(found.values(), key=lambda action: action.id, reverse=True)


def _check_records_remain(store: Store, decisions: list[Decision]) -> None:
    brought_back = {one.row_id for one in decisions if one.value.get("deleted") is False}
    for one in decisions:
        shown = is_shown(store, one.subject, one.row_id)
        if shown is None or not (shown or one.row_id in brought_back):
            raise UsageError("This cannot be redone, because what it changed has gone since.")


def _entry(store: Store, action: Action) -> HistoryEntry:
    first = next(iter(actions.decisions_of(store, action, limit=1)), None)
    value, target = (first.value, first.target) if first else ({}, {})
    video_id = first.video_id if first else action.video_id
    start, end = value.get("span") or (first and first.span) or (None, None)
    return HistoryEntry(
        id=action.id,
        author=action.author,
        time=action.time,
        title=action.title or _title(value),
        records=actions.count_records(store, action),
        subject=first.subject if first else None,
        record_id=first.row_id if first else None,
        video_id=video_id,
        video=get_video(store, video_id).name if video_id else None,
        start=start,
        end=end,
        before=_first_of(target, "text", "label", "key"),
        after=_first_of(value, "text", "label", "name", "signer"),
        undone_by=action.turned_by if action.undone else None,
    )


def _title(value: dict[str, Any]) -> str:
    if value.get("deleted") is False:
        return "Added"
    if "verdict" in value:
        return f"Judged {value['verdict']}"
    if value.get("signed") is False:
        return "Marked as not signed"
    return next((title for key, title in _TITLES.items() if key in value), "Commented")


def _first_of(facts: dict[str, Any], *names: str) -> str | None:
    return next((facts[name] for name in names if facts.get(name)), None)
