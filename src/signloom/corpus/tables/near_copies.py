"""The stored near-copies, and each track's motion marks."""

from collections.abc import Iterable

import numpy as np

from signloom.core.near_copies import MotionMarks, NearCopy
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import KEYPOINTS


def unsearched_tracks(store: Store) -> dict[int, bool]:
    """The tracks whose copies are still to be looked for, and whether each has its marks yet."""
    rows = store.db.execute(
        """SELECT arrays.track_id, keypoints IS content_hash FROM arrays
           LEFT JOIN motion_marks INDEXED BY motion_marks_state USING (track_id)
           WHERE name = ? AND (keypoints IS NOT content_hash OR NOT searched)""",
        (KEYPOINTS,),
    )
    return {track_id: bool(has_marks) for track_id, has_marks in rows}


def save_marks(store: Store, track_id: int, keypoints_hash: str, marks: MotionMarks) -> None:
    """Store the marks of new keypoints, and forget the copies that the old ones had."""
    blobs = marks.frames.astype("<i4").tobytes(), marks.vectors.astype("<f2").tobytes()
    sql = "REPLACE INTO motion_marks VALUES (?, ?, 0, ?, ?)"
    store.db.execute(sql, (track_id, keypoints_hash, *blobs))
    store.db.execute("DELETE FROM near_copies WHERE track_id = ?1 OR other_id = ?1", (track_id,))


def load_marks(store: Store) -> dict[int, MotionMarks]:
    """The marks of each track that has any, by its id."""
    sql = "SELECT track_id, frames, vectors FROM motion_marks WHERE length(frames)"
    return {
        track_id: MotionMarks(
            np.frombuffer(frames, "<i4"),
            np.frombuffer(vectors, "<f2").reshape(len(frames) // 4, -1),
        )
        for track_id, frames, vectors in store.db.execute(sql)
    }


def save_search(store: Store, track_id: int, copies: Iterable[NearCopy]) -> None:
    """Store the copies that were found of a track, and that it has been searched for."""
    for one, other, shift in copies:
        rows = [(one, other, shift), (other, one, -shift)]
        store.db.executemany("REPLACE INTO near_copies VALUES (?, ?, ?)", rows)
    store.db.execute("UPDATE motion_marks SET searched = 1 WHERE track_id = ?", (track_id,))


def list_near_copies(store: Store) -> list[NearCopy]:
    """Every pair, once in each direction."""
    return [NearCopy(*row) for row in store.db.execute("SELECT * FROM near_copies ORDER BY 1, 2")]
