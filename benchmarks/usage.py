"""What a whole command costs, start-up and workers included. It needs a Unix for `os.wait4`."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

SIGNLOOM = (sys.executable, "-m", "signloom")
_MEGABYTE = 1e6


class Usage(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    """The peak of the largest process. It is never under that of the process that measures."""
    output: str

    def __str__(self) -> str:
        return f"{self.cpu:6.1f} CPU s {self.wall:6.1f} s by the clock {self.megabytes:6.0f} MB"


def measure(*arguments: object) -> Usage:
    """Of a `signloom` command."""
    return run([*SIGNLOOM, *arguments])


def run(
    command: Sequence[object],
    folder: Path | None = None,
    drive: Callable[[int, Path], None] | None = None,
    limit: float | None = None,
) -> Usage:
    """Run a command and measure it. After `limit` seconds it is killed, with its workers.

    `drive` gets the process's id and the file of its output, and must make it end.
    """
    # Nothing should be timed while it compiles its Python sources again.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.NamedTemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        child = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=messages, cwd=folder, env=environment
        )
        process = psutil.Process(child.pid)
        timer = threading.Timer(limit, _kill, [process])
        if limit:
            timer.start()
        try:
            if drive:
                drive(child.pid, Path(output.name))
            _, child.returncode, used = os.wait4(child.pid, 0)
        except BaseException:
            _kill(process)
            child.wait()
            raise
        finally:
            timer.cancel()
        wall = time.perf_counter() - start
        output.seek(0)
        messages.seek(0)
        if child.returncode:
            is_late = limit and wall > limit
            cause = f"stopped after {limit:.0f} s" if is_late else messages.read() or output.read()
            raise subprocess.SubprocessError(cause)
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / _MEGABYTE
        cpu = used.ru_utime + used.ru_stime
        return Usage(wall, cpu, peak, output.read())


def _kill(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for one in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                one.kill()
