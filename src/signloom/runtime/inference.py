"""OpenVINO, with no telemetry and one thread for each network.

Take `ov` from here, and import this module before any library that imports OpenVINO itself.
"""

import hashlib
import io
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from signloom.core.files import replacing
from signloom.runtime.cache import cache_folder

_CONVERTER = "openvino.tools.ovc"
_CHECKSUM_BYTES = 4


def _import_without_telemetry() -> Any:
    """OpenVINO's model converter sends a usage event as it loads, so keep it from loading."""
    if "openvino" in sys.modules:
        return import_module("openvino")
    sys.modules[_CONVERTER] = None  # type: ignore[assignment]
    try:
        return import_module("openvino")
    finally:
        del sys.modules[_CONVERTER]


ov = _import_without_telemetry()


@cache
def core() -> Any:
    return ov.Core()


def has_bf16() -> bool:
    return "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def processor_name() -> str:
    return str(core().get_property("CPU", "FULL_DEVICE_NAME")).strip()


def compile_model(model: Any, *, exact: bool = False) -> Any:
    """Compile a model, or a model's file, for one thread: in bf16 if the processor has it.

    `exact` keeps to float32.
    """
    source = core().read_model(model) if isinstance(model, Path) else model
    return core().compile_model(source, "CPU", _settings(exact))


def compile_cached(key: str, build: Callable[[], Any], *, exact: bool = False) -> Any:
    """Like `compile_model(build())`, but kept on disk. `key` must change when the model does."""
    capabilities = core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    identity = repr((key, ov.__version__, processor_name(), capabilities, _settings(exact)))
    path = cache_folder() / "compiled" / f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}.bin"
    with suppress(OSError, RuntimeError):
        stored = path.read_bytes()
        blob = stored[_CHECKSUM_BYTES:]
        # OpenVINO trusts what it imports, and would run damaged weights without a word.
        if stored[:_CHECKSUM_BYTES] == _checksum(blob):
            return core().import_model(blob, "CPU", _settings(exact))
    compiled = compile_model(build(), exact=exact)
    exported = io.BytesIO()
    compiled.export_model(exported)
    # A cache that cannot be written only costs time.
    with suppress(OSError), replacing(path) as partial:
        partial.write_bytes(_checksum(exported.getvalue()) + exported.getvalue())
    return compiled


def _checksum(blob: bytes) -> bytes:
    return zlib.crc32(blob).to_bytes(_CHECKSUM_BYTES)


def _settings(exact: bool) -> dict[str, object]:
    return {
        "INFERENCE_NUM_THREADS": 1,
        "NUM_STREAMS": 1,
        # Pinning would put every worker process on the same core.
        "ENABLE_CPU_PINNING": False,
        "INFERENCE_PRECISION_HINT": "bf16" if has_bf16() and not exact else "f32",
    }
