"""The sources of a corpus."""

import os
from collections.abc import Mapping
from typing import Any

from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import insert, pack, update, video_of


def add_video(store: Store, video: Video, stamp: str | None = None) -> int:
    return insert(store, "videos", {**_columns(video), "stamp": stamp})


def update_video(store: Store, video: Video, stamp: str | None = None) -> None:
    """Store a changed record. Without a stamp, the next build hashes the file again."""
    update(store, "videos", video.id, {**_columns(video), "stamp": stamp})


def rename_videos(store: Store, names: Mapping[int, str]) -> None:
    """Give videos new names, by id. Two may swap theirs. Call it in a transaction."""
    sql = "UPDATE videos SET name = ? WHERE id = ?"
    store.db.executemany(sql, ((f"/{video_id}", video_id) for video_id in names))
    store.db.executemany(sql, ((name, video_id) for video_id, name in names.items()))


def delete_video(store: Store, video_id: int) -> None:
    store.db.execute("DELETE FROM videos WHERE id = ?", (video_id,))


def list_videos(store: Store) -> list[Video]:
    return [video_of(row) for row in store.db.execute("SELECT * FROM videos ORDER BY id")]


def video_paths(store: Store) -> list[str | None]:
    """Each video's file, or None if it has none. It is ten times as fast as `list_videos`."""
    rows = store.db.execute("SELECT path FROM videos ORDER BY id")
    return [path and os.fsdecode(path) for (path,) in rows]


def videos_shorter_than(store: Store, seconds: float) -> set[int]:
    rows = store.db.execute("SELECT id FROM videos WHERE duration < ?", (seconds,))
    return {video_id for (video_id,) in rows}


def get_video(store: Store, video_id: int) -> Video:
    row = store.db.execute("SELECT * FROM videos WHERE id = ?", (video_id,)).fetchone()
    if row is None:
        raise InputError(store.folder, f"has no video with id {video_id}")
    return video_of(row)


def find_video(store: Store, name: str) -> Video | None:
    row = store.db.execute("SELECT * FROM videos WHERE name = ?", (name,)).fetchone()
    return video_of(row) if row else None


def video_stamps(store: Store) -> dict[int, str | None]:
    """By video id, the size and time that its file had when it was last hashed."""
    return dict(store.db.execute("SELECT id, stamp FROM videos").fetchall())


def video_stamp(store: Store, video_id: int) -> str | None:
    sql = "SELECT stamp FROM videos WHERE id = ?"
    stamp: str | None = store.db.execute(sql, (video_id,)).fetchone()[0]
    return stamp


def duplicate_groups(store: Store) -> list[list[int]]:
    """The ids of videos whose files are identical, group by group."""
    rows = store.db.execute(
        """SELECT group_concat(id) FROM videos WHERE content_hash IS NOT NULL
           GROUP BY content_hash HAVING count(*) > 1"""
    )
    return sorted(sorted(map(int, ids.split(","))) for (ids,) in rows)


def _columns(video: Video) -> dict[str, Any]:
    fields = {name: getattr(video, name) for name in Video.__slots__ if name != "id"}
    return {**fields, "path": video.path and os.fsencode(video.path), "meta": pack(video.meta)}
