"""Keeping a removed signer's words out of a video that stays for its other signers.

Subtitles, ELAN tiers, burnt-in text and the file's title are still in the source, so every build
would read them again.
"""

import re
from collections.abc import Callable, Sequence
from sqlite3 import Row
from typing import Any

from signloom.core.records import LAYOUT_KEY, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, pack, unpack, update, video_of
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.takedown.removals import Removal, removals_of, tier_marks

LONGEST_LAG = 10.0
"""Seconds by which a sentence's spoken time may come before its signing."""
_TAGS = ("title", "description")
_LETTER = re.compile(r"[^\W\d]")


def scrub_removed_spans(store: Store) -> None:
    """Delete what lies where someone was taken down, unless it is a remaining signer's."""
    rows = store.db.execute(
        """SELECT * FROM videos
           WHERE content_hash IN (SELECT content_hash FROM removals WHERE start IS NOT NULL)"""
    ).fetchall()
    for video in map(video_of, rows):
        with store.transaction():
            scrub_video(store, video, removals_of(store, video))
    if rows and not store.db.in_transaction:
        # The log would keep the words for as long as another program has the corpus open.
        store.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def scrub_video(store: Store, video: Video, removals: Sequence[Removal]) -> None:
    """Scrub one video by its markers. Doing so again changes nothing."""
    removed = [removal.span for removal in removals if removal.span]
    tracks = list_tracks(store, video_id=video.id)
    present = [track.span or Span(0, float("inf")) for track in tracks]
    tiers = {tier for removal in removals for tier in removal.tiers}

    def is_theirs(row: Row) -> bool:
        span = Span(row["start"], row["end"])
        on_their_tier = tiers and tiers.intersection(tier_marks(unpack(row["meta"])))
        return bool(on_their_tier) or (_holds(removed, span) and not _holds(present, span))

    for table in ("sentences", "annotations"):
        sql = f'SELECT id, layer_id, start, "end", meta FROM {table} WHERE video_id = ?'
        rows = list(filter(is_theirs, store.db.execute(sql, (video.id,))))
        store.db.executemany(f"DELETE FROM {table} WHERE id = ?", (row[:1] for row in rows))
        for layer_id in {row["layer_id"] for row in rows}:
            note_change(store, table, video.id, layer_id)
        delete_empty_layers(store, [row["layer_id"] for row in rows])
    _scrub_sounds(store, video.id, removed)
    # Raw text has no signer, so it stays only during the turns of those who remain.
    turns = [Span(*turn) for track in tracks for turn in track.meta.get("turns", ())]

    def was_in_their_time(span: Span) -> bool:
        return _holds(removed, span) and not _holds(turns, span)

    sql = "SELECT name, result FROM stages WHERE video_id = ? AND result IS NOT NULL"
    for name, result in store.db.execute(sql, (video.id,)).fetchall():
        if (kept := dump(_without(unpack(result), was_in_their_time))) != result:
            sql = "UPDATE stages SET result = ? WHERE name = ? AND video_id = ?"
            store.db.execute(sql, (kept, name, video.id))
    if "programme" not in video.meta and any(map(video.meta.get, _TAGS)):
        update(store, "videos", video.id, {"meta": pack(video.meta | dict.fromkeys(_TAGS))})


def delete_empty_layers(store: Store, layer_ids: Sequence[int]) -> None:
    """Delete those of the imported layers that have no rows, as a tier may bear someone's name."""
    store.db.executemany(
        """DELETE FROM layers WHERE id = :id AND origin = 'import'
           AND NOT EXISTS (SELECT 1 FROM sentences WHERE layer_id = :id)
           AND NOT EXISTS (SELECT 1 FROM annotations WHERE layer_id = :id)""",
        ({"id": layer_id} for layer_id in set(layer_ids)),
    )


def _scrub_sounds(store: Store, video_id: int, removed: Sequence[Span]) -> None:
    """Sound cues and speakers' labels may name the person, as in `[Anna laughs]`."""
    sql = 'DELETE FROM sounds WHERE video_id = ? AND "end" >= ? AND start <= ?'
    store.db.executemany(sql, ((video_id, *span.padded(LONGEST_LAG)) for span in removed))
    sql = "SELECT id, meta FROM sentences WHERE video_id = ? AND meta IS NOT NULL"
    for sentence_id, stored in store.db.execute(sql, (video_id,)).fetchall():
        layout = (meta := unpack(stored)).pop(LAYOUT_KEY, None)
        if layout and any(_LETTER.search(gap) for _, gap in layout["gaps"]):
            update(store, "sentences", sentence_id, {"meta": pack(meta)})


def _holds(spans: Sequence[Span], span: Span) -> bool:
    return any(start <= span.middle <= end for start, end in spans)


def _without(value: Any, is_theirs: Callable[[Span], bool]) -> Any:
    """A stage's result, less the file's title and the timed texts that are to go."""
    if isinstance(value, dict):
        return {key: _without(part, is_theirs) for key, part in value.items() if key not in _TAGS}
    if isinstance(value, list):
        kept = (item for item in value if not ((span := _time_of(item)) and is_theirs(span)))
        return [_without(item, is_theirs) for item in kept]
    return value


def _time_of(item: Any) -> Span | None:
    match item:
        case {"start": start, "end": end} | [start, end, str(), *_] | [[start, end], _, str(), *_]:
            if isinstance(start, int | float) and isinstance(end, int | float):
                return Span(start, end)
    return None
