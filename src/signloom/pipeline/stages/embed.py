"""Stores each track's features, the sign encoder's rows, which spotting and search pool."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Features
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import (
    array_hashes,
    forget_array,
    keypoints_by_video,
    save_features,
)
from signloom.data.corpus_reader import CorpusReader
from signloom.data.encoders import Encoder, MakeEncoder, open_encoder
from signloom.data.track_reader import TrackReader
from signloom.pipeline.stage import Build, DriverJob, PreparedJob
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.sequences import OWN_FEATURES

NAME = "embed"
TITLE = "Embedding signs"
Embedded = dict[int, Features]


def plan(build: Build) -> Iterator[PreparedJob[Embedded] | DriverJob]:
    store, corpus = build.store, CorpusReader(build.store)
    if not build.settings.features:
        for video_id, readers in corpus.tracked.items():
            if any(track.feature_array for track in readers):
                yield DriverJob(video_id, None, partial(_forget, store, readers))
        return
    encoder = open_encoder(build.settings.encoder)
    for video_id, arrays in keypoints_by_video(store).items():
        inputs = [encoder.name, array_hashes(arrays)]
        prepare = partial(_prepare, corpus, video_id, encoder)
        yield PreparedJob(video_id, inputs, prepare, partial(_save, store))


def _prepare(corpus: CorpusReader, video_id: int, encoder: Encoder) -> Callable[[], Embedded]:
    model = (type(encoder), encoder.checkpoint.folder, encoder.name)
    return partial(_embed, corpus.tracked[video_id], *model)


def _embed(tracks: list[TrackReader], make: MakeEncoder, folder: Path, name: str) -> Embedded:
    return {track.id or 0: _encoder(make, folder, name).encode(track) for track in tracks}


@lru_cache(maxsize=1)
def _encoder(make: MakeEncoder, folder: Path, _name: str) -> Encoder:
    """A worker's encoder, loaded once. The name tells a retrained model from the last one."""
    return make(load_checkpoint(folder), 1)


def _save(store: Store, embedded: Embedded) -> None:
    for track_id, features in embedded.items():
        save_features(store, track_id, OWN_FEATURES, features)


def _forget(store: Store, tracks: list[TrackReader]) -> None:
    """Drop the features of an earlier build, which are bound by their encoder's licence too."""
    for track in tracks:
        if track.id and isinstance(track.feature_array, ArrayFile):
            forget_array(store, track.id, track.feature_array)
