"""The pixel pass of a build: videos are tracked, and their signers are stored as tracks."""

import shutil
from collections.abc import Collection
from functools import partial

from signloom.core.errors import InputError, SignloomError
from signloom.core.time import FPS
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.store.database import WORK_FOLDER
from signloom.corpus.tables.stages import (
    Problem,
    add_problem,
    clear_problems,
    mark_done,
    skip_source,
)
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import delete_video, video_stamp
from signloom.media.damage import Damage
from signloom.pipeline.assembly import match_participants, not_removed, save_as_tracks, save_into
from signloom.pipeline.estimate import announce_estimate
from signloom.pipeline.pixel_plan import NAME, PixelPlanner, TrackingPlan, TrackingRegion
from signloom.pipeline.runner import record_failure
from signloom.pipeline.scan import skip_mark
from signloom.pipeline.stage import Build
from signloom.tracking.results import ChunkResults, run_chunks
from signloom.tracking.signers import NOBODY, Signers, find_signers
from signloom.workers.pool import Workers

_PROGRAMME = 30.0
"""Seconds from which a video is long enough to tell signing from the odd gesture."""
_LEAST_SIGNING = 0.03
"""The share of such a video in which hands must move."""


def track_videos(build: Build, readable: Collection[int], workers: Workers) -> int:
    """Track the readable videos that need it, and say how many those were."""
    planner = PixelPlanner(build)
    if not (plans := list(planner.due(readable))):
        return 0
    sources = [
        ChunkResults(
            [chunk for region in plan.regions for chunk in region.chunks],
            build.store.folder / WORK_FOLDER / str(plan.video.id),
            plan.mark,
            partial(build.disturbance, plan.video.id),
        )
        for plan in plans
    ]
    seconds = {
        chunk: plan.seconds(chunk)
        for plan, source in zip(plans, sources, strict=True)
        for chunk in source.to_do
    }
    with build.reporter.task("Tracking", sum(seconds.values())) as advance:
        if tracked := sum(length for chunk, length in seconds.items() if chunk.tracker):
            announce_estimate(build, tracked, len(workers.lanes))
            planner.tracker.prepare()
        done = run_chunks(sources, workers, lambda chunk: advance(seconds[chunk]))
        for plan, results in zip(plans, done, strict=True):
            if results.failure:
                _fail(build, plan, results, results.failure)
                continue
            found = [find_signers(results, region.chunks) for region in plan.regions]
            with build.store.transaction():
                _save(build, plan, found)
            shutil.rmtree(results.folder, ignore_errors=True)
    return len(plans)


def _save(build: Build, plan: TrackingPlan, found: list[Signers]) -> None:
    store, video = build.store, plan.video
    causes, damage = [], Damage()
    for region, signers in zip(plan.regions, found, strict=True):
        damage.extend(signers.damage)
        people = region.chunks[0].options.people
        if left_out := signers.describe_left_out():
            more = (people or len(signers.slots())) + 1
            remedy = "" if region.tracks else f"; to follow them, give --people {more}"
            build.reporter.note(f"{video.path}: {left_out}{remedy}.")
        if region.tracks:
            causes += _fill_imported(build, plan, region, signers)
        elif not (cause := _why_empty(plan, region, signers)):
            save_as_tracks(store, video, signers.appearances, listeners=people is not None)
        elif _leave_out(build, plan, cause, _skip_mark(build, plan)):
            return
        else:
            causes.append(cause)
    clear_problems(store, NAME, video.id)
    for cause in filter(None, [damage.describe(), *causes]):
        add_problem(store, NAME, video.id, Problem(str(video.path), cause))
    mark_done(store, NAME, video.id, plan.mark, {"text": found[0].text})


def _why_empty(plan: TrackingPlan, region: TrackingRegion, signers: Signers) -> str | None:
    if not signers.appearances:
        return NOBODY
    duration, chunk = plan.video.duration or 0, region.chunks[0]
    signing = sum(int(one.signing.sum()) for one in signers.appearances) / FPS
    searched = chunk.tracker and chunk.options.region is None
    if searched and duration >= _PROGRAMME and signing < _LEAST_SIGNING * duration:
        return (
            f"has no interpreter or other signer: hands move for only {signing:.0f} of "
            f"its {duration:.0f} s (to keep it, say with --box where the signer is)"
        )
    return None


def _fill_imported(
    build: Build, plan: TrackingPlan, region: TrackingRegion, signers: Signers
) -> list[str]:
    """Give imported tracks their keypoints, and say what could not be done."""
    if not signers.appearances:
        start = region.chunks[0].span.start
        return [f"from {start:.2f} s, {NOBODY}" if start else NOBODY]
    own = {track.id: signers.appearances for track in region.tracks}
    if region.has_participants:
        remaining = not_removed(build.store, plan.video, signers.appearances)
        own = match_participants(build.store, region.tracks, remaining)
    for track in region.tracks:
        if track.id in own:
            save_into(build.store, track, own[track.id], plan.video.duration or 0)
    return [
        f"shows nobody who signs what participant {track.meta.get('participant')!r} does, so they"
        " were given no keypoints"
        for track in region.tracks
        if track.id not in own
    ]


def _skip_mark(build: Build, plan: TrackingPlan) -> str:
    return skip_mark(build, video_stamp(build.store, plan.video.id), plan.video.meta)


def _fail(build: Build, plan: TrackingPlan, results: ChunkResults, error: SignloomError) -> None:
    cause = error.cause if isinstance(error, InputError) else str(error)
    # Its record holds the finished chunks together, for the next try.
    if results.folder.exists() or not _leave_out(build, plan, cause, None):
        record_failure(build, NAME, plan.video.id, error)


def _leave_out(build: Build, plan: TrackingPlan, cause: str, mark: str | None) -> bool:
    """Skip a source, unless anything that was imported, built or decided hangs on it."""
    store, video = build.store, plan.video
    in_use = list_tracks(store, video_id=video.id) or list_decisions(store, video_id=video.id)
    if video.origin != "model" or in_use:
        return False
    assert video.path is not None
    with store.transaction():
        delete_video(store, video.id)
        skip_source(store, video.path, cause, mark)
    return True
