"""Inception-v1 with batch normalisation: inflated in time for I3D, or frame by frame as GoogLeNet.

The layers carry the names that public I3D checkpoints use.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from signloom.models.sizes import scaled

Triple = tuple[int, int, int]

# The channels of b0, b1a, b1b, b2a, b2b and b3b.
_BLOCKS = {
    "3b": (64, 96, 128, 16, 32, 32),
    "3c": (128, 128, 192, 32, 96, 64),
    "4b": (192, 96, 208, 16, 48, 64),
    "4c": (160, 112, 224, 24, 64, 64),
    "4d": (128, 128, 256, 24, 64, 64),
    "4e": (112, 144, 288, 32, 64, 64),
    "4f": (256, 160, 320, 32, 128, 128),
    "5b": (256, 160, 320, 32, 128, 128),
    "5c": (384, 192, 384, 48, 128, 128),
}


def _same(values: Tensor, kernel: Triple, stride: Triple) -> tuple[Tensor, list[int]]:
    """Pad as TensorFlow does. Even padding is given back for the operation, which saves a copy."""
    totals = [
        max(extent - (int(size) % step or step), 0)
        for size, extent, step in zip(values.shape[2:], kernel, stride, strict=True)
    ]
    if not any(total % 2 for total in totals):
        return values, [total // 2 for total in totals]
    sides = [side for total in reversed(totals) for side in (total // 2, total - total // 2)]
    return functional.pad(values, sides), [0, 0, 0]


class ConvolutionUnit(nn.Module):
    """A convolution with TensorFlow's padding, batch normalisation and a ReLU."""

    def __init__(
        self, inputs: int, outputs: int, kernel: Triple = (1, 1, 1), stride: Triple = (1, 1, 1)
    ) -> None:
        super().__init__()
        self.kernel, self.stride = kernel, stride
        self.conv3d = nn.Conv3d(inputs, outputs, kernel, stride, bias=False)
        self.bn = nn.BatchNorm3d(outputs, eps=0.001, momentum=0.01)

    def forward(self, values: Tensor) -> Tensor:
        values, padding = _same(values, self.kernel, self.stride)
        values = functional.conv3d(values, self.conv3d.weight, None, self.stride, padding)
        return functional.relu(self.bn(values), inplace=True)


class PaddedMaxPool(nn.Module):
    """A max pool with TensorFlow's padding."""

    def __init__(self, kernel: Triple, stride: Triple) -> None:
        super().__init__()
        self.kernel, self.stride = kernel, stride

    def forward(self, values: Tensor) -> Tensor:
        values, padding = _same(values, self.kernel, self.stride)
        return torch.max_pool3d(values, self.kernel, self.stride, padding)


class InceptionBlock(nn.Module):
    """An Inception block: four parallel branches, whose channels are joined."""

    def __init__(self, inputs: int, channels: list[int], kernel: Triple) -> None:
        super().__init__()
        b0, b1a, b1b, b2a, b2b, b3b = channels
        self.b0 = ConvolutionUnit(inputs, b0)
        self.b1a, self.b1b = ConvolutionUnit(inputs, b1a), ConvolutionUnit(b1a, b1b, kernel)
        self.b2a, self.b2b = ConvolutionUnit(inputs, b2a), ConvolutionUnit(b2a, b2b, kernel)
        self.b3a, self.b3b = PaddedMaxPool(kernel, (1, 1, 1)), ConvolutionUnit(inputs, b3b)
        self.outputs = b0 + b1b + b2b + b3b

    def forward(self, values: Tensor) -> Tensor:
        pairs = ((self.b1a, self.b1b), (self.b2a, self.b2b), (self.b3a, self.b3b))
        return torch.cat([self.b0(values), *(second(first(values)) for first, second in pairs)], 1)


def inception(inputs: int, width: float, *, inflated: bool) -> tuple[dict[str, nn.Module], int]:
    """The layers, for (batch, channels, frames, height, width), and the last one's channels."""

    def cube(side: int) -> Triple:
        return (side if inflated else 1, side, side)

    stem, channels = scaled(64, width), scaled(192, width)
    layers: dict[str, nn.Module] = {
        "Conv3d_1a_7x7": ConvolutionUnit(inputs, stem, cube(7), cube(2)),
        "MaxPool3d_2a_3x3": PaddedMaxPool((1, 3, 3), (1, 2, 2)),
        "Conv3d_2b_1x1": ConvolutionUnit(stem, stem),
        "Conv3d_2c_3x3": ConvolutionUnit(stem, channels, cube(3)),
    }
    pools = {"3b": ((1, 3, 3), (1, 2, 2)), "4b": (cube(3), cube(2)), "5b": (cube(2), cube(2))}
    for name, sizes in _BLOCKS.items():
        if name in pools:
            layers[f"MaxPool3d_{name[0]}a"] = PaddedMaxPool(*pools[name])
        block = InceptionBlock(channels, [scaled(size, width) for size in sizes], cube(3))
        layers[f"Mixed_{name}"], channels = block, block.outputs
    return layers, channels
