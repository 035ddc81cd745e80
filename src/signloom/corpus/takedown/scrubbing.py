"""Keeping a removed signer's words out of a video that stays for its other signers.

Subtitles and burnt-in text are still in the source, so every build would read them again.
"""

from collections.abc import Callable
from typing import Any

from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.tracks import list_tracks


def scrub_removed_spans(store: Store) -> None:
    """Delete what lies where someone was taken down, unless it is a remaining signer's."""
    removed: dict[int, list[Span]] = {}
    for video_id, start, end in store.db.execute(
        """SELECT videos.id, start, "end" FROM removals JOIN videos USING (content_hash)
           WHERE start IS NOT NULL"""
    ).fetchall():
        removed.setdefault(video_id, []).append(Span(start, end))
    for video_id, spans in removed.items():
        with store.transaction():
            _scrub_video(store, video_id, spans)


def _scrub_video(store: Store, video_id: int, removed: list[Span]) -> None:
    present = [t.span or Span(0, float("inf")) for t in list_tracks(store, video_id=video_id)]

    def is_theirs(span: Span) -> bool:
        def holds(spans: list[Span]) -> bool:
            return any(start <= span.middle <= end for start, end in spans)

        return holds(removed) and not holds(present)

    for table in ("sentences", "annotations"):
        sql = f'SELECT id, layer_id, start, "end" FROM {table} WHERE video_id = ?'
        rows = [row for row in store.db.execute(sql, (video_id,)) if is_theirs(Span(*row[2:]))]
        store.db.executemany(f"DELETE FROM {table} WHERE id = ?", (row[:1] for row in rows))
        for layer_id in {row["layer_id"] for row in rows}:
            note_change(store, table, video_id, layer_id)
    sql = "SELECT name, result FROM stages WHERE video_id = ? AND result IS NOT NULL"
    for name, result in store.db.execute(sql, (video_id,)).fetchall():
        if (kept := dump(_without(unpack(result), is_theirs))) != result:
            sql = "UPDATE stages SET result = ? WHERE name = ? AND video_id = ?"
            store.db.execute(sql, (kept, name, video_id))


def _without(value: Any, is_theirs: Callable[[Span], bool]) -> Any:
    """A stage's result, less the timed texts that are to go."""
    if isinstance(value, dict):
        return {key: _without(part, is_theirs) for key, part in value.items()}
    if isinstance(value, list):
        kept = (item for item in value if not ((span := _time_of(item)) and is_theirs(span)))
        return [_without(item, is_theirs) for item in kept]
    return value


def _time_of(item: Any) -> Span | None:
    match item:
        case {"start": start, "end": end} | [start, end, str(), *_] | [[start, end], *_]:
            if isinstance(start, int | float) and isinstance(end, int | float):
                return Span(start, end)
    return None
