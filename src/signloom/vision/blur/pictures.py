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
from signloom.media.decode import Frame, in_rgb, read_frames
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
            picture = in_rgb(blurred(frame, places.get(frame.index, ()), signers))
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


def blurred(frame: Frame, faces: Sequence[Square], signers: Sequence[Keypoints]) -> Frame | Pixels:
    """Cover the faces, except where a signer's own face or hands are in front.

    Most frames are painted as they are stored, so that they need not be converted to RGB and back.
    """
    if not faces:
        return frame
    picture: Frame | Pixels
    picture, planes = frame.paintable() or (rgb := frame.rgb().copy(), [rgb])
    outlines = outlines_at(signers, frame.index, frame.width)
    for face in faces:
        _cover(planes, face, outlines)
    return picture


def _cover(planes: Sequence[Pixels], face: Square, outlines: Sequence[Outline]) -> None:
    """Blur a head in a picture's first plane, and in any colour planes of half its size."""
    x, y, side, _ = head_around(face)
    left, top = (2 * max(0, math.floor((middle - side / 2) / 2)) for middle in (x, y))
    right, bottom = (2 * max(0, math.ceil((middle + side / 2) / 2)) for middle in (x, y))
    height, width = planes[0][top:bottom, left:right].shape[:2]
    spared = np.zeros((height, width), np.uint8)
    if not spared.size:
        return
    for outline in outlines:
        outline.draw(spared, (left, top))
    cells = [max(1, round(CELLS * length / side)) for length in (width, height)]
    for plane, shrink in zip(planes, (1, 2, 2), strict=False):
        area = plane[top // shrink : bottom // shrink, left // shrink : right // shrink]
        step = max(1, int(side / shrink / 100))
        coarse = cv2.resize(area[::step, ::step], cells, interpolation=cv2.INTER_AREA)
        smooth = cv2.resize(coarse, area.shape[1::-1], interpolation=cv2.INTER_LINEAR)
        area[:] = cv2.copyTo(area, spared[::shrink, ::shrink], smooth)
