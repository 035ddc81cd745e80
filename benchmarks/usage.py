"""What one `signloom` command costs, start-up included. It needs a Unix for `os.wait4`."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from signloom.core.files import MEGABYTE


class Usage(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.cpu:6.1f} CPU s {self.wall:6.1f} s by the clock {self.megabytes:6.0f} MB"


def measure(*arguments: object) -> Usage:
    command = [sys.executable, "-m", "signloom", *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as messages:
        start = time.perf_counter()
        child = subprocess.Popen(command, stdout=output, stderr=messages)
        _, child.returncode, used = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        output.seek(0)
        messages.seek(0)
        if child.returncode:
            raise SystemExit(messages.read())
        peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MEGABYTE
        return Usage(wall, used.ru_utime + used.ru_stime, peak, output.read())
