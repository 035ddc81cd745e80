from fastapi import APIRouter, Response

from signloom.corpus.queries.browsing import UncertainSentence, least_certain
from signloom.review import sentences
from signloom.review.edits import Id, Saved
from signloom.review.sentences import SentenceView
from signloom.web.context import CONFLICTS, Limit, OpenStore, answered

router = APIRouter(prefix="/api", tags=["sentences"])


@router.get("/videos/{video_id}/sentences")
def list_sentences(store: OpenStore, video_id: Id) -> list[SentenceView]:
    return sentences.video_sentences(store, video_id)


@router.get("/doubts")
def least_certain_sentences(store: OpenStore, limit: Limit = 20) -> list[UncertainSentence]:
    return least_certain(store, limit)


@router.post("/sentences/edit", responses=CONFLICTS)
def move_or_reword(
    store: OpenStore, edits: sentences.SentenceEdits, response: Response
) -> Saved[SentenceView]:
    return answered(response, sentences.edit_sentences(store, edits))


@router.post("/sentences/split", responses=CONFLICTS)
def split_sentence(
    store: OpenStore, split: sentences.SentenceSplit, response: Response
) -> Saved[SentenceView]:
    return answered(response, sentences.split_sentence(store, split))


@router.post("/sentences/join", responses=CONFLICTS)
def join_sentences(
    store: OpenStore, join: sentences.SentenceJoin, response: Response
) -> Saved[SentenceView]:
    return answered(response, sentences.join_sentences(store, join))


@router.post("/videos/{video_id}/realign")
def realign_around_fixed_sentences(
    store: OpenStore, video_id: Id, request: sentences.Realignment | None = None
) -> sentences.Realigned:
    return sentences.realign_sentences(store, video_id, request or sentences.Realignment())
