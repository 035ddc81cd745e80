"""Choose faster convolution kernels than OpenVINO's default, on processors with only AVX2."""

import tempfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from signloom.runtime.inference import core, ov

# These keep channels in blocks of eight, which suits depthwise convolutions.
_BLOCKED = "cpu:jit_avx2_1x1,cpu:jit_avx2_dw,cpu:jit_avx2"


def with_blocked_kernels(model: Any) -> Any:
    """A copy of a model whose convolutions ask for the blocked AVX2 kernels.

    That can be stated only in a model's file, so this writes one and reads it back.
    """
    with tempfile.TemporaryDirectory(prefix="signloom-") as folder:
        path = Path(folder) / "model.xml"
        ov.save_model(model, path, compress_to_fp16=False)
        root = ElementTree.parse(path).getroot()
        weights = path.with_suffix(".bin").read_bytes()
    for layer in root.iter("layer"):
        if layer.get("type", "").endswith("Convolution"):
            if (notes := layer.find("rt_info")) is None:
                notes = ElementTree.SubElement(layer, "rt_info")
            wish = {"name": "primitives_priority", "version": "0", "value": _BLOCKED}
            ElementTree.SubElement(notes, "attribute", wish)
    return core().read_model(ElementTree.tostring(root), weights)
