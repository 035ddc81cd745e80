"""A coarse index of signing: 256 bits for each third of a second, scanned by Hamming distance.

The bits are the sides of fixed random planes, so there is nothing to train, and a new video
changes one file. Each file holds the tracks of a range of ids, and is named after their content.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats
from signloom.core.files import is_writable, replacing
from signloom.core.progress import SILENT, Reporter

STRIDE = 4
"""Rows that one sketch sums."""
_WORDS = 4
_VERSION = 1
_TRACKS_IN_FILE = 64
_AT_ONCE = 1 << 15

Bits = NDArray[np.uint64]
"""(_WORDS, sketches)"""
Shard = Sequence[tuple[int, ArrayFile]]


def update_sketches(
    cache: Path, arrays: Mapping[int, ArrayFile], reporter: Reporter = SILENT
) -> dict[Path, Shard]:
    """Write the files that are missing and delete those that are stale; give each one's tracks.

    `cache` is the corpus's cache folder.
    """
    folder = cache / "sketches"
    groups = groupby(sorted(arrays.items()), lambda item: item[0] // _TRACKS_IN_FILE)
    shards = {folder / _name(shard): shard for _, group in groups for shard in [list(group)]}
    present = set(folder.glob("[!.]*.npy"))
    if present != shards.keys() and is_writable(cache.parent):
        with reporter.task("Indexing signs", len(shards.keys() - present)) as advance:
            for path in shards.keys() - present:
                _write(path, shards[path])
                advance(1)
        for path in present - shards.keys():
            with suppress(OSError):  # Windows keeps a file that a search has mapped.
                path.unlink()
    return dict(shards)


def nearest_sketches(
    shards: Mapping[Path, Shard], query: Floats, count: int
) -> dict[int, NDArray[np.intp]]:
    """By track, the first rows of the sketches that are nearest to the query."""
    wanted = _sketch(query[None])[:, 0]
    distances = [_distances(_read(path, shard), wanted) for path, shard in shards.items()]
    reach = _reach(distances, count)
    near = [np.flatnonzero(part <= reach) for part in distances]
    every = np.concatenate([part[at] for part, at in zip(distances, near, strict=True)])
    kept = np.zeros(len(every), bool)
    kept[np.argsort(every, kind="stable")[:count]] = True
    found = {}
    shares = np.split(kept, np.cumsum(list(map(len, near)))[:-1])
    for shard, at, is_kept in zip(shards.values(), near, shares, strict=True):
        firsts = np.cumsum([0, *(_length(array) for _, array in shard)])
        parts = np.split(at[is_kept], np.searchsorted(at[is_kept], firsts[1:-1]))
        for (track, _), part, first in zip(shard, parts, firsts, strict=False):
            if len(part):
                found[track] = (part - first) * STRIDE
    return found


def _reach(distances: Sequence[NDArray[np.uint8]], count: int) -> int:
    """The least distance within which there are `count` sketches."""
    reach = 64
    while reach < 255 and sum(np.count_nonzero(part <= reach) for part in distances) < count:
        reach += 8
    return min(reach, 255)


def _distances(bits: Bits, wanted: Bits) -> NDArray[np.uint8]:
    total = np.zeros(bits.shape[1], np.uint8)
    for first in range(0, len(total), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        for words, word in zip(bits, wanted, strict=True):
            total[part] += np.bitwise_count(words[part] ^ word)
    return total


def _read(path: Path, shard: Shard) -> Bits:
    with suppress(OSError, ValueError, EOFError):
        bits = np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))
        if bits.shape == (_WORDS, sum(_length(array) for _, array in shard)):
            return bits
    with suppress(OSError):
        path.unlink()
    return _sketch_shard(shard)


def _write(path: Path, shard: Shard) -> None:
    with replacing(path) as partial:
        np.save(partial, _sketch_shard(shard))


def _sketch_shard(shard: Shard) -> Bits:
    parts = [_sketch(sums) for _, array in shard for sums in _sums(array)]
    return np.ascontiguousarray(np.hstack([np.zeros((_WORDS, 0), np.uint64), *parts]))


def _sums(array: ArrayFile) -> Iterator[Floats]:
    rows = array.features().values
    for first in range(0, len(rows), _AT_ONCE):
        part = np.asarray(rows[first : first + _AT_ONCE], np.float32)
        part = np.pad(part, ((0, -len(part) % STRIDE), (0, 0)))
        yield part.reshape(-1, STRIDE, part.shape[1]).sum(axis=1)


def _sketch(vectors: Floats) -> Bits:
    sides = vectors @ _planes(vectors.shape[1]) > 0
    # One bit stays unused, so that a distance fits in a byte.
    sides[:, 0] = False
    return np.packbits(sides, axis=1).view(np.uint64).T


@lru_cache
def _planes(size: int) -> Floats:
    # The legacy generator is the one whose numbers NumPy promises never to change.
    random = np.random.RandomState(_VERSION).standard_normal((size, 64 * _WORDS))
    left, _, right = np.linalg.svd(random, full_matrices=False)
    return np.asarray(left @ right, np.float32)


def _length(array: ArrayFile) -> int:
    return -(-int(array.meta["rows"]) // STRIDE)


def _name(shard: Shard) -> str:
    content = [_VERSION, *((track, array.content_hash) for track, array in shard)]
    return hashlib.sha256(repr(content).encode()).hexdigest()[:32] + ".npy"
