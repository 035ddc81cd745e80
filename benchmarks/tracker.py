"""`signloom track` beside MediaPipe Holistic 0.10.21: processor time, and agreement on the hands.

python -m benchmarks.tracker ../shared/data [--environment FOLDER] [--keep FOLDER]

Holistic is installed into an environment of its own, which needs Python 3.11 or 3.12.
"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.peers import HOLISTIC_SCRIPT, peer_python
from benchmarks.scenes import pictures
from benchmarks.usage import measure, run
from signloom.core.arrays import Floats
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.formats.pose import read_pose
from signloom.media.encode import write_video
from signloom.runtime.inference import has_bf16, processor_name

HANDS = [HOLISTIC.components[side] for side in (LEFT_HAND, RIGHT_HAND)]
SHOULDERS = HOLISTIC.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")


def track(videos: Sequence[Path], out: Path) -> float:
    return measure("track", "--workers", 1, *videos, "--out", out).cpu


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
    their_time = run([python, "-P", HOLISTIC_SCRIPT, out, *videos]).cpu
    our_time = track(videos, out)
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
    parser.add_argument("--environment", type=Path)
    parser.add_argument("--keep", type=Path, help="where to leave both trackers' output")
    options = parser.parse_args()
    python, source = peer_python("holistic", options.environment), options.data / "how2sign"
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
