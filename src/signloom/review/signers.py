"""Checking who is who: signers with their faces, and moving tracks between them."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from signloom.core.arrays import Floats
from signloom.core.errors import UsageError
from signloom.core.records import PARTS, Part, Signer
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries import roster
from signloom.corpus.queries.roster import Appearance, appearances
from signloom.corpus.store.database import Store
from signloom.corpus.tables.signers import list_signers, signers_in_doubt, unused_keys
from signloom.corpus.tables.splits import split_origins
from signloom.pipeline.stages.signers import lookalikes, mixed_signers
from signloom.review.edits import ActionRequest, Conflict, Id, Name, Request, Saved, changed_by
from signloom.review.effects import follow_with_splits
from signloom.review.performing import action

UNKNOWN = 0
"""The id that stands for the tracks that have no signer."""
_FACES_COMPARED = 20


@dataclass(frozen=True, slots=True)
class SignerView:
    """A signer as the Signers page lists them."""

    id: int
    key: str | None
    name: str | None
    doubtful: bool
    lookalike: int | None
    """The signer whom a doubtful one may be."""
    mixed: bool
    """Whether the faces may be those of two people."""
    tracks: int
    seconds: float
    parts: list[Part]
    face: Appearance


@dataclass(frozen=True, slots=True)
class SplitView:
    name: str
    imported: bool
    parts: list[roster.PartSize]


@dataclass(frozen=True, slots=True)
class Roster:
    """All signers, and how the split divides them."""

    signers: list[SignerView]
    """Those in doubt first, then by their number of tracks."""
    split: SplitView | None


class SeenTrack(BaseModel):
    """The record as the author saw it; a whole `Appearance` will do."""

    id: Id
    signer_id: Id | None


class TrackEdit(Request):
    seen: SeenTrack


class Assignment(ActionRequest):
    """A request to give tracks to a signer."""

    edits: Annotated[list[TrackEdit], Field(min_length=1, max_length=10_000)]
    into: Id | None
    """A signer's id, or None for a new signer."""


class SignerMerge(ActionRequest):
    signer_id: Id
    into: Id
    tracks: Id | None = None
    """How many tracks the author saw. If the signer has another number, the merge is refused."""


class SeenSigner(BaseModel):
    id: Id
    name: str | None


class NameEdit(Request):
    seen: SeenSigner
    name: Name | None
    """None takes the name away."""


class Renaming(ActionRequest):
    edits: tuple[NameEdit]


def list_roster(store: Store) -> Roster:
    name, origin = next(iter(split_origins(store).items()), ("", None))
    parts, sizes = roster.split_shares(store, name)
    known = {signer.id: signer for signer in list_signers(store)}
    footage = roster.footage(store)
    faces = appearances(store, [tracks[0] for tracks, _ in footage.values()])
    views, alike, mixed = [], lookalikes(store), mixed_signers(store)
    doubted = signers_in_doubt(store)
    for face in faces:
        tracks, seconds = footage[face.signer_id]
        signer = known.get(face.signer_id or UNKNOWN)
        views.append(
            SignerView(
                id=signer.id if signer else UNKNOWN,
                key=signer.key if signer else None,
                name=signer.name if signer else None,
                doubtful=face.signer_id in doubted,
                lookalike=alike.get(signer.id) if signer and signer.id in doubted else None,
                mixed=face.signer_id in mixed,
                tracks=len(tracks),
                seconds=seconds,
                parts=[part for part in PARTS if part in parts.get(face.signer_id, ())],
                face=face,
            )
        )
    views.sort(key=lambda view: (not view.doubtful, view.id == UNKNOWN, -view.tracks, view.id))
    return Roster(views, SplitView(name, origin == "import", sizes) if origin else None)


def signer_tracks(store: Store, signer_id: int, offset: int, limit: int) -> list[Appearance]:
    """A page of a signer's tracks. The least typical faces come first, as strays would."""
    tracks = roster.track_ids_of(store, signer_id or None)
    if faces := roster.first_faces(store, tracks):
        vectors = np.stack(list(faces.values()))
        distances = dict(zip(faces, _distances(vectors, vectors.mean(0)), strict=True))
        tracks.sort(key=lambda track: -distances.get(track, 0.0))
    return appearances(store, tracks[offset : offset + limit])


def alike_signers(store: Store, signer_id: int) -> list[int]:
    """The ids of all other signers, those with the most similar face first."""
    samples = {s: tracks[:_FACES_COMPARED] for s, (tracks, _) in roster.footage(store).items()}
    faces = roster.first_faces(store, [track for tracks in samples.values() for track in tracks])
    means = {
        signer: np.mean(own, axis=0)
        for signer, tracks in samples.items()
        if (own := [faces[track] for track in tracks if track in faces])
    }
    others = [signer for signer in samples if signer and signer != signer_id]
    if (mine := means.get(signer_id or None)) is None:
        return others
    distances = dict(zip(means, _distances(np.stack(list(means.values())), mine), strict=True))
    return sorted(others, key=lambda signer: distances.get(signer, np.inf))


@action()
def assign_tracks(store: Store, request: Assignment) -> Saved[Appearance]:
    """Give tracks to a signer, or to a new one. Our own splits follow at once."""
    saved: Saved[Appearance] = Saved()
    key = next(unused_keys(store)) if request.into is None else _signer(store, request.into).key
    tracks = {t.id: t for t in appearances(store, [edit.seen.id for edit in request.edits])}
    for index, edit in enumerate(request.edits):
        track = tracks.get(edit.seen.id)
        if track is None:
            saved.conflicts.append(Conflict(index, "This track has been removed.", None))
        elif track.signer_id not in (edit.seen.signer_id, request.into):
            message = changed_by(store, "track", track.id, "who this is")
            saved.conflicts.append(Conflict(index, message, track))
        else:
            decide(store, request.author, "track", track.id, signer=key)
    if len(saved.conflicts) < len(request.edits):
        follow_with_splits(store)
    return saved


@action("Merged two signers")
def merge_signers(store: Store, request: SignerMerge) -> Saved[Appearance]:
    """Give all of one signer's tracks to another."""
    if request.signer_id == request.into:
        raise UsageError("A signer cannot be merged into themselves.")
    signer, into = _signer(store, request.signer_id), _signer(store, request.into)
    tracks = roster.track_ids_of(store, signer.id)
    if request.tracks not in (None, len(tracks)):
        raise UsageError(f"The tracks of {signer.name or signer.key} have changed. Look again.")
    for track_id in tracks:
        decide(store, request.author, "track", track_id, signer=into.key)
    if signer.name and not into.name:
        decide(store, request.author, "signer", into.id, name=signer.name)
    follow_with_splits(store)
    return Saved()


@action()
def rename_signer(store: Store, request: Renaming) -> Saved[Signer]:
    """Give a signer a name, or take it away."""
    (edit,) = request.edits
    signer = _signer(store, edit.seen.id)
    if signer.name not in (edit.seen.name, edit.name):
        message = changed_by(store, "signer", signer.id, "the name")
        return Saved(conflicts=[Conflict(0, message, signer)])
    decide(store, request.author, "signer", signer.id, name=edit.name)
    return Saved([_signer(store, signer.id)])


def _signer(store: Store, signer_id: int) -> Signer:
    """A signer who still has tracks. A page that is out of date may name one who has none."""
    if (signer := roster.get_signer(store, signer_id)) is None:
        raise UsageError(f"The corpus has no signer with id {signer_id}.")
    if not roster.track_ids_of(store, signer_id):
        raise UsageError(f"{signer.name or signer.key} has been merged into another signer.")
    return signer


def _distances(vectors: Floats, centre: Floats) -> list[float]:
    return [float(distance) for distance in np.linalg.norm(vectors - centre, axis=1)]
