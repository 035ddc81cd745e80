"""Carrying who is who over to a video's new tracks, after a re-encode or with another tracker."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.records import Track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.signers import list_faces, reviewed_signers
from signloom.corpus.tables.tracks import (
    TrackAssignment,
    hand_on_assignments,
    list_tracks,
    set_signers,
    track_assignments,
)
from signloom.curation.signers import SAME_PERSON, SURELY_SAME


@dataclass(frozen=True)
class _TrackIdentity:
    """A track with what it can be recognised by."""

    track: Track
    face: Floats | None
    keypoints: ArrayFile | None


@contextmanager
def signers_handed_on(store: Store, video_id: int) -> Iterator[None]:
    """Carry signers over while the block replaces a video's tracks. Use it in a transaction.

    A new track takes the signer of the old one that shows the same person, and people's decisions
    about that one. A track that shows someone else is left for the clustering.

    A new track takes the signer of the old one that shows the same person, and people's
    decisions about that one. A track that shows someone else is left for the clustering.
    """
    assignments = track_assignments(store, video_id)
    old = [
        known
        for known in _identities(store, video_id)
        if known.track.signer_id or known.track.id in assignments
    ]
    reviewed = reviewed_signers(store) if old else set()
    yield
    if not old:
        return
    signers: dict[int, int | None] = {}
    heirs: dict[int, TrackAssignment] = {}
    longest_first = sorted(_identities(store, video_id), key=lambda new: -_shared(new, new))
    for new in longest_first:
        likeliest = sorted(old, key=lambda one: -_shared(one, new))
        fitting = (one for one in likeliest if _is_same(one, new, one.track.signer_id in reviewed))
        before = next(fitting, None)
        signers[new.track.id] = before.track.signer_id if before else None
        if before and before.track.id in assignments:
            heirs[new.track.id] = assignments.pop(before.track.id)
    set_signers(store, video_id, signers)
    hand_on_assignments(store, video_id, heirs)


def _identities(store: Store, video_id: int) -> Iterator[_TrackIdentity]:
    for track in list_tracks(store, video_id=video_id):
        if track.origin == "model":
            faces = [face.vector for _, face in list_faces(store, track.id)]
            mean = np.mean(faces, axis=0) if faces else None
            yield _TrackIdentity(track, mean, get_array(store, track.id))


def _shared(old: _TrackIdentity, new: _TrackIdentity) -> float:
    """The seconds that two tracks share, less as their regions differ."""
    one, other = old.track, new.track
    seconds = one.span.overlap(other.span) if one.span and other.span else 1.0
    return seconds * (one.box.iou(other.box) if one.box and other.box else 1.0)


def _is_same(old: _TrackIdentity, new: _TrackIdentity, is_reviewed: bool) -> bool:
    """Whether two tracks show one person: by the face or, if encoding changed that, the movement.

    The bar is lower for a signer whom a person has named or corrected, as more would be lost.
    """
    from signloom.curation.motion import same_take

    if old.face is None or new.face is None:
        if _shared(old, new) > _shared(new, new) / 2:
            return True
    elif np.linalg.norm(old.face - new.face) < (SAME_PERSON if is_reviewed else SURELY_SAME):
        return True
    if old.keypoints and new.keypoints:
        pair = old.keypoints, new.keypoints
        with suppress(InputError):
            return any(same_take(*pair, 0, mirrored=flip) is not None for flip in (False, True))
    return False
