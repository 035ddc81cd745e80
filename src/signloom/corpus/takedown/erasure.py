"""Erasing videos and people from a corpus, down to the bytes."""

import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import CACHE_FOLDER, SOURCES_FOLDER, WORK_FOLDER, Store
from signloom.corpus.store.rows import dump, update
from signloom.corpus.store.settings import PENDING_ERASURE, REMOVED_SIGNERS, PendingErasure
from signloom.corpus.tables.arrays import delete_unused_files
from signloom.corpus.tables.elan_files import forget_elan_files
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.videos import delete_video, get_video
from signloom.corpus.takedown.removals import Removal, add_removal, by_place, digest
from signloom.corpus.takedown.scrubbing import scrub_removed_spans

_LONGEST_LAG = 10.0
"""A decision knows a sentence by its spoken time, which comes before the signing."""
_IN_VIDEOS = "video_id IN (SELECT value FROM json_each(:videos))"
_IN_TRACKS = "IN (SELECT value FROM json_each(:tracks))"


def count_erased(store: Store, videos: Sequence[Video], tracks: Sequence[Track]) -> dict[str, int]:
    """How much of each kind would go with these whole videos and these tracks."""
    ids = {"videos": dump([v.id for v in videos]), "tracks": dump([t.id for t in tracks])}
    conditions = {
        "sentences": f"{_IN_VIDEOS} OR track_id {_IN_TRACKS}",
        "annotations": f"{_IN_VIDEOS} OR track_id {_IN_TRACKS}",
        "faces": f"track_id {_IN_TRACKS}",
        "arrays": f"track_id {_IN_TRACKS}",
    }
    return {
        table: store.db.execute(f"SELECT count(*) FROM {table} WHERE {where}", ids).fetchone()[0]
        for table, where in conditions.items()
    }


def erase(
    store: Store,
    request: str,
    videos: Sequence[Video],
    tracks: Sequence[Track],
    signer_key: str | None,
) -> None:
    """Erase whole videos, and single tracks of others. Hold `Store.exclusive`.

    The rows go in one transaction. If the rest is cut short, `finish_erasing` completes it.
    """
    whole = {video.id for video in videos}
    own = [str(v.path) for v in videos if v.path and _is_ours(store, v.path)]
    with store.transaction():
        for track in tracks:
            if track.video_id not in whole:
                _erase_track(store, track)
        for video in videos:
            add_removal(store, video, Removal())
            if video.path:
                add_removal(store, by_place(video.path.parent, video.path.stem), Removal())
            delete_video(store, video.id)
        scrub_removed_spans(store)
        if signer_key is not None:
            removed = [*store.setting(REMOVED_SIGNERS), digest(signer_key)]
            store.set_setting(REMOVED_SIGNERS, removed)
        _forget_names(store, {track.signer_id for track in tracks})
        store.set_setting(PENDING_ERASURE, PendingErasure(request=request, files=own))
    finish_erasing(store)


def removed_signer_test(store: Store) -> Callable[[str], bool]:
    """Tells by its key whether a signer was removed, so that no import brings in more of them."""
    digests = set(store.setting(REMOVED_SIGNERS))
    return lambda key: bool(digests) and digest(key) in digests


def unfinished_erasure(store: Store) -> str | None:
    """What was being removed when a removal was cut short."""
    pending = store.setting(PENDING_ERASURE)
    return pending["request"] if pending else None


def finish_erasing(store: Store) -> None:
    """Delete the files, and the free pages, that still hold what was erased."""
    if not (pending := store.setting(PENDING_ERASURE)):
        return
    delete_unused_files(store)
    for folder in (store.folder / CACHE_FOLDER, store.folder / WORK_FOLDER):
        if folder.exists():
            shutil.rmtree(folder)
    for video in map(Path, pending["files"]):
        if _is_ours(store, video) and video.parent.is_dir():
            _delete_with_sidecars(store, video)
    store.db.execute("VACUUM")
    _empty_the_log(store)
    store.set_setting(PENDING_ERASURE, None)
    _empty_the_log(store)


def _empty_the_log(store: Store) -> None:
    if store.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        cause = "is being read by another program; close that and repeat the removal to finish it"
        raise InputError(store.path, cause)


def _is_ours(store: Store, path: Path) -> bool:
    return path.parent.resolve().is_relative_to(store.folder / SOURCES_FOLDER)


def _delete_with_sidecars(store: Store, video: Path) -> None:
    rows = store.db.execute("SELECT path FROM videos WHERE path IS NOT NULL")
    others = [path for (raw,) in rows if (path := Path(os.fsdecode(raw))).parent == video.parent]
    kept = tuple(f"{other.stem}." for other in others if other.name.startswith(f"{video.stem}."))
    for file in video.parent.iterdir():
        beside = file.name.startswith(f"{video.stem}.") and not file.name.startswith(kept)
        if file.is_file() and file not in others and (file == video or beside):
            file.unlink()


def _erase_track(store: Store, track: Track) -> None:
    video = get_video(store, track.video_id)
    span = track.span or Span(0.0, video.duration or 1e9)
    add_removal(store, video, Removal(span, track.box))
    forget = "DELETE FROM decisions WHERE video_id = ? AND subject = ? AND row_id = ?"
    for subject in ("sentence", "annotation"):
        rows = store.db.execute(
            f"DELETE FROM {subject}s WHERE video_id = ? AND track_id = ? RETURNING id, layer_id",
            (video.id, track.id),
        ).fetchall()
        store.db.executemany(forget, ((video.id, subject, row["id"]) for row in rows))
        for layer_id in {row["layer_id"] for row in rows}:
            note_change(store, f"{subject}s", video.id, layer_id)
    store.db.execute(forget, (video.id, "track", track.id))
    _erase_loose_decisions(store, video.id, span)
    store.db.execute("DELETE FROM tracks WHERE id = ?", (track.id,))
    forget_elan_files(store, video.id)


def _erase_loose_decisions(store: Store, video_id: int, span: Span) -> None:
    """Undone and unattached decisions name no living row, but still quote what they were about."""
    for subject in ("sentence", "annotation", "track"):
        store.db.execute(
            f"""DELETE FROM decisions WHERE video_id = ? AND subject = ?
                AND start < ? AND "end" > ?
                AND NOT EXISTS (SELECT 1 FROM {subject}s WHERE id = decisions.row_id)""",
            (video_id, subject, span.end, span.padded(_LONGEST_LAG).start),
        )
    store.db.execute(
        "DELETE FROM decisions WHERE video_id = ? AND undoes IS NOT NULL"
        " AND undoes NOT IN (SELECT id FROM decisions)",
        (video_id,),
    )


def _forget_names(store: Store, signer_ids: set[int | None]) -> None:
    """Of signers with no track left, only a key of our own making stays, never to be used again."""
    for signer_id in signer_ids:
        row = store.db.execute(
            """SELECT key, origin FROM signers WHERE id = :id
               AND NOT EXISTS (SELECT 1 FROM tracks WHERE signer_id = :id)""",
            {"id": signer_id},
        ).fetchone()
        if row and signer_id:
            key = row["key"] if row["origin"] == "model" else f"removed-{signer_id}"
            update(store, "signers", signer_id, {"name": None, "key": key})
            sql = "DELETE FROM decisions WHERE subject = 'signer' AND row_id = ?"
            store.db.execute(sql, (signer_id,))
