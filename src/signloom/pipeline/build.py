"""The stages of a build, in order."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Metadata
from signloom.corpus.decisions.unplaced import report_unplaced_work
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import ExportRunningError, no_exports
from signloom.corpus.store.settings import BUILD_UNFINISHED
from signloom.corpus.tables.arrays import (
    KEYPOINTS,
    damaged_arrays,
    delete_unused_files,
    forget_array,
    get_array,
)
from signloom.corpus.tables.links import list_links
from signloom.corpus.tables.stages import forget_stages
from signloom.corpus.tables.videos import list_videos, video_stamps
from signloom.corpus.takedown.erasure import finish_erasing
from signloom.corpus.takedown.scrubbing import scrub_removed_spans
from signloom.datasets.linked_keypoints import OPENPOSE, convert_linked_keypoints
from signloom.pipeline import pixel_plan
from signloom.pipeline.near_copies import find_near_copies, note_copies_across_imported_splits
from signloom.pipeline.pixels import track_videos
from signloom.pipeline.runner import run_stage
from signloom.pipeline.scan import scan
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.stage import Build
from signloom.workers.pool import Workers

STAGES = (
    *("turns", "sentences", "sync", "elan", "signers", "embed"),
    *("labels", "spot", "segment", "time_glosses", "gloss", "align"),
    *("non_manuals", "split", "index"),
)
"""The modules in `stages` that follow the pixel pass."""


def run_build(build: Build, sources: Mapping[Path, Metadata]) -> int:
    """Run every stage that is due, and say how many videos were tracked. Hold `Store.exclusive`."""
    build.store.set_setting(BUILD_UNFINISHED, True)
    tracked = _track(build, sources)
    for name in STAGES:
        run_stage(build, import_module(f"signloom.pipeline.stages.{name}"), build.workers)
        scrub_removed_spans(build.store)
    note_copies_across_imported_splits(build.store, build.reporter)
    report_unplaced_work(build.store)
    # What an export or another program is still reading is left for a later build to delete.
    try:
        with no_exports(build.store):
            delete_unused_files(build.store)
    except (PermissionError, ExportRunningError):
        build.to_try_again.add("deleting unused files")
    build.store.set_setting(BUILD_UNFINISHED, False)
    return tracked


def ensure_keypoints(store: Store, workers: int | None = None, reporter: Reporter = SILENT) -> None:
    """Track whatever in a corpus has a file but no keypoints yet, such as imported clips."""
    with store.exclusive(), Workers(workers) as pool:
        _track(Build(store, remembered_settings(store), reporter, pool), {})


def _track(build: Build, sources: Mapping[Path, Metadata]) -> int:
    finish_erasing(build.store)
    build.store.relax_syncing()
    readable = scan(build, sources, build.workers)
    stamps = video_stamps(build.store)
    for video in list_videos(build.store):
        if video.path and video.id in readable:
            build.scanned[video.id] = video.path, stamps[video.id]
    _forget_damaged_arrays(build, readable)
    convert_linked_keypoints(build.store, build.reporter)
    links = list_links(build.store, OPENPOSE)
    if any(get_array(build.store, track_id) is None for track_id in links):
        build.to_try_again.add(OPENPOSE)
    tracked = track_videos(build, readable, build.workers)
    find_near_copies(build.store, build.reporter)
    return tracked


def _forget_damaged_arrays(build: Build, readable: set[int]) -> None:
    store = build.store
    archives = list_links(store, OPENPOSE)
    with store.transaction():
        for video_id, track_id, array in list(damaged_arrays(store, thorough=False)):
            keypoints = array == get_array(store, track_id, KEYPOINTS)
            linked = track_id in archives and archives[track_id].path.exists()
            if video_id in readable or linked or not keypoints:
                build.reporter.note(f"{array.path} is missing or damaged, and is made again.")
                forget_array(store, track_id, array)
                forget_stages(store, video_id, keep="" if keypoints else pixel_plan.NAME)
