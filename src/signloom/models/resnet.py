"""ResNet-18 (He et al., 2016) for clips: inflated in time for I3D, or frame by frame.

The layers carry the names that its ImageNet checkpoints use.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import PartialMaxPool, scaled

_FIRST_INFLATED = 3
"""Earlier stages see one frame at a time, which costs a third and lets them stay as they start."""


class ClipResidual(nn.Module):
    """A basic ResNet block. An inflated one halves the steps of time, and then spans three."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1, inflated: bool = False) -> None:
        super().__init__()
        time, strides = 3 if inflated else 1, (1, stride, stride)
        self.pool = PartialMaxPool(2, 1, 1) if inflated else nn.Identity()
        self.conv1 = nn.Conv3d(
            inputs, outputs, (time, 3, 3), strides, (time // 2, 1, 1), bias=False
        )
        self.bn1 = nn.BatchNorm3d(outputs)
        self.conv2 = nn.Conv3d(outputs, outputs, (1, 3, 3), padding=(0, 1, 1), bias=False)
        self.bn2 = nn.BatchNorm3d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            shortcut = nn.Conv3d(inputs, outputs, 1, strides, bias=False)
            self.downsample.extend([shortcut, nn.BatchNorm3d(outputs)])

    def forward(self, values: Tensor) -> Tensor:
        values = self.pool(values)
        change = self.bn2(self.conv2(functional.relu(self.bn1(self.conv1(values)), inplace=True)))
        return functional.relu(change + self.downsample(values), inplace=True)


def resnet18(inputs: int, width: float, *, inflated: bool) -> tuple[dict[str, nn.Module], int]:
    """The layers, for (batch, channels, frames, height, width), and the last one's channels."""
    channels = scaled(64, width)
    layers: dict[str, nn.Module] = {
        "conv1": nn.Conv3d(inputs, channels, (1, 7, 7), (1, 2, 2), (0, 3, 3), bias=False),
        "bn1": nn.BatchNorm3d(channels),
        "maxpool": nn.MaxPool3d((1, 3, 3), (1, 2, 2), (0, 1, 1)),
        "relu": nn.ReLU(),
    }
    for stage, size in enumerate((64, 128, 256, 512), start=1):
        outputs, in_time = scaled(size, width), inflated and stage >= _FIRST_INFLATED
        layers[f"layer{stage}"] = nn.Sequential(
            ClipResidual(channels, outputs, min(stage, 2), in_time),
            ClipResidual(outputs, outputs),
        )
        channels = outputs
    return layers, channels


def inflate(image: Mapping[str, Tensor], network: nn.Module) -> dict[str, Tensor]:
    """An image network's weights in the shapes of a network for clips.

    A kernel fills the middle step of time, so the network starts as the image network on each
    frame. For an input that is not colour, each filter reads one channel as if it were grey.
    """
    weights = dict(image)
    for name, own in network.state_dict().items():
        if own.ndim == 5 and (kernel := image.get(name)) is not None:
            if kernel.shape[1] != own.shape[1]:
                reads = torch.eye(own.shape[1])[torch.arange(len(own)) % own.shape[1]]
                kernel = kernel.sum(dim=1, keepdim=True) * reads[..., None, None]
            weights[name] = torch.zeros_like(own)
            weights[name][:, :, own.shape[2] // 2] = kernel
    return weights
