"""Follow one person from frame to frame."""

from collections.abc import Sequence

from signloom.core.time import FPS
from signloom.vision.tracker.body import NOSE, WRIST, Body, measure_body
from signloom.vision.tracker.face_mesh import FaceTrack
from signloom.vision.tracker.hand_follower import HandPair
from signloom.vision.tracker.segments import Sighting
from signloom.vision.tracker.squares import Square, distance, mean_length
from signloom.vision.tracker.view import FrameView

BODY_INTERVAL = 8
"""Frames between measurements of the body while nothing is in doubt."""
SEARCH_INTERVAL = 3
"""The same just after a hand has gone missing, since only the body can say where to look for it."""
STILL_INTERVAL = 25
"""The same while nothing moves."""
CUT_RECOLOURING = 0.22
SIGNING_SPEED = 0.02
"""Shoulder widths a frame."""
SIGNING_DEPTH = 0.65
"""Shoulder widths below the middle of the chest; lower hands are at rest."""


class Follower:
    """Everything measured of one person since the frame in which they were found."""

    def __init__(self, number: int, view: FrameView, body: Body) -> None:
        self.number = number
        self.first = view.step
        self.body = body
        self.bodies = {0: body.points}
        """By frame; those between are filled in at the end."""
        self.face = FaceTrack()
        self.face.advance(view)
        self.face.look_near(view, body.head)
        self.hands = HandPair(body)
        self.hands.predict(view, view)
        self.hands.attach([view], body)
        self.signing = [False]
        self.coasting = False
        """Whether to leave the hands out for now."""
        self._coasted = False
        self._body_view = view
        self._change = 0.3
        """Of the head, from frame to frame. It may have been moving when it was found."""

    def __len__(self) -> int:
        return len(self.signing)

    def advance(self, views: Sequence[FrameView]) -> bool:
        """Take in the last of the latest views; False if the person is no longer there."""
        before, view = views[-2], views[-1]
        if self._is_cut(before, view):
            return False
        if self.coasting:
            self.hands.skip()
        else:
            self.hands.predict(before, view)
        self.face.advance(view)
        if not (due := self.face.just_lost or self._body_is_due(view)):
            self.hands.confirm(view)
        if due or self._hands_in_doubt():
            if not self._measure_body(view):
                return False
            if not self.coasting:
                self.hands.attach(views, self.body)
            self.face.look_near(view, self.body.head)
        self.signing.append(self._is_signing())
        self._coasted = self.coasting
        return True

    def sighting(self, view: FrameView) -> Sighting:
        face = self.face.frames[-1]
        placed = None if face is None else face[:, :2] + view.origin
        return Sighting(self.number, self.body.points[:, :2] + view.origin, placed)

    def is_person(self) -> bool:
        """The body network will follow a coat on a hook; a face or signing hands are proof."""
        faces = sum(face is not None for face in self.face.frames)
        return faces >= 0.1 * len(self) or sum(self.signing) >= max(5, 0.1 * len(self))

    def can_reach(self, square: Square) -> bool:
        """Whether a hand could be over the square by the time the body is next measured."""
        reach = 0.5 * square.size + 0.9 * self.body.scale
        wrists = self.body.points[list(WRIST), :2].tolist()
        return any(square.distance(Square(x, y, 0)) < reach for x, y in wrists)

    def _hands_in_doubt(self) -> bool:
        return not self.coasting and (self._coasted or self.hands.in_doubt())

    def _is_cut(self, before: FrameView, view: FrameView) -> bool:
        """The head changes at once: wholly, or in part while the person's colours change too.

        Fast arms move colours about but keep them, and what is behind the person hardly counts.
        """
        head = self.body.head
        usual, self._change = self._change, view.change(before, head)
        if (leap := self._change - usual) < 0.25:
            return False
        bust = Square(head.x, self.body.chest.y - 0.35 * self.body.scale, 1.2 * self.body.scale)
        return leap > 0.6 or view.recolouring(before, bust) > CUT_RECOLOURING

    def _body_is_due(self, view: FrameView) -> bool:
        age = view.frame.index - self._body_view.frame.index
        if age >= STILL_INTERVAL or self._hands_in_doubt():
            return True
        # A hand that has been away for long is traced back once it shows, so there is no hurry.
        missed = any(track.faded_within(FPS) for track in self.hands.tracks)
        hurry = not self.coasting and missed
        if age < (SEARCH_INTERVAL if hurry else BODY_INTERVAL):
            return False
        chest = self.body.chest
        return view.change(self._body_view, Square(chest.x, chest.y, 3 * self.body.scale)) > 0.01

    def _measure_body(self, view: FrameView) -> bool:
        body = measure_body(view.rgb, self.body.square)
        # A leap of the head means that the network has gone over to a neighbour.
        if body is None or distance(body.points[NOSE], self.body.points[NOSE]) > self.body.scale:
            return False
        self.body = Body(body.points, _steadied(self.body.square, body.square))
        self._body_view = view
        self.bodies[len(self)] = body.points
        return True

    def _is_signing(self) -> bool:
        scale = self.body.scale
        lowest = self.body.chest.y + SIGNING_DEPTH * scale
        return any(
            now.square.y < lowest
            and mean_length(now.points - before.points) > SIGNING_SPEED * scale
            for before, now in (track.frames[-2:] for track in self.hands.tracks)
            if before and now
        )


def _steadied(old: Square, new: Square) -> Square:
    """A square that jitters makes the points jitter, so small changes are taken in slowly."""
    change = (old.distance(new) + abs(old.size - new.size)) / old.size + abs(old.angle - new.angle)
    share = min(1.0, 0.1 + (change / 0.25) ** 2)
    return Square(*(was + share * (now - was) for was, now in zip(old, new, strict=True)))
