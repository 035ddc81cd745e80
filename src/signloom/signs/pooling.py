"""From the encoder's rows to the embedding of any window."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Floats
from signloom.core.time import Span, TimeAxis


def unit(vectors: NDArray[Any]) -> Floats:
    """Vectors scaled to length 1 along the last axis; a zero vector stays zero."""
    vectors = np.asarray(vectors, np.float32)
    length = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(length, 1e-6), np.float32)


def pool(features: Features, span: Span) -> Floats:
    """The embedding of what is signed in a span."""
    return unit(features.during(span).values.sum(axis=0, dtype=np.float32))


def sliding(features: Features, rows: int, stride: int = 1) -> Features:
    """The embedding of every window of `rows` rows; a shorter track gives one window."""
    rows = max(1, min(rows, len(features)))
    totals = np.zeros((len(features) + 1, features.values.shape[1]))
    np.cumsum(features.values, axis=0, dtype=np.float64, out=totals[1:])
    axis = features.axis
    windows = TimeAxis(axis.rate / stride, axis.start, axis.window + (rows - 1) / axis.rate)
    return Features(unit(totals[rows::stride] - totals[:-rows:stride]), windows, features.model)
