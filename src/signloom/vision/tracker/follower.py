"""Follow one person from frame to frame."""

from collections.abc import Sequence

from signloom.core.time import FPS
from signloom.vision.tracker.body import INDEX, NOSE, WRIST, Body, measure_body
from signloom.vision.tracker.face_mesh import FaceTrack
from signloom.vision.tracker.hand_follower import HandPair
from signloom.vision.tracker.segments import Sighting
from signloom.vision.tracker.squares import Square, distance, mean_length
from signloom.vision.tracker.view import FrameView

BODY_INTERVAL = 8
"""Frames between measurements of the body while nothing is in doubt."""
BOTH_HANDS_INTERVAL = 12
"""That interval while both hands are followed: they show where the arms are."""
SEARCH_INTERVAL = 3
"""That interval just after a hand has gone missing: only the body says where to look for it."""
STILL_INTERVAL = 25
"""That interval while nothing moves."""
IDLE_FACE_INTERVAL = 8
"""Frames between measurements of the face of someone whose hands are skipped."""
CUT_RECOLOURING = 0.22
SIGNING_SPEED = 0.02
"""The shoulder widths a frame from which a hand counts as moving."""
SIGNING_DEPTH = 0.65
"""Shoulder widths below the middle of the chest; lower hands are at rest."""
WRIST_STEP, WRIST_DEPTH = 0.1, 0.9
"""The like for a wrist: how far it moves between measurements of the body, and its height."""
FINGER_CHANGE = 0.1
"""The share of a raised hand's surroundings that must change to end idleness."""


class Follower:
    """Everything measured of one person since the frame in which they were found."""

    def __init__(self, number: int, view: FrameView, body: Body, *, is_idle: bool) -> None:
        self.number = number
        self.first = view.step
        self.body = body
        self.bodies = {0: body.points}
        """The body's points by frame; those between are filled in at the end."""
        self.face = FaceTrack()
        self.face.advance(view)
        self.face.look_near(view, body.head)
        self.hands = HandPair(body)
        self.hands.predict(view, view)
        if not is_idle:
            self.hands.attach([view], body)
        self.signing = [False]
        """For each frame, whether a hand is raised and moving."""
        self.hands_unwanted = False
        """Set while nobody needs the hands, which are then not measured."""
        self.is_idle = is_idle
        """Set for someone at rest beside a signer. It saves work, and ends when a hand stirs."""
        self._last_active = 0
        """The latest frame in which a raised hand or wrist moved."""
        self._skipped_hands, self._wrist_stirs = is_idle, False
        self._body_view = view
        self._change = 0.3
        """How much the head last changed in a frame. It may have been moving when it was found."""

    def __len__(self) -> int:
        return len(self.signing)

    @property
    def skips_hands(self) -> bool:
        return self.hands_unwanted or self.is_idle

    def is_at_rest(self) -> bool:
        """Whether no raised hand has moved for a second, or since the person was found."""
        return len(self) - self._last_active >= (FPS if self._last_active else 3)

    def advance(self, views: Sequence[FrameView]) -> bool:
        """Take in the last of the latest views; False if the person is no longer there."""
        before, view = views[-2], views[-1]
        if self._is_cut(before, view):
            return False
        if self.is_idle and self._fingers_stir(view):
            self.is_idle, self._last_active = False, len(self)
        if self.skips_hands:
            self.hands.skip()
        else:
            self.hands.predict(before, view)
        self.face.advance(view, IDLE_FACE_INTERVAL if self.skips_hands else 1)
        if not (due := self.face.just_lost or self._body_is_due(view)):
            self.hands.confirm(view)
        if due or self._hands_in_doubt():
            if not self._measure_body(view):
                return False
            self.is_idle &= not self._wrist_stirs
            if not self.skips_hands:
                self.hands.attach(views, self.body)
            self.face.look_near(view, self.body.head)
        stirs = self._wrist_stirs and view.frame.index - self._body_view.frame.index < BODY_INTERVAL
        self.signing.append(stirs if self.skips_hands else self._is_signing())
        if stirs or self.signing[-1]:
            self._last_active = len(self)
        self._skipped_hands = self.skips_hands
        return True

    def sighting(self, view: FrameView) -> Sighting:
        face = self.face.frames[-1] if not self.skips_hands or self.face.is_fresh(view) else None
        placed = None if face is None else face[:, :2] + view.origin
        return Sighting(self.number, self.body.points[:, :2] + view.origin, placed)

    def is_person(self) -> bool:
        """Whether it has a face or signs: the body network will follow a coat on a hook."""
        faces = sum(face is not None for face in self.face.frames)
        return faces >= 0.1 * len(self) or sum(self.signing) >= max(5, 0.1 * len(self))

    def can_reach(self, square: Square) -> bool:
        """Whether a hand could be over the square by the time the body is next measured."""
        reach = 0.5 * square.size + 0.9 * self.body.scale
        wrists = self.body.points[list(WRIST), :2].tolist()
        return any(square.distance(Square(x, y, 0)) < reach for x, y in wrists)

    def _hands_in_doubt(self) -> bool:
        return not self.skips_hands and (self._skipped_hands or self.hands.in_doubt())

    def _fingers_stir(self, view: FrameView) -> bool:
        """Whether a raised hand looks different, as in fingerspelling, where the wrist is still."""
        body = self.body
        hands = (body.points[INDEX[side]] for side in (0, 1) if _is_raised(body, WRIST[side]))
        return any(
            view.change(self._body_view, Square(x, y, 0.6 * body.scale)) > FINGER_CHANGE
            for x, y, *_ in hands
        )

    def _is_cut(self, before: FrameView, view: FrameView) -> bool:
        """Whether the head changes at once: wholly, or in part along with the person's colours.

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
        chest, scale = self.body.chest, self.body.scale
        if self.is_idle:
            # A head that nods or talks can wait, but not a hand that comes up.
            below = Square(chest.x, chest.y + 0.7 * scale, 2 * scale)
            least = 0.03 if age >= BODY_INTERVAL else 0.1
            return age >= SEARCH_INTERVAL and view.change(self._body_view, below) > least
        # A hand that has been away for long is traced back once it shows, so there is no hurry.
        missed = any(track.faded_within(FPS) for track in self.hands.tracks)
        hurry = not self.skips_hands and missed
        usual = BOTH_HANDS_INTERVAL if all(t.latest for t in self.hands.tracks) else BODY_INTERVAL
        if age < (SEARCH_INTERVAL if hurry else usual):
            return False
        return view.change(self._body_view, Square(chest.x, chest.y, 3 * scale)) > 0.01

    def _measure_body(self, view: FrameView) -> bool:
        body = measure_body(view, self.body.square)
        # A leap of the head means that the network has gone over to a neighbour.
        if body is None or distance(body.points[NOSE], self.body.points[NOSE]) > self.body.scale:
            return False
        self._wrist_stirs = _wrist_stirs(self.body, body)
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


def _is_raised(body: Body, wrist: int) -> bool:
    _, height, _, visibility = body.points[wrist]
    return bool(visibility > 0.5 and height < body.chest.y + WRIST_DEPTH * body.scale)


def _wrist_stirs(before: Body, now: Body) -> bool:
    """Whether a raised wrist has moved between two measurements."""
    return any(
        _is_raised(now, wrist)
        and distance(now.points[wrist], before.points[wrist]) > WRIST_STEP * now.scale
        for wrist in WRIST
    )


def _steadied(old: Square, new: Square) -> Square:
    """A square that jitters makes the points jitter, so small changes are taken in slowly."""
    change = (old.distance(new) + abs(old.size - new.size)) / old.size + abs(old.angle - new.angle)
    share = min(1.0, 0.1 + (change / 0.25) ** 2)
    return Square(*(was + share * (now - was) for was, now in zip(old, new, strict=True)))
