"""Keep up with who is in the picture: look for people, follow them, and let them go."""

from collections import deque
from itertools import chain, count

from signloom.core.time import FPS
from signloom.vision.tracker.body import Body, body_under, find_body
from signloom.vision.tracker.detection import (
    CLOSE_UP,
    HEAD_IN_FACES,
    FaceDetection,
    detect_body,
    distinct,
    faces_in,
    same_face,
    tile_levels,
)
from signloom.vision.tracker.follower import BODY_INTERVAL, Follower
from signloom.vision.tracker.segments import TrackingOptions, plainly_signs
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

SPARE_FOLLOWERS = 3
"""How many people are followed beyond the signers, in case they begin to sign."""
SMALL_FACE, TINY_FACE = 1 / 20, 1 / 36
"""Face sizes, as shares of the picture's shorter side. Tiny ones are sought while nobody signs."""
SMALLEST_FACE_PIXELS = 18
SUDDEN_CHANGE = 0.02
_PROOF_IN_COMPANY = 3 * FPS
"""The frames of signing that show someone to be a signer, whatever the others do later."""
_NEWCOMER_CHANGE = 0.01
"""The share of the picture that must change beside those we follow for someone to have come."""


class Scene:
    """The people in the picture, each with a `Follower`, as the frames of one chunk go by."""

    def __init__(self, options: TrackingOptions) -> None:
        self._expected = options.people or 1
        self._hands_near = options.hands_near
        self.active: list[Follower] = []
        self.finished: list[Follower] = []
        self.views: deque[FrameView] = deque(maxlen=BODY_INTERVAL)
        self._numbers = count()
        self._searched: FrameView | None = None
        self._searched_for: dict[float, FrameView] = {}
        """The latest view that was searched for faces of each size."""
        self.frames = 0
        self._fruitless = 0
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
            self._adopt(find_body(view, follower.body.square))
        if self._search_is_due(ended):
            self._search()

    def people(self) -> list[Follower]:
        return [follower for follower in self.finished + self.active if follower.is_person()]

    def _spare_effort(self) -> None:
        has_company = len(self.active) > self._expected and any(map(_is_signing_now, self.active))
        if has_company or self._hands_near is not None:
            for follower in self.active:
                follower.is_idle |= follower.is_at_rest()
        if self._hands_near is not None and len(self.views) > 1:
            largest = CLOSE_UP * min(self.views[-1].width, self.views[-1].height)
            is_alone = sum(one.body.head.size < largest for one in self.active) <= 1
            least = FPS if is_alone else _PROOF_IN_COMPANY
            signers = [follower for follower in self.active if sum(follower.signing) >= least]
            # Wrists alone miss small signs, which must count where several might be the signer.
            has_rivals = sum(plainly_signs(sum(f.signing), len(f)) for f in self.active) > 1
            x, y = self.views[-1].origin.tolist()
            faces = [Square(face.x - x, face.y - y, face.size) for face in self._hands_near()]
            others = [
                face.scaled(HEAD_IN_FACES)
                for face in faces
                if not any(same_face(face, signer.body.head) for signer in signers)
            ]
            for signer in signers:
                signer.hands_unwanted = not (has_rivals or any(map(signer.can_reach, others)))

    def _search_is_due(self, ended: list[Follower]) -> bool:
        if self._searched is None:
            return True
        view, someone_left = self.views[-1], bool(ended)
        usual, self._change = self._change, view.change(self.views[-2])
        sudden = self._change > SUDDEN_CHANGE + 2 * usual
        signers = list(filter(_has_signed, self.active))
        self._disturbed |= someone_left or (sudden and self._stirs_beside(signers, self.views[-2]))
        waited = view.step - self._searched.step
        if sum(sum(one.signing[-4 * FPS :]) >= FPS for one in self.active) >= self._expected:
            self._disturbed = False
            lost = any(_has_signed(one) and not self._is_followed(one.body.head) for one in ended)
            return waited >= 10 * FPS or lost or (waited >= 2 * FPS and self._may_have_company())
        if not self.active:
            # Each search that finds nobody makes the next one wait longer.
            if self._disturbed and (self._fruitless == 0 or waited >= 3):
                return True
            return waited >= min(2**self._fruitless, FPS) and view.change(self._searched) > 0.002
        if self._disturbed:
            return waited >= (3 if someone_left or self._change > 0.3 else FPS // 2)
        return waited >= 3 * FPS and view.change(self._searched) > 0.002

    def _may_have_company(self) -> bool:
        """Whether the signers have stopped, perhaps for someone who has come since the search."""
        if self._searched is None or any(map(_is_signing_now, self.active)):
            return False
        return self._stirs_beside(self.active, self._searched)

    def _stirs_beside(self, people: list[Follower], earlier: FrameView) -> bool:
        """Whether the picture has changed beyond the reach of these people's arms."""
        spaces = [one.body.chest._replace(size=3.5 * one.body.scale) for one in people]
        return self.views[-1].change_outside(earlier, spaces) > _NEWCOMER_CHANGE

    def _capacity(self) -> int:
        """How many people may be followed at once."""
        signers = sum(sum(follower.signing) >= 2 * FPS for follower in self.active)
        return max(self._expected, signers) + SPARE_FOLLOWERS

    def _search(self) -> None:
        view = self.views[-1]
        new = [face for face in self._faces(view) if not self._is_followed(face)]
        new.sort(key=lambda face: (-self._stir(face), -face.size))
        for face in new[: self._capacity()]:
            if self._make_room(face):
                body = find_body(view, body_under(face))
                self._adopt(body if body and body.head.distance(face) < face.size else None)
        if not self.active and (square := detect_body(view.rgb)):
            self._adopt(find_body(view, square))
        self._fruitless = 0 if self.active else self._fruitless + 1
        self._searched, self._disturbed = view, False

    def _faces(self, view: FrameView) -> list[Square]:
        share = SMALL_FACE
        if self.frames >= self._next_close_search and not any(map(_has_signed, self.active)):
            share, self._next_close_search = TINY_FACE, self.frames + 3 * FPS
        shorter = min(view.frame.width, view.frame.height)
        smallest = max(share * shorter, SMALLEST_FACE_PIXELS)
        earlier, self._searched_for[share] = self._searched_for.get(share), view
        faces: list[FaceDetection] = []
        for tiles in tile_levels(view.width, view.height, smallest):
            # Whoever signs changes the picture around their face's tile.
            changed = [t for t in tiles if not earlier or view.change(earlier, t.scaled(1.3))]
            faces += chain.from_iterable(faces_in(view.rgb, changed, 0.5))
        # After a cutaway a signer is likely to be back in their place, however small they are.
        for gone in list(filter(_has_signed, self.finished))[-self._expected :]:
            faces += faces_in(view.rgb, [gone.body.head.scaled(6)], 0.5)[0]
        return [face.square for face in distinct(faces)]

    def _stir(self, face: Square) -> float:
        """How much has moved lately where this face's owner would sign."""
        space = Square(face.x, face.y + 1.8 * face.size, 3 * face.size)
        return self.views[-1].change(self.views[0], space)

    def _make_room(self, face: Square) -> bool:
        """Whether a new face may be followed. In a crowd, it displaces someone who moves less."""
        if len(self.active) < self._capacity():
            return True
        idlest = min(self.active, key=lambda one: (sum(one.signing), self._stir(one.body.head)))
        if sum(idlest.signing) >= FPS or self._stir(face) <= self._stir(idlest.body.head):
            return False
        self._retire(idlest)
        return True

    def _adopt(self, body: Body | None) -> None:
        if body and not self._is_followed(body.head):
            is_idle = len(self.active) >= self._expected and any(map(_is_signing_now, self.active))
            self.active.append(Follower(next(self._numbers), self.views[-1], body, is_idle=is_idle))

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


def _is_signing_now(follower: Follower) -> bool:
    return sum(follower.signing[-FPS:]) >= 3


def _has_signed(follower: Follower) -> bool:
    return plainly_signs(sum(follower.signing), len(follower))


def _same_head(one: Square, other: Square) -> bool:
    return one.distance(other) < 0.6 * max(one.size, other.size)
