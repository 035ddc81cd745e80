"""How alike two signs are, as learnt in closed form from examples of the same gloss."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.signs.pooling import unit

Indices = NDArray[np.intp]

_SHARPNESS = 10.0
"""An example's vote grows by a factor of e for each 0.1 of cosine."""
_SHRINKAGE, _FEW_REPEATS = 2.0, 100
_REFERENCES, _IMAGINED_REFERENCES, _USUAL_VOTE = 1000, 50, 3.0
_CELLS_AT_ONCE = 4_000_000


@dataclass(frozen=True, eq=False)
class SignMetric:
    """A map that shrinks the ways in which the tokens of one gloss differ from each other."""

    whitening: Floats
    references: Floats
    """A sample of the examples, projected."""

    @classmethod
    def learn(cls, vectors: Floats, glosses: Indices) -> "SignMetric":
        """`glosses` numbers each vector's gloss. With no repeated gloss, nothing is shrunk."""
        size, counts = vectors.shape[1], np.bincount(glosses)
        means = np.zeros((len(counts), size), np.float32)
        np.add.at(means, glosses, vectors / counts[glosses, None].astype(np.float32))
        spread = vectors - means[glosses]
        within = (spread.T @ spread).astype(np.float64)
        repeats = len(vectors) - np.count_nonzero(counts)
        within *= size / max(np.trace(within), 1e-9) * repeats / (repeats + _FEW_REPEATS)
        factor = np.linalg.cholesky(within + _SHRINKAGE * np.eye(size))
        whitening = np.linalg.inv(factor).T.astype(np.float32)
        sample = vectors[:: len(vectors) // _REFERENCES + 1]
        return cls(whitening, unit(sample @ whitening))

    def project(self, vectors: Floats) -> Floats:
        """Unit vectors whose dot products say how alike the signs are."""
        return unit(vectors @ self.whitening)

    def weights(self, examples: Floats) -> Floats:
        """How much each projected example's vote counts: less if it resembles many others."""
        totals = np.zeros(len(examples), np.float32)
        for rows in batches(len(examples), len(self.references)):
            cosines = examples[rows] @ self.references.T
            totals[rows] = (votes(cosines) * (cosines < 0.999)).sum(axis=1)
        imagined = _IMAGINED_REFERENCES * _USUAL_VOTE
        usual = (totals + imagined) / (len(self.references) + _IMAGINED_REFERENCES)
        return np.asarray(np.sqrt(_USUAL_VOTE / usual), np.float32)


def votes(cosines: NDArray[Any]) -> Floats:
    """How strongly examples with these cosines to a sign speak for their glosses."""
    return np.asarray(np.exp(cosines * np.float32(_SHARPNESS)), np.float32)


def batches(rows: int, columns: int) -> list[slice]:
    """Slices of the rows, so that a table of rows by columns is never held whole."""
    step = max(1, _CELLS_AT_ONCE // max(columns, 1))
    return [slice(first, first + step) for first in range(0, rows, step)]
