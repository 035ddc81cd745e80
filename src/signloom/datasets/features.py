"""A data set's own features, read where they lie."""

import re
import struct
from dataclasses import replace
from functools import cache, lru_cache
from math import log2, prod
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features
from signloom.core.errors import InputError, require_extra
from signloom.core.files import stamp_of
from signloom.core.time import FPS, MAX_HOURS, Span, TimeAxis
from signloom.corpus.tables.links import LinkedArray

_WINDOW = 16
_I3D_STRIDE, _SWIN_STRIDE = 4, 2
_VARIABLE = "preds"
_MOST_PACKED_VALUES = 200_000_000
_MAT4_HEADER = struct.Struct("<5i")
_MAT4_TYPES = {0: "<f8", 10: "<f4", 20: "<i4", 30: "<i2", 40: "<u2", 50: "u1"}


def read_features(link: LinkedArray, span: Span | None = None) -> Features:
    """Rows of linked features in the type that they were saved in: all, or those of a span."""
    model = link.meta.get("model", "i3d")
    if "episode" in link.meta:
        return _from_database(link.path, link.meta["episode"], span, model)
    try:
        values = _open(link.path, stamp_of(link.path))
    except FileNotFoundError:
        raise InputError(link.path, "no such file; if it has moved, import it again") from None
    features = Features(values, _axis(_stride(link, len(values))), model)
    return features.during(span) if span else features


def feature_span(link: LinkedArray) -> Span:
    """The time that the features cover, found without reading them."""
    if "episode" not in link.meta:
        features = read_features(link)
        return Span(0.0, features.axis.span(len(features) - 1).end)
    with _database(link.path).begin() as transaction:
        rows = _row_count(transaction, link.path, link.meta["episode"])
    return Span(0.0, _axis(_SWIN_STRIDE).span(rows - 1).end)


def _axis(stride: int) -> TimeAxis:
    return TimeAxis(rate=FPS / stride, window=_WINDOW / FPS)


def _stride(link: LinkedArray, rows: int) -> int:
    """The frames from one row of features to the next.

    That of the released Swin arrays is not documented, so their length must tell.
    """
    if link.meta.get("model", "i3d") == "i3d":
        return _I3D_STRIDE
    frames = (link.meta.get("duration") or 0) * FPS - _WINDOW
    if frames <= 0 or rows < 2:
        return _SWIN_STRIDE
    return 1 << max(0, round(log2(frames / (rows - 1))))


@lru_cache(maxsize=8)
def _open(path: Path, _version: str) -> NDArray[Any]:
    try:
        if path.suffix.lower() == ".npy":
            values = np.load(path, mmap_mode="r", allow_pickle=False)
        elif (values := _map_matlab4(path)) is None:
            from scipy.io import loadmat, whosmat

            # The values are compressed, so the file's size says little about theirs.
            if any(prod(shape) > _MOST_PACKED_VALUES for _, shape, _ in whosmat(path)):
                raise ValueError(f"it has more than the limit of {_MOST_PACKED_VALUES:,} values")
            values = loadmat(path, variable_names=[_VARIABLE]).get(_VARIABLE)
    except Exception as error:  # Neither library has one kind of error for a damaged file.
        raise InputError(path, f"is not a readable array: {error}") from None
    if not isinstance(values, np.ndarray) or values.ndim != 2 or values.dtype.kind not in "fiu":
        raise InputError(path, f"should hold a table of numbers (in a .mat, named {_VARIABLE})")
    if len(values) > MAX_HOURS * 3600 * FPS:
        raise InputError(path, f"has more rows than the limit of {MAX_HOURS} hours has frames")
    return values


def _map_matlab4(path: Path) -> NDArray[Any] | None:
    """Map a MATLAB 4 file into memory.

    SciPy would read a whole episode, 80 MB, to give the few rows of one sentence.
    """
    with path.open("rb") as file:
        while len(header := file.read(_MAT4_HEADER.size)) == _MAT4_HEADER.size:
            kind, rows, columns, is_complex, length = _MAT4_HEADER.unpack(header)
            dtype = _MAT4_TYPES.get(kind - kind % 10)
            if not dtype or is_complex or min(rows, columns) < 0 or not 0 < length < 256:
                break
            if file.read(length).rstrip(b"\0") == _VARIABLE.encode() and kind % 10 == 0:
                return np.memmap(path, dtype, "r", file.tell(), (rows, columns), order="F")
            file.seek(rows * columns * np.dtype(dtype).itemsize, 1)
    return None


def _from_database(path: Path, episode: str, span: Span | None, model: str) -> Features:
    axis = _axis(_SWIN_STRIDE)
    with _database(path).begin() as transaction:
        count = _row_count(transaction, path, episode)
        rows = axis.rows(span, count) if span else slice(0, count)
        found = [transaction.get(_key(episode, row)) for row in range(count)[rows]]
        size = len(transaction.get(_key(episode, count - 1)))
    for row, data in enumerate(found, rows.start):
        if data is None or len(data) != size or size % 2:
            raise InputError(path, f"lacks row {row} of the episode {episode}, or it is damaged")
    values = np.frombuffer(b"".join(found), "<f2").reshape(len(found), size // 2)
    return Features(values, replace(axis, start=axis.span(rows.start).start), model)


def _row_count(transaction: Any, path: Path, episode: str) -> int:
    """How many rows an episode has in the database.

    Its last key tells, which stands just before any with a colon for its number.
    """
    cursor = transaction.cursor()
    _ = cursor.prev() if cursor.set_range(f"{episode}/:".encode()) else cursor.last()
    last = re.fullmatch(re.escape(episode.encode()) + rb"/(\d{7})\.np", cursor.key())
    if last is None:
        raise InputError(path, f"has no features for the episode {episode}")
    return int(last[1])


def _key(episode: str, row: int) -> bytes:
    return f"{episode}/{row + 1:07d}.np".encode()


@cache
def _database(path: Path) -> Any:
    require_extra("lmdb", "lmdb")
    import lmdb

    try:
        return lmdb.open(str(path), readonly=True, lock=False, readahead=False)
    except lmdb.Error as error:
        raise InputError(path, f"is not a readable LMDB database: {error}") from None
