"""Signers with their tracks, faces and parts, for checking who is who."""

from dataclasses import dataclass

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import PARTS, Part, Signer, Track
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, signer_of, track_of


@dataclass(frozen=True, slots=True)
class Appearance:
    """A track, as one tile among a signer's faces."""

    id: int
    video_id: int
    video: str
    signer_id: int | None
    start: float
    seconds: float
    has_pixels: bool


@dataclass(frozen=True, slots=True)
class PartSize:
    """How many signers, tracks and seconds one part of a split holds."""

    name: Part
    signers: int
    tracks: int
    seconds: float


_SECONDS = 'coalesce(tracks."end" - tracks.start, duration, 0)'


def get_track(store: Store, track_id: int) -> Track | None:
    row = store.db.execute("SELECT * FROM tracks WHERE id = ?", (track_id,)).fetchone()
    return track_of(row) if row else None


def get_signer(store: Store, signer_id: int | None) -> Signer | None:
    row = store.db.execute("SELECT * FROM signers WHERE id = ?", (signer_id,)).fetchone()
    return signer_of(row) if row else None


def footage(store: Store) -> dict[int | None, tuple[list[int], float]]:
    """By signer, the ids of their tracks and the seconds in them."""
    rows = store.db.execute(
        f"""SELECT signer_id, group_concat(tracks.id), sum({_SECONDS})
            FROM tracks JOIN videos ON videos.id = video_id GROUP BY signer_id"""
    )
    return {signer: (list(map(int, ids.split(","))), seconds) for signer, ids, seconds in rows}


def track_ids_of(store: Store, signer_id: int | None) -> list[int]:
    rows = store.db.execute("SELECT id FROM tracks WHERE signer_id IS ? ORDER BY id", (signer_id,))
    return [row[0] for row in rows]


def appearances(store: Store, track_ids: list[int]) -> list[Appearance]:
    """The tiles of the tracks with these ids, in the order given."""
    rows = store.db.execute(
        f"""SELECT tracks.id, video_id, name, signer_id, coalesce(start, 0), {_SECONDS},
                   kind = 'video' AND videos.path IS NOT NULL
            FROM json_each(?) AS wanted CROSS JOIN tracks ON tracks.id = wanted.value
            JOIN videos ON videos.id = video_id ORDER BY wanted.key""",
        (dump(track_ids),),
    )
    return [
        Appearance(row[0], row[1], row[2], row[3], row[4], row[5], bool(row[6])) for row in rows
    ]


def first_faces(store: Store, track_ids: list[int]) -> dict[int, Floats]:
    """One face vector for each of these tracks that has any."""
    rows = store.db.execute(
        """SELECT track_id, vector FROM faces WHERE id IN (SELECT min(id) FROM faces
           WHERE track_id IN (SELECT value FROM json_each(?)) GROUP BY track_id)""",
        (dump(track_ids),),
    )
    return {track: np.frombuffer(vector, "<f2").astype(np.float32) for track, vector in rows}


def split_shares(store: Store, split: str) -> tuple[dict[int | None, set[Part]], list[PartSize]]:
    """The parts of a split that each signer's tracks and clips are in, and each part's size."""
    rows = store.db.execute(
        f"""WITH chosen AS (SELECT id FROM splits WHERE name = ?), members AS (
                SELECT track_id, part FROM track_parts WHERE split_id IN chosen UNION
                SELECT track_id, part FROM clip_parts
                CROSS JOIN annotations ON id = annotation_id WHERE split_id IN chosen AND NOT hidden
            ) SELECT signer_id, part, count(*), sum({_SECONDS}) FROM members
            CROSS JOIN tracks ON tracks.id = track_id JOIN videos ON videos.id = video_id
            GROUP BY 1, 2""",
        (split,),
    ).fetchall()
    by_signer: dict[int | None, set[Part]] = {}
    for signer_id, part, _, _ in rows:
        by_signer.setdefault(signer_id, set()).add(part)

    def size(part: Part) -> PartSize:
        own = [row for row in rows if row[1] == part]
        signers = sum(row[0] is not None for row in own)
        return PartSize(part, signers, sum(row[2] for row in own), sum(row[3] for row in own))

    return by_signer, [size(part) for part in PARTS]
