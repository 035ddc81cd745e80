"""Learning a measure of hands from tracked examples, in closed form."""

from collections.abc import Callable

import numpy as np

from signloom.core.arrays import Floats

_FEWEST_TO_LEARN_FROM = 5000
MOST_TO_LEARN_FROM = 40_000
_FEATURES = 600


def fit_regression(examples: Floats, targets: Floats) -> Callable[[Floats], Floats]:
    """Ridge regression on random features, which needs no training loop.

    With too few examples to learn from, it answers 0.
    """
    if len(examples) < _FEWEST_TO_LEARN_FROM:
        return lambda values: np.zeros((len(values), *targets.shape[1:]), np.float32)
    mean, spread = examples.mean(axis=0), examples.std(axis=0) + 0.02
    size = (examples.shape[1], _FEATURES)
    mixing = np.random.default_rng(0).standard_normal(size, np.float32) / 10

    def features(values: Floats) -> Floats:
        return np.asarray(np.maximum((values - mean) / spread @ mixing, 0))

    taught = features(examples)
    gram = taught.T @ taught + 10 * np.eye(_FEATURES)
    weights = np.linalg.solve(gram, taught.T @ targets).astype(np.float32)
    return lambda values: features(values) @ weights
