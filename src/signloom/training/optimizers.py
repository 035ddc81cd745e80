"""Optimisers and learning-rate schedules."""

import math
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from signloom.training.recipe import TrainingSettings


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps (Jordan et al., 2024), scaled to share AdamW's rate.

    torch's own works in bfloat16, which most laptop processors only emulate.
    """

    def __init__(self, matrices: Iterable[Tensor], rate: float, momentum: float, decay: float):
        super().__init__(matrices, {"lr": rate, "momentum": momentum, "weight_decay": decay})

    def step(self, closure: Any = None) -> None:  # type: ignore[override]  # noqa: ARG002
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is None:
                    continue
                velocity = self.state[matrix].setdefault("velocity", torch.zeros_like(matrix))
                velocity.mul_(group["momentum"]).add_(matrix.grad)
                update = _orthogonal(matrix.grad.add(velocity, alpha=group["momentum"]).flatten(1))
                rate = group["lr"] * 0.2 * math.sqrt(max(update.shape))
                matrix.data.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.data.add_(update.reshape(matrix.shape), alpha=-rate)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (torch.linalg.norm(matrix) + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix


def make_optimizers(network: nn.Module, settings: TrainingSettings) -> list[torch.optim.Optimizer]:
    rate, decay = settings.learning_rate, settings.weight_decay
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    if not weights:
        return []
    if settings.optimizer == "sgd":
        return [torch.optim.SGD(weights, rate, settings.momentum, weight_decay=decay)]
    matrices = {
        layer.weight: None
        for layer in network.modules()
        if settings.optimizer == "muon"
        and isinstance(layer, nn.Linear | nn.Conv2d | nn.Conv3d)
        and layer.weight.requires_grad
        and min(layer.weight.shape[:2]) > 1
    }
    others = [weight for weight in weights if weight not in matrices]
    groups = [
        {"params": [weight for weight in others if weight.ndim > 1], "weight_decay": decay},
        {"params": [weight for weight in others if weight.ndim <= 1], "weight_decay": 0.0},
    ]
    optimizers: list[torch.optim.Optimizer] = [torch.optim.AdamW(groups, rate, fused=True)]
    if matrices:
        optimizers.append(Muon(list(matrices), rate, settings.momentum, decay))
    return optimizers


def learning_rate(settings: TrainingSettings, step: int, steps: int, epoch: int) -> float:
    rate = settings.learning_rate * min(1.0, (step + 1) / max(1.0, settings.warmup * steps))
    if settings.decay == "cosine":
        return rate * (1 + math.cos(math.pi * step / steps)) / 2
    if settings.decay == "step":
        return rate * 0.1 ** sum(epoch >= after for after in settings.decay_after)
    return rate
