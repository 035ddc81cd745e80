"""Exporting networks to a model folder, and loading weights from one or from other checkpoints."""

import pickle
import struct
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from signloom.core.errors import InputError
from signloom.runtime.checkpoint import WEIGHTS_FILE, Checkpoint

Shapes = Sequence[Sequence[int]]
"""One shape per input, with -1 where any size will do."""
_MOST_EXPANSION = 10


def convert_network(module: nn.Module, example: tuple[Tensor, ...], shapes: Shapes | None) -> Any:
    """The module as an OpenVINO model.

    This goes straight to the PyTorch front end, as `convert_model` would report its use.
    """
    from signloom.runtime.inference import ov  # isort: skip
    from openvino.frontend import FrontEndManager
    from openvino.frontend.pytorch.ts_decoder import TorchScriptPythonDecoder

    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        traced = torch.jit.trace(module.eval(), example, check_trace=False)  # type: ignore[no-untyped-call]
        decoder = TorchScriptPythonDecoder(traced, example_input=example, shared_memory=False)
        frontend = FrontEndManager().load_by_framework("pytorch")
        source = frontend.load(decoder)
        shapes = shapes or [[-1] * tensor.ndim for tensor in example]
        for place, tensor, shape in zip(source.get_inputs(), example, shapes, strict=True):
            source.set_partial_shape(place, ov.PartialShape(list(shape)))
            source.set_element_type(place, ov.Type(tensor.numpy().dtype))
        return frontend.convert(source)


def export_network(
    module: nn.Module,
    example: tuple[Tensor, ...],
    folder: Path,
    name: str = "network",
    shapes: Shapes | None = None,
    *,
    half_precision: bool = False,
) -> None:
    """Write the files that `Checkpoint.network(name)` runs. The example must be on the CPU.

    `half_precision` halves their size, and suits only weights that were rounded to it already.
    """
    from signloom.runtime.inference import ov

    device = device_of(module)
    model, path = convert_network(module.cpu(), example, shapes), folder / f"{name}.xml"
    module.to(device)
    try:
        ov.save_model(model, path, compress_to_fp16=half_precision)
    except RuntimeError as error:
        raise InputError(path, "could not be written; is the disk full?") from error


def device_of(module: nn.Module) -> torch.device:
    """Where a module's weights are."""
    return next(chain(module.parameters(), module.buffers()), torch.empty(0)).device


def load_weights(module: nn.Module, checkpoint: Checkpoint, skip: Sequence[str] = ()) -> None:
    """Copy a model's weights, except those whose names start with an entry of `skip`."""
    stored = {
        name: torch.from_numpy(array) for name, array in checkpoint.arrays(WEIGHTS_FILE).items()
    }
    copy_weights(module, stored, checkpoint.folder, skip)


def read_tensors(path: Path) -> dict[str, Tensor]:
    """The weights in someone else's checkpoint. No code in the file is run."""
    stored: Any
    try:
        if path.suffix == ".safetensors":
            stored = load_file(path)
        else:
            if zipfile.is_zipfile(path):
                with zipfile.ZipFile(path) as archive:
                    _check_size(sum(member.file_size for member in archive.infolist()), path)
            stored = torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        cause = "is no checkpoint of plain tensors, and anything else is not safe to load"
        raise InputError(path, cause) from error
    except (
        RuntimeError,
        EOFError,
        LookupError,
        ValueError,
        SafetensorError,
        struct.error,
        zipfile.BadZipFile,
    ) as error:
        raise InputError(path, "is damaged, or is not a PyTorch checkpoint") from error
    if isinstance(stored, dict):
        stored = stored.get("state_dict", stored)
    tensors = {
        str(name).removeprefix("module."): weight
        for name, weight in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(weight, Tensor)
    }
    _check_size(sum(weight.numel() for weight in tensors.values()), path)
    return tensors


def _check_size(claimed: int, path: Path) -> None:
    """Refuse a file that claims far more weights than its size allows: they hardly compress."""
    if claimed > _MOST_EXPANSION * path.stat().st_size:
        raise InputError(
            path, f"unpacks to more than the limit of {_MOST_EXPANSION} times its size"
        )


def copy_weights(
    module: nn.Module, stored: Mapping[str, Tensor], source: Path, skip: Sequence[str] = ()
) -> None:
    """Load stored weights, but those whose names start with one of `skip`. All must fit."""
    wanted = {
        name: weight
        for name, weight in module.state_dict().items()
        if not name.startswith(tuple(skip)) and not name.endswith("num_batches_tracked")
    }
    for name, weight in wanted.items():
        if name not in stored:
            raise InputError(source, f"holds another network: it has no weight {name}")
        if stored[name].shape != weight.shape:
            sizes = f"{tuple(stored[name].shape)}, not {tuple(weight.shape)}"
            raise InputError(source, f"holds a network of another size: {name} is {sizes}")
    module.load_state_dict({name: stored[name] for name in wanted}, strict=False)
