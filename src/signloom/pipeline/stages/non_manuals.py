"""Proposes raised brows, head shakes and nods, from each signer's face points."""

from collections.abc import Iterator
from functools import partial

from signloom.core.array_files import ArrayFile
from signloom.core.records import Annotation
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import array_hashes, keypoints_by_video
from signloom.corpus.tables.proposals import NON_MANUALS, replace_proposals
from signloom.measures.face import measure_face
from signloom.measures.non_manuals import NonManuals, find_non_manuals
from signloom.pipeline.stage import Build, WorkerJob

NAME = "non-manuals"
TITLE = "Reading faces"
_VERSION = 1
_SHORTEST_TRACK = 5.0
"""Seconds. A shorter track may never show the signer's neutral face."""


def plan(build: Build) -> Iterator[WorkerJob[dict[int, NonManuals]]]:
    store = build.store
    for video_id, own in keypoints_by_video(store).items():
        arrays = {track: one for track, one in own.items() if one.span.duration >= _SHORTEST_TRACK}
        if arrays:
            inputs = [_VERSION, array_hashes(arrays)]
            yield WorkerJob(
                video_id, inputs, partial(_find, arrays), partial(_save, store, video_id)
            )


def _find(arrays: dict[int, ArrayFile]) -> dict[int, NonManuals]:
    return {
        track: find_non_manuals(measure_face(array.keypoints, array.span))
        for track, array in arrays.items()
    }


def _save(store: Store, video_id: int, found: dict[int, NonManuals]) -> None:
    for kind, layer in enumerate(NON_MANUALS):
        records = [
            Annotation(span=span, track_id=track)
            for track, spans in found.items()
            for span in spans[kind]
        ]
        replace_proposals(store, video_id, layer, records)
