"""Makes labelled clips from burnt-in text, captions and titles."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from signloom.core.array_files import ArrayFile
from signloom.core.files import stamp_of
from signloom.core.records import Layer, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import SYNONYM_FILE
from signloom.corpus.tables.arrays import array_hashes, keypoints_by_video
from signloom.corpus.tables.layers import ensure_layer, list_layers
from signloom.corpus.tables.lexicon import list_entries, save_entries
from signloom.corpus.tables.mined_clips import replace_mined_clips
from signloom.corpus.tables.stages import Problem, add_problem, stage_result
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.naming import NAMED, name_videos
from signloom.pipeline.stage import Build, PreparedJob

if TYPE_CHECKING:
    from signloom.curation.clips import MinedClips

NAME = "labels"
TITLE = "Labelling clips"
LAYER = Layer(kind="clip", name="mined", maker="signloom labels")
_VERSION = 1


def plan(build: Build) -> Iterator[PreparedJob["MinedClips"]]:
    store = build.store
    _load_changed_synonyms(build)
    videos = [video for video in list_videos(store) if video.origin == "model"]
    marks = name_videos(build, videos)
    keypoints = keypoints_by_video(store)
    for video in videos:
        if arrays := keypoints.get(video.id):
            inputs = (_VERSION, marks[video.id], array_hashes(arrays))
            prepare = partial(_prepare, store, video.id, list(arrays.items()))
            yield PreparedJob(video.id, inputs, prepare, partial(_save, store, video))


def _load_changed_synonyms(build: Build) -> None:
    """Read the synonym file into the lexicon if it changed. One that is gone is not missed."""
    from signloom.curation.synonyms import read_classes, with_classes

    if path := build.settings.synonyms:
        last = build.store.setting(SYNONYM_FILE)
        now = [str(path), last[1]]
        with suppress(OSError):
            now[1] = stamp_of(path)
        if now != last:
            save_entries(build.store, with_classes(list_entries(build.store), read_classes(path)))
            build.store.set_setting(SYNONYM_FILE, now)


def _prepare(
    store: Store, video_id: int, own: list[tuple[int, ArrayFile]]
) -> Callable[[], "MinedClips"]:
    from signloom.curation.clips import cut_clips
    from signloom.curation.labels import Naming

    stored = stage_result(store, NAMED, video_id)["namings"]
    return partial(cut_clips, [Naming(Span(*span), *rest) for span, *rest in stored], own)


def _save(store: Store, video: Video, cut: "MinedClips") -> None:
    if cut.clips or any(layer.name == LAYER.name for layer in list_layers(store, "clip")):
        replace_mined_clips(store, video.id, ensure_layer(store, LAYER), cut.clips)
    if problem := stage_result(store, NAMED, video.id)["words"].get("problem"):
        add_problem(store, NAME, video.id, Problem(*problem))
    # In a lesson that gave clips, words with no signing are just its title cards.
    if cut.rejected and not cut.clips:
        cause = "gave no clip: nobody signs in it, or it is a still picture"
        add_problem(store, NAME, video.id, Problem(str(video.path or video.name), cause))
