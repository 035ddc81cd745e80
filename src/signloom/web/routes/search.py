from fastapi import APIRouter

from signloom.api import search
from signloom.pipeline.text_search import search_text
from signloom.review.edits import Id
from signloom.review.uploads import passing_file
from signloom.search.hits import Hit
from signloom.web.context import Limit, OpenStore, Stretch, Upload, Words

router = APIRouter(prefix="/api/search", tags=["search"])


@router.get("/text")
def by_word_or_phrase(store: OpenStore, text: Words, limit: Limit = 50) -> list[Hit]:
    return search_text(store, text, limit=limit)


@router.get("/span")
def by_a_span_of_a_track(
    store: OpenStore, track_id: Id, span: Stretch, limit: Limit = 50
) -> list[Hit]:
    return search.search_span(store, track_id, span, limit=limit)


@router.post("/clip")
def by_an_uploaded_clip(
    store: OpenStore, name: Words, content: Upload, limit: Limit = 50
) -> list[Hit]:
    """The body is a video or a .pose file. It is not kept."""
    with passing_file(name, content) as clip:
        return search.search_clip(store, clip, limit=limit)
