"""Follow one person's two hands, running the network only where optical flow will not do."""

import math
from collections.abc import Sequence

import numpy as np

from signloom.vision.body import WRIST, Body
from signloom.vision.hands import (
    Flow,
    Hand,
    hand_flow,
    measure_hand,
    same_hand,
    square_at_wrist,
    square_by_size,
)
from signloom.vision.squares import Square, distance, mean_length
from signloom.vision.view import View

# Lengths are in shoulder widths.
MOST_BENDING = 0.012
"""Summed over the frames since the hand was last measured."""
MOST_SPEED = 0.06
MOST_MISMATCH = 0.35
MOST_CARRIED = 4
RUSHING = 0.09
"""Speed and bending together, above which a hand may have left its square."""
NEAR_WRIST = 0.15
FARTHEST_FROM_WRIST = 0.6
LEAST_WRIST_VISIBILITY = 0.1
SURE_WRIST = 0.9
SIDES = (0, 1)


class HandTrack:
    """One hand in every frame so far, or None where it was not found."""

    def __init__(self) -> None:
        self.frames: list[Hand | None] = []
        self.carried = 0
        """How many of the latest frames come from optical flow alone."""
        self.rushing = False
        self._guessed = False
        self._bending = 0.0
        self._failed: tuple[View, Square] | None = None

    @property
    def latest(self) -> Hand | None:
        return self.frames[-1] if self.frames else None

    @property
    def previous(self) -> Hand | None:
        return self.frames[-2] if len(self.frames) > 1 else None

    @property
    def is_carried(self) -> bool:
        return self.carried > 0 and not self._guessed

    def predict(self, before: View, view: View, scale: float) -> None:
        """Add a frame by optical flow. Unless that is good enough, `confirm` will measure it."""
        self.rushing = False
        if (hand := self.latest) is None:
            self.frames.append(None)
            return
        flow = hand_flow(before.gray, view.gray, hand)
        moved = hand.points.copy()
        moved[:, :2] += flow.shift
        self.frames.append(Hand(moved, hand.model, hand.presence, hand.leftness))
        self.carried += 1
        self.rushing = flow.speed + flow.bending > RUSHING * scale
        self._bending += flow.bending / scale
        self._guessed = not self._can_carry(flow, scale)

    def confirm(self, view: View) -> None:
        if self._guessed and self.previous:
            self.replace(measure_hand(view.rgb, self.previous.square))

    def replace(self, hand: Hand | None) -> None:
        moved = self.latest
        if hand and moved and self.carried > 1:
            self._share_drift(hand, moved)
        self.frames[-1], self.carried, self._bending, self._guessed = hand, 0, 0.0, False

    def search(self, view: View, square: Square, spare: Square | None) -> Hand | None:
        """Measure, unless that has failed here already and nothing has changed since."""
        if self._failed:
            then, there = self._failed
            if square.distance(there) < 0.15 * square.size and view.change(then, square) < 0.03:
                return None
        hand = measure_hand(view.rgb, square)
        if hand is None and spare and (glimpse := measure_hand(view.rgb, spare)):
            hand = measure_hand(view.rgb, glimpse.square)
        self._failed = None if hand else (view, square)
        return hand

    def _can_carry(self, flow: Flow, scale: float) -> bool:
        return (
            self.carried <= MOST_CARRIED
            and self._bending < MOST_BENDING
            and flow.speed < MOST_SPEED * scale
            and flow.mismatch < MOST_MISMATCH
        )

    def _share_drift(self, measured: Hand, moved: Hand) -> None:
        """Spread the flow's error, now known, back over the frames that it carried."""
        drift, reshaping = measured.points - moved.points, measured.model - moved.model
        if mean_length(drift) > 0.2 * moved.square.size:
            return
        for back in range(1, self.carried):
            if hand := self.frames[-1 - back]:
                share = 1 - back / self.carried
                points, model = hand.points + share * drift, hand.model + share * reshaping
                self.frames[-1 - back] = Hand(points, model, hand.presence, hand.leftness)


class HandPair:
    def __init__(self) -> None:
        self.tracks = (HandTrack(), HandTrack())

    def predict(self, before: View, view: View, scale: float) -> None:
        for track in self.tracks:
            track.predict(before, view, scale)

    def skip(self) -> None:
        for track in self.tracks:
            track.frames.append(None)
            track.replace(None)

    def confirm(self, view: View) -> None:
        for track in self.tracks:
            track.confirm(view)

    def in_doubt(self) -> bool:
        """Whether a hand rushes, has just been lost, or may have slid onto the other one."""
        left, right = (track.latest for track in self.tracks)
        lost = any(track.latest is None and any(track.frames[-3:]) for track in self.tracks)
        rushing = any(track.rushing for track in self.tracks)
        return rushing or lost or bool(left and right and same_hand(left, right))

    def attach(self, views: Sequence[View], body: Body) -> None:
        """Check both hands against a body measured in the last view, and look for missing ones."""
        for side in SIDES:
            self._check(views[-1], body, side)
        self._give_to_nearest_wrists(body)
        for side in SIDES:
            self._trace_back(views, side)

    def _check(self, view: View, body: Body, side: int) -> None:
        track = self.tracks[side]
        if track.latest and track.is_carried and _reach(track.latest, body, side) < NEAR_WRIST:
            return
        if body.points[WRIST[side], 3] > LEAST_WRIST_VISIBILITY:
            square = square_at_wrist(view.rgb, body, side)
            if fits := track.previous and _fits(track.previous, square):
                track.confirm(view)
            overdue = body.points[WRIST[side], 3] > SURE_WRIST and not any(track.frames[-3:])
            spare = square_by_size(body, side) if overdue else None
            if not (fits and track.latest) and (found := track.search(view, square, spare)):
                track.replace(found)
        track.confirm(view)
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


def _fits(hand: Hand, expected: Square) -> bool:
    """Whether a hand's own square still serves, by the tolerances that the network learnt."""
    own = hand.square
    centre = expected.to_crop(np.array([own[:2]], np.float32), 1)
    return bool(
        abs(math.remainder(own.angle - expected.angle, math.tau)) < math.radians(40)
        and abs(own.size / expected.size - 1) < 0.4
        and np.abs(centre - 0.5).max() < 0.2
        and np.abs(expected.to_crop(hand.points, 1) - 0.5).max() < 0.45
    )


def _reach(hand: Hand, body: Body, side: int) -> float:
    return distance(hand.points[0], body.points[WRIST[side]]) / body.scale


def _cost(hand: Hand | None, body: Body, side: int) -> float:
    """The distance to a wrist; where the wrists are close together, the hand's look decides."""
    return _reach(hand, body, side) + 0.1 * abs(1 - side - hand.leftness) if hand else 0.0
