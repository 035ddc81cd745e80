"""A second sign encoder in one file: where the wrists are, and how they move."""

import numpy as np

from signloom.core.arrays import Features
from signloom.core.skeleton import BODY
from signloom.core.time import TimeAxis
from signloom.signs.pooling import unit


class WristEncoder:
    name = "wrists-1"

    def __init__(self, checkpoint, threads):
        self.checkpoint = checkpoint

    def encode(self, track):
        return Features(rows_of(track.keypoints()), TimeAxis(start=track.span.start), self.name)

    def embed_sign(self, clip, continuous):
        return unit(rows_of(clip.keypoints).sum(axis=0))

    def vocabulary(self):
        return None


def rows_of(keypoints):
    wrists = keypoints.points[:, keypoints.skeleton.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")]
    moves = np.gradient(wrists.reshape(-1, 4), axis=0)
    products = (moves[:, :, None] * moves[:, None, :]).reshape(-1, 16)
    return np.hstack([np.abs(moves), products]).astype(np.float16)
