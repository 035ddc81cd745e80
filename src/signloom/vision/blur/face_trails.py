"""Find every face in a stretch of video, and where it is between and around its detections."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Pixels
from signloom.core.time import FPS
from signloom.vision.blur.face_search import FaceSearch
from signloom.vision.tracker.detection import SURE_FACE, FaceDetection, same_face
from signloom.vision.tracker.segments import Sighting
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

if TYPE_CHECKING:
    from signloom.media.decode import Frame

SEARCH_INTERVAL = 8
LOOK_BACK = FPS
LONGEST_UNSEEN = 4 * FPS
"""Frames for which a face that has turned away is followed by its looks alone."""
HOLD = 5
"""Frames for which a place stays covered before and after a face is known to be there."""
LONGEST_GAP = 2 * FPS
"""Frames for which a face that returns to its place counts as having been there all along."""
LEAST_LIKENESS = 0.55
"""How like the frame before a followed face must be. It must be half as like its template."""
_PATCH = 16
_WORKING_HEIGHT = 720


@dataclass(eq=False)
class Trail:
    """One detection, followed through the frames around it."""

    face: FaceDetection
    detected: int
    places: dict[int, Square]
    """Where the face is, by frame."""
    template: Pixels | None = None
    """What it looked like where it was detected."""


class FaceTrails:
    """Watches the frames of a chunk, and keeps a `Trail` for each face that it detects."""

    def __init__(self) -> None:
        self.trails: list[Trail] = []
        self._live: list[Trail] = []
        self._past: deque[tuple[int, Pixels]] = deque(maxlen=LOOK_BACK + 1)
        self._shrink = 1
        self._before: FrameView | None = None
        self._change = 0.0
        self._searched = -SEARCH_INTERVAL
        # What a late search finds can still be traced back to the search before it.
        self._finder = FaceSearch(longest_wait=LOOK_BACK - SEARCH_INTERVAL + 1)

    def see(self, frame: "Frame", sightings: Sequence[Sighting] = ()) -> None:  # noqa: ARG002
        view = FrameView(frame)
        self._shrink = max(1, min(frame.width, frame.height) // _WORKING_HEIGHT)
        self._past.append((frame.index, self._small(view.gray)))
        lost = [trail for trail in self._live if not self._extend(trail, -2, -1)]
        self._live = [trail for trail in self._live if trail not in lost]
        usual, self._change = self._change, view.change(self._before or view)
        waited = frame.index - self._searched
        sudden = self._change > 0.002 + 2.5 * usual
        if waited >= SEARCH_INTERVAL or (waited >= 2 and (lost or sudden)) or self._change > 0.3:
            self._search(view, may_wait=True)
        self._before = view

    def finish(self) -> list[Trail]:
        """All trails, after one more search: a face may have come in since the last."""
        if self._before:
            self._search(self._before, may_wait=False)
        return self.trails

    def packed(self) -> dict[str, NDArray[np.float64]]:
        """The finished trails as arrays, for `unpack_trails`."""
        trails = self.finish()
        faces = [(trail.detected, trail.face.score, *trail.face.square) for trail in trails]
        places = [
            (number, frame, *place)
            for number, trail in enumerate(trails)
            for frame, place in trail.places.items()
        ]
        return {"faces": np.array(faces), "places": np.array(places)}

    def latest(self) -> list[Square]:
        """The sure faces in the latest frame."""
        if not self._past:
            return []
        now = self._past[-1][0]
        return [trail.places[now] for trail in self._live if trail.face.score >= SURE_FACE]

    def _search(self, view: FrameView, *, may_wait: bool) -> None:
        index = self._searched = view.frame.index
        for face in self._finder.faces(view, self.latest(), may_wait=may_wait):
            trail = Trail(face, index, {index: face.square})
            known = [old for old in self._live if same_face(old.places[index], face.square)]
            # A face that is known has a trail up to here already.
            for back in range(1, 0 if known else len(self._past)):
                if not self._extend(trail, -back, -back - 1):
                    break
            self._live = [old for old in self._live if old not in known] + [trail]
            self.trails.append(trail)

    def _extend(self, trail: Trail, known: int, wanted: int) -> bool:
        """Find in one of the latest frames what the face looked like in its neighbour."""
        (then, old), (now, new) = self._past[known], self._past[wanted]
        if now - trail.detected > LONGEST_UNSEEN:
            return False
        place = trail.places[then]
        small = Square(place.x / self._shrink, place.y / self._shrink, place.size / self._shrink)
        patch, around = small.crop(old, _PATCH), small.scaled(2.5).crop(new, _PATCH * 5 // 2)
        if cv2.meanStdDev(patch)[1].item() < 2:
            return False
        _, likeness, _, corner = cv2.minMaxLoc(
            cv2.matchTemplate(around, patch, cv2.TM_CCOEFF_NORMED)
        )
        trail.template = patch if trail.template is None else trail.template
        matched = around[corner[1] :, corner[0] :][:_PATCH, :_PATCH]
        still_like = cv2.matchTemplate(matched, trail.template, cv2.TM_CCOEFF_NORMED).item()
        if min(likeness, 2 * still_like) < LEAST_LIKENESS:
            return False
        x, y = ((offset / _PATCH - 0.75) * place.size for offset in corner)
        trail.places[now] = Square(place.x + x, place.y + y, place.size, place.angle)
        return True

    def _small(self, gray: Pixels) -> Pixels:
        return np.array(gray[:: self._shrink, :: self._shrink])


def unpack_trails(arrays: Mapping[str, NDArray[np.float64]]) -> list[Trail]:
    trails = [
        Trail(FaceDetection(Square(*square), score), round(frame), {})
        for frame, score, *square in arrays["faces"].tolist()
    ]
    for number, frame, *place in arrays["places"].tolist():
        trails[round(number)].places[round(frame)] = Square(*place)
    return trails


def places_by_frame(trails: Sequence[Trail]) -> dict[int, list[Square]]:
    """Where to cover in each frame: each trail, held over gaps and a little beyond its ends."""
    places: dict[int, list[Square]] = defaultdict(list)
    for trail in trails:
        for frame, place in trail.places.items():
            places[frame].append(place)

    def covered(frame: int, face: Square) -> bool:
        return any(same_face(face, other) for other in places[frame])

    for trail in trails:
        first, last = min(trail.places), max(trail.places)
        later = range(last + 1, last + LONGEST_GAP)
        back = next((f for f in later if covered(f, trail.places[last])), last + HOLD + 1)
        for end, frames in (first, range(first - HOLD, first)), (last, range(last + 1, back)):
            for frame in frames:
                if not covered(frame, trail.places[end]):
                    places[frame].append(trail.places[end])
    return places
