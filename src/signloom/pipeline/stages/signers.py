"""Give each track a signer by its faces."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, groupby
from typing import Any

import numpy as np

from signloom.core.records import Signer, Track, Video
from signloom.corpus.queries.curating import (
    face_counts,
    last_decision,
    reviewed_signers,
    signer_keys,
)
from signloom.corpus.store.database import Store
from signloom.corpus.tables.signers import ensure_signer, list_faces, list_signers, set_doubtful
from signloom.corpus.tables.stages import WHOLE_CORPUS, stage_result
from signloom.corpus.tables.tracks import list_tracks, set_signers, tracks_assigned_by_people
from signloom.corpus.tables.videos import list_videos
from signloom.curation.signers import Person, TrackFace, find_people
from signloom.curation.tracks import in_stable_order
from signloom.pipeline.stage import Build, PreparedJob

NAME = "signers"
TITLE = "Telling signers apart"
_VERSION = 1
_FEWEST_FACES = 2


def plan(build: Build) -> Iterator[PreparedJob[list[Person]]]:
    store = build.store
    if counts := face_counts(store):
        videos = list_videos(store)
        inputs = (_VERSION, counts, _hashes(videos), last_decision(store, "track", "signer"))
        prepare = partial(_prepare, store, videos)
        yield PreparedJob(WHOLE_CORPUS, inputs, prepare, partial(_save, build, videos))


def lookalikes(store: Store) -> dict[int, int]:
    """For each doubtful signer who may be the same person as another, that other."""
    return dict(_remembered(store).get("lookalikes", []))


def _remembered(store: Store) -> dict[str, Any]:
    return stage_result(store, NAME, WHOLE_CORPUS) or {}


def _hashes(videos: Sequence[Video]) -> dict[str, str]:
    return {str(video.id): video.content_hash[:12] for video in videos if video.content_hash}


def _prepare(store: Store, videos: Sequence[Video]) -> Callable[[], list[Person]]:
    before, decided = _remembered(store).get("hashes", {}), tracks_assigned_by_people(store)
    changed = {int(key) for key, now in _hashes(videos).items() if before.get(key, now) != now}
    means = {}
    for track_id, rows in groupby(list_faces(store), lambda row: row[0]):
        vectors = np.stack([face.vector for _, face in rows])
        means[track_id] = (vectors.mean(0), len(vectors))

    def known_so_far(track: Track) -> Track:
        stale = track.video_id in changed and track.origin == "model" and track.id not in decided
        return replace(track, signer_id=None) if stale else track

    faces = [
        TrackFace(known_so_far(track), *means[track.id])
        for track in in_stable_order(list_tracks(store), videos)
        # A person who takes a track's signer away says that it is unknown.
        if track.id in means and (track.signer_id or track.id not in decided)
    ]
    return partial(find_people, faces, reviewed_signers(store))


def _save(build: Build, videos: Sequence[Video], people: list[Person]) -> dict[str, Any]:
    store = build.store
    signers = {signer.id: signer for signer in list_signers(store)}
    reviewed, taken = reviewed_signers(store), signer_keys(store)
    keys = (key for number in count(1) if (key := f"signer-{number}") not in taken)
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
    for person, signer_id in zip(people, ids, strict=True):
        barely_seen = person.samples < _FEWEST_FACES and signer_id not in reviewed
        set_doubtful(store, signer_id, signer_id in alike or barely_seen)
    return {"hashes": _hashes(videos), "lookalikes": list(alike.items())}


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
    """Of two who look alike, doubt the newer or else the smaller, so that no settled one moves."""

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
