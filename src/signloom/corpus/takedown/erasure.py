"""Erasing videos and people from a corpus, down to the bytes."""

import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.store.access import destroy
from signloom.corpus.store.database import CACHE_FOLDER, SOURCES_FOLDER, WORK_FOLDER, Store
from signloom.corpus.store.rows import dump, unpack
from signloom.corpus.store.settings import PENDING_ERASURE, REMOVED_SIGNERS, PendingErasure
from signloom.corpus.tables.arrays import delete_unused_files
from signloom.corpus.tables.elan_files import forget_elan_files
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.videos import delete_video, get_video
from signloom.corpus.takedown.names import forget_places, forget_remarks, forget_signers
from signloom.corpus.takedown.removals import Removal, add_removal, digest, removals_of, tier_marks
from signloom.corpus.takedown.removed_sentences import sentence_marks, sentences_as_read
from signloom.corpus.takedown.scrubbing import LONGEST_LAG, delete_empty_layers, scrub_video
from signloom.corpus.takedown.suggestions import suggestions_kept_in_step

_IN_VIDEOS = "video_id IN (SELECT value FROM json_each(:videos))"
_IN_TRACKS = "IN (SELECT value FROM json_each(:tracks))"


@dataclass
class FileMarks:
    """What was read from a video's file before its removal, so that its copies can be known."""

    content_hash: str | None = None
    signature: Any = None
    """A `PictureSignature`."""
    keypoint_hashes: list[str] = field(default_factory=list)
    """Hashes of the keypoint files that lie beside it."""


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
    files: Sequence[Path],
    marks: Mapping[int, FileMarks] | None = None,
    signer_key: str | None = None,
) -> list[str]:
    """Erase whole videos, single tracks of others, and files of ours. Hold `Store.exclusive`.

    A takedown gives `marks`. Without them the videos were a mistake, and may be added again.
    The rows go in one transaction. If the rest is cut short, `finish_erasing` completes it. Gives
    the files and folders that later builds will no longer look at unasked.
    """
    whole = {video.id for video in videos}
    signers = {track.signer_id for track in tracks}
    with store.transaction(), suggestions_kept_in_step(store):
        sql = f"SELECT DISTINCT layer_id FROM contents WHERE {_IN_VIDEOS}"
        touched = dump([*whole, *(track.video_id for track in tracks)])
        layers = [layer_id for (layer_id,) in store.db.execute(sql, {"videos": touched})]
        merged = _earlier_keys(store, tracks)
        for track in tracks:
            if track.video_id not in whole:
                _erase_track(store, track, (marks or {}).get(track.video_id, FileMarks()))
        for video_id in {track.video_id for track in tracks} - whole:
            video = get_video(store, video_id)
            scrub_video(store, video, removals_of(store, video))
        for video in videos:
            if marks is not None:
                _mark_as_removed(store, video, marks.get(video.id, FileMarks()))
            delete_video(store, video.id)
        delete_empty_layers(store, layers)
        names = forget_signers(store, signers)
        if signer_key is not None:
            removed = {*store.setting(REMOVED_SIGNERS), *map(digest, [signer_key, *merged])}
            store.set_setting(REMOVED_SIGNERS, sorted(removed))
        forgotten = forget_places(store, [video.path for video in videos if video.path], names)
        forget_remarks(store, [*names, *(video.name for video in videos)])
        pending = PendingErasure(request=request, files=list(map(str, files)))
        store.set_setting(PENDING_ERASURE, pending)
    finish_erasing(store)
    return forgotten


def removed_signer_test(store: Store) -> Callable[[str], bool]:
    """Tells by its key whether a signer was removed, so that no import brings in more of them."""
    digests = set(store.setting(REMOVED_SIGNERS))
    return lambda key: bool(digests) and digest(key) in digests


def unfinished_erasure(store: Store) -> str | None:
    """The request of a removal that was cut short, such as `video talk07`."""
    pending = store.setting(PENDING_ERASURE)
    return pending["request"] if pending else None


def finish_erasing(store: Store) -> None:
    """Delete the files, and the free pages, that still hold what was erased."""
    if not (pending := store.setting(PENDING_ERASURE)):
        return
    try:
        delete_unused_files(store)
        for folder in (store.folder / CACHE_FOLDER, store.folder / WORK_FOLDER):
            for file in filter(Path.is_file, list(folder.rglob("*"))):
                destroy(file)
            shutil.rmtree(folder, ignore_errors=True)
        for file in map(Path, pending["files"]):
            if is_ours(store, file) and file.is_file():
                destroy(file)
    except PermissionError as error:
        cause = "cannot be deleted; close the programs that use it, and repeat the removal"
        raise InputError(error.filename or store.folder, cause) from error
    store.db.execute("VACUUM")
    _empty_the_log(store)
    store.set_setting(PENDING_ERASURE, None)
    _empty_the_log(store)


def _empty_the_log(store: Store) -> None:
    if store.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        cause = "is being read by another program; close that and repeat the removal to finish it"
        raise InputError(store.path, cause)


def is_ours(store: Store, path: Path) -> bool:
    """Whether a file is the corpus's own, as an upload is. No other is ever deleted."""
    return path.parent.resolve().is_relative_to(store.folder / SOURCES_FOLDER)


def _earlier_keys(store: Store, tracks: Sequence[Track]) -> list[str]:
    """The keys of signers whom someone merged wholly into these tracks' signer."""
    rows = store.db.execute(
        f"""SELECT key FROM signers WHERE id IN (
                SELECT json_extract(original, '$.signer_id') FROM tracks WHERE id {_IN_TRACKS}
            ) AND NOT EXISTS (SELECT 1 FROM tracks WHERE signer_id = signers.id)""",
        {"tracks": dump([track.id for track in tracks])},
    )
    return [key for (key,) in rows]


def _mark_as_removed(store: Store, video: Video, marks: FileMarks) -> None:
    add_removal(store, _with_hash(video, marks), Removal(signature=marks.signature))
    for content_hash in marks.keypoint_hashes:
        add_removal(store, Video(name=content_hash, content_hash=content_hash), Removal())


def _erase_track(store: Store, track: Track, marks: FileMarks) -> None:
    video = get_video(store, track.video_id)
    span = track.span or Span(0.0, video.duration or 1e9)
    as_read, tiers = sentences_as_read(store, video.id), _tier_marks(store, video.id)
    # A sentence that was given to nobody may be theirs.
    theirs = {
        "sentence": 'track_id = :track OR (track_id IS NULL AND start < :end AND "end" > :start)',
        "annotation": "track_id = :track",
    }
    forget = "DELETE FROM decisions WHERE video_id = ? AND subject = ? AND row_id = ?"
    erased = {}
    for subject, condition in theirs.items():
        rows = store.db.execute(
            f"DELETE FROM {subject}s WHERE video_id = :video AND ({condition})"
            " RETURNING id, layer_id",
            {"video": video.id, "track": track.id, **span._asdict()},
        ).fetchall()
        erased[subject] = {row["id"] for row in rows}
        store.db.executemany(forget, ((video.id, subject, row["id"]) for row in rows))
        for layer_id in {row["layer_id"] for row in rows}:
            note_change(store, f"{subject}s", video.id, layer_id)
    store.db.execute(forget, (video.id, "track", track.id))
    _erase_loose_decisions(store, video.id, span)
    store.db.execute("DELETE FROM tracks WHERE id = ?", (track.id,))
    forget_elan_files(store, video.id)
    sentences = sentence_marks(one for one in as_read if one.id in erased["sentence"])
    own_tiers = sorted(tiers - _tier_marks(store, video.id))
    removal = Removal(span, track.box, sentences, own_tiers, marks.signature)
    add_removal(store, _with_hash(video, marks), removal)


def _with_hash(video: Video, marks: FileMarks) -> Video:
    """A data set's video may not have been hashed before."""
    return replace(video, content_hash=video.content_hash or marks.content_hash)


def _tier_marks(store: Store, video_id: int) -> set[str]:
    """The marks of all the ELAN tiers and entries that a video's records came from."""
    select = "SELECT meta FROM {} WHERE video_id = :id AND meta IS NOT NULL"
    sql = " UNION ".join(map(select.format, ("sentences", "annotations")))
    rows = store.db.execute(sql, {"id": video_id})
    return {mark for (meta,) in rows for mark in tier_marks(unpack(meta))}


def _erase_loose_decisions(store: Store, video_id: int, span: Span) -> None:
    """Erase a span's undone and unattached decisions, which still quote what they were about."""
    for subject in ("sentence", "annotation", "track"):
        store.db.execute(
            f"""DELETE FROM decisions WHERE video_id = ? AND subject = ?
                AND start < ? AND "end" > ?
                AND NOT EXISTS (SELECT 1 FROM {subject}s WHERE id = decisions.row_id)""",
            (video_id, subject, span.end, span.padded(LONGEST_LAG).start),
        )
    store.db.execute(
        "DELETE FROM decisions WHERE video_id = ? AND undoes IS NOT NULL"
        " AND undoes NOT IN (SELECT id FROM decisions)",
        (video_id,),
    )
