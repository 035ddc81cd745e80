"""What importing the same data again needs to know and to tidy."""

from collections.abc import Iterable
from typing import Any

from signloom.core.records import Annotation, Sentence, Track
from signloom.corpus.decisions.overlay import automatic, decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import (
    annotation_of,
    pack,
    sentence_of,
    span_columns,
    update,
)


def automatic_annotations(store: Store, video_id: int, layer_id: int) -> list[Annotation]:
    """A layer's rows in a video as they were before any decision."""
    return list(map(annotation_of, _automatic_rows(store, "annotations", video_id, layer_id)))


def automatic_sentences(store: Store, video_id: int, layer_id: int) -> list[Sentence]:
    """A layer's sentences in a video as they were before any decision."""
    return list(map(sentence_of, _automatic_rows(store, "sentences", video_id, layer_id)))


def update_imported_track(store: Store, track: Track) -> None:
    """Store what a data set now says of a track; where a person chose the signer, that stands."""
    box = pack(track.box and list(map(float, track.box)))
    columns = {"box": box, "signer_id": track.signer_id, "meta": pack(track.meta)}
    with decisions_lifted(store, track.video_id):
        update(store, "tracks", track.id, columns | span_columns(track.span))


def delete_unused_tracks(store: Store, video_id: int, track_ids: Iterable[int]) -> None:
    """Delete those of the tracks that no sentence or annotation belongs to."""
    if candidates := set(track_ids):
        sql = """SELECT track_id FROM annotations WHERE video_id = :video
                 UNION SELECT track_id FROM sentences WHERE video_id = :video"""
        used = {track_id for (track_id,) in store.db.execute(sql, {"video": video_id})}
        store.db.executemany("DELETE FROM tracks WHERE id = ?", zip(candidates - used))


def imported_layers(store: Store, video_id: int) -> list[int]:
    """The imported layers that have rows in a video."""
    sql = """SELECT layer_id FROM contents JOIN layers ON id = layer_id
             WHERE video_id = ? AND origin = 'import'"""
    return [layer_id for (layer_id,) in store.db.execute(sql, (video_id,))]


def has_removals(store: Store) -> bool:
    return store.db.execute("SELECT 1 FROM removals LIMIT 1").fetchone() is not None


def has_signers(store: Store) -> bool:
    return store.db.execute("SELECT 1 FROM signers LIMIT 1").fetchone() is not None


def taken_files(store: Store) -> set[str]:
    """The hashes of the exported ELAN files whose every change the corpus holds."""
    rows = store.db.execute("SELECT json_extract(state, '$.taken') FROM elan_returns")
    return {content_hash for (content_hash,) in rows if content_hash}


def _automatic_rows(store: Store, table: str, video_id: int, layer_id: int) -> list[Any]:
    sql = f"SELECT * FROM {table} WHERE video_id = ? AND layer_id = ? ORDER BY id"
    rows = map(automatic, store.db.execute(sql, (video_id, layer_id)))
    return [row for row in rows if not row["hidden"]]
