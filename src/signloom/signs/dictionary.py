"""Words with one or more example embeddings each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats


@dataclass(frozen=True, eq=False)
class Dictionary:
    """The signs to look for: words, each with the embeddings of one or more examples."""

    labels: tuple[str, ...]
    vectors: Floats
    """(examples, size) unit vectors; those of one word stand together, in the order of `labels`."""
    owners: NDArray[np.intp]
    """Each example's position in `labels`."""
    model: str
    """The encoder that made the vectors."""

    @classmethod
    def of(cls, labels: Sequence[str], vectors: Floats, model: str) -> "Dictionary":
        """A dictionary from one label per example, in any order."""
        positions = {label: position for position, label in enumerate(dict.fromkeys(labels))}
        owners = np.array([positions[label] for label in labels], np.intp)
        order = np.argsort(owners, kind="stable")
        return cls(tuple(positions), np.asarray(vectors, np.float32)[order], owners[order], model)

    def __len__(self) -> int:
        return len(self.labels)

    def similarities(self, embeddings: Floats) -> Floats:
        """The cosine of each embedding to each word's nearest example."""
        cosines = embeddings @ self.vectors.T
        if len(self.vectors) == len(self.labels):
            return cosines
        return np.maximum.reduceat(cosines, self._firsts, axis=-1)

    @cached_property
    def _firsts(self) -> NDArray[np.intp]:
        return np.searchsorted(self.owners, np.arange(len(self.labels)))
