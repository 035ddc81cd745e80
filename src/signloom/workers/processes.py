"""Workers as single-threaded processes on this machine."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any

import loky
import loky.process_executor
import psutil

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "OPENCV_FOR_THREADS_NUM"),
    "1",
)
_MEMORY_PER_WORKER = 700 << 20
_SECONDS_TO_NOTICE = 1.0


def usable_cores() -> int:
    """How many workers to start: one for each core that we may use, as far as memory allows."""
    return max(1, min(loky.cpu_count(), psutil.virtual_memory().total // _MEMORY_PER_WORKER - 2))


class ProcessLane:
    """A lane with a process of its own, so that a crash loses one task only.

    loky does not run the caller's script again in each worker, as `multiprocessing` would.
    """

    def __init__(self) -> None:
        self._pool: Any = None
        self._last: Future[Any] | None = None

    def start(self, work: Callable[[], Any]) -> "Future[Any]":
        if self._pool is None:
            self._pool = loky.ProcessPoolExecutor(
                1, initializer=_serve, initargs=(os.getpid(),), env=ONE_THREAD
            )
        try:
            future: Future[Any] = self._pool.submit(work)
        except loky.BrokenProcessPool:
            # The worker was killed while it had nothing to do.
            self.stop()
            return self.start(work)
        self._last = future
        return future

    def stop(self) -> None:
        if self._pool is None:
            return
        # Asked politely, a frozen worker would never go.
        for worker in list(self._pool._processes):
            _kill_with_children(worker)
        if self._last and wait([self._last], _SECONDS_TO_NOTICE).not_done:
            # loky waits for ever for the rest of a result whose sender has died.
            self._pool._result_queue._writer.close()
        self._pool.shutdown(kill_workers=True)
        self._pool = None


def _kill_with_children(pid: int) -> None:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for one in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                one.kill()


def _serve(driver: int) -> None:
    # The driver hears Ctrl-C too, and decides how to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # loky takes 300 MB of growth for a leak and restarts the worker, but our networks need that.
    loky.process_executor._MAX_MEMORY_LEAK_SIZE = 4 * _MEMORY_PER_WORKER
    threading.Thread(target=_die_with, args=(driver,), daemon=True).start()


def _die_with(driver: int) -> None:
    try:
        process = psutil.Process(driver)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    finally:
        os._exit(1)
