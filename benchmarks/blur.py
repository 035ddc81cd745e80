"""`signloom blur` on synthetic scenes: real faces (GRID) pasted beside a real signer (How2Sign).

python -m benchmarks.blur ../shared/data
"""

import argparse
import math
import tempfile
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import cv2
import numpy as np

from benchmarks.scenes import detail_kept, paste, pictures, talking_face
from benchmarks.usage import measure
from signloom.core.arrays import Pixels
from signloom.core.time import FPS
from signloom.media.encode import write_video
from signloom.runtime.inference import processor_name
from signloom.vision.tracker.detection import detect_faces

SIZES = (32, 40, 48, 64, 96, 160)
HEAD = 1.5
"""What is pasted, in face sizes. The known box is the face, from brows to chin, in its middle."""
KEEPS_DETAIL = 0.35


def place(number: int, frame: int) -> tuple[int, int] | None:
    """Some faces stay, some wander, and some come and go."""
    if number % 3 == 2 and (frame + 7 * number) % 70 < 25:
        return None
    x, y = (90, 1000)[number % 2], 20 + 190 * (number // 2) + 60 * (number > 3)
    if number % 3 == 1:
        x += round(70 * math.sin(frame / 9 + number))
    return x, y


def crowd(signer: Path, clips: list[Path], sizes: list[int]) -> Iterator[Pixels]:
    faces = [talking_face(clip, HEAD) for clip in clips]
    for frame, picture in enumerate(pictures(signer)):
        for number, (face, size) in enumerate(zip(faces, sizes, strict=True)):
            if spot := place(number, frame):
                picture = paste(picture, next(face), *spot, round(HEAD * size))
        yield picture


def run_blur(source: Path) -> tuple[Path, float]:
    out = source.with_name("blurred.mp4")
    return out, measure("blur", source, "--out", out).cpu


def leaks(data: Path, folder: Path) -> None:
    clips = sorted((data / "grid/videos").iterdir())[5::61]
    kept: dict[int, list[float]] = {size: [] for size in SIZES}
    signer, trunk = [], []
    for turn, name in enumerate(("a", "b")):
        source, sizes = folder / "crowd.mp4", np.roll(SIZES, turn).tolist()
        write_video(source, crowd(data / f"how2sign/hd/{name}.mp4", clips[turn::2][:6], sizes))
        pairs = zip(pictures(source), pictures(run_blur(source)[0]), strict=True)
        for frame, (before, after) in enumerate(pairs):
            for number, size in enumerate(sizes):
                if spot := place(number, frame):
                    x, y = (value + round((HEAD - 1) / 2 * size) for value in spot)
                    kept[size].append(detail_kept(before, after, x, y, size))
            trunk.append(detail_kept(before, after, 490, 330, 300))
            for face in detect_faces(np.ascontiguousarray(before[:, 420:860]))[:1]:
                x, y, side, _ = face.square
                corner = round(420 + x - side / 2), round(y - side / 2)
                signer.append(detail_kept(before, after, *corner, round(side)))
    for name, shares in [*kept.items(), ("all", list(chain(*kept.values()))), ("signer", signer)]:
        share = np.mean(np.array(shares) > KEEPS_DETAIL)
        print(
            f"{name:>6}: keeps its detail in {share:.1%} of {len(shares)} frames;"
            f" median detail {np.median(shares):.2f}"
        )
    print(f"signer's chest and hands: least detail in any frame {min(trunk):.2f}")


def broadcast(data: Path, seconds: int) -> Iterator[Pixels]:
    """576 lines: a speaker who fills the picture, a cut every 3 s, and an inset interpreter."""
    speech = chain.from_iterable(map(pictures, sorted((data / "grid/videos").iterdir())))
    signing = pictures(data / "how2sign/episodes/talk06.mp4")
    for speaker, signer in islice(zip(speech, signing, strict=False), seconds * FPS):
        wide = cv2.copyMakeBorder(
            cv2.resize(speaker, (720, 576)), 0, 0, 0, 304, cv2.BORDER_REPLICATE
        )
        yield paste(wide, signer, 664, 216, 360)


def speed(data: Path, folder: Path, seconds: int) -> None:
    write_video(source := folder / "broadcast.mp4", broadcast(data, seconds))
    spent = run_blur(source)[1]
    print(f"576 lines: {seconds} s in {spent:.1f} CPU s, {seconds / spent:.2f} times real time")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seconds", type=int, default=40, help="length of the timed video")
    options = parser.parse_args()
    print(processor_name())
    with tempfile.TemporaryDirectory() as scratch:
        leaks(options.data, Path(scratch))
        speed(options.data, Path(scratch), options.seconds)
