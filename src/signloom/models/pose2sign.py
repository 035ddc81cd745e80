"""Pose2Sign (Albanie et al., 2020): a ResNet-18 without its stem, on a picture of keypoints."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import scaled


class Residual(nn.Module):
    """A basic ResNet block of two convolutions."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, padding=1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            shortcut = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
            self.downsample.extend([shortcut, nn.BatchNorm2d(outputs)])

    def forward(self, values: Tensor) -> Tensor:
        change = self.bn2(self.conv2(functional.relu(self.bn1(self.conv1(values)))))
        return functional.relu(change + self.downsample(values))


class Pose2Sign(nn.Module):
    def __init__(self, classes: int, width: float = 1.0) -> None:
        super().__init__()
        self.stages = nn.Sequential(Residual(3, 3), Residual(3, 3))
        channels = 3
        for size in (scaled(size, width) for size in (128, 256, 512)):
            self.stages.extend([Residual(channels, size, stride=2), Residual(size, size)])
            channels = size
        self.head = nn.Sequential(nn.Dropout(0.5), nn.Linear(channels, classes))

    def forward(self, poses: Tensor) -> Tensor:
        """The logits of poses (batch, 3, frames, points), which hold x, y and confidence."""
        poses = poses.contiguous(memory_format=torch.channels_last)
        logits: Tensor = self.head(self.stages(poses).mean(dim=(2, 3)))
        return logits
