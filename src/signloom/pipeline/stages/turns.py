"""Notes who signs when, in videos where several people share the picture.

`track_at` reads these turns, so every later stage, import and edit finds the right person.
"""

from collections.abc import Iterator
from functools import partial

from signloom.core.array_files import ArrayFile
from signloom.core.time import Span
from signloom.corpus.tables.arrays import array_hashes, keypoints_by_video
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import set_turns
from signloom.pipeline.stage import Build, WorkerJob
from signloom.signs.boundaries import stream_motion
from signloom.signs.turns import find_turns, share_the_picture

NAME = "turns"
TITLE = "Finding turns"
_VERSION = 1


def plan(build: Build) -> Iterator[WorkerJob[dict[int, list[Span]]]]:
    store = build.store
    tracked = fingerprints(store, "pixels")
    for video_id, arrays in keypoints_by_video(store).items():
        if len(arrays) > 1 and share_the_picture([array.span for array in arrays.values()]):
            inputs = [_VERSION, tracked.get(video_id), array_hashes(arrays)]
            save = partial(set_turns, store, video_id)
            yield WorkerJob(video_id, inputs, partial(_turns, arrays), save)


def _turns(arrays: dict[int, ArrayFile]) -> dict[int, list[Span]]:
    motions = [stream_motion(array.keypoints, array.span) for array in arrays.values()]
    return dict(zip(arrays, find_turns(motions), strict=True))
