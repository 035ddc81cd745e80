"""Judging, trimming, labelling and adding clips and spottings."""

from typing import Annotated

from pydantic import Field

from signloom.core.errors import UsageError
from signloom.core.records import Verdict
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide, is_decided
from signloom.corpus.queries.marks import Mark, get_marks, overlapping
from signloom.corpus.queries.verdicts import settles
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import (
    ActionRequest,
    Comment,
    Conflict,
    Id,
    Name,
    Request,
    Saved,
    SeenRecord,
    Times,
    changed_by,
    gone,
)
from signloom.review.performing import action

_SAME_SIGN = 0.3


class SeenMark(SeenRecord):
    """A clip or spotting as the author saw it."""

    video_id: Id
    layer_id: Id = 0
    start: float
    end: float
    label: str | None
    verdict: Verdict | None = None


class MarkEdit(Request):
    """Changes to one clip or spotting. What is left out stays as it is."""

    seen: SeenMark
    verdict: Verdict | None = None
    label: Name | None = None
    span: Times | None = None
    fingerspelled: bool | None = None
    comment: Comment | None = None
    informed: bool | None = None
    """Whether the author saw other reviewers' verdicts. Blind agreement leaves such ones out."""
    deleted: bool | None = None


class MarkEdits(ActionRequest):
    edits: Annotated[list[MarkEdit], Field(min_length=1, max_length=200)]


class NewClip(ActionRequest):
    """A label for a span of a video."""

    video_id: Id
    track_id: Id | None = None
    span: Times
    label: Name


def get_mark(store: Store, mark_id: int) -> Mark:
    if not (found := get_marks(store, [mark_id])):
        raise UsageError(f"The corpus has no clip or spotting with id {mark_id}.")
    return found[0]


@action()
def edit_marks(store: Store, request: MarkEdits) -> Saved[Mark]:
    """Make each edit whose record is still as its author saw it, and report the others."""
    saved: Saved[Mark] = Saved()
    for index, edit in enumerate(request.edits):
        mark = _current(store, edit.seen)
        if mark is None:
            message = gone(store, "annotation", edit.seen.id, "this clip")
            saved.conflicts.append(Conflict(index, message, None))
        elif what := _changed(store, mark, edit):
            message = changed_by(store, "annotation", mark.id, what)
            saved.conflicts.append(Conflict(index, message, mark))
        else:
            value = {name: part for name, part in edit if name != "seen" and part is not None}
            if value.get("label") == mark.label:
                value.pop("label", None)
            verdict = edit.verdict or ("correct" if "label" in value else "unsure")
            if verdict != "unsure" and settles(store, mark.id, request.author):
                value |= {"verdict": verdict, "settles": True}
            if value:
                decide(store, request.author, "annotation", mark.id, **value)
            saved.records.extend(get_marks(store, [mark.id]))
    return saved


@action("Labelled a span")
def add_clip(store: Store, request: NewClip) -> Saved[Mark]:
    """Label a span of a video. The same span again changes that clip's label."""
    span, video = Span(*request.span), get_video(store, request.video_id)
    tracks = list_tracks(store, video_id=video.id)
    if request.track_id and not (tracks := [t for t in tracks if t.id == request.track_id]):
        raise UsageError(f"{video.name} has no track with id {request.track_id}.")
    track = track_at(tracks, span)
    track_id = track.id if track else None
    _, mark_id = add_gloss(store, request.author, video.id, track_id, span, request.label)
    return Saved(get_marks(store, [mark_id]))


def _current(store: Store, seen: SeenMark) -> Mark | None:
    """The record itself or, after a rebuild, the one that took its place."""
    if found := get_marks(store, [seen.id]):
        return found[0]
    if not seen.id or is_decided(store, "annotation", seen.id, "deleted"):
        return None
    span = Span(seen.start, seen.end)
    others = overlapping(store, seen.video_id, seen.layer_id, seen.label, span)
    later = {key: span.iou(other) for key, other in others.items() if key > seen.id}
    best = max(later, key=later.__getitem__, default=None)
    return get_marks(store, [best])[0] if best and later[best] >= _SAME_SIGN else None


def _changed(store: Store, mark: Mark, edit: MarkEdit) -> str | None:
    """What is no longer as the author saw it. A model that moves a sign a little is no matter."""
    seen = edit.seen
    if mark.label != seen.label and (edit.label is None or edit.label != mark.label):
        return "the label"
    is_moved = (mark.start, mark.end) not in ((seen.start, seen.end), edit.span)
    if is_moved and is_decided(store, "annotation", mark.id, "span"):
        return "the start or end"
    if edit.deleted and mark.verdict == "correct" and seen.verdict != "correct":
        return "the verdict to correct"
    return None
