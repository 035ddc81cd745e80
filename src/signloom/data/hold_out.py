"""The one rule for holding data out when a split has no val or test part.

15% go to each lacking part. The choice depends only on the footage, so every run makes the same
one, and copies of the same footage stay together.
"""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from signloom.core.records import Part, Video
from signloom.corpus.tables.splits import Split
from signloom.data.samples import Sample, content_of

HELD_OUT_CLIPS, HELD_OUT_VIDEOS = "held-out clips", "held-out videos"
"""These stand for the split's name where the corpus has no split to test on."""
_SHARE = 0.15
Unit = TypeVar("Unit")


def lacking_parts(
    split: Split | None, is_named: bool, parts: Collection[Part | None]
) -> list[Part]:
    """The parts to hold out, given those that the records are in.

    With `test` among them, the split is of no use and everything is divided anew. A split that
    the user named is always kept.
    """
    if split is None or not (is_named or "val" in parts or "test" in parts):
        return ["test", "val"]
    return [] if "val" in parts else ["val"]


def hold_out_clips(samples: Sequence[Sample], parts: Sequence[Part]) -> list[Sample]:
    """The samples with a share of each word's clips in each part, and the rest for training."""
    by_label = defaultdict(list)
    for sample in shuffled(samples):
        by_label[sample.label].append((sample.content, sample.span))
    held = {clip: part for own in by_label.values() for clip, part in _held(own, parts).items()}
    return [replace(one, part=held.get((one.content, one.span), "train")) for one in samples]


def hold_out_videos(videos: Collection[Video], parts: Sequence[Part]) -> dict[int, Part]:
    """Each video's part, by its id. The cameras of one recording share a part."""
    units = {video.id: video.recording or content_of(video) for video in videos}
    held = _held(sorted(units.values(), key=_rank), parts)
    return {video_id: held.get(unit, "train") for video_id, unit in units.items()}


def shuffled(samples: Iterable[Sample]) -> list[Sample]:
    """The samples in an order that looks random but depends only on their footage."""
    return sorted(samples, key=lambda sample: _rank(f"{sample.content} {sample.span.start:.2f}"))


def _rank(name: str) -> bytes:
    return hashlib.sha256(name.encode(errors="replace")).digest()


def _held(units: Iterable[Unit], parts: Sequence[Part]) -> dict[Unit, Part]:
    waiting = list(dict.fromkeys(units))
    share = max(1, round(_SHARE * len(waiting)))
    held: dict[Unit, Part] = {}
    for part in parts:
        # The last one is needed for training, and a second one matters more there than in val.
        if len(waiting) > share + (part == "val"):
            held |= dict.fromkeys(waiting[:share], part)
            waiting = waiting[share:]
    return held
