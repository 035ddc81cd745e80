"""Judging, trimming, labelling and adding clips and spottings."""

from typing import Annotated

from pydantic import BaseModel, Field

from signloom.core.errors import UsageError
from signloom.core.records import Verdict
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries.marks import Mark, get_marks, overlapping
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import (
    Authored,
    Comment,
    Conflict,
    Id,
    Name,
    Request,
    Saved,
    Times,
    changed_by,
    gone,
)

_SAME_SIGN = 0.3


class SeenMark(BaseModel):
    """The record as the author saw it; a whole `Mark` will do."""

    id: Id
    video_id: Id
    layer_id: Id
    start: float
    end: float
    label: str | None


class MarkEdit(Request):
    seen: SeenMark
    verdict: Verdict | None = None
    label: Name | None = None
    span: Times | None = None
    fingerspelled: bool | None = None
    comment: Comment | None = None
    deleted: bool | None = None


class MarkEdits(Authored):
    edits: Annotated[list[MarkEdit], Field(min_length=1, max_length=200)]


class NewClip(Authored):
    video_id: Id
    track_id: Id | None = None
    span: Times
    label: Name


def get_mark(store: Store, mark_id: int) -> Mark:
    if not (found := get_marks(store, [mark_id])):
        raise UsageError(f"The corpus has no clip or spotting with id {mark_id}.")
    return found[0]


def edit_marks(store: Store, request: MarkEdits) -> Saved[Mark]:
    """Make each edit whose record is still as its author saw it, and report the others."""
    saved: Saved[Mark] = Saved()
    with store.transaction():
        for index, edit in enumerate(request.edits):
            seen = edit.seen
            mark = _current(store, seen)
            if mark is None:
                message = gone(store, seen.video_id, "annotation", seen.id, "this clip")
                saved.conflicts.append(Conflict(index, message, None))
            elif what := _changed(mark, edit):
                message = changed_by(store, mark.video_id, "annotation", mark.id, what)
                saved.conflicts.append(Conflict(index, message, mark))
            else:
                value = {name: part for name, part in edit if name != "seen" and part is not None}
                if value.get("label") == mark.label:
                    value.pop("label", None)
                if value:
                    decision = decide(store, request.author, "annotation", mark.id, **value)
                    saved.decisions.append(decision)
                saved.records.extend(get_marks(store, [mark.id]))
    return saved


def add_clip(store: Store, request: NewClip) -> Saved[Mark]:
    """Label a span of a video. Sending the same request twice adds one clip."""
    span = Span(*request.span)
    with store.transaction():
        video = get_video(store, request.video_id)
        tracks = list_tracks(store, video_id=video.id)
        if request.track_id and not (tracks := [t for t in tracks if t.id == request.track_id]):
            raise UsageError(f"{video.name} has no track with id {request.track_id}.")
        track = track_at(tracks, span)
        decision, mark_id = add_gloss(
            store, request.author, video.id, track.id if track else None, span, request.label
        )
        return Saved([decision] if decision else [], get_marks(store, [mark_id]))


def _current(store: Store, seen: SeenMark) -> Mark | None:
    """The record itself or, after a rebuild, the one that took its place."""
    if found := get_marks(store, [seen.id]):
        return found[0]
    span = Span(seen.start, seen.end)
    others = overlapping(store, seen.video_id, seen.layer_id, seen.label, span)
    later = {key: span.iou(other) for key, other in others.items() if key > seen.id}
    best = max(later, key=later.__getitem__, default=None)
    return get_marks(store, [best])[0] if best and later[best] >= _SAME_SIGN else None


def _changed(mark: Mark, edit: MarkEdit) -> str | None:
    if mark.label != edit.seen.label and (edit.label is None or edit.label != mark.label):
        return "the label"
    expected = ((edit.seen.start, edit.seen.end), edit.span)
    if edit.span and mark.id == edit.seen.id and (mark.start, mark.end) not in expected:
        return "the start or end"
    return None
