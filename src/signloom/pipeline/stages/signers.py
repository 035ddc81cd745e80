"""Gives each track a signer, by its faces."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np

from signloom.core.records import Signer
from signloom.corpus.store.database import Store
from signloom.corpus.tables.decisions import last_decision
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.signers import (
    ensure_signer,
    face_counts,
    list_faces,
    list_signers,
    reviewed_signers,
    set_doubtful,
    unused_keys,
)
from signloom.corpus.tables.stages import WHOLE_CORPUS, fingerprints, stage_result
from signloom.corpus.tables.tracks import list_tracks, set_signers, tracks_assigned_by_people
from signloom.corpus.tables.videos import list_videos
from signloom.curation.signers import Person, TrackFace, best_copies, find_people
from signloom.curation.tracks import in_stable_order
from signloom.pipeline.stage import Build, PreparedJob

NAME = "signers"
TITLE = "Telling signers apart"
_VERSION = 2
_FEWEST_FACES = 2


def plan(build: Build) -> Iterator[PreparedJob[list[Person]]]:
    store = build.store
    if counts := face_counts(store):
        inputs = (
            [_VERSION, counts, fingerprints(store, "pixels"), list_near_copies(store)],
            last_decision(store, "track", "signer"),
        )
        yield PreparedJob(WHOLE_CORPUS, inputs, partial(_prepare, store), partial(_save, build))


def lookalikes(store: Store) -> dict[int, int]:
    """For each doubtful signer who may be the same person as another, that other's id."""
    return dict(_remembered(store).get("lookalikes", []))


def mixed_signers(store: Store) -> set[int]:
    """The ids of the doubtful signers who may each be two people."""
    return set(_remembered(store).get("mixed", []))


def _remembered(store: Store) -> dict[str, Any]:
    return stage_result(store, NAME, WHOLE_CORPUS) or {}


def _prepare(store: Store) -> Callable[[], list[Person]]:
    videos, decided = list_videos(store), tracks_assigned_by_people(store)
    means = {}
    for track_id, rows in groupby(list_faces(store), lambda row: row[0]):
        vectors = np.stack([face.vector for _, face in rows])
        means[track_id] = (vectors.mean(0), len(vectors))

    # A person who takes a track's signer away says that it is unknown.
    tracks = [
        track
        for track in in_stable_order(list_tracks(store), videos)
        if track.signer_id or track.id not in decided
    ]
    faces = [TrackFace(track, *means[track.id]) for track in tracks if track.id in means]
    pairs = [(copy.track_id, copy.other_id) for copy in list_near_copies(store)]
    copies = best_copies(tracks, videos, pairs, means.keys())
    return partial(find_people, faces, reviewed_signers(store), copies)


def _save(build: Build, people: list[Person]) -> dict[str, Any]:
    store = build.store
    reviewed, keys = reviewed_signers(store), unused_keys(store)
    signers = {signer.id: signer for signer in list_signers(store)}
    ids = [
        min(person.signers, key=lambda signer_id: (signer_id not in reviewed, signer_id))
        if person.signers
        else ensure_signer(store, Signer(key=next(keys)))
        for person in people
    ]
    for person, kept in zip(people, ids, strict=True):
        for merged in sorted(set(person.signers) - {kept}):
            build.reporter.note(f"{signers[merged].key} turns out to be {signers[kept].key}.")
    _assign(store, people, ids)
    alike = _doubts(people, ids, lookalikes(store), reviewed)
    mixed = {i for person, i in zip(people, ids, strict=True) if person.is_mixed} - reviewed
    for person, signer_id in zip(people, ids, strict=True):
        barely_seen = person.samples < _FEWEST_FACES and signer_id not in reviewed
        set_doubtful(store, signer_id, signer_id in alike or signer_id in mixed or barely_seen)
    newly_mixed = mixed - mixed_signers(store)
    for signer in list_signers(store):
        if signer.id in newly_mixed:
            build.reporter.note(f"{signer.key} may be two people; look in `signloom serve`.")
    return {"lookalikes": list(alike.items()), "mixed": sorted(mixed)}


def _assign(store: Store, people: Sequence[Person], ids: Sequence[int]) -> None:
    by_track = {track: i for person, i in zip(people, ids, strict=True) for track in person.tracks}
    merged = {old: i for person, i in zip(people, ids, strict=True) for old in person.signers}
    for video_id, tracks in groupby(list_tracks(store), lambda track: track.video_id):
        wanted = ((t, by_track.get(t.id) or merged.get(t.signer_id or 0)) for t in tracks)
        if changes := {t.id: signer for t, signer in wanted if signer and signer != t.signer_id}:
            set_signers(store, video_id, changes)


def _doubts(
    people: Sequence[Person], ids: Sequence[int], before: dict[int, int], reviewed: set[int]
) -> dict[int, int]:
    """Each doubtful signer's lookalike, by their ids.

    Of two who look alike, the newer or else the smaller is doubted, so that no settled one moves.
    """

    def in_doubt(index: int, other: int) -> bool:
        one, another = people[index], people[other]
        if one.signers:
            return ids[index] not in reviewed and before.get(ids[index]) in another.signers
        return bool(another.signers) or (len(one.tracks), other) < (len(another.tracks), index)

    return {
        ids[index]: ids[person.resembles]
        for index, person in enumerate(people)
        if person.resembles is not None and in_doubt(index, person.resembles)
    }
