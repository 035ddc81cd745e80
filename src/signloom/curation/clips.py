"""From a labelled span to clips: one signer each, trimmed to the signing, one per performance."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from signloom.core.records import Annotation
from signloom.core.time import Span, to_frame
from signloom.corpus.array_files import ArrayFile
from signloom.curation.labels import Naming
from signloom.signs.boundaries import Motion, signing_spans, stream_motion

LONGEST_CLIP = 8.0
FEWEST_FRAMES = 20
TOO_LONG = f"over {LONGEST_CLIP:g} s"
TOO_SHORT = f"under {FEWEST_FRAMES} frames"

_REST, _LONG_REST = 0.4, 2.0
"""Seconds of stillness that part two performances, with the hands down and wherever they are."""
_LOW = 0.35
"""The hands count as down in this share of the way from their lowest to their highest."""
_LEAST_TRAVEL = 0.3
"""Shoulder widths. Hands that rise less than this never leave or reach a rest."""
_MARGIN = 0.12
_REACH = 0.6
"""A sign may start this long before its text appears, and end as long after it goes."""


class Cut(NamedTuple):
    clips: list[Annotation]
    rejected: list[Naming]
    """Those in which nobody signs."""


def cut_clips(namings: Sequence[Naming], tracks: Sequence[tuple[int, ArrayFile]]) -> Cut:
    """The clips of one video, whose namings come in order of time and whose tracks have ids."""
    cut = Cut([], [])
    for index, naming in enumerate(namings):
        room = _room(namings, index)
        clips = [
            clip
            for track_id, array in tracks
            if array.span.overlap(naming.span) > 0
            for clip in _clips_in(naming, room, track_id, array)
        ]
        cut.clips.extend(sorted(clips, key=lambda clip: clip.span))
        if not clips:
            cut.rejected.append(naming)
    return cut


def performances(motion: Motion) -> list[Span]:
    """Stretches of signing, parted where the hands rest. A held sign is no rest."""
    runs = signing_spans(motion, _REST)
    if not runs:
        return []
    lowest, highest = np.quantile(motion.height[motion.seen > 0.5], [0.02, 0.98])
    down = lowest + _LOW * (highest - lowest) if highest - lowest > _LEAST_TRAVEL else -np.inf

    def heights(start: float, end: float) -> np.ndarray:
        return motion.height[to_frame(start - motion.start) : to_frame(end - motion.start)]

    found: list[Span] = []
    for run in runs:
        if heights(*run).max() <= down:
            continue
        pause = Span(found[-1].end, run.start) if found else None
        if pause and pause.duration < _LONG_REST and np.median(heights(*pause)) > down:
            run = Span(found.pop().start, run.end)
        found.append(run)
    return found


def _room(namings: Sequence[Naming], index: int) -> Span:
    """The naming's span, widened but never into that of a neighbour."""
    span = namings[index].span
    start, end = span.padded(_REACH)
    if index > 0:
        start = max(start, min(span.start, (namings[index - 1].span.end + span.start) / 2))
    if index + 1 < len(namings):
        end = min(end, max(span.end, (span.end + namings[index + 1].span.start) / 2))
    return Span(start, end) if namings[index].source == "ocr" else span


def _clips_in(naming: Naming, room: Span, track_id: int, array: ArrayFile) -> Iterator[Annotation]:
    room = Span(max(room.start, array.span.start), min(room.end, array.span.end))
    found = performances(stream_motion(array.keypoints, room))
    # The tail of the sign before may reach into this one's time.
    found = [span for span in found if span.overlap(naming.span) > 0.5 * span.duration]
    longest = max((span.duration for span in found), default=0.0)
    found = [span for span in found if span.duration >= 0.4 * longest]
    if found and naming.label is None:
        found = [Span(found[0].start, found[-1].end)]
    for span in found:
        first = max(to_frame(span.start - _MARGIN), to_frame(room.start))
        stop = min(to_frame(span.end + _MARGIN), to_frame(room.end))
        span = Span.from_frames(first, stop)
        box = array.keypoints(Span(span.start, min(span.end, span.start + 60))).box()
        meta = {"source": naming.source, "original": list(naming.span)}
        too_long = TOO_LONG if span.duration > LONGEST_CLIP else None
        yield Annotation(
            span=span,
            label=naming.label,
            score=naming.score,
            track_id=track_id,
            flag=TOO_SHORT if stop - first < FEWEST_FRAMES else too_long,
            meta=meta | {"text": naming.text, "box": [round(side, 4) for side in box]},
        )
