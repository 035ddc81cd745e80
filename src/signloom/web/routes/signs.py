from fastapi import APIRouter, Response

from signloom.review import signs
from signloom.review.edits import Id, Saved
from signloom.review.signs import Sign
from signloom.review.suggestions import LookAlike, Suggestions
from signloom.web.context import CONFLICTS, Limit, OpenStore, Stretch, ThisSite, answered

router = APIRouter(prefix="/api", tags=["glossing"])


@router.get("/videos/{video_id}/signs")
def list_signs(store: OpenStore, video_id: Id) -> list[signs.SignBar]:
    """Clips, and proposed signs that no gloss covers: track, start, end, label and verdict."""
    return signs.list_signs(store, video_id)


@router.get("/tracks/{track_id}/suggestions")
def suggest_glosses(store: OpenStore, site: ThisSite, track_id: Id, span: Stretch) -> Suggestions:
    return site.suggester.suggest(store, track_id, span)


@router.get("/tracks/{track_id}/look-alikes")
def find_like_signs(
    store: OpenStore, site: ThisSite, track_id: Id, span: Stretch, limit: Limit = 9
) -> list[LookAlike]:
    """This person's signs without a gloss, within ten minutes of the span."""
    return site.suggester.look_alikes(store, track_id, span, limit)


@router.post("/signs/edit", responses=CONFLICTS)
def gloss_move_or_delete(
    store: OpenStore, edits: signs.SignEdits, response: Response
) -> Saved[Sign]:
    return answered(response, signs.edit_signs(store, edits))


@router.post("/signs/split", responses=CONFLICTS)
def split_sign(store: OpenStore, split: signs.SignSplit, response: Response) -> Saved[Sign]:
    return answered(response, signs.split_sign(store, split))


@router.post("/signs/join", responses=CONFLICTS)
def join_signs(store: OpenStore, join: signs.SignJoin, response: Response) -> Saved[Sign]:
    return answered(response, signs.join_signs(store, join))
