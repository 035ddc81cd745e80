"""The processor time of a whole command."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path


def cpu_seconds(command: Sequence[str | Path]) -> float:
    """User and system time, with start-up and all child processes. Windows does not report it."""
    before = os.times()
    done = subprocess.run(command, capture_output=True, text=True)
    after = os.times()
    if done.returncode:
        raise SystemExit(done.stderr)
    return (after.children_user + after.children_system) - (
        before.children_user + before.children_system
    )
