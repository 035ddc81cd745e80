"""Average precision: how well a ranking puts the relevant items first."""

import numpy as np
from numpy.typing import ArrayLike


def average_precision(scores: ArrayLike, relevant: ArrayLike, total: int | None = None) -> float:
    """The mean of the precision at each relevant item's rank.

    Ties count against the ranking. `total` includes relevant items that were not ranked.
    """
    is_relevant = np.asarray(relevant, bool)
    ranks = 1 + np.flatnonzero(is_relevant[np.lexsort((is_relevant, -np.asarray(scores)))])
    precisions = np.arange(1, len(ranks) + 1) / ranks
    return float(precisions.sum() / max(total or len(ranks), 1))
