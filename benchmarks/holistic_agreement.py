"""How closely a tracker's points agree with MediaPipe Holistic's, which are not ground truth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND

HANDS = [HOLISTIC.components[side] for side in (LEFT_HAND, RIGHT_HAND)]
SHOULDERS = HOLISTIC.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
(NOSE,) = HOLISTIC.indices(BODY, "NOSE")
BEFORE_THE_FACE = 0.35
"""Shoulder widths from the nose to the middle of a hand."""


class Agreement(NamedTuple):
    """Distances are means over a part's points, in shoulder widths, and NaN if either lacks it.

    The first five have a value for each hand in each frame.
    """

    theirs: np.ndarray
    ours: np.ndarray
    distance: Floats
    speed: Floats
    from_nose: Floats
    faces: Floats
    arms: Floats

    @classmethod
    def of(cls, pairs: Sequence[tuple[Floats, Floats]]) -> "Agreement":
        """From Holistic's points and ours, as (frames, 543, 2) with NaN for what is missing."""
        return cls(*map(np.concatenate, zip(*(_of_video(*pair) for pair in pairs), strict=True)))

    def fastest_tenth(self) -> np.ndarray:
        return self.speed > np.nanquantile(self.speed, 0.9)

    def before_the_face(self) -> np.ndarray:
        return self.from_nose < BEFORE_THE_FACE

    def found(self, among: np.ndarray | bool = True) -> float:
        return float(self.ours[self.theirs & among].mean())

    def median(self, among: np.ndarray | bool = True) -> float:
        return float(np.nanmedian(self.distance[self.theirs & among]))

    def figures(self) -> dict[str, str]:
        only_ours = (self.ours & ~self.theirs).sum() / self.theirs.sum()
        return {
            "Holistic's hands that are found": f"{self.found():.1%}",
            "Further hands, per 100 of its": f"{100 * only_ours:.1f}",
            "Hand distance, median": f"{self.median():.2%}",
            "The same, fastest tenth of hands": f"{self.median(self.fastest_tenth()):.2%}",
            "The same, 95th percentile": f"{np.nanquantile(self.distance, 0.95):.1%}",
            "Face distance, median": f"{np.nanmedian(self.faces):.2%}",
            "Shoulder, elbow and wrist distance, median": f"{np.nanmedian(self.arms):.1%}",
        }


def _of_video(reference: Floats, found: Floats) -> Agreement:
    width = np.nanmedian(np.linalg.norm(np.diff(reference[:, SHOULDERS], axis=1), axis=-1))
    theirs, ours = (np.stack([p[:, hand] for hand in HANDS]) / width for p in (reference, found))

    def length(vectors: Floats) -> Floats:
        return np.linalg.norm(vectors, axis=-1).mean(axis=-1).ravel()

    apart = (found - reference) / width
    return Agreement(
        np.isfinite(length(theirs)),
        np.isfinite(length(ours)),
        length(ours - theirs),
        length(np.diff(theirs, axis=1, prepend=np.nan)),
        length(theirs.mean(axis=2, keepdims=True) - reference[:, [NOSE]] / width),
        length(apart[:, HOLISTIC.components[FACE]]),
        length(apart[:, SHOULDERS[0] : SHOULDERS[0] + 6]),
    )
