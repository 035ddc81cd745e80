"""Follow one hand, running the network only where optical flow will not do."""

import math

import numpy as np

from signloom.vision.tracker.body import WRIST, Body
from signloom.vision.tracker.hands import (
    SURE,
    Flow,
    Hand,
    hand_flow,
    measure_hand,
    square_at_wrist,
    square_by_size,
    square_within,
)
from signloom.vision.tracker.networks import LITE_HAND_LANDMARKS
from signloom.vision.tracker.squares import Square, distance, mean_length
from signloom.vision.tracker.view import FrameView

# Lengths are in shoulder widths.
MOST_BENDING = 0.015
"""How much a hand may change shape, summed over frames, before it is measured again."""
MOST_SPEED = 0.06
MOST_MISMATCH = 0.35
MOST_CARRIED = 7
HASTY = 0.12
"""Speed and bending together, above which a hand may have left its square."""
SEARCH_SIDE = 1.2
"""The side of the square in which a hasty hand is sought."""
NEAR_WRIST, FAINT_FROM_WRIST, FARTHEST_FROM_WRIST = 0.15, 0.35, 0.6
RESTING_DEPTH = 0.9
"""How far below the middle of the chest a hand is at rest, and often partly out of view."""
NECKLINE = 0.2
"""A bare neck looks like an upright hand this near the throat, to the body network too."""
ALIGNED = math.radians(20)
LEAST_WRIST_VISIBILITY, SURE_WRIST = 0.1, 0.9

LITE_SHOULDER_PIXELS = 100
"""The shoulder width from which the lite network is tried. It is worse on small, blurred hands."""

# Scores of the hand networks.
FAINT, FAINT_IF_STEADY = 0.25, 0.1
"""A blurred or edge-on hand scores as little as this, though its points are about right."""
CLEAR = 0.8
"""A hand that scores this much needs neither the full network nor, at its wrist, a search."""
PLAIN = 0.9
"""What a hand at the throat must score, because a bare neck can score nearly as much."""


class HandTrack:
    """One hand in every frame so far, or None where it was not found."""

    def __init__(self, side: int, body: Body) -> None:
        self.side, self._body = side, body
        self.frames: list[Hand | None] = []
        self._carried = 0
        """How many of the latest frames come from optical flow alone."""
        self._guessed = False
        self._speed = self._bending = 0.0
        self._is_too_blurred = False
        """Whether the lite network has failed on the hand since it was last slow."""
        self._failed: tuple[FrameView, Square] | None = None

    @property
    def latest(self) -> Hand | None:
        return self.frames[-1] if self.frames else None

    @property
    def previous(self) -> Hand | None:
        return self.frames[-2] if len(self.frames) > 1 else None

    def faded_within(self, frames: int) -> bool:
        """Whether the hand has gone missing, or become faint, in that many frames."""
        if self.latest is None:
            return any(self.frames[-frames:])
        return not self.latest.is_sure and any(h and h.is_sure for h in self.frames[-frames:])

    def predict(self, before: FrameView, view: FrameView) -> None:
        """Add a frame by optical flow. Unless that is good enough, `confirm` will measure it."""
        if (hand := self.latest) is None:
            self.frames.append(None)
            return
        flow = hand_flow(before.gray, view.gray, hand)
        moved = hand.points.copy()
        moved[:, :2] += flow.shift
        self.frames.append(Hand(moved, hand.model, hand.presence, hand.leftness))
        self._carried += 1
        self._speed = (flow.speed + flow.bending) / self._body.scale
        self._bending += flow.bending / self._body.scale
        self._is_too_blurred &= self._speed > HASTY
        self._guessed = not self._can_carry(flow)

    def confirm(self, view: FrameView) -> None:
        """Measure the hand, if optical flow could only guess at it."""
        if not (self._guessed and self.previous and self.latest):
            return
        square = self.previous.square
        if self._speed > HASTY:
            rough = self.latest.square._replace(size=SEARCH_SIDE * self._body.scale)
            found = square_within(view, rough)
            square = square if _fits(self.previous, found) else found
        self.replace(self.measure(view, square))

    def check(self, view: FrameView, body: Body) -> None:
        """Compare the hand with a body measured in this view, and look for it if need be."""
        self._body = body
        self.confirm(view)
        hand = self.latest
        settled = hand and hand.presence > CLEAR and reach(hand, body, self.side) < NEAR_WRIST
        if not settled and body.points[WRIST[self.side], 3] > LEAST_WRIST_VISIBILITY:
            self._look_at_wrist(view)
        if self.latest and not self._is_on_arm(self.latest):
            self.replace(None)

    def measure(self, view: FrameView, square: Square) -> Hand | None:
        """The hand in a square, by the lite network for as long as that sees it clearly."""
        was_clear = self.previous and self.previous.presence > CLEAR
        if was_clear and not self._is_too_blurred and self._body.scale >= LITE_SHOULDER_PIXELS:
            hand = measure_hand(view, square, LITE_HAND_LANDMARKS)
            if hand and hand.presence > max(CLEAR, self._least_presence(view, hand.square, square)):
                return hand
            self._is_too_blurred = True
        hand = measure_hand(view, square)
        believed = hand and hand.presence > self._least_presence(view, hand.square, square)
        return hand if believed else None

    def replace(self, hand: Hand | None) -> None:
        moved = self.latest
        if hand and moved and self._carried > 1:
            self._share_drift(hand, moved)
        self.frames[-1], self._carried, self._bending, self._guessed = hand, 0, 0.0, False

    def _look_at_wrist(self, view: FrameView) -> None:
        square = square_at_wrist(view, self._body, self.side)
        is_in_place = self.previous and _fits(self.previous, square)
        if (is_in_place and self.latest and self.latest.is_sure) or self._has_failed(view, square):
            return
        found = self._measure_on_arm(view, square)
        if not (found and found.is_sure):
            found = _surest(found, self.latest)
            if not (found and found.presence > FAINT and self._is_on_arm(found)):
                found = _surest(found, self._guess_by_size(view))
        self._failed = None if found and found.is_sure else (view, square)
        if found is not self.latest:
            self.replace(found)

    def _has_failed(self, view: FrameView, square: Square) -> bool:
        """Whether a search here found nothing sure, and nothing has changed since."""
        if self._failed is None:
            return False
        then, there = self._failed
        return square.distance(there) < 0.15 * square.size and view.change(then, square) < 0.03

    def _guess_by_size(self, view: FrameView) -> Hand | None:
        """Even points that the network rejects lie near the hand, so it gets a second look."""
        if not self._is_raised(self._body.points[WRIST[self.side], 1]):
            return None
        glimpse = measure_hand(view, square_by_size(self._body, self.side))
        if glimpse is None or glimpse.presence > PLAIN:
            return glimpse if glimpse and self._is_on_arm(glimpse) else None
        return self._measure_on_arm(view, glimpse.square)

    def _measure_on_arm(self, view: FrameView, square: Square) -> Hand | None:
        hand = self.measure(view, square)
        return hand if hand and self._is_on_arm(hand) else None

    def _is_on_arm(self, hand: Hand) -> bool:
        """A faint hand needs the body's word that this very wrist is there."""
        if hand.is_sure:
            return min(reach(hand, self._body, side) for side in (0, 1)) <= FARTHEST_FROM_WRIST
        return (
            self._is_raised(hand.square.y) and reach(hand, self._body, self.side) < FAINT_FROM_WRIST
        )

    def _is_raised(self, height: float) -> bool:
        body = self._body
        seen = body.points[WRIST[self.side], 3] > SURE_WRIST
        return bool(seen and height < body.chest.y + RESTING_DEPTH * body.scale)

    def _least_presence(self, view: FrameView, own: Square, looked_at: Square) -> float:
        throat = self._body.chest.raised(0.35 * self._body.scale)
        if own.distance(throat) < NECKLINE * self._body.scale and own.turn(throat) < ALIGNED:
            return PLAIN
        if not (0 < own.x < view.width and 0 < own.y < view.height and self._is_raised(own.y)):
            return SURE
        steady = own.distance(looked_at) < 0.1 * own.size and own.turn(looked_at) < ALIGNED
        return FAINT_IF_STEADY if steady else FAINT

    def _can_carry(self, flow: Flow) -> bool:
        return (
            self._carried <= MOST_CARRIED
            and self._bending < MOST_BENDING
            and flow.speed < MOST_SPEED * self._body.scale
            and flow.mismatch < MOST_MISMATCH
        )

    def _share_drift(self, measured: Hand, moved: Hand) -> None:
        """Correct the frames that optical flow carried, now that its error is known.

        Flow follows the hand as a whole, but a straight line follows the fingers better.
        """
        drift, reshaping = measured.points - moved.points, measured.model - moved.model
        start = self.frames[-1 - self._carried]
        if start is None or mean_length(drift) > 0.2 * moved.square.size:
            return
        for back in range(1, self._carried):
            if hand := self.frames[-1 - back]:
                share = 1 - back / self._carried
                line = start.points + share * (measured.points - start.points)
                detour = np.sort(hand.points + share * drift - line, axis=0)[len(line) // 2]
                points, model = line + detour, hand.model + share * reshaping
                self.frames[-1 - back] = Hand(points, model, hand.presence, hand.leftness)


def reach(hand: Hand, body: Body, side: int) -> float:
    """The distance from a hand to the body's wrist on one side, in shoulder widths."""
    return distance(hand.points[0], body.points[WRIST[side]]) / body.scale


def _surest(*hands: Hand | None) -> Hand | None:
    return max(hands, key=lambda hand: hand.presence if hand else 0.0)


def _fits(hand: Hand, expected: Square) -> bool:
    """Whether a hand's own square still serves, by the tolerances that the network learnt."""
    own = hand.square
    centre = expected.to_crop(np.array([own[:2]], np.float32), 1)
    return bool(
        own.turn(expected) < math.radians(40)
        and abs(own.size / expected.size - 1) < 0.4
        and np.abs(centre - 0.5).max() < 0.2
        and np.abs(expected.to_crop(hand.points, 1) - 0.5).max() < 0.45
    )
