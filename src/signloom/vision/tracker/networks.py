"""The MediaPipe networks, each loaded once per thread and only when it is first needed."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.media.warping import Warp
from signloom.runtime.inference import compile_cached, core, ov
from signloom.runtime.kernels import with_blocked_kernels
from signloom.runtime.mediapipe import MEDIAPIPE
from signloom.runtime.pruning import prune_unused_channels
from signloom.vision.tracker.segments import TRACKER_VERSION
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

# Each core has a worker process of its own; threads within one would only fight the others.
cv2.setNumThreads(1)

MOST_CORES = 4
"""These networks are too small to gain from more."""

_Loaded = tuple[Any, Pixels, list[Floats]]
"""A request, its input and its outputs."""


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.cores = 1
        self.loading: dict[tuple[str, int], Future[_Loaded]] = {}
        self.loaded: dict[tuple[str, int], _Loaded] = {}


_own = _ThisThread()


@dataclass(frozen=True)
class Network:
    name: str
    side: int
    outputs: tuple[int, ...]
    """Which of the file's outputs to compute."""
    signed: bool = False
    """Whether it takes pixels in -1..1, not in 0..1."""
    black_outside: bool = False

    def __call__(self, picture: FrameView | Pixels, square: Square) -> list[Floats]:
        """The flat outputs for a square of a view or RGB picture. The next call overwrites them."""
        key = self.name, _own.cores
        if key not in _own.loaded:
            started = _own.loading.pop(key, None)
            _own.loaded[key] = started.result() if started else self.load(_own.cores)
        request, pixels, outputs = _own.loaded[key]
        warp = Warp(square.matrix(self.side), self.side, self.black_outside)
        pixels[:] = picture.crop(warp) if isinstance(picture, FrameView) else warp.of(picture)
        request.infer(share_outputs=True)
        return list(outputs)

    def load(self, cores: int) -> _Loaded:
        sha256 = MEDIAPIPE.members[f"{self.name}.tflite"]
        key = f"{TRACKER_VERSION} {self} {sha256} {_has_only_avx2()}"
        request = compile_cached(key, self._build, threads=cores).create_infer_request()
        outputs = [tensor.data.reshape(-1) for tensor in request.output_tensors]
        return request, request.get_input_tensor().data[0], outputs

    def _build(self) -> Any:
        whole = core().read_model(MEDIAPIPE.file(f"{self.name}.tflite"))
        results = [whole.get_results()[index].input_value(0) for index in self.outputs]
        model = ov.Model(list(map(_channels_first, results)), whole.get_parameters())
        prune_unused_channels(model)
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8)
        scaling = steps.input().preprocess().convert_element_type(ov.Type.f32)
        if self.signed:
            scaling.mean(127.5).scale(127.5)
        else:
            scaling.scale(255.0)
        return with_blocked_kernels(steps.build()) if _has_only_avx2() else steps.build()


BODY_DETECTOR = Network("pose_detection", 224, (0, 1), signed=True, black_outside=True)
BODY_LANDMARKS = Network("pose_landmark_full", 256, (0, 1, 3))
FACE_DETECTOR = Network(
    "face_detection_full_range_sparse", 192, (0, 1), signed=True, black_outside=True
)
FACE_MESH = Network("face_landmark", 192, (0, 1))
HAND_RECROP = Network("hand_recrop", 256, (0,), black_outside=True)
HAND_LANDMARKS = Network("hand_landmark_full", 224, (0, 1, 2, 3))
LITE_HAND_LANDMARKS = Network("hand_landmark_lite", 224, (0, 1, 2, 3))
_IN_ORDER_OF_NEED = (
    FACE_DETECTOR, BODY_LANDMARKS, FACE_MESH, HAND_RECROP, HAND_LANDMARKS, LITE_HAND_LANDMARKS
)  # fmt: skip


@contextmanager
def on_cores(most: int | None) -> Iterator[None]:
    """For a clip too short to share out: load the networks side by side, and spread each one."""
    cores = _own.cores = min(most or MOST_CORES, MOST_CORES, cv2.getNumberOfCPUs())
    try:
        with ThreadPoolExecutor(cores) as loaders:
            for network in _IN_ORDER_OF_NEED:
                if cores > 1 and (network.name, cores) not in _own.loaded:
                    _own.loading[network.name, cores] = loaders.submit(network.load, cores)
            yield
    finally:
        _own.cores = 1
        _own.loading.clear()


def _channels_first(output: Any) -> Any:
    """Heat maps are computed that way round, and are as useful without being transposed."""
    node = output.get_node()
    return node.input_value(0) if node.get_type_name() == "Transpose" else output


def _has_only_avx2() -> bool:
    features = {cv2.getHardwareFeatureName(n) for n in range(32) if cv2.checkHardwareSupport(n)}
    return "AVX2" in features and "AVX512F" not in features


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
