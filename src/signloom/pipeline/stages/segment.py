"""Proposes each recording's signs and, where it has no subtitles, its sentences."""

from collections.abc import Callable, Iterator
from functools import partial

from signloom.core.array_files import ArrayFile
from signloom.core.records import Annotation, Layer
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import array_hashes, keypoints_by_video
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.proposals import (
    PROPOSED_SENTENCES,
    PROPOSED_SIGNS,
    replace_proposals,
)
from signloom.glossing.sentences import SentenceCutter
from signloom.glossing.signs import SignCutter
from signloom.pipeline.cutters import CorpusCutters
from signloom.pipeline.stage import Build, PreparedJob
from signloom.signs.boundaries import stream_motion

NAME = "segment"
TITLE = "Cutting signs"
_SHORTEST_RECORDING = 15.0
"""A shorter video without sentences is a single sign, and is not cut up."""

Proposals = dict[Layer, list[Annotation]]


def plan(build: Build) -> Iterator[PreparedJob[Proposals]]:
    store, cutters = build.store, CorpusCutters(build.store, build.reporter)
    subtitled = revisions(store, "sentence")
    for video, arrays in keypoints_by_video(store).items():
        longest = max(array.span.duration for array in arrays.values())
        if video in subtitled or longest >= _SHORTEST_RECORDING:
            hashes = array_hashes(arrays)
            inputs = [hashes, cutters.sign_edition, video in subtitled or cutters.sentence_edition]
            prepare = partial(_prepare, arrays, cutters, video in subtitled)
            yield PreparedJob(video, inputs, prepare, partial(_save, store, video))


def _prepare(
    arrays: dict[int, ArrayFile], cutters: CorpusCutters, is_subtitled: bool
) -> Callable[[], Proposals]:
    return partial(_cut, arrays, cutters.signs, None if is_subtitled else cutters.sentences)


def _cut(
    arrays: dict[int, ArrayFile], signs: SignCutter, sentences: SentenceCutter | None
) -> Proposals:
    found: Proposals = {PROPOSED_SIGNS: [], PROPOSED_SENTENCES: []}
    for track, array in arrays.items():
        motion = stream_motion(array.keypoints, array.span)
        spans = signs.cut(array, motion), sentences.cut(motion) if sentences else []
        for records, own in zip(found.values(), spans, strict=True):
            records += [Annotation(span=span, track_id=track) for span in own]
    return found


def _save(store: Store, video_id: int, found: Proposals) -> None:
    for layer, records in found.items():
        replace_proposals(store, video_id, layer, records)
