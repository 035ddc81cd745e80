"""People as an estimator lists them, frame by frame, turned into one time line for each."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.errors import InputError
from signloom.core.skeleton import Skeleton
from signloom.core.time import FPS, MAX_HOURS, Span, TimeAxis, to_frame

MAX_PEOPLE = 8
"""The most that are followed; in a crowd, the most confident."""

_RATES = (1, 1000)
_MOST_LISTED_PEOPLE = 100
_BLOCK = 512
_SAMPLED_RUNS, _RUN = 16, 16
_PIECE = 60 * FPS
_FARTHEST = 1e6
_NEW_PERSON_BEYOND = 2.0
"""The distance at which a body is someone new, in spreads of its points about their centre."""

Indices = NDArray[np.int64]
ReadRows = Callable[[int, int], tuple[Floats, Floats]]


@dataclass(frozen=True, kw_only=True)
class Detections:
    """The people in a keypoint file: one row for each person in each frame, in order."""

    frames: Indices
    read: ReadRows
    """Coordinates (rows, points, 2 or 3) and confidences (rows, points) of a range of rows."""
    frame_count: int
    fps: float
    skeleton: Skeleton
    size: tuple[int, int] | None
    extractor: str


@dataclass(frozen=True)
class DetectedPerson:
    """One person among the detections. Keypoints are read only for the span that is asked for."""

    detections: Detections
    rows: Indices
    """The person's row in each frame of the source, or -1."""
    skeleton: Skeleton
    width: int = 0
    height: int = 0

    def __len__(self) -> int:
        return max(1, to_frame(len(self.rows) / self.detections.fps))

    @property
    def span(self) -> Span:
        return Span.from_frames(0, len(self))

    def keypoints(self, span: Span | None = None) -> Keypoints:
        """The frames in a span, or all of them, at 25 a second."""
        frames = TimeAxis().rows(span or self.span, len(self))
        return _resampled(self, frames.start, frames.stop)

    def pieces(self) -> Iterator[Keypoints]:
        """All frames, a minute at a time."""
        for first in range(0, len(self), _PIECE):
            yield _resampled(self, first, min(first + _PIECE, len(self)))


def check_length(fps: float, count: int, people: int, path: Path) -> None:
    """Refuse a file whose rate, number of frames or people in a frame is past the limits."""
    if not _RATES[0] <= fps <= _RATES[1]:
        raise InputError(
            path, f"gives {fps:g} frames a second; {_RATES[0]} to {_RATES[1]} are read"
        )
    if count / fps > MAX_HOURS * 3600:
        raise InputError(path, f"is longer than the limit of {MAX_HOURS} hours")
    if people > _MOST_LISTED_PEOPLE:
        raise InputError(path, f"lists more than the limit of {_MOST_LISTED_PEOPLE} people a frame")


def sample_rows(read: Callable[[int, int], Floats], count: int) -> Floats:
    """A few hundred rows that show someone, from all over a file of `count` rows."""
    run = _RUN if count > _SAMPLED_RUNS * _RUN else max(count, 1)
    starts, found, held = range(0, count, run), [], 0
    stride = math.ceil(len(starts) / _SAMPLED_RUNS)
    for offset in range(stride):
        for first in starts[offset::stride]:
            rows = read(first, min(first + run, count))
            if (shows := (abs(rows[..., :2]) > 0).any(axis=(1, 2))).any():
                found.append(rows[shows])
                held += shows.sum()
        if held >= _SAMPLED_RUNS * _RUN / 2:
            break
    return np.concatenate(found) if found else read(0, 0)


def sample_points(read: ReadRows, count: int) -> Floats:
    """The x and y of the rows that `sample_rows` picks, with NaN for a missing point."""

    def points(first: int, stop: int) -> Floats:
        coordinates, confidence = clean_points(*read(first, stop))
        return np.where(confidence[..., None] > 0, coordinates[..., :2], np.float32("nan"))

    return sample_rows(points, count)


def find_people(detections: Detections, skeleton: Skeleton | None = None) -> list[DetectedPerson]:
    """Everyone who is seen at all, the best seen first."""
    kept, size = skeleton or detections.skeleton, detections.size or (0, 0)
    people = [DetectedPerson(detections, rows, kept, *size) for rows in _link(detections)]
    if len(people) == 1 and detections.size:
        # There is nobody to compare with, so a long file need not be read through.
        pieces = chain([people[0].keypoints(Span.from_frames(0, 1))], people[0].pieces())
        return people if any(piece.confidence.any() for piece in pieces) else []
    seen, corner = np.zeros(len(people)), np.ones(2)
    for number, person in enumerate(people):
        for piece in person.pieces():
            seen[number] += piece.confidence.sum()
            corner = np.maximum(corner, piece.points.max(axis=(0, 1)))
    # A file that does not record its picture's size gets one that is just large enough.
    width, height = detections.size or map(math.ceil, corner)
    order = np.argsort(-seen, kind="stable")
    return [replace(people[number], width=width, height=height) for number in order if seen[number]]


def people_or_error(
    detections: Detections, skeleton: Skeleton | None, path: Path
) -> list[DetectedPerson]:
    """The people that `find_people` gives. A file that shows nobody is refused."""
    if not (people := find_people(detections, skeleton)):
        raise InputError(path, "shows nobody in any frame")
    return people


def clean_points(coordinates: Floats, confidence: Floats) -> tuple[Floats, Floats]:
    """Mask points that are no position, and put every missing point at zero."""
    usable = np.abs(coordinates) < _FARTHEST
    seen = (confidence > 0) & usable[..., 0] & usable[..., 1]
    seen &= (coordinates[..., 0] != 0) | (coordinates[..., 1] != 0)
    # NumPy broadcasts slowly along so short an axis.
    for axis in range(usable.shape[-1]):
        usable[..., axis] &= seen
    zero = np.float32(0)
    return np.where(usable, coordinates, zero), np.where(seen, np.minimum(confidence, 1), zero)


def _link(detections: Detections) -> list[Indices]:
    """For each person, their row in every frame, or -1. The order within a frame means nothing."""
    frames = detections.frames
    crowd = min(MAX_PEOPLE, int(np.bincount(frames).max())) if len(frames) else 0
    rows = np.full((crowd, detections.frame_count), -1, np.int64)
    if crowd == 1:
        rows[0, frames] = np.arange(len(frames))
    elif crowd:
        bodies = np.concatenate(list(_bodies(detections)))
        present = np.flatnonzero(bodies[:, 3] > 0)
        groups = np.split(present, np.flatnonzero(np.diff(frames[present])) + 1)
        rows = rows[: max(map(len, groups))]
        places: list[tuple[float, float] | None] = [None] * len(rows)
        for group in groups:
            found = sorted(
                zip(bodies[group].tolist(), group.tolist(), strict=True), key=lambda f: -f[0][3]
            )
            for person, row in _assign(found[: len(rows)], places).items():
                rows[person, frames[row]] = row
    return list(rows)


def _bodies(detections: Detections) -> Iterator[Floats]:
    """For each row: the centre of its first component, its spread, and the total confidence."""
    part = next(iter(detections.skeleton.components.values()))
    for first in range(0, len(detections.frames), _BLOCK):
        stop = min(first + _BLOCK, len(detections.frames))
        coordinates, confidence = clean_points(*detections.read(first, stop))
        points, weights = coordinates[:, part, :2], confidence[:, part, None]
        total = np.maximum(weights.sum(axis=1), 1e-6)
        centre = (points * weights).sum(axis=1) / total
        spread = np.sqrt(
            (((points - centre[:, None]) ** 2) * weights).sum(axis=(1, 2)) / total[:, 0]
        )
        yield np.column_stack([centre, spread, confidence.sum(axis=1)])


def _assign(
    found: list[tuple[list[float], int]], places: list[tuple[float, float] | None]
) -> dict[int, int]:
    """Give each row to the person last seen nearest to it, and note their new place."""
    offers = sorted(
        (_NEW_PERSON_BEYOND * spread if at is None else math.dist(at, (x, y)), person, row, x, y)
        for (x, y, spread, _), row in found
        for person, at in enumerate(places)
    )
    given: dict[int, int] = {}
    for _, person, row, x, y in offers:
        if person not in given and row not in given.values():
            given[person], places[person] = row, (x, y)
    return given


def _resampled(person: DetectedPerson, origin: int, stop: int) -> Keypoints:
    """A person's frames at 25 a second.

    A point is interpolated between two frames that both show it; otherwise the nearer counts.
    """
    detections, rows, skeleton = person.detections, person.rows, person.skeleton
    columns = np.array([detections.skeleton.positions.get(point, -1) for point in skeleton.points])
    count = stop - origin
    dimensions = detections.read(0, 0)[0].shape[-1]
    points = np.zeros((count, len(skeleton), 2), np.float32)
    confidence = np.zeros((count, len(skeleton)), np.float32)
    depth = np.zeros_like(confidence) if dimensions > 2 else None
    for first in range(0, count, _BLOCK):
        block = slice(first, min(first + _BLOCK, count))
        places = np.minimum(
            (origin + np.arange(block.start, block.stop)) * detections.fps / FPS, len(rows) - 1
        )
        near = np.rint(places).astype(np.int64)
        far = near + np.sign(places - near).astype(np.int64)
        if (rows[near] < 0).all():
            continue
        coordinates, trust = _gather(detections, rows[near], columns)
        if (far != near).any():
            other, other_trust = _gather(detections, rows[far], columns)
            share = np.abs(places - near)[:, None] * ((trust > 0) & (other_trust > 0))
            coordinates += (other - coordinates) * share[..., None].astype(np.float32)
        points[block], confidence[block] = coordinates[..., :2], trust
        if depth is not None:
            depth[block] = coordinates[..., 2]
    return Keypoints(
        points,
        confidence,
        skeleton,
        person.width,
        person.height,
        origin / FPS,
        depth,
        extractor=detections.extractor,
    )


def _gather(detections: Detections, rows: Indices, columns: Indices) -> tuple[Floats, Floats]:
    """Rows and columns by number, where -1 stands for one that is missing."""
    present = rows[rows >= 0] if (rows >= 0).any() else np.zeros(1, np.int64)
    first = int(present.min())
    coordinates, confidence = detections.read(first, int(present.max()) + 1)
    picked = np.maximum(rows - first, 0)
    there = (rows >= 0)[:, None] & (columns >= 0)
    trust = np.where(there, confidence[picked].take(columns, axis=1), np.float32(0))
    return clean_points(coordinates[picked].take(columns, axis=1), trust)
