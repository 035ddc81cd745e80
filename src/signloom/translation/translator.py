"""Runs a trained translator, without torch."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.errors import UsageError
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.boundaries import Motion, sentence_spans, signing_spans
from signloom.signs.sequences import RATE, Timeline, WordNetworks, network_shape
from signloom.text.words import split_words
from signloom.translation.search import beam_search

KIND = "translator"
LONGEST_ROWS = 375
"""The most rows that are read, which is a minute. Longer spans are thinned to so many."""
MOST_BEAMS = 64


class Translator(WordNetworks):
    """Turns a signer's features into written sentences, with a model of the recipe `translator`."""

    def __init__(self, checkpoint: Checkpoint, beams: int = 4) -> None:
        if not 1 <= beams <= MOST_BEAMS:
            raise UsageError(f"The number of beams must be between 1 and {MOST_BEAMS}.")
        super().__init__(checkpoint)
        self._usual_seconds = network_shape(checkpoint, "usual_rows")["usual_rows"] / RATE
        self._beams = beams

    def sentences(self, motion: Motion) -> list[Span]:
        """The spans to translate: one if it is as short as the training sentences, else several."""
        stretches = signing_spans(motion)
        if stretches and stretches[-1].end - stretches[0].start <= self._usual_seconds:
            return [Span(stretches[0].start, stretches[-1].end)]
        return sentence_spans(motion, max(2.0, self._usual_seconds))

    def cues(self, timeline: Timeline, spans: Iterable[Span]) -> list[Cue]:
        """The translation of each span, as a cue."""
        inside = ((s, Span(s.start, min(s.end, timeline.span.end))) for s in spans)
        return [Cue(*s, self.translate(timeline.during(part, self.spec))) for s, part in inside]

    def translate(self, rows: Floats) -> str:
        """The sentence for some feature rows; empty where nobody signs."""
        if not rows.any():
            return ""
        rows = thinned(rows)
        present = np.ones((1, len(rows)), np.float32)
        (video,) = self._encoder(rows[None], present)

        def next_word(prefixes: NDArray[np.int64]) -> Floats:
            count = len(prefixes)
            logits = self._decoder(video.repeat(count, 0), present.repeat(count, 0), prefixes)[0]
            return np.asarray(logits[:, -1])

        tokens = beam_search(next_word, self._beams, self._most_words)
        return _joined(self.vocabulary.decode(tokens))


def _joined(words: list[str]) -> str:
    """Words joined by spaces, except between letters of a script that is written without any."""
    unspaced = [len(split_words(word * 2)) == 2 for word in words]
    gaps = ["" if one and other else " " for one, other in pairwise(unspaced)]
    return "".join(gap + word for gap, word in zip(["", *gaps], words, strict=False))


def thinned(rows: Floats) -> Floats:
    """The rows, or an even choice of `LONGEST_ROWS` of them if there are more."""
    if len(rows) <= LONGEST_ROWS:
        return rows
    return rows[np.linspace(0, len(rows) - 1, LONGEST_ROWS).astype(np.intp)]
