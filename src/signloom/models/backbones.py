"""The image networks that I3D and Re-Sign are built on."""

from collections.abc import Mapping
from typing import Literal

from torch import nn

from signloom.models.inception import inception
from signloom.models.resnet import resnet18

Backbone = Literal["resnet18", "inception"]
BACKBONES = {"resnet18": resnet18, "inception": inception}
_STAGE_ENDS = {
    *("relu", "layer1", "layer2", "layer3", "layer4"),
    *("Conv3d_1a_7x7", "Conv3d_2c_3x3", "Mixed_3c", "Mixed_4f", "Mixed_5c"),
}


def stages_of(layers: Mapping[str, nn.Module]) -> list[nn.Module]:
    """A backbone's layers in five stages, from the input on."""
    stages = [nn.Sequential()]
    for name, layer in layers.items():
        stages[-1].append(layer)
        if name in _STAGE_ENDS:
            stages.append(nn.Sequential())
    return [*stages[:-1]]
