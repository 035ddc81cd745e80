"""BOBSL's translation baseline: a Transformer of 2 layers and 2 heads from features to words."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.errors import InputError
from signloom.core.records import Sentence
from signloom.core.time import Span
from signloom.data.encoders import keep_encoder
from signloom.models.export import export_network, load_weights
from signloom.models.seq2seq import Seq2Seq, pad_features, pad_tokens
from signloom.runtime.checkpoint import Checkpoint, Description, load_checkpoint
from signloom.signs.sequences import RATE, network_shape
from signloom.text.language import language_code
from signloom.text.tokens import PAD, WordVocabulary
from signloom.text.words import split_words
from signloom.training.recipe import Batch, Recipe, Task, TrainingJob
from signloom.training.sentence_settings import SentenceSettings
from signloom.translation.translator import KIND, LONGEST_ROWS, thinned

_PAPER_SENTENCES, _PAPER_COUNT = 295_000, 50
_SHAPE = ("width", "heads", "layers")
MOST_VALIDATED = 2000


class TranslatorSettings(SentenceSettings):
    epochs: int = 40
    learning_rate: float = 2e-3
    """The paper prints 1e-10, at which nothing is learnt."""
    weight_decay: float = 0.05
    heads: int = Field(2, ge=1, le=64)
    least_count: int = Field(0, ge=0)
    """Rarer words are dropped. 0 scales the paper's 50 by the root of the corpus's size."""
    most_words: int = Field(29, ge=1, le=500)
    jitter: float = Field(0.15, ge=0, le=10)
    """Seconds by which a training sentence's ends are moved at random."""
    text_language: str | None = None
    """The language to write, if the corpus has several; by default the one with most sentences."""
    shuffle_video: bool = False
    """The control: each sentence is trained with the signing of a random one."""

    def paper_values(self) -> dict[str, Any]:
        return super().paper_values() | {"epochs": 70, "learning_rate": 2e-4}


class TranslatorTask(Task):
    network: Seq2Seq

    def __init__(self, job: TrainingJob, settings: TranslatorSettings) -> None:
        self.settings, self.data = settings, settings.data(job)
        self.language = self.data.keep_language(language_code(settings.text_language), job.reporter)
        train, val = (list(filter(_is_short, self.data.part(part))) for part in ("train", "val"))
        least = settings.least_count or least_count(len(train))
        self.vocabulary = WordVocabulary.of((split_words(s.text) for s in train), least)
        self.train, self.val = self._encoded(train), self._encoded(val)[:MOST_VALIDATED]
        if not self.train:
            cause = f"has no training sentence of 1 to {settings.most_words} known words"
            raise InputError(job.store.folder, f"{cause} (split: {self.data.split})")
        self.size = len(self.train)
        self.spec = self.data.spec([sentence for sentence, _ in self.train])
        shape = self._make_network(load_checkpoint(job.init, KIND) if job.init else None)
        if not settings.paper:
            seconds = sum(sentence.span.duration for sentence, _ in self.train)
            self.network.decoder.pace = RATE * seconds / sum(len(t) for _, t in self.train)
        self.description = self._describe(shape)
        self.data_fingerprint = self.data.fingerprint(self.train + self.val)
        job.reporter.note(
            f"{len(self.vocabulary.words)} words seen {least} or more times, {self.size} sentences "
            f"to train on and {len(self.val)} to validate on (split: {self.data.split})."
        )

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        shown = (
            rng.integers(self.size, size=len(indices)) if self.settings.shuffle_video else indices
        )
        clips = []
        for index in shown:
            sentence = self.train[index][0]
            span = Span(*(sentence.span + rng.uniform(-1, 1, 2) * self.settings.jitter))
            clips.append(self._rows(sentence, span))
        return (*pad_features(clips), *pad_tokens([self.train[index][1] for index in indices]))

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        *inputs, targets = batch
        logits = network(*inputs)[0].float().flatten(0, 1)
        return functional.cross_entropy(
            logits, targets.flatten(), ignore_index=PAD, label_smoothing=0.1
        )

    def validate(self) -> dict[str, float]:
        right = total = 0
        for first in range(0, len(self.val), self.settings.batch_size):
            examples = self.val[first : first + self.settings.batch_size]
            features = pad_features([self._rows(s, s.span) for s, _ in examples])
            before, targets = pad_tokens([tokens for _, tokens in examples])
            logits = self.network(*map(self.tensor, features), self.tensor(before))[0]
            right += int(((logits.argmax(-1).cpu().numpy() == targets) & (targets != PAD)).sum())
            total += int((targets != PAD).sum())
        return {"next_word": 100 * right / total} if total else {}

    def finish(self, folder: Path) -> None:
        features, present = torch.zeros(2, 5, self.spec.size), torch.ones(2, 5)
        video = self.network.encoder(self.tensor(features), self.tensor(present)).cpu()
        before = torch.ones(2, 3, dtype=torch.int64)
        shapes = [(-1, -1, self.spec.size), (-1, -1)]
        export_network(self.network.encoder, (features, present), folder, "video", shapes)
        shapes = [(-1, -1, video.shape[2]), (-1, -1), (-1, -1)]
        export_network(self.network.decoder, (video, present, before), folder, "words", shapes)
        if self.data.encoder:
            keep_encoder(self.data.encoder, folder)

    def _make_network(self, start: Checkpoint | None) -> dict[str, Any]:
        settings = self.settings
        shape = network_shape(start, *_SHAPE) if start else settings.model_dump(include={*_SHAPE})
        self.network = Seq2Seq(
            self.spec.size, len(self.vocabulary), dropout=settings.dropout, **shape
        )
        if start:
            same_words = start.description.labels == self.vocabulary.words
            load_weights(
                self.network, start, [] if same_words else ["decoder.embed", "decoder.predict"]
            )
        return shape

    def _rows(self, sentence: Sentence, span: Span) -> NDArray[np.float32]:
        return thinned(self.data.timeline(sentence.track_id).during(span, self.spec))

    def _encoded(self, sentences: list[Sentence]) -> list[tuple[Sentence, list[int]]]:
        encoded = ((s, self.vocabulary.encode(split_words(s.text))) for s in sentences)
        return [pair for pair in encoded if 0 < len(pair[1]) <= self.settings.most_words]

    def _describe(self, shape: dict[str, Any]) -> Description:
        seconds = np.quantile([sentence.span.duration for sentence, _ in self.train], 0.98)
        limits = {
            "features": asdict(self.spec),
            "tokens": len(self.vocabulary),
            "most_words": self.settings.most_words,
            "usual_rows": int(seconds * RATE) + 1,
        }
        return Description(
            kind=KIND,
            labels=self.vocabulary.words,
            input=shape | limits,
            data=self.data.provenance()
            | {"train": self.size, "val": len(self.val), "text_language": self.language},
            licence=self.settings.terms(self.data),
        )


def least_count(sentences: int) -> int:
    """How often a word must occur to be kept: the paper's 50, scaled to the corpus's size."""
    scaled = _PAPER_COUNT * (sentences / _PAPER_SENTENCES) ** 0.5
    return min(_PAPER_COUNT, max(1, round(scaled)))


def _is_short(sentence: Sentence) -> bool:
    return sentence.span.duration * RATE <= LONGEST_ROWS


RECIPE = Recipe(TranslatorSettings, TranslatorTask)
