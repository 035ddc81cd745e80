"""`signloom track` beside MediaPipe Holistic 0.10.21: processor time, and agreement on the hands.

python -m benchmarks.tracker ../shared/data [--environment FOLDER] [--keep FOLDER]

Holistic is installed into an environment of its own, which needs Python 3.11 or 3.12.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.scenes import pictures
from benchmarks.timing import cpu_seconds
from signloom.core.arrays import Floats
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.formats.pose import read_pose
from signloom.media.encode import write_video
from signloom.runtime.cache import cache_folder
from signloom.runtime.inference import has_bf16, processor_name

# Holistic's declared dependencies include JAX and sound libraries that it never loads.
NEEDS = ("numpy<2", "protobuf>=4.25.3,<5", "opencv-python-headless<4.12")
ALSO = ("absl-py", "attrs", "flatbuffers", "matplotlib")
HANDS = [HOLISTIC.components[side] for side in (LEFT_HAND, RIGHT_HAND)]
SHOULDERS = HOLISTIC.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")


def holistic_python(folder: Path) -> Path:
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True)
    if subprocess.run([python, "-c", "import mediapipe"], capture_output=True).returncode:
        for packages in ("--no-deps", "mediapipe==0.10.21"), (*NEEDS, *ALSO):
            subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
    return python


def track(videos: Sequence[Path], out: Path) -> float:
    command = [sys.executable, "-m", "signloom", "track", "--workers", "1"]
    return cpu_seconds([*command, *videos, "--out", out])


def ours(path: Path, frames: int) -> Floats:
    (keypoints,) = read_pose(path, HOLISTIC)
    assert len(keypoints) == frames, f"{path}: {len(keypoints)} frames, Holistic has {frames}"
    return np.where(keypoints.confidence[..., None] > 0, keypoints.points, np.nan)


def agreement(pairs: Sequence[tuple[Floats, Floats]]) -> dict[str, float]:
    """In percent. A hand's distance is the mean over its 21 points, in shoulder widths."""
    distances, speeds, theirs, mine, faces, arms = [], [], [], [], [], []
    for reference, found in pairs:
        width = np.nanmedian(np.linalg.norm(np.diff(reference[:, SHOULDERS], axis=1), axis=-1))
        apart = np.linalg.norm(found - reference, axis=-1) / width
        moved = np.linalg.norm(np.diff(reference, axis=0, prepend=np.nan), axis=-1) / width
        faces.append(apart[:, HOLISTIC.components[FACE]].mean(axis=1))
        arms.append(apart[:, SHOULDERS[0] : SHOULDERS[0] + 6].mean(axis=1))
        for hand in HANDS:
            distances.append(apart[:, hand].mean(axis=1))
            speeds.append(moved[:, hand].mean(axis=1))
            theirs.append(np.isfinite(reference[:, hand.start, 0]))
            mine.append(np.isfinite(found[:, hand.start, 0]))
    distance, speed, their, my = map(np.concatenate, (distances, speeds, theirs, mine))
    shares = {
        "Holistic's hands that we find": my[their].mean(),
        "hands that only we find, per 100 of its": (my & ~their).sum() / their.sum(),
        "hand distance, median": np.nanmedian(distance),
        "hand distance, fastest tenth": np.nanmedian(distance[speed > np.nanquantile(speed, 0.9)]),
        "hand distance, 95th percentile": np.nanquantile(distance, 0.95),
        "face distance, median": np.nanmedian(np.concatenate(faces)),
        "shoulder, elbow and wrist distance, median": np.nanmedian(np.concatenate(arms)),
    }
    return {name: 100 * float(share) for name, share in shares.items()}


def compare(title: str, videos: Sequence[Path], python: Path, out: Path) -> None:
    script = Path(__file__).with_name("holistic_reference.py")
    their_time, our_time = cpu_seconds([python, "-P", script, out, *videos]), track(videos, out)
    references = {video.stem: np.load(out / f"{video.stem}.npy") for video in videos}
    pairs = [
        (points, ours(out / f"{name}.pose", len(points))) for name, points in references.items()
    ]
    frames = sum(map(len, references.values()))
    print(f"\n{title}, {frames} frames")
    print(
        f"  CPU ms a frame: Holistic {1000 * their_time / frames:.1f},"
        f" signloom {1000 * our_time / frames:.1f}: {their_time / our_time:.2f} times"
    )
    for name, value in agreement(pairs).items():
        print(f"  {name}: {value:.2f}%", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--talks", nargs="+", default=["talk07", "talk08"])
    parser.add_argument("--environment", type=Path, default=cache_folder() / "holistic")
    parser.add_argument("--keep", type=Path, help="where to leave both trackers' output")
    options = parser.parse_args()
    # Neither side should be timed while it compiles its Python sources.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    python, source = holistic_python(options.environment), options.data / "how2sign"
    print(processor_name(), "with bf16" if has_bf16() else "without bf16")
    with tempfile.TemporaryDirectory() as scratch:
        out = options.keep or Path(scratch)
        # Holistic takes every frame, so both get 25 a second; else we would gain by skipping.
        large = [out / f"{name}.mp4" for name in ("a", "b")]
        for copy in large:
            write_video(copy, pictures(source / "hd" / copy.name), crf=17)
        # First use fetches and compiles the networks, as installing Holistic did its own.
        write_video(brief := out / "brief.mp4", pictures(large[0], 0, 0.4))
        track([brief], out)
        compare("480 lines", [source / f"episodes/{t}.mp4" for t in options.talks], python, out)
        compare("720 lines", large, python, out)


if __name__ == "__main__":
    main()
