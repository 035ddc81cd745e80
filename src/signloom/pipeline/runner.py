"""Running the jobs of a stage whose inputs have changed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from signloom.core.errors import InputError, SignloomError
from signloom.corpus.tables.stages import (
    WHOLE_CORPUS,
    Problem,
    add_problem,
    clear_problems,
    fingerprints,
    mark_done,
)
from signloom.corpus.tables.videos import get_video, videos_shorter_than
from signloom.pipeline.stage import (
    AnyJob,
    Build,
    DriverJob,
    PreparedJob,
    Stage,
    WorkerJob,
    fingerprint,
)
from signloom.workers.pool import Workers, WorkerTask

_JOB_LIMIT = 6 * 3600.0
_BRIEF_VIDEO = 10.0
"""Seconds. A stage needs only milliseconds for a shorter video."""


def run_stage(build: Build, stage: Stage, workers: Workers) -> int:
    """Bring a stage up to date, and say how many of its jobs that took."""
    store = build.store
    done = fingerprints(store, stage.NAME)
    planned = ((job, fingerprint(job.inputs)) for job in _plan(build, stage))
    due = [(job, mark) for job, mark in planned if done.get(job.video_id) != mark]
    if not due:
        return 0

    finished, clips = 0, videos_shorter_than(store, _BRIEF_VIDEO)

    def finish(job: AnyJob, mark: str, save: Callable[[], object]) -> None:
        nonlocal finished
        with store.transaction():
            clear_problems(store, stage.NAME, job.video_id)
            mark_done(store, stage.NAME, job.video_id, mark, save())
        finished += 1

    def tasks() -> Iterator[WorkerTask[tuple[WorkerJob[Any] | PreparedJob[Any], str], Any]]:
        for job, mark in due:
            try:
                if isinstance(job, DriverJob):
                    job.run()
                    finish(job, mark, lambda: None)
                else:
                    work = job.work if isinstance(job, WorkerJob) else job.prepare()
                    yield WorkerTask((job, mark), work, _JOB_LIMIT, job.video_id in clips)
            except SignloomError as error:
                record_failure(build, stage.NAME, job.video_id, error)

    with build.reporter.task(stage.TITLE, len(due)) as advance:
        for (job, mark), outcome in workers.run(tasks()):
            advance(1)
            outcome = build.disturbance(job.video_id) or outcome
            if isinstance(outcome, SignloomError):
                record_failure(build, stage.NAME, job.video_id, outcome)
            else:
                finish(job, mark, partial(job.save, outcome))
    return finished


def _plan(build: Build, stage: Stage) -> list[AnyJob]:
    """A stage's jobs; none if a file that the settings name is away, so that its results stay."""
    name = f"{stage.NAME} settings"
    try:
        jobs = list(stage.plan(build))
    except InputError as error:
        record_failure(build, name, WHOLE_CORPUS, error)
        return []
    clear_problems(build.store, name, WHOLE_CORPUS)
    return jobs


def record_failure(build: Build, stage: str, video_id: int, error: SignloomError) -> None:
    """Store why a job failed, for the summary and for `check`. The next build tries again."""
    store = build.store
    build.to_try_again.add(stage)
    if isinstance(error, InputError):
        problem = Problem.of(error)
    elif video_id == WHOLE_CORPUS:
        problem = Problem(str(store.folder), f"{stage}: {error}")
    else:
        video = get_video(store, video_id)
        problem = Problem(str(video.path or video.name), f"{stage}: {error}")
    with store.transaction():
        clear_problems(store, stage, video_id)
        add_problem(store, stage, video_id, problem)
