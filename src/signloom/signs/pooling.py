"""From the encoder's rows to the embedding of any window."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Floats
from signloom.core.time import Span


def unit(vectors: NDArray[Any]) -> Floats:
    """Vectors scaled to length 1 along the last axis; a zero vector stays zero."""
    vectors = np.asarray(vectors, np.float32)
    length = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(length, 1e-6), np.float32)


def pool(features: Features, span: Span) -> Floats:
    """The embedding of what is signed in a span: the sum of its rows, scaled to length 1."""
    return unit(features.during(span).values.sum(axis=0, dtype=np.float32))
