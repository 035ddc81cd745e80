"""Spotting words by their mouthing, with a model of the recipe `mouthing`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.errors import InputError
from signloom.core.records import Annotation, Cue
from signloom.core.time import FPS, Span
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import suppress
from signloom.spotting.lips import LIPS_VERSION, describe_lips
from signloom.text.lemmas import is_stop_word, lemma, spoken_words
from signloom.text.phonemes import PHONEMES, pronounce

KIND = "mouthing"
PADDING = 10.0
FEWEST_PHONEMES = 4
THRESHOLD = 0.5
SIGN_SECONDS = 0.6
"""A mouthing's peak marks the end of its sign, which is taken to last this long."""
_LONGEST_WINDOW = 120.0
_QUERIES_AT_ONCE = 64


def phoneme_numbers(word: str) -> NDArray[np.int64]:
    """A word's phonemes as numbers from 1; 0 is left for padding."""
    return np.array([1 + PHONEMES.index(phoneme) for phoneme in pronounce(word)], np.int64)


def keywords_of(text: str) -> list[str]:
    """The words of an English sentence that are long enough to be told on the lips."""
    words = dict.fromkeys(spoken_words(text, "en"))
    return [w for w in words if len(pronounce(w)) >= FEWEST_PHONEMES and not is_stop_word(w, "en")]


class MouthingSpotter:
    """Finds a sentence's words on the signer's lips, with a model of the recipe `mouthing`."""

    def __init__(self, folder: Path) -> None:
        self.checkpoint = load_checkpoint(folder, KIND)
        if self.checkpoint.description.input.get("version") != LIPS_VERSION:
            raise InputError(folder, "was trained for another version of signloom; train it again")
        self._keywords, self._lips, self._detector = map(
            self.checkpoint.network, ("keywords", "lips", "detector")
        )
        self._vectors: dict[str, Floats] = {}

    def posteriors(self, lips: Floats, words: Sequence[str]) -> Floats:
        """How likely each word is to end at each frame, as (words, frames)."""
        video = self._lips(np.asarray(lips, np.float32)[None])[0]
        vectors = np.stack([self._vector(word) for word in words])
        parts = np.split(vectors, range(_QUERIES_AT_ONCE, len(vectors), _QUERIES_AT_ONCE))
        logits = np.concatenate([self._detector(video, part[None])[0][0] for part in parts])
        return np.asarray(np.exp(-np.logaddexp(0, -logits)) * lips.any(axis=1), np.float32)

    def spot(
        self, read: Callable[[Span], Keypoints], cues: Iterable[Cue], threshold: float = THRESHOLD
    ) -> list[Annotation]:
        """Spot the words of English cues. `read` gives one person's keypoints in a span."""
        return suppress([found for cue in cues for found in self._peaks(read, cue, threshold)])

    def _peaks(
        self, read: Callable[[Span], Keypoints], cue: Cue, threshold: float
    ) -> Iterator[Annotation]:
        window = Span(cue.start, min(cue.end, cue.start + _LONGEST_WINDOW)).padded(PADDING)
        if not (words := keywords_of(cue.text)) or not len(keypoints := read(window)):
            return
        posteriors = self.posteriors(describe_lips(keypoints), words)
        for word, frame in zip(*np.nonzero(posteriors > threshold), strict=True):
            peak = keypoints.start + (int(frame) + 0.5) / FPS
            yield Annotation(
                span=Span(max(0.0, peak - SIGN_SECONDS), peak),
                label=lemma(words[word], "en"),
                peak=peak,
                score=float(posteriors[word, frame]),
            )

    def _vector(self, word: str) -> Floats:
        if word not in self._vectors:
            if not len(phonemes := phoneme_numbers(word)):
                raise InputError(self.checkpoint.folder, f"knows no pronunciation of {word!r}")
            self._vectors[word] = self._keywords(phonemes[None])[0][0]
        return self._vectors[word]
