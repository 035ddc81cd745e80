"""Running tasks side by side, with their results in order, whatever happens to a worker."""

import errno
import math
import os
import re
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import Any, Generic, Protocol, Self, TypeVar

from signloom.core.errors import SignloomError
from signloom.core.notes import note, notes_to

Key = TypeVar("Key")
Result = TypeVar("Result")

_ATTEMPTS = 2
_RESULTS_AHEAD = 4
"""Per worker: how far the others may run ahead of a slow task."""
_BRIEF_AT_ONCE = 16
_POLL_SECONDS = 1.0
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)


class WorkFailedError(SignloomError):
    """A task crashed, hung or met something unforeseen. The message names no file."""


@dataclass(frozen=True)
class WorkerTask(Generic[Key, Result]):
    """A function to run in a worker, with the key under which its result comes back."""

    key: Key
    work: Callable[[], Result]
    limit: float = math.inf
    """Seconds after which the task counts as hung."""
    is_brief: bool = False
    """Whether handing it over costs about as much as doing it, so that several go together."""


class Lane(Protocol):
    """A worker that runs one task at a time: a process, a Ray task or this process itself."""

    def start(self, work: Callable[[], Any]) -> "Future[Any]": ...

    def stop(self) -> None:
        """End whatever runs, at once. The lane can be started again."""


class ThisProcess:
    """A lane that runs work in this process, for when starting another would take longer."""

    def start(self, work: Callable[[], Any]) -> "Future[Any]":
        future: Future[Any] = Future()
        future.set_result(work())
        return future

    def stop(self) -> None:
        pass


@dataclass
class _Running:
    """One task or a few brief ones on a lane, with the outcomes that have come back so far."""

    tasks: list[WorkerTask[Any, Any]]
    lane: Lane
    outcomes: list[Any] = field(default_factory=list)
    attempt: int = 1

    def __post_init__(self) -> None:
        self.send(len(self.tasks))

    @property
    def done(self) -> bool:
        return len(self.outcomes) == len(self.tasks)

    def send(self, count: int) -> None:
        """Start the next tasks that have no outcome yet."""
        self.sent, self.waited = self.tasks[len(self.outcomes) :][:count], 0.0
        self.future = self.lane.start(_Guarded([task.work for task in self.sent]))

    def receive(self, outcomes: list[Any]) -> None:
        self.outcomes += outcomes
        self.attempt = 1
        if not self.done:
            self.send(1)

    def lose(self, cause: str, attempts: int) -> None:
        """After a crash or a hang. Tasks that went together go again singly, to find its cause."""
        self.lane.stop()
        if len(self.sent) > 1:
            self.send(1)
        elif self.attempt < attempts:
            self.attempt += 1
            self.send(1)
        else:
            self.receive([WorkFailedError(cause)])


class Workers:
    """A pool of lanes, which start when first needed and stop when the `with` block ends."""

    def __init__(self, count: int | None = None, ray: str | None = None) -> None:
        self._count, self._ray = count, ray
        self._lanes: list[Lane] = []
        self._disconnect: Callable[[], None] | None = None

    @classmethod
    def in_this_process(cls) -> Self:
        workers = cls(1)
        workers._lanes = [ThisProcess()]
        return workers

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for lane in self._lanes:
            lane.stop()
        if self._disconnect:
            self._disconnect()

    @property
    def lanes(self) -> list[Lane]:
        if not self._lanes and self._ray:
            from signloom.workers.ray import connect

            self._lanes, self._disconnect = connect(self._ray, self._count)
        elif not self._lanes:
            from signloom.workers.processes import ProcessLane, usable_cores

            self._lanes = [ProcessLane() for _ in range(self._count or usable_cores())]
        return self._lanes

    def run(
        self, tasks: Iterable[WorkerTask[Key, Result]]
    ) -> Generator[tuple[Key, Result | SignloomError], None, None]:
        """Each task's key with its result, or with the error that it ended in.

        A full disk is no fault of one task, and is raised.
        """
        waiting = _bundles(tasks)
        queue: deque[_Running] = deque()
        try:
            while True:
                while self._has_room(queue) and (bundle := next(waiting, None)):
                    busy = [one.lane for one in queue if not one.done]
                    lane = next(lane for lane in self.lanes if lane not in busy)
                    queue.append(_Running(bundle, lane))
                if not queue:
                    return
                if queue[0].done:
                    first = queue.popleft()
                    for task, outcome in zip(first.tasks, first.outcomes, strict=True):
                        if isinstance(outcome, OSError):
                            raise outcome
                        yield task.key, outcome
                    _collect(queue, timeout=0)
                else:
                    _collect(queue, timeout=_POLL_SECONDS)
        finally:
            for one in queue:
                if not one.done:
                    one.lane.stop()

    def call(self, work: Callable[[], Result], limit: float) -> Result:
        """Run in a worker one function that could crash or hang. No `run` may be under way."""
        ((_, outcome),) = self.run([WorkerTask(None, work, limit)])
        if isinstance(outcome, SignloomError):
            raise outcome
        return outcome

    def _has_room(self, queue: "deque[_Running]") -> bool:
        # An empty queue must not wake the lanes: most builds have nothing to do in most stages.
        return not queue or (
            len(queue) < _RESULTS_AHEAD * len(self.lanes)
            and sum(not one.done for one in queue) < len(self.lanes)
        )


@dataclass(frozen=True)
class _Guarded:
    """Work that returns its errors as values, so that a failed future means a lost worker."""

    works: list[Callable[[], Any]]

    def __call__(self) -> tuple[list[Any], list[str]]:
        """The outcomes, and the notes for the user that the work made on the way."""
        notes: list[str] = []
        with notes_to(notes.append):
            return list(map(self._outcome, self.works)), notes

    @staticmethod
    def _outcome(work: Callable[[], Any]) -> Any:
        try:
            return work()
        except SignloomError as error:
            return error
        except Exception as error:
            if isinstance(error, OSError) and error.errno in _DISK_FULL:
                return OSError(error.errno, error.strerror, error.filename)
            if os.environ.get("SIGNLOOM_DEBUG"):
                import traceback

                traceback.print_exc()
            return WorkFailedError(f"could not be processed ({type(error).__name__}: {error})")


def _collect(queue: "deque[_Running]", timeout: float) -> None:
    running = [one for one in queue if not one.done]
    began = time.monotonic()
    wait([one.future for one in running], timeout, FIRST_COMPLETED)
    # Time for which the machine slept, or the command was suspended, is no sign of a hang.
    passed = min(time.monotonic() - began, timeout)
    for one in running:
        if not one.future.done():
            one.waited += passed
            if one.waited > (limit := min(task.limit for task in one.sent)):
                one.lose(f"made its reader hang; given up after {limit:.0f} s", attempts=1)
        elif one.future.exception() is None:
            outcomes, notes = one.future.result()
            one.receive(outcomes)
            for message in notes:
                note(message)
        else:
            said = str(one.future.exception())
            detail = re.findall(r"SIG[A-Z]+", said) or said.strip().splitlines() or ["no reason"]
            one.lose(f"crashed the process that read it, twice ({detail[0]})", _ATTEMPTS)


def _bundles(tasks: Iterable[WorkerTask[Key, Result]]) -> Iterator[list[WorkerTask[Key, Result]]]:
    """The tasks in order: brief ones several at a time, and the others alone."""
    for is_brief, alike in groupby(tasks, lambda task: task.is_brief):
        while bundle := list(islice(alike, _BRIEF_AT_ONCE if is_brief else 1)):
            yield bundle
