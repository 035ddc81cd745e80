"""Every recognition recipe, made small, on four real clips."""

import numpy as np
import pytest
import torch

from signloom.api.evaluation import evaluate
from signloom.corpus.store.database import Store
from signloom.data.labelled import load_signs
from signloom.models.export import load_weights
from signloom.recognition.reading import Clip as Input
from signloom.recognition.recognizers import from_checkpoint
from signloom.signs.encoder import SPEEDS, HandsEncoder
from signloom.signs.hands import Hands
from signloom.training import loop
from signloom.training.recipe import TrainingJob, find_recipe
from tests.recognition.corpora import Clip, make_corpus, real_clips

SMALL = {
    "epochs": 25,
    "batch_size": 4,
    "optimizer": "adamw",
    "learning_rate": 3e-3,
    "decay": "cosine",
    "threads": 1,
}
WINDOW = SMALL | {
    "frames": 4,
    "step": 3,
    "size": 32,
    "width": 0.06,
    "zoom": 1,
    "zooms": "1,1",
    "shift": 0,
    "flip": False,
    "colour": 0,
}
RECIPES = {
    "recognizer": SMALL | {"width": 32, "depth": 1, "size": 16},
    "pose2sign": WINDOW,
    "hcn": WINDOW | {"dropout": 0, "width": 0.12, "epochs": 120},
    "i3d": WINDOW,
    "i3d-flow": WINDOW | {"epochs": 50},
    "c3d": WINDOW | {"epochs": 100, "learning_rate": 1e-3, "size": 16},
    "vgg-lstm": WINDOW,
    "re-sign": WINDOW | {"realign_every": 12, "learning_rate": 1e-2},
}


@pytest.fixture(scope="module")
def corpus(data, tmp_path_factory):
    absent = Clip("absent", "book", "someone", "test")
    return make_corpus(tmp_path_factory.mktemp("real") / "corpus", [*real_clips(data), absent])


@pytest.mark.parametrize("name", RECIPES)
def test_learns_and_gives_the_same_answer_once_exported(name, corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.evaluation.classifier.ensure_keypoints", lambda *a, **k: None)
    recipe = find_recipe(name)
    settings = recipe.settings.overridden(RECIPES[name])
    with Store(corpus) as store:
        job = TrainingJob(store, from_nothing=True)
        model = loop.train(name, recipe, settings, job, tmp_path / "model")
        task = recipe.task(job, settings)
        example = load_signs(store).part("train")[0]
    assert model.description.labels == ("book", "computer")
    assert evaluate(model.folder, corpus, part="train")["top1"] == 100

    load_weights(task.network, model)
    task.network.eval()
    if name == "recognizer":
        hands = [Hands.of(example.keypoints())]
        exported, reloaded = HandsEncoder(model).embed_hands(hands), task.embed(hands, SPEEDS)
    else:
        window = task.batch(np.arange(3), np.random.default_rng(0))[0]
        assert window.shape == (3, *task.reading.shape)
        assert len(task.network(torch.from_numpy(window))) == 3
        clip = Input(example.video.path, example.span, None, example.keypoints())
        exported = from_checkpoint(model).scores(clip)
        reloaded = task.scores(example)
    np.testing.assert_allclose(exported, reloaded, atol=0.02, rtol=0.02)
