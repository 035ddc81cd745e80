"""What a corpus keeps of exported ELAN files that came back: people's tiers, and each state."""

from typing import Any, NamedTuple

from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack


class StoredTier(NamedTuple):
    """A tier that a person made or changed in ELAN."""

    key: str
    video_id: int
    track_id: int | None
    """Whose tier it is, if that is known."""
    content: str


def save_tier(store: Store, tier: StoredTier) -> None:
    store.db.execute("INSERT OR IGNORE INTO elan_tiers VALUES (?, ?, ?, ?)", tier)


def list_tiers(store: Store, video_id: int) -> list[StoredTier]:
    """A video's tiers, the oldest first."""
    rows = store.db.execute(
        "SELECT * FROM elan_tiers WHERE video_id = ? ORDER BY rowid", (video_id,)
    )
    return [StoredTier(*row) for row in rows]


def delete_tier(store: Store, video_id: int, key: str) -> None:
    store.db.execute("DELETE FROM elan_tiers WHERE video_id = ? AND key = ?", (video_id, key))


def forget_elan_files(store: Store, video_id: int) -> None:
    """After a track was taken down, erase every tier that is not known to be someone else's."""
    store.db.execute("DELETE FROM elan_returns WHERE video_id = ?", (video_id,))
    store.db.execute(
        """DELETE FROM elan_tiers WHERE track_id IS NULL AND video_id IN (
               SELECT id FROM videos WHERE id = :video
               OR recording = (SELECT recording FROM videos WHERE id = :video))""",
        {"video": video_id},
    )


def returned_states(store: Store, video_id: int, export: str) -> dict[str, Any]:
    """How each copy of an export stood when it last came back, by the copy's name."""
    sql = "SELECT export, state FROM elan_returns WHERE video_id = ? AND instr(export, ?) = 1"
    return {copy: unpack(state) for copy, state in store.db.execute(sql, (video_id, export))}


def save_returned_state(store: Store, video_id: int, copy: str, state: object) -> None:
    store.db.execute("REPLACE INTO elan_returns VALUES (?, ?, ?)", (video_id, copy, dump(state)))
