"""The attention spotter: the translator's Transformer, taught the lemmas of spotted sentences."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from torch import Tensor, nn
from torch.nn import functional

from signloom.core.errors import InputError, UsageError
from signloom.core.records import Sentence
from signloom.data.selection import USABLE
from signloom.data.spottings import QualifyingSpottings, VocabularyRules
from signloom.models.seq2seq import pad_features, pad_tokens
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import peak_of
from signloom.signs.sequences import RATE
from signloom.spotting.attention import KIND, LONGEST_WINDOW
from signloom.spotting.windows import signing_window
from signloom.text.language import language_code, language_of
from signloom.text.lemmas import content_lemmas
from signloom.text.tokens import PAD, WordVocabulary
from signloom.training.recipe import Batch, Recipe, TrainingJob
from signloom.training.recipes.translator import MOST_VALIDATED, TranslatorSettings, TranslatorTask

_AT_PEAK = 0.12


class AttentionSettings(TranslatorSettings):
    mouthing: float = Field(0.7, ge=0, le=1)
    dictionary_score: float = Field(0.8, ge=0, le=1)
    """The least scores of the imported spottings that choose the sentences and the vocabulary."""
    guidance: float = Field(0.5, ge=0)
    """The weight of teaching it to look where a word was spotted."""

    def paper_values(self) -> dict[str, Any]:
        return super().paper_values() | {"guidance": 0.0}


class AttentionTask(TranslatorTask):
    """Trains the attention spotter. Validation and export are the translator's."""

    settings: AttentionSettings

    def __init__(self, job: TrainingJob, settings: AttentionSettings) -> None:
        if settings.shuffle_video:
            raise UsageError("The setting shuffle_video is the translator's alone.")
        self.settings, self.data = settings, settings.data(job)
        declared = self.data.keep_language(language_code(settings.text_language), job.reporter)
        train, val = (list(map(_in_its_window, self.data.part(p))) for p in ("train", "val"))
        self.language = language_of((sentence.text for sentence in train), declared)
        self.spotted = self._spotted(job, settings)
        labels = (label for own in self.spotted.values() for _, label in own)
        words = (content_lemmas(label, self.language) for label in labels)
        self.vocabulary = WordVocabulary.of(words, settings.least_count)
        self.train = self._encoded([s for s in train if self._inside(s)])
        self.val = self._encoded(val)[:MOST_VALIDATED]
        if not self.train:
            cause = f"has no training sentence that holds a spotting (split: {self.data.split})"
            raise InputError(job.store.folder, cause)
        self.size = len(self.train)
        self.spec = self.data.spec([sentence for sentence, _ in self.train])
        start = load_checkpoint(job.init, KIND, "translator") if job.init else None
        shape = self._make_network(start)
        self.description = replace(self._describe(shape), kind=KIND)
        self.data_fingerprint = self.data.fingerprint(self.train + self.val)
        job.reporter.note(
            f"{len(self.vocabulary.words)} spotted words; {self.size} of {len(train)} training "
            f"sentences hold a spotting (split: {self.data.split})."
        )

    def batch(self, indices: NDArray[np.intp], rng: np.random.Generator) -> Batch:
        examples = [self.train[index] for index in indices]
        shifts = rng.uniform(-1, 1, (len(examples), 2)) * self.settings.jitter
        edges = ((np.array([s.span for s, _ in examples]) + shifts) * RATE).round().astype(int)
        clips = [
            self.data.timeline(sentence.track_id).rows(first, max(1, stop - first), self.spec)
            for (sentence, _), (first, stop) in zip(examples, edges.tolist(), strict=True)
        ]
        features, present = pad_features(clips)
        before, targets = pad_tokens([tokens for _, tokens in examples])
        places = np.zeros((*targets.shape, present.shape[1]), np.float32)
        for number, (sentence, _) in enumerate(examples):
            times = (edges[number, 0] + np.arange(present.shape[1]) + 0.5) / RATE
            for peak, label in self._inside(sentence):
                tokens = self.vocabulary.encode(content_lemmas(label, self.language))
                near = np.exp(-0.5 * ((times - peak) / _AT_PEAK) ** 2)
                places[number, np.isin(targets[number], tokens)] += near
        return features, present, before, targets, places

    def loss(self, network: nn.Module, *batch: Any) -> Tensor:
        *inputs, targets, places = batch
        logits, attention = network(*inputs)
        naming = functional.cross_entropy(
            logits.float().transpose(1, 2), targets, ignore_index=PAD, label_smoothing=0.1
        )
        is_spotted = places.amax(dim=2) > 0.5
        looked = (attention.float().mean(dim=(1, 2)) * places).sum(dim=2)[is_spotted]
        astray = -(looked + 1e-3).log().sum() / max(len(looked), 1)
        loss: Tensor = naming + self.settings.guidance * astray
        return loss

    def _spotted(
        self, job: TrainingJob, settings: AttentionSettings
    ) -> dict[int | None, list[tuple[float, str]]]:
        """By track, the times and labels of the training part's other spottings."""
        rules = VocabularyRules(mouthing=settings.mouthing, dictionary=settings.dictionary_score)
        found: dict[int | None, list[tuple[float, str]]] = defaultdict(list)
        for spotting in QualifyingSpottings(job.store, rules):
            is_usable = USABLE.accepts(spotting, "spotting") and spotting.meta["method"] != KIND
            if is_usable and self.data.part_of(spotting) == "train":
                # A mouthing's peak is the end of its sign.
                is_late = spotting.meta["method"] == "mouthing"
                time = spotting.span.middle if is_late else peak_of(spotting)
                found[spotting.track_id].append((time, spotting.label or ""))
        for own in found.values():
            own.sort()
        return found

    def _inside(self, sentence: Sentence) -> list[tuple[float, str]]:
        own = self.spotted[sentence.track_id]
        first, stop = (bisect_left(own, (time, "")) for time in sentence.span)
        return own[first:stop]

    def _encoded(self, sentences: list[Sentence]) -> list[tuple[Sentence, list[int]]]:
        encoded = (
            (sentence, self.vocabulary.encode(content_lemmas(sentence.text, self.language)))
            for sentence in sentences
            if 0 < sentence.span.duration <= LONGEST_WINDOW
        )
        return [pair for pair in encoded if 0 < len(pair[1]) <= self.settings.most_words]


def _in_its_window(sentence: Sentence) -> Sentence:
    return replace(sentence, timings={"manual": signing_window(sentence)})


RECIPE = Recipe(AttentionSettings, AttentionTask)
