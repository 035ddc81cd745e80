"""The hierarchical co-occurrence network (Li et al., 2018), on positions and on their changes."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import PartialMaxPool, scaled


class Stream(nn.Module):
    """One of HCN's two branches: convolutions within each point, and then across points."""

    def __init__(self, points: int, width: float, dropout: float) -> None:
        super().__init__()
        wide, narrow = scaled(64, width), scaled(32, width)
        self.each_point = nn.Sequential(
            nn.Conv2d(3, wide, 1), nn.ReLU(), nn.Conv2d(wide, wide, (3, 1), padding=(1, 0))
        )
        self.all_points = nn.Sequential(
            *(nn.Conv2d(points, narrow, 3, padding=1), PartialMaxPool(2, 2)),
            *(nn.Conv2d(narrow, wide, 3, padding=1), nn.Dropout2d(dropout), PartialMaxPool(2, 2)),
        )

    def forward(self, poses: Tensor) -> Tensor:
        poses = poses.contiguous(memory_format=torch.channels_last)
        # The points become channels, so that one convolution sees all of them at once.
        maps: Tensor = self.all_points(self.each_point(poses).transpose(1, 3))
        return maps


class HCN(nn.Module):
    def __init__(
        self, classes: int, frames: int, points: int, width: float = 1.0, dropout: float = 0.5
    ) -> None:
        super().__init__()
        self.position, self.motion = (Stream(points, width, dropout) for _ in range(2))
        wide, hidden = scaled(64, width), scaled(512, width)
        self.joined = nn.Sequential()
        for inputs, outputs in ((2 * wide, 2 * wide), (2 * wide, 4 * wide)):
            layer = nn.Conv2d(inputs, outputs, 3, padding=1)
            self.joined.extend([layer, nn.ReLU(), nn.Dropout2d(dropout), PartialMaxPool(2, 2)])
        cells = math.ceil(frames / 16) * math.ceil(wide / 16)
        self.hidden = nn.Sequential(
            nn.Flatten(), nn.Linear(4 * wide * cells, hidden), nn.ReLU(), nn.Dropout(dropout)
        )
        self.head = nn.Linear(hidden, classes)
        for name, weight in self.named_parameters():
            (nn.init.zeros_ if name.endswith("bias") else nn.init.xavier_uniform_)(weight)

    def forward(self, poses: Tensor) -> Tensor:
        """The logits of poses (batch, 3, frames, points), which hold x, y and confidence."""
        changes = poses[:, :, 1:] - poses[:, :, :-1]
        changes = functional.interpolate(changes, poses.shape[2:], mode="bilinear")
        streams = torch.cat([self.position(poses), self.motion(changes)], dim=1)
        logits: Tensor = self.head(self.hidden(self.joined(streams)))
        return logits
