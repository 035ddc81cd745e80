"""I3D (Carreira and Zisserman, 2017): an image network inflated in time.

On Inception, it has the weight names of its public PyTorch checkpoints.
"""

from collections import OrderedDict
from pathlib import Path
from typing import Literal

from torch import Tensor, nn
from torch.nn import functional

from signloom.core.errors import InputError
from signloom.models.backbones import BACKBONES, Backbone, stages_of
from signloom.models.export import read_tensors

HEAD = "logits."
STEM_WEIGHT = "Conv3d_1a_7x7.conv3d.weight"
HEAD_WEIGHT = "logits.conv3d.weight"

Head = Literal["global", "mean", "max"]
"""One pool over the whole clip, or logits for each pair of steps and then their mean or maximum."""


class I3D(nn.Module):
    def __init__(
        self,
        classes: int,
        inputs: int = 3,
        width: float = 1.0,
        head: Head = "global",
        backbone: Backbone = "inception",
    ) -> None:
        super().__init__()
        self.trunk, channels = BACKBONES[backbone](inputs, width, inflated=True)
        self.stages = stages_of(self.trunk)
        for name, layer in self.trunk.items():
            self.add_module(name, layer)
        self.logits = nn.Sequential(
            OrderedDict(dropout=nn.Dropout(0.5), conv3d=nn.Conv3d(channels, classes, 1))
        )
        self.head = head

    def forward(self, clips: Tensor) -> Tensor:
        """The logits of clips (batch, channels, frames, height, width)."""
        steps = self.steps(clips)
        span = int(steps.shape[2]) if self.head == "global" else min(2, int(steps.shape[2]))
        logits: Tensor = self.logits(functional.avg_pool3d(steps, (span, 1, 1), stride=1)).flatten(
            2
        )
        return logits.amax(dim=2) if self.head == "max" else logits.mean(dim=2)

    def steps(self, clips: Tensor) -> Tensor:
        """The trunk's output averaged over space: one step for every 8 frames, or 4 on ResNet."""
        for name in self.trunk:
            clips = self.get_submodule(name)(clips)
        return clips.mean(dim=(3, 4), keepdim=True)


class PooledFeatures(nn.Module):
    """An I3D without its head, which takes every `step`th frame, as it did in training."""

    def __init__(self, network: I3D, step: int = 1) -> None:
        super().__init__()
        self.network, self.step = network, step

    def forward(self, clips: Tensor) -> Tensor:
        return self.network.steps(clips[:, :, :: self.step]).mean(dim=(2, 3, 4))


def read_public_weights(path: Path) -> dict[str, Tensor]:
    """The weights in a pytorch-i3d, WLASL or BSL-1K file."""
    weights = read_tensors(path)
    if any(name not in weights or weights[name].ndim != 5 for name in (STEM_WEIGHT, HEAD_WEIGHT)):
        raise InputError(
            path, f"is not an I3D checkpoint: it needs {STEM_WEIGHT} and {HEAD_WEIGHT}"
        )
    return weights
