"""Optical flow between consecutive pictures."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from threading import get_ident

import cv2
import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.core.errors import InputError

Flow = Callable[[Pixels, Pixels], Floats]
"""From two RGB pictures to each pixel's move in x and y, (height, width, 2)."""


def make_flow(raft: Path | None = None) -> Flow:
    """OpenCV's DIS, or the RAFT network in an ONNX file. Use each from one thread only."""
    return _dis() if raft is None else _raft(raft, get_ident())


def resize_flow(flow: Floats, width: int, height: int) -> Floats:
    scale = np.array([width / flow.shape[1], height / flow.shape[0]], np.float32)
    return np.asarray(cv2.resize(flow, (width, height), interpolation=cv2.INTER_AREA) * scale)


def _dis() -> Flow:
    estimator = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)

    def flow(before: Pixels, after: Pixels) -> Floats:
        first, second = (cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) for picture in (before, after))
        return np.asarray(estimator.calc(first, second, None), np.float32)  # type: ignore[call-overload]

    return flow


@lru_cache(maxsize=32)
def _raft(path: Path, _thread: int) -> Flow:
    """RAFT takes two (1, 3, height, width) pictures in 0..255; its largest output is the flow."""
    from signloom.runtime.inference import compile_model

    try:
        network = compile_model(path, exact=True)
    except RuntimeError as error:
        cause = "is not an ONNX model that OpenVINO can read" if path.exists() else "no such file"
        raise InputError(path, cause) from error
    shapes = [port.get_partial_shape() for port in network.inputs]
    if [len(shape) for shape in shapes] != [4, 4]:
        raise InputError(path, "is not a RAFT model: it must take two pictures")
    fixed = [side.get_length() if side.is_static else 0 for side in list(shapes[0])[2:]]

    def flow(before: Pixels, after: Pixels) -> Floats:
        height, width = before.shape[:2]
        size = (fixed[1] or -(-width // 8) * 8, fixed[0] or -(-height // 8) * 8)
        pair = [cv2.resize(p, size).transpose(2, 0, 1)[None].astype("f4") for p in (before, after)]
        flows = [out for out in network(pair).values() if out.ndim == 4 and out.shape[1] == 2]
        if not flows:
            raise InputError(path, "is not a RAFT model: it gives no (1, 2, height, width) flow")
        finest = max(reversed(flows), key=np.size)[0].transpose(1, 2, 0)
        return resize_flow(np.ascontiguousarray(finest), width, height)

    return flow
