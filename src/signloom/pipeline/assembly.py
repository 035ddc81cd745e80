"""Storing the signers who were found in a video as its tracks, one chunk in memory at a time."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.records import Annotation, Sentence, Track, Video
from signloom.core.time import Span, to_frame
from signloom.corpus.queries.imports import update_imported_track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.signers import replace_faces
from signloom.corpus.tables.tracks import replace_tracks
from signloom.corpus.takedown.removals import removals_of
from signloom.curation.tracks import Stretch, group_segments
from signloom.pipeline.pixel_plan import FOUND_BOX
from signloom.pipeline.succession import signers_handed_on
from signloom.tracking.signers import SignerAppearance
from signloom.vision.tracker.segments import plainly_signs

_SHORTEST_TRACK = 0.5
"""Beside a longer one, a track shorter than this is a dissolve or someone walking past."""


def save_as_tracks(
    store: Store, video: Video, appearances: Sequence[SignerAppearance], *, listeners: bool
) -> None:
    """Make a track of each person. One who never signs beside a signer needs `listeners`."""
    kept = not_removed(store, video, appearances)
    stretches = [
        Stretch(one.span, one.slot, np.array([face.vector for face in one.faces], np.float32))
        for one in kept
    ]
    groups = [[kept[index] for index in group] for group in group_segments(stretches)]
    groups = [group for group in groups if _extent(group).duration >= _SHORTEST_TRACK] or groups
    if not listeners:
        # A bystander may stand where a signer does in another shot; only the face tells.
        signing = [_extent(group) for group in groups if _signs(group)]
        groups = [g for g in groups if _signs(g) or not any(map(_extent(g).overlap, signing))]
    tracks = [Track(video_id=video.id, span=_extent(g), box=_region(g)) for g in groups]
    with signers_handed_on(store, video.id):
        for track_id, group in zip(replace_tracks(store, video.id, tracks), groups, strict=True):
            _save(store, track_id, _extent(group), group)


def not_removed(
    store: Store, video: Video, appearances: Sequence[SignerAppearance]
) -> list[SignerAppearance]:
    """The appearances that lie outside what was taken down of a video."""
    removals = removals_of(store, video)
    return [one for one in appearances if not any(r.covers(one.span, one.box) for r in removals)]


def save_into(
    store: Store, track: Track, appearances: Sequence[SignerAppearance], duration: float
) -> None:
    """Give an imported track the keypoints and faces of one signer."""
    start, end = track.span or (0.0, duration)
    span = Span.from_frames(to_frame(max(start, 0)), to_frame(min(end, duration)))
    _save(store, track.id, Span(span.start, max(span.end, _extent(appearances).end)), appearances)


def match_participants(
    store: Store, tracks: Sequence[Track], appearances: Sequence[SignerAppearance]
) -> dict[int, list[SignerAppearance]]:
    """By track id, which signer each imported participant is: the one who signs their records.

    A participant whose records fit nobody in the picture is left out. The others' tracks get the
    box of their signer, by which exports crop them and a takedown masks them.
    """
    if not appearances or len(tracks) == len({one.slot for one in appearances}) == 1:
        return {tracks[0].id: list(appearances)} if appearances else {}
    frames, video_id = to_frame(_extent(appearances).end), tracks[0].video_id
    annotated = {track.id: np.zeros(frames, bool) for track in tracks}
    records: list[Sentence | Annotation] = [*list_sentences(store, video_id=video_id)]
    records += list_annotations(store, "clip", video_id=video_id)
    for record in records:
        if record.track_id in annotated:
            annotated[record.track_id][slice(*map(to_frame, record.span))] = True
    signing = {one.slot: np.zeros(frames, bool) for one in appearances}
    for one in appearances:
        signing[one.slot][slice(*map(to_frame, one.span))] = one.signing
    fits = [
        (np.mean(signs & own) - signs.mean() * own.mean(), track_id, slot)
        for track_id, own in annotated.items()
        for slot, signs in signing.items()
    ]
    slots: dict[int, int] = {}
    for covariance, track_id, slot in sorted(fits, reverse=True):
        if covariance > 0 and track_id not in slots and slot not in slots.values():
            slots[track_id] = slot
    own = {key: [one for one in appearances if one.slot == slot] for key, slot in slots.items()}
    for track in tracks:
        if track.id in own and len(signing) > 1:
            placed = replace(track, box=_region(own[track.id]), meta=track.meta | {FOUND_BOX: True})
            update_imported_track(store, placed)
    return own


def _save(store: Store, track_id: int, span: Span, group: Sequence[SignerAppearance]) -> None:
    save_keypoints(store, track_id, span, (appearance.keypoints() for appearance in group))
    replace_faces(store, track_id, (face for appearance in group for face in appearance.faces))


def _signs(group: Sequence[SignerAppearance]) -> bool:
    signing = np.concatenate([appearance.signing for appearance in group])
    return plainly_signs(int(signing.sum()), len(signing))


def _extent(group: Sequence[SignerAppearance]) -> Span:
    start, end = min(one.span.start for one in group), max(one.span.end for one in group)
    return Span.from_frames(to_frame(start), to_frame(end))


def _region(group: Sequence[SignerAppearance]) -> Box:
    """Where the signer is for all but a moment."""
    # A stretch of a keypoint file that lacks the person has the whole picture for its box.
    group = [one for one in group if one.box != WHOLE_PICTURE] or group
    longest = max(appearance.span.duration for appearance in group)
    boxes = np.array([one.box for one in group if one.span.duration >= longest / 10])
    return Box(*np.round([*boxes[:, :2].min(0), *boxes[:, 2:].max(0)], 4).tolist())
