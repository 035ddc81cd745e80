"""The pixel pass: chunks go to the workers, and come back as tracks, keypoints and faces."""

import shutil
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile

from signloom.core.errors import InputError, ModelUnavailableError, SignloomError
from signloom.corpus.stages import Problem, add_problem, clear_problems, mark_done, skip_source
from signloom.corpus.store import WORK_FOLDER
from signloom.corpus.tracks import list_tracks
from signloom.corpus.videos import delete_video, video_stamp
from signloom.media.damage import Damage
from signloom.pipeline.assembly import Assembly
from signloom.pipeline.chunks import (
    CHUNK_LIMIT,
    NOBODY,
    Chunk,
    Seen,
    add_damage,
    load_seen,
    save_seen,
)
from signloom.pipeline.estimate import announce_estimate
from signloom.pipeline.pixel_plan import NAME, Look, PixelPlan, Viewing
from signloom.pipeline.runner import record_failure
from signloom.pipeline.scan import skip_mark
from signloom.pipeline.stage import Build, fingerprint
from signloom.pipeline.workers import Task, Workers

_PROGRAMME = 30.0
"""Seconds from which a video is long enough to tell signing from the odd gesture."""
_LEAST_SIGNING = 0.03
_Outcomes = Iterator[tuple[Chunk, Seen | SignloomError]]


def watch_videos(build: Build, readable: Collection[int], workers: Workers) -> int:
    """Track the readable videos that need it, and say how many those were."""
    due = list(PixelPlan(build).due(readable))
    if not due:
        return 0
    parking = _Parking(build.store.folder / WORK_FOLDER)
    to_do = [(v, c) for v in due for look in v.looks for c in look.chunks]
    parked = {parking.path(v, c) for v, c in to_do if parking.holds(v, c)}
    to_do = [(v, c) for v, c in to_do if parking.path(v, c) not in parked]
    if seconds := sum(v.seconds(c) for v, c in to_do if v.tracked):
        from signloom.runtime.mediapipe import ensure_networks

        announce_estimate(build, seconds, len(workers.lanes))
        ensure_networks()
    outcomes = workers.run(Task(c, c.watch if v.tracked else c.read, CHUNK_LIMIT) for v, c in to_do)
    total = sum(v.seconds(c) for v, c in to_do)
    with build.reporter.task("Tracking", total) as advance:
        for viewing in due:
            chunks = [chunk for look in viewing.looks for chunk in look.chunks]
            count = sum(parking.path(viewing, chunk) not in parked for chunk in chunks)
            _finish(build, viewing, islice(outcomes, count), parking, advance)
    return len(due)


class _Parking:
    """Finished chunks of unfinished videos, on disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, viewing: Viewing, chunk: Chunk) -> Path:
        name = fingerprint([viewing.mark, chunk.span, chunk.region])
        return self.folder / str(viewing.video.id) / f"{name}.npz"

    def holds(self, viewing: Viewing, chunk: Chunk) -> bool:
        try:
            load_seen(self.path(viewing, chunk))
        except (OSError, ValueError, EOFError, KeyError, BadZipFile):
            return False
        return True

    def clear(self, viewing: Viewing) -> None:
        shutil.rmtree(self.folder / str(viewing.video.id), ignore_errors=True)


def _finish(
    build: Build,
    viewing: Viewing,
    outcomes: _Outcomes,
    parking: _Parking,
    advance: Callable[[float], None],
) -> None:
    alone = sum(len(look.chunks) for look in viewing.looks) == 1
    held: Seen | None = None
    failure = None
    for chunk, outcome in outcomes:
        advance(viewing.seconds(chunk))
        if isinstance(outcome, ModelUnavailableError):
            raise outcome
        if isinstance(outcome, SignloomError):
            failure = failure or outcome
        elif alone:
            held = outcome
        else:
            save_seen(parking.path(viewing, chunk), outcome)

    def load(look: Look, index: int) -> Seen:
        return held or load_seen(parking.path(viewing, look.chunks[index]))

    if failure:
        _fail(build, viewing, failure)
        return
    assemblies = [Assembly(partial(load, look)) for look in viewing.looks]
    for look, assembly in zip(viewing.looks, assemblies, strict=True):
        for index in range(len(look.chunks)):
            assembly.add(load(look, index))
    with build.store.transaction():
        _save(build, viewing, assemblies)
    parking.clear(viewing)


def _save(build: Build, viewing: Viewing, assemblies: list[Assembly]) -> None:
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


def _why_empty(viewing: Viewing, look: Look, assembly: Assembly) -> str | None:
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


def _fill_imported(build: Build, viewing: Viewing, look: Look, assembly: Assembly) -> list[str]:
    duration = viewing.video.duration or 0
    start = look.chunks[0].span.start
    if len({track.signer_id for track in look.tracks if track.span is None}) > 1:
        return ["has several participants but no region for each, so none was given keypoints"]
    found = [assembly.save_into(build.store, track, duration) for track in look.tracks]
    return [] if all(found) else [f"from {start:.2f} s, {NOBODY}" if start else NOBODY]


def _fail(build: Build, viewing: Viewing, error: SignloomError) -> None:
    cause = error.cause if isinstance(error, InputError) else str(error)
    parked = (build.store.folder / WORK_FOLDER / str(viewing.video.id)).exists()
    # Its record holds the finished chunks together, for the next try.
    if parked or not _leave_out(build, viewing, cause, None):
        record_failure(build, NAME, viewing.video.id, error)


def _leave_out(build: Build, viewing: Viewing, cause: str, mark: str | None) -> bool:
    """Skip a source, unless anything that was imported, built or decided hangs on it."""
    store, video = build.store, viewing.video
    if video.origin != "model" or list_tracks(store, video_id=video.id):
        return False
    assert video.path is not None
    with store.transaction():
        delete_video(store, video.id)
        skip_source(store, video.path, cause, mark)
    return True
