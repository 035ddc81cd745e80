"""Trains the two files in `signloom/glossing/asl`: python -m benchmarks.glossing_models --help.

The sign cutter learns from SYNTHETIC sentences: the strokes of WLASL signs, sped up and joined by
smooth transitions. The ranges below were chosen so that it does well on three DGS recordings.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from scipy.ndimage import gaussian_filter1d

from benchmarks.alignment import DATA
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.glossing.descriptors import TYPICAL_SIGN, typical_measures
from signloom.glossing.frame_cues import CUES, frame_cues
from signloom.glossing.signs import UNTAUGHT_CUTTER, train_tagger
from signloom.glossing.tagger import FrameTagger
from signloom.glossing.windows import LENGTHS, window_targets
from signloom.signs.encoder import load_encoder
from signloom.signs.hands import Hands, stroke
from signloom.training.wlasl_hands import body_centred, read_hand_clips

SIGNERS, SIGNS_EACH, STEPS = 120, 60, 500
"""Longer training fits the splices better and real signing worse."""


def strokes_of(clips: Sequence[Hands]) -> list[Hands]:
    """The strokes in which the leading hand is always seen, with that hand on the right."""
    strokes = []
    for clip in clips:
        core = clip[stroke(clip)]
        if core.seen[:, 0].sum() > 1.3 * core.seen[:, 1].sum():
            core = Hands(-core.points[:, ::-1].conj(), core.seen[:, ::-1])
        if len(core) >= 10 and core.seen[:, 1].all():
            strokes.append(core)
    return strokes


class SplicedSigner:
    """One made-up person, with a tempo, a height of signing and a place to rest the hands."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng, self.tempo, self.drop = rng, rng.lognormal(0.05, 0.25), rng.uniform(-0.2, 0.2)
        self.rest = rng.uniform(0.1, 0.5) + 1j * rng.uniform(1, 2.1)
        self.frames: list[np.ndarray] = []
        self.signs: list[tuple[float, float]] = []

    def sign(self, core: Hands) -> None:
        rng, points = self.rng, self._placed(core)
        if self.frames:
            self._move_to(points[0], (points[1] - points[0]).mean(axis=-1, keepdims=True))
        first = len(self.frames)
        self.frames += [*points, *self._held(points[-1], 5, rng.random() < 0.1)]
        self.signs.append((first + 0.25, len(self.frames) - 0.75))
        if rng.random() < 0.04:
            places = np.array([[self.rest], [-self.rest.conjugate()]]) + 0.3j
            resting = points[-1] - points[-1].mean(axis=-1, keepdims=True) + places
            self._move_to(resting, np.zeros((2, 1)))
            self.frames += self._held(resting, 25, True)

    def hands(self) -> Hands:
        points = gaussian_filter1d(np.array(self.frames), 1, axis=0)
        jitter = self.rng.normal(0, self.rng.uniform(0.001, 0.013), (*points.shape, 2)) @ (1, 1j)
        seen = np.ones(points.shape[:2], bool)
        return Hands((points + jitter).astype(np.complex64), seen).without_rest()

    def _placed(self, core: Hands) -> np.ndarray:
        """Part of a stroke, faster, and drawn towards the chest and the sign before."""
        rng = self.rng
        count = int(np.clip(round(self.tempo * rng.lognormal(np.log(6), 0.65)), 2, 45))
        taken = min(0.8 * len(core), count * rng.uniform(1.5, 3.5))
        first = 0.05 * len(core) + rng.random() * (0.8 * len(core) - taken)
        part = core.at(first + np.linspace(0, taken, count + 1))
        middles = part.points.mean(axis=-1)
        shift = 0.3 * (0.7j - 0.2 - middles[:, 1].mean()) + 1j * self.drop
        if self.frames and (last := self.frames[-1][1].mean()).imag < 1.2:
            shift += rng.uniform(0, 0.8) * (last - middles[0, 1] - shift)
        moves = 0.2 * (middles - middles.mean(axis=0)) + [-np.conj(shift), shift]
        points = part.points + moves[..., None]
        if not (part.seen[:, 0].all() and rng.random() < 0.5):
            mirrored = self.rest - (points[0, 1] - points[0, 1].mean()).conj()
            idle = self.frames[-1][0] if self.frames else mirrored
            sinking = rng.uniform(0, 0.7) * np.linspace(0.5, 1, count + 1)[:, None]
            points[:, 0] = idle + (self.rest - idle.mean()) * sinking
        return points

    def _move_to(self, target: np.ndarray, arriving: np.ndarray) -> None:
        """A smooth transition that keeps some of the velocity at both ends."""
        count = int(np.clip(round(self.tempo * self.rng.lognormal(np.log(5.5), 0.35)), 2, 20))
        last, share = self.frames[-1], np.linspace(0, 1, count + 1)[1:-1, None, None]
        leaving = (last - self.frames[-2]).mean(axis=-1, keepdims=True)
        swing = count * share * (1 - share) * (0.3 * leaving * (1 - share) - 0.7 * arriving * share)
        self.frames += list(last + (target - last) * share**2 * (3 - 2 * share) + swing)

    def _held(self, pose: np.ndarray, usual_frames: int, held: bool) -> list[np.ndarray]:
        return [pose] * (1 + int(self.rng.exponential(usual_frames))) if held else []


def train_cutter(strokes: Sequence[Hands]) -> FrameTagger:
    rng, lessons = np.random.default_rng(0), []
    for _ in range(SIGNERS):
        signer = SplicedSigner(rng)
        for number in rng.integers(len(strokes), size=SIGNS_EACH):
            signer.sign(strokes[number])
        hands = signer.hands()
        targets = window_targets(np.array(signer.signs), len(hands))
        lessons.append((frame_cues(hands), targets, np.ones((len(hands), 1), np.float32)))
    return train_tagger(FrameTagger.untrained(CUES, len(LENGTHS), rng), lessons, STEPS, 0.006)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="of tracked signs, such as asl-words, for scale")
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    with Store(arguments.corpus) as store:
        tracked = {-key: Hands.of(array.keypoints()) for key, array in list_arrays(store).items()}
    placed = body_centred(read_hand_clips(arguments.data / "wlasl-hands"), tracked)
    clips = [clip.hands for clip in placed]
    save_file({"measures": typical_measures(clips[::6], load_encoder())}, TYPICAL_SIGN)
    layers = train_cutter(strokes_of(clips)).layers
    save_file({str(n): layer.astype(np.float16) for n, layer in enumerate(layers)}, UNTAUGHT_CUTTER)
