"""Records and labels by part. Millions of rows take seconds to scan, so the scan is cached.

The cache holds, for each track in each layer of each video, its count and its distinct labels.
An entry is good for as long as the layer's revision in that video stays the same.
"""

import io
import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.files import read_checked, stamp_of, write_checked
from signloom.corpus.store.database import CACHE_FOLDER, Store

_CACHE = Path(CACHE_FOLDER, "tallies-1.bin")
_ROWS_WORTH_CACHING = 50_000
_ROWS_WORTH_SAVING = 10_000


class CountedLayer(NamedTuple):
    """One layer in one video."""

    video_id: int
    layer_id: int
    revision: int
    rows: int
    kind: str


@dataclass
class RecordCounts:
    records: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    """By part and kind; the part None holds what is in no part."""
    labels: defaultdict[str | None, set[str | None]] = field(
        default_factory=lambda: defaultdict(set)
    )


class _Cache(NamedTuple):
    names: list[str | None]
    entries: NDArray[np.int64]
    """A row each: video, layer, revision, track, number of records, number of labels."""
    labels: NDArray[np.int32]
    """Those of one entry after another, as numbers in `names`."""


def tally_places(
    store: Store,
    places: list[CountedLayer],
    split_id: int | None,
    track_parts: Mapping[int, str | None],
    with_own_parts: Collection[tuple[int, int]],
) -> RecordCounts:
    """`with_own_parts` are the places in which single records have a part of their own."""
    tally = RecordCounts()
    if sum(place.rows for place in places) < _ROWS_WORTH_CACHING:
        _scan(store, "contents", (), split_id, tally)
        return tally
    if with_own_parts:
        chosen = """(SELECT json_extract(value, '$[0]') AS video_id,
                     json_extract(value, '$[1]') AS layer_id FROM json_each(?))"""
        _scan(store, chosen, (json.dumps(list(with_own_parts)),), split_id, tally)
    _add_cached(store, [p for p in places if p[:2] not in with_own_parts], track_parts, tally)
    return tally


def _scan(
    store: Store,
    places: str,
    parameters: tuple[str, ...],
    split_id: int | None,
    tally: RecordCounts,
) -> None:
    for table, label, own in (("annotations", "label", "own.part"), ("sentences", "NULL", "NULL")):
        for part, kind, rows, labels in store.db.execute(
            f"""SELECT coalesce({own}, track_parts.part) AS chosen, kind, count(*),
                       json_group_array(DISTINCT {label})
                FROM {places} AS place CROSS JOIN layers ON layers.id = place.layer_id
                CROSS JOIN {table} AS record USING (video_id, layer_id)
                LEFT JOIN track_parts
                    ON track_parts.track_id = record.track_id AND track_parts.split_id = ?
                LEFT JOIN clip_parts AS own ON annotation_id = record.id AND own.split_id = ?
                WHERE NOT hidden AND kind != 'boundary' GROUP BY chosen, kind""",
            (*parameters, split_id, split_id),
        ):
            tally.records[part, kind] += rows
            tally.labels[part].update(json.loads(labels))


def _add_cached(
    store: Store,
    places: list[CountedLayer],
    track_parts: Mapping[int, str | None],
    tally: RecordCounts,
) -> None:
    kinds = {place[:3]: place.kind for place in places}
    cache = _load(store.folder / _CACHE)
    owners = [((row[0], row[1], row[2]), row[3]) for row in cache.entries.tolist()]
    # When a track goes, its records move to another without a new revision.
    stale = {
        key for key, track in owners if key not in kinds or (track and track not in track_parts)
    }
    current = [key not in stale for key, _ in owners]
    present = {key for key, _ in owners} - stale
    if due := [place for place in places if place[:3] not in present]:
        cache = _extended(store, cache, due)
        current += [True] * (len(cache.entries) - len(current))
        if sum(place.rows for place in due) >= _ROWS_WORTH_SAVING and not store.db.in_transaction:
            with suppress(OSError):  # A read-only corpus is counted all the same.
                _save(store.folder / _CACHE, _only(cache, np.array(current)))
    seen = {part: np.zeros(len(cache.names), bool) for part in {None, *track_parts.values()}}
    entries = zip(cache.entries.tolist(), cache.entries[:, -1].cumsum().tolist(), strict=True)
    for (video_id, layer_id, revision, track_id, rows, length), stop in compress(entries, current):
        part = track_parts.get(track_id)
        tally.records[part, kinds[video_id, layer_id, revision]] += rows
        seen[part][cache.labels[stop - length : stop].astype(np.intp)] = True
    for part, marks in seen.items():
        tally.labels[part].update(compress(cache.names, marks.tolist()))


def _only(cache: _Cache, kept: NDArray[np.bool_]) -> _Cache:
    return _Cache(cache.names, cache.entries[kept], cache.labels[kept.repeat(cache.entries[:, -1])])


def _extended(store: Store, cache: _Cache, places: list[CountedLayer]) -> _Cache:
    numbers = {name: number for number, name in enumerate(cache.names)}
    index, labels = [], [cache.labels]
    for place in places:
        for track_id, rows, names in scan_place(store, place.kind, place.video_id, place.layer_id):
            index.append((*place[:3], track_id or 0, rows, len(names)))
            labels.append(np.array([numbers.setdefault(n, len(numbers)) for n in names], np.int32))
    return _Cache(list(numbers), np.vstack([cache.entries, *index]), np.concatenate(labels))


def scan_place(
    store: Store, kind: str, video_id: int, layer_id: int
) -> Iterator[tuple[int | None, int, list[str | None]]]:
    """For each track: its id, its number of records, and their distinct labels."""
    table, label = ("sentences", "NULL") if kind == "sentence" else ("annotations", "label")
    for track_id, rows, labels in store.db.execute(
        f"""SELECT track_id, count(*), json_group_array(DISTINCT {label}) FROM {table}
            WHERE video_id = ? AND layer_id = ? AND NOT hidden GROUP BY track_id""",
        (video_id, layer_id),
    ):
        yield track_id, rows, json.loads(labels)


def _save(path: Path, cache: _Cache) -> None:
    file = io.BytesIO()
    np.save(file, np.frombuffer(json.dumps(cache.names).encode(), np.uint8))
    np.save(file, cache.entries)
    np.save(file, cache.labels)
    write_checked(path, file.getvalue())


def _load(path: Path) -> _Cache:
    stamp = None
    with suppress(OSError):
        stamp = stamp_of(path)
    return _read(path, stamp)


@lru_cache(maxsize=1)
def _read(path: Path, _stamp: str | None) -> _Cache:
    """Kept, since a server counts again after every edit."""
    if (data := read_checked(path)) is None:
        return _Cache([], np.zeros((0, 6), np.int64), np.zeros(0, np.int32))
    file = io.BytesIO(data)
    text, index, labels = (np.load(file, allow_pickle=False) for _ in range(3))
    return _Cache(json.loads(text.tobytes()), index, labels)
