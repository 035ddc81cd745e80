"""A second sign encoder in one file: where the wrists are, and how they move."""

import numpy as np

from signloom import Features, TimeAxis


class WristEncoder:
    name = "wrists-1"

    def __init__(self, checkpoint, threads):
        self.checkpoint = checkpoint

    def encode(self, track):
        return Features(rows_of(track.keypoints()), TimeAxis(start=track.span.start), self.name)

    def embed_sign(self, clip, continuous):
        total = rows_of(clip.keypoints).sum(axis=0, dtype=np.float32)
        return total / max(np.linalg.norm(total), 1e-6)

    def vocabulary(self):
        return None


def rows_of(keypoints):
    places = keypoints.skeleton.indices("POSE_LANDMARKS", "LEFT_WRIST", "RIGHT_WRIST")
    moves = np.gradient(keypoints.points[:, places].reshape(-1, 4), axis=0)
    products = (moves[:, :, None] * moves[:, None, :]).reshape(-1, 16)
    return np.hstack([np.abs(moves), products]).astype(np.float16)
