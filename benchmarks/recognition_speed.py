"""Speed of `recognize`, of the encoder on a long track, and of I3D features. All on one thread.

python -m benchmarks.recognition_speed cold CLIP
python -m benchmarks.recognition_speed track FILE.pose
python -m benchmarks.recognition_speed i3d VIDEO
"""

import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np
import typer

from benchmarks.usage import measure

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def cpu_seconds(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


@app.command()
def cold(clip: Path, runs: int = 5):
    """A new process each time, after one run that fills the model cache."""
    rows = [measure("recognize", clip, "--sign-language", "ase")[:2] for _ in range(runs + 1)]
    print("median {:.2f} s, {:.2f} CPU s".format(*np.median(rows[1:], axis=0)))


@app.command()
def track(file: Path):
    from signloom.signs.encoder import load_encoder
    from signloom.tracking.files import keypoints_of

    keypoints, encoder = keypoints_of(file), load_encoder()
    seconds = median(cpu_seconds(encoder.features, keypoints)[0] for _ in range(3))
    print(f"{seconds * 3600 / keypoints.span.duration:.1f} CPU s for an hour of keypoints")


@app.command()
def i3d(video: Path, count: int = 4):
    """With random weights, their statistics taken from the video, against eager float32 torch."""
    import torch

    from signloom.api.features import convert_i3d
    from signloom.models.i3d import I3D, PooledFeatures
    from signloom.recognition.families import FAMILIES
    from signloom.recognition.i3d_features import STRIDE, WINDOW, I3DEncoder
    from signloom.recognition.reading import Clip, read_clip, windows
    from signloom.runtime.inference import has_bf16, processor_name

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    cut = windows(read_clip(Clip(video), FAMILIES["bsl1k"].reading), WINDOW, STRIDE)
    clips = [window for _, window in islice(cut, count)]
    network = I3D(400)
    for layer in network.modules():
        if isinstance(layer, torch.nn.BatchNorm3d):
            layer.momentum = 1.0
    network(torch.from_numpy(clips[0][None]))
    eager = PooledFeatures(network).eval()
    slow = [cpu_seconds(eager, torch.from_numpy(clip[None])) for clip in clips]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        torch.save(network.state_dict(), file := Path(folder, "random.pt"))
        extractor = I3DEncoder(convert_i3d(file, Path(folder, "model"), family="bsl1k"))
        fast = [cpu_seconds(extractor.of_window, clip) for clip in clips]
    cosine = min(
        torch.cosine_similarity(theirs, torch.from_numpy(ours[None])).item()
        for (_, theirs), (_, ours) in zip(slow, fast, strict=True)
    )
    torch_ms, our_ms = (1000 * median(seconds for seconds, _ in runs[1:]) for runs in (slow, fast))
    print(
        f"{processor_name()}, {'bf16' if has_bf16() else 'f32'}: torch {torch_ms:.0f} ms, ", end=""
    )
    print(f"OpenVINO {our_ms:.0f} ms, {torch_ms / our_ms:.2f}x, cosine {cosine:.5f}")


if __name__ == "__main__":
    app()
