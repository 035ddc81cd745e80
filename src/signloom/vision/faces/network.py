"""dlib's face descriptor, a 29-layer ResNet, as an OpenVINO graph.

dlib's own forward pass is over ten times slower, so the weights are read out of its file. The
file is checked by hash before it gets here, which fixes its layout.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from signloom.core.arrays import Floats

CHIP_SIZE = 150
_MEAN_COLOUR = (122.782, 117.001, 104.298)
_LEVELS = ((32, 3), (64, 4), (128, 3), (256, 3), (256, 1))
"""Channels and number of residual blocks; each level but the first starts by halving the size."""
_LAYER_WITH_WEIGHTS = re.compile(rb"\x01(?:\x05con_4|\x07affine_|\x04fc_2)")


def _integers(data: bytes, at: int, count: int) -> tuple[list[int], int]:
    """Read integers, and give the position after them. Each is its length, then its bytes."""
    values = []
    for _ in range(count):
        stop = at + 1 + data[at]
        values.append(int.from_bytes(data[at + 1 : stop], "little"))
        at = stop
    return values, at


def _tensors(data: bytes) -> Iterator[Floats]:
    """The parameters of each layer that has any, from the input onwards."""
    at = 0
    while layer := _LAYER_WITH_WEIGHTS.search(data, at):
        # Skip the tensor's version and, for the last layer, its numbers of outputs and inputs.
        _, at = _integers(data, layer.end(), 3 if layer[0].endswith(b"fc_2") else 1)
        shape, at = _integers(data, at, 4)
        values = np.frombuffer(data, "<f4", int(np.prod(shape)), at)
        at += values.nbytes
        yield values


def face_graph(weights: bytes, ops: Any) -> tuple[Any, Any]:
    """The input and output nodes: RGB bytes (1, 150, 150, 3) in, 128 numbers out."""
    tensors = _tensors(weights)

    def convolve(x: Any, channels: int, size: int, stride: int) -> Any:
        # The affine layer that follows each convolution is folded into it.
        values, (scale, shift) = next(tensors), next(tensors).reshape(2, channels, 1, 1, 1)
        filters = values[:-channels].reshape(channels, -1, size, size) * scale
        bias = values[-channels:].reshape(scale.shape) * scale + shift
        pad = [size // 2 if stride == 1 else 0] * 2
        x = ops.convolution(x, filters, [stride] * 2, pad, pad, [1, 1])
        return ops.add(x, bias.reshape(1, channels, 1, 1))

    def grown(x: Any, shape: Any) -> Any:
        missing = shape - list(x.shape)
        return ops.pad(x, [0] * 4, missing, "constant") if missing.any() else x

    def block(x: Any, channels: int, stride: int) -> Any:
        y = convolve(ops.relu(convolve(x, channels, 3, stride)), channels, 3, 1)
        if stride == 2:
            x = ops.avg_pool(x, [2, 2], [0, 0], [0, 0], [2, 2], True)
        shape = np.maximum(list(x.shape), list(y.shape))
        return ops.relu(ops.add(grown(x, shape), grown(y, shape)))

    chip = ops.parameter([1, CHIP_SIZE, CHIP_SIZE, 3], np.uint8)
    x = ops.subtract(ops.convert(chip, np.float32), np.array(_MEAN_COLOUR, np.float32))
    x = ops.transpose(ops.multiply(x, np.float32(1 / 256)), [0, 3, 1, 2])
    x = ops.relu(convolve(x, 32, 7, 2))
    x = ops.max_pool(x, [2, 2], [1, 1], [0, 0], [0, 0], [3, 3]).output(0)
    for level, (channels, blocks) in enumerate(_LEVELS):
        for number in range(blocks):
            x = block(x, channels, 2 if level and not number else 1)
    projection = next(tensors).reshape(256, 128).copy()
    return chip, ops.matmul(ops.reduce_mean(x, [2, 3]), projection, False, False)
