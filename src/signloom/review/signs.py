"""The signs on a timeline: glossing, moving, splitting, joining and deleting them.

A sign is a clip, or a proposed sign that no gloss covers. Edits name a sign by its track and
times, so a page can go on editing signs whose ids it has not been told yet.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field, FiniteFloat

from signloom.core.errors import UsageError
from signloom.core.records import Annotation, Verdict
from signloom.core.time import Span, covered_shares
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import add_by_person, decide, is_decided
from signloom.corpus.decisions.overlay import LEAST_OVERLAP
from signloom.corpus.queries.timeline import SignRow, sign_rows
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.proposals import PROPOSED_SIGNS
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import get_video
from signloom.review.edits import (
    ActionRequest,
    Conflict,
    Id,
    Name,
    Request,
    Saved,
    Seconds,
    Times,
    changed_by,
)
from signloom.review.performing import action

_COVERED = 0.5
_REACH = 60.0
"""Seconds around an edit in which signs are read. No gloss over proposed signs is longer."""

SignBar = tuple[int | None, float, float, str | None, Verdict | None]
"""A sign's track, start, end, label and verdict."""


class Sign(BaseModel):
    track_id: Id | None = None
    start: FiniteFloat
    end: FiniteFloat
    label: str | None = None

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class SignEdit(Request):
    seen: Sign
    label: Name | None = None
    span: Times | None = None
    deleted: bool | None = None


class SignCut(SignEdit):
    time: Seconds


class SignEdits(ActionRequest):
    video_id: Id
    edits: Annotated[list[SignEdit], Field(min_length=1, max_length=200)]


class SignSplit(ActionRequest):
    video_id: Id
    edits: tuple[SignCut]


class SignJoin(ActionRequest):
    video_id: Id
    edits: tuple[SignEdit, SignEdit]


@dataclass(frozen=True)
class _Signs:
    """The signs of a video, or of a stretch of it."""

    shown: list[SignRow]
    covered: list[SignRow]
    """The proposed signs that lie under glosses."""


def list_signs(store: Store, video_id: int) -> list[SignBar]:
    get_video(store, video_id)
    return [sign[1:6] for sign in _read(store, video_id).shown]


def unglossed_spans(store: Store, video_id: int, track_id: int, within: Span) -> list[Span]:
    signs = _read(store, video_id, within).shown
    return [sign.span for sign in signs if sign.track_id == track_id and not sign.label]


@action()
def edit_signs(store: Store, request: SignEdits) -> Saved[Sign]:
    """Make each edit whose sign is still as its author saw it, and report the others."""
    saved: Saved[Sign] = Saved()
    for index, edit in enumerate(request.edits):
        editor = _SignEditor(store, request, edit)
        if conflict := editor.conflict(index):
            saved.conflicts.append(conflict)
        elif edit.deleted:
            editor.delete()
        else:
            editor.change(Span(*edit.span) if edit.span else None, edit.label)
    return saved


@action("Split a sign")
def split_sign(store: Store, request: SignSplit) -> Saved[Sign]:
    """Make two signs of one. The first keeps the gloss, and the second awaits one."""
    (cut,) = request.edits
    editor = _SignEditor(store, request, cut)
    if conflict := editor.conflict(0):
        return Saved(conflicts=[conflict])
    editor.split(cut.time)
    return Saved()


@action("Joined two signs")
def join_signs(store: Store, request: SignJoin) -> Saved[Sign]:
    """Make one sign of two. It keeps the first gloss that they have."""
    editors = [_SignEditor(store, request, edit) for edit in request.edits]
    if conflicts := [found for n, editor in enumerate(editors) if (found := editor.conflict(n))]:
        return Saved(conflicts=conflicts)
    kept, other = sorted(editors, key=lambda editor: not editor.seen.label)
    if kept.seen.track_id != other.seen.track_id:
        raise UsageError("Only two signs of one person can be joined.")
    if other.row != kept.row:
        other.delete()
    edges = (*kept.seen.span, *other.seen.span)
    kept.change(Span(min(edges), max(edges)), None)
    return Saved()


class _SignEditor:
    """Changes the sign that stands where the author saw one, which a build may have moved."""

    def __init__(
        self, store: Store, request: SignEdits | SignSplit | SignJoin, edit: SignEdit
    ) -> None:
        self.store, self.author, self.video_id = store, request.author, request.video_id
        self.edit, self.seen = edit, edit.seen
        video, seen = get_video(store, self.video_id), edit.seen
        tracks = {track.id for track in list_tracks(store, video_id=video.id)}
        if seen.track_id is not None and seen.track_id not in tracks:
            raise UsageError(f"{video.name} has been tracked again. Reload the page.")
        self.row = max(
            (
                row
                for row in self._nearby().shown
                if row.track_id == seen.track_id
                and (row.span == seen.span or row.span.iou(seen.span) >= LEAST_OVERLAP)
            ),
            key=lambda row: (row.span.iou(seen.span), row.label == seen.label),
            default=None,
        )

    def conflict(self, index: int) -> Conflict[Sign] | None:
        row, seen = self.row, self.seen
        if row is None:
            message = "This gloss has been moved or deleted."
            return Conflict(index, message, None) if seen.label and not self.edit.deleted else None
        if row.label not in (seen.label, self.edit.label or seen.label):
            what = "the gloss"
        elif row.span not in (seen.span, self.edit.span) and self._is_placed_by_person(row):
            what = "the start or end"
        else:
            return None
        current = Sign(track_id=row.track_id, start=row.start, end=row.end, label=row.label)
        return Conflict(index, changed_by(self.store, "annotation", row.id, what), current)

    def change(self, span: Span | None, label: str | None) -> None:
        row = self.row
        if label and not (row and row.is_clip):
            track_id, span = self.seen.track_id, span or self.seen.span
            add_gloss(self.store, self.author, self.video_id, track_id, span, label)
        elif row:
            wanted = {"span": span, "label": label}
            self._decide(row, {k: v for k, v in wanted.items() if v not in (None, getattr(row, k))})
        elif span:
            self._propose(span)

    def delete(self) -> None:
        if self.row:
            self._decide(self.row, {"deleted": True})

    def split(self, time: float) -> None:
        if not self.seen.start < time < self.seen.end:
            raise UsageError("A sign can only be split at a time inside it.")
        self.change(Span(self.seen.start, time), None)
        self._propose(Span(time, self.seen.end))

    def _is_placed_by_person(self, row: SignRow) -> bool:
        return is_decided(self.store, "annotation", row.id, "span")

    def _propose(self, span: Span) -> None:
        layer_id = ensure_layer(self.store, PROPOSED_SIGNS)
        sign = Annotation(
            span=span, video_id=self.video_id, layer_id=layer_id, track_id=self.seen.track_id
        )
        add_by_person(self.store, self.author, sign)

    def _decide(self, row: SignRow, value: dict[str, Any]) -> None:
        """A proposed sign that a gloss had replaced does not come back when the gloss goes."""
        if value:
            covered = self._nearby().covered
            decide(self.store, self.author, "annotation", row.id, **value)
            for sign in set(covered) & set(self._nearby().shown):
                decide(self.store, self.author, "annotation", sign.id, deleted=True)

    def _nearby(self) -> _Signs:
        return _read(self.store, self.video_id, self.seen.span.padded(_REACH))


def _read(store: Store, video_id: int, within: Span | None = None) -> _Signs:
    """A sign that names no track is given to whoever signs at that time."""
    tracks = {track.id: track for track in list_tracks(store, video_id=video_id)}
    only = next(iter(tracks.values()), None)
    by_track: dict[int | None, list[SignRow]] = defaultdict(list)
    for row in sign_rows(store, video_id, within):
        if row.track_id not in tracks:
            track = track_at(list(tracks.values()), row.span) if len(tracks) > 1 else only
            row = SignRow(row.id, track.id if track else None, *row[2:])
        by_track[row.track_id].append(row)
    signs = _Signs([], [])
    for rows in by_track.values():
        glosses = [row.span for row in rows if row.is_clip and row.label]
        shares = covered_shares(((row.start, row.end) for row in rows), glosses)
        for row, share in zip(rows, shares, strict=True):
            (signs.shown if row.is_clip or share < _COVERED else signs.covered).append(row)
    return signs
