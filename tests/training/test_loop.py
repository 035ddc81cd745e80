import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from signloom.core.errors import InputError, SignloomError, UsageError
from signloom.runtime.checkpoint import Description
from signloom.training import loop
from signloom.training.optimizers import learning_rate
from signloom.training.output import locked_output
from signloom.training.recipe import Recipe, Task, TrainingJob, TrainingSettings, find_recipe

ONE_OF_TWO = """
import json, pathlib, sys, torch
from tests.training.test_loop import run

_, task = run(pathlib.Path(sys.argv[1]), epochs=1, device="cpu")
backend = torch.distributed.group.WORLD._get_backend(torch.device("cpu"))
drawn = [int(index) for batch in task.drawn for index in batch]
weights = task.network[0].weight.tolist()
print(json.dumps({"drawn": drawn, "weights": weights, "days": backend.options._timeout.days}))
"""


class Killed(BaseException):
    pass


class Line(Task):
    """Fits a synthetic line, with dropout and noise, so that every source of chance counts."""

    def __init__(self, kill_at=None, scores=None):
        layers = torch.nn.Linear(3, 8), torch.nn.Dropout(0.2), torch.nn.Linear(8, 1)
        self.network, self.size = torch.nn.Sequential(*layers), 10
        self.description = Description("line")
        self.kill_at, self.scores, self.drawn, self.validated = kill_at, scores, [], []
        self.memory["offset"] = np.zeros(1, np.float32)

    def before_epoch(self, epoch):
        self.memory["offset"] += 0.01

    def batch(self, indices, rng):
        if len(self.drawn) == self.kill_at:
            raise Killed
        self.drawn.append(indices)
        inputs = rng.normal(size=(len(indices), 3)).astype(np.float32)
        return inputs, inputs.sum(axis=1, keepdims=True) + self.memory["offset"]

    def loss(self, network, inputs, targets):
        return (network(inputs) - targets).square().mean()

    def validate(self):
        self.validated.append(self.network[0].weight.clone())
        return {"score": self.scores[len(self.validated) - 1]} if self.scores else {}


def run(out, seed=0, task=None, **overrides):
    made = []

    def make(job, settings):
        made.append(Line(**task or {}))
        return made[0]

    settings = TrainingSettings.overridden({"epochs": 4, "batch_size": 4, "threads": 1} | overrides)
    return loop.train(
        "line", Recipe(TrainingSettings, make), settings, TrainingJob(None, seed=seed), out
    ), made[0]


@pytest.mark.parametrize("optimizer", ["adamw", "sgd", "muon"])
def test_a_killed_run_goes_on_to_the_same_weights(tmp_path, monkeypatch, optimizer):
    whole, _ = run(tmp_path / "whole", optimizer=optimizer)
    monkeypatch.setattr(loop._Run, "next_save", property(lambda _: 0, lambda *_: None), False)
    with pytest.raises(Killed):
        run(tmp_path / "killed", task={"kill_at": 7}, optimizer=optimizer)
    resumed, task = run(tmp_path / "killed", optimizer=optimizer)
    assert len(task.drawn) == 12 - 7
    assert resumed.identity == whole.identity
    assert resumed.file("curves.csv").read_text() == whole.file("curves.csv").read_text()
    assert not (tmp_path / "killed" / ".training").exists()


def test_the_seed_alone_decides_the_weights(tmp_path):
    first, task = run(tmp_path / "a")
    assert sorted(np.concatenate(task.drawn[:3])) == list(range(10))
    assert run(tmp_path / "b", loaders=2)[0].identity == first.identity
    assert run(tmp_path / "c", seed=1)[0].identity != first.identity


def test_the_best_validated_weights_are_kept(tmp_path):
    model, task = run(tmp_path, task={"scores": [1, 5, 2, 3]})
    assert model.description.scores == {"score": 5, "epoch": 2}
    stored = model.arrays("weights.safetensors")["0.weight"]
    np.testing.assert_array_equal(stored, task.validated[1].numpy())


def test_mixed_precision_trains_and_gives_other_weights(tmp_path):
    assert run(tmp_path / "a", precision="bf16")[0].identity != run(tmp_path / "b")[0].identity


@pytest.mark.parametrize("device", ["cuda", "mps"])
def test_a_gpu_that_is_asked_for_is_insisted_on(tmp_path, monkeypatch, device):
    monkeypatch.setattr(getattr(torch, device), "is_available", lambda: False)
    with pytest.raises(SignloomError, match=f"device={device}.*finds no such GPU"):
        run(tmp_path, device=device)


def test_a_launcher_cannot_put_a_run_that_insists_on_a_gpu_on_the_cpu(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setenv("ACCELERATE_USE_CPU", "true")
    with pytest.raises(UsageError, match="set to use the CPU"):
        run(tmp_path, device="cuda")


def test_two_processes_share_a_run_and_wait_for_each_other_for_days(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    group = {
        "WORLD_SIZE": "2",
        "LOCAL_WORLD_SIZE": "2",
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": port,
    }
    processes = [
        subprocess.Popen(
            [sys.executable, "-c", ONE_OF_TWO, tmp_path],
            env=os.environ | group | {"RANK": rank, "LOCAL_RANK": rank, "GLOO_SOCKET_IFNAME": "lo"},
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )
        for rank in "01"
    ]
    first, second = (json.loads(one.communicate()[0].splitlines()[-1]) for one in processes)
    assert sorted(first["drawn"] + second["drawn"]) == list(range(10))
    assert first["weights"] == second["weights"]
    assert first["days"] >= 7


def test_divergence_is_an_error_and_writes_no_model(tmp_path):
    with pytest.raises(SignloomError, match="diverged"):
        run(tmp_path, optimizer="sgd", learning_rate=1e9)
    assert not (tmp_path / "model.json").exists()


@pytest.mark.parametrize("name", ["thesis.txt", "model.json"])
def test_a_folder_of_other_files_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match="holds other files"):
        run(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_earlier_model_is_kept(tmp_path):
    run(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert run(tmp_path, seed=1)[0].description.training["seed"] == 1
    assert json.loads((tmp_path / "previous/1/model.json").read_text())["training"]["seed"] == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_two_runs_do_not_share_a_folder(tmp_path):
    with locked_output(tmp_path), pytest.raises(InputError, match="another training run"):
        run(tmp_path)


def test_a_papers_name_gives_its_settings():
    bobsl = find_recipe("i3d").settings.overridden({"paper": "bobsl"})
    assert (bobsl.frames, bobsl.epochs, bobsl.batch_size, bobsl.optimizer) == (16, 25, 4, "sgd")
    assert [learning_rate(bobsl, 9, 99, epoch) for epoch in (19, 20)] == [0.01, 0.001]
    typed = {"paper": "msasl", "Decay-After": "5, 10", "flip": "no"}
    msasl = find_recipe("i3d").settings.overridden(typed)
    assert (msasl.frames, msasl.epochs, msasl.decay_after, msasl.flip) == (64, 40, (5, 10), False)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"epoch": "3"}, "Try: epochs"),
        ({"epochs": "0"}, "above 0"),
        ({"epochs": "many"}, "valid integer"),
        ({"learning_rate": "nan"}, "finite"),
        ({"weight_decay": "-1"}, "negative"),
        ({"depth": "99"}, "less than or equal"),
    ],
)
def test_a_wrong_setting_is_explained(typed, message):
    with pytest.raises(UsageError, match=message):
        find_recipe("recognizer").settings.overridden(typed)
