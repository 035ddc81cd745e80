"""Spotting by attention: where a model of the recipe `attention` looks as it names a word."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import suppress
from signloom.signs.sequences import RATE, Timeline, WordNetworks
from signloom.text.lemmas import content_lemmas
from signloom.text.tokens import END, PAD, START

KIND = "attention"
LONGEST_WINDOW = 60.0
_HALF_SIGN = 0.24


class AttentionSpotter(WordNetworks):
    """Finds a sentence's words in the signing, with a model of the recipe `attention`."""

    def __init__(self, folder: Path) -> None:
        self.checkpoint = load_checkpoint(folder, KIND)
        super().__init__(self.checkpoint)

    def spot(
        self, timeline: Timeline, cues: Iterable[Cue], language: str | None
    ) -> list[Annotation]:
        """A spotting for each predicted word that its sentence holds, at its attention's peak."""
        return suppress(found for cue in cues for found in self._in_cue(timeline, cue, language))

    def _in_cue(self, timeline: Timeline, cue: Cue, language: str | None) -> Iterator[Annotation]:
        wanted = Counter(self.vocabulary.encode(content_lemmas(cue.text, language)))
        if not wanted or not 0 < cue.span.duration <= LONGEST_WINDOW:
            return
        first = round(cue.start * RATE)
        rows = timeline.rows(first, max(1, round(cue.end * RATE) - first), self.spec)
        for token, chance, attention in self._predict(rows) if rows.any() else ():
            if wanted[token] > 0:
                wanted[token] -= 1
                peak = (first + _middle_of_peak(attention * rows.any(axis=1)) + 0.5) / RATE
                yield Annotation(
                    span=Span(peak, peak).padded(_HALF_SIGN),
                    label=self.vocabulary.decode([token])[0],
                    peak=peak,
                    score=chance,
                )

    def _predict(self, rows: Floats) -> Iterator[tuple[int, float, Floats]]:
        """Decode greedily, from the signing alone: each token, its chance and its attention."""
        present = np.ones((1, len(rows)), np.float32)
        (video,) = self._encoder(rows[None], present)
        tokens = [START]
        for _ in range(self._most_words):
            logits, attention = self._decoder(video, present, np.array([tokens], np.int64))
            chances = np.exp(logits[0, -1] - logits[0, -1].max())
            chances[[PAD, START]] = 0
            if (token := int(chances.argmax())) == END:
                return
            tokens.append(token)
            yield token, float(chances[token] / chances.sum()), attention[0, :, :, -1].mean((0, 1))


def _middle_of_peak(attention: Floats) -> float:
    """The row at which attention peaks, with a fraction: a row lasts half a short sign."""
    near = np.flatnonzero(np.abs(np.arange(len(attention)) - attention.argmax()) <= 1)
    return float(np.average(near, weights=attention[near] + 1e-9))
