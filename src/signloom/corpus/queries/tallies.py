"""Records and labels by part. Millions of rows take seconds to scan, so the scan is cached.

This is the one cache of counts. It holds, for each track in each layer of each video, its count
and its distinct labels. An entry is good for as long as the layer's revision in that video stays
the same. It is kept in a file between commands, and in memory between a server's requests.
"""

import io
import json
import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.files import read_checked, stamp_of, write_checked
from signloom.corpus.store.database import CACHE_FOLDER, Store

_CACHE = Path(CACHE_FOLDER, "tallies-2.bin")
_ROWS_WORTH_CACHING = 50_000
_SHARE_WORTH_SAVING = 0.05
"""Writing the file takes as long as scanning a few percent of the rows again."""
_LOCK = threading.Lock()

CountedLayer = tuple[int, int, int, int, str]
"""One layer in one video: the video's id, the layer's id, its revision, its size and its kind."""
_Labels = NDArray[np.int32]
"""Labels as their numbers in a `_Cache`."""


class RecordCounts(NamedTuple):
    """The records and labels in each part of a split; the part None holds what is in no part."""

    records: Counter[tuple[str | None, str]]
    """The number of records, by part and kind."""
    labels: defaultdict[str | None, list[_Labels]]

    def count_labels(self, parts: Iterable[str | None]) -> int:
        """How many different labels these parts have."""
        lists = [own for part in parts for own in self.labels[part]]
        return len(_distinct(lists))


@dataclass
class _Cache:
    numbers: dict[str | None, int] = field(default_factory=dict)
    """A number for each label."""
    entries: dict[tuple[int, int, int], list[tuple[int, int, _Labels]]] = field(
        default_factory=dict
    )
    """By video, layer and revision: each track (or 0), its number of records, and its labels."""
    tracks: set[int] = field(default_factory=set)
    """The tracks that the entries may name."""

    def numbered(self, names: Iterable[str | None]) -> _Labels:
        known = self.numbers
        return np.array([known.setdefault(n, len(known)) for n in names if n is not None], np.int32)


def tally_places(
    store: Store,
    places: list[CountedLayer],
    split_id: int | None,
    track_parts: Mapping[int, str | None],
    with_own_parts: Collection[tuple[int, int]],
) -> RecordCounts:
    """Count the records and labels of some layers in each part, from the cache where it can.

    `with_own_parts` are the places in which single records have a part of their own.
    """
    tally = RecordCounts(Counter(), defaultdict(list))
    # A transaction may be rolled back, and its revisions then given to other changes.
    if sum(place[3] for place in places) < _ROWS_WORTH_CACHING or store.db.in_transaction:
        _scan(store, _Cache(), [place[:2] for place in places], split_id, tally)
        return tally
    with _LOCK:
        cache = _load(store.folder / _CACHE)
        _scan(store, cache, list(with_own_parts), split_id, tally)
        if with_own_parts:
            places = [place for place in places if place[:2] not in with_own_parts]
        _bring_up_to_date(store, cache, places, track_parts)
        for place, entry in zip(places, cache.entries.values(), strict=True):
            for track_id, rows, labels in entry:
                part = track_parts.get(track_id)
                tally.records[part, place[4]] += rows
                tally.labels[part].append(labels)
    for lists in tally.labels.values():
        lists[:] = [_distinct(lists)]
    return tally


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


def _distinct(lists: list[_Labels]) -> _Labels:
    numbers = np.concatenate([np.zeros(0, np.intp), *lists])
    present = np.zeros(numbers.max(initial=0) + 1, bool)
    present[numbers] = True
    return np.flatnonzero(present).astype(np.int32)


def _scan(
    store: Store,
    cache: _Cache,
    places: list[tuple[int, int]],
    split_id: int | None,
    tally: RecordCounts,
) -> None:
    for table, label, own in (("annotations", "label", "own.part"), ("sentences", "NULL", "NULL")):
        for part, kind, rows, labels in store.db.execute(
            f"""SELECT coalesce({own}, track_parts.part) AS chosen, kind, count(*),
                       json_group_array(DISTINCT {label})
                FROM (SELECT json_extract(value, '$[0]') AS video_id,
                             json_extract(value, '$[1]') AS layer_id FROM json_each(?)) AS place
                CROSS JOIN layers ON layers.id = place.layer_id
                CROSS JOIN {table} AS record USING (video_id, layer_id)
                LEFT JOIN track_parts
                    ON track_parts.track_id = record.track_id AND track_parts.split_id = ?
                LEFT JOIN clip_parts AS own ON annotation_id = record.id AND own.split_id = ?
                WHERE NOT hidden GROUP BY chosen, kind""",
            (json.dumps(places), split_id, split_id),
        ):
            tally.records[part, kind] += rows
            tally.labels[part].append(cache.numbered(json.loads(labels)))


def _bring_up_to_date(
    store: Store, cache: _Cache, places: list[CountedLayer], tracks: Collection[int]
) -> None:
    """Leave the cache with one entry for each of these places, in their order."""
    old, cache.entries, scanned = cache.entries, {}, 0
    # When a track goes, its records move to another without a new revision.
    if gone := cache.tracks.difference(tracks, [0]):
        old = {key: entry for key, entry in old.items() if gone.isdisjoint(t[0] for t in entry)}
    cache.tracks = set(tracks)
    for video_id, layer_id, revision, size, kind in places:
        if (entry := old.get(key := (video_id, layer_id, revision))) is None:
            found = scan_place(store, kind, video_id, layer_id)
            entry = [(track or 0, rows, cache.numbered(names)) for track, rows, names in found]
            scanned += size
        cache.entries[key] = entry
    if scanned > _SHARE_WORTH_SAVING * sum(place[3] for place in places):
        with suppress(OSError):  # A read-only corpus is counted all the same.
            _save(store.folder / _CACHE, cache)


def _save(path: Path, cache: _Cache) -> None:
    rows = [(*place, *track) for place, entry in cache.entries.items() for track in entry]
    file = io.BytesIO()
    np.save(file, np.frombuffer(json.dumps(list(cache.numbers)).encode(), np.uint8))
    np.save(file, np.array([(*row[:-1], len(row[-1])) for row in rows], np.int64))
    np.save(file, np.concatenate([np.zeros(0, np.int32), *(row[-1] for row in rows)]))
    write_checked(path, file.getvalue())


def _load(path: Path) -> _Cache:
    stamp = None
    with suppress(OSError):
        stamp = stamp_of(path)
    return _read(path, stamp)


@lru_cache(maxsize=1)
def _read(path: Path, _stamp: str | None) -> _Cache:
    cache = _Cache()
    if (data := read_checked(path)) is not None:
        file, first = io.BytesIO(data), 0
        text, index, labels = (np.load(file, allow_pickle=False) for _ in range(3))
        cache.numbers = {name: number for number, name in enumerate(json.loads(text.tobytes()))}
        for video_id, layer_id, revision, track_id, rows, length in index.tolist():
            entry = cache.entries.setdefault((video_id, layer_id, revision), [])
            entry.append((track_id, rows, labels[first : (first := first + length)]))
            cache.tracks.add(track_id)
    return cache
