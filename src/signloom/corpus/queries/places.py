"""What a search asks of the store about the places that it finds."""

from signloom.core.records import Sentence
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import sentence_of


def video_of_track(store: Store, track_id: int) -> int:
    return int(
        store.db.execute("SELECT video_id FROM tracks WHERE id = ?", (track_id,)).fetchone()[0]
    )


def signer_of_track(store: Store, track_id: int | None) -> str | None:
    """The key of a track's signer, if it has one."""
    sql = "SELECT key FROM tracks JOIN signers ON signers.id = signer_id WHERE tracks.id = ?"
    row = store.db.execute(sql, (track_id,)).fetchone()
    return str(row[0]) if row else None


def tracks_of_content(store: Store, content_hash: str) -> list[int]:
    """The ids of the tracks in the videos that have this content, under whatever names."""
    sql = "SELECT tracks.id FROM videos JOIN tracks ON videos.id = video_id WHERE content_hash = ?"
    return [track_id for (track_id,) in store.db.execute(sql, (content_hash,))]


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


def sentences_near(store: Store, video_id: int, span: Span) -> list[Sentence]:
    """The sentences of a video that touch a span."""
    sql = 'SELECT * FROM sentences WHERE video_id = ? AND "end" > ? AND start < ? AND NOT hidden'
    return list(map(sentence_of, store.db.execute(sql, (video_id, *span))))


def lacks_arrays(store: Store, name: str, model: str) -> bool:
    """Whether a source has not been read yet, or keypoints have no such array of this model."""
    sql = """SELECT 1 FROM videos WHERE path NOT NULL AND content_hash IS NULL UNION ALL
             SELECT 1 FROM arrays AS own WHERE name = 'keypoints' AND NOT EXISTS (
                 SELECT 1 FROM arrays WHERE track_id = own.track_id AND name = ?
                 AND json_extract(meta, '$.model') = ?)"""
    return store.db.execute(sql, (name, model)).fetchone() is not None
