"""Follow one person's two hands, and keep each on its own arm."""

from collections.abc import Sequence

from signloom.vision.tracker.body import Body
from signloom.vision.tracker.hand_track import HandTrack, reach
from signloom.vision.tracker.hands import Hand, same_hand
from signloom.vision.tracker.view import FrameView

SIDES = (0, 1)


class HandPair:
    """A person's left and right `HandTrack`, which are advanced together."""

    def __init__(self, body: Body) -> None:
        self.tracks = (HandTrack(0, body), HandTrack(1, body))

    def predict(self, before: FrameView, view: FrameView) -> None:
        for track in self.tracks:
            track.predict(before, view)

    def skip(self) -> None:
        """Add a frame in which the hands are not looked for."""
        for track in self.tracks:
            track.frames.append(None)
            track.replace(None)

    def confirm(self, view: FrameView) -> None:
        for track in self.tracks:
            track.confirm(view)

    def in_doubt(self) -> bool:
        """Whether a hand has just faded, or may have slid onto the other one."""
        left, right = (track.latest for track in self.tracks)
        faded = any(track.faded_within(3) for track in self.tracks)
        return faded or bool(left and right and same_hand(left, right))

    def attach(self, views: Sequence[FrameView], body: Body) -> None:
        """Check both hands against a body measured in the last view, and look for missing ones."""
        for track in self.tracks:
            track.check(views[-1], body)
        self._give_to_nearest_wrists(body)
        for side in SIDES:
            self._trace_back(views, side)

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

    def _trace_back(self, views: Sequence[FrameView], side: int) -> None:
        """A hand that has just been found may have been in view while we were not looking."""
        frames, others = self.tracks[side].frames, self.tracks[1 - side].frames
        for back in range(2, min(len(views), len(frames)) + 1):
            later, other = frames[1 - back], others[-back]
            if later is None or frames[-back] is not None:
                return
            found = self.tracks[side].measure(views[-back], later.square)
            if found and not (other and same_hand(found, other)):
                frames[-back] = found


def _cost(hand: Hand | None, body: Body, side: int) -> float:
    """How badly a hand fits a side: its distance from that wrist, and a little its handedness."""
    return reach(hand, body, side) + 0.1 * abs(1 - side - hand.leftness) if hand else 0.0
