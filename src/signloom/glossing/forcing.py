"""Forced alignment: finding when each gloss of a sentence is signed, given only their order.

Each gloss starts out spread over the signs that its place in the order allows. Its tokens in other
sentences, and any timed examples, then pull it towards the sign that looks most like them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.time import Span, to_frame
from signloom.glossing.index import GlossExamples
from signloom.glossing.windows import LENGTHS, best_windows
from signloom.signs.pooling import unit
from signloom.text.glosses import gloss_key

_ROUNDS = 3
_PULL = 12.0
"""Log odds that a perfect likeness to a gloss's other tokens adds."""
_LEAST_CHANCES = (0.25, 0.15, 0.08, 0.04, 0.02, 0.01, 0.003, 0.001)
_SPARE = 1.5
MOST_GLOSSES = 200
"""In one sentence."""


@dataclass(frozen=True, eq=False)
class UntimedSentence:
    """A sentence's glosses in order, and the signs that were found in it: at least as many."""

    glosses: Sequence[str]
    spans: Sequence[Span]
    chances: Floats
    """That each span is a sign at all."""
    vectors: Floats


def candidate_signs(chances: Floats, start: float, wanted: int) -> tuple[list[Span], Floats]:
    """A few more signs than `wanted`, if there is room for them, and the chance of each.

    `chances` are a sentence's rows of `SignCutter.chances`, the first of which is at `start`.
    """
    windows: list[tuple[int, int]] = []
    for least in _LEAST_CHANCES:
        windows = max(windows, best_windows(chances, least), key=len)
        if len(windows) >= _SPARE * wanted:
            break
    kinds = np.searchsorted(LENGTHS, [stop - first for first, stop in windows])
    middles = np.array([(first + stop) // 2 for first, stop in windows], np.intp)
    origin = to_frame(start)
    spans = [Span.from_frames(origin + first, origin + stop) for first, stop in windows]
    return spans, chances[middles, kinds]


def force_glosses(
    sentences: Sequence[UntimedSentence], examples: GlossExamples
) -> list[list[tuple[Span, float]]]:
    """For each gloss of each sentence, its span and how sure that is, from 0 to 1."""
    numbers: dict[str, int] = {}

    def numbered(labels: Sequence[str]) -> NDArray[np.intp]:
        keys = map(gloss_key, labels)
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)

    known, glosses = numbered(examples.labels), [numbered(one.glosses) for one in sentences]
    counts = np.bincount(np.concatenate([known, *glosses]), minlength=len(numbers))
    sums = np.zeros((len(numbers), examples.vectors.shape[1]), np.float32)
    np.add.at(sums, known, unit(examples.vectors))
    # Each token's expected vector; `sums` holds their totals by gloss, with the examples'.
    tokens = [np.zeros((len(own), sums.shape[1]), np.float32) for own in glosses]
    placed = [np.zeros((0, 0))] * len(sentences)
    for _ in range(_ROUNDS):
        for number, (sentence, own) in enumerate(zip(sentences, glosses, strict=True)):
            np.subtract.at(sums, own, tokens[number])
            others = counts[own] - (own[:, None] == own).sum(axis=1)
            signs, chances = unit(sentence.vectors), sentence.chances.clip(0.01, 0.99)
            likeness = sums[own] @ signs.T / (others[:, None] + 0.5)
            placed[number] = _placings(_PULL * likeness + np.log(chances / (1 - chances)))
            tokens[number] = (placed[number] @ signs).astype(np.float32)
            np.add.at(sums, own, tokens[number])
    return [
        [(sentence.spans[sign], float(table[row, sign])) for row, sign in enumerate(_path(table))]
        for sentence, table in zip(sentences, placed, strict=True)
    ]


def _placings(scores: NDArray[Any]) -> NDArray[np.float64]:
    """From (glosses, signs) log odds, the chance of each pair when the order must be kept."""
    before, after = _reached(scores, np.logaddexp), _reached(scores[::-1, ::-1], np.logaddexp)
    total = np.logaddexp.reduce(before[-1])
    return np.asarray(np.exp(before + after[::-1, ::-1] - scores - total))


def _reached(scores: NDArray[Any], combine: np.ufunc) -> NDArray[np.float64]:
    """The combined score of the ways to put each gloss on each sign, and those before it before."""
    totals = np.full(scores.shape, -np.inf)
    totals[0] = scores[0]
    for row in range(1, len(scores)):
        totals[row, 1:] = combine.accumulate(totals[row - 1, :-1]) + scores[row, 1:]
    return totals


def _path(chances: NDArray[Any]) -> list[int]:
    """A sign for each gloss, in order, such that the most are expected to be right."""
    path = [chances.shape[1]]
    for row in _reached(chances, np.maximum)[::-1]:
        path.append(int(row[: path[-1]].argmax()))
    return path[:0:-1]
