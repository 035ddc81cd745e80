"""How often a raised wrist has no hand, on small, blurred isolated signs (WLASL100, no test clips).

python -m benchmarks.raised_hands ../shared/data [--every 40]
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

import numpy as np

from signloom.core.skeleton import BODY, HOLISTIC
from signloom.vision.tracker.follow import follow_people
from signloom.vision.tracker.hands import SURE

RAISED = 1.4
"""Shoulder widths below the nose."""
WRISTS = HOLISTIC.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")
SHOULDERS = HOLISTIC.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
NOSE = HOLISTIC.indices(BODY, "NOSE")


def count(clip: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for segment in follow_people(clip):
        keypoints = segment.keypoints
        points, presence = keypoints.points, keypoints.handshape[..., -1]
        width = np.median(np.linalg.norm(np.diff(points[:, SHOULDERS], axis=1), axis=-1))
        high = points[:, WRISTS, 1] < points[:, NOSE, 1] + RAISED * width
        scores = presence[high & (keypoints.confidence[:, WRISTS] > 0.5)]
        missing, faint = (scores == 0).sum(), ((scores > 0) & (scores <= SURE)).sum()
        counts.update(raised=len(scores), missing=int(missing), faint=int(faint))
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--every", type=int, default=40, help="take one clip in this many")
    options = parser.parse_args()
    folder = options.data / "wlasl100"
    with (folder / "clips.csv").open(encoding="utf-8") as file:
        clips = [row["file"] for row in csv.DictReader(file) if row["split"] != "test"]
    clips = clips[:: options.every]
    total = sum((count(folder / clip) for clip in clips), Counter())
    print(
        f"{len(clips)} clips, {total['raised']} raised wrists:"
        f" {total['missing'] / total['raised']:.1%} with no hand,"
        f" {total['faint'] / total['raised']:.1%} with a doubted one"
    )
