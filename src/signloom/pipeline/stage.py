"""What a stage of a build is: a module whose `plan` lists jobs."""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from signloom.core.errors import InputError
from signloom.core.files import stamp_of
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store
from signloom.pipeline.settings import BuildSettings
from signloom.workers.pool import Workers

Result = TypeVar("Result")


@dataclass(frozen=True)
class Build:
    """A running build as its stages see it: its store, settings, reporter and workers."""

    store: Store
    settings: BuildSettings
    reporter: Reporter = SILENT
    workers: Workers = field(default_factory=Workers.in_this_process)
    scanned: dict[int, tuple[Path, str | None]] = field(default_factory=dict)
    """By video id, the path and stamp of each source that this build found readable."""
    to_try_again: set[str] = field(default_factory=set)
    """What failed or had to wait. The next build then plans in full, even if nothing changes."""

    def disturbance(self, video_id: int) -> InputError | None:
        """An error if a source changed since it was scanned: no result may then be kept for it."""
        if video_id not in self.scanned:
            return None
        path, stamp = self.scanned[video_id]
        with suppress(OSError):
            if stamp_of(path) == stamp:
                return None
        return InputError(path, "was changed, moved or deleted during the build; build again")


@dataclass(frozen=True)
class Job:
    """One stage's work on one video, or on `WHOLE_CORPUS`. Its subclasses say where it runs.

    It runs only if `inputs` differ from last time. Planning happens on every build, so all that
    is slow, imports included, belongs in the job's functions.
    """

    video_id: int
    inputs: object
    """Plain values that change whenever the result would: hashes, settings, a version."""


@dataclass(frozen=True)
class WorkerJob(Job, Generic[Result]):
    """A job whose work runs on a worker process or on Ray."""

    work: Callable[[], Result]
    """A picklable function that needs no store."""
    save: Callable[[Result], Any]
    """Runs on the driver, in a transaction. What it returns is kept as the stage's result."""


@dataclass(frozen=True)
class PreparedJob(Job, Generic[Result]):
    """A worker's job that first needs records from the store, which are read only if it is due."""

    prepare: Callable[[], Callable[[], Result]]
    """Runs on the driver, and gives what `WorkerJob.work` is."""
    save: Callable[[Result], Any]


@dataclass(frozen=True)
class DriverJob(Job):
    """A job that works on the store itself, and so runs on the driver."""

    run: Callable[[], None]
    """It opens its own transactions, and runs again if the build is killed."""


AnyJob = WorkerJob[Any] | PreparedJob[Any] | DriverJob


class Stage(Protocol):
    """A module in `pipeline.stages`."""

    NAME: str
    TITLE: str

    def plan(self, build: Build) -> Iterable[AnyJob]: ...


def fingerprint(inputs: object) -> str:
    """A short hash of plain values, which tells whether a job's inputs have changed."""
    text = json.dumps(inputs, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]
