"""`train`, `evaluate` and `recognize` from the command line, mostly on synthetic signs."""

import csv
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from signloom.api.training import train
from signloom.core.time import Span
from signloom.formats.pose import write_pose
from signloom.recognition.provenance import read_seen
from signloom.signs.encoder import SHIPPED
from tests.media.videos import make_video
from tests.recognition.corpora import WORDS, Clip, make_corpus, synthetic_clips, synthetic_sign

TINY = {"epochs": 30, "width": 32, "depth": 1, "size": 16, "threads": 1}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    return make_corpus(tmp_path_factory.mktemp("signs") / "corpus", synthetic_clips())


@pytest.fixture(scope="module")
def model(corpus):
    return train("recognizer", corpus, corpus.parent / "model", init="none", settings=TINY).folder


def pose_file(path, keypoints):
    write_pose(path, [keypoints])
    return path


def test_scores_name_their_split_vocabulary_and_counts(cli, corpus, model, tmp_path):
    scores = cli("evaluate", model, "--corpus", corpus, "--report", tmp_path, "--json").json
    expected = {"top1": 100, "class_top5": 100, "clips": 3, "coverage": 100, "split": "given"}
    assert scores.items() >= {**expected, "vocabulary_size": 3, "signer_independent": True}.items()
    assert [row["signer"] for row in scores["by_signer"]] == ["s3"]
    with (tmp_path / "matrix.csv").open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[:2] == [["label", *WORDS], ["apple", "1", "0", "0"]]
    again = cli("score", "recognition", tmp_path / "answers.csv", "--corpus", corpus, "--json").json
    assert again.items() >= expected.items()
    assert "95% interval" in cli("evaluate", model, "--corpus", corpus).out


def test_missing_unknown_and_tiny_clips_give_true_figures(cli, model, tmp_path):
    clips = [
        Clip("short", "Apple", "x", "test", synthetic_sign("apple", frames=3), Span(0, 0.12)),
        Clip("new", "durian", "x", "test", synthetic_sign("durian")),
        Clip("lost", "bread", "x", "test"),
        Clip("copy", "bread", "x", "test", synthetic_sign("bread"), content="bread0"),
    ]
    scores = cli("evaluate", model, "--corpus", make_corpus(tmp_path, clips), "--json").json
    assert (scores["clips"], scores["coverage"], scores["seen_clips"]) == (3, 75, 1)
    assert scores["top5"] == pytest.approx(200 / 3)
    assert scores["signer_independent"] is False
    assert "outside the vocabulary" in " ".join(scores["notes"])


def test_predictions_that_leave_clips_out_get_them_wrong_and_claim_nothing(cli, corpus, tmp_path):
    (table := tmp_path / "answers.csv").write_text("file,prediction\napple3,apple\n")
    scores = cli("score", "recognition", table, "--corpus", corpus, "--json").json
    assert (scores["top1"], scores["clips"]) == (pytest.approx(100 / 3), 3)
    assert (scores["signer_independent"], scores["seen_clips"]) == (None, None)
    assert cli("score", "recognition", table, "--corpus", corpus).out.count("unknown") == 2


@pytest.mark.parametrize("change", ["a signer is unknown", "other clips were trained on"])
def test_independence_is_unknown_where_a_signer_is(cli, model, tmp_path, change):
    first, *others = synthetic_clips()
    clips = [first._replace(signer=None), *others] if "signer" in change else others
    scores = cli("evaluate", model, "--corpus", make_corpus(tmp_path, clips), "--json").json
    assert (scores["signer_independent"], scores["seen_clips"]) == (None, 0)


@pytest.mark.parametrize(
    ("signer", "init", "is_pretrained"),
    [("s3", None, False), ("s3", "shipped", True), ("s0", None, True)],
)
def test_the_usual_start_is_one_that_has_not_seen_the_test_signers(
    tmp_path, monkeypatch, signer, init, is_pretrained
):
    label, name = next(key for key in read_seen(SHIPPED)[0].spans if "/" in key).split("/")
    seen = Clip(name, label, signer, "train", synthetic_sign(label))
    corpus = make_corpus(tmp_path / "c", [*synthetic_clips(), seen])
    monkeypatch.setattr("signloom.training.loop.train", lambda *given: given[2:4])
    settings, job = train("recognizer", corpus, tmp_path / "m", init=init)
    assert (job.init, settings.epochs) == ((SHIPPED, 24) if is_pretrained else (None, 60))


def test_a_model_is_narrowed_to_a_subset_only_on_request(cli, model, corpus, tmp_path):
    subset = make_corpus(tmp_path / "subset", synthetic_clips(words=WORDS[:2]))
    sizes = [
        cli("evaluate", model, "--corpus", subset, *more, "--json").json["vocabulary_size"]
        for more in ([], ["--restrict"])
    ]
    assert sizes == [3, 2]
    (words := tmp_path / "words.txt").write_text("APPLE\r\n\r\ncheese \r\n")
    scores = cli("evaluate", model, "--corpus", corpus, "--vocabulary", words, "--json").json
    assert (scores["clips"], scores["vocabulary"]) == (2, "words.txt")


def test_says_what_the_starting_model_has_seen(cli, model, tmp_path):
    other = make_corpus(tmp_path / "c", synthetic_clips(("test", "val", "train", "train")))
    tuned = train("recognizer", other, tmp_path / "m", init=model, settings={"epochs": 1})
    scores = cli("evaluate", tuned.folder, "--corpus", other, "--json").json
    assert (scores["signer_independent"], scores["seen_clips"]) == (False, 3)
    assert "the starting model has seen 1 of these 1 signers" in scores["notes"][-1]


def test_one_signer_means_held_out_clips(cli, tmp_path):
    clips = [clip._replace(signer="only") for clip in synthetic_clips([None] * 5)]
    corpus = make_corpus(tmp_path / "c", clips)
    trained = cli("train", "naive", "--corpus", corpus, "--out", tmp_path / "m")
    assert "9 clips to train on and 3" in trained.err
    assert "not signer-independent" in trained.err
    scores = cli("evaluate", tmp_path / "m", "--corpus", corpus, "--json").json
    assert scores["top1"] == pytest.approx(100 / 3)
    assert (scores["signer_independent"], scores["seen_clips"]) == (False, 0)


def test_known_signers_are_split_if_nothing_else_is(cli, tmp_path):
    corpus = make_corpus(tmp_path / "c", synthetic_clips([None] * 5))
    model = train("naive", corpus, tmp_path / "m").folder
    scores = cli("evaluate", model, "--corpus", corpus, "--json").json
    assert (scores["split"], scores["signer_independent"]) == ("signers", True)


def test_a_copy_of_a_test_clip_is_not_trained_on(tmp_path):
    copy = Clip("copy", "bread", "s0", "train", content="apple3")
    corpus = make_corpus(tmp_path / "c", [*synthetic_clips(), copy])
    assert train("naive", corpus, tmp_path / "m").description.data["examples"] == [2, 2, 2]


@pytest.mark.parametrize(
    ("clips", "message"),
    [
        (synthetic_clips(words=["apple"]), "only one word"),
        (synthetic_clips(["val", "test"]), "no training clips"),
        ([clip._replace(keypoints=None) for clip in synthetic_clips()], "no training clip with"),
        ([], "no labelled clips"),
    ],
)
def test_a_corpus_that_cannot_be_learnt_is_explained(cli, tmp_path, clips, message):
    corpus = make_corpus(tmp_path / "c", clips)
    outcome = cli("train", "recognizer", "--corpus", corpus, "--out", tmp_path / "m")
    assert outcome.code == 1
    assert message in outcome.err


def test_an_empty_part_and_a_wrong_model_are_explained(cli, corpus, model, tmp_path):
    untested = make_corpus(tmp_path / "c", synthetic_clips(["train", "val"]))
    assert "has no test clips" in cli("evaluate", model, "--corpus", untested).err
    assert "not a signloom model" in cli("evaluate", corpus, "--corpus", corpus).err
    wrong = cli("train", "hcn", "--corpus", corpus, "--out", tmp_path / "m", "--init", model)
    assert "kind recognizer" in wrong.err


def test_recognize_answers_each_file_or_says_why_not(cli, model, tmp_path):
    sign = synthetic_sign("cheese", 9)
    resting = replace(sign, confidence=sign.confidence * (np.arange(sign.points.shape[1]) < 25))
    (tmp_path / "broken.mp4").write_text("no video")
    files = [
        pose_file(tmp_path / "left.pose", sign.mirrored()),
        pose_file(tmp_path / "resting.pose", resting),
        make_video(tmp_path / "nobody.mp4", 3) and tmp_path / "nobody.mp4",
    ]
    outcome = cli("recognize", *files, "--model", model, "--json")
    left, *empty = outcome.json
    assert (left["predictions"][0]["label"], left["fits"]) == ("cheese", True)
    assert 0.5 < sum(prediction["score"] for prediction in left["predictions"]) <= 1
    assert [(result["predictions"], result["fits"]) for result in empty] == [([], False)] * 2
    assert "trained on keypoints" not in outcome.err
    foreign = pose_file(tmp_path / "foreign.pose", replace(sign, extractor=""))
    assert "trained on keypoints from synthetic" in cli("recognize", foreign, "--model", model).err
    mixed = cli("recognize", tmp_path / "broken.mp4", files[0], "--model", model)
    assert (mixed.code, "cheese" in mixed.out, "broken.mp4" in mixed.err) == (1, True, True)


def test_a_dictionary_is_read_again_only_where_it_changed(cli, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.pipeline.dictionaries.cache_folder", lambda: tmp_path / "cache")
    for word in ("Käse", "brot"):
        pose_file(tmp_path / "words" / f"{word}.pose", synthetic_sign(word))
    (tmp_path / "words" / "brot.pose").rename(tmp_path / "words" / "brot.keypoints.pose")
    (tmp_path / "words" / "brot.mp4").write_text("never opened, as its keypoints lie beside it")
    query = pose_file(tmp_path / "queries" / "1.pose", synthetic_sign("brot", 5, frames=15))

    def answer(dictionary=tmp_path / "words"):
        return cli("recognize", query.parent, "--dictionary", dictionary, "--json").json[0]

    assert [p["label"] for p in answer()["predictions"]] == ["brot", "käse"]
    with monkeypatch.context() as patch:
        patch.setattr("signloom.pipeline.dictionaries.Clip", None)
        assert answer()["fits"]
    pose_file(tmp_path / "words" / "Käse.pose", synthetic_sign("brot", 5, frames=15))
    assert answer()["predictions"][0]["label"] == "käse"
    assert {p["label"] for p in answer(corpus)["predictions"]} == set(WORDS)


@pytest.mark.parametrize("options", [[], ["--sign-language", "bfi"]])
def test_no_language_is_guessed(cli, options):
    assert cli("recognize", "clip.mp4", *options).code == 2


def test_the_built_in_model_names_a_real_sign_without_torch(data):
    script = (
        "import sys; sys.modules['torch'] = None\n"
        "from signloom.api.recognizing import recognize\n"
        "print(recognize(sys.argv[1:], sign_language='ase')[0].predictions[0].label)"
    )
    clip = data / "wlasl100" / "videos" / "07093.mp4"
    done = subprocess.run([sys.executable, "-c", script, clip], capture_output=True, text=True)
    assert done.stdout.strip() == "book", done.stderr
