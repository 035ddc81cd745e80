"""Follow one person from frame to frame."""

from collections.abc import Sequence

from signloom.core.arrays import Floats
from signloom.vision.body import NOSE, SHOULDER, Body, measure_body
from signloom.vision.face_mesh import face_square, find_face, measure_face
from signloom.vision.hand_follower import HandPair
from signloom.vision.segments import Sighting
from signloom.vision.squares import Square, distance, mean_length
from signloom.vision.view import View

BODY_INTERVAL = 6
"""Frames between measurements of the body while both hands are being followed."""
SEARCH_INTERVAL = 3
"""The same while a hand is missing, since only the body can say where to look for it."""
STILL_INTERVAL = 25
"""The same while nothing moves."""
CUT_RECOLOURING = 0.22
SIGNING_SPEED = 0.02
"""Shoulder widths a frame."""
SIGNING_DEPTH = 1.0
"""Shoulder widths below the shoulders; lower hands are at rest."""


class Follower:
    """Everything measured of one person since the frame in which they were found."""

    def __init__(self, number: int, view: View, body: Body) -> None:
        self.number = number
        self.first = view.frame.index
        self.body = body
        self.bodies = {0: body.points}
        """By frame; those between are filled in at the end."""
        self.faces: list[Floats | None] = [find_face(view.rgb, body.head)]
        self.hands = HandPair()
        self.hands.predict(view, view, body.scale)
        self.hands.attach([view], body)
        self.signing = [False]
        self._body_view = view
        self._change = 0.0

    def __len__(self) -> int:
        return len(self.faces)

    def advance(self, views: Sequence[View]) -> bool:
        """Take in the last of the latest views; False if the person is no longer there."""
        before, view = views[-2], views[-1]
        if self._is_cut(before, view):
            return False
        self.hands.predict(before, view, self.body.scale)
        face = self._follow_face(view)
        face_lost = face is None and self.faces[-1] is not None
        if not (due := face_lost or self._body_is_due(view)):
            self.hands.confirm(view)
        if due or self.hands.in_doubt():
            if not self._measure_body(view):
                return False
            self.hands.attach(views, self.body)
            if face is None or face_square(face).distance(self.body.head) > self.body.head.size:
                face = find_face(view.rgb, self.body.head)
        self.faces.append(face)
        self.signing.append(self._is_signing())
        return True

    def sighting(self, view: View) -> Sighting:
        face = self.faces[-1]
        placed = None if face is None else face[:, :2] + view.origin
        return Sighting(self.number, self.body.points[:, :2] + view.origin, placed)

    def _is_cut(self, before: View, view: View) -> bool:
        """The head changes at once: wholly, or in part while the person's colours change too.

        Fast arms move colours about but keep them, and what is behind the person hardly counts.
        """
        head = self.body.head
        usual, self._change = self._change, view.change(before, head)
        if (leap := self._change - usual) < 0.25:
            return False
        bust = Square(head.x, self.body.chest.y - 0.35 * self.body.scale, 1.2 * self.body.scale)
        return leap > 0.6 or view.recolouring(before, bust) > CUT_RECOLOURING

    def _follow_face(self, view: View) -> Floats | None:
        last = self.faces[-1]
        return None if last is None else measure_face(view.rgb, face_square(last))

    def _body_is_due(self, view: View) -> bool:
        age = view.frame.index - self._body_view.frame.index
        if age >= STILL_INTERVAL or self.hands.in_doubt():
            return True
        complete = all(track.latest for track in self.hands.tracks) and self.faces[-1] is not None
        if age < (BODY_INTERVAL if complete else SEARCH_INTERVAL):
            return False
        chest = self.body.chest
        return view.change(self._body_view, Square(chest.x, chest.y, 3 * self.body.scale)) > 0.01

    def _measure_body(self, view: View) -> bool:
        body = measure_body(view.rgb, self.body.square)
        # A leap of the head means that the network has gone over to a neighbour.
        if body is None or distance(body.points[NOSE], self.body.points[NOSE]) > self.body.scale:
            return False
        self.body = body._replace(square=_steadied(self.body.square, body.square))
        self._body_view = view
        self.bodies[len(self)] = body.points
        return True

    def _is_signing(self) -> bool:
        scale = self.body.scale
        lowest = self.body.points[list(SHOULDER), 1].mean() + SIGNING_DEPTH * scale
        return any(
            now.points[:, 1].mean() < lowest
            and mean_length(now.points - before.points) > SIGNING_SPEED * scale
            for before, now in (track.frames[-2:] for track in self.hands.tracks)
            if before and now
        )


def _steadied(old: Square, new: Square) -> Square:
    """A square that jitters makes the points jitter, so small changes are taken in slowly."""
    change = (old.distance(new) + abs(old.size - new.size)) / old.size + abs(old.angle - new.angle)
    share = min(1.0, 0.2 + 4 * change)
    return Square(*(was + share * (now - was) for was, now in zip(old, new, strict=True)))
