"""C3D (Tran et al., 2015): eight 3x3x3 convolutions and two wide layers."""

from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import PartialMaxPool, scaled

_STAGES = ((64,), (128,), (256, 256), (512, 512), (512, 512))
_GRID = 4


class C3D(nn.Module):
    def __init__(self, classes: int, width: float = 1.0) -> None:
        super().__init__()
        self.features = nn.Sequential()
        self.stages: list[nn.Module] = []
        channels = 3
        for number, stage in enumerate(_STAGES):
            first = len(self.features)
            for size in stage:
                layer = nn.Conv3d(channels, channels := scaled(size, width), 3, padding=1)
                self.features.extend([layer, nn.ReLU(inplace=True)])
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
        # Most of the first filters start blind to what stands still, or it drowns out the hands.
        moving = self.features.get_parameter("0.weight").data[scaled(64, width) // 4 :]
        moving -= moving.mean(dim=2, keepdim=True)
        self.head = nn.Linear(hidden, classes)

    def forward(self, clips: Tensor) -> Tensor:
        # The original's 16 x 112 x 112 input ends as one 4 x 4 map; larger clips are pooled to it.
        grid = functional.adaptive_avg_pool2d(self.features(clips).mean(dim=2), _GRID)
        logits: Tensor = self.head(self.hidden(grid.flatten(1)))
        return logits
