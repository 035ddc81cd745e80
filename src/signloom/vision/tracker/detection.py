"""Find faces and bodies anywhere in a picture."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from signloom.core.arrays import Floats, Pixels
from signloom.vision.tracker.networks import BODY_DETECTOR, FACE_DETECTOR, Network, sigmoid
from signloom.vision.tracker.squares import Square, distance

SMALLEST_FACE_IN_TILE = 1 / 15
"""The share of its view that a face must fill for the detector to find it reliably."""
HEAD_IN_FACES = 2.0
"""The side of a whole head in face sizes: hair, ears and chin, with room for error."""
CLOSE_UP = 1 / 3
"""A face that fills this share of the picture's shorter side leaves no room to sign."""
SURE_FACE = 0.65
"""Hands and elbows seldom score this much when seen from close by, and faces nearly always."""
BODY_MARGIN = 2.5
"""The body network's square, in distances from the hips to above the head."""
# Rows of (cells across, anchors in each cell).
_FACE_GRID = ((48, 1),)
_BODY_GRID = ((28, 2), (14, 2), (7, 6))


class FaceDetection(NamedTuple):
    square: Square
    """From the brows to the chin."""
    score: float


def detect_faces(
    picture: Pixels, smallest: float = math.inf, threshold: float = 0.5
) -> list[FaceDetection]:
    """The faces in a picture, the surest first. Tiles of it are searched down to `smallest`."""
    height, width = picture.shape[:2]
    found: list[FaceDetection] = []
    for tiles in tile_levels(width, height, smallest):
        found += chain.from_iterable(faces_in(picture, tiles, threshold))
    return distinct(found)


def faces_in(
    picture: Pixels, tiles: list[Square], threshold: float
) -> list[Iterator[FaceDetection]]:
    """The faces in each of several squares of one size, the surest first and only on demand."""
    if not tiles:
        return []
    # Sampling a large picture directly would alias; halving it first is cheap.
    shrink = 1
    while tiles[0].size / shrink > 3 * FACE_DETECTOR.side and min(picture.shape[:2]) > 1:
        picture, shrink = _halved(picture), shrink * 2

    def faces(tile: Square) -> Iterator[FaceDetection]:
        small = Square(tile.x / shrink, tile.y / shrink, tile.size / shrink, tile.angle)
        for score, size, points in _detect(FACE_DETECTOR, _FACE_GRID, picture, small, threshold):
            across = points[2] - points[1]
            up = np.array([across[1], -across[0]])
            yield FaceDetection(Square.pointing(points[0] * shrink, up, size * shrink), score)

    return list(map(faces, tiles))


def second_look(picture: Pixels, face: FaceDetection) -> FaceDetection:
    """A doubtful detection as it looks from the distance that the detector is best at."""
    (faces,) = faces_in(picture, [face.square._replace(angle=0.0).scaled(5)], 0.2)
    again = (other for other in faces if same_face(other.square, face.square))
    return next(again, face._replace(score=0.0))


def tile_levels(width: int, height: int, smallest: float) -> Iterator[list[Square]]:
    """The whole picture, then ever smaller overlapping tiles."""
    longest = max(width, height)
    yield [Square(width / 2, height / 2, longest)]
    finest = smallest / SMALLEST_FACE_IN_TILE
    if finest >= longest:
        return
    levels = math.ceil(math.log(longest / finest, 3.2))
    for size in np.geomspace(longest, finest, levels + 1)[1:].tolist():
        yield [Square(x, y, size) for y in _centres(height, size) for x in _centres(width, size)]


def distinct(faces: Iterable[FaceDetection]) -> list[FaceDetection]:
    """Only the surest of the detections of each face."""
    kept: list[FaceDetection] = []
    for face in sorted(faces, key=lambda face: -face.score):
        if not any(same_face(face.square, other.square) for other in kept):
            kept.append(face)
    return kept


def same_face(one: Square, other: Square) -> bool:
    smaller, larger = sorted((one.size, other.size))
    return one.distance(other) < larger / 2 and larger < 2.5 * smaller


def detect_body(picture: Pixels) -> Square | None:
    """The square for the body network around the likeliest person; it needs no clear face."""
    height, width = picture.shape[:2]
    whole = Square(width / 2, height / 2, max(width, height))
    for _, _, points in _detect(BODY_DETECTOR, _BODY_GRID, picture, whole, 0.5):
        return body_square(points[1], points[2])
    return None


def body_square(hips: Floats, top: Floats) -> Square:
    return Square.pointing(hips, top - hips, BODY_MARGIN * distance(hips, top))


def _detect(
    network: Network,
    grid: tuple[tuple[int, int], ...],
    picture: Pixels,
    square: Square,
    threshold: float,
) -> Iterator[tuple[float, float, Floats]]:
    """Score, size and points (centre, then the network's keypoints) of each detection."""
    values, logits = network(picture, square)
    (likely,) = np.nonzero(logits > math.log(threshold / (1 - threshold)))
    scores = sigmoid(logits[likely])
    rows = values.reshape(len(logits), -1, 2)[likely]
    sizes = rows[:, 1].max(axis=1)
    points = np.delete(rows, 1, axis=1) + _anchors(grid)[likely, None] * network.side
    scores[sizes <= 0] = 0
    while scores.any():
        best = scores.argmax()
        near = np.linalg.norm(points[:, 0] - points[best, 0], axis=1) < sizes[best] / 2
        weights = scores * near / (scores * near).sum()
        placed = square.to_picture(np.tensordot(weights, points, 1), network.side)
        yield float(scores[best]), float(weights @ sizes) * square.size / network.side, placed
        scores[near] = 0


@cache
def _anchors(grid: tuple[tuple[int, int], ...]) -> Floats:
    centres = [
        ((column + 0.5) / cells, (row + 0.5) / cells)
        for cells, repeats in grid
        for row in range(cells)
        for column in range(cells)
        for _ in range(repeats)
    ]
    return np.array(centres, np.float32)


def _centres(length: int, size: float) -> list[float]:
    """Tiles overlap by enough that a face too small for the level above lies whole in one."""
    if length <= size:
        return [length / 2]
    count = math.ceil((length - size) / (0.8 * size)) + 1
    return [size / 2 + (length - size) * step / (count - 1) for step in range(count)]


def _halved(picture: Pixels) -> Pixels:
    height, width = (length // 2 for length in picture.shape[:2])
    even = picture[: 2 * height, : 2 * width]
    return np.asarray(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
