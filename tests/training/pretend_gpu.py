"""A pretend GPU, which computes on the CPU but refuses what CUDA or Apple's GPUs would refuse.

It finds tensors on the wrong device. It says nothing of a real GPU's kernels, memory or speed.
"""

from weakref import WeakSet

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves, tree_map

GPU, CPU = torch.device("mps"), torch.device("cpu")
_MAY_MIX = {"copy_", "__getitem__", "_pack_padded_sequence", "_pad_packed_sequence"}
"""These take indices or lengths on the CPU, or copy between devices."""
_PLUMBING = {"_parse_to", "_has_compatible_shallow_copy_type", "__set__", "device"}


class PretendGpu(TorchFunctionMode):
    """Within this, a tensor is on the GPU if its storage is in `held`."""

    def __init__(self):
        super().__init__()
        self.held = WeakSet()

    def holds(self, value):
        is_real = isinstance(value, Tensor) and not torch.nn.parameter.is_lazy(value)
        return is_real and value.untyped_storage() in self.held

    def __torch_function__(self, function, types, arguments=(), options=None):
        options, name = options or {}, function.__name__
        given = tree_leaves((arguments, options))
        tensors = [one for one in given if isinstance(one, Tensor)]
        there = [one for one in tensors if self.holds(one)]
        if name == "__get__" and function.__self__ is Tensor.device:
            return GPU if there else CPU
        if name in _PLUMBING:
            return function(*arguments, **options)
        assert not (there and name in ("numpy", "__array__")), "NumPy was given a GPU's tensor"
        assert not (there and name == "ctc_loss"), "mps has no CTC loss"
        target = next((one for one in given if isinstance(one, torch.device)), None)
        target = CPU if name == "cpu" else target
        # A packed sequence's sizes stay on the CPU, and so may any single number.
        here = [t for t in tensors if not self.holds(t) and t.ndim]
        here = [t for t in here if name != "lstm" or t.is_floating_point()]
        may_mix = name in _MAY_MIX and (name == "copy_" or self.holds(tensors[0]))
        assert may_mix or not (there and here), f"{name} was given tensors on two devices"
        arguments, options = tree_map(
            lambda one: CPU if isinstance(one, torch.device) else one, (arguments, options)
        )
        result = function(*arguments, **options)
        if target and isinstance(result, Tensor) and self.holds(result) != (target == GPU):
            result = result.clone()
        if name != "copy_" and (target == GPU if target else there):
            for made in tree_leaves(result):
                if isinstance(made, Tensor) and not _is_length(name, made):
                    assert made.dtype != torch.float64, f"{name} made float64, which mps lacks"
                    self.held.add(made.untyped_storage())
        return result


def _is_length(name, tensor):
    return "packed" in name.replace("pack_padded", "packed") and not tensor.is_floating_point()
