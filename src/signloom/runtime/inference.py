"""OpenVINO, with no telemetry and, unless more are asked for, one thread for each network.

Take `ov` from here, and import this module before any library that imports OpenVINO itself.
"""

import hashlib
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from signloom.core.files import read_checked, write_checked
from signloom.runtime.cache import cache_folder

_CONVERTER = "openvino.tools.ovc"


def _import_without_telemetry() -> Any:
    """OpenVINO, without the model converter that sends a usage event as it loads.

    A program that calls `openvino.convert_model` itself still gets it, loaded at that call.
    """
    if "openvino" in sys.modules:
        return import_module("openvino")
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]
    try:
        openvino: Any = import_module("openvino")
    finally:
        del sys.modules[_CONVERTER]

    def convert_model(*arguments: Any, **options: Any) -> Any:
        return import_module(_CONVERTER).convert_model(*arguments, **options)

    openvino.convert_model = convert_model
    return openvino


ov = _import_without_telemetry()
# OpenVINO fills its tables of NumPy types on first use, under a lock that deadlocks with the GIL
# if two threads get there together. An import runs on one thread only.
ov.Tensor(np.zeros(1, np.float32)).data.item()
_CORE = ov.Core()
# A mapped weights file cannot be replaced on Windows, and crashes us elsewhere if it is.
_CORE.set_property({"ENABLE_MMAP": False})


def core() -> Any:
    """The one OpenVINO `Core` of this process."""
    return _CORE


def has_bf16() -> bool:
    """Whether the processor computes in bfloat16.

    WINOGRAD means AVX-512; processors that list BF16 without it can only convert to it.
    """
    return {"BF16", "WINOGRAD"} <= set(core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"))


def processor_name() -> str:
    return str(core().get_property("CPU", "FULL_DEVICE_NAME")).strip()


def compile_model(model: Any, *, exact: bool = False, threads: int = 1) -> Any:
    """Compile a model, or a model's file: in bf16 if the processor has it.

    `exact` keeps to float32.
    """
    source = core().read_model(model) if isinstance(model, Path) else model
    return core().compile_model(source, "CPU", _settings(exact, threads))


def compile_cached(
    key: str, build: Callable[[], Any], *, exact: bool = False, threads: int = 1
) -> Any:
    """Like `compile_model(build())`, but kept on disk. `key` must change when the model does."""
    capabilities = core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    identity = repr(
        (key, ov.__version__, processor_name(), capabilities, _settings(exact, threads))
    )
    path = cache_folder() / "compiled" / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.bin"
    # OpenVINO trusts what it imports, and would run damaged weights without a word.
    if blob := read_checked(path):
        with suppress(RuntimeError):
            return core().import_model(blob, "CPU", _settings(exact, threads))
    compiled = compile_model(build(), exact=exact, threads=threads)
    exported = io.BytesIO()
    compiled.export_model(exported)
    # A cache that cannot be written only costs time.
    with suppress(OSError):
        write_checked(path, exported.getvalue())
    return compiled


def _settings(exact: bool, threads: int) -> dict[str, object]:
    return {
        "INFERENCE_NUM_THREADS": threads,
        "NUM_STREAMS": 1,
        # Pinning would put every worker process on the same core.
        "ENABLE_CPU_PINNING": False,
        "INFERENCE_PRECISION_HINT": "bf16" if has_bf16() and not exact else "f32",
    }
