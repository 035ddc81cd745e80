"""`signloom track` beside MediaPipe Holistic 0.10.21: processor time, and agreement on the hands.

    python -m benchmarks.tracker ../shared/data [--groups] [--beside PROGRAM] [--keep FOLDER]

Holistic is installed into an environment of its own, which needs Python 3.11 or 3.12.
"""

import argparse
import csv
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks.holistic_agreement import Agreement
from benchmarks.peers import HOLISTIC_SCRIPT, peer_python
from benchmarks.scenes import pictures
from benchmarks.usage import SIGNLOOM, run
from signloom.core.arrays import Floats, Pixels
from signloom.core.skeleton import HOLISTIC
from signloom.formats.pose import read_pose
from signloom.media.encode import write_video
from signloom.runtime.inference import has_bf16, processor_name

DARKER_SKIN = {"25", "35", "39", "88", "92", "96", "99"}
"""WLASL's signers whose skin is darkest in their clips, by one picture each (model-labelled)."""

Programs = dict[str, Sequence[object]]
Footage = dict[str, Callable[[], Iterator[Pixels]]]


def scaled(video: Path, lines: int, start: float = 0.0, end: float = 60.0) -> Iterator[Pixels]:
    """Pictures at a height, widened to 16:9 by repeating their edges."""
    for picture in pictures(video, start, end):
        width = round(picture.shape[1] * lines / picture.shape[0])
        margin = max(0, lines * 8 // 9 - width // 2)
        resized = cv2.resize(picture, (width, lines), interpolation=cv2.INTER_CUBIC)
        yield cv2.copyMakeBorder(resized, 0, 0, margin, margin, cv2.BORDER_REPLICATE)


def talks(data: Path, lines: int) -> Footage:
    """The two clips that were filmed at 720 lines, and fast signing from two 480-line talks."""
    folder = data / "how2sign"
    filmed = {name: partial(scaled, folder / f"hd/{name}.mp4", lines) for name in "ab"}
    fast = {
        name: partial(scaled, folder / f"episodes/{name}.mp4", lines, 10, 20)
        for name in ("talk12", "talk14")
    }
    return filmed | fast


def groups(data: Path) -> dict[str, Footage]:
    """Clips of WLASL100, whose 256 pixels make every hand small and many blurred."""
    with (data / "wlasl100/clips.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    darker = [row for row in rows if row["signer"] in DARKER_SKIN][::2]
    others = [row for row in rows if row["signer"] not in DARKER_SKIN]
    others = others[:: len(others) // len(darker)]
    found = {}
    for title, chosen in ("darker skin", darker), ("other signers", others):
        clips = [data / "wlasl100" / row["file"] for row in chosen]
        found[f"Small hands, {title}"] = {clip.stem: partial(pictures, clip) for clip in clips}
        found[f"Enlarged to 480 lines, {title}"] = {c.stem: partial(scaled, c, 480) for c in clips}
    return found


def points_in(path: Path) -> Floats:
    keypoints = read_pose(path, HOLISTIC)[0]
    return np.where(keypoints.confidence[..., None] > 0, keypoints.points, np.nan)


def compare(
    footage: Footage, programs: Programs, folder: Path
) -> tuple[dict[str, float], dict[str, Agreement]]:
    """By tracker, the processor's milliseconds for a frame, and the agreement with Holistic."""
    folder.mkdir(parents=True, exist_ok=True)
    # Holistic takes every frame, so all get 25 a second; else we would gain by skipping.
    videos = [folder / f"{name}.mp4" for name in footage]
    for video, make in zip(videos, footage.values(), strict=True):
        if not video.exists():
            write_video(video, make(), crf=19)
    seconds = {
        "Holistic": run([peer_python("holistic"), "-P", HOLISTIC_SCRIPT, folder, *videos]).cpu
    }
    references, agreements = [np.load(video.with_suffix(".npy")) for video in videos], {}
    for name, program in programs.items():
        out = folder / name
        seconds[name] = run([*program, "track", "--workers", 1, *videos, "--out", out]).cpu
        found = [points_in(out / f"{video.stem}.pose") for video in videos]
        agreements[name] = Agreement.of(list(zip(references, found, strict=True)))
    frames = sum(map(len, references))
    return {name: 1000 * spent / frames for name, spent in seconds.items()}, agreements


def print_table(columns: dict[str, dict[str, str]]) -> None:
    print("\n| |", " | ".join(columns), "|\n|---" + "|---" * len(columns) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} |", " | ".join(column[row] for column in columns.values()), "|", flush=True)


def by_size(data: Path, programs: Programs, folder: Path) -> None:
    tables: dict[str, dict[str, dict[str, str]]] = {name: {} for name in programs}
    for lines in 480, 720, 1080:
        times, agreements = compare(talks(data, lines), programs, folder / str(lines))
        for name, agreement in agreements.items():
            tables[name][f"{lines} lines"] = {
                "Holistic, ms a frame": f"{times['Holistic']:.1f}",
                f"{name}, ms a frame": f"{times[name]:.1f}",
                "**Times faster**": f"**{times['Holistic'] / times[name]:.2f}**",
            } | agreement.figures()
    for table in tables.values():
        print_table(table)


def by_group(data: Path, programs: Programs, folder: Path) -> None:
    columns: dict[str, dict[str, str]] = {name: {} for name in programs}
    for number, (title, footage) in enumerate(groups(data).items()):
        for name, one in compare(footage, programs, folder / f"group{number}")[1].items():
            parts = {
                title: one.theirs,
                f"{title}: the fastest tenth": one.fastest_tenth(),
                f"{title}: before the face": one.before_the_face(),
            }
            for part, among in parts.items():
                figures = f"{one.found(among):.1%} found, {one.median(among):.1%} away"
                columns[name][f"{part} ({among.sum()} hands)"] = figures
    print_table(columns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--groups", action="store_true", help="hard cases, in place of sizes")
    parser.add_argument("--beside", type=Path, help="the `signloom` of another release")
    parser.add_argument("--keep", type=Path, help="where to leave the videos and keypoints")
    options = parser.parse_args()
    programs: Programs = {"signloom": SIGNLOOM}
    if options.beside:
        programs["other"] = [options.beside]
    print(processor_name(), "with bf16" if has_bf16() else "without bf16")
    with tempfile.TemporaryDirectory() as scratch:
        # First use fetches and compiles the networks, as installing Holistic did its own.
        brief = Path(scratch) / "brief.mp4"
        write_video(brief, pictures(options.data / "how2sign/hd/a.mp4", 0, 1))
        for program in programs.values():
            run([*program, "track", "--workers", 1, brief, "--out", scratch])
        compare_by = by_group if options.groups else by_size
        compare_by(options.data, programs, options.keep or Path(scratch))


if __name__ == "__main__":
    main()
