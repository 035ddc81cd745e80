"""The spotters that the settings ask for, run on one signer. `build` and `spot` share this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from signloom.core.arrays import Features, Keypoints
from signloom.core.errors import InputError
from signloom.core.records import Annotation, Cue, Sentence
from signloom.core.time import Span
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.store.database import Store, is_corpus
from signloom.signs.agreement import suppress
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import Encoder, step_axis
from signloom.signs.sequences import OWN_FEATURES, Timeline, kept_encoder
from signloom.spotting.attention import AttentionSpotter
from signloom.spotting.dictionary import spot_in_sentences
from signloom.spotting.evidence import Lookup
from signloom.spotting.mouthing import MouthingSpotter
from signloom.spotting.unguided import spot_anywhere
from signloom.spotting.windows import cue_of, signing_window
from signloom.text.queries import Vocabulary

_NEAR = 10.0


@dataclass(frozen=True)
class Signing:
    features: Features
    read: Callable[[Span], Keypoints]
    span: Span


@dataclass(frozen=True)
class Script:
    """Sentences in one written language."""

    sentences: Sequence[Sentence]
    language: str | None


@dataclass(frozen=True)
class Spotters:
    """It can be handed to a worker process; the networks load there."""

    lookup: Lookup | None
    precision: float
    keywords: Mapping[str, Sequence[str]] = field(default_factory=dict)
    word_language: str | None = None
    """That of the lookup's labels, where it is known."""
    mouthing: Path | None = None
    attention: Path | None = None

    def run(self, signing: Signing, scripts: Sequence[Script]) -> dict[str, list[Annotation]]:
        """By method. With no scripts, the whole vocabulary is looked for."""
        found: dict[str, list[Annotation]] = {"dictionary": [], "mouthing": [], "attention": []}
        if self.lookup and not scripts:
            found["dictionary"] = spot_anywhere(signing.features, self.lookup, self.precision)
        for script in scripts:
            near = [
                s for s in script.sentences if cue_of(s).span.padded(_NEAR).overlap(signing.span)
            ]
            cues = list(map(cue_of, near))
            if self.lookup and self.understands(script.language):
                words = self.vocabulary(script.language)
                found["dictionary"] += spot_in_sentences(
                    signing.features, self.lookup, words, cues, self.precision
                )
            if self.mouthing and script.language == "en":
                found["mouthing"] += MouthingSpotter(self.mouthing).spot(signing.read, cues)
            if self.attention:
                found["attention"] += _attend(self.attention, signing, near, script.language)
        return {method: suppress(spottings) for method, spottings in found.items()}

    def understands(self, language: str | None) -> bool:
        return language is None or self.word_language in (None, language)

    def vocabulary(self, language: str | None) -> Vocabulary:
        language = language or self.word_language
        if language not in self._vocabularies:
            labels = self.lookup.words.labels if self.lookup else ()
            self._vocabularies[language] = Vocabulary(labels, language, self.keywords)
        return self._vocabularies[language]

    def skipped(self, language: str | None) -> list[str]:
        """What cannot be done with subtitles in this language, as notes for the user."""
        notes = []
        if self.lookup and not self.understands(language):
            notes.append(
                f"The built-in words are English, so subtitles in {language!r} were not used to"
                " spot signs; give --dictionary DIR."
            )
        if self.mouthing and language != "en":
            notes.append(
                "Mouthings were skipped: they need English subtitles (--text-language en)."
            )
        return notes

    @cached_property
    def _vocabularies(self) -> dict[str | None, Vocabulary]:
        return {}


def lookup_of(encoder: Encoder, words: Dictionary | None) -> Lookup | None:
    """`words` are the encoder's own, or a dictionary's."""
    own = encoder.vocabulary()
    return Lookup(words, None if words is own else own.vectors) if words else None


def word_language(encoder: Encoder, dictionary: Path | None) -> str | None:
    is_asl = encoder.checkpoint.description.sign_language == "ase"
    return "en" if is_asl and dictionary is None else None


def dictionary_keywords(dictionary: Path | None) -> dict[str, list[str]]:
    """A corpus that serves as a dictionary may know the words for its glosses."""
    if dictionary is None or not is_corpus(dictionary):
        return {}
    with Store(dictionary) as store:
        return keywords_by_gloss(store)


def _attend(
    folder: Path, signing: Signing, sentences: Sequence[Sentence], language: str | None
) -> list[Annotation]:
    spotter = AttentionSpotter(folder)
    if spotter.spec.name != OWN_FEATURES:
        cause = f"reads imported {spotter.spec.name} features, which tracked video does not have"
        raise InputError(folder, cause)
    features, encoder = signing.features, kept_encoder(spotter.checkpoint)
    if features.model != encoder.name:
        chunks = (chunk.astype(np.float16) for chunk in encoder.stream(signing.read, signing.span))
        features = Features(
            np.concatenate(list(chunks)), step_axis(signing.span.start), encoder.name
        )
    cues = [Cue(*signing_window(sentence), sentence.text) for sentence in sentences]
    return spotter.spot(Timeline.of(features), cues, language)
