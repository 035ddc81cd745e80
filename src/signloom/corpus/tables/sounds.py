"""Subtitles in which nothing is said, such as `[APPLAUSE]`. They are not sentences."""

from collections.abc import Iterable

from signloom.core.records import Cue
from signloom.corpus.store.database import Store


def replace_sounds(store: Store, video_id: int, layer_id: int | None, cues: Iterable[Cue]) -> None:
    """Store a video's sound cues beside the layer that holds the same file's sentences, if any."""
    store.db.execute("DELETE FROM sounds WHERE video_id = ?", (video_id,))
    if layer_id is not None:
        rows = ((video_id, layer_id, cue.start, cue.end, cue.text) for cue in cues)
        store.db.executemany("INSERT INTO sounds VALUES (?, ?, ?, ?, ?)", rows)


def list_sounds(store: Store, video_id: int, layer_id: int) -> list[Cue]:
    """A video's sound cues in order, at the times that the subtitle file gave them."""
    sql = 'SELECT start, "end", text FROM sounds WHERE video_id = ? AND layer_id = ? ORDER BY start'
    return [Cue(*row) for row in store.db.execute(sql, (video_id, layer_id))]
