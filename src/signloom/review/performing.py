"""The one way in which a reviewer's request changes the corpus.

Put `@action` on a function that makes decisions. It then runs in one transaction, at most once
for each request id, and becomes one entry of the history, which can be undone and redone.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar

from signloom.core.errors import UsageError
from signloom.core.time import FPS
from signloom.corpus.decisions.actions import find_request, record_made_by, recorded, save_request
from signloom.corpus.decisions.log import Decision
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import ActionRequest, Saved, SeenRecord

Sent = TypeVar("Sent", bound=ActionRequest)
Record = TypeVar("Record")
Work = Callable[[Store, Sent], Saved[Record]]


def action(title: str | None = None) -> Callable[[Work[Sent, Record]], Work[Sent, Record]]:
    """`title` is a fixed phrase for the history; without one, the first decision gives it.

    The function reports `records` and `conflicts`, and raises `UsageError` to refuse the whole.
    """

    def decorate(work: Work[Sent, Record]) -> Work[Sent, Record]:
        @once
        @wraps(work)
        def perform(store: Store, request: Sent) -> Saved[Record]:
            _name_new_records(store, getattr(request, "edits", ()))
            continues = action_of_request(store, request.continues)
            with recorded(store, request.author, title, continues) as recording:
                saved = work(store, request)
            for decision in recording.decisions:
                _check_inside_video(store, decision)
            decisions = [decision.id for decision in recording.decisions]
            return replace(saved, action=recording.action_id, decisions=decisions)

        return perform

    return decorate


def once(work: Work[Sent, Record]) -> Work[Sent, Record]:
    """Run in a transaction, and do nothing again for a request that was carried out before."""

    @wraps(work)
    def perform(store: Store, request: Sent) -> Saved[Record]:
        with store.transaction():
            if (earlier := find_request(store, request.id)) is None:
                saved = work(store, request)
                # A request that met only conflicts has changed nothing, and may run again.
                if saved.conflicts and not saved.decisions:
                    return saved
            else:
                saved = _repeated(store, work, request, *earlier)
            if request.id:
                held_back = [conflict.index for conflict in saved.conflicts]
                save_request(store, request.id, saved.action, held_back)
            return saved

    return perform


def action_of_request(store: Store, request_id: str | None) -> int | None:
    earlier = find_request(store, request_id)
    return earlier[0] if earlier else None


def _repeated(
    store: Store, work: Work[Sent, Record], request: Sent, done: int | None, held_back: list[int]
) -> Saved[Record]:
    """The first answer may never have arrived, so its conflicts are found and reported again."""
    edits = getattr(request, "edits", ())
    if not (held_back := [index for index in held_back if index < len(edits)]):
        return Saved(action=done, repeated=True)
    rest = {"edits": [edits[index] for index in held_back], "continues": request.id}
    saved = work(store, request.model_copy(update=rest))
    conflicts = [replace(one, index=held_back[one.index]) for one in saved.conflicts]
    return replace(saved, action=done, conflicts=conflicts, repeated=True)


def _name_new_records(store: Store, edits: Sequence[Any]) -> None:
    for edit in edits:
        if isinstance(seen := getattr(edit, "seen", None), SeenRecord) and seen.made_by:
            seen.id = seen.id or record_made_by(store, action_of_request(store, seen.made_by)) or 0


def _check_inside_video(store: Store, decision: Decision) -> None:
    if "span" in decision.value and decision.video_id:
        video = get_video(store, decision.video_id)
        end = decision.value["span"][1]
        if video.duration is not None and end > video.duration + 1 / FPS:
            raise UsageError(
                f"It would end at {end:.2f} s, but {video.name} ends at {video.duration:.2f} s."
            )
