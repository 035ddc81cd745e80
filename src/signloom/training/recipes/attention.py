"""The attention spotter: the translator's Transformer, taught the lemmas of spotted sentences."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from typing import Any

from pydantic import Field

from signloom.core.errors import InputError
from signloom.core.records import Sentence
from signloom.corpus.layers import list_layers
from signloom.curation.vocabulary import Rules, Spottings, is_usable
from signloom.models.export import load_weights
from signloom.models.seq2seq import Seq2Seq
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import peak_of
from signloom.signs.sequences import network_shape
from signloom.spotting.attention import KIND, LONGEST_WINDOW
from signloom.spotting.windows import signing_window
from signloom.text.language import language_of
from signloom.text.lemmas import content_lemmas
from signloom.text.tokens import WordVocabulary
from signloom.training.recipe import Job, Recipe
from signloom.training.recipes.translator import TranslatorSettings, TranslatorTask

_SHAPE = ("width", "heads", "layers")
_MOST_VALIDATED = 2000


class AttentionSettings(TranslatorSettings):
    mouthing: float = Field(0.7, ge=0, le=1)
    dictionary_score: float = Field(0.8, ge=0, le=1)
    """The least scores of the imported spottings that choose the sentences and the vocabulary."""
    text_language: str | None = None
    """For sentences whose layer names none."""


class AttentionTask(TranslatorTask):
    """Batches, loss, validation and export are the translator's."""

    def __init__(self, job: Job, settings: AttentionSettings) -> None:
        self.settings, self.data = settings, settings.data(job)
        train, val = (list(map(_in_its_window, self.data.part(p))) for p in ("train", "val"))
        languages = {layer.id: layer.language for layer in list_layers(job.store, "sentence")}
        declared = (train and languages[train[0].layer_id]) or settings.text_language
        self.language = language_of((sentence.text for sentence in train), declared)
        peaks, labels = self._spotted(job, settings)
        words = (content_lemmas(label, self.language) for label in labels)
        self.vocabulary = WordVocabulary.of(words, settings.least_count)
        self.train = self._encoded([s for s in train if _holds(s, peaks[s.track_id])])
        self.val = self._encoded(val)[:_MOST_VALIDATED]
        if not self.train:
            cause = f"has no training sentence that holds a spotting (split: {self.data.split})"
            raise InputError(job.store.folder, cause)
        self.size = len(self.train)
        self.spec = self.data.spec([sentence for sentence, _ in self.train])
        shape = self._make_network(job)
        self.description = replace(self._describe(shape), kind=KIND)
        self.data_fingerprint = self.data.fingerprint(self.train + self.val)
        job.reporter.note(
            f"{len(self.vocabulary.words)} spotted words; {self.size} of {len(train)} training "
            f"sentences hold a spotting (split: {self.data.split})."
        )

    def _spotted(
        self, job: Job, settings: AttentionSettings
    ) -> tuple[dict[int | None, list[float]], list[str]]:
        """The times by track, and the labels, of the training part's other spottings."""
        rules = Rules(mouthing=settings.mouthing, dictionary=settings.dictionary_score)
        peaks: dict[int | None, list[float]] = defaultdict(list)
        labels = []
        for spotting in filter(is_usable, Spottings(job.store, rules)):
            if spotting.meta["method"] != KIND and self.data.part_of(spotting) == "train":
                peaks[spotting.track_id].append(peak_of(spotting))
                labels.append(spotting.label or "")
        for times in peaks.values():
            times.sort()
        return peaks, labels

    def _make_network(self, job: Job) -> dict[str, Any]:
        start = load_checkpoint(job.init, KIND, "translator") if job.init else None
        shape = (
            network_shape(start, *_SHAPE) if start else self.settings.model_dump(include={*_SHAPE})
        )
        self.network = Seq2Seq(
            self.spec.size, len(self.vocabulary), dropout=self.settings.dropout, **shape
        )
        if start:
            load_weights(self.network, start, ["decoder.embed", "decoder.predict"])
        return shape

    def _encoded(self, sentences: list[Sentence]) -> list[tuple[Sentence, list[int]]]:
        encoded = (
            (sentence, self.vocabulary.encode(content_lemmas(sentence.text, self.language)))
            for sentence in sentences
            if sentence.signed
            and not sentence.flag
            and 0 < sentence.span.duration <= LONGEST_WINDOW
        )
        return [pair for pair in encoded if 0 < len(pair[1]) <= self.settings.most_words]


def _in_its_window(sentence: Sentence) -> Sentence:
    return replace(sentence, timings={"manual": signing_window(sentence)})


def _holds(sentence: Sentence, peaks: list[float]) -> bool:
    return bisect_left(peaks, sentence.span.start) < bisect_left(peaks, sentence.span.end)


RECIPE = Recipe(AttentionSettings, AttentionTask)
