"""Search by example: the places whose signing is most like a given sign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Clip, Features, Floats
from signloom.core.progress import SILENT, Reporter
from signloom.core.time import FPS, Span
from signloom.data.encoders import Encoder
from signloom.search.sketches import STRIDE, nearest_sketches, update_sketches
from signloom.signs.encoder import HandsEncoder
from signloom.signs.hands import Hands, stroke
from signloom.signs.inputs import FRAMES_PER_STEP
from signloom.signs.pooling import pool, unit

EXACT_ROWS = 45_000
"""Up to an hour of signing, every window is compared."""
_SHORTLIST = 20
"""Sketches that are looked at closely, for each result that is wanted."""
_IN_CONTEXT = 1.0
"""A clip of at most this many seconds was cut from a sentence, so it is already at speed."""
_NARROWEST, _WIDEST = 3, 8
_AROUND = 8
"""Rows on each side of a sketch that are read."""
_SAME_SIGN = 0.8
"""A sign lasts as long as its likeness stays above this share of its peak."""
_ROWS_AT_ONCE = 1 << 12
_EVERYTHING: Sequence[slice] = (slice(0, None),)


@dataclass(frozen=True, eq=False)
class ExampleQuery:
    vector: Floats
    rows: int
    """How long the sign is expected to last."""

    @classmethod
    def of_clip(cls, encoder: Encoder, clip: Clip) -> "ExampleQuery | None":
        """None if no hand is raised."""
        if not isinstance(encoder, HandsEncoder) or clip.keypoints is None:
            return cls._of(encoder.embed_sign(clip, True), 0)
        hands = Hands.of(clip.keypoints).trimmed()
        speeds: tuple[float, ...] = (1.0,)
        if len(hands) > _IN_CONTEXT * FPS:
            hands, speeds = hands[stroke(hands)], (1.0, 1.5, 2.2)
        rows = len(hands) / FRAMES_PER_STEP / speeds[-1]
        return cls._of(encoder.embed_hands([hands], speeds)[0], rows)

    @classmethod
    def of_span(cls, features: Features, span: Span) -> "ExampleQuery | None":
        wider = span.padded(0.5 / features.axis.rate)
        return cls._of(pool(features, wider), span.duration * features.axis.rate)

    @classmethod
    def _of(cls, vector: Floats, rows: float) -> "ExampleQuery | None":
        width = min(max(round(0.7 * rows), _NARROWEST), _WIDEST)
        return cls(vector, width) if vector.any() else None


@dataclass(frozen=True, slots=True)
class ExampleMatch:
    track_id: int
    span: Span
    score: float


def find_places(
    cache: Path,
    arrays: Mapping[int, ArrayFile],
    example: ExampleQuery,
    limit: int,
    *,
    exact: bool = False,
    reporter: Reporter = SILENT,
) -> list[ExampleMatch]:
    """The best first. `arrays` are the encoder's rows, by track; `cache` is for sketches."""
    if exact or sum(array.meta["rows"] for array in arrays.values()) <= EXACT_ROWS:
        stretches = dict.fromkeys(arrays, _EVERYTHING)
    else:
        shards = update_sketches(cache, arrays, reporter)
        near = nearest_sketches(shards, example.vector, _SHORTLIST * max(limit, 50))
        stretches = {track: _around(firsts) for track, firsts in near.items()}
    found: list[ExampleMatch] = []
    least = 0.0
    for track, parts in stretches.items():
        found += places_in(track, arrays[track].features(), example, limit, parts, least)
        if len(found) > 2 * limit:
            found = sorted(found, key=lambda place: -place.score)[:limit]
            least = found[-1].score
    return sorted(found, key=lambda place: -place.score)[:limit]


def _peaks(likeness: Floats, width: int, least: float = 0.0) -> Iterator[tuple[int, int, float]]:
    """The first and last position, and the height, of each separate rise; the highest first."""
    taken = np.zeros(len(likeness), bool)
    edged = np.pad(likeness, 1, constant_values=-np.inf)
    tops = np.flatnonzero((likeness > least) & (likeness >= edged[:-2]) & (likeness >= edged[2:]))
    for top in tops[np.argsort(-likeness[tops], kind="stable")].tolist():
        if taken[top]:
            continue
        first, last, floor = top, top, _SAME_SIGN * likeness[top]
        while first > 0 and likeness[first - 1] >= floor and not taken[first - 1]:
            first -= 1
        while last + 1 < len(likeness) and likeness[last + 1] >= floor and not taken[last + 1]:
            last += 1
        taken[max(first - width, 0) : last + width + 1] = True
        yield first, last, float(likeness[top])


def _around(firsts: NDArray[np.intp]) -> list[slice]:
    parts: list[slice] = []
    for first in firsts.tolist():
        start, stop = max(first - _AROUND, 0), first + STRIDE + _AROUND
        if parts and start <= parts[-1].stop:
            start = parts.pop().start
        parts.append(slice(start, stop))
    return parts


def places_in(
    track: int,
    features: Features,
    example: ExampleQuery,
    limit: int,
    parts: Sequence[slice] = _EVERYTHING,
    least: float = 0.0,
) -> Iterator[ExampleMatch]:
    """Up to `limit` from each stretch of rows, if they score above `least`."""
    values, axis = np.asarray(features.values), features.axis
    for part in parts:
        rows = values[part]
        if not (width := min(example.rows, len(rows))):
            continue
        likeness = _likeness(rows, example.vector, width)
        if likeness.max() <= least:
            continue
        for first, last, score in islice(_peaks(likeness, width, least), limit):
            # Where the rise is wide, the edges of its outer windows are no longer the sign.
            trim = min((last - first) // 2, (width - 1) // 2)
            start, end = part.start + first + trim, part.start + last + width - 1 - trim
            yield ExampleMatch(
                track, Span(axis.span(start).start, axis.span(end).end), min(score, 1.0)
            )


def _likeness(rows: NDArray[np.float16], vector: Floats, width: int) -> Floats:
    cosines = []
    for first in range(0, len(rows) - width + 1, _ROWS_AT_ONCE):
        part = rows[first : first + _ROWS_AT_ONCE + width - 1].astype(np.float32)
        count = len(part) - width + 1
        cosines.append(unit(np.sum([part[at : at + count] for at in range(width)], 0)) @ vector)
    return np.concatenate(cosines)
