"""Follow one person's two hands, running the network only where optical flow will not do."""

import math
from collections.abc import Sequence

from signloom.vision.body import WRIST, Body
from signloom.vision.hands import Flow, Hand, hand_flow, measure_hand, same_hand, square_at_wrist
from signloom.vision.squares import Square, distance, mean_length
from signloom.vision.view import View

# Lengths are in shoulder widths.
MOST_BENDING = 0.012
"""Summed over the frames since the hand was last measured."""
MOST_SPEED = 0.06
MOST_MISMATCH = 0.35
MOST_CARRIED = 4
FARTHEST_FROM_WRIST = 0.6
LEAST_WRIST_VISIBILITY = 0.1
SIDES = (0, 1)


class HandTrack:
    """One hand in every frame so far, or None where it was not found."""

    def __init__(self) -> None:
        self.frames: list[Hand | None] = []
        self.carried = 0
        """How many of the latest frames come from optical flow alone."""
        self._bending = 0.0
        self._failed: tuple[View, Square] | None = None

    @property
    def latest(self) -> Hand | None:
        return self.frames[-1] if self.frames else None

    def advance(self, before: View, view: View, scale: float) -> None:
        if (hand := self.latest) is None:
            self.frames.append(None)
            return
        flow = hand_flow(before.gray, view.gray, hand)
        moved = hand._replace(points=hand.points.copy())
        moved.points[:, :2] += flow.shift
        self._bending += flow.bending / scale
        if self._can_carry(flow, scale):
            self.carried += 1
            self.frames.append(moved)
            return
        measured = measure_hand(view.rgb, hand.square)
        if measured and mean_length(measured.points - moved.points) < 0.15 * scale:
            self._share_drift(measured, moved)
        self.frames.append(None)
        self.replace(measured)

    def replace(self, hand: Hand | None) -> None:
        self.frames[-1], self.carried, self._bending = hand, 0, 0.0

    def search(self, view: View, square: Square) -> Hand | None:
        """Measure, unless that has failed here already and nothing has changed since."""
        if self._failed:
            then, there = self._failed
            if square.distance(there) < 0.15 * square.size and view.change(then, square) < 0.03:
                return None
        hand = measure_hand(view.rgb, square)
        self._failed = None if hand else (view, square)
        return hand

    def _can_carry(self, flow: Flow, scale: float) -> bool:
        return (
            self.carried < MOST_CARRIED
            and self._bending < MOST_BENDING
            and flow.speed < MOST_SPEED * scale
            and flow.mismatch < MOST_MISMATCH
        )

    def _share_drift(self, measured: Hand, moved: Hand) -> None:
        """Spread the flow's error, now known, back over the frames that it carried."""
        for back in range(1, self.carried + 1):
            if hand := self.frames[-back]:
                share = 1 - back / (self.carried + 1)
                self.frames[-back] = hand._replace(
                    points=hand.points + share * (measured.points - moved.points),
                    model=hand.model + share * (measured.model - moved.model),
                )


class HandPair:
    def __init__(self) -> None:
        self.tracks = (HandTrack(), HandTrack())

    def advance(self, before: View, view: View, scale: float) -> None:
        for track in self.tracks:
            track.advance(before, view, scale)

    def in_doubt(self) -> bool:
        """Whether a hand has just been lost, or may have slid onto the other one."""
        left, right = (track.latest for track in self.tracks)
        lost = any(track.latest is None and any(track.frames[-3:]) for track in self.tracks)
        return lost or bool(left and right and same_hand(left, right))

    def attach(self, views: Sequence[View], body: Body) -> None:
        """Check both hands against a body measured in the last view, and look for missing ones."""
        for side in SIDES:
            self._check(views[-1], body, side)
        self._give_to_nearest_wrists(body)
        for side in SIDES:
            self._trace_back(views, side)

    def _check(self, view: View, body: Body, side: int) -> None:
        track = self.tracks[side]
        if body.points[WRIST[side], 3] > LEAST_WRIST_VISIBILITY:
            square = square_at_wrist(view.rgb, body, side)
            if track.latest and _agree(track.latest.square, square):
                return
            if found := track.search(view, square):
                track.replace(found)
        if track.latest and min(_reach(track.latest, body, s) for s in SIDES) > FARTHEST_FROM_WRIST:
            track.replace(None)

    def _give_to_nearest_wrists(self, body: Body) -> None:
        left, right = (track.latest for track in self.tracks)
        if left and right and same_hand(left, right):
            owner = min(SIDES, key=lambda side: _cost(self.tracks[side].latest, body, side))
            self.tracks[1 - owner].replace(None)
            return
        kept = _cost(left, body, 0) + _cost(right, body, 1)
        if _cost(left, body, 1) + _cost(right, body, 0) < kept - 0.05:
            self.tracks[0].replace(right)
            self.tracks[1].replace(left)

    def _trace_back(self, views: Sequence[View], side: int) -> None:
        """A hand that has just been found may have been in view while we were not looking."""
        frames, others = self.tracks[side].frames, self.tracks[1 - side].frames
        for back in range(2, min(len(views), len(frames)) + 1):
            later, other = frames[1 - back], others[-back]
            if later is None or frames[-back] is not None:
                return
            found = measure_hand(views[-back].rgb, later.square)
            if found and not (other and same_hand(found, other)):
                frames[-back] = found


def _agree(followed: Square, expected: Square) -> bool:
    turn = abs(math.remainder(followed.angle - expected.angle, math.tau))
    return (
        turn < math.radians(45)
        and followed.distance(expected) < 0.25 * expected.size
        and 0.6 < followed.size / expected.size < 1.6
    )


def _reach(hand: Hand, body: Body, side: int) -> float:
    return distance(hand.points[0], body.points[WRIST[side]]) / body.scale


def _cost(hand: Hand | None, body: Body, side: int) -> float:
    """The distance to a wrist; where the wrists are close together, the hand's look decides."""
    return _reach(hand, body, side) + 0.1 * abs(1 - side - hand.leftness) if hand else 0.0
