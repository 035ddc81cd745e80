"""Training batches for the sign encoder: many varied signs in one sequence, with no padding.

Some stand alone, as in a dictionary. The others are cut to their stroke, sped up, made smaller and
joined to their neighbours, as in continuous signing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import HANDSHAPE_SIZE, Floats
from signloom.signs.detail import DETAIL_SIZE
from signloom.signs.hands import Flags, Hands, Positions, stroke
from signloom.signs.inputs import FRAMES_PER_STEP, GAP
from signloom.training.depth import joint_depths

Indices = NDArray[np.intp]
LONGEST_SIGN = 48
"""Steps; a slower clip is sped up to fit."""
_FINGERS = np.repeat(np.arange(5), 4)
_KNUCKLES = 1 + 4 * _FINGERS
_TOWARDS_TIPS = np.tile(np.linspace(0, 1, 4, dtype=np.float32), 5)


@dataclass(frozen=True)
class _BatchLayout:
    """Where each step of a batch comes from."""

    frames: NDArray[np.float64]
    signs: Indices
    """The position in the batch of the sign that a step belongs to or follows."""
    inside: Flags
    """False between signs."""
    progress: NDArray[np.float64]
    joined: Flags
    """For each sign, whether it is signed in context."""


class Splicer:
    """Makes augmented batches from clips of hands. Each clip must have a frame with a hand."""

    def __init__(
        self,
        clips: Sequence[Hands],
        continuous: float,
        strength: float,
        teachers: Hands | None,
        mistracking: bool = False,
    ) -> None:
        self.hands = Hands.joined(clips)
        self.depths = joint_depths(self.hands, teachers)
        self.continuous = continuous
        self.strength = strength
        self.mistracking = mistracking
        lengths = np.array([len(clip) for clip in clips])
        firsts = np.cumsum(lengths) - lengths
        self.wholes = np.stack([firsts, firsts + lengths - 1], axis=1)
        cores = [(core.start, core.stop - 1) for core in map(stroke, clips)]
        self.strokes = firsts[:, None] + np.array(cores)

    def batch(self, indices: Indices, rng: np.random.Generator) -> tuple[Hands, Indices]:
        """The steps, and each one's position in `indices`, or `len(indices)` between signs."""
        layout = self._layout(indices, rng)
        steps = self.hands.at(layout.frames)
        points = self._vary_hands(self._turned(steps.points, layout, rng), steps.seen, layout, rng)
        if self.mistracking:
            points = self._mistracked(points, layout, rng)
        points = self._vary_camera(points, layout, rng)
        seen = self._hide(points, steps.seen, layout, rng)
        self._add_idle_hands(points, seen, layout, rng)
        seen &= layout.inside[:, None]
        _join(points, seen, layout)
        detail = None if steps.detail is None else self._vary_detail(steps.detail, layout, rng)
        owners = np.where(layout.inside, layout.signs, len(indices))
        return Hands(points, seen, detail), owners

    def _layout(self, indices: Indices, rng: np.random.Generator) -> _BatchLayout:
        count = len(indices)
        joined = np.arange(count) < rng.binomial(count, self.continuous)
        whole, core = self.wholes[indices], self.strokes[indices]
        kept = np.clip(rng.uniform(-0.5, 1.3, (count, 2)), 0, 1) * ~joined[:, None]
        ends = core + (whole - core) * kept
        # Signs in context often lose their repetition.
        cuts = rng.random((count, 2)) ** 2 * np.where(joined[:, None], (0.2, 0.35), (0.15, 0.2))
        ends += cuts * np.diff(core) * (1, -1)
        slowest, fastest = np.log(np.where(joined[:, None], (1.2, 3.0), (0.8, 1.8))).T
        speeds = np.exp(rng.uniform(slowest, fastest))
        durations = ends[:, 1] - ends[:, 0]
        lengths = np.clip(durations / speeds / FRAMES_PER_STEP + 1.5, 3, LONGEST_SIGN).astype(int)
        room = lengths + np.where(joined & np.append(joined[1:], False), 1, GAP)
        signs = np.repeat(np.arange(count), room)
        numbers = np.arange(len(signs)) - (np.cumsum(room) - room)[signs]
        progress = np.minimum(numbers / (lengths[signs] - 1), 1)
        warp = rng.uniform(-0.12, 0.12, (2, count))[:, signs]
        warped = progress + (warp * np.sin(np.pi * progress * [[1], [2]]) / [[1], [2]]).sum(axis=0)
        frames = ends[signs, 0] + warped * durations[signs]
        return _BatchLayout(frames, signs, numbers < lengths[signs], progress, joined)

    def _noise(self, rng: np.random.Generator, spread: float, *shape: int) -> Positions:
        values = rng.standard_normal((*shape, 2), np.float32) * np.float32(spread * self.strength)
        return values.view(np.complex64)[..., 0]

    def _turned(
        self, points: Positions, layout: _BatchLayout, rng: np.random.Generator
    ) -> Positions:
        """Each hand turned towards or away from the camera, and each finger about its knuckle."""
        count, signs = len(layout.joined), layout.signs
        depths = self.depths[np.clip(layout.frames.round().astype(int), 0, len(self.depths) - 1)]
        tilt = self._noise(rng, 0.22, count, 2, 1) + self._noise(rng, 0.16, count, 1, 1)
        angle, towards = np.abs(tilt)[signs], np.exp(1j * np.angle(tilt))[signs]
        along = ((points - points.mean(axis=-1, keepdims=True)) * towards.conj()).real
        turned: Positions = (
            points + (along * (np.cos(angle) - 1) + depths * np.sin(angle)) * towards
        )
        bends = self._noise(rng, 0.04, count, 2, 5)[..., _FINGERS][signs]
        turned[..., 1:] += (turned[..., 1:] - turned[..., _KNUCKLES]) * bends
        return turned

    def _vary_detail(
        self, detail: NDArray[Any], layout: _BatchLayout, rng: np.random.Generator
    ) -> Floats:
        """Drop and shift parts of the detail, which would otherwise be learnt by heart."""
        count = len(layout.joined)
        kept = rng.random((count, 1, DETAIL_SIZE)) > 0.2
        offsets = rng.standard_normal((count, 2, DETAIL_SIZE), np.float32) * 0.15
        # Keypoint files bring no handshape, and some no face, so the encoder must do without.
        luck = rng.random((count, 1, 1))
        kept &= luck > np.where(np.arange(DETAIL_SIZE) < HANDSHAPE_SIZE, 0.3, 0.2)
        return np.asarray(detail * kept[layout.signs] + offsets[layout.signs], np.float32)

    def _vary_hands(
        self, points: Positions, seen: Flags, layout: _BatchLayout, rng: np.random.Generator
    ) -> Positions:
        """Another person's hands: turned a little, of another build, moving more or less."""
        count, signs = len(layout.joined), layout.signs
        middles = points.mean(axis=-1)
        shapes = points - middles[..., None]
        turn, stretch = 1 + self._noise(rng, 0.13, count, 2, 1), self._noise(rng, 0.07, count, 2, 1)
        shapes = shapes * turn[signs] + shapes.conj() * stretch[signs]
        shapes += self._noise(rng, 0.005, count, 2, 21)[signs]
        shapes += self._noise(rng, 0.003, *shapes.shape)
        weights = seen & layout.inside[:, None]
        firsts = np.searchsorted(signs, np.arange(count))
        totals = np.add.reduceat(middles * weights, firsts)
        places = (totals / np.maximum(np.add.reduceat(weights.astype(int), firsts), 1))[signs]
        reach = rng.uniform(np.where(layout.joined, 0.55, 0.75), 1.25)[signs, None]
        middles = places + (middles - places) * reach + self._noise(rng, 0.03, count, 2)[signs]
        return np.asarray(middles[..., None] + shapes, np.complex64)

    def _mistracked(
        self, points: Positions, layout: _BatchLayout, rng: np.random.Generator
    ) -> Positions:
        """Another estimator's errors: whole fingers waver, mostly a little and at times a lot."""
        roughness = rng.random(len(layout.joined))[layout.signs, None, None]
        sizes = roughness * rng.lognormal(0, 0.8, (len(points), 2, 1))
        fingers = self._noise(rng, 0.015, len(points), 2, 5)[..., _FINGERS] * _TOWARDS_TIPS
        errors = self._noise(rng, 0.005, *points.shape)
        errors[..., 1:] += fingers
        turns = (points - points.mean(axis=-1, keepdims=True)) * self._noise(
            rng, 0.06, *sizes.shape
        )
        return np.asarray(points + (errors + turns) * sizes, np.complex64)

    def _vary_camera(
        self, points: Positions, layout: _BatchLayout, rng: np.random.Generator
    ) -> Positions:
        count = len(layout.joined)
        turn, stretch, shift = (
            self._noise(rng, spread, count, 1, 1)[layout.signs] for spread in (0.08, 0.06, 0.07)
        )
        lowered = (0.2j * rng.random(count) * layout.joined).astype(np.complex64)
        shift += lowered[layout.signs, None, None]
        return np.asarray(points * (1 + turn) + points.conj() * stretch + shift, np.complex64)

    def _hide(
        self, points: Positions, seen: Flags, layout: _BatchLayout, rng: np.random.Generator
    ) -> Flags:
        """Lose hands as a tighter picture or a weaker tracker would, but never a whole sign."""
        count, signs = len(layout.joined), layout.signs
        in_picture = points.imag.mean(axis=-1) < rng.uniform(1.3, 2.8, count)[signs, None]
        starts, lengths = rng.random((count, 2)), rng.uniform(-1.5, 0.5, (count, 2))
        since = layout.progress[:, None] - starts[signs]
        left = seen & in_picture & ~((since > 0) & (since < lengths[signs]))
        share = np.bincount(signs, left.any(axis=1) & layout.inside) / np.bincount(signs)
        return np.where((share > 0.5)[signs, None], left, seen)

    def _add_idle_hands(
        self, points: Positions, seen: Flags, layout: _BatchLayout, rng: np.random.Generator
    ) -> None:
        """Add a low, still hand to some one-handed signs, as the other hand often lingers."""
        count, signs = len(layout.joined), layout.signs
        frames = rng.integers(len(self.hands), size=count)
        used: NDArray[Any] = np.stack([np.bincount(signs, side) for side in seen.T], axis=1) > 0
        wanted = rng.random(count) < np.where(layout.joined, 0.6, 0.25)
        idle = (~used & wanted[:, None] & self.hands.seen[frames])[signs]
        shapes = self.hands.points[frames]
        places = rng.uniform(0, 0.6, (count, 1)) * (1, -1) + 1j * rng.uniform(1.2, 2, (count, 1))
        shapes = shapes + (places - shapes.mean(axis=-1))[..., None]
        points[idle] = shapes[signs][idle] + self._noise(rng, 0.004, int(idle.sum()), 21)
        seen |= idle


def _join(points: Positions, seen: Flags, layout: _BatchLayout) -> None:
    """Fill the single step between two signs in context with the way from one to the other."""
    inside = layout.inside
    between = 1 + np.flatnonzero(inside[:-2] & ~inside[1:-1] & inside[2:])
    points[between] = (points[between - 1] + points[between + 1]) / 2
    seen[between] = seen[between - 1] & seen[between + 1]
