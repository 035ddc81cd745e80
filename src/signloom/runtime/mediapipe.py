"""Google's MediaPipe networks (Apache-2.0), taken from the last wheel that holds them.

The wheel is only unpacked, never installed or imported: it pins an old NumPy.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from signloom.core.errors import ModelUnavailableError
from signloom.runtime import cache

WHEEL = "mediapipe-0.10.21-cp311-cp311-manylinux_2_28_x86_64.whl"
WHEEL_SHA256 = "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3"
# The networks are the same on every platform, so every platform asks for this one file.
PIP_ARGUMENTS = (
    *("download", "--no-deps", "--only-binary", ":all:", "--platform", "manylinux_2_28_x86_64"),
    *("--python-version", "3.11", "--implementation", "cp", "--abi", "cp311", "mediapipe==0.10.21"),
)
# fmt: off
NETWORKS = {
    "face_detection_full_range_sparse":
        "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
    "face_landmark": "1055cb9d4a9ca8b8c688902a3a5194311138ba256bcc94e336d8373a5f30c814",
    "hand_landmark_full": "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
    "hand_recrop": "67d996ce96f9d36fe17d2693022c6da93168026ab2f028f9e2365398d8ac7d5d",
    "pose_detection": "9ba9dd3d42efaaba86b4ff0122b06f29c4122e756b329d89dca1e297fd8f866c",
    "pose_landmark_full": "e9a5c5cb17f736fafd4c2ec1da3b3d331d6edbe8a0d32395855aeb2cdfd64b9f",
}
# fmt: on


def network_file(name: str) -> Path:
    source = f"the wheel from `pip {' '.join(PIP_ARGUMENTS)}`"
    return cache.obtain(f"{name}.tflite", NETWORKS[name], _unpack_networks, source)


def ensure_networks() -> None:
    """Fetch what is missing now, so that worker processes do not each fail at it."""
    for name in NETWORKS:
        network_file(name)


def _unpack_networks() -> None:
    with tempfile.TemporaryDirectory(prefix="signloom-") as folder:
        wheel = cache.find(WHEEL, WHEEL_SHA256) or _download_wheel(Path(folder))
        with zipfile.ZipFile(wheel) as archive:
            for member in map(PurePosixPath, archive.namelist()):
                if member.suffix == ".tflite" and member.stem in NETWORKS:
                    with archive.open(str(member)) as stream:
                        cache.store(member.name, NETWORKS[member.stem], stream)


def _download_wheel(folder: Path) -> Path:
    """Ask pip, because it knows the user's index, proxy, certificates and credentials."""
    quiet = ("--disable-pip-version-check", "--no-input", "--retries", "2", "--quiet")
    done = subprocess.run(
        [sys.executable, "-m", "pip", *PIP_ARGUMENTS, *quiet, "--dest", str(folder)],
        env=_pip_environment(),
        cwd=folder,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        last_line = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
        raise ModelUnavailableError(f"pip could not download mediapipe 0.10.21 ({last_line})")
    if not cache.has_hash(folder / WHEEL, WHEEL_SHA256):
        raise ModelUnavailableError(f"the package index's {WHEEL} has the wrong SHA-256")
    return folder / WHEEL


def _pip_environment() -> dict[str, str]:
    environment = dict(os.environ)
    if index := environment.get("UV_DEFAULT_INDEX") or environment.get("UV_INDEX_URL"):
        environment.setdefault("PIP_INDEX_URL", index)
    if find_spec("pip") is None and (seed := find_spec("ensurepip")) and seed.origin:
        # Python carries a pip wheel for new environments, and it runs without being installed.
        bundled = Path(seed.origin).parent.rglob("pip-*.whl")
        environment["PYTHONPATH"] = os.pathsep.join(map(str, bundled))
    return environment
