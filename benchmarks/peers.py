"""Other programs to be timed beside ours, each installed into an environment of its own."""

import subprocess
import sys
import venv
from pathlib import Path

from signloom.runtime.cache import cache_folder

HOLISTIC_SCRIPT = Path(__file__).with_name("holistic_reference.py")
# Holistic's declared dependencies include JAX and sound libraries that it never loads.
_HOLISTIC = (
    "--no-deps mediapipe==0.10.21",
    "numpy<2 protobuf>=4.25.3,<5 opencv-python-headless<4.12 absl-py attrs flatbuffers matplotlib",
)
_RECIPES = {
    "holistic": ("mediapipe", _HOLISTIC),
    "pose_format": ("mediapipe, pose_format", (_HOLISTIC[0], f"{_HOLISTIC[1]} pose-format")),
    "ffsubsync": ("ffsubsync", ("ffsubsync",)),
}


def peer_python(name: str, folder: Path | None = None) -> Path:
    """The interpreter that has a peer. Holistic needs Python 3.11 or 3.12."""
    modules, steps = _RECIPES[name]
    folder = (folder or cache_folder() / name).absolute()
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    if subprocess.run([python, "-c", f"import {modules}"], capture_output=True).returncode:
        for packages in steps:
            subprocess.run([python, "-m", "pip", "install", "-q", *packages.split()], check=True)
    return python
