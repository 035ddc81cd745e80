"""Estimating precision from decoys: searches for words in places where they are not signed."""

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats


def estimated_precisions(scores: Floats, decoys: Floats, extras: Floats) -> NDArray[np.float64]:
    """For each query, the precision of keeping it and all that score higher.

    That is 1 - decoy hits / true hits for equal numbers of queries (Benjamini and Hochberg's
    rule), less the query's own chance of being luck, which keeps the order strict. `extras` are
    further, less fair decoys: they tell rare scores apart, but never make one look rarer.
    """
    fair, others = (len(d) - np.searchsorted(np.sort(d), scores) for d in (decoys, extras))
    luck = (fair + others + 1) / (len(decoys) + len(extras) + 1)
    luck = np.maximum(luck, fair / max(len(decoys), 1))
    return precisions_by_rank(luck * len(scores)) * (1 - luck)


def precisions_by_rank(false_hits: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each match, the precision of keeping it and all better ones.

    `false_hits` is, for each match, how many as good would be found by chance.
    """
    order = np.argsort(false_hits, kind="stable")
    false_share = false_hits[order] / np.arange(1, len(order) + 1)
    least = np.minimum.accumulate(false_share[::-1])[::-1]
    return np.asarray(1 - least[np.argsort(order)].clip(0, 1))
