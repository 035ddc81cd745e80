"""Long work in a process of its own, so that the server goes on answering."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from signloom.core.errors import SignloomError
from signloom.core.notes import notes_to
from signloom.core.progress import CountingReporter, Reporter
from signloom.corpus.tables.stages import storable
from signloom.review.wording import explain_error, for_the_page
from signloom.workers.processes import ProcessLane

Work = Callable[[Reporter], str]
"""It must be picklable, and gives a sentence that says what came of it."""
_SECONDS_BETWEEN_REPORTS = 0.3
_NOTES_KEPT = 100


@dataclass(frozen=True)
class BackgroundJob:
    """The state of a build, export or removal, as the Overview page shows it."""

    title: str
    state: Literal["running", "done", "failed", "stopped"] = "running"
    task: str = ""
    progress: float | None = None
    """Of the task, from 0 to 1."""
    notes: list[str] = field(default_factory=list)
    outcome: str = ""


class BackgroundJobs:
    """Runs one job at a time. A job must be safe to kill, as builds and exports are."""

    def __init__(self) -> None:
        self._lane = ProcessLane()
        self._lock = threading.RLock()
        self._folder = TemporaryDirectory(prefix="signloom-")
        self._report = Path(self._folder.name) / "report.json"
        self._job: BackgroundJob | None = None
        self._future: Future[str] | None = None

    def start(self, title: str, work: Work) -> BackgroundJob:
        with self._lock:
            if (job := self.current()) and job.state == "running":
                raise SignloomError(f"{job.title} is still going on; wait for it, or stop it.")
            self._report.write_bytes(b"")
            self._job = BackgroundJob(title)
            self._future = self._lane.start(partial(_run, work, self._job, self._report))
            return self._job

    def current(self) -> BackgroundJob | None:
        """The job that is running, or else the last one."""
        with self._lock:
            if self._job and self._future:
                finished = self._future.done()
                self._job = self._last_report() or self._job
                if finished:
                    self._end(*_outcome(self._future))
            return self._job

    def stop(self) -> BackgroundJob | None:
        with self._lock:
            if self.current() and self._future:
                self._end("stopped", "Stopped. What was done is kept.")
            return self._job

    def close(self) -> None:
        self.stop()
        self._folder.cleanup()

    def _end(self, state: Literal["done", "failed", "stopped"], outcome: str) -> None:
        self._lane.stop()
        self._future = None
        if self._job:
            self._job = replace(self._job, state=state, task="", outcome=storable(outcome))

    def _last_report(self) -> BackgroundJob | None:
        with suppress(OSError, ValueError):
            return BackgroundJob(**json.loads(self._report.read_bytes()))
        return None


def _outcome(future: "Future[str]") -> tuple[Literal["done", "failed"], str]:
    if (error := future.exception()) is None:
        return "done", future.result()
    if isinstance(error, SignloomError | OSError):
        return "failed", explain_error(error)
    logging.getLogger("signloom").error("A job failed.", exc_info=error)
    return "failed", "This is a fault in signloom. The terminal that it runs in shows the details."


def _run(work: Work, job: BackgroundJob, path: Path) -> str:
    reporter = _FileReporter(job, path)
    try:
        with notes_to(reporter.note):
            return work(reporter)
    finally:
        reporter.finish()


class _FileReporter(CountingReporter):
    """Writes the job's state for the server to read, which ignores a half-written one."""

    def __init__(self, job: BackgroundJob, path: Path) -> None:
        super().__init__()
        self._job, self._path = job, path
        self._written = 0.0

    def show(self, line: str) -> None:
        notes = [*self._job.notes, storable(for_the_page(line))]
        self._write(replace(self._job, notes=notes[-_NOTES_KEPT:]))

    @contextmanager
    def task(self, title: str, total: float) -> Iterator[Callable[[float], None]]:
        done = 0.0

        def advance(amount: float) -> None:
            nonlocal done
            done += amount
            if time.monotonic() - self._written > _SECONDS_BETWEEN_REPORTS:
                share = min(done / total, 1.0) if total else None
                self._write(replace(self._job, task=storable(title), progress=share))

        self._write(replace(self._job, task=storable(title), progress=None))
        yield advance

    def _write(self, job: BackgroundJob) -> None:
        self._job, self._written = job, time.monotonic()
        with suppress(OSError):
            self._path.write_text(json.dumps(asdict(job)), encoding="utf-8")
