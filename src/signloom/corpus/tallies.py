"""Records and labels by part. Millions of rows take seconds to scan, so the scan is cached.

The cache holds, for each track in each layer of each video, its count and its distinct labels.
An entry is good for as long as the layer's revision in that video stays the same.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.core.files import replacing
from signloom.corpus.store import CACHE_FOLDER, Store

_CACHE = Path(CACHE_FOLDER, "tallies-1.npy")
_ROWS_WORTH_CACHING = 50_000
_ROWS_WORTH_SAVING = 10_000


class Place(NamedTuple):
    """One layer in one video."""

    video_id: int
    layer_id: int
    revision: int
    rows: int
    kind: str


@dataclass
class Tally:
    records: Counter[tuple[str | None, str]] = field(default_factory=Counter)
    """By part and kind; the part None holds what is in no part."""
    labels: defaultdict[str | None, set[str | None]] = field(
        default_factory=lambda: defaultdict(set)
    )


class _Entry(NamedTuple):
    track_id: int
    rows: int
    labels: NDArray[np.int32]
    """As numbers in the cache's list of labels."""


_Entries = dict[tuple[int, ...], list[_Entry]]


def tally_places(
    store: Store,
    places: list[Place],
    split_id: int | None,
    track_parts: Mapping[int, str | None],
    with_own_parts: Collection[tuple[int, int]],
) -> Tally:
    """`with_own_parts` are the places in which single records have a part of their own."""
    tally = Tally()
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
    store: Store, places: str, parameters: tuple[str, ...], split_id: int | None, tally: Tally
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
    store: Store, places: list[Place], track_parts: Mapping[int, str | None], tally: Tally
) -> None:
    names, cached = _load(store.folder / _CACHE)
    numbers = {name: number for number, name in enumerate(names)}
    current: _Entries = {}
    labels: defaultdict[str | None, list[NDArray[np.int32]]] = defaultdict(list)
    scanned = 0
    for place in places:
        key = place[:3]
        entries = cached.get(key)
        # When a track goes, its records move to another without a new revision.
        if entries is None or any(e.track_id and e.track_id not in track_parts for e in entries):
            entries = list(_entries(store, place, numbers))
            scanned += place.rows
        current[key] = entries
        for entry in entries:
            part = track_parts.get(entry.track_id)
            tally.records[part, place.kind] += entry.rows
            labels[part].append(entry.labels)
    names = list(numbers)
    for part, arrays in labels.items():
        seen = np.zeros(len(names), bool)
        seen[np.concatenate(arrays)] = True
        tally.labels[part].update(map(names.__getitem__, np.flatnonzero(seen).tolist()))
    if scanned >= _ROWS_WORTH_SAVING and not store.db.in_transaction:
        with suppress(OSError):  # A read-only corpus is counted all the same.
            _save(store.folder / _CACHE, names, current)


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


def _entries(store: Store, place: Place, numbers: dict[str | None, int]) -> Iterator[_Entry]:
    for track_id, rows, labels in scan_place(store, place.kind, place.video_id, place.layer_id):
        found = [numbers.setdefault(name, len(numbers)) for name in labels]
        yield _Entry(track_id or 0, rows, np.array(found, np.int32))


def _save(path: Path, names: list[str | None], entries: _Entries) -> None:
    flat = [(key, entry) for key, group in entries.items() for entry in group]
    index = [(*key, entry.track_id, entry.rows, len(entry.labels)) for key, entry in flat]
    with replacing(path) as partial, partial.open("wb") as file:
        np.save(file, np.frombuffer(json.dumps(names).encode(), np.uint8))
        np.save(file, np.array(index, np.int64))
        np.save(file, np.concatenate([entry.labels for _, entry in flat]))


def _load(path: Path) -> tuple[list[str | None], _Entries]:
    entries: _Entries = {}
    try:
        with path.open("rb") as file:
            text, index, labels = (np.load(file, allow_pickle=False) for _ in range(3))
        first = 0
        for *key, track_id, rows, length in index.tolist():
            entry = _Entry(track_id, rows, labels[first : first + length])
            entries.setdefault(tuple(key), []).append(entry)
            first += length
        return json.loads(text.tobytes()), entries
    except (OSError, ValueError, EOFError):
        return [], {}
