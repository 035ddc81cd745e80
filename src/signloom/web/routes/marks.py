from fastapi import APIRouter, Response

from signloom.corpus.queries.marks import Mark
from signloom.review import examples, labels, marks, queues, results, subtitles
from signloom.review.edits import Id, Saved
from signloom.web.context import CONFLICTS, Limit, OpenStore, ThisSite, Words, answered

router = APIRouter(prefix="/api", tags=["clips and spottings"])


@router.post("/proposals")
def next_proposals(store: OpenStore, query: queues.ProposalQuery) -> list[Mark]:
    """Spottings to verify. It changes nothing."""
    return queues.next_proposals(store, query)


@router.post("/clips")
def next_clips(store: OpenStore, query: queues.ClipQuery) -> list[Mark]:
    """Clips that await review, or those of one label. It changes nothing."""
    return queues.next_clips(store, query)


@router.get("/marks/{mark_id}")
def describe_mark(store: OpenStore, mark_id: Id) -> Mark:
    return marks.get_mark(store, mark_id)


@router.get("/marks/{mark_id}/subtitle")
def read_the_subtitle(store: OpenStore, mark_id: Id) -> str | None:
    """The sentence that a clip or spotting belongs to, if there is one."""
    return subtitles.subtitle_of(store, marks.get_mark(store, mark_id))


@router.post("/marks/edit", responses=CONFLICTS)
def judge_or_correct(store: OpenStore, edits: marks.MarkEdits, response: Response) -> Saved[Mark]:
    return answered(response, marks.edit_marks(store, edits))


@router.post("/marks/add")
def add_clip(store: OpenStore, clip: marks.NewClip) -> Saved[Mark]:
    return marks.add_clip(store, clip)


@router.get("/results")
def precision_and_agreement(store: OpenStore) -> results.Results:
    return results.review_results(store)


@router.get("/examples")
def find_examples(
    store: OpenStore,
    site: ThisSite,
    label: Words,
    besides: Id | None = None,
    video_id: Id | None = None,
    limit: Limit = 4,
) -> list[examples.ExampleClip]:
    """The most trustworthy first, in the sign language of the video or of the mark `besides`."""
    return examples.find_examples(store, site.dictionary, label, besides, limit, video_id)


@router.get("/words")
def words_with_many_proposals(store: OpenStore, layer_id: Id | None = None) -> list[str]:
    return queues.common_words(store, layer_id)


@router.get("/labels")
def complete_a_label(
    store: OpenStore, prefix: Words = "", video_id: Id | None = None, limit: Limit = 12
) -> list[str]:
    """From the lexicon and the corpus's labels; those that the video uses most come first."""
    return labels.complete_label(store, prefix, video_id, limit)


@router.get("/clip-labels")
def count_clips_by_label(store: OpenStore) -> labels.ClipLabels:
    return labels.clip_labels(store)


@router.post("/labels/merge")
def merge_synonyms(store: OpenStore, merge: labels.LabelMerge) -> Saved[str]:
    return labels.merge_label(store, merge)
