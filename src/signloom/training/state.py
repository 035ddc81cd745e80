"""How far a run has come, saved without a pickle so that it can go on after a kill."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.training.recipe import Task

_PLAIN = ("step", "losses", "history", "scores", "cpu_seconds", "scaler")


def snapshot(tensors: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """Copies of tensors on the CPU that share no memory, as safetensors requires."""
    return {
        name: tensor.detach().cpu().clone(memory_format=torch.contiguous_format)
        for name, tensor in tensors.items()
    }


@dataclass
class RunState:
    """The progress of a run: its step, its history, and the best weights so far."""

    step: int = 0
    losses: list[float] = field(default_factory=list)
    """The losses of the steps since the last row of `history`."""
    history: list[dict[str, float]] = field(default_factory=list)
    scores: dict[str, float] = field(default_factory=dict)
    """The validation scores of the weights in `best`."""
    best: dict[str, Tensor] = field(default_factory=dict)
    cpu_seconds: float = 0.0
    scaler: dict[str, Any] = field(default_factory=dict)
    """The loss scale of fp16 training."""

    def save(self, path: Path, task: Task, optimizers: Sequence[torch.optim.Optimizer]) -> None:
        groups = {
            "network": task.network.state_dict(),
            "best": self.best,
            "memory": {name: torch.from_numpy(rows.copy()) for name, rows in task.memory.items()},
        }
        for number, optimizer in enumerate(optimizers):
            groups[f"optimizer{number}"] = {
                f"{weight}/{name}": value
                for weight, values in optimizer.state_dict()["state"].items()
                for name, value in values.items()
                if value is not None
            }
        tensors = {f"{g}/{name}": t for g, group in groups.items() for name, t in group.items()}
        plain = json.dumps({name: getattr(self, name) for name in _PLAIN})
        try:
            with replacing(path) as partial:
                save_file(snapshot(tensors), partial, {"state": plain})
        except SafetensorError as error:
            raise InputError(path, f"could not be written: {error}") from error

    @classmethod
    def restore(
        cls, path: Path, task: Task, optimizers: Sequence[torch.optim.Optimizer]
    ) -> "RunState":
        groups: dict[str, dict[str, Tensor]] = {"best": {}, "memory": {}}
        try:
            with safe_open(path, "pt") as stored:
                plain = json.loads(stored.metadata()["state"])
                for key in stored.keys():  # noqa: SIM118
                    group, name = key.split("/", 1)
                    groups.setdefault(group, {})[name] = stored.get_tensor(key).clone()
        except SafetensorError as error:
            raise InputError(path, "is damaged; delete it to start the run afresh") from error
        task.network.load_state_dict(groups["network"])
        task.memory.update({name: rows.numpy() for name, rows in groups["memory"].items()})
        for number, optimizer in enumerate(optimizers):
            values: dict[int, dict[str, Tensor]] = {}
            for key, tensor in groups.get(f"optimizer{number}", {}).items():
                weight, name = key.split("/")
                values.setdefault(int(weight), {})[name] = tensor
            optimizer.load_state_dict(optimizer.state_dict() | {"state": values})
        return cls(best=groups["best"], **plain)
