import os

import numpy as np
import pytest
import torch
from scipy.io import loadmat

from signloom.core.errors import InputError
from signloom.models.i3d import I3D, PooledFeatures, read_public_weights
from signloom.models.inception import ConvolutionUnit
from signloom.recognition.families import FAMILIES
from signloom.recognition.reading import Clip, read_clip
from tests.media.videos import make_video


def test_has_the_published_weights():
    with torch.device("meta"):
        network = I3D(400)
    shapes = {name: tuple(weight.shape) for name, weight in network.state_dict().items()}
    assert (len(shapes), sum(weight.numel() for weight in network.parameters())) == (
        344,
        12_697_264,
    )
    assert shapes["Conv3d_1a_7x7.conv3d.weight"] == (64, 3, 7, 7, 7)
    assert shapes["Mixed_3b.b1b.conv3d.weight"] == (128, 96, 3, 3, 3)
    assert shapes["logits.conv3d.weight"] == (400, 1024, 1, 1, 1)


def test_the_stem_pads_two_in_front_and_three_behind():
    stem = ConvolutionUnit(1, 1, (7, 1, 1), (2, 1, 1)).eval()
    torch.nn.init.ones_(stem.conv3d.weight)
    assert stem(torch.ones(1, 1, 8, 1, 1)).flatten().round().tolist() == [5, 7, 6, 4]


@pytest.mark.parametrize("frames", [3, 8, 17])
def test_any_length_gives_one_answer(frames):
    network = I3D(5, width=0.05, head="max").eval()
    assert network(torch.zeros(1, 3, frames, 32, 32)).shape == (1, 5)


class RunsCode:
    def __init__(self, folder):
        self.folder = str(folder)

    def __reduce__(self):
        return os.mkdir, (self.folder,)


def test_other_files_are_refused_and_no_code_in_them_runs(tmp_path):
    torch.save({"state_dict": RunsCode(tmp_path / "ran")}, tmp_path / "code.pt")
    torch.save({"weight": torch.zeros(1)}, tmp_path / "other.pt")
    (tmp_path / "cut.pt").write_bytes((tmp_path / "other.pt").read_bytes()[:200])
    for name, message in (("code", "not safe"), ("other", "not an I3D"), ("cut", "damaged")):
        with pytest.raises(InputError, match=message):
            read_public_weights(tmp_path / f"{name}.pt")
    assert not (tmp_path / "ran").exists()


def test_features_of_a_checkpoint_laid_out_as_bsl1ks(cli, tmp_path, monkeypatch):
    """The weights are random and the pictures small."""
    from dataclasses import replace

    reading = replace(FAMILIES["bsl1k"].reading, size=32)
    monkeypatch.setitem(FAMILIES, "bsl1k", FAMILIES["bsl1k"]._replace(reading=reading))
    network = I3D(2).eval()
    for weight in (weight for weight in network.parameters() if weight.ndim > 1):
        torch.nn.init.kaiming_normal_(weight)
    weights = {f"module.{n}": w for n, w in network.state_dict().items() if "num_batches" not in n}
    torch.save({"state_dict": weights, "epoch": 50}, file := tmp_path / "model.pth.tar")
    make_video(video := tmp_path / "episode.mp4", 22)
    model, out = tmp_path / "model", tmp_path / "features"
    assert cli("convert-i3d", file, "--out", model).code == 2
    (labels := tmp_path / "words.txt").write_text("0\tbook\n1\tthank you\n")
    assert (
        cli("convert-i3d", file, "--out", model, "--family", "bsl1k", "--labels", labels).code == 0
    )
    answer = cli("recognize", video, "--model", model, "--json").json[0]
    assert {prediction["label"] for prediction in answer["predictions"]} == {"book", "thank you"}
    for file_format in ("npy", "mat"):
        assert (
            cli("features", video, "--model", model, "--out", out, "--format", file_format).code
            == 0
        )

    rows = np.load(out / "episode" / "features.npy")
    np.testing.assert_array_equal(loadmat(out / "episode" / "features.mat")["preds"], rows)
    frames = torch.from_numpy(np.stack(list(read_clip(Clip(video), reading)), axis=1))
    with torch.no_grad():
        eager = PooledFeatures(network)(torch.stack([frames[:, n : n + 16] for n in (0, 4, 6)]))
    assert rows.shape == (3, 1024)
    assert torch.cosine_similarity(torch.from_numpy(rows), eager).min() > 0.999
    make_video(video, 30)
    assert "another model or video" in cli("features", video, "--model", model, "--out", out).err
