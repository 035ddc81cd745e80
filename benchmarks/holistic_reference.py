"""Run MediaPipe Holistic 0.10.21 over videos, as its users do: OUT_FOLDER VIDEO...

`tracker.py` starts this in an environment of its own, because that release needs NumPy 1.
Each video gives `<stem>.npy`, (frames, 543, 2) in pixels, with NaN for what was not found.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
from mediapipe.python.solutions.holistic import Holistic

PARTS = {"pose": 33, "face": 468, "left_hand": 21, "right_hand": 21}


def landmarks(result, part, count):
    found = getattr(result, f"{part}_landmarks")
    if found is None:
        return np.full((count, 2), np.nan)
    return np.array([(point.x, point.y) for point in found.landmark])


def track(video):
    capture = cv2.VideoCapture(str(video))
    frames = []
    with Holistic(model_complexity=1) as holistic:
        while (picture := capture.read()[1]) is not None:
            result = holistic.process(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB))
            points = np.concatenate([landmarks(result, *part) for part in PARTS.items()])
            frames.append(points * picture.shape[1::-1])
    return np.array(frames, np.float32)


if __name__ == "__main__":
    out, *videos = map(Path, sys.argv[1:])
    for video in videos:
        np.save(out / f"{video.stem}.npy", track(video))
