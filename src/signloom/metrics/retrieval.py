"""Scores for finding things: average precision, AUC, and precision estimated from decoys."""

import numpy as np
from numpy.typing import ArrayLike


def average_precision(scores: ArrayLike, relevant: ArrayLike, total: int | None = None) -> float:
    """Ties count against the ranking. `total` includes relevant items that were not ranked."""
    is_relevant = np.asarray(relevant, bool)
    ranks = 1 + np.flatnonzero(is_relevant[np.lexsort((is_relevant, -np.asarray(scores)))])
    precisions = np.arange(1, len(ranks) + 1) / ranks
    return float(precisions.sum() / max(total or len(ranks), 1))


def area_under_curve(positives: ArrayLike, negatives: ArrayLike) -> float:
    """How often a positive scores above a negative; a tie counts half."""
    ordered = np.sort(negatives)
    below = np.searchsorted(ordered, positives) + np.searchsorted(ordered, positives, "right")
    return float(np.mean(below) / 2 / len(ordered))


def decoy_precision(true_hits: float, decoy_hits: float) -> float:
    """The share of hits that chance does not explain, for equal numbers of queries."""
    return 1 - decoy_hits / true_hits if true_hits else 0.0
