from fastapi import APIRouter, Response

from signloom.review import history
from signloom.review.edits import Id, Saved
from signloom.review.history import HistoryEntry, UndoOrRedo
from signloom.web.context import CONFLICTS, Limit, OpenStore, Words, answered

router = APIRouter(prefix="/api", tags=["history"])


@router.get("/history")
def list_who_did_what(
    store: OpenStore, author: Words = "", before: Id | None = None, limit: Limit = 50
) -> history.History:
    """The newest first. `before` is the id of the last entry of the page before."""
    return history.list_history(store, author or None, before, limit)


@router.post("/undo", responses=CONFLICTS)
def undo(store: OpenStore, request: UndoOrRedo, response: Response) -> Saved[HistoryEntry]:
    """The author's last action, or the one that is named."""
    return answered(response, history.undo_action(store, request))


@router.post("/redo", responses=CONFLICTS)
def redo(store: OpenStore, request: UndoOrRedo, response: Response) -> Saved[HistoryEntry]:
    """The action that the author undid last, or the one that is named."""
    return answered(response, history.redo_action(store, request))
