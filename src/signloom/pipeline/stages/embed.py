"""Each track's keypoints as the sign encoder's rows, which spotting and search pool."""

from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from signloom.core.arrays import Features
from signloom.corpus.store.database import Store
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.arrays import list_arrays, save_features
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.pipeline.stage import Build, WorkerJob
from signloom.signs.encoder import Encoder, load_encoder, step_axis
from signloom.signs.inputs import FRAMES_PER_STEP

NAME = "embed"
TITLE = "Embedding signs"
SIGNS = "signs"
"""The name of the arrays that this stage stores."""


def plan(build: Build) -> Iterator[WorkerJob[dict[int, Features]]]:
    store, folder = build.store, build.settings.encoder
    name = load_encoder(folder).name
    keypoints = list_arrays(store)
    for video_id, tracks in tracks_by_video(store).items():
        arrays = {track.id: keypoints[track.id] for track in tracks if track.id in keypoints}
        if arrays:
            inputs = [name, [(track, array.content_hash) for track, array in arrays.items()]]
            yield WorkerJob(
                video_id, inputs, partial(_embed, arrays, folder, name), partial(_save, store)
            )


def embed_track(encoder: Encoder, array: ArrayFile) -> Features:
    """In half precision: 23 MB an hour, which is all that grows with a track's length."""
    rows = np.zeros((-(-array.meta["rows"] // FRAMES_PER_STEP), encoder.size), np.float16)
    done = 0
    for chunk in encoder.stream(array.keypoints, array.span):
        rows[done : done + len(chunk)] = chunk
        done += len(chunk)
    return Features(rows, step_axis(array.span.start), encoder.name)


def _embed(arrays: dict[int, ArrayFile], folder: Path | None, name: str) -> dict[int, Features]:
    return {track: embed_track(_encoder(folder, name), array) for track, array in arrays.items()}


@lru_cache(maxsize=1)
def _encoder(folder: Path | None, _name: str) -> Encoder:
    """One for all of a worker's videos; the name tells a retrained model from the last one."""
    return load_encoder(folder)


def _save(store: Store, embedded: dict[int, Features]) -> None:
    for track_id, features in embedded.items():
        save_features(store, track_id, SIGNS, features)
