"""Drawn examples of the built-in words: averaged motions of the hands, on an averaged figure."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.signs.hands import Hands, Positions
from signloom.signs.inputs import FRAMES_PER_STEP

DRAWINGS = Path(__file__).with_name("asl") / "drawings.npz"
DRAWN_LANGUAGE = "ase"

_UNIT = 0.01
"""The unit of a stored coordinate, in shoulder widths."""
_PAUSE = 5
"""Frames for which the first and last pose are held, so that a loop shows where it starts."""
_PICTURE, _NOSE, _SHOULDER_WIDTH = 600, 300 + 200j, 150
_HANGING_WRIST = 0.6 + 2j


@dataclass(frozen=True, eq=False)
class Drawings:
    """A motion for each word. A word is known by its number, which is its place in `words`."""

    words: NDArray[np.str_]
    ends: NDArray[np.int64]
    """Where each word's steps end."""
    steps: NDArray[np.int16]
    """(steps, 2, 21, 2): each wrist, then offsets from it; all zero for a hand at rest."""
    figure: Positions
    """The points of `SIGNING` for a person who stands still."""

    @classmethod
    def of(cls, motions: Mapping[str, Hands], figure: Positions) -> "Drawings":
        kept = [own[::FRAMES_PER_STEP] for own in motions.values()]
        hands = Hands.joined(kept)
        points = hands.points * hands.seen[..., None] / _UNIT
        points[..., 1:] -= points[..., :1]
        steps = np.stack([points.real, points.imag], axis=-1).round().astype(np.int16)
        return cls(np.array(list(motions)), np.cumsum(list(map(len, kept))), steps, figure)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path, words=self.words, ends=self.ends, steps=self.steps, figure=self.figure
        )

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words.tolist())}

    def keypoints(self, number: int) -> Keypoints:
        """One word as the whole figure signs it."""
        steps = self.steps[self.ends[number - 1] if number else 0 : self.ends[number]]
        points = (_UNIT * steps @ (1, 1j)).astype(np.complex64)
        points[..., 1:] += points[..., :1]
        frames = np.arange(-_PAUSE, FRAMES_PER_STEP * len(steps) + _PAUSE)
        hands = Hands(points, np.asarray(steps.any(axis=(2, 3)))).at(frames / FRAMES_PER_STEP)
        places = np.tile(self.figure, (len(hands), 1))
        shown = np.ones(places.shape, np.float32)
        sides = (("LEFT", LEFT_HAND, 1), ("RIGHT", RIGHT_HAND, -1))
        for side, (name, component, outwards) in enumerate(sides):
            joints = (f"{name}_{joint}" for joint in ("SHOULDER", "ELBOW", "WRIST"))
            shoulder, elbow, wrist = SIGNING.indices(BODY, *joints)
            hand, seen = hands.points[:, side], hands.seen[:, side]
            places[:, SIGNING.components[component]] = hand
            shown[:, SIGNING.components[component]] = seen[:, None]
            hanging = complex(outwards * _HANGING_WRIST.real, _HANGING_WRIST.imag)
            places[:, wrist] = np.where(seen, hand[:, 0], hanging)
            # The clips have no arms, so the elbow hangs below the shoulder and follows a little.
            reach = places[:, wrist] - places[:, shoulder]
            places[:, elbow] = places[:, shoulder] + 0.2 * outwards + 0.7j + reach / 5
        pixels = _NOSE + _SHOULDER_WIDTH * places
        plane = np.stack([pixels.real, pixels.imag], axis=-1).astype(np.float32)
        return Keypoints(plane, shown, SIGNING, _PICTURE, _PICTURE)


@lru_cache(maxsize=1)
def load_drawings(path: Path = DRAWINGS) -> Drawings:
    with np.load(path, allow_pickle=False) as arrays:
        return Drawings(**arrays)
