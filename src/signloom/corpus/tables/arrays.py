"""Which arrays each track has, and keeping the files and the table in step."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import chain
from sqlite3 import Row
from typing import Any

from numpy.typing import NDArray

from signloom.core.array_files import ArrayFile, keypoint_meta, pack_keypoints, write_rows
from signloom.core.arrays import Features, Keypoints
from signloom.core.errors import InputError
from signloom.core.files import hash_of, replacing, stamp_of
from signloom.core.records import Metadata
from signloom.core.time import FPS, Span, TimeAxis, to_frame
from signloom.corpus.store.access import destroy
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack

KEYPOINTS = "keypoints"
_FOLDER = "arrays"


def save_keypoints(store: Store, track_id: int, span: Span, pieces: Iterable[Keypoints]) -> None:
    """Store a track's keypoints from one or more pieces; frames between them are missing."""
    origin, stop = map(to_frame, span)
    inside = (piece.during(Span.from_frames(origin, stop)) for piece in pieces)
    first = next(inside)
    blocks = (
        (min(max(to_frame(piece.start), origin), stop) - origin, pack_keypoints(piece))
        for piece in chain([first], inside)
    )
    axis = TimeAxis(start=origin / FPS)
    meta = {**keypoint_meta(first), "axis": asdict(axis), "rows": stop - origin}
    _save(store, track_id, KEYPOINTS, meta, blocks)


def save_features(store: Store, track_id: int, name: str, features: Features) -> None:
    """Store features in the type that they come in."""
    meta = {"model": features.model, "axis": asdict(features.axis), "rows": len(features)}
    _save(store, track_id, name, meta, [(0, features.values)])


def get_array(store: Store, track_id: int, name: str = KEYPOINTS) -> ArrayFile | None:
    sql = "SELECT * FROM arrays WHERE track_id = ? AND name = ?"
    row = store.db.execute(sql, (track_id, name)).fetchone()
    return _array_of(store, row) if row else None


def list_arrays(store: Store, name: str = KEYPOINTS) -> dict[int, ArrayFile]:
    """Every track's array of this name, by the track's id."""
    rows = store.db.execute("SELECT * FROM arrays WHERE name = ? ORDER BY track_id", (name,))
    return {row["track_id"]: _array_of(store, row) for row in rows}


def require_one_encoder(store: Store, name: str) -> None:
    """Refuse features of several encoders, which a build leaves if it is interrupted."""
    sql = "SELECT count(DISTINCT json_extract(meta, '$.model')) FROM arrays WHERE name = ?"
    if store.db.execute(sql, (name,)).fetchone()[0] > 1:
        raise InputError(store.folder, "has features of several encoders; run `signloom build`")


def keypoints_by_video(store: Store) -> dict[int, dict[int, ArrayFile]]:
    """The keypoints of each video that has any, by track id and in the order of `list_tracks`."""
    sql = """SELECT arrays.*, video_id FROM arrays JOIN tracks ON id = track_id
             WHERE name = ? ORDER BY video_id, start, id"""
    found: dict[int, dict[int, ArrayFile]] = {}
    for row in store.db.execute(sql, (KEYPOINTS,)):
        found.setdefault(row["video_id"], {})[row["track_id"]] = _array_of(store, row)
    return found


def array_hashes(arrays: dict[int, ArrayFile]) -> list[tuple[int, str]]:
    """Each track's id with the hash of its array, for the inputs of a stage."""
    return [(track_id, array.content_hash) for track_id, array in arrays.items()]


def damaged_arrays(store: Store, *, thorough: bool) -> Iterator[tuple[int, int, ArrayFile]]:
    """Video id, track id and array, for each file that is missing or not as it was written.

    Unless `thorough`, only files whose size or time has changed are read.
    """
    sql = "SELECT arrays.*, video_id FROM arrays JOIN tracks ON id = track_id"
    for row in store.db.execute(sql).fetchall():
        path = store.folder / row["file"]
        try:
            stamp = stamp_of(path)
            if stamp == row["stamp"] and not thorough:
                continue
            sound = hash_of(path) == row["content_hash"]
        except OSError:
            sound = False
        if not sound:
            # Damage that only reading shows must be noticed by the next quick look too.
            stamp = ""
            yield row["video_id"], row["track_id"], _array_of(store, row)
        if stamp != row["stamp"] and store.writable:
            sql = "UPDATE arrays SET stamp = ? WHERE track_id = ? AND name = ?"
            store.db.execute(sql, (stamp, row["track_id"], row["name"]))


def arrays_are_untouched(store: Store) -> bool:
    """Whether every array's file is there, with the size and time that are on record."""
    rows, folder = store.db.execute("SELECT file, stamp FROM arrays").fetchall(), str(store.folder)
    try:
        return all(stamp_of(f"{folder}/{file}") == stamp for file, stamp in rows)
    except OSError:
        return False


def forget_array(store: Store, track_id: int, array: ArrayFile) -> None:
    """Drop an array's row. Its file stays until `delete_unused_files`."""
    file = array.path.relative_to(store.folder).as_posix()
    store.db.execute("DELETE FROM arrays WHERE track_id = ? AND file = ?", (track_id, file))


def delete_unused_files(store: Store) -> None:
    """Delete array files that no row names. Call it only while holding `Store.exclusive`."""
    used = {file for (file,) in store.db.execute("SELECT file FROM arrays")}
    for folder in list((store.folder / _FOLDER).glob("*/")):
        files = list(folder.iterdir())
        unused = [file for file in files if f"{_FOLDER}/{folder.name}/{file.name}" not in used]
        for file in unused:
            destroy(file)
        if not any(folder.iterdir()):
            folder.rmdir()


def _save(
    store: Store,
    track_id: int,
    name: str,
    meta: Metadata,
    blocks: Iterable[tuple[int, NDArray[Any]]],
) -> None:
    sql = "SELECT video_id FROM tracks WHERE id = ?"
    (video_id,) = store.db.execute(sql, (track_id,)).fetchone()
    # A new name each time: the old file must outlive a transaction that may yet be rolled back.
    file = f"{_FOLDER}/{video_id}/{track_id}-{secrets.token_hex(6)}.npy"
    path = store.folder / file
    with replacing(path) as partial:
        write_rows(partial, meta["rows"], blocks)
    store.db.execute(
        "REPLACE INTO arrays VALUES (?, ?, ?, ?, ?, ?)",
        (track_id, name, file, hash_of(path), stamp_of(path), dump(meta)),
    )


def _array_of(store: Store, row: Row) -> ArrayFile:
    return ArrayFile(store.folder / row["file"], row["content_hash"], unpack(row["meta"]))
