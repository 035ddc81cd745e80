"""How well a removed video's copies are known: python -m benchmarks.takedown FOLDER [COUNT]

Each clip of a folder is re-encoded in several ways, and compared with its own signature and with
those of all the other clips of its length.
"""

import sys
import tempfile
from pathlib import Path

import cv2

from signloom.core.box import WHOLE_PICTURE
from signloom.core.files import hash_of
from signloom.core.time import Span
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.media.probe import probe
from signloom.media.signature import SAME_LENGTH, find_signatures, signature_of

COPIES = {
    "re-encoded": (28, lambda pictures: pictures),
    "half the size, poor quality": (
        35,
        lambda ps: [cv2.resize(p, None, fx=0.5, fy=0.5) for p in ps],
    ),
    "first fifth cut off": (28, lambda pictures: pictures[len(pictures) // 5 :]),
}


def main(folder: Path, count: int) -> None:
    files = sorted(folder.rglob("*.mp4"))[:count]
    clips = list({hash_of(path): path for path in files}.values())
    found = {p: signature_of(p, (n := probe(p).duration), Span(0, n), WHOLE_PICTURE) for p in clips}
    signatures = {path: one for path, one in found.items() if one}
    print(f"{len(signatures)} of {len(clips)} clips have a signature")
    pairs, alike = 0, []
    for path, own in signatures.items():
        others = [
            other
            for other, one in signatures.items()
            if other != path and abs(one.duration - own.duration) <= SAME_LENGTH
        ]
        shifts = find_signatures(path, [signatures[other] for other in others]) if others else []
        pairs += len(others)
        alike += [(path.name, o.name) for o, s in zip(others, shifts, strict=True) if s is not None]
    print(f"{len(alike)} of {pairs} pairs of the same length are taken for copies: {alike}")
    sample = list(signatures)[::5]
    with tempfile.TemporaryDirectory() as scratch:
        for name, (quality, change) in COPIES.items():
            known = 0
            for number, path in enumerate(sample):
                copy = Path(scratch, f"{number}.mp4")
                write_video(copy, change([f.rgb() for f in read_frames(path)]), crf=quality)
                known += find_signatures(copy, [signatures[path]]) != [None]
            print(f"{name}: {known} of {len(sample)} known")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 200)
