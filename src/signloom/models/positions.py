"""Sinusoidal positions, as in Attention Is All You Need."""

import math

import torch
from torch import Tensor


def sinusoids(length: int, width: int) -> Tensor:
    """Position codes of (length, width): sine on the even channels, cosine on the odd."""
    rates = torch.exp(torch.arange(0, width, 2) * (-math.log(10000.0) / width))
    angles = torch.arange(length)[:, None] * rates
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)
