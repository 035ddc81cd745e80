"""C3D (Tran et al., 2015): eight 3x3x3 convolutions and two wide layers."""

from typing import cast

from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import PartialMaxPool, scaled

_STAGES = ((64,), (128,), (256, 256), (512, 512), (512, 512))
_GRID = 4


class C3D(nn.Module):
    """C3D. If it is `normalised`, batch normalisation follows each convolution."""

    def __init__(self, classes: int, width: float = 1.0, normalised: bool = False) -> None:
        super().__init__()
        self.features = nn.Sequential()
        self.stages: list[nn.Module] = []
        channels = 3
        for number, stage in enumerate(_STAGES):
            first = len(self.features)
            for size in stage:
                self.features.append(
                    nn.Conv3d(channels, channels := scaled(size, width), 3, padding=1)
                )
                if normalised:
                    self.features.append(nn.BatchNorm3d(channels))
                self.features.append(nn.ReLU(inplace=True))
            self.features.append(PartialMaxPool(2 if number else 1, 2, 2))
            self.stages.append(self.features[first:])
        hidden = scaled(4096, width)
        self.hidden = nn.Sequential(
            *(nn.Linear(channels * _GRID**2, hidden), nn.ReLU(), nn.Dropout(0.5)),
            *(nn.Linear(hidden, hidden), nn.ReLU(), nn.Dropout(0.5)),
        )
        # Without normalisation, the default start is too faint to pass through ten layers.
        for weight in (weight for weight in self.parameters() if weight.ndim > 1):
            nn.init.kaiming_normal_(weight, nonlinearity="relu")
        if normalised:
            _start_on_movement(cast(nn.Conv3d, self.features[0]))
        self.head = nn.Linear(hidden, classes)

    def forward(self, clips: Tensor) -> Tensor:
        # The original's 16 x 112 x 112 input ends as one 4 x 4 map; larger clips are pooled to it.
        grid = functional.adaptive_avg_pool2d(self.features(clips).mean(dim=2), _GRID)
        logits: Tensor = self.head(self.hidden(grid.flatten(1)))
        return logits


def _start_on_movement(layer: nn.Conv3d) -> None:
    """Make most filters blind to what stands still, which would drown out the hands."""
    moving = layer.weight.data[layer.out_channels // 4 :]
    moving -= moving.mean(dim=2, keepdim=True)
    # With zeros around it, a clip would seem to move at its first and last frames.
    layer.padding_mode = "replicate"
