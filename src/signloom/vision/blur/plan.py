"""Look through a whole video to decide who stays sharp. What is seen waits on disk."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import numpy as np

from signloom.core.arrays import Keypoints, Pixels
from signloom.core.box import Box
from signloom.core.skeleton import SIGNING
from signloom.core.time import FPS, Span
from signloom.media.decode import Damage, read_frames
from signloom.vision.blur.face_trails import FaceTrails, Trail
from signloom.vision.blur.outlines import outlines_at
from signloom.vision.blur.pictures import CHUNK_FRAMES, COVER, blurred, bystanders
from signloom.vision.tracker.choice import same_place
from signloom.vision.tracker.detection import FaceDetection, same_face
from signloom.vision.tracker.follow import home_for, signers_of, watch
from signloom.vision.tracker.scene import Scene
from signloom.vision.tracker.segments import Segment
from signloom.vision.tracker.squares import Square

MARGIN = 0.4
"""Seconds that neighbouring chunks both see."""
RIVAL_FRAMES = FPS
"""Frames of signing by someone who is blurred, from which the user is told."""


@dataclass(eq=False)
class _Appearance:
    """A segment in brief."""

    span: Span
    box: Box
    signs: bool
    before: "_Appearance | None"
    """The same unbroken following in the chunk before."""


class BlurPlan:
    def __init__(self, path: Path, folder: Path, people: int, region: Box | None) -> None:
        self.path, self.people, self.region = path, people, region
        self.rivals: list[Span] = []
        """When someone who is blurred was plainly signing."""
        self.damage = Damage()
        self._folder = folder
        self._chunks: list[list[_Appearance]] = []
        self._last: list[Segment] = []
        self._size = (0, 0)

    def look(self) -> Iterator[None]:
        """Work through the video, yielding after each chunk."""
        while self._look_at(len(self._chunks)):
            yield
        # Someone who rests for a whole chunk is a signer if they sign before or after it.
        everyone = list(chain.from_iterable(self._chunks))
        for one in everyone + everyone[::-1]:
            if one.before:
                one.signs = one.before.signs = one.signs or one.before.signs

    def signer_box(self) -> Box | None:
        """What holds the signers, in all but the rare shots that put them elsewhere."""
        signers = [one for one in chain.from_iterable(self._chunks) if one.signs]
        if not signers:
            return None
        boxes, weights = np.array([one.box for one in signers]), [s.span.duration for s in signers]
        low, high = np.quantile(boxes, [0.05, 0.95], axis=0, weights=weights, method="inverted_cdf")
        return Box(*low[:2].tolist(), *high[2:].tolist())

    def pictures(self) -> Iterator[Pixels]:
        places: dict[int, list[Square]] = {}
        signers: list[Keypoints] = []
        for frame in read_frames(self.path, None, self.damage):
            chunk, position = divmod(frame.index, CHUNK_FRAMES)
            if position == 0:
                trails, signers = self._load(chunk)
                places = bystanders(trails, signers, frame.width)
            yield blurred(frame, places.get(frame.index, ()), signers)

    def _look_at(self, chunk: int) -> bool:
        first = chunk * CHUNK_FRAMES
        span = Span.from_frames(first, first + CHUNK_FRAMES).padded(MARGIN)
        faces = FaceTrails()
        home = home_for(self.path, span, self.people, self.region)
        scene = Scene(self.people, home, lambda: _near_hands(faces, scene))
        watch(scene, read_frames(self.path, span), self.region, [faces])
        if not scene.views or (frame := scene.views[-1].frame).index < first:
            return False
        self._size = frame.width, frame.height
        segments = [replace(s, keypoints=s.keypoints.to(SIGNING)) for s in signers_of(scene)]
        self._save(chunk, faces.finish(), segments)
        self._chunks.append([self._appearance(segment, first) for segment in segments])
        self._last = segments
        chosen = {segment.number for segment in segments}
        self.rivals += [
            Span.from_frames(other.frames.start, other.frames.stop)
            for other in scene.candidates()
            if other.number not in chosen and sum(other.signing) >= RIVAL_FRAMES
        ]
        return True

    def _appearance(self, segment: Segment, first: int) -> _Appearance:
        keypoints, before = segment.keypoints, None
        if (head := _head(keypoints, first)) and self._chunks:
            for old, brief in zip(self._last, self._chunks[-1], strict=True):
                if (old_head := _head(old.keypoints, first)) and same_place(head, old_head):
                    before = brief
        return _Appearance(keypoints.span, keypoints.box(0.2), segment.signs, before)

    def _save(self, chunk: int, trails: list[Trail], segments: list[Segment]) -> None:
        people = [segment.keypoints for segment in segments]
        np.savez(
            self._folder / f"{chunk}.npz",
            *(np.dstack([person.points, person.confidence]) for person in people),
            faces=np.array([(t.detected, t.face.score, *t.face.square) for t in trails]),
            places=np.array(
                [(n, f, *place) for n, t in enumerate(trails) for f, place in t.places.items()]
            ),
        )

    def _load(self, chunk: int) -> tuple[list[Trail], list[Keypoints]]:
        with np.load(self._folder / f"{chunk}.npz") as saved:
            trails = [
                Trail(FaceDetection(Square(*square), score), round(frame), {})
                for frame, score, *square in saved["faces"].tolist()
            ]
            for number, frame, *place in saved["places"].tolist():
                trails[round(number)].places[round(frame)] = Square(*place)
            signers = [
                Keypoints(rows[..., :2], rows[..., 2], SIGNING, *self._size, one.span.start)
                for number, one in enumerate(self._chunks[chunk])
                if one.signs and len(rows := saved[f"arr_{number}"])
            ]
        return trails, signers


def _near_hands(faces: FaceTrails, scene: Scene) -> list[Square]:
    """What will be blurred and is no signer's face, in the pixels of the scene's view."""
    x, y = scene.views[-1].origin.tolist()
    places = [Square(face.x - x, face.y - y, face.size) for face in faces.latest()]
    heads = [one.body.head for one in scene.active if sum(one.signing) >= FPS]
    return [p.scaled(COVER) for p in places if not any(same_face(p, head) for head in heads)]


def _head(keypoints: Keypoints, frame: int) -> Square | None:
    outlines = outlines_at([keypoints], frame, keypoints.width)
    return Square.around(outlines[0].face, 0) if outlines and len(outlines[0].face) else None
