"""I3D features of a video in eager float32 torch, as research code makes them: WEIGHTS VIDEO"""

import sys
from pathlib import Path

import torch

from signloom.models.i3d import I3D, PooledFeatures
from signloom.recognition.families import FAMILIES
from signloom.recognition.i3d_features import STRIDE, WINDOW
from signloom.recognition.reading import Clip, read_clip, windows

if __name__ == "__main__":
    weights, video = map(Path, sys.argv[1:])
    network = I3D(400)
    network.load_state_dict(torch.load(weights, weights_only=True))
    pooled = PooledFeatures(network).eval()
    with torch.inference_mode():
        for _, window in windows(read_clip(Clip(video), FAMILIES["bsl1k"].reading), WINDOW, STRIDE):
            pooled(torch.from_numpy(window[None]))
