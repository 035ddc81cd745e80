"""What search by example asks of the store."""

from signloom.corpus.store.database import Store


def video_of_track(store: Store, track_id: int) -> tuple[int, str]:
    sql = (
        "SELECT videos.id, name FROM tracks JOIN videos ON videos.id = video_id WHERE tracks.id = ?"
    )
    video_id, name = store.db.execute(sql, (track_id,)).fetchone()
    return video_id, name


def text_at(store: Store, video_id: int, track_id: int, time: float) -> tuple[int, str]:
    """The id and label of the clip there; or else 0, and the sentence there if there is one."""
    place = {"video": video_id, "track": track_id, "time": time}
    there = """video_id = :video AND coalesce(track_id, :track) = :track AND NOT hidden
               AND start <= :time AND "end" > :time"""
    clip = store.db.execute(
        f"""SELECT id, label FROM annotations WHERE {there} AND label NOT NULL
            AND layer_id IN (SELECT id FROM layers WHERE kind = 'clip') ORDER BY "end" - start""",
        place,
    ).fetchone()
    row = clip or store.db.execute(f"SELECT 0, text FROM sentences WHERE {there}", place).fetchone()
    return (row[0], row[1]) if row else (0, "")


def lacks_arrays(store: Store, name: str, model: str) -> bool:
    """Whether a source has not been read yet, or keypoints have no such array of this model."""
    sql = """SELECT 1 FROM videos WHERE path NOT NULL AND content_hash IS NULL UNION ALL
             SELECT 1 FROM arrays AS own WHERE name = 'keypoints' AND NOT EXISTS (
                 SELECT 1 FROM arrays WHERE track_id = own.track_id AND name = ?
                 AND json_extract(meta, '$.model') = ?)"""
    return store.db.execute(sql, (name, model)).fetchone() is not None
