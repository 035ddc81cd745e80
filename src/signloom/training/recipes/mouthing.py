"""The mouthing spotter, trained on people who speak to the camera."""

import string
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.time import FPS
from signloom.models.export import export_network, load_weights
from signloom.models.p2g import P2G
from signloom.runtime.checkpoint import Description, load_checkpoint
from signloom.spotting.lips import LIPS_SIZE, LIPS_VERSION
from signloom.spotting.mouthing import KIND, phoneme_numbers
from signloom.spotting.mouthing_scores import score_mouthing, scored_words
from signloom.spotting.talking_heads import Utterance
from signloom.text.phonemes import PHONEMES, known_words
from signloom.training.recipe import Batch, Recipe, Task, TrainingJob, TrainingSettings
from signloom.training.utterances import SpeechData
from signloom.vision.tracker.segments import TRACKER_VERSION

_LETTERS = "\0" + string.ascii_lowercase + "'"
_SPELLED_BESIDES = 16
_MOST_VALIDATED = 300
_AT_END, _NEAR_END = 2, 5
"""Frames from a word's end within which a peak is wanted, and is not punished."""


class MouthingSettings(TrainingSettings):
    epochs: int = 24
    batch_size: int = 16
    learning_rate: float = 4e-3
    weight_decay: float = 0.05
    warmup: float = 0.05
    clip_norm: float = 1.0
    validate_every: int = 4
    width: int = Field(96, ge=8, le=1024)
    fusion: int = Field(32, ge=8, le=1024)
    dropout: float = Field(0.1, ge=0, lt=1)
    queries: int = Field(12, ge=2, le=256)
    """The words asked of each utterance; up to half are words that it holds."""
    spelling: float = Field(0.1, ge=0)
    """The weight of the spelling loss."""
    words: Path | None = None
    """A table of `file, word, start, end`, in place of the times that the corpus gives."""
    held_out: tuple[str, ...] = ()
    """Words whose utterances are left out, to measure how well new words are found."""


class MouthingTask(Task):
    network: P2G

    def __init__(self, job: TrainingJob, settings: MouthingSettings) -> None:
        self.settings = settings
        data = SpeechData(job.store, job.split, settings.words, job.reporter)
        self.train, val = data.utterances("train"), data.utterances("val")
        self.val = val[:: 1 + len(val) // _MOST_VALIDATED]
        held_out = set(settings.held_out)
        self.train = [u for u in self.train if held_out.isdisjoint(w.word for w in u.words)]
        self.words = sorted({spoken.word for utterance in self.train for spoken in utterance.words})
        if len(self.words) < 2:
            raise InputError(job.store.folder, "has fewer than two words with a pronunciation")
        self.spellable = known_words()
        self.size = len(self.train)
        self.data_fingerprint = str(sum(len(utterance.lips) for utterance in self.train))
        sizes = (LIPS_SIZE, len(PHONEMES) + 1, len(_LETTERS), settings.width, settings.fusion)
        self.network = P2G(*sizes, settings.dropout)
        if job.init:
            load_weights(self.network, load_checkpoint(job.init, KIND))
        self.description = Description(
            kind=KIND,
            labels=tuple(self.words),
            input={"version": LIPS_VERSION},
            extractor=TRACKER_VERSION,
            data={"corpus": job.store.folder.name, "utterances": self.size},
        )

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        utterances = [self.train[index] for index in indices]
        varied = [_varied(utterance.lips, rng) for utterance in utterances]
        asked = [self._queries(utterance, rng) for utterance in utterances]
        besides = [
            self.spellable[i] for i in rng.integers(len(self.spellable), size=_SPELLED_BESIDES)
        ]
        positions = {w: at for at, w in enumerate(dict.fromkeys([*np.ravel(asked), *besides]))}
        times = _padded([times for _, times in varied], -np.inf)
        distances = np.stack(list(map(_distances, utterances, asked, times)))
        phonemes = [phoneme_numbers(word) for word in positions]
        letters = [np.array([max(_LETTERS.find(c), 0) for c in f"{w}\0"]) for w in positions]
        sounds = [np.concatenate([phoneme_numbers(w.word) for w in u.words]) for u in utterances]
        return (
            _padded([lips for lips, _ in varied]),
            _padded(phonemes),
            np.array(list(map(len, phonemes))),
            _padded(letters, -1),
            np.array([[positions[word] for word in words] for words in asked]),
            distances,
            _padded(sounds),
        )

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        lips, phonemes, lengths, letters, queries, distances, sounds = batch
        found, spelled, heard = network(lips, phonemes, lengths, letters.clamp(min=0), queries)
        at_end = distances <= _AT_END
        best_right = found.float().masked_fill(~at_end, -1e4).amax(dim=2)[at_end.any(dim=2)]
        best_wrong = found.float().masked_fill(distances <= _NEAR_END, -1e4).amax(dim=2)
        missed = functional.softplus(-best_right).sum() / max(len(best_right), 1)
        spelling = functional.cross_entropy(spelled.transpose(1, 2), letters, ignore_index=-1)
        # Stands in for the pretraining of a lip reader.
        frames = torch.full((len(lips),), lips.shape[1])
        # Apple's GPUs have no CTC loss.
        heard, sounds = heard.float().log_softmax(dim=2).transpose(0, 1).cpu(), sounds.cpu()
        counts = (sounds > 0).sum(dim=1)
        reading = functional.ctc_loss(heard, sounds, frames, counts, zero_infinity=True)
        reading = reading.to(lips.device)
        mistaken = functional.softplus(best_wrong).mean()
        return missed + 2 * mistaken + self.settings.spelling * spelling + 0.5 * reading

    def validate(self) -> dict[str, float]:
        words = scored_words(self.val, set(self.words))
        if not words:
            return {}
        numbers = [phoneme_numbers(word) for word in words]
        lengths = self.tensor(np.array(list(map(len, numbers))))
        keywords = self.network.keywords(self.tensor(_padded(numbers)), lengths)

        def posteriors(lips: Floats, _: Sequence[str]) -> Floats:
            video = self.network.lips(self.tensor(lips.astype(np.float32)[None]))
            return np.asarray(self.network.detector(video, keywords[None])[0].sigmoid().cpu())

        return score_mouthing(posteriors, self.val, words)

    def finish(self, folder: Path) -> None:
        network, width = self.network, self.settings.width
        phonemes = torch.ones(1, 5, dtype=torch.int64)
        export_network(network.keywords, (phonemes,), folder, "keywords", [(1, -1)])
        lips = torch.zeros(1, 20, LIPS_SIZE)
        export_network(network.lips, (lips,), folder, "lips", [(1, -1, LIPS_SIZE)])
        pair = (torch.zeros(1, 20, width), torch.zeros(1, 3, width))
        export_network(network.detector, pair, folder, "detector", [(1, -1, width)] * 2)

    def _queries(self, utterance: Utterance, rng: np.random.Generator) -> list[str]:
        count = self.settings.queries
        own = sorted({spoken.word for spoken in utterance.words})
        chosen = [own[at] for at in rng.permutation(len(own))[: count // 2]]
        return chosen + [
            self.words[at] for at in rng.integers(len(self.words), size=count - len(chosen))
        ]


def _varied(lips: Floats, rng: np.random.Generator) -> tuple[Floats, NDArray[np.float64]]:
    """Lips at an uneven pace, turned and stretched; and each new frame's old number."""
    pace = np.exp(
        rng.uniform(-0.15, 0.25) + 0.15 * np.sin(rng.uniform(0, 7) + np.arange(2 * len(lips)) / 6)
    )
    frames = np.cumsum(pace) - pace[0]
    frames = frames[frames <= len(lips) - 1]
    before = frames.astype(int)
    share = (frames - before)[:, None]
    blended = lips[before] * (1 - share) + lips[np.minimum(before + 1, len(lips) - 1)] * share
    camera = np.eye(2) * rng.uniform(0.8, 1.25) + rng.normal(0, 0.08, (2, 2))
    points = blended.reshape(len(frames), -1, 2) @ camera
    points += rng.normal(0, 0.03, points.shape)
    return points.reshape(len(frames), -1).astype(np.float32), frames


def _distances(utterance: Utterance, words: Sequence[str], frames: NDArray[Any]) -> Floats:
    """How many frames each frame is from where each word may end, as (words, frames)."""
    found = np.full((len(words), len(frames)), np.inf, np.float32)
    for spoken in utterance.words:
        latest = spoken.span.end * FPS - 0.5
        earliest = latest if spoken.timed else spoken.span.start * FPS
        rows = np.array(words) == spoken.word
        found[rows] = np.minimum(found[rows], np.maximum(earliest - frames, frames - latest))
    return found


def _padded(arrays: Sequence[NDArray[Any]], value: float = 0) -> NDArray[Any]:
    tensors = [torch.from_numpy(array) for array in arrays]
    return nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=value).numpy()


RECIPE = Recipe(MouthingSettings, MouthingTask, needs_keypoints=False)
