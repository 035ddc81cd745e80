"""Remove channels that training has already switched off.

In the last stages of the MediaPipe networks, more than half of them have no weight at all.
"""

from typing import Any

import numpy as np

from signloom.runtime.inference import ov

NEGLIGIBLE_WEIGHT = 1e-4
# Multiples of the widest vector register cost the same as anything just below them.
LANES = 16
_PER_CHANNEL = ("Add", "Clamp", "Relu", "Pad", "GroupConvolution")


def prune_unused_channels(model: Any) -> None:
    """Narrow each expand, filter and project block to the channels that its projection reads."""
    for projection in model.get_ordered_ops():
        if projection.get_type_name() != "Convolution" or not (block := _block_before(projection)):
            continue
        strength = np.abs(_weights(projection)).max(axis=(0, 2, 3))
        needed = -(-np.count_nonzero(strength > NEGLIGIBLE_WEIGHT) // LANES) * LANES
        if not 0 < needed < len(strength):
            continue
        kept = np.sort(np.argsort(-strength, kind="stable")[:needed])
        _keep(projection, kept, axis=1)
        for node in block:
            if node.get_type_name() == "Add":
                _keep(node, kept, axis=1)
            elif node.get_type_name().endswith("Convolution"):
                _keep(node, kept, axis=0)
    model.validate_nodes_and_infer_types()


def _block_before(projection: Any) -> list[Any]:
    """The nodes back to the convolution that makes the channels, if nothing else reads them."""
    block: list[Any] = []
    node = projection
    while len(node.input_value(0).get_target_inputs()) == 1:
        node = node.input_value(0).get_node()
        block.append(node)
        kind = node.get_type_name()
        if kind == "Convolution":
            return block
        if kind not in _PER_CHANNEL or (kind == "Add" and not _adds_bias(node)):
            break
    return []


def _adds_bias(node: Any) -> bool:
    return list(node.input_value(1).shape) == [1, node.output(0).shape[1], 1, 1]


def _weights(convolution: Any) -> Any:
    node = convolution.input_value(1).get_node()
    if node.get_type_name() == "Convert":
        node = node.input_value(0).get_node()
    return node.get_data().astype(np.float32)


def _keep(node: Any, channels: Any, axis: int) -> None:
    narrowed = ov.opset13.gather(node.input_value(1), channels, np.int64(axis))
    node.input(1).replace_source_output(narrowed.output(0))
