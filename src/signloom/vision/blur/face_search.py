"""Searching whole pictures for faces of any size, again only where they have changed."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Pixels
from signloom.vision.tracker.detection import (
    CLOSE_UP,
    HEAD_IN_FACES,
    SURE_FACE,
    FaceDetection,
    distinct,
    faces_in,
    same_face,
    second_look,
    tile_levels,
)
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView, changed_share

SMALLEST_FACE = 1 / 24
"""The smallest face that is sought, as a share of the picture's shorter side."""
SMALLEST_FACE_PIXELS = 20
PROPOSAL = 0.2
"""The score from which a detection gets a second look."""
PROPOSAL_IN_CROWD = 0.03
"""That score in a crowd, where the detector scores each face much lower."""
MOST_PROPOSALS = 40
THRESHOLD = 0.4
_SIDE, _LEAST_CHANGE = 96, 1e-3
_WELL_INSIDE = 0.8
"""The part of a tile in which a face that is too small for the level above lies whole."""


class _Searched(NamedTuple):
    """A square of the picture as it looked in the frame in which it was searched."""

    frame: int
    pixels: Pixels
    faces: list[FaceDetection]


class FaceSearch:
    """Finds the faces in a video's frames. A tile that has not changed keeps its faces.

    A tile may also wait, for up to `longest_wait` frames, if all that changed in it lies well
    inside another tile that is being searched, or within the head of a close-up.
    """

    def __init__(self, longest_wait: int) -> None:
        self._longest_wait = longest_wait
        self._tiles: dict[Square, _Searched] = {}

    def faces(
        self, view: FrameView, followed: Sequence[Square], *, may_wait: bool
    ) -> list[FaceDetection]:
        """The faces in a view, given the sure ones that were `followed` into it."""
        shorter = min(view.width, view.height)
        smallest = max(SMALLEST_FACE * shorter, SMALLEST_FACE_PIXELS)
        found: list[FaceDetection] = []
        for tiles in tile_levels(view.width, view.height, smallest):
            larger = [face for face in found if face.score >= SURE_FACE]
            heads = [head_around(f.square) for f in larger if f.square.size >= CLOSE_UP * shorter]
            due, kept = self._due(view, tiles, heads, self._longest_wait if may_wait else 0)
            found += kept
            proposals = faces_in(view.rgb, list(due), PROPOSAL_IN_CROWD)
            for tile, proposed in zip(due, proposals, strict=True):
                faces = _confirmed(view, proposed, larger, followed)
                self._tiles[tile] = _Searched(view.frame.index, due[tile], faces)
                found += faces
        return distinct(found)

    def _due(
        self, view: FrameView, tiles: list[Square], heads: list[Square], longest_wait: int
    ) -> tuple[dict[Square, Pixels], list[FaceDetection]]:
        """The tiles to search now with their pixels, and the faces that the others still show."""
        crops = {tile: tile.crop(view.gray, _SIDE) for tile in tiles}
        if tiles[0] not in self._tiles:
            return crops, []
        changes = {tile: changed_share(self._tiles[tile].pixels, crops[tile]) for tile in tiles}
        due, kept, seen_to = {}, [], list(heads)
        for tile in sorted(tiles, key=lambda tile: -changes[tile]):
            last = self._tiles[tile]
            if changes[tile] <= _LEAST_CHANGE:
                kept += last.faces
            elif (
                view.frame.index - last.frame < longest_wait
                and _change_outside(tile, last.pixels, crops[tile], seen_to) <= _LEAST_CHANGE
            ):
                kept += [face for face in last.faces if not _touches(face.square, seen_to)]
            else:
                due[tile] = crops[tile]
                seen_to.append(tile.scaled(_WELL_INSIDE))
        return due, kept


def head_around(face: Square) -> Square:
    """What is blurred of someone whose face is there."""
    return face.raised(0.1 * face.size).scaled(HEAD_IN_FACES)


def _change_outside(tile: Square, before: Pixels, now: Pixels, squares: list[Square]) -> float:
    now = now.copy()
    for x, y, side, _ in squares:
        corners = np.array([[x - side / 2, y - side / 2], [x + side / 2, y + side / 2]])
        (left, top), (right, bottom) = tile.to_crop(corners, _SIDE).clip(0).round().astype(int)
        now[top:bottom, left:right] = before[top:bottom, left:right]
    return changed_share(before, now)


def _touches(face: Square, squares: list[Square]) -> bool:
    return any(
        max(abs(face.x - x), abs(face.y - y)) < (face.size + side) / 2 for x, y, side, _ in squares
    )


def _confirmed(
    view: FrameView,
    proposed: Iterable[FaceDetection],
    larger: list[FaceDetection],
    followed: Sequence[Square],
) -> list[FaceDetection]:
    """The proposals that hold up on a second look, and are no eye or ear of a larger face."""
    faces: list[FaceDetection] = []
    for face in islice(proposed, MOST_PROPOSALS):
        if face.score < PROPOSAL and len(faces) < 2:
            break
        square = face.square
        if any(square.distance(one) < (one.size - square.size) / 2 for one, _ in larger):
            continue
        checked = _checked(view, face, larger + faces, followed)
        if checked.score >= (THRESHOLD if face.score >= PROPOSAL else SURE_FACE):
            faces.append(checked)
    return faces


def _checked(
    view: FrameView, face: FaceDetection, found: list[FaceDetection], followed: Sequence[Square]
) -> FaceDetection:
    """A proposal after a second look, unless it is plainly a face or one that is known."""
    if face.score >= SURE_FACE + 0.1:
        return face
    if face.score >= THRESHOLD and any(same_face(face.square, one) for one in followed):
        return face._replace(score=SURE_FACE)
    same = (one for one in found if one.score >= SURE_FACE and same_face(face.square, one.square))
    return next(same, None) or second_look(view.rgb, face)
