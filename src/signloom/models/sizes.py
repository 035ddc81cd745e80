"""Layers and widths with which the papers' networks can be made smaller."""

import torch
from torch import Tensor, nn


def scaled(channels: int, width: float) -> int:
    """A layer's channels in a network that is `width` times as wide as its paper's."""
    return max(4, round(channels * width))


class PartialMaxPool(nn.Module):
    """A max pool that keeps a partial last cell, and leaves an axis of one cell alone."""

    def __init__(self, *kernel: int) -> None:
        super().__init__()
        self.kernel = kernel

    def forward(self, values: Tensor) -> Tensor:
        sizes = zip(self.kernel, values.shape[2:], strict=True)
        kernel = [min(extent, int(size)) for extent, size in sizes]
        pool = torch.max_pool2d if len(kernel) == 2 else torch.max_pool3d
        return pool(values, kernel, kernel, ceil_mode=True)
