from fastapi import APIRouter, Response

from signloom.core.records import Signer
from signloom.corpus.queries.roster import Appearance
from signloom.review import signers
from signloom.review.edits import Id, Saved
from signloom.web.context import CONFLICTS, Limit, OpenStore, answered

router = APIRouter(prefix="/api/signers", tags=["signers"])


@router.get("")
def list_signers(store: OpenStore) -> signers.Roster:
    return signers.list_roster(store)


@router.get("/{signer_id}/tracks")
def list_tracks(
    store: OpenStore, signer_id: Id, offset: Id = 0, limit: Limit = 100
) -> list[Appearance]:
    """The least typical faces first. The id 0 gives the tracks that have no signer."""
    return signers.signer_tracks(store, signer_id, offset, limit)


@router.get("/{signer_id}/alike")
def order_others_by_likeness(store: OpenStore, signer_id: Id) -> list[int]:
    return signers.alike_signers(store, signer_id)


@router.post("/assign", responses=CONFLICTS)
def move_tracks(
    store: OpenStore, assignment: signers.Assignment, response: Response
) -> Saved[Appearance]:
    return answered(response, signers.assign_tracks(store, assignment))


@router.post("/merge")
def merge_signers(store: OpenStore, merge: signers.SignerMerge) -> Saved[Appearance]:
    return signers.merge_signers(store, merge)


@router.post("/rename", responses=CONFLICTS)
def name_signer(store: OpenStore, renaming: signers.Renaming, response: Response) -> Saved[Signer]:
    return answered(response, signers.rename_signer(store, renaming))
