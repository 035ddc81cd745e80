"""Array files: immutable `.npy`, written as a stream and read by memory map."""

import io
import mmap
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import HANDSHAPE_SIZE, Features, Keypoints
from signloom.core.errors import InputError
from signloom.core.records import Metadata
from signloom.core.skeleton import SIGNING
from signloom.core.time import Span, TimeAxis, to_frame

_HEADER_AT = 10  # After the magic string, the version and two bytes for the header's length.
_STEPS_PER_SIDE = 8192  # Positions are whole steps of the picture's longer side.
_POINT_FIELDS = [("points", "<i2", (len(SIGNING), 2)), ("confidence", "u1", (len(SIGNING),))]
_HANDSHAPE_FIELD = ("handshape", "i1", (2, HANDSHAPE_SIZE))


@dataclass(frozen=True)
class ArrayFile:
    """A stored array. It is cheap to make, and can be handed to a worker process."""

    path: Path
    content_hash: str
    meta: Metadata

    @property
    def axis(self) -> TimeAxis:
        return TimeAxis(**self.meta["axis"])

    @property
    def span(self) -> Span:
        return Span(self.axis.start, self.axis.span(self.meta["rows"] - 1).end)

    @property
    def model(self) -> str:
        """The tracker or encoder that made it."""
        return str(self.meta["model"])

    def features(self) -> Features:
        try:
            values = _mapped(self.path)
        except Exception:  # A damaged header gives errors of many kinds.
            values = None
        if values is None or values.shape[:1] != (self.meta["rows"],):
            raise InputError(self.path, "is missing or damaged; run `signloom check`, then `build`")
        return Features(values, self.axis, self.model)

    def keypoints(self, span: Span | None = None) -> Keypoints:
        """The keypoints of all frames, or of a span.

        An hour takes 190 MB: see `keypoint_chunks`.
        """
        stored = self.features().during(span or self.span)
        return unpack_keypoints(stored.values, stored.axis.start, self.meta)

    def keypoint_chunks(self, seconds: float = 60.0) -> Iterator[Keypoints]:
        first, stop = map(to_frame, self.span)
        step = to_frame(seconds)
        return (self.keypoints(Span.from_frames(at, at + step)) for at in range(first, stop, step))


def _mapped(path: Path) -> NDArray[Any]:
    """A `.npy` file of version 1 as a read-only array. `np.load` takes five times as long."""
    with path.open("rb", buffering=0) as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    start = _HEADER_AT + int.from_bytes(data[_HEADER_AT - 2 : _HEADER_AT], "little")
    shape, dtype = _layout(data[:start])
    return np.ndarray(shape, dtype, data, start)


@lru_cache(maxsize=1024)
def _layout(header: bytes) -> tuple[tuple[int, ...], np.dtype[Any]]:
    np.lib.format.read_magic(file := io.BytesIO(header))
    shape, _, dtype = np.lib.format.read_array_header_1_0(file)
    if dtype.hasobject or min(shape) < 0:
        raise ValueError("not an array of numbers")
    return shape, dtype


def keypoint_meta(keypoints: Keypoints) -> Metadata:
    """What `unpack_keypoints` needs to know besides the rows."""
    return {
        "model": keypoints.extractor,
        "skeleton": SIGNING.name,
        "width": keypoints.width,
        "height": keypoints.height,
    }


def pack_keypoints(keypoints: Keypoints) -> NDArray[Any]:
    """Keypoints as they are stored: one compact record per frame, in the `SIGNING` skeleton."""
    kept = keypoints.to(SIGNING)
    fields = _POINT_FIELDS if kept.handshape is None else [*_POINT_FIELDS, _HANDSHAPE_FIELD]
    rows = np.zeros(len(kept), fields)
    finite = np.isfinite(kept.points)
    seen = (kept.confidence > 0) & finite[..., 0] & finite[..., 1]
    steps = kept.points * (_STEPS_PER_SIDE / max(kept.width, kept.height))
    rows["points"] = np.where(seen[..., None], steps, 0).round().clip(-32768, 32767)
    rows["confidence"] = np.where(seen, (kept.confidence * 255).round().clip(1, 255), 0)
    if kept.handshape is not None:
        rows["handshape"] = (kept.handshape * 127).round().clip(-127, 127)
    return rows


def unpack_keypoints(rows: NDArray[Any], start: float, meta: Metadata) -> Keypoints:
    rows = np.asarray(rows)
    step = np.float32(max(meta["width"], meta["height"]) / _STEPS_PER_SIDE)
    has_handshape = "handshape" in (rows.dtype.names or ())
    return Keypoints(
        points=rows["points"] * step,
        confidence=rows["confidence"] / np.float32(255),
        handshape=rows["handshape"] / np.float32(127) if has_handshape else None,
        skeleton=SIGNING,
        width=meta["width"],
        height=meta["height"],
        start=start,
        extractor=meta["model"],
    )


def write_keypoints(path: Path, pieces: Iterator[Keypoints]) -> ArrayFile:
    """Write one or more pieces as an array from time 0 to the end of the last, outside a corpus."""
    first = next(pieces)
    blocks = ((to_frame(piece.start), pack_keypoints(piece)) for piece in chain([first], pieces))
    rows = write_rows(path, None, blocks)
    return ArrayFile(path, "", {**keypoint_meta(first), "axis": asdict(TimeAxis()), "rows": rows})


def write_rows(path: Path, length: int | None, blocks: Iterable[tuple[int, NDArray[Any]]]) -> int:
    """Write an array from blocks, each with its first row; other rows are zero.

    It gets `length` rows, or else ends with the last block. Gives the number of rows.
    """
    with path.open("wb") as file:
        header: dict[str, Any] = {}
        origin = row_size = stop = 0
        for first, block in blocks:
            if not origin:
                header = np.lib.format.header_data_from_array_1_0(block) | {"fortran_order": False}
                np.lib.format.write_array_header_1_0(file, header)
                origin, row_size = file.tell(), block.itemsize * int(np.prod(block.shape[1:]))
            file.seek(origin + first * row_size)
            file.write(block.tobytes())
            stop = max(stop, first + len(block))
        length = stop if length is None else length
        file.truncate(origin + length * row_size)
        if header:
            # NumPy pads a header so that the first axis can grow without moving the rows.
            file.seek(0)
            shape = (length, *header["shape"][1:])
            np.lib.format.write_array_header_1_0(file, header | {"shape": shape})
    return length
