"""MS-ASL's 2D baseline: VGG16 on each frame, then an LSTM whose last output is classified."""

from pathlib import Path

from torch import Tensor, nn

from signloom.core.errors import ModelUnavailableError, require_extra
from signloom.models.sizes import PartialMaxPool, scaled

IMAGENET_VGG = "timm/vgg16.tv_in1k"
_STAGES = ((64, 64), (128, 128), (256, 256, 256), (512, 512, 512), (512, 512, 512))
_REVISION = "b8d8aa2dd860af9233c8c67385a8097fd6c35d3f"
"""With a commit named, a cached file is used without asking the hub."""


class VggLstm(nn.Module):
    def __init__(self, classes: int, width: float = 1.0) -> None:
        super().__init__()
        # The layers are numbered as in the ImageNet checkpoint.
        self.features = nn.Sequential()
        channels = 3
        for stage in _STAGES:
            for size in stage:
                layer = nn.Conv2d(channels, channels := scaled(size, width), 3, padding=1)
                nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")
                self.features.extend([layer, nn.ReLU(inplace=True)])
            self.features.append(PartialMaxPool(2, 2))
        memory, hidden = scaled(256, width), scaled(512, width)
        self.lstm = nn.LSTM(channels, memory, batch_first=True)
        self.norm = nn.BatchNorm1d(memory)
        self.hidden = nn.Sequential(nn.Linear(memory, hidden), nn.ReLU())
        self.head = nn.Linear(hidden, classes)

    def forward(self, clips: Tensor) -> Tensor:
        frames = self.features(clips.transpose(1, 2).flatten(0, 1)).mean(dim=(2, 3))
        states = self.lstm(frames.reshape(clips.shape[0], clips.shape[2], -1))[0]
        logits: Tensor = self.head(self.hidden(self.norm(states.transpose(1, 2))[:, :, -1]))
        return logits


def imagenet_weights() -> Path:
    """VGG16's ImageNet weights (553 MB), fetched from the Hugging Face hub on first use."""
    require_extra("train", "huggingface_hub")
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(IMAGENET_VGG, "model.safetensors", revision=_REVISION))
    except Exception as error:
        raise ModelUnavailableError(
            f"Could not fetch {IMAGENET_VGG} ({type(error).__name__}). Give its model.safetensors "
            "as --init, or start from nothing with --init none."
        ) from error
