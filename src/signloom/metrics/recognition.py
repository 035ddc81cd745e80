"""Top-k accuracy per instance and per class, with confidence intervals."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

MISSED = 1 << 30
"""The rank of a label that a model did not give at all."""
_Z = 1.959964


def ranks_of(scores: NDArray[Any], truth: NDArray[Any]) -> NDArray[np.int64]:
    """The rank of the true label in each row of scores, from 0; `MISSED` if `truth` is negative.

    Equal scores go by column, as in a stable sort.
    """
    own = np.take_along_axis(scores, np.maximum(truth, 0)[:, None], axis=1)
    ahead = (scores > own) | ((scores == own) & (np.arange(scores.shape[1]) < truth[:, None]))
    return np.where((truth >= 0) & ~np.isnan(own[:, 0]), ahead.sum(axis=1), MISSED)


def accuracies(ranks: NDArray[Any], labels: Sequence[str] | NDArray[Any]) -> dict[str, float]:
    """Top-1 and top-5 accuracy in percent, per clip and averaged over the classes that have one."""
    _, classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    scores = {f"top{k}": float(np.mean(ranks < k)) for k in (1, 5)}
    for k in (1, 5):
        scores[f"class_top{k}"] = float(np.mean(np.bincount(classes, ranks < k) / sizes))
    return {name: 100 * share for name, share in scores.items()}


def intervals(
    ranks: NDArray[Any], labels: Sequence[str] | NDArray[Any]
) -> dict[str, tuple[float, float]]:
    """A 95% interval for each of the `accuracies`.

    A per-class figure counts as a smaller sample of equal weights.
    """
    sizes = np.unique(labels, return_counts=True)[1]
    effective = len(sizes) ** 2 / float(np.sum(1 / sizes))
    return {
        name: wilson(score, effective if name.startswith("class") else len(ranks))
        for name, score in accuracies(ranks, labels).items()
    }


def wilson(percent: float, count: float) -> tuple[float, float]:
    """Wilson's 95% interval for a percentage of `count` trials."""
    share, weight = percent / 100, _Z**2 / count
    middle = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, 100 * (middle - reach)), min(100.0, 100 * (middle + reach))
