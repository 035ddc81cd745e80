"""Keypoints in the form that the browser draws, and the curves under a timeline."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import isnan
from pathlib import Path

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Features, Keypoints, join_keypoints
from signloom.core.skeleton import (
    BODY,
    FACE,
    FACE_LINES,
    FINGER_LINES,
    LEFT_HAND,
    RIGHT_HAND,
    SIGNING,
)
from signloom.core.time import FPS, Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.measures.face import FACE_MEASURES, measure_face
from signloom.signs.boundaries import measure_motion

MISSING = -32768
STEPS = 8192
LONGEST_SPAN = 120.0
_LEAST_CONFIDENCE = 0.2
_FRAMES_PER_BAR = 2
_FASTEST = 6.0

_BODY_LINES = (
    "LEFT_WRIST LEFT_ELBOW LEFT_SHOULDER RIGHT_SHOULDER RIGHT_ELBOW RIGHT_WRIST",
    "LEFT_SHOULDER LEFT_HIP RIGHT_HIP RIGHT_SHOULDER",
)
_JAW = ("234", "172", "152", "397", "454")


@dataclass(frozen=True, slots=True)
class PoseLayout:
    """How to read and draw the bytes of `pack_poses`."""

    rate: int
    points: int
    steps: int
    missing: int
    bones: dict[str, list[tuple[int, int]]]


@dataclass(frozen=True, slots=True)
class MotionCurve:
    start: float
    rate: float
    values: list[int]
    """The hands' speed, from 0 to 100."""


@dataclass(frozen=True, slots=True)
class FaceCurves:
    """The measures of a face during a span."""

    start: float
    rate: float
    curves: dict[str, list[int | None]]
    """By name, from -100 to 100 with the neutral face at 0; None where no face is seen."""


def figure() -> PoseLayout:
    parts: dict[str, tuple[str, Sequence[Sequence[str]]]] = {
        "body": (BODY, [line.split() for line in _BODY_LINES]),
        "face": (FACE, [*FACE_LINES, _JAW]),
        "head": (BODY, [["LEFT_EAR", "LEFT_EYE", "NOSE", "RIGHT_EYE", "RIGHT_EAR"]]),
        "left": (LEFT_HAND, FINGER_LINES),
        "right": (RIGHT_HAND, FINGER_LINES),
    }
    bones = {
        name: [bone for line in lines for bone in pairwise(SIGNING.indices(component, *line))]
        for name, (component, lines) in parts.items()
    }
    return PoseLayout(FPS, len(SIGNING), STEPS, MISSING, bones)


def pack_poses(keypoints: Keypoints) -> bytes:
    """Little-endian int16: the picture's width and height, then x and y of each point and frame.

    All are in steps of the picture's longer side.
    """
    kept = keypoints.to(SIGNING)
    scale = STEPS / max(kept.width, kept.height)
    points = np.nan_to_num(kept.points * scale).round().clip(MISSING + 1, -MISSING - 1)
    points[kept.confidence < _LEAST_CONFIDENCE] = MISSING
    size = np.array([kept.width, kept.height]) * scale
    return np.concatenate([size.round(), points.ravel()]).astype("<i2").tobytes()


def track_poses(store: Store, track_id: int | None, span: Span) -> bytes | None:
    """Every frame of a span, also those outside the track; None if it has no keypoints."""
    array = get_array(store, track_id) if track_id else None
    if array is None:
        return None
    span = _bounded(span)
    return pack_poses(join_keypoints([array.keypoints(span)], span))


def track_motion(store: Store, track_id: int, span: Span) -> MotionCurve:
    array = get_array(store, track_id)
    rate = FPS / _FRAMES_PER_BAR
    if array is None or len(keypoints := array.keypoints(_bounded(span))) < _FRAMES_PER_BAR:
        return MotionCurve(span.start, rate, [])
    motion = measure_motion(keypoints)
    speed = np.nan_to_num(motion.speed[::_FRAMES_PER_BAR] / _FASTEST).clip(0, 1)
    return MotionCurve(motion.start, rate, (100 * speed).round().astype(int).tolist())


def track_face(store: Store, track_id: int, span: Span) -> FaceCurves:
    """No curves at all for a track that never shows a face."""
    array = get_array(store, track_id)
    whole = _face(array.path, json.dumps(array.meta)) if array else None
    if whole is None or np.isnan(whole.values).all():
        return FaceCurves(span.start, FPS, {})
    face = whole.during(_bounded(span))
    curves = {}
    for curve, values in zip(FACE_MEASURES, face.values.T, strict=True):
        shares = (100 * values / curve.reach).clip(-100, 100).tolist()
        curves[curve.name] = [None if isnan(share) else round(share) for share in shares]
    return FaceCurves(face.axis.start, FPS, curves)


@lru_cache(maxsize=4)
def _face(path: Path, meta: str) -> Features:
    """The neutral face takes the whole track. An array's file never changes, so it is kept."""
    array = ArrayFile(path, "", json.loads(meta))
    return measure_face(array.keypoints, array.span)


def _bounded(span: Span) -> Span:
    return Span(span.start, span.start + min(max(span.duration, 1 / FPS), LONGEST_SPAN))
