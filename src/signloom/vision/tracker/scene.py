"""Keep up with who is in the picture: look for people, follow them, and let them go."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count

from signloom.core.time import FPS
from signloom.vision.tracker.body import Body, body_under, find_body
from signloom.vision.tracker.choice import Candidate, UsualPosition, same_place
from signloom.vision.tracker.detection import detect_body, detect_faces, distinct, faces_in
from signloom.vision.tracker.follower import BODY_INTERVAL, Follower
from signloom.vision.tracker.segments import plainly_signs
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

SPARE_FOLLOWERS = 3
"""How many people beyond those asked for are followed, in case they are the signers."""
SMALL_FACE, TINY_FACE = 1 / 20, 1 / 36
"""Of the picture's shorter side. Tiny ones are dear, and looked for only while nobody signs."""
SMALLEST_FACE_PIXELS = 18
SUDDEN_CHANGE = 0.02
AUDITION = 2 * FPS
"""Frames for which others are followed while the regular signer is in place."""


class Scene:
    """With `hands_near`, a proven signer's hands are followed only close to what it returns."""

    def __init__(
        self,
        people: int,
        home: UsualPosition = lambda: None,
        hands_near: Callable[[], Sequence[Square]] | None = None,
    ) -> None:
        self.people, self.home = people, home
        self._hands_near = hands_near
        self.active: list[Follower] = []
        self.finished: list[Follower] = []
        self.views: deque[FrameView] = deque(maxlen=BODY_INTERVAL)
        self._numbers = count()
        self._searched: FrameView | None = None
        self.frames = 0
        self._fruitless = 0
        self._met_others = False
        self._next_close_search = 0
        self._change = 0.0
        self._disturbed = False

    def see(self, view: FrameView) -> None:
        self.views.append(view)
        self.frames += 1
        self._spare_effort()
        ended = [follower for follower in self.active if not follower.advance(self.views)]
        for follower in ended + self._doubles(ended):
            self._retire(follower)
        for follower in ended:
            self._adopt(find_body(view.rgb, follower.body.square))
        if self._search_is_due(bool(ended)):
            self._search()

    def candidates(self) -> list[Candidate]:
        return [
            Candidate(one.number, one.first, one.signing, one.body.head)
            for one in self.finished + self.active
            if one.is_person()
        ]

    def _spare_effort(self) -> None:
        auditioned = [one for one in self.active if len(one) >= AUDITION]
        if len(auditioned) > self.people and (resident := self._resident()):
            for follower in auditioned:
                if follower is not resident:
                    self._retire(follower)
        if self._hands_near is not None:
            signers = sum(map(_has_signed, self.active))
            for one in self.active:
                proven = signers <= self.people and sum(one.signing) >= FPS
                one.coasting = proven and not any(map(one.can_reach, self._hands_near()))

    def _resident(self) -> Follower | None:
        usual = self.home()
        return next((f for f in self.active if usual and same_place(f.body.head, usual)), None)

    def _search_is_due(self, someone_left: bool) -> bool:
        if self._searched is None:
            return True
        view = self.views[-1]
        usual, self._change = self._change, view.change(self.views[-2])
        sudden = self._change > SUDDEN_CHANGE + 2 * usual
        self._disturbed |= someone_left or sudden
        waited = view.step - self._searched.step
        signers = sum(one.coasting or sum(one.signing[-4 * FPS :]) >= FPS for one in self.active)
        if signers >= self.people or (self._met_others and self._resident()):
            self._disturbed = False
            return waited >= 10 * FPS
        if not self.active:
            # Each search that finds nobody makes the next one wait longer.
            if self._disturbed and (self._fruitless == 0 or waited >= 3):
                return True
            return waited >= min(2**self._fruitless, FPS) and view.change(self._searched) > 0.002
        if self._disturbed:
            return waited >= (3 if someone_left or self._change > 0.3 else FPS // 2)
        return waited >= 3 * FPS and view.change(self._searched) > 0.002

    def _search(self) -> None:
        view = self.views[-1]
        new = [face for face in self._faces(view) if not self._is_followed(face)]
        new.sort(key=lambda face: (-self._stir(face), -face.size))
        for face in new[: self.people + SPARE_FOLLOWERS]:
            if self._make_room(face):
                body = find_body(view.rgb, body_under(face))
                self._adopt(body if body and body.head.distance(face) < face.size else None)
        if not self.active and (square := detect_body(view.rgb)):
            self._adopt(find_body(view.rgb, square))
        self._fruitless = 0 if self.active else self._fruitless + 1
        self._searched, self._disturbed = view, False

    def _faces(self, view: FrameView) -> list[Square]:
        share = SMALL_FACE
        if self.frames >= self._next_close_search and not any(map(_has_signed, self.active)):
            share, self._next_close_search = TINY_FACE, self.frames + 3 * FPS
        shorter = min(view.frame.width, view.frame.height)
        faces = detect_faces(view.rgb, max(share * shorter, SMALLEST_FACE_PIXELS))
        # After a cutaway a signer is likely to be back in their place, however small they are.
        for gone in list(filter(_has_signed, self.finished))[-self.people :]:
            faces += faces_in(view.rgb, [gone.body.head.scaled(6)], 0.5)[0]
        return [face.square for face in distinct(faces)]

    def _stir(self, face: Square) -> float:
        """How much has moved lately where this face's owner would sign."""
        space = Square(face.x, face.y + 1.8 * face.size, 3 * face.size)
        return self.views[-1].change(self.views[0], space)

    def _make_room(self, face: Square) -> bool:
        """In a crowd, someone who moves takes the place of someone who has not been signing."""
        if len(self.active) < self.people + SPARE_FOLLOWERS:
            return True
        idlest = min(self.active, key=lambda one: (sum(one.signing), self._stir(one.body.head)))
        if sum(idlest.signing) >= FPS or self._stir(face) <= self._stir(idlest.body.head):
            return False
        self._retire(idlest)
        return True

    def _adopt(self, body: Body | None) -> None:
        if body and not self._is_followed(body.head):
            self.active.append(Follower(next(self._numbers), self.views[-1], body))
            self._met_others |= len(self.active) > 1

    def _is_followed(self, head: Square) -> bool:
        return any(_same_head(head, follower.body.head) for follower in self.active)

    def _doubles(self, ended: list[Follower]) -> list[Follower]:
        """Followers that have drifted onto someone who has been followed for longer."""
        going = [follower for follower in self.active if follower not in ended]
        return [
            follower
            for position, follower in enumerate(going)
            if any(_same_head(follower.body.head, elder.body.head) for elder in going[:position])
        ]

    def _retire(self, follower: Follower) -> None:
        self.active.remove(follower)
        self.finished.append(follower)


def _has_signed(follower: Follower) -> bool:
    return plainly_signs(sum(follower.signing), len(follower))


def _same_head(one: Square, other: Square) -> bool:
    return one.distance(other) < 0.6 * max(one.size, other.size)
