"""Keypoints that were saved as NumPy arrays."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.time import FPS
from signloom.formats.detections import MAX_PEOPLE, Detections, check_length, sample_rows
from signloom.formats.npy import StoredArray, copy_rows, list_arrays
from signloom.formats.skeletons import SKELETONS
from signloom.formats.unnamed_points import (
    KeypointDescription,
    read_description,
    skeletons_of_size,
    unnamed_detections,
)

_SIZES = {len(skeleton) for skeleton in SKELETONS.values()}
_DESCRIBING = ("skeleton", "fps", "rate", "frame_rate", "width", "height")
_LONGEST_ENTRY = 1000
_BODY_VISIBILITIES = slice(3, 33 * 4, 4)
_WITH_BODY_VISIBILITIES = {size * 3 + 33 for size in (75, 543)}
"""Widths of flat MediaPipe rows in which only the body's 33 points have a fourth number."""


@dataclass(frozen=True)
class KeypointArrays:
    """The arrays of one file that hold keypoints, as far as their headers tell."""

    points: StoredArray
    scores: StoredArray | None
    count: int
    """The points of one person."""
    channels: int
    description: KeypointDescription


def find_keypoint_arrays(path: Path) -> KeypointArrays:
    """Find a file's keypoints by its headers alone. The error says why it holds none."""
    arrays = list_arrays(path)
    entries = {
        name: array.mapped().item()
        for name, array in arrays.items()
        if name in _DESCRIBING and math.prod(array.shape) == 1 and array.size < _LONGEST_ENTRY
    }
    numeric = {name: array for name, array in arrays.items() if array.dtype.kind in "fiu"}
    shaped = {name: form for name, array in numeric.items() if (form := _form(array.shape))}
    # Scores may look like flat keypoints, so the array with the most axes is taken.
    ranks = {name: (form[0] in _SIZES, len(arrays[name].shape)) for name, form in shaped.items()}
    best = [name for name, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) != 1:
        held = ", ".join(
            f"{name} {array.shape} {'pickled' if array.dtype.hasobject else array.dtype}".strip()
            for name, array in arrays.items()
        )
        cause = "should hold one array of numbers of the shape (frames, points, 2 to 4)"
        raise InputError(path, f"{cause}, but holds {held[:300] or 'none'}")
    points, (count, channels) = arrays[best[0]], shaped[best[0]]
    description = read_description(path, entries)
    skeletons_of_size(count, description, path)
    fitting = (points.shape[:-1], (*points.shape[:-1], 1)) if points.shape[2:] else ()
    scores = next((array for array in numeric.values() if array.shape in fitting), None)
    return KeypointArrays(points, scores, count, channels, description)


def _form(shape: tuple[int, ...]) -> tuple[int, int] | None:
    """The points of a person and the numbers of a point, if an array could be keypoints."""
    if len(shape) != 2:
        return (shape[-2], shape[-1]) if len(shape) in (3, 4) and 2 <= shape[-1] <= 4 else None
    width = shape[1] - 33 * (shape[1] in _WITH_BODY_VISIBILITIES)
    return next(((width // n, n) for n in (3, 2) if width / n in _SIZES), None)


def array_detections(path: Path, rate: float | None = None) -> Detections:
    """Everyone in a `.npy` or `.npz` file. `rate` counts only if no other is given for the file."""
    found = find_keypoint_arrays(path)
    shape = found.points.shape
    people_first = len(shape) == 4 and shape[0] <= MAX_PEOPLE and shape[0] < shape[1]
    length, people = (*shape[:2],) if len(shape) == 4 else (shape[0], 1)
    length, people = (people, length) if people_first else (length, people)
    check_length(found.description.fps or rate or FPS, length, people, path)
    if not length * people:
        raise InputError(path, "shows nobody in any frame")
    stored = [array.mapped() for array in (found.points, found.scores) if array]
    stored = [array.swapaxes(0, 1) if people_first else array for array in stored]

    def rows(which: int, first: int, stop: int) -> Floats:
        values = copy_rows(stored[which], first // people, -(-stop // people))
        if len(shape) == 2 and shape[1] in _WITH_BODY_VISIBILITIES:
            values = np.delete(values, _BODY_VISIBILITIES, axis=1)
        values = values.reshape(-1, found.count, 1 if which else found.channels)
        return values[first % people :][: stop - first]

    sample = sample_rows(lambda first, stop: rows(0, first, stop), length * people)
    scored = _scored_points(sample) if found.scores is None else None

    def read(first: int, stop: int) -> tuple[Floats, Floats]:
        values = rows(0, first, stop)
        if scored is None:
            confidence = rows(1, first, stop)[..., 0]
        else:
            confidence = np.where(scored, values[..., -1], np.float32(1))
        # DWPose moves the points that it did not see to (-1, -1).
        return values[..., :2], confidence * (values[..., :2] != -1).any(axis=-1)

    frames = np.repeat(np.arange(length), people)
    return unnamed_detections(path, found.description, rate, frames, length, read)


def _scored_points(sample: Floats) -> NDArray[np.bool_]:
    """For each point, whether its last number is a confidence, and not a depth or padding."""
    last = np.nan_to_num(sample[..., -1])
    is_placed = (np.nan_to_num(sample[..., :2]) > 0).any(axis=-1)
    if sample.shape[-1] == 2 or (last[is_placed] < 0).any() or not last.any():
        return np.zeros(sample.shape[1], bool)
    # MediaPipe gives a visibility after the depth, and leaves it at 0 for the hands and face.
    return np.asarray(last.any(axis=0) | (sample.shape[-1] == 3))
