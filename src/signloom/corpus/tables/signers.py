"""Signers, and the face samples that they are told apart by."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.box import Box
from signloom.core.records import Signer
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, insert, matching, signer_of, unpack, update


class FaceSample(NamedTuple):
    """One view of a face: its time, its embedding, and where it is in the picture."""

    time: float
    vector: Floats
    box: Box


def ensure_signer(store: Store, signer: Signer) -> int:
    """The id of the signer with this key, who is added if new."""
    row = store.db.execute("SELECT id FROM signers WHERE key = ?", (signer.key,)).fetchone()
    columns = {name: getattr(signer, name) for name in ("key", "origin", "name", "doubtful")}
    return int(row[0]) if row else insert(store, "signers", columns)


def set_doubtful(store: Store, signer_id: int, doubtful: bool) -> None:
    update(store, "signers", signer_id, {"doubtful": bool(doubtful)})


def list_signers(store: Store) -> list[Signer]:
    """The signers who have a track. Others keep their row, so that their key is not used again."""
    sql = "SELECT * FROM signers WHERE id IN (SELECT signer_id FROM tracks) ORDER BY id"
    return [signer_of(row) for row in store.db.execute(sql)]


def reviewed_signers(store: Store) -> set[int]:
    """The ids of signers who were imported or named, or to or from whom a track was moved."""
    rows = store.db.execute(
        """SELECT id FROM signers WHERE origin != 'model' OR name IS NOT NULL
           UNION SELECT signer_id FROM tracks WHERE original IS NOT NULL
           UNION SELECT json_extract(original, '$.signer_id') FROM tracks"""
    )
    return {signer_id for (signer_id,) in rows if signer_id}


def signers_in_doubt(store: Store) -> set[int]:
    """The ids of signers whom the last build doubted, and whom nobody has reviewed since."""
    sql = "SELECT id FROM signers WHERE doubtful AND id IN (SELECT signer_id FROM tracks)"
    return {signer_id for (signer_id,) in store.db.execute(sql)} - reviewed_signers(store)


def unused_keys(store: Store) -> Iterator[str]:
    """`signer-1`, `signer-2` and so on, without those that were ever given out."""
    taken = {key for (key,) in store.db.execute("SELECT key FROM signers")}
    return (key for number in count(1) if (key := f"signer-{number}") not in taken)


def face_counts(store: Store) -> dict[int, int]:
    """The number of face samples of each track that has any, by its id."""
    return dict(store.db.execute("SELECT track_id, count(*) FROM faces GROUP BY 1").fetchall())


def replace_faces(store: Store, track_id: int, faces: Iterable[tuple[float, Floats, Box]]) -> None:
    store.db.execute("DELETE FROM faces WHERE track_id = ?", (track_id,))
    store.db.executemany(
        "INSERT INTO faces (track_id, time, box, vector) VALUES (?, ?, ?, ?)",
        (
            (track_id, float(time), dump(list(map(float, box))), vector.astype("<f2").tobytes())
            for time, vector, box in faces
        ),
    )


def list_faces(store: Store, track_id: int | None = None) -> Iterator[tuple[int, FaceSample]]:
    """Each face with its track's id, by track and time."""
    condition, values = matching(track_id=track_id)
    sql = f"SELECT * FROM faces WHERE {condition} ORDER BY track_id, time"
    for row in store.db.execute(sql, values):
        vector = np.frombuffer(row["vector"], "<f2").astype(np.float32)
        yield row["track_id"], FaceSample(row["time"], vector, Box(*unpack(row["box"])))
