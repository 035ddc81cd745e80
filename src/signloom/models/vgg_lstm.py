"""MS-ASL's 2D baseline: VGG16 on each frame, then an LSTM whose last output is classified."""

import torch
from torch import Tensor, nn

from signloom.models.sizes import PartialMaxPool, scaled

_STAGES = ((64, 64), (128, 128), (256, 256, 256), (512, 512, 512), (512, 512, 512))


class VggLstm(nn.Module):
    def __init__(self, classes: int, width: float = 1.0) -> None:
        super().__init__()
        # The layers are numbered as in the ImageNet checkpoint.
        self.features = nn.Sequential()
        self.stages: list[nn.Module] = []
        channels = 3
        for stage in _STAGES:
            first = len(self.features)
            for size in stage:
                layer = nn.Conv2d(channels, channels := scaled(size, width), 3, padding=1)
                nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")
                self.features.extend([layer, nn.ReLU(inplace=True)])
            self.features.append(PartialMaxPool(2, 2))
            self.stages.append(self.features[first:])
        memory, hidden = scaled(256, width), scaled(512, width)
        self.lstm = nn.LSTM(channels, memory, batch_first=True)
        self.norm = nn.BatchNorm1d(memory)
        self.hidden = nn.Sequential(nn.Linear(memory, hidden), nn.ReLU())
        self.head = nn.Linear(hidden, classes)

    def forward(self, clips: Tensor) -> Tensor:
        pictures = clips.transpose(1, 2).flatten(0, 1).contiguous(memory_format=torch.channels_last)
        frames = self.features(pictures).mean(dim=(2, 3))
        states = self.lstm(frames.reshape(clips.shape[0], clips.shape[2], -1))[0]
        logits: Tensor = self.head(self.hidden(self.norm(states.transpose(1, 2))[:, :, -1]))
        return logits
