"""Who is who: clusters of faces, grown around the signers that a corpus already has."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import Track, Video
from signloom.curation.linkage import Clusters, Indices, connected
from signloom.curation.tracks import simultaneous

SAME_PERSON = 0.47
"""The root mean square distance between two clusters' tracks under which they merge."""
PERHAPS_SAME = 0.51
"""Under this, neighbours in one video merge too, and any other two clusters are in doubt."""
USUAL_SPREAD = 0.22
"""How far one person's tracks may lie from their centre, from one day and light to the next.

Clips from one sitting lie much closer. Without this floor on a cluster's spread, that tightness
would count as likeness to other clusters, and two people filmed in one room would merge.
"""
_PERHAPS_SAME_CLIP, _FACES_OF_A_CLIP = 0.54, 7
"""One short clip is a poor likeness, so doubt about it reaches further."""
SURELY_SAME = 0.3
"""Faces this alike are one person, even in one picture, which then shows two cameras' views."""
_ONE_LOOK, _PERHAPS_TWO = 0.43, 0.38
"""A cluster's tracks are grouped again up to the first distance. It may hold two people if the
centre of one such group lies beyond the second distance from that of the others."""


@dataclass(frozen=True, slots=True)
class TrackFace:
    """A track with the signer that it has so far, the mean of its faces, and their number."""

    track: Track
    vector: Floats
    samples: int


@dataclass(frozen=True, slots=True)
class Person:
    """A cluster of tracks that seem to show one person."""

    tracks: list[int]
    """Track ids."""
    signers: list[int]
    """The known signers who turn out to be this person; none for someone new."""
    samples: int
    resembles: int | None
    """The index of the nearest other person, if near enough to be the same."""
    is_mixed: bool
    """Whether the faces fall into groups so unlike that they may be two people."""


def best_copies(
    tracks: Sequence[Track],
    videos: Sequence[Video],
    pairs: Sequence[tuple[int, int]],
    with_faces: Collection[int],
) -> dict[int, int]:
    """For each new track that is a near-copy, the track of the same take to learn its signer from.

    That is the one in the largest picture, and of equals one whose signer is known. All are ids.
    """
    places = {track.id: index for index, track in enumerate(tracks)}
    links = [
        (places[one], places[other]) for one, other in pairs if one in places and other in places
    ]
    heights = {video.id: video.height or 0 for video in videos}
    found: dict[int, int] = {}
    for indices in _members(connected(len(tracks), links)).values():
        take = [tracks[index] for index in indices]
        if seen := [track for track in take if track.id in with_faces]:
            best = max(seen, key=lambda t: (heights[t.video_id], t.signer_id is not None))
            found |= {t.id: best.id for t in take if t is not best and t.signer_id is None}
    return found


def find_people(
    faces: Sequence[TrackFace], guarded: Collection[int] = (), copies: Mapping[int, int] = {}
) -> list[Person]:
    """Cluster tracks, which come by video and time. People are in order of their first track.

    A known signer is never taken apart, and two `guarded` signers are never merged. `copies` is
    what `best_copies` gives: the face in a poor copy misleads, so it just follows the better one.
    """
    faces = [face for face in faces if face.track.id not in copies]
    followers = defaultdict(list)
    for copy, best in copies.items():
        followers[best].append(copy)
    if not faces:
        return []
    seeds = connected(len(faces), [*_known_links(faces), *_neighbour_links(faces)])
    fixed = [seed for seed, f in zip(seeds, faces, strict=True) if f.track.signer_id in guarded]
    vectors = np.stack([face.vector for face in faces])
    clusters = Clusters(vectors, seeds, fixed, list(_seen_together(faces)))
    clusters.merge_within(SAME_PERSON, USUAL_SPREAD)
    members = _members(clusters.labels)
    labels = np.array(sorted(members))
    nearest, distance = clusters.nearest(labels)
    position = {label: number for number, label in enumerate(members)}
    samples = np.bincount(clusters.labels, [face.samples for face in faces])
    near = distance < np.where(samples[labels] > _FACES_OF_A_CLIP, PERHAPS_SAME, _PERHAPS_SAME_CLIP)
    alike = dict(zip(labels[near], nearest[near], strict=True))
    return [
        Person(
            tracks=[t for i in indices for t in (faces[i].track.id, *followers[faces[i].track.id])],
            signers=sorted({signer for i in indices if (signer := faces[i].track.signer_id)}),
            samples=int(samples[label]),
            resembles=position[alike[label]] if label in alike else None,
            is_mixed=_may_be_two(vectors[indices]),
        )
        for label, indices in members.items()
    ]


def _may_be_two(vectors: Floats) -> bool:
    """Whether one cluster's faces fall into groups that may be different people.

    One odd track among many does not count, as a covered or blurred face is just as far off.
    """
    if len(vectors) < 2:
        return False
    looks = Clusters(vectors, np.arange(len(vectors)))
    looks.merge_within(_ONE_LOOK, USUAL_SPREAD)
    return any(
        np.linalg.norm(vectors[own].mean(0) - np.delete(vectors, own, 0).mean(0)) > _PERHAPS_TWO
        for own in _members(looks.labels).values()
        if min(2, len(vectors) / 4) <= len(own) <= len(vectors) / 2
    )


def _members(labels: Indices) -> dict[int, list[int]]:
    """The indices that have each label, in the order in which the labels first occur."""
    members: dict[int, list[int]] = {}
    for index, label in enumerate(labels.tolist()):
        members.setdefault(label, []).append(index)
    return members


def _known_links(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    """Pairs that start in one cluster: tracks of one signer, and those of identical files."""
    first: dict[int | bytes, int] = {}
    for index, face in enumerate(faces):
        yield first.setdefault(face.track.signer_id or face.vector.tobytes(), index), index


def _by_video(faces: Sequence[TrackFace]) -> Iterator[list[int]]:
    for _, indices in groupby(range(len(faces)), lambda index: faces[index].track.video_id):
        yield list(indices)


def _distance(one: TrackFace, other: TrackFace) -> float:
    return float(np.linalg.norm(one.vector - other.vector))


def _neighbour_links(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    """Pairs of new tracks that follow each other in a video, which tend to be one signer."""
    for indices in _by_video(faces):
        for before, after in pairwise(indices):
            one, other = faces[before], faces[after]
            new = one.track.signer_id is None and other.track.signer_id is None
            in_turn = not any(simultaneous([one.track, other.track]))
            if new and in_turn and _distance(one, other) < PERHAPS_SAME:
                yield before, after


def _seen_together(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    """Pairs of tracks that are in one picture at once, and so must be different people."""
    for indices in _by_video(faces):
        for one, other in simultaneous([faces[index].track for index in indices]):
            if _distance(faces[indices[one]], faces[indices[other]]) > SURELY_SAME:
                yield indices[one], indices[other]
