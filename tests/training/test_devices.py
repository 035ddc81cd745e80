"""Every recipe trains, validates and is exported with its tensors on the right device."""

from types import SimpleNamespace

import pytest
import torch
from accelerate import Accelerator

import signloom
from signloom.models import export
from signloom.runtime import inference
from signloom.training.recipes import RECIPES
from tests.docs import stand_ins
from tests.training.pretend_gpu import GPU, PretendGpu

_PICTURES = {"frames": 4, "size": 32, "width": 0.06}
_SENTENCES = {"width": 8, "layers": 1}
_ENCODER = {"width": 24, "depth": 1, "size": 8, "members": 2}
_TINY = {
    "recognizer": _ENCODER,
    "encoder": _ENCODER | {"hands": "hands", "catalogue": "list.json.gz"},
    "naive": {},
    "mouthing": {"width": 8, "fusion": 8, "words": "words.csv"},
    "sat": _SENTENCES | {"stage": "fine"},
    "translator": _SENTENCES,
    "attention": _SENTENCES,
    "own": {},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("devices")
    stand_ins.clip_corpus(folder / "words", None)
    stand_ins.aligned_corpus(folder / "episodes", None)
    stand_ins.bare_hands(folder / "hands", None)
    stand_ins.catalogue(folder / "list.json.gz", None)
    return folder


@pytest.mark.parametrize("recipe", [*RECIPES.registered, "own"])
def test_a_recipe_keeps_to_its_device(recipe, folder, tmp_path, monkeypatch, request):
    gpu, moved = PretendGpu(), []

    def convert(module, example, _shapes):
        assert not any(map(gpu.holds, [*module.parameters(), *module.buffers(), *example]))
        module(*example)

    def device(_):
        moved.append(GPU)
        return GPU

    monkeypatch.chdir(folder)
    monkeypatch.setattr(RECIPES, "registered", dict(RECIPES.registered))
    RECIPES.register("own", "tests.training.own_networks:TUNED")
    monkeypatch.setattr(Accelerator, "device", property(device))
    monkeypatch.setattr(export, "convert_network", convert)
    monkeypatch.setattr(inference.ov, "save_model", lambda *_, **__: None)
    corpus = "episodes" if recipe in ("sat", "translator", "attention") else "words"
    if recipe == "mouthing":
        stand_ins.speakers(
            folder / "grid.csv", SimpleNamespace(data=request.getfixturevalue("data"))
        )
        signloom.import_dataset("clips", "grid.csv", corpus := "speech")
    settings = {"max_steps": 2, "threads": 1, "device": "cpu"} | _TINY.get(recipe, _PICTURES)
    start = None if recipe == "own" else "none"
    with gpu:
        model = signloom.train(recipe, corpus, tmp_path, init=start, settings=settings)
    assert moved and (model.description.scores or recipe == "naive")


@pytest.mark.parametrize(
    "fault",
    [
        lambda there: there + torch.ones(2),
        lambda there: there.numpy(),
        lambda there: there.double(),
        lambda there: torch.nn.Linear(2, 2)(there),
        lambda there: torch.arange(2)[there.long()],
    ],
)
def test_the_pretend_gpu_refuses_what_a_real_one_would(fault):
    with PretendGpu():
        there = torch.ones(2, device=GPU)
        assert torch.nn.Linear(2, 2).to(there.device)(there * torch.tensor(2)).cpu().tolist()
        with pytest.raises(AssertionError):
            fault(there)
