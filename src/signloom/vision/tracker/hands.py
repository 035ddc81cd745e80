"""Measure one hand's 21 points, or carry them to the next frame by optical flow."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from signloom.core.arrays import HANDSHAPE_SIZE, Floats, Pixels
from signloom.vision.tracker.body import INDEX, PINKY, WRIST, Body
from signloom.vision.tracker.networks import HAND_LANDMARKS, HAND_RECROP, Network
from signloom.vision.tracker.squares import Square, distance, mean_length
from signloom.vision.tracker.view import FrameView

SURE = 0.5
"""The score above which the network itself says that there is a hand."""

# Finger tips are left out of a hand's square, so that it keeps its size as they curl.
_PALM = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_DEPTH_UNIT = 0.4
_HAND_RADIUS_METRES = 0.12
_FLOW_SIDE = 96
_FLOW_WINDOW = (17, 17)
_FLOW_STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03)


@dataclass(frozen=True, eq=False)
class Hand:
    """One hand in one frame, as the hand network measured it or optical flow carried it."""

    points: Floats
    """(21, 3): x, y and depth, in pixels."""
    model: Floats
    """(21, 3): the hand in metres around its own middle, with the fingers' direction up."""
    presence: float
    """The network's score, from 0 to 1, for there being a hand at all."""
    leftness: float
    """How much it looks like a left hand, from 0 to 1."""

    @property
    def is_sure(self) -> bool:
        return self.presence > SURE

    @cached_property
    def square(self) -> Square:
        """Where to look for this hand next."""
        # This runs several times a frame, on too few points for NumPy to pay.
        points = [complex(x, y) for x, y, _ in self.points.tolist()]
        wrist, index, middle, ring = points[0], points[5], points[9], points[13]
        up = ((index + ring) / 2 + middle) / 2 - wrist
        angle = math.atan2(up.real, -up.imag)
        turn = complex(math.cos(angle), math.sin(angle))
        palm = [points[number] / turn for number in _PALM]
        left, *_, right = sorted(point.real for point in palm)
        top, *_, bottom = sorted(point.imag for point in palm)
        centre = complex(left + right, top + bottom - 0.2 * (bottom - top)) / 2 * turn
        return Square(centre.real, centre.imag, 2 * max(right - left, bottom - top), angle)

    def handshape(self, side: int) -> Floats:
        """The stored descriptor, the same for a left hand and its mirror image on the right."""
        shape = self.model * ((1, 1, 1) if side else (-1, 1, 1)) / _HAND_RADIUS_METRES
        descriptor = np.empty(HANDSHAPE_SIZE, np.float32)
        descriptor[:-1], descriptor[-1] = shape.clip(-1, 1).ravel(), self.presence
        return descriptor


class Flow(NamedTuple):
    """How a hand's points moved between two frames. Lengths are means, in pixels."""

    shift: Floats
    """(21, 2)"""
    speed: float
    bending: float
    """The movement that is left once the hand's movement as a flat whole is taken away."""
    mismatch: float
    """How different the points' surroundings look afterwards, over the hand's contrast."""


def measure_hand(view: FrameView, square: Square, network: Network = HAND_LANDMARKS) -> Hand | None:
    """The hand in a square of the view: the network's best guess, however unsure it is."""
    values, presence, rightness, model = network(view, square)
    points = square.to_picture(values.reshape(-1, 3), network.side)
    points[:, 2] /= _DEPTH_UNIT
    # MediaPipe calls this output left, because it takes the picture for a mirror image.
    leftness = 1 - float(rightness[0])
    hand = Hand(points, model.reshape(-1, 3).copy(), float(presence[0]), leftness)
    return hand if hand.square.size > 1 else None


def square_at_wrist(view: FrameView, body: Body, side: int) -> Square:
    """Where the body says that a hand is, corrected by a small network."""
    wrist, index, pinky = body.points[[WRIST[side], INDEX[side], PINKY[side]]]
    knuckles = (2 * index + pinky) / 3
    length = max(2 * distance(wrist, knuckles), 1.0)
    rough = Square.pointing(knuckles, knuckles - wrist, 2.7 * length).raised(0.1 * length)
    return square_within(view, rough)


def square_within(view: FrameView, rough: Square) -> Square:
    """Where a hand is in a roomy square. It takes a tenth of the time of measuring the hand."""
    (values,) = HAND_RECROP(view, rough)
    centre, bottom = rough.to_picture(values.reshape(2, 2), HAND_RECROP.side)
    size = max(2 * distance(centre, bottom), 1.0)
    return Square.pointing(centre, centre - bottom, size).raised(0.1 * size)


def square_by_size(body: Body, side: int) -> Square:
    """Where a hand of the usual size would be, for when the small network is misled by a face."""
    wrist, index, pinky = body.points[[WRIST[side], INDEX[side], PINKY[side]]]
    square = Square.pointing(wrist, (2 * index + pinky) / 3 - wrist, 0.85 * body.scale)
    return square.raised(0.27 * square.size)


def hand_flow(before: Pixels, after: Pixels, hand: Hand) -> Flow:
    """Follow the points from one grey picture to the next, at a twentieth of a network's cost."""
    square = hand.square.scaled(1.2)
    old, new = square.crop(before, _FLOW_SIDE), square.crop(after, _FLOW_SIDE)
    start = square.to_crop(hand.points, _FLOW_SIDE)
    end, _, errors = cv2.calcOpticalFlowPyrLK(
        old, new, start, start.copy(), winSize=_FLOW_WINDOW, maxLevel=2, criteria=_FLOW_STEPS
    )
    shift = np.asarray((end - start) @ square.matrix(_FLOW_SIDE)[:, :2].T, np.float32)
    bent = _without_affine_part(shift, start)
    quarter = _FLOW_SIDE // 4
    contrast = cv2.meanStdDev(old[quarter:-quarter, quarter:-quarter])[1].item() + 1
    return Flow(shift, mean_length(shift), mean_length(bent), cv2.mean(errors)[0] / contrast)


def _without_affine_part(shift: Floats, points: Floats) -> Floats:
    plane = np.ones((len(points), 3), np.float32)
    plane[:, :2] = points
    return np.asarray(shift - plane @ cv2.solve(plane, shift, flags=cv2.DECOMP_SVD)[1])


def same_hand(one: Hand, other: Hand) -> bool:
    """Whether two measurements lie so close, point for point, that they are of one hand."""
    return mean_length(one.points - other.points) < 0.08 * one.square.size
