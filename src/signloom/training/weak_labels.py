"""One round of self-training: the sign encoder learns from its own spottings and from subtitles."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.arrays import Floats
from signloom.core.time import FPS, Span
from signloom.models.export import load_weights
from signloom.models.sign_encoder import SHAPE, SignClassifier, SignEncoder
from signloom.recognition.provenance import TrainingFootage, read_seen, write_seen
from signloom.runtime.checkpoint import Description
from signloom.signs.detail import DETAIL_SIZE
from signloom.signs.encoder import HandsEncoder
from signloom.signs.hands import Hands
from signloom.signs.inputs import FRAMES_PER_STEP, GAP, INPUT_SIZE, describe
from signloom.signs.sequences import network_shape
from signloom.spotting.evidence import SHARPNESS, SIGN_SECONDS, Lookup
from signloom.spotting.placement import PADDING, density
from signloom.spotting.weak_examples import WeakExample, WeakLabel
from signloom.training.encoding import export_encoder
from signloom.training.recipe import Batch, Task, TrainingSettings

_WINDOW = round(SIGN_SECONDS * FPS / FRAMES_PER_STEP)
_AT_PEAK = 0.15
"""Seconds by which a spotting may be off."""


class WeakSettings(TrainingSettings):
    epochs: int = 6
    batch_size: int = 8
    learning_rate: float = 5e-4
    warmup: float = 0.1
    clip_norm: float = 1.0
    doubt: float = Field(10.0, gt=0)
    """A word that is not this much likelier in its sentence than elsewhere teaches little."""
    anchor: float = Field(10.0, ge=0)
    """The weight of staying close to the starting encoder, which knows far more words."""
    most_sentences: int = Field(20_000, ge=1)


class _Learner(SignClassifier):
    """Gives every step's row, and not one embedding for each sign."""

    def forward(self, *inputs: Any) -> Tensor:
        rows: Tensor = self.encoder(*inputs)[0]
        return rows


class WeakTask(Task):
    network: _Learner
    compact = True

    def __init__(
        self,
        settings: WeakSettings,
        start: HandsEncoder,
        lookup: Lookup,
        examples: Sequence[WeakExample],
        description: Description,
    ) -> None:
        self.settings, self.start, self.lookup, self.examples = settings, start, lookup, examples
        self.size, self.description = len(examples), description
        shape = network_shape(start.checkpoint, *SHAPE)
        encoder = SignEncoder(INPUT_SIZE, DETAIL_SIZE, shape, dropout=0.1)
        self.network = _Learner(encoder, len(description.labels))
        load_weights(self.network, start.checkpoint)
        self.network.prototypes.data = functional.normalize(self.network.prototypes.data, dim=1)
        self.teacher = copy.deepcopy(encoder).eval().requires_grad_(False)

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        examples = [self.examples[index] for index in indices]
        plain, times = zip(*(_steps(example, rng) for example in examples), strict=True)
        varied = Hands.joined([_varied(steps, rng) for steps in plain])
        firsts = np.cumsum([0, *map(len, plain)])
        words = [(at, word) for at, example in enumerate(examples) for word in example.words]
        expected = np.zeros((len(words), firsts[-1]), np.float32)
        for row, (at, word) in zip(expected, words, strict=True):
            row[firsts[at] : firsts[at + 1]] = _expected(word, examples[at].span, times[at])
        columns = np.array([word.column for _, word in words])
        is_weak = np.array([word.peak is None for _, word in words])
        return (*describe(varied), *describe(Hands.joined(plain)), expected, columns, is_weak)

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        """Each word should stand out somewhere in its sentence, against all of the batch."""
        expected, columns, is_weak = batch[6:]
        windows = _pooled(network(*batch[:3]).float())
        with torch.no_grad():
            before = _pooled(self.teacher.to(windows.device)(*batch[3:6])[0].float())
        active = batch[2][0].amax(dim=(1, 2))
        chances = self._chances(windows, columns) * active
        usual = chances.sum(dim=1) / active.sum().clamp(min=1) + 1 / self.lookup.size
        ratios = (chances * expected).sum(dim=1) / usual
        surprise = -torch.log(ratios + is_weak * self.settings.doubt + 1e-3).mean()
        drift = ((1 - (windows * before).sum(dim=1)) * active).sum() / active.sum().clamp(min=1)
        loss: Tensor = surprise + self.settings.anchor * drift
        return loss

    def finish(self, folder: Path) -> None:
        export_encoder(self.network.encoder, folder)
        own = TrainingFootage()
        for taught in self.examples:
            own.spans.setdefault(taught.content, set()).add(taught.span)
        earlier, inherited = read_seen(self.start.checkpoint.folder)
        write_seen(folder, own, earlier | inherited)

    def _chances(self, windows: Tensor, columns: Tensor) -> Tensor:
        """(words, steps). A dictionary's examples stay fixed; the encoder's own words move."""
        vectors = functional.normalize(self.network.prototypes, dim=1)
        if self.lookup.rivals is None:
            return (SHARPNESS * vectors @ windows.T).softmax(dim=0)[columns]
        vectors = torch.cat([self.tensor(self.lookup.words.vectors), vectors.detach()])
        owns = (columns[:, None] == self.tensor(self.lookup.words.owners)).float()
        return owns @ (SHARPNESS * vectors @ windows.T).softmax(dim=0)[: owns.shape[1]]


def _pooled(rows: Tensor) -> Tensor:
    sums = functional.avg_pool1d(rows.T[None], _WINDOW, 1, _WINDOW // 2)[0].T
    return functional.normalize(sums, dim=1, eps=1e-3)


def _steps(example: WeakExample, rng: np.random.Generator) -> tuple[Hands, NDArray[np.float64]]:
    """The window at a random pace, with a gap after it; and the time of each step."""
    keypoints = example.array.keypoints(example.span.padded(PADDING))
    frames = np.arange(rng.random(), len(keypoints), FRAMES_PER_STEP * rng.uniform(0.8, 1.3))
    frames = np.pad(frames, (0, GAP + _WINDOW), "edge")
    steps = Hands.of(keypoints).at(frames)
    steps.seen[-GAP - _WINDOW :] = False
    return steps, keypoints.start + (frames + 0.5) / FPS


def _varied(steps: Hands, rng: np.random.Generator) -> Hands:
    """As another camera would see it."""
    turn, stretch, shift = rng.normal(0, 0.05, (3, 2)) @ (1, 1j)
    points = steps.points * (1 + turn) + steps.points.conj() * stretch + shift
    return replace(steps, points=points.astype(np.complex64))


def _expected(word: WeakLabel, sentence: Span, times: NDArray[np.float64]) -> Floats:
    """Over the steps, summing to 1."""
    if word.peak is None:
        weights = density(times, sentence, word.position)
    else:
        weights = np.exp(-0.5 * ((times - word.peak) / _AT_PEAK) ** 2)
    return np.asarray(weights / max(weights.sum(), 1e-9), np.float32)
