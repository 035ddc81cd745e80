"""Why a video could not be fetched."""

from signloom.corpus.store.database import Store


def note_failure(store: Store, video_id: int, cause: str, *, is_permanent: bool) -> None:
    store.db.execute(
        "REPLACE INTO failed_downloads VALUES (?, ?, ?)", (video_id, is_permanent, cause)
    )


def forget_failure(store: Store, video_id: int) -> None:
    store.db.execute("DELETE FROM failed_downloads WHERE video_id = ?", (video_id,))


def failures(store: Store) -> dict[int, tuple[bool, str]]:
    """The failed downloads by video id: whether each failed for good, and the cause."""
    rows = store.db.execute("SELECT video_id, permanent, cause FROM failed_downloads")
    return {video_id: (bool(permanent), cause) for video_id, permanent, cause in rows}
