"""The pixel pass: chunks go to the workers, and come back as tracks, keypoints and faces."""

import shutil
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from signloom.core.errors import InputError, ModelUnavailableError, SignloomError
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
from signloom.pipeline.assembly import Assembly
from signloom.pipeline.chunks import (
    CHUNK_LIMIT,
    NOBODY,
    Chunk,
    ChunkResult,
    add_damage,
    load_chunk_result,
    save_chunk_result,
)
from signloom.pipeline.estimate import announce_estimate
from signloom.pipeline.pixel_plan import NAME, PixelPlan, TrackingPlan, TrackingRegion
from signloom.pipeline.runner import record_failure
from signloom.pipeline.scan import skip_mark
from signloom.pipeline.stage import Build, fingerprint
from signloom.workers.pool import Workers, WorkerTask

_PROGRAMME = 30.0
"""Seconds from which a video is long enough to tell signing from the odd gesture."""
_LEAST_SIGNING = 0.03
_Outcomes = Iterator[tuple[Chunk, ChunkResult | SignloomError]]


def watch_videos(build: Build, readable: Collection[int], workers: Workers) -> int:
    """Track the readable videos that need it, and say how many those were."""
    folder = build.store.folder / WORK_FOLDER
    due = [_Progress(viewing, folder) for viewing in PixelPlan(build).due(readable)]
    if not due:
        return 0
    to_do = [(one.viewing, chunk) for one in due for chunk in one.to_do]
    if seconds := sum(v.seconds(c) for v, c in to_do if v.tracked):
        from signloom.runtime.mediapipe import ensure_networks

        announce_estimate(build, seconds, len(workers.lanes))
        ensure_networks()
    outcomes = workers.run(task for progress in due for task in progress.tasks())
    total = sum(v.seconds(c) for v, c in to_do)
    with build.reporter.task("Tracking", total) as advance:
        for progress in due:
            _finish(build, progress, islice(outcomes, len(progress.to_do)), advance)
    return len(due)


class _Progress:
    """The chunks of one video. Until the last is done, the others are parked on disk."""

    def __init__(self, viewing: TrackingPlan, work: Path) -> None:
        self.viewing, self.folder = viewing, work / str(viewing.video.id)
        chunks = [chunk for look in viewing.looks for chunk in look.chunks]
        self._alone = len(chunks) == 1
        self._last: tuple[Chunk, ChunkResult] | None = None
        self.failure: SignloomError | None = None
        self.to_do = chunks
        if self.folder.exists():
            self.to_do = [chunk for chunk in chunks if load_chunk_result(self._path(chunk)) is None]

    def tasks(self) -> Iterator[WorkerTask[Chunk, ChunkResult]]:
        """After a failure the rest are empty, or a source that hangs would do so for each."""
        for chunk in self.to_do:
            work = chunk.watch if self.viewing.tracked else chunk.read
            yield WorkerTask(chunk, partial(ChunkResult, []) if self.failure else work, CHUNK_LIMIT)

    def keep(self, chunk: Chunk, seen: ChunkResult) -> None:
        if not self._alone:
            save_chunk_result(self._path(chunk), seen)
        self._last = chunk, seen

    def load(self, look: TrackingRegion, index: int) -> ChunkResult:
        chunk = look.chunks[index]
        if self._last is None or self._last[0] != chunk:
            if (seen := load_chunk_result(self._path(chunk))) is None:
                raise InputError(self._path(chunk), "is missing or damaged; build again")
            self._last = chunk, seen
        return self._last[1]

    def release(self) -> None:
        self._last = None

    def _path(self, chunk: Chunk) -> Path:
        return self.folder / f"{fingerprint([self.viewing.mark, chunk.span, chunk.region])}.bin"


def _finish(
    build: Build, progress: _Progress, outcomes: _Outcomes, advance: Callable[[float], None]
) -> None:
    viewing = progress.viewing
    for chunk, outcome in outcomes:
        advance(viewing.seconds(chunk))
        if isinstance(outcome, ModelUnavailableError):
            raise outcome
        outcome = progress.failure or build.disturbance(viewing.video.id) or outcome
        if isinstance(outcome, SignloomError):
            progress.failure = outcome
        else:
            progress.keep(chunk, outcome)
    if progress.failure:
        _fail(build, progress, progress.failure)
    else:
        assemblies = [Assembly(partial(progress.load, look)) for look in viewing.looks]
        for look, assembly in zip(viewing.looks, assemblies, strict=True):
            for index in range(len(look.chunks)):
                assembly.add(progress.load(look, index))
        with build.store.transaction():
            _save(build, viewing, assemblies)
        shutil.rmtree(progress.folder, ignore_errors=True)
    progress.release()


def _save(build: Build, viewing: TrackingPlan, assemblies: list[Assembly]) -> None:
    store, video = build.store, viewing.video
    causes, damage = [], Damage()
    for look, assembly in zip(viewing.looks, assemblies, strict=True):
        add_damage(damage, assembly.damage)
        if look.tracks:
            causes += _fill_imported(build, viewing, look, assembly)
        elif not (cause := _why_empty(viewing, look, assembly)):
            assembly.save_as_tracks(store, video)
        elif _leave_out(build, viewing, cause, skip_mark(video_stamp(store, video.id), video.meta)):
            return
        else:
            causes.append(cause)
    clear_problems(store, NAME, video.id)
    for cause in filter(None, [damage.describe(), *causes]):
        add_problem(store, NAME, video.id, Problem(str(video.path), cause))
    mark_done(store, NAME, video.id, viewing.mark, {"text": assemblies[0].text})


def _why_empty(viewing: TrackingPlan, look: TrackingRegion, assembly: Assembly) -> str | None:
    if not assembly.outlines:
        return NOBODY
    duration = viewing.video.duration or 0
    searched = viewing.tracked and look.chunks[0].region is None
    if searched and duration >= _PROGRAMME and assembly.signing < _LEAST_SIGNING * duration:
        return (
            f"has no interpreter or other signer: hands move for only {assembly.signing:.0f} of "
            f"its {duration:.0f} s (to keep it, say with --box where the signer is)"
        )
    return None


def _fill_imported(
    build: Build, viewing: TrackingPlan, look: TrackingRegion, assembly: Assembly
) -> list[str]:
    duration = viewing.video.duration or 0
    start = look.chunks[0].span.start
    if len({track.signer_id for track in look.tracks if track.span is None}) > 1:
        return ["has several participants but no region for each, so none was given keypoints"]
    found = [assembly.save_into(build.store, track, duration) for track in look.tracks]
    return [] if all(found) else [f"from {start:.2f} s, {NOBODY}" if start else NOBODY]


def _fail(build: Build, progress: _Progress, error: SignloomError) -> None:
    cause = error.cause if isinstance(error, InputError) else str(error)
    # Its record holds the finished chunks together, for the next try.
    if progress.folder.exists() or not _leave_out(build, progress.viewing, cause, None):
        record_failure(build, NAME, progress.viewing.video.id, error)


def _leave_out(build: Build, viewing: TrackingPlan, cause: str, mark: str | None) -> bool:
    """Skip a source, unless anything that was imported, built or decided hangs on it."""
    store, video = build.store, viewing.video
    in_use = list_tracks(store, video_id=video.id) or list_decisions(store, video_id=video.id)
    if video.origin != "model" or in_use:
        return False
    assert video.path is not None
    with store.transaction():
        delete_video(store, video.id)
        skip_source(store, video.path, cause, mark)
    return True
