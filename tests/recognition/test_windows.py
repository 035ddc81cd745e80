"""Windows, the HMM, calibration and flow, on synthetic input."""

import itertools
import math
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.recognition import hmm
from signloom.recognition.calibration import Calibration
from signloom.recognition.families import FAMILIES
from signloom.recognition.reading import Augmentation, Clip, read_clip, windows
from signloom.recognition.recognizers import from_dictionary
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import load_encoder
from signloom.signs.pooling import unit
from signloom.vision.flow import make_flow
from tests.media.videos import make_video


@given(st.integers(1, 60))
def test_windows_are_those_of_bobsls_extractor(count):
    found = list(windows(np.arange(count)[:, None], 16, 4))
    assert len(found) == max(math.ceil((count - 16) / 4), 0) + 1
    assert [first for first, _ in found[:-1]] == list(range(0, 4 * len(found) - 4, 4))
    last = max(count - 16, 0)
    assert found[-1][1][0].tolist() == np.minimum(np.arange(last, last + 16), count - 1).tolist()


@pytest.mark.parametrize(
    ("family", "red"),
    [("kinetics", (1, -1, -1)), ("wlasl", (-1, -1, 1)), ("bsl1k", (0.5, -0.5, -0.5))],
)
def test_each_family_gets_its_own_colours(tmp_path, family, red):
    make_video(path := tmp_path / "marked.mp4", 3, size=(128, 128))
    reading = FAMILIES[family].reading
    frame, *_ = read_clip(Clip(path), reading)
    flipped, *_ = read_clip(Clip(path), reading, Augmentation(reading.zoom, flip=True))
    assert frame.shape == (3, 224, 224)
    assert frame[:, 10, 10] == pytest.approx(red, abs=0.06)
    np.testing.assert_array_equal(flipped, frame[..., ::-1])


@given(st.integers(3, 7), st.integers(0, 99))
def test_viterbi_finds_the_best_of_all_paths(frames, seed):
    likelihoods = np.random.default_rng(seed).normal(size=(frames, hmm.state_count(2)))

    def score(word, edges):
        links = np.searchsorted(edges, np.arange(frames), side="right")
        return likelihoods[np.arange(frames), hmm.chain(word, 2)[links]].mean()

    paths = list(itertools.combinations(range(frames + 1), 4))
    best = [max(score(word, edges) for edges in paths) for word in range(2)]
    assert hmm.decode(likelihoods) == pytest.approx(best)
    assert score(1, hmm.align(likelihoods, 1)) == pytest.approx(best[1])


def test_calibrated_chances_match_how_often_the_answer_is_right():
    scores = np.random.default_rng(0).normal(0, 0.1, (4000, 30))
    scores[:, 0] += 0.22
    fitted = Calibration(3.0, 0.5).fitted(scores[:2000], np.zeros(2000, int))
    scores[3600:, 0] -= 0.22
    chances = fitted.chances(scores[2000:])
    right = (chances.argmax(axis=1) == 0) & (np.arange(2000) < 1600)
    for band in (chances.max(axis=1) < 0.4, chances.max(axis=1) > 0.6):
        assert chances.max(axis=1)[band].mean() == pytest.approx(right[band].mean(), abs=0.05)


def test_flow_measures_a_shift():
    noise = np.random.default_rng(0).integers(0, 255, (96, 96, 3), np.uint8)
    picture = cv2.GaussianBlur(noise, (0, 0), 1.5)
    flow = make_flow()(picture, np.roll(picture, (-2, 3), axis=(0, 1)))
    assert np.median(flow, axis=(0, 1)) == pytest.approx((3, -2), abs=0.2)


def test_a_raft_models_finest_flow_is_scaled_to_the_picture(tmp_path):
    import torch

    from signloom.models.export import export_network

    class StandIn(torch.nn.Module):
        def forward(self, before, after):
            flow = (after - before)[:, :2]
            return flow[:, :, ::8, ::8] * 0, flow

    pair = (torch.zeros(1, 3, 16, 32), torch.ones(1, 3, 16, 32))
    export_network(StandIn(), pair, tmp_path, shapes=[picture.shape for picture in pair])
    dark = np.zeros((64, 64, 3), np.uint8)
    flow = make_flow(tmp_path / "network.xml")(dark, dark + 5)
    assert (flow.shape, flow[0, 0].tolist()) == ((64, 64, 2), [10, 20])
    (tmp_path / "bad.onnx").write_text("no model")
    with pytest.raises(InputError, match="not an ONNX model"):
        make_flow(tmp_path / "bad.onnx")


def test_a_word_that_the_dictionary_lacks_is_no_answer():
    encoder = load_encoder()
    own = encoder.vocabulary()
    sign, other = (own.vectors[own.labels.index(word)] for word in ("school", "bird"))
    encoder = SimpleNamespace(
        checkpoint=encoder.checkpoint, vocabulary=lambda: own, embed_sign=lambda *_, **__: sign
    )

    def chance(likeness):
        example = likeness * sign + (1 - likeness**2) ** 0.5 * unit(other - (other @ sign) * sign)
        words = Dictionary.of(["near", "far"], np.stack([example, other]), own.model)
        return dict(from_dictionary(encoder, words).best(None))["near"]

    assert chance(0.5) < 0.2 and chance(0.95) > 0.8
