"""Moving, rewording, splitting and joining sentences."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from signloom.core.errors import UsageError
from signloom.core.records import SPOKEN_TIMINGS, Sentence
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide
from signloom.corpus.queries.aligning import judged_for_signing
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import get_sentence, list_sentences
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import (
    Authored,
    Conflict,
    Id,
    Request,
    Saved,
    Seconds,
    Text,
    Times,
    changed_by,
    gone,
)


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


@dataclass(frozen=True, slots=True)
class Realigned:
    moved: int


class SeenSentence(BaseModel):
    """The record as the author saw it; a whole `SentenceView` will do."""

    id: Id
    video_id: Id
    start: float
    end: float
    text: str


class SentenceEdit(Request):
    seen: SeenSentence
    span: Times | None = None
    text: Text | None = None
    signed: bool | None = None


class SentenceEdits(Authored):
    edits: Annotated[list[SentenceEdit], Field(min_length=1, max_length=200)]


class Cutting(Request):
    seen: SeenSentence
    time: Seconds
    first: Text
    second: Text


class SentenceSplit(Authored):
    edits: tuple[Cutting]


class Joining(Request):
    seen: SeenSentence


class SentenceJoin(Authored):
    edits: tuple[Joining, Joining]


def video_lines(store: Store, video_id: int) -> list[SentenceView]:
    get_video(store, video_id)
    return _as_lines(store, list(list_sentences(store, video_id=video_id)))


def edit_lines(store: Store, request: SentenceEdits) -> Saved[SentenceView]:
    """Make each edit whose sentence is still as its author saw it, and report the others."""
    saved: Saved[SentenceView] = Saved()
    with store.transaction():
        for index, edit in enumerate(request.edits):
            if _unchanged(store, saved, index, edit.seen, edit):
                value = {name: part for name, part in edit if name != "seen" and part is not None}
                _decide(store, saved, request.author, edit.seen.id, **value)
    return saved


def split_line(store: Store, request: SentenceSplit) -> Saved[SentenceView]:
    """Make two sentences of one; both count as fixed."""
    saved: Saved[SentenceView] = Saved()
    (cut,) = request.edits
    with store.transaction():
        if (whole := _unchanged(store, saved, 0, cut.seen)) is None:
            return saved
        start, end = cut.seen.start, cut.seen.end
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
        decision, sentence_id = add_by_person(store, request.author, second)
        saved.decisions.append(decision)
        saved.records.extend(_lines(store, sentence_id))
    return saved


def join_lines(store: Store, request: SentenceJoin) -> Saved[SentenceView]:
    """Make one sentence of two."""
    saved: Saved[SentenceView] = Saved()
    with store.transaction():
        one, other = (_unchanged(store, saved, n, e.seen) for n, e in enumerate(request.edits))
        if one is None or other is None:
            return saved
        if one.id == other.id or (one.video_id, one.layer_id) != (other.video_id, other.layer_id):
            raise UsageError("Only two sentences of one video and layer can be joined.")
        seen = [edit.seen for edit in request.edits]
        span = Span(min(line.start for line in seen), max(line.end for line in seen))
        value = {"text": f"{one.text} {other.text}", "signed": one.signed or other.signed}
        _decide(store, saved, request.author, one.id, span=span, **value)
        _decide(store, saved, request.author, other.id, deleted=True)
    return saved


def realign_lines(store: Store, video_id: int) -> Realigned:
    """Have the aligner place a video's other sentences again, around those that are fixed."""
    from signloom.pipeline.stages.align import realign

    get_video(store, video_id)
    return Realigned(moved=realign(store, video_id))


def _decide(
    store: Store, saved: Saved[SentenceView], author: str, row_id: int, **value: object
) -> None:
    saved.decisions.append(decide(store, author, "sentence", row_id, **value))
    saved.records.extend(_lines(store, row_id))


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
        message = gone(store, seen.video_id, "sentence", seen.id, "this sentence")
        saved.conflicts.append(Conflict(index, message, None))
        return None
    text, span = (edit.text, edit.span) if edit else (seen.text, (seen.start, seen.end))
    # The aligner may have moved it meanwhile; only a person's times are worth asking about.
    theirs = sentence.timing("human")
    if text and sentence.text not in (seen.text, text):
        what = "the text"
    elif span and theirs and theirs not in ((seen.start, seen.end), span):
        what = "the times"
    else:
        return sentence
    message = changed_by(store, sentence.video_id, "sentence", sentence.id, what)
    saved.conflicts.append(Conflict(index, message, *_as_lines(store, [sentence])))
    return None


def _lines(store: Store, sentence_id: int) -> list[SentenceView]:
    sentence = get_sentence(store, sentence_id)
    return _as_lines(store, [sentence] if sentence else [])


def _as_lines(store: Store, sentences: list[Sentence]) -> list[SentenceView]:
    if all(sentence.signed for sentence in sentences):
        return [_line(sentence, by_people=False) for sentence in sentences]
    judged = judged_for_signing(store, sentences[0].video_id)
    theirs = {layer.id for layer in list_layers(store, "sentence") if layer.origin != "model"}
    return [_line(s, by_people=s.id in judged or s.layer_id in theirs) for s in sentences]


def _line(sentence: Sentence, *, by_people: bool) -> SentenceView:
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
        fixed=sentence.timing("human", "manual") is not None if sentence.signed else by_people,
        signed=sentence.signed,
        confidence=sentence.confidence,
    )
