from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.skeleton import SIGNING
from signloom.formats.pose import read_pose
from signloom.signs import encoder as encoding
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import SHIPPED, load_encoder
from signloom.signs.hands import Hands, stroke
from tests.recognition.corpora import real_clips, synthetic_sign


@pytest.fixture(scope="module")
def signs(data):
    return [clip.keypoints for clip in real_clips(data)]


def test_the_shipped_model_is_small_and_names_its_terms():
    encoder = load_encoder()
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 10e6
    assert "Non-commercial" in encoder.checkpoint.description.licence
    assert {"book", "thank you"} <= set(encoder.vocabulary().labels)
    assert len(encoder.vocabulary()) == 2000


def lose_frames(sign):
    return replace(sign, confidence=sign.confidence * (np.arange(len(sign)) % 4 > 0)[:, None])


def twice_as_fast(sign):
    return replace(sign, points=sign.points[::2], confidence=sign.confidence[::2], handshape=None)


@pytest.mark.parametrize(
    ("change", "least"),
    [
        (lambda sign: sign.mirrored(), 0.9999),
        (lambda sign: replace(sign, points=sign.points * 3.5 + 700), 0.9999),
        (lambda sign: replace(sign, points=sign.points * np.float32([1.25, 1])), 0.9),
        (lose_frames, 0.95),
        (twice_as_fast, 0.8),
    ],
)
def test_handedness_framing_aspect_gaps_and_speed_matter_little(signs, change, least):
    encoder = load_encoder()
    assert min(encoder.embed(sign) @ encoder.embed(change(sign)) for sign in signs) > least
    assert encoder.embed(signs[0]) @ encoder.embed(signs[2]) < 0.5


def test_clips_embedded_together_do_not_touch(signs):
    encoder = load_encoder()
    together = encoder.embed_hands([Hands.of(sign) for sign in signs])
    np.testing.assert_allclose(together, [encoder.embed(sign) for sign in signs], atol=1e-5)


def test_chunks_leave_no_trace_on_openpose_keypoints(data, monkeypatch):
    track = read_pose(data / "dgs" / "episodes" / "1413683.pose", SIGNING)[0].frames(100, 901)
    whole = load_encoder().features(track)
    monkeypatch.setattr(encoding, "_CHUNK", 37)
    np.testing.assert_allclose(load_encoder().features(track).values, whole.values, atol=1e-3)
    assert (len(whole), whole.axis.start) == (401, 4.0)
    assert whole.values.any(axis=1).mean() > 0.5


@given(st.integers(0, 12), st.sampled_from([0.0, 1e-9, 1.0, 1e20, np.nan, np.inf]), st.integers(0))
def test_any_keypoints_give_a_unit_vector_or_zeros(frames, scale, seed):
    sign, rng = synthetic_sign("word", frames=frames), np.random.default_rng(seed)
    with np.errstate(all="ignore"):
        points = np.where(rng.random(sign.points.shape) < 0.1, sign.points * scale, sign.points)
        length = np.linalg.norm(load_encoder().embed(replace(sign, points=points)))
    assert length == 0 or length == pytest.approx(1, abs=1e-4)


def test_the_stroke_leaves_out_rise_and_fall():
    heights = np.array([1.9, 1.4, 0.9, *[0.3, 0.4] * 5, 1.0, 1.6], np.float32)
    points = np.broadcast_to(1j * heights[:, None, None], (15, 2, 21))
    assert stroke(Hands(points, np.ones((15, 2), bool))) == slice(3, 13)


def test_a_word_scores_as_its_nearest_example():
    dictionary = Dictionary.of(["b", "a", "b"], np.eye(3, dtype=np.float32), "synthetic")
    assert dictionary.similarities(np.array([1, 2, 3])).tolist() == [3, 2]
