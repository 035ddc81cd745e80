"""Who is who: clusters of faces, grown around the signers that a corpus already has."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import Track
from signloom.curation.linkage import Clusters, Indices, connected
from signloom.curation.tracks import simultaneous

SAME_PERSON = 0.47
"""The root mean square distance between two clusters' tracks under which they merge."""
PERHAPS_SAME = 0.51
"""Under this, neighbours in one video merge too, and any other two clusters are in doubt."""
_PERHAPS_SAME_CLIP, _FACES_OF_A_CLIP = 0.54, 7
"""One short clip is a poor likeness, so doubt about it reaches further."""
_TWO_VIEWS = 0.3
"""Faces this alike in one picture are one person from two cameras."""


@dataclass(frozen=True, slots=True)
class TrackFace:
    """A track, with the signer that it has so far, and the mean of its faces."""

    track: Track
    vector: Floats
    samples: int


@dataclass(frozen=True, slots=True)
class Person:
    tracks: list[int]
    """Track ids."""
    signers: list[int]
    """The known signers who turn out to be this person; none for someone new."""
    samples: int
    resembles: int | None
    """The index of the nearest other person, if near enough to be the same."""


def find_people(faces: Sequence[TrackFace], guarded: Collection[int] = ()) -> list[Person]:
    """Cluster tracks, which come by video and time. People are in order of their first track.

    A known signer is never taken apart, and two `guarded` signers are never merged.
    """
    if not faces:
        return []
    seeds = connected(len(faces), [*_known_links(faces), *_neighbour_links(faces)])
    fixed = [seed for seed, f in zip(seeds, faces, strict=True) if f.track.signer_id in guarded]
    vectors = np.stack([face.vector for face in faces])
    clusters = Clusters(vectors, seeds, fixed, list(_seen_together(faces)))
    clusters.merge_within(SAME_PERSON)
    members = _members(clusters.labels)
    labels = np.array(sorted(members))
    nearest, distance = clusters.nearest(labels)
    position = {label: number for number, label in enumerate(members)}
    samples = np.bincount(clusters.labels, [face.samples for face in faces])
    near = distance < np.where(samples[labels] > _FACES_OF_A_CLIP, PERHAPS_SAME, _PERHAPS_SAME_CLIP)
    alike = dict(zip(labels[near], nearest[near], strict=True))
    return [
        Person(
            tracks=[faces[i].track.id for i in indices],
            signers=sorted({signer for i in indices if (signer := faces[i].track.signer_id)}),
            samples=int(samples[label]),
            resembles=position[alike[label]] if label in alike else None,
        )
        for label, indices in members.items()
    ]


def _members(labels: Indices) -> dict[int, list[int]]:
    members: dict[int, list[int]] = {}
    for index, label in enumerate(labels.tolist()):
        members.setdefault(label, []).append(index)
    return members


def _known_links(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    """Tracks of one signer, and new tracks of identical files."""
    first: dict[int | bytes, int] = {}
    for index, face in enumerate(faces):
        yield first.setdefault(face.track.signer_id or face.vector.tobytes(), index), index


def _by_video(faces: Sequence[TrackFace]) -> Iterator[list[int]]:
    for _, indices in groupby(range(len(faces)), lambda index: faces[index].track.video_id):
        yield list(indices)


def _distance(one: TrackFace, other: TrackFace) -> float:
    return float(np.linalg.norm(one.vector - other.vector))


def _neighbour_links(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    """MS-ASL's prior: one sample of a video and the next tend to show the same signer."""
    for indices in _by_video(faces):
        for before, after in pairwise(indices):
            one, other = faces[before], faces[after]
            new = one.track.signer_id is None and other.track.signer_id is None
            in_turn = not any(simultaneous([one.track, other.track]))
            if new and in_turn and _distance(one, other) < PERHAPS_SAME:
                yield before, after


def _seen_together(faces: Sequence[TrackFace]) -> Iterator[tuple[int, int]]:
    for indices in _by_video(faces):
        for one, other in simultaneous([faces[index].track for index in indices]):
            if _distance(faces[indices[one]], faces[indices[other]]) > _TWO_VIEWS:
                yield indices[one], indices[other]
