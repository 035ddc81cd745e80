"""From a labelled span to clips: one signer each, trimmed to the signing, one per performance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.records import Annotation
from signloom.core.time import Span, to_frame
from signloom.curation.labels import Naming
from signloom.signs.boundaries import Motion, moving_mean, signing_spans, stream_motion

LONGEST_CLIP = 8.0
FEWEST_FRAMES = 20
TOO_LONG = f"over {LONGEST_CLIP:g} s"
TOO_SHORT = f"under {FEWEST_FRAMES} frames"

_REST, _STILLNESS = 0.35, 2.0
"""Seconds that part two performances: with the hands down, and with them still anywhere."""
_NEAR_LOWEST, _WAIST = 0.3, -0.85
"""In shoulder widths: hands are down if near their lowest, and this far below the shoulders."""
_STIRRING = 0.15
"""Shoulder widths a second: about twice the jitter of points on a still picture."""
_MARGIN, _TWITCH, _HOLD = 0.16, 0.5, 0.4
_REACH = 0.6
"""A sign may start this long before its text appears, and end as long after it goes."""


class MinedClips(NamedTuple):
    """What cutting one video gave."""

    clips: list[Annotation]
    rejected: list[Naming]
    """The named spans in which nobody signs."""


def cut_clips(namings: Sequence[Naming], tracks: Sequence[tuple[int, ArrayFile]]) -> MinedClips:
    """Cut one video's named spans, which are in order of time, into clips.

    `tracks` are the ids of its tracks, each with its keypoints.
    """
    cut = MinedClips([], [])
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
    """The stretches of signing, parted where the hands go down. A brief hold parts nothing."""
    if not motion.seen.any():
        return []
    lowest, highest = np.quantile(motion.height[motion.seen > 0.5], [0.02, 0.98])
    raised = motion.height > min(lowest + _NEAR_LOWEST, _WAIST)
    # Some signs are made low from start to end, and then only movement tells.
    stays_low = highest < lowest + 1.5 * _NEAR_LOWEST and not raised.all()
    up = replace(motion, activity=np.where(raised | stays_low, motion.seen, np.float32(0)))
    # A raised hand that only flutters is signing too, and the hold after a stroke is part of it.
    stirring = moving_mean(np.maximum(motion.speed, motion.flexing), -6, 7) > _STIRRING
    activity = np.maximum(motion.activity, stirring & (motion.height > _WAIST))
    moving = signing_spans(replace(motion, activity=activity), _STILLNESS)
    return [
        Span(max(lifted.start, move.start), min(lifted.end, move.end + _HOLD))
        for lifted in signing_spans(up, _REST)
        for move in moving
        if lifted.overlap(move) > _MARGIN
    ]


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
    """A clip for each time that one signer performs the named sign within `room`."""
    room = Span(max(room.start, array.span.start), min(room.end, array.span.end))
    found = performances(stream_motion(array.keypoints, room))
    # The tail of the sign before may reach into this one's time.
    found = [span for span in found if span.overlap(naming.span) > 0.5 * span.duration]
    longest = max((span.duration for span in found), default=0.0)
    found = [span for span in found if span.duration >= min(0.4 * longest, _TWITCH)]
    if found and naming.label is None:
        found = [Span(found[0].start, found[-1].end)]
    for performance in found:
        first, stop = _frames(performance, room)
        span = Span.from_frames(first, stop)
        box = array.keypoints(Span(span.start, min(span.end, span.start + 60))).box()
        meta = {"source": naming.source, "original": list(naming.span)}
        too_long = TOO_LONG if span.duration > LONGEST_CLIP else None
        yield Annotation(
            span=span,
            label=naming.label,
            score=naming.score,
            track_id=track_id,
            flag=naming.flag or (TOO_SHORT if stop - first < FEWEST_FRAMES else too_long),
            meta=meta | {"text": naming.text, "box": [round(side, 4) for side in box]},
        )


def _frames(performance: Span, room: Span) -> tuple[int, int]:
    """A clip's first frame and the frame after its last, with a margin.

    The margin is doubled for a quick sign, so that trimming does not get it flagged as too short.
    """
    quick = to_frame(performance.duration + 2 * _MARGIN) <= FEWEST_FRAMES
    start, end = performance.padded(2 * _MARGIN if quick else _MARGIN)
    return to_frame(max(start, room.start)), to_frame(min(end, room.end))
