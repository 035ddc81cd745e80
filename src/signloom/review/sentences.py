"""Moving, rewording, splitting and joining sentences."""

import math
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from signloom.core.errors import UsageError
from signloom.core.records import BY_PEOPLE, SPOKEN_TIMINGS, Sentence
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide, is_decided
from signloom.corpus.queries.aligning import judged_for_signing
from signloom.corpus.queries.roster import get_track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import get_sentence, list_sentences
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import (
    ActionRequest,
    Conflict,
    Id,
    Name,
    Request,
    Saved,
    Seconds,
    SeenRecord,
    Text,
    Times,
    changed_by,
    gone,
)
from signloom.review.effects import noting_alignment
from signloom.review.performing import action


@dataclass(frozen=True, slots=True)
class SentenceView:
    """A sentence on a timeline."""

    id: int
    video_id: int
    layer_id: int
    track_id: int | None
    start: float
    end: float
    text: str
    spoken: tuple[float, float] | None
    fixed: bool
    """Whether a person, here or in its data set, set its times or said that it is not signed."""
    signed: bool
    confidence: float | None


@dataclass(frozen=True)
class Realigned(Saved[None]):
    moved: int = 0


class SeenSentence(SeenRecord):
    """A sentence as the author saw it."""

    video_id: Id
    start: float
    end: float
    text: str
    signed: bool | None = None
    fixed: bool | None = None


class SentenceEdit(Request):
    """Changes to one sentence. What is left out stays as it is."""

    seen: SeenSentence
    span: Times | None = None
    text: Text | None = None
    signed: bool | None = None
    track_id: Id | None = None
    """The person who signs it."""


class SentenceEdits(ActionRequest):
    edits: Annotated[list[SentenceEdit], Field(min_length=1, max_length=200)]


class Cutting(Request):
    """Where to split a sentence, and the text of each half."""

    seen: SeenSentence
    time: Seconds
    first: Text
    second: Text


class SentenceSplit(ActionRequest):
    edits: tuple[Cutting]


class Joining(Request):
    """One of the two sentences to join."""

    seen: SeenSentence


class SentenceJoin(ActionRequest):
    edits: tuple[Joining, Joining]


class Realignment(ActionRequest):
    author: Name = "A program"


def video_sentences(store: Store, video_id: int) -> list[SentenceView]:
    get_video(store, video_id)
    return _views(store, list(list_sentences(store, video_id=video_id)))


@action()
def edit_sentences(store: Store, request: SentenceEdits) -> Saved[SentenceView]:
    """Make each edit whose sentence is still as its author saw it, and report the others."""
    saved: Saved[SentenceView] = Saved()
    for index, edit in enumerate(request.edits):
        if sentence := _unchanged(store, saved, index, edit.seen, edit):
            value = {name: part for name, part in edit if name != "seen" and part is not None}
            if "track_id" in value:
                track = get_track(store, value.pop("track_id"))
                if track is None or track.video_id != sentence.video_id:
                    raise UsageError("That person is not in this sentence's video.")
                value["track"] = {"id": track.id, "box": track.box}
            _decide(store, saved, request.author, edit.seen.id, **value)
    return saved


@action("Split a sentence")
def split_sentence(store: Store, request: SentenceSplit) -> Saved[SentenceView]:
    """Make two sentences of one; both count as fixed."""
    saved: Saved[SentenceView] = Saved()
    (cut,) = request.edits
    if (whole := _unchanged(store, saved, 0, cut.seen)) is None:
        return saved
    start, end = _seen_span(store, whole, cut.seen)
    if not start < cut.time < end:
        raise UsageError("A sentence can only be split at a time inside it.")
    _decide(store, saved, request.author, whole.id, text=cut.first, span=Span(start, cut.time))
    second = Sentence(
        text=cut.second,
        timings={"human": Span(cut.time, end)},
        cue_index=whole.cue_index,
        video_id=whole.video_id,
        track_id=whole.track_id,
        layer_id=whole.layer_id,
        signed=whole.signed,
    )
    saved.records.extend(_view_of(store, add_by_person(store, request.author, second)[1]))
    return saved


@action("Joined two sentences")
def join_sentences(store: Store, request: SentenceJoin) -> Saved[SentenceView]:
    """Make one sentence of two."""
    saved: Saved[SentenceView] = Saved()
    one, other = (_unchanged(store, saved, n, edit.seen) for n, edit in enumerate(request.edits))
    if one is None or other is None:
        return saved
    if one.id == other.id or (one.video_id, one.layer_id) != (other.video_id, other.layer_id):
        raise UsageError("Only two sentences of one video and layer can be joined.")
    span = _seen_span(store, one, *(edit.seen for edit in request.edits))
    value = {"text": f"{one.text} {other.text}", "signed": one.signed or other.signed}
    _decide(store, saved, request.author, one.id, span=span, **value)
    _decide(store, saved, request.author, other.id, deleted=True)
    return saved


def realign_sentences(store: Store, video_id: int, request: Realignment) -> Realigned:
    """Have the aligner place a video's other sentences again, around those that are fixed."""
    from signloom.pipeline.stages.align import realign

    get_video(store, video_id)
    save_alignment = realign(store, video_id)

    @action("Realigned the sentences")
    def save(store: Store, _: Realignment) -> Saved[None]:
        with noting_alignment(store, video_id):
            return Realigned(moved=save_alignment())

    return Realigned(**vars(save(store, request)))


def _seen_span(store: Store, sentence: Sentence, *seen: SeenSentence) -> Span:
    """All that these cover, less what subtitles may have run on past the video's end."""
    duration = get_video(store, sentence.video_id).duration or math.inf
    return Span(min(one.start for one in seen), min(max(one.end for one in seen), duration))


def _decide(
    store: Store, saved: Saved[SentenceView], author: str, row_id: int, **value: object
) -> None:
    decide(store, author, "sentence", row_id, **value)
    saved.records.extend(_view_of(store, row_id))


def _unchanged(
    store: Store,
    saved: Saved[SentenceView],
    index: int,
    seen: SeenSentence,
    edit: SentenceEdit | None = None,
) -> Sentence | None:
    """The sentence, unless someone has changed what the edit, or else any edit, would replace."""
    sentence = get_sentence(store, seen.id)
    if sentence is None:
        message = gone(store, "sentence", seen.id, "this sentence")
        saved.conflicts.append(Conflict(index, message, None))
    elif what := _changed(store, sentence, seen, edit):
        message = changed_by(store, "sentence", sentence.id, what)
        saved.conflicts.append(Conflict(index, message, *_views(store, [sentence])))
    else:
        return sentence
    return None


def _changed(
    store: Store, sentence: Sentence, seen: SeenSentence, edit: SentenceEdit | None
) -> str | None:
    text, span = (edit.text, edit.span) if edit else (seen.text, (seen.start, seen.end))
    signed = edit.signed if edit else None
    if text and sentence.text not in (seen.text, text):
        return "the text"
    if not span and signed is None:
        return None
    # The aligner may have changed its mind meanwhile; only people's work is worth asking about.
    theirs = sentence.timing("human")
    if theirs and theirs not in ((seen.start, seen.end), span):
        return "the times"
    was_seen = seen.signed in (None, sentence.signed) and seen.fixed is not False
    is_replaced = signed != sentence.signed and (signed is not None or not sentence.signed)
    if is_replaced and not was_seen and is_decided(store, "sentence", sentence.id, "signed"):
        return "whether it is signed"
    return None


def _view_of(store: Store, sentence_id: int) -> list[SentenceView]:
    sentence = get_sentence(store, sentence_id)
    return _views(store, [sentence] if sentence else [])


def _views(store: Store, sentences: list[Sentence]) -> list[SentenceView]:
    if all(sentence.signed for sentence in sentences):
        return [_view(sentence, by_people=False) for sentence in sentences]
    judged = judged_for_signing(store, sentences[0].video_id)
    theirs = {layer.id for layer in list_layers(store, "sentence") if layer.origin != "model"}
    return [_view(s, by_people=s.id in judged or s.layer_id in theirs) for s in sentences]


def _view(sentence: Sentence, *, by_people: bool) -> SentenceView:
    start, end = sentence.span
    return SentenceView(
        id=sentence.id,
        video_id=sentence.video_id,
        layer_id=sentence.layer_id,
        track_id=sentence.track_id,
        start=start,
        end=end,
        text=sentence.text,
        spoken=sentence.timing(*SPOKEN_TIMINGS),
        fixed=sentence.timing(*BY_PEOPLE) is not None if sentence.signed else by_people,
        signed=sentence.signed,
        confidence=sentence.confidence,
    )
