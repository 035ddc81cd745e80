"""Turning a model's raw scores into the chance that each word is the right one."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats

UNKNOWN_SHARE = 0.2
"""The share of clips that is assumed to show none of the words."""
FEWEST_CLIPS = 20
"""The fewest validation clips to fit on; with fewer, a fit would be mostly noise."""
_RIVALS = 256
_LOOKUP_WAYS = 100


@dataclass(frozen=True)
class Calibration:
    """A softmax over the words and one more answer, "none of them"."""

    scale: float
    floor: float
    """The raw score at which all words together are as likely as none of them."""
    clips: int = 0
    """How many clips it was fitted on."""

    def chances(self, scores: NDArray[Any]) -> Floats:
        """Each word's chance, along the last axis. What they lack of 1 is the chance of none."""
        logits = self.scale * (np.asarray(scores, np.float64) - self.floor)
        none = math.log(scores.shape[-1])
        total = np.logaddexp(np.logaddexp.reduce(logits, axis=-1, keepdims=True), none)
        return np.asarray(np.exp(logits - total), np.float32)

    def against(self, scores: Floats, rival: float) -> Floats:
        """The scores, lowered just as if a word that scores `rival` were among "none of them"."""
        odds = self.scale * (rival - self.floor) - math.log(len(scores))
        return scores - np.float32(np.logaddexp(0, odds) / self.scale)

    def fitted(self, scores: NDArray[Any], truth: NDArray[Any]) -> "Calibration":
        """The calibration near this one that best fits some clips' scores and true columns.

        Each clip also counts, with its own word taken away, as a clip of an unknown word.
        """
        from scipy.optimize import minimize
        from scipy.special import logsumexp

        if len(truth) < FEWEST_CLIPS:
            return self
        rows = np.arange(len(truth))
        others = np.array(scores, np.float64)
        right = others[rows, truth]
        others[rows, truth] = -np.inf
        others = np.sort(others, axis=1)[:, -_RIVALS:]
        none = math.log(scores.shape[1])

        def surprise(change: NDArray[Any]) -> float:
            scale, floor = self.scale * math.exp(change[0]), self.floor + change[1] / self.scale
            without = np.logaddexp(logsumexp(scale * (others - floor), axis=1), none)
            own = scale * (right - floor)
            known, unknown = np.logaddexp(without, own) - own, without - none
            # The pull towards the start keeps a faultless validation set from giving certainty.
            pull = (change[0] ** 2 + 0.05 * change[1] ** 2) / len(truth)
            return float(np.mean((1 - UNKNOWN_SHARE) * known + UNKNOWN_SHARE * unknown) + pull)

        change = minimize(surprise, np.zeros(2), bounds=[(-4, 3), (-100, 100)], method="L-BFGS-B").x
        floor = self.floor + float(change[1]) / self.scale
        return Calibration(self.scale * math.exp(change[0]), floor, len(truth))


USUAL_COSINES = Calibration(14.0, 0.3)
"""For the cosines of an encoder on which nothing has been fitted."""


def for_cosines(cosines: Floats, scale: float) -> Calibration:
    """A first calibration, whose floor is halfway between right and wrong training scores."""
    wrong, right = np.median(np.sort(cosines, axis=1)[:, -2:], axis=0).tolist()
    return Calibration(scale, (wrong + right) / 2 - math.log(cosines.shape[1]) / scale)


def for_lookup(embeddings: Floats, targets: NDArray[np.int64]) -> Calibration:
    """A calibration for dictionaries, from looking clips up among one other of each word."""
    words, firsts, columns, sizes = np.unique(
        targets, return_index=True, return_inverse=True, return_counts=True
    )
    queries = np.setdiff1d(np.flatnonzero(sizes[columns] > 1), firsts)
    if len(words) < 2 or not len(queries):
        return USUAL_COSINES
    ways = (columns[queries, None] + np.arange(min(len(words), _LOOKUP_WAYS))) % len(words)
    cosines = np.take_along_axis(embeddings[queries] @ embeddings[firsts].T, ways, axis=1)
    return USUAL_COSINES.fitted(cosines, np.zeros(len(queries), np.intp))


def for_log_probabilities(words: int) -> Calibration:
    """The starting calibration for a classifier's log probabilities, with room left for none."""
    return Calibration(1.0, math.log(UNKNOWN_SHARE / (1 - UNKNOWN_SHARE) / words))
