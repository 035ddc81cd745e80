"""Near-copies among synthetic takes, whose heads sway at random, and of one real video."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from signloom.api.build import build
from signloom.api.check import check
from signloom.api.evaluation import evaluate
from signloom.api.splits import split
from signloom.api.training import train
from signloom.core.progress import SILENT
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.splits import load_split, save_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.curation import near_copies
from signloom.datasets.drawn_signer import perform
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.pipeline.near_copies import find_near_copies
from signloom.pipeline.splitting import prepare_for_training
from tests import face_weights
from tests.drawn import swaying_take
from tests.recognition.corpora import Clip, make_corpus


def copy_of(take, first=0, mirrored=False, seed=0):
    """As if tracked again in a smaller picture."""
    cut = replace(take.frames(first, len(take)), start=0.0)
    noise = np.random.default_rng(seed).normal(0, 0.15, cut.points.shape)
    small = replace(cut, points=(cut.points / 2 + noise).astype("f4"), width=240, height=180)
    return small.mirrored() if mirrored else small


def found_in(folder, takes):
    corpus = make_corpus(folder, [Clip(str(n), "word", keypoints=k) for n, k in enumerate(takes)])
    with Store(corpus) as store:
        find_near_copies(store, SILENT)
        return {(a, b): shift for a, b, shift in list_near_copies(store) if a < b}


@pytest.mark.parametrize("seed", range(4))
def test_trimmed_and_mirrored_copies_are_found_among_other_takes_of_the_word(tmp_path, seed):
    takes = [swaying_take(["apple", "pear"], 10 * seed + take) for take in range(8)]
    first = 3 + 2 * seed
    found = found_in(tmp_path, [*takes, copy_of(takes[0], first, mirrored=seed % 2, seed=seed)])
    assert found == {(1, 9): pytest.approx(-first / 25)}


def test_a_long_copy_is_found_but_a_shared_opening_is_no_copy(tmp_path):
    one, other = (swaying_take([f"{seed}-{n}" for n in range(110)], seed) for seed in (1, 2))
    other.points[:250] = one.points[:250]
    assert found_in(tmp_path, [one, other, copy_of(one, 400)]) == {(1, 3): pytest.approx(-16)}


def test_keypoints_that_show_no_take_match_nothing(tmp_path):
    drawn = perform([(0.3, ["apple"])])[0]
    nobody = replace(drawn, confidence=drawn.confidence * 0)
    assert found_in(tmp_path, [drawn, drawn, nobody, nobody, drawn.frames(9, 10)]) == {}


def test_only_new_keypoints_are_searched_for_and_only_a_few_pairs_compared(tmp_path, monkeypatch):
    compared, same_take = [], near_copies.same_take
    monkeypatch.setattr(
        near_copies, "same_take", lambda *a, **k: compared.append(a) or same_take(*a, **k)
    )
    takes = [swaying_take(["apple"], seed) for seed in range(30)]
    assert found_in(tmp_path, [*takes, copy_of(takes[0])]).keys() == {(1, 31)}
    assert len(compared) <= 4 * 31
    compared.clear()
    with Store(tmp_path) as store:
        find_near_copies(store, SILENT)
        assert compared == []
        save_keypoints(store, 31, takes[1].span, [copy_of(takes[1])])
        find_near_copies(store, SILENT)
        assert [copy[:2] for copy in list_near_copies(store)] == [(2, 31), (31, 2)]


@pytest.fixture
def leaky(tmp_path):
    """An imported split whose train part has a copy of a test clip, under another signer's id."""
    clips = [
        Clip(
            f"{word}{n}", word, f"s{n}", part, swaying_take([word], 2 * n + len(word)), Span(0, 1.8)
        )
        for n, part in enumerate(("train", "train", "val", "test"))
        for word in ("apple", "pear")
    ]
    copy = Clip("copy", "pear", "s9", "train", copy_of(clips[-1].keypoints, 3), Span(0, 1.6))
    return make_corpus(tmp_path / "corpus", [*clips, copy])


def test_an_imported_split_is_reported_and_kept_while_ours_joins_the_copies(leaky, cli):
    with Store(leaky) as store:
        given = load_split(store)
    assert "pear3 (test) and copy (train)" in cli("build", "--corpus", leaky).err
    leaks = [finding for finding in check(leaky) if finding.kind == "near-copy in two splits"]
    assert [finding.serious for finding in leaks] == [True]
    split(leaky)
    with Store(leaky) as store:
        assert load_split(store) == given
        ours = load_split(store, "signers").tracks
    assert ours[8] == ours[9] == "train"


def test_our_split_is_mended_before_training_if_copies_come_to_light(leaky):
    with Store(leaky) as store:
        save_split(store, Split(name="ours", tracks=load_split(store).tracks))
        find_near_copies(store, SILENT)
        prepare_for_training(store, "ours", SILENT)
        mended = load_split(store, "ours")
    assert mended.tracks[8] == mended.tracks[9] == "train"
    assert "Moved to train: s3" in mended.meta["notes"][0]


def test_a_copy_of_a_test_clip_is_not_trained_on_and_no_independence_is_claimed(leaky, tmp_path):
    settings = {"epochs": 1, "width": 32, "depth": 1, "size": 16, "threads": 1}
    model = train("recognizer", leaky, tmp_path / "model", init="none", settings=settings)
    assert model.description.data["examples"] == [2, 2]
    scores = evaluate(model.folder, leaky)
    assert (scores["signer_independent"], scores["seen_clips"]) == (False, 0)
    assert "1 of these clips have a copy in train, such as pear3" in scores["notes"][-1]


def test_a_small_mirrored_copy_of_a_real_video_has_the_same_signer(tmp_path, data):
    face_weights.install()
    source = data / "wlasl100" / "videos" / "07087.mp4"
    small = (cv2.resize(frame.rgb()[:, ::-1], (144, 144)) for frame in read_frames(source))
    write_video(tmp_path / "copy.mp4", list(small)[7:])
    files = [source, tmp_path / "copy.mp4"]
    with Store(build(files, tmp_path / "c", labels="none", workers=1).corpus) as store:
        assert [abs(copy.shift) for copy in list_near_copies(store)] == pytest.approx([0.28] * 2)
        assert [track.signer_id for track in list_tracks(store)] == [1, 1]
