"""`signloom.torch`: batches of samples, and the encoder as a module. Any weights will do."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.utils.data import DataLoader

import signloom
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.data.contents import hand_values, keypoint_values
from signloom.formats.pose import write_pose
from signloom.signs import encoder as without_torch
from signloom.signs.pooling import unit
from signloom.sources.discovery import GIVEN_KEYPOINTS
from signloom.torch import collate, load_encoder
from tests.datasets.making import video
from tests.docs.stand_ins import clip_corpus, sign


def without_hands(keypoints):
    confidence = keypoints.confidence.copy()
    for hand in (LEFT_HAND, RIGHT_HAND):
        confidence[:, SIGNING.components[hand]] = 0
    return replace(keypoints, confidence=confidence)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(1, 3)), min_size=1, max_size=4))
def test_every_value_keeps_its_place_and_the_rest_is_zero(shapes):
    arrays = [np.arange(1, 1 + a * b, dtype=np.uint8).reshape(a, b) for a, b in shapes]
    batch = collate([{"frames": one, "label": "a", "target": 2} for one in arrays])
    assert batch["frames"].dtype == torch.uint8 and batch["frames_mask"].dtype == torch.bool
    assert (batch["label"], batch["target"].tolist()) == (["a"] * len(shapes), [2] * len(shapes))
    for one, values, mask in zip(arrays, batch["frames"], batch["frames_mask"], strict=True):
        assert np.array_equal(values[mask][:, : one.shape[1]], one) and values.sum() == one.sum()


@pytest.mark.parametrize(("kind", "column"), [("clips", "label"), ("sentences", "text")])
def test_workers_batch_every_content_of_unequal_records(tmp_path, kind, column):
    for name, keypoints in (("a", sign("book", 9)), ("b", without_hands(sign("book", 9)))):
        video(tmp_path / f"{name}.mp4", len(keypoints))
        write_pose(tmp_path / f"{name}{GIVEN_KEYPOINTS}", [keypoints])
    one, other = ("book", "bird") if kind == "clips" else ("I read a book.", "There is a bird.")
    (tmp_path / "t.csv").write_text(f"file,{column},start,end\na,{one},0,1.2\nb,{other},0.2,0.6\n")
    signloom.import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    signloom.build([], tmp_path / "c", workers=1)
    contents = ("keypoints", "hands", "features", "frames")
    samples = signloom.Corpus(tmp_path / "c").samples(kind, load=contents, normalize=True)
    workers = {"num_workers": 1, "multiprocessing_context": "spawn"} if kind == "clips" else {}
    [batch] = DataLoader(samples, 2, collate_fn=collate, **workers)
    assert batch[column] == [one, other]
    assert batch.keys() <= signloom.torch.SampleBatch.__annotations__.keys()
    lengths = {name: batch[f"{name}_mask"].sum(dim=1).tolist() for name in contents}
    assert (lengths["frames"], lengths["keypoints"], lengths["hands"]) == ([30, 10],) * 2 + (
        [15, 5],
    )
    assert lengths["features"] == [len(sample["features"]) for sample in samples]
    assert batch["hands"][0].any() and not batch["hands"][1].any()
    assert all(batch[name].isfinite().all() for name in contents)


def test_normalized_keypoints_do_not_depend_on_the_camera():
    near = sign("book", 0)
    values = keypoint_values(near, normalize=True)
    far = keypoint_values(replace(near, points=near.points / 3 + 50), normalize=True)
    assert far == pytest.approx(values, abs=1e-4)
    nose, left, right = values[
        :, SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER"), :2
    ].mean(axis=0)
    assert [*nose, np.linalg.norm(left - right)] == pytest.approx([0, 0, 1], abs=0.02)
    assert not keypoint_values(replace(near, confidence=0 * near.confidence), True).any()


@pytest.fixture(scope="module", params=["built-in", "trained"])
def model(request, tmp_path_factory):
    if request.param == "built-in":
        return None
    folder = tmp_path_factory.mktemp("trained")
    clip_corpus(folder / "words", None)
    small = {"max_steps": 2, "width": 24, "depth": 1, "size": 8, "members": 2, "threads": 1}
    return signloom.train(
        "recognizer", folder / "words", folder / "m", init="none", settings=small
    ).folder


def test_the_module_agrees_with_openvino_however_it_is_padded(model):
    clips = [sign("book", 0), sign("water", 9), sign("book", 0).frames(9, 14)]
    clips.append(without_hands(clips[0]))
    rng = np.random.default_rng(0)
    clips[1] = replace(clips[1], handshape=rng.uniform(-1, 1, (len(clips[1]), 2, 64)).astype("f"))
    batch, encoder = collate([{"hands": hand_values(one)} for one in clips]), load_encoder(model)
    hands, mask = batch["hands"], batch["hands_mask"]
    with torch.no_grad():
        rows, embeddings = encoder.rows(hands), encoder(hands)
        noisy = encoder(torch.where(mask[..., None, None], hands, torch.nan), mask)
    assert torch.equal(noisy, embeddings) and embeddings.shape == (4, encoder.size)
    for clip, own, real, embedding in zip(clips, rows, mask, embeddings, strict=True):
        expected = without_torch.load_encoder(model).features(clip).values
        assert own[real].numpy() == pytest.approx(expected, abs=2e-3 * float(abs(expected).max()))
        assert embedding.numpy() == pytest.approx(unit(expected.sum(axis=0)), abs=1e-3)
    assert embeddings.norm(dim=1).tolist() == pytest.approx([1, 1, 1, 0], abs=1e-5)


def test_the_module_can_be_fine_tuned_even_with_a_clip_without_hands():
    clips = [sign("book", 0), sign("water", 0), without_hands(sign("book", 0))]
    hands, encoder = collate([{"hands": hand_values(c)} for c in clips])["hands"], load_encoder()
    optimizer, losses = torch.optim.Adam(encoder.train().parameters(), 3e-4), []
    for _ in range(4):
        book, water, nothing = encoder(hands)
        losses.append(loss := (book - water + nothing).square().sum())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    assert losses[-1] < losses[0] and all(one.isfinite().all() for one in encoder.parameters())


def test_the_module_says_what_it_reads():
    with pytest.raises(signloom.UsageError, match="`hands`"):
        load_encoder()(torch.zeros(2, 8, len(SIGNING), 3))
