"""A recipe in someone's own package, from its entry point to every command, on a drawn signer."""

import json
import shutil

import numpy as np
import pytest

import signloom
from signloom.data.encoders import open_encoder
from signloom.formats.pose import write_pose
from signloom.signs.encoder import load_encoder
from tests.docs.stand_ins import WORDS, clip_corpus, sign
from tests.drawn import write_talk
from tests.packages import install
from tests.training import own_networks

_NAMES = ("HANDS", "KEYPOINTS", "FRAMES", "TUNED", "UNPOOLED", "DURATIONS", "MeanOfSteps")


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    points = "\n".join(f'{name.lower()} = "{own_networks.__name__}:{name}"' for name in _NAMES)
    project = '[project]\nname = "own"\nversion = "1"\n[project.entry-points."signloom.recipes"]\n'
    (folder / "pyproject.toml").write_text(project + points)
    clip_corpus(folder / "words", None)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIGNLOOM_CACHE", str(folder / "cache"))
        install(folder, patch)
        yield folder / "words"


@pytest.fixture(scope="module")
def model(words):
    return signloom.train("hands", words, words.with_name("model"), settings={"width": 24}).folder


def test_it_is_scored_and_recognises_from_the_command_line(words, model, cli, tmp_path):
    scores = cli("evaluate", model, "--corpus", words, "--json").json
    assert (scores["top1"], scores["signer_independent"], scores["seen_clips"]) == (100, True, 0)
    write_pose(tmp_path / "a.pose", [sign("garden", 7)])
    write_pose(tmp_path / "b.pose", [sign("garden", 7).frames(0, 1)])
    for more in ([], ["--dictionary", words]):
        signed, still = cli("recognize", tmp_path, "--model", model, "--json", *more).json
        assert signed["predictions"][0]["label"] == "garden" and not still["predictions"]
    assert "The length of a clip's vector" in cli("train", "hands", "--help").out


def test_a_build_stores_its_windows_and_spots_its_words(model, cli, tmp_path):
    sentences = [f"See the {word} now." for word in WORDS[:3]] * 3
    talk, corpus = write_talk(tmp_path / "in/talk.pose", *sentences), tmp_path / "c"
    options = "--encoder", model, "--sign-language", "ase", "--precision", 0, "--workers", 1
    built = cli("build", talk, "--corpus", corpus, *options)
    [_, _, third, *_, last] = signloom.Corpus(corpus).samples("sentences", load="features")
    assert third["features"].shape[1] == 24 and last["end"] > 64 * 4 / 25
    # The drawn signer repeats three sentences, and the last sentence is read in a later piece.
    one, other = (s["features"].sum(axis=0) for s in (third, last))
    assert one @ other / np.linalg.norm(one) / np.linalg.norm(other) > 0.98
    assert "own words were not spotted" in built.err
    described = shutil.copytree(model, tmp_path / "asl") / "model.json"
    described.write_text(described.read_text().replace('language": ""', 'language": "ase"'))
    assert "not spotted" not in cli("build", "--corpus", corpus, "--encoder", described.parent).err
    assert {one.label for one in signloom.Corpus(corpus).records("spottings")} == {*WORDS[:3]}


@pytest.mark.parametrize("recipe", ["keypoints", "frames"])
def test_other_inputs_score_as_they_did_in_training(words, recipe, tmp_path):
    trained = signloom.train(recipe, words, tmp_path, settings={"epochs": 2, "length": 6})
    scores = signloom.evaluate(tmp_path, words, part="val")
    assert scores["top1"] == pytest.approx(trained.description.scores["top1"], abs=0.1)
    write_pose(tmp_path / "a.pose", [sign("book", 7)])
    [answer] = signloom.recognize(tmp_path / "a.pose", model=tmp_path)
    assert bool(answer.predictions) == (recipe == "keypoints") != ("pictures" in str(answer.error))


def test_a_network_inherits_the_terms_and_footage_of_an_encoder_inside_it(words, tmp_path):
    shipped = load_encoder().checkpoint
    trained = signloom.train("tuned", words, tmp_path, settings={"max_steps": 1})
    assert trained.description.licence == shipped.description.licence
    seen, its = (json.loads((f / "seen.json").read_text()) for f in (tmp_path, shipped.folder))
    assert its["own"] and seen["inherited"].keys() >= its["own"].keys()
    with pytest.raises(signloom.UsageError, match="--init none"):
        signloom.train("tuned", words, tmp_path / "other", init="none")


def test_a_task_of_ones_own_gets_the_loop(words, tmp_path):
    trained = signloom.train("durations", words, tmp_path)
    _, first, *_, last = trained.file("curves.csv").read_text().split()
    assert float(last.split(",")[1]) < float(first.split(",")[1])


def test_training_goes_on_from_a_model(words, model, tmp_path):
    brief = {"max_steps": 1, "learning_rate": 1e-9}
    signloom.train("hands", words, tmp_path, init=model, settings=brief | {"width": 24})
    before, after = (open_encoder(folder).vocabulary().vectors for folder in (model, tmp_path))
    assert after == pytest.approx(before, abs=1e-5)
    with pytest.raises(signloom.InputError, match="does not fit MeanOfSteps"):
        signloom.train("hands", words, tmp_path, init=model, settings=brief)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"recipe": "hands"', '"recipe": "gone"', "install the package"),
        ('"recipe": "hands"', '"recipe": "keypoints"', "other settings or inputs"),
        ('"width"', '"breadth"', "other settings or inputs"),
        ('"width": 24', '"width": 8', "does not fit MeanOfSteps"),
    ],
)
def test_a_model_whose_package_has_changed_says_so(model, tmp_path, old, new, message):
    described = shutil.copytree(model, tmp_path / "m") / "model.json"
    described.write_text(described.read_text().replace(old, new))
    with pytest.raises(signloom.InputError, match=message):
        open_encoder(described.parent)


@pytest.mark.parametrize(
    ("recipe", "message"),
    [("unpooled", "one vector for each clip"), ("meanofsteps", "not a recipe")],
)
def test_the_usual_slips_are_explained(words, cli, tmp_path, recipe, message):
    assert message in cli("train", recipe, "--corpus", words, "--out", tmp_path).err
