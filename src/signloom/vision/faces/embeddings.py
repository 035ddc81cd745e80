"""Face embeddings of the people whom the tracker follows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.corpus.tables.signers import FaceSample
from signloom.runtime.cache import fetch
from signloom.vision.faces.network import CHIP_SIZE, face_graph

if TYPE_CHECKING:
    from signloom.media.decode import Frame
    from signloom.vision.tracker.segments import Sighting

FACE_MODEL = "dlib-resnet-v1/mesh-1"
WEIGHTS = "dlib_face_recognition_resnet_model_v1.dat"
WEIGHTS_SHA256 = "55533b28a95800a551ba546ba62fe69625c7e95a7061c338adffead08719da30"

# The eye corners and the foot of the nose in the face mesh, and where they lie on average in
# the chips that dlib cuts by its own landmarks.
_ANCHORS = [263, 362, 33, 133, 2]
_IN_CHIP = np.array([113.2 + 46.2j, 89.1 + 46.5j, 34.7 + 46.4j, 58.0 + 46.5j, 73.0 + 82.7j])
_CHEEKS, _NOSE_TIP = [234, 454], 1
_HANDS = slice(15, 23)
"""Wrists and knuckles among the body's points."""

_DENSE_WINDOWS, _DENSE_SECONDS, _SPARSE_SECONDS = 5, 0.38, 2.0
_SMALLEST_FACE = 14
"""Pixels from cheek to cheek. Anything smaller says nothing about who it is."""
_CLEAR = 0.6
_ENOUGH_CLEAR_FACES = 2


def ensure_face_model() -> Path:
    """The path of the face network's weights, which are downloaded on first use."""
    return fetch(WEIGHTS, WEIGHTS_SHA256, f"https://dlib.net/files/{WEIGHTS}.bz2")


@cache
def _network() -> Any:
    from signloom.runtime.inference import compile_cached, ov

    def build() -> Any:
        chip, vector = face_graph(ensure_face_model().read_bytes(), ov.opset13)
        return ov.Model([vector], [chip])

    # Exact, so that a corpus can grow on another machine and still know its signers.
    return compile_cached(FACE_MODEL, build, exact=True)


def embed_chip(chip: Pixels) -> Floats:
    """An aligned face as a vector of 128 numbers. One person's faces lie close together."""
    return np.array(_network()(chip[None])[0][0], np.float32)


def cut_chip(picture: Pixels, mesh: Floats) -> Pixels:
    """The face, turned upright and scaled as the network wants it."""
    import cv2

    anchors = mesh[_ANCHORS] @ np.array([1, 1j])
    target = _IN_CHIP - _IN_CHIP.mean()
    turn = np.vdot(anchors - anchors.mean(), target) / np.sum(abs(anchors - anchors.mean()) ** 2)
    shift = _IN_CHIP.mean() - turn * anchors.mean()
    # A large face is cut at a multiple of the size and then averaged, against aliasing.
    times = max(1, round(1 / abs(turn)))
    matrix = times * np.array(
        [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]]
    )
    matrix[:, 2] += (times - 1) / 2
    large = cv2.warpAffine(picture, matrix, (times * CHIP_SIZE,) * 2)
    chip = cv2.resize(large, (CHIP_SIZE, CHIP_SIZE), interpolation=cv2.INTER_AREA)
    return np.asarray(chip, np.uint8)


def face_quality(mesh: Floats, body: Floats) -> float:
    """How clear a view of a face is, from 0 to 1: best if it is frontal, with no hand near."""
    right, left = mesh[_CHEEKS]
    middle, width = (left + right) / 2, math.dist(left, right)
    if not width >= _SMALLEST_FACE:
        return 0.0
    turned = abs((mesh[_NOSE_TIP] - middle) @ (left - right)) / width**2
    nearest_hand = np.hypot(*(body[_HANDS] - mesh[_NOSE_TIP]).T).min() / width
    return float(max(0.05, 1 - 1.5 * turned) * min(1, max(0.1, nearest_hand / 1.3)))


@dataclass
class _Sampling:
    """One segment's faces so far, and the best view in the current window of time."""

    window_end: float
    windows: int = 1
    quality: float = 0.0
    view: tuple["Frame", Floats] | None = None
    taken: list[tuple[float, FaceSample]] = field(default_factory=list)

    def take(self) -> None:
        if self.view:
            frame, mesh = self.view
            corners = np.array([mesh.min(0), mesh.max(0)]) / (frame.width, frame.height)
            box = Box(*corners.ravel().tolist()).intersection(WHOLE_PICTURE)
            vector = embed_chip(cut_chip(frame.rgb(), mesh))
            self.taken.append((self.quality, FaceSample(frame.time, vector, box)))
        self.quality, self.view = 0.0, None

    def best_faces(self) -> list[FaceSample]:
        qualities = sorted((quality for quality, _ in self.taken), reverse=True)
        least = min([_CLEAR, *qualities[:_ENOUGH_CLEAR_FACES]])
        return [face for quality, face in self.taken if quality >= least]


class FaceSampler:
    """Watches the tracker, and embeds the best view of each face in each window of time.

    Windows are short at first, so that a one-second clip gets three, and then two seconds long.
    """

    def __init__(self) -> None:
        self._segments: dict[int, _Sampling] = {}
        self._open: set[int] = set()

    def see(self, frame: "Frame", sightings: Sequence["Sighting"]) -> None:
        for number in [n for n in self._open if frame.time >= self._segments[n].window_end]:
            self._segments[number].take()
            self._open.remove(number)
        for sighting in sightings:
            if sighting.face is not None:
                sampling = self._sampling(sighting.number, frame.time)
                quality = face_quality(sighting.face, sighting.body)
                if quality > sampling.quality:
                    sampling.quality, sampling.view = quality, (frame, sighting.face.copy())

    def faces(self) -> dict[int, list[FaceSample]]:
        """The best faces of each segment, by its number and in order of time."""
        while self._open:
            self._segments[self._open.pop()].take()
        return {number: sampling.best_faces() for number, sampling in self._segments.items()}

    def _sampling(self, number: int, time: float) -> _Sampling:
        if number not in self._segments:
            self._segments[number] = _Sampling(time + _DENSE_SECONDS)
        elif number not in self._open:
            sampling = self._segments[number]
            sampling.windows += 1
            dense = sampling.windows <= _DENSE_WINDOWS
            sampling.window_end = time + (_DENSE_SECONDS if dense else _SPARSE_SECONDS)
        self._open.add(number)
        return self._segments[number]
