"""Pictures in which only the signers can be recognised."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path

import cv2
import numpy as np

from signloom.core.arrays import Keypoints, Pixels
from signloom.core.box import Box
from signloom.core.time import FPS, Span, to_frame
from signloom.media.decode import Frame, read_frames
from signloom.media.framing import framed, masked
from signloom.vision.blur.face_search import head_around
from signloom.vision.blur.face_trails import LOOK_BACK, FaceTrails, Trail, places_by_frame
from signloom.vision.blur.outlines import Outline, outlines_at
from signloom.vision.tracker.squares import Square

CHUNK_FRAMES = 20 * FPS
CELLS = 5
"""How many values across survive of a blurred head, which leaves the face under three."""


def blurred_pictures(
    path: Path,
    span: Span | None,
    signers: Sequence[Keypoints],
    *,
    masks: Sequence[tuple[Span, Box]] = (),
    crop: Box | None = None,
    size: tuple[int, int] | None = None,
) -> Iterator[Pixels]:
    """A span's pictures with every face blurred but those of `signers`, and `masks` painted out.

    They are then cut to `crop` and resized to `size`, a width and a height.
    """
    start, end = span or (0.0, math.inf)
    for first in count(to_frame(start), CHUNK_FRAMES):
        part = Span(first / FPS, min(end, (first + CHUNK_FRAMES) / FPS))
        if part.duration <= 0:
            return
        faces, last = FaceTrails(), None
        for last in read_frames(path, part.padded(LOOK_BACK / FPS / 2)):
            faces.see(last)
        if last is None or last.index < first:
            return
        places = bystanders(faces.finish(), signers, last.width)
        for frame in read_frames(path, part):
            picture = blurred(frame, places.get(frame.index, ()), signers)
            yield framed(masked(picture, frame.time, masks), crop, size)


def bystanders(
    trails: Sequence[Trail], signers: Sequence[Keypoints], width: int
) -> dict[int, list[Square]]:
    """By frame, the faces that are no signer's."""
    outlines = cache(lambda frame: outlines_at(signers, frame, width))
    others = []
    for trail in trails:
        # The keypoints may not reach to the detection itself.
        known = sorted(filter(outlines, trail.places), key=lambda f: abs(f - trail.detected))
        places = trail.places
        if known and any(
            signer.explains(trail.face._replace(square=places[known[0]]))
            for signer in outlines(known[0])
        ):
            # What was followed as the signer's face is someone else's once the signer has gone.
            places = {frame: place for frame, place in places.items() if not outlines(frame)}
        if places:
            others.append(Trail(trail.face, trail.detected, places))
    return {
        frame: [face for face in faces if not any(one.wears(face) for one in outlines(frame))]
        for frame, faces in places_by_frame(others).items()
    }


def blurred(frame: Frame, faces: Sequence[Square], signers: Sequence[Keypoints]) -> Pixels:
    """Cover the faces, except where a signer's own face or hands are in front."""
    source = frame.rgb()
    if not faces:
        return source
    picture = source.copy()
    outlines = outlines_at(signers, frame.index, frame.width)
    for face in faces:
        _cover(picture, face, outlines)
    return picture


def _cover(picture: Pixels, face: Square, outlines: Sequence[Outline]) -> None:
    x, y, side, _ = head_around(face)
    left, top = max(0, math.floor(x - side / 2)), max(0, math.floor(y - side / 2))
    area = picture[top : max(0, math.ceil(y + side / 2)), left : max(0, math.ceil(x + side / 2))]
    if not area.size:
        return
    height, width = area.shape[:2]
    cells = [max(1, round(CELLS * length / side)) for length in (width, height)]
    step = max(1, int(side / 100))
    coarse = cv2.resize(area[::step, ::step], cells, interpolation=cv2.INTER_AREA)
    smooth = cv2.resize(coarse, (width, height), interpolation=cv2.INTER_LINEAR)
    spared = np.zeros((height, width), np.uint8)
    for outline in outlines:
        outline.draw(spared, (left, top))
    area[:] = cv2.copyTo(area, spared, smooth)
