"""People drawn from their keypoints alone: trunk, arms, face and hands on a plain ground."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints, Pixels
from signloom.core.skeleton import (
    BODY,
    FACE,
    FACE_LINES,
    FINGER_LINES,
    LEFT_HAND,
    RIGHT_HAND,
    SIGNING,
)

Colour = tuple[int, int, int]
_GROUND, _TRUNK, _ARM, _HEAD = (22, 27, 36), (50, 60, 78), (96, 110, 134), (78, 88, 106)
_FEATURES = (250, 248, 240)
_HANDS = {"LEFT": (LEFT_HAND, (70, 190, 255)), "RIGHT": (RIGHT_HAND, (255, 170, 50))}
"""Blue and orange stay apart for people who are colour-blind."""
_PALM = ("WRIST", "THUMB_CMC", *(finger[1] for finger in FINGER_LINES[1:]))
_FACE_OUTLINE = ("10", "454", "397", "152", "172", "234")
_LEAST_CONFIDENCE = 0.2
_SUBPIXEL_BITS = 4


def drawn_pictures(
    people: Sequence[Keypoints], frames: int, region: Floats, size: tuple[int, int]
) -> Iterator[Pixels]:
    """Pictures of `size`, a width and a height, that show the first `frames` frames of everyone.

    `region` has the top left and the bottom right corner of what is to fit in, in the keypoints'
    pixels. A point that is missing is left out, never guessed.
    """
    scale = float((size / np.maximum(region[1] - region[0], 1)).min())
    figures = []
    for person in (one.to(SIGNING) for one in people):
        points = (person.points - region.mean(0)) * scale + np.array(size, np.float32) / 2
        points[person.confidence < _LEAST_CONFIDENCE] = np.nan
        shoulders = points[:, SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")]
        widths = np.linalg.norm(shoulders[:, 0] - shoulders[:, 1], axis=-1)
        widths = widths[np.isfinite(widths)]
        figures.append((points, float(np.median(widths)) if len(widths) else size[1] / 3))
    ground = np.full((size[1], size[0], 3), _GROUND, np.uint8)
    for frame in range(frames):
        picture = ground.copy()
        for points, shoulder_width in figures:
            _Pen(picture, points[frame], shoulder_width).person()
        yield picture


class _Pen:
    """Draws one person in one picture. Widths are in shoulder widths."""

    def __init__(self, picture: Pixels, points: Floats, shoulder_width: float) -> None:
        self.picture, self.points, self.unit = picture, points, shoulder_width

    def at(self, component: str, *names: str) -> Floats:
        return self.points[SIGNING.indices(component, *names)]

    def person(self) -> None:
        self.trunk()
        self.head()
        for side, (component, _) in _HANDS.items():
            arm = self.at(BODY, f"{side}_SHOULDER", f"{side}_ELBOW", f"{side}_WRIST")
            wrist = self.at(component, "WRIST")[0]
            arm[2] = wrist if np.isfinite(wrist).all() else arm[2]
            self.line(arm[:2], _ARM, 0.13)
            self.line(arm[1:], _ARM, 0.1)
        for component, colour in _HANDS.values():
            self.hand(component, colour)

    def trunk(self) -> None:
        """Draw the neck and trunk down from the shoulders, since the hips are seldom in view."""
        shoulders = self.at(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
        middle = shoulders.mean(0)
        waist = middle + 0.8 * (shoulders[::-1] - middle) + np.array([0, 1.4 * self.unit])
        self.line(np.vstack([middle, self.at(BODY, "NOSE")]), _TRUNK, 0.22)
        self.shape(np.vstack([shoulders, waist]), _TRUNK, 0.13)

    def head(self) -> None:
        outline = self.at(FACE, *_FACE_OUTLINE)
        if np.isfinite(outline).all():
            self.shape(_rounded(outline), _HEAD, 0.03)
        else:
            self.line(self.at(BODY, "NOSE", "NOSE"), _HEAD, 0.6)
        lines = [self.at(FACE, *line) for line in FACE_LINES]
        if any(np.isfinite(line).all() for line in lines):
            for line in lines:
                self.line(line, _FEATURES, 0.01)
            return
        for name, width in (("LEFT_EYE", 0.04), ("RIGHT_EYE", 0.04), ("NOSE", 0.02)):
            self.line(self.at(BODY, name, name), _FEATURES, width)
        self.line(self.at(BODY, "MOUTH_LEFT", "MOUTH_RIGHT"), _FEATURES, 0.015)

    def hand(self, component: str, colour: Colour) -> None:
        """Draw a hand, each finger in its own shade. The thumb is lightest, and lies on top."""
        self.shape(self.at(component, *_PALM), _mixed(colour, _GROUND, 0.4), 0.04)
        for number, finger in reversed(list(enumerate(FINGER_LINES))):
            joints = self.at(component, *finger[1:])
            self.line(joints, _GROUND, 0.046)
            self.line(joints, _mixed(colour, _FEATURES, 0.72 - 0.18 * number), 0.03)

    def line(self, points: Floats, colour: Colour, width: float) -> None:
        if np.isfinite(points).all():
            thickness = int(np.clip(round(width * self.unit), 1, len(self.picture)))
            path = [_fixed(points)]
            cv2.polylines(self.picture, path, False, colour, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)

    def shape(self, points: Floats, colour: Colour, edge: float) -> None:
        if np.isfinite(points).all():
            cv2.fillPoly(self.picture, [_fixed(points)], colour, cv2.LINE_AA, _SUBPIXEL_BITS)
            self.line(np.vstack([points, points[:1]]), colour, edge)


def _fixed(points: Floats) -> NDArray[np.int32]:
    return np.asarray(np.rint(points.clip(-20_000, 20_000) * (1 << _SUBPIXEL_BITS)), np.int32)


def _rounded(corners: Floats, count: int = 36) -> Floats:
    """A smooth, closed curve through a few points."""
    spectrum = np.fft.rfft(corners, axis=0)[: len(corners) // 2]
    return (np.fft.irfft(spectrum, count, axis=0) * count / len(corners)).astype(np.float32)


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + share * (b - a)) for a, b in zip(colour, other, strict=True))
    return red, green, blue
