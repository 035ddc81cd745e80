"""The one rule for holding data out when a split has no val or test part.

15% go to each lacking part. The choice depends only on the footage, so every run makes the same
one, and copies of the same footage stay together.
"""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from signloom.core.progress import Reporter
from signloom.core.records import Annotation, Part
from signloom.core.splits import Split
from signloom.corpus.tables.splits import load_split
from signloom.data.corpus_reader import CorpusReader
from signloom.data.samples import Sample, content_of
from signloom.data.selection import Record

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


def split_by_video(
    corpus: CorpusReader, name: str | None, records: Collection[Record], reporter: Reporter
) -> Split:
    """The named or usual split, with whole videos held out for the parts that the records lack.

    The cameras of one recording share a part, and so do near-copies.
    """
    split = None if name == HELD_OUT_VIDEOS else load_split(corpus.store, name)
    parts = {split.part_of(record) for record in records} if split else set()
    lacking = lacking_parts(split, name is not None, parts)
    if split is None or "test" in lacking:
        split, free = Split(name=HELD_OUT_VIDEOS), list(records)
        reporter.note(
            "The corpus has no split that leaves anything to test on. Videos are held out instead,"
            " so scores are not signer-independent."
        )
    elif not lacking:
        return split
    else:
        free = [record for record in records if split.part_of(record) == "train"]
    units = _footage_of(corpus, {record.video_id for record in free})
    held = _held(sorted(units.values(), key=_rank), lacking)
    tracks, clips = dict(split.tracks), dict(split.clips)
    for record in free:
        part = held.get(units[record.video_id], "train")
        if isinstance(record, Annotation):
            clips[record.id] = part
        elif record.track_id:
            tracks[record.track_id] = part
    return replace(split, tracks=tracks, clips=clips)


def shuffled(samples: Iterable[Sample]) -> list[Sample]:
    """The samples in an order that looks random but depends only on their footage."""
    return sorted(samples, key=lambda sample: _rank(f"{sample.content} {sample.span.start:.2f}"))


def _footage_of(corpus: CorpusReader, video_ids: Iterable[int]) -> dict[int, str]:
    """For each video, a name that it shares with its copies and its recording's other cameras."""
    from scipy.cluster.hierarchy import DisjointSet

    names = {key: video.recording or content_of(video) for key, video in corpus.videos.items()}
    by_content = {content_of(video): names[key] for key, video in corpus.videos.items()}
    groups = DisjointSet(names.values())
    for track in corpus.tracks.values():
        for content, _ in track.copies:
            groups.merge(names[track.video.id], by_content[content])
    return {key: min(groups.subset(names[key])) for key in video_ids}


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
