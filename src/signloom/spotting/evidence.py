"""How strongly each moment of signing speaks for each word of a dictionary."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Floats
from signloom.core.errors import SignloomError
from signloom.core.time import Span
from signloom.signs.dictionary import Dictionary
from signloom.signs.pooling import unit

SIGN_SECONDS = 0.4
SHARPNESS = 16.0
"""The factor from cosines to logits; the encoder is trained at this scale."""
BLOCK = 300.0
"""Seconds that are read at once, and from which a signer's habits are measured."""
ABSENT = -30.0
_SETTLED = 3000
"""Rows after which a recording's own statistics count as much as the neutral ones."""
_EXTENT = 0.8
"""A sign lasts while its cosine stays above this share of the peak's."""
_LONGEST_SIGN = 2.0


@dataclass(frozen=True, eq=False)
class Lookup:
    """The words to find, and other signs that they must outdo."""

    words: Dictionary
    rivals: Floats | None = None
    """The encoder's own words, which serve in any language. None if those are the words."""

    @cached_property
    def size(self) -> int:
        return len(self.words) + (0 if self.rivals is None else len(self.rivals))


class WordEvidence:
    """How well each word matches each moment of a stretch of one person's signing.

    Columns are the lookup's words, and then its rivals.
    """

    def __init__(self, features: Features, lookup: Lookup) -> None:
        if features.model != lookup.words.model:
            raise SignloomError("The dictionary and the video were read by different encoders.")
        axis = features.axis
        self.rate, self.size = axis.rate, lookup.size
        self.times = axis.start + axis.window / 2 + np.arange(len(features)) / axis.rate
        self.span = Span(axis.start, axis.span(len(features) - 1).end)
        rows = np.nan_to_num(np.asarray(features.values, np.float32), posinf=0, neginf=0)
        self.active = np.asarray(rows.any(axis=1))
        reach = max(0, round((SIGN_SECONDS - axis.window) * axis.rate / 2))
        self.cosines = _cosines(_windows(rows, reach), self.active, lookup)
        self.cosines[~self.active] = 0

    @cached_property
    def _totals(self) -> Floats:
        return np.asarray(np.log(np.exp(SHARPNESS * self.cosines).sum(axis=1, keepdims=True)))

    def log_chances(self, columns: NDArray[np.intp]) -> Floats:
        """The logarithm of each word's share among all words and rivals, as (rows, columns)."""
        chances = SHARPNESS * self.cosines[:, columns] - self._totals
        return np.where(self.active[:, None], chances, np.float32(ABSENT))

    def log_ratios(self, columns: NDArray[np.intp]) -> Floats:
        """`log_chances` against each word's usual share: a word that fits anywhere counts less."""
        chances = self.log_chances(columns)
        usual = (np.exp(chances).sum(axis=0) + _SETTLED / self.size) / (
            self.active.sum() + _SETTLED
        )
        return np.asarray(chances - np.log(usual), np.float32)

    def rows(self, span: Span) -> slice:
        return slice(*np.searchsorted(self.times, span).tolist())

    def extent(self, column: int, peak: int) -> Span:
        """The span of a word's sign that peaks at a row."""
        reach = round(_LONGEST_SIGN / 2 * self.rate)
        curve = self.cosines[:, column]
        low = curve[peak] * _EXTENT
        before = np.append(curve[max(peak - reach, 0) : peak][::-1] >= low, False).argmin()
        after = np.append(curve[peak + 1 : peak + 1 + reach] >= low, False).argmin()
        room = max(0.5 / self.rate, (SIGN_SECONDS * 0.6 - (before + after) / self.rate) / 2)
        start, end = (self.times[[peak - before, peak + after]] + (-room, room)).tolist()
        return Span(round(max(start, self.span.start), 3), round(min(end, self.span.end), 3))


def _windows(rows: Floats, reach: int) -> Floats:
    padded = np.pad(rows, ((reach, reach), (0, 0)))
    return unit(
        sum((padded[at : at + len(rows)] for at in range(1, 2 * reach + 1)), padded[: len(rows)])
    )


def _cosines(windows: Floats, active: NDArray[np.bool_], lookup: Lookup) -> Floats:
    """Each window's cosine to each word, after damping the directions in which this signer varies
    most, whatever the word.
    """
    seen = windows[active]
    middle = seen.sum(axis=0) / np.float32(len(seen) + _SETTLED / 30)
    spread, directions = np.linalg.eigh((seen - middle).T @ (seen - middle))
    neutral = (3 + _SETTLED / max(len(seen), 1)) * spread.mean() + 1e-6
    damping = (directions / np.sqrt(spread / neutral + 1)).astype(np.float32)
    words, windows = lookup.words, unit((windows - middle) @ damping)
    if lookup.rivals is None:
        return _with_vectors(words, words.vectors @ damping).similarities(windows)
    # Examples share what all signing has in common, which trained prototypes do not.
    own = _with_vectors(words, (words.vectors - middle) @ damping).similarities(windows)
    return np.hstack([own, windows @ unit(lookup.rivals @ damping).T])


def _with_vectors(words: Dictionary, vectors: Floats) -> Dictionary:
    return Dictionary(words.labels, unit(vectors), words.owners, words.model)
