"""How the recipes that read pictures start and get their frames, on synthetic input."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file, save_file

import signloom
from signloom.core.arrays import Clip
from signloom.core.errors import ModelUnavailableError
from signloom.core.files import hash_of
from signloom.core.skeleton import RIGHT_HAND, SIGNING
from signloom.core.time import Span
from signloom.models.imagenet import RESNET18
from signloom.models.resnet import inflate, resnet18
from signloom.recognition.reading import Augmentation, InputSpec, read_clip
from signloom.recognition.signing_space import around_sign
from signloom.training import picture_cache
from signloom.training.picture_cache import PictureCache
from signloom.training.recipe import find_recipe
from tests.media.videos import make_video
from tests.recognition.corpora import make_corpus, synthetic_clips, synthetic_sign

TINY = {"size": 32, "frames": 4, "step": 2, "max_steps": 2, "batch_size": 2, "threads": 1}


def trunk(inputs=3, width=1.0, inflated=False):
    return torch.nn.ModuleDict(resnet18(inputs, width, inflated=inflated)[0]).eval()


def as_image_weights(network):
    return {n: w[:, :, 0].clone() if w.ndim == 5 else w for n, w in network.state_dict().items()}


@settings(max_examples=10)
@given(st.floats(0.3, 3), st.floats(-200, 200), st.integers(0, 20), st.integers(0, 20))
def test_a_sign_is_cut_out_wherever_and_whenever_it_is_made(scale, move, before, after):
    sign = synthetic_sign("apple")
    rows = np.r_[[0] * before, : len(sign), [-1] * after].astype(int)
    points, confidence = sign.points[rows] * scale + move, sign.confidence[rows]
    hand = SIGNING.components[RIGHT_HAND]
    confidence[:before, hand] = confidence[before + len(sign) :, hand] = 0
    plain = around_sign(Clip(None, keypoints=sign))
    moved = around_sign(Clip(None, keypoints=replace(sign, points=points, confidence=confidence)))
    assert np.subtract(moved.span, before / 25) == pytest.approx(plain.span)
    assert moved.box == pytest.approx(np.array(plain.box) * scale + move / sign.width, abs=1e-3)
    assert plain.box[:2] == pytest.approx((80 / 400, 20 / 400))


def test_a_clip_without_a_signer_stays_whole():
    sign = synthetic_sign("apple")
    nobody = replace(sign, confidence=sign.confidence * 0)
    cut = around_sign(Clip(None, Span(0, 1), keypoints=nobody))
    assert (cut.span, cut.box) == (Span(0, 1), (0, 0, 1, 1))


@pytest.mark.parametrize(("modality", "error"), [("rgb", 0.04), ("flow", 0.02)])
def test_kept_pictures_give_the_windows_that_decoding_gives(modality, error, monkeypatch):
    noise = np.random.default_rng(0).integers(0, 255, (16, 16, 3), np.uint8)
    scene, decoded = cv2.resize(noise, (128, 128), interpolation=cv2.INTER_CUBIC), []

    def drifting(path, span, masks):
        decoded.append(span)
        frames = range(round(span.start * 25), min(round(span.end * 25), 10))
        return (np.roll(scene, (number, 2 * number), axis=(0, 1)) for number in frames)

    monkeypatch.setattr("signloom.media.framing.masked_pictures", drifting)
    clip, reading = Clip("drift", Span.from_frames(2, 14)), InputSpec(modality, size=40)
    view, numbers = Augmentation(0.5, (0.1, -0.05), True, (0.9, 1, 1.1)), np.array([1, 4, 11])
    direct = np.array(list(read_clip(clip, reading, view)))[[1, 4, -1]]
    cache = PictureCache(reading, (0.5, 0.8), 0.1, None)
    kept = cache.window(clip, numbers, view)
    assert np.abs(kept - direct).mean() < error < np.abs(direct).mean() / 4
    decoded.clear()
    cache.window(clip, numbers, view)
    assert not decoded

    monkeypatch.setattr(picture_cache, "MOST_BYTES", 0)
    full = PictureCache(reading, (0.5, 0.8), 0.1, None)
    for _ in range(2):
        np.testing.assert_array_equal(full.window(clip, numbers, view), kept)
    assert len(decoded) == 2


def test_an_inflated_network_starts_as_the_image_network():
    flat, inflated, flow = trunk(width=0.1), trunk(3, 0.1, True), trunk(2, 0.1, True)
    for network in (inflated, flow):
        network.load_state_dict(inflate(as_image_weights(flat), network))
    picture = torch.rand(1, 3, 1, 32, 32)
    of_clip = torch.nn.Sequential(*inflated.values())(picture.expand(1, 3, 8, 32, 32))
    of_picture = torch.nn.Sequential(*flat.values())(picture)
    torch.testing.assert_close(of_clip, of_picture.expand_as(of_clip))
    # Filters that read x and y alike could not tell a move up and right from none.
    assert flow["conv1"](torch.tensor([1.0, -1]).view(1, 2, 1, 1, 1)).any()


@pytest.fixture
def corpus(tmp_path):
    make_video(video := tmp_path / "clip.mp4", 25)
    clips = synthetic_clips(("train", "val"), ("apple", "bread"))
    return make_corpus(tmp_path / "corpus", [clip._replace(path=video) for clip in clips])


@pytest.fixture
def offline(monkeypatch):
    def refuse(*_, **__):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)
    monkeypatch.setattr("signloom.pipeline.build.ensure_keypoints", lambda *_, **__: None)


@pytest.mark.usefixtures("offline")
def test_i3d_starts_from_supplied_image_weights_and_keeps_the_first(corpus, tmp_path, monkeypatch):
    with pytest.raises(ModelUnavailableError, match=r"resnet18.*SIGNLOOM_MODELS"):
        signloom.train("i3d", corpus, tmp_path / "model", settings=TINY)
    (file := tmp_path / "models" / "model.safetensors").parent.mkdir()
    save_file(image := as_image_weights(trunk()), file)
    monkeypatch.setenv("SIGNLOOM_MODELS", str(file.parent))
    weights = RESNET18._replace(sha256=hash_of(file))
    monkeypatch.setattr("signloom.training.pictures.RESNET18", weights)
    monkeypatch.setattr("signloom.training.recipes.i3d.I3DTask.finish", lambda *_: None)
    model = signloom.train("i3d", corpus, tmp_path / "model", settings=TINY)
    trained = load_file(model.folder / "weights.safetensors")
    same = {n for n, weight in image.items() if torch.equal(trained[n].flatten(), weight.flatten())}
    assert {"conv1.weight", "layer2.1.conv2.weight", "layer4.1.bn2.running_mean"} <= same
    assert "layer3.1.conv2.weight" not in same
    assert tuple(model.description.input["mean"]) == (0.485, 0.456, 0.406)


def test_weights_with_another_checksum_are_refused(tmp_path, monkeypatch):
    (file := tmp_path / "model.safetensors").write_bytes(b"other")
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_, **__: file)
    with pytest.raises(ModelUnavailableError, match="wrong SHA-256"):
        RESNET18.fetch()


@pytest.mark.usefixtures("offline")
def test_training_goes_on_with_the_network_of_its_start(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.training.recipes.i3d.I3DTask.finish", lambda *_: None)
    papers = TINY | {"paper": "bobsl", "backbone": "inception", "width": 0.06}
    first = signloom.train("i3d", corpus, tmp_path / "first", settings=papers)
    described = json.loads((file := first.folder / "model.json").read_text())
    del described["settings"]["backbone"]  # As the first release wrote it.
    file.write_text(json.dumps(described))
    second = signloom.train("i3d", corpus, tmp_path / "second", init=first.folder, settings=TINY)
    assert second.description.settings == first.description.settings
    assert find_recipe("i3d").settings.implied_by(file)["backbone"] == "inception"
