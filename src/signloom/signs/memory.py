"""What an encoder keeps of its training clips, to compare whole signs better than sums of rows do.

A sum of rows forgets the order of the steps, and one prototype cannot stand for all the variants
of a word. So a clip of one sign is also given an outline, which keeps the order and the plain
measures of the hands. A linear map turns outlines into short vectors in which clips of one word
lie close together, and the training clips are remembered as such vectors.
"""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.hands import REST_HEIGHT, Hands
from signloom.signs.inputs import INPUT_SIZE
from signloom.signs.pooling import unit

MEMORY_FILE = "memory.safetensors"

# These were chosen on WLASL's validation clips, and on words that training had left out.
_LENGTH, _ORDER_WEIGHT, _MEASURES_WEIGHT, _SHRINKAGE = 128, 0.8, 0.7, 1.5


def outline_size(size: int) -> int:
    """The length of an outline, for an encoder whose rows have `size` values."""
    return 2 * (size + INPUT_SIZE)


def outlines_of(steps: Hands, measures: Floats, rows: Floats, firsts: NDArray[np.intp]) -> Floats:
    """The outlines of signs that follow each other in `steps`, and begin at `firsts`.

    An outline is a sign's embedding and its mean measures, and then how both change from its start
    to its end. Steps count by the length of their rows, and the higher hand counts for more.
    """
    signs = np.searchsorted(firsts, np.arange(len(rows)), side="right") - 1
    lengths = np.linalg.norm(rows, axis=1) + 1e-6
    shares = lengths / np.add.reduceat(lengths, firsts)[signs]
    progress = np.cumsum(shares, dtype=np.float64) - shares / 2 - signs
    heights = (REST_HEIGHT + 0.2 - steps.points.imag.mean(axis=-1)) ** 2 * steps.seen
    heights *= (shares / (heights.sum(axis=1) + 1e-6))[:, None]
    totals = np.linalg.norm(np.add.reduceat(rows, firsts), axis=1, keepdims=True) + 1e-6
    values = np.hstack([rows / totals[signs], np.einsum("sh,shm->sm", heights, measures)])
    early = np.cos(np.pi * progress).astype(np.float32)[:, None]
    return np.asarray(np.add.reduceat(np.hstack([values, values * early]), firsts), np.float32)


@dataclass(frozen=True, eq=False)
class SignMemory:
    """The map from outlines to short vectors, with the vectors of the training clips."""

    centre: Floats
    projection: NDArray[np.float16]
    examples: NDArray[np.int8]
    """Unit vectors times 255, with those of one word together."""
    firsts: NDArray[np.intp]
    """Where each word's examples begin."""
    leads: Floats
    """What is added to each word's score, so that the commoner of two words for one sign wins."""

    @classmethod
    def learn(cls, outlines: Floats, targets: NDArray[np.int64], spread: Floats) -> "SignMemory":
        """Learn the map by linear discriminant analysis.

        `targets` numbers the words, which all have a clip. `spread` is that of each measure.
        """
        from scipy.linalg import eigh

        order = np.argsort(targets, kind="stable")
        centre, sizes = outlines.mean(axis=0), np.bincount(targets)
        centred, firsts = outlines[order] - centre, np.cumsum(sizes) - sizes
        scales = _scales(centred, spread)
        scaled = centred * scales
        means = np.add.reduceat(scaled, firsts) / sizes[:, None]
        strays = scaled - np.repeat(means, sizes, axis=0)
        total, within = scaled.T @ scaled, strays.T @ strays
        # With one clip a word, nothing is known of how a word varies.
        usual = max(np.trace(within), 0.1 * np.trace(total), 1e-6) / len(within)
        directions = eigh(total, within / usual + _SHRINKAGE * np.eye(len(within)))[1]
        projection = (directions[:, -_LENGTH:] * scales[:, None]).astype(np.float16)
        vectors = unit(centred @ projection.astype(np.float32))
        examples = (255 * vectors).round().clip(-127, 127).astype(np.int8)
        return cls(centre, projection, examples, firsts, np.zeros(len(sizes), np.float32))

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> "SignMemory | None":
        """A model's memory. Models of the first release have none."""
        described = checkpoint.description
        if MEMORY_FILE not in described.checksums:
            return None
        arrays: dict[str, Any] = checkpoint.arrays(MEMORY_FILE)
        is_whole = arrays.keys() == {field.name for field in fields(cls)}
        if not is_whole or len(arrays["firsts"]) != len(described.labels):
            raise InputError(checkpoint.folder, "is damaged: its labels and examples disagree")
        return cls(**arrays)

    def write(self, folder: Path) -> None:
        from safetensors.numpy import save

        arrays = {name: np.ascontiguousarray(values) for name, values in asdict(self).items()}
        (folder / MEMORY_FILE).write_bytes(save(arrays))

    def vectors(self, outlines: Floats) -> Floats:
        """Each clip's embedding and short vector as one unit vector; zeros for an empty clip."""
        embeddings = embeddings_in(outlines)
        short = unit((outlines - self.centre) @ self.projection.astype(np.float32))
        return unit(np.hstack([embeddings, short * embeddings.any(axis=1, keepdims=True)]))

    def word_scores(self, vectors: Floats, prototypes: Floats) -> Floats:
        """For each word, the mean of the cosines to its prototype and to its nearest example."""
        embeddings, short = map(unit, np.split(vectors, [prototypes.shape[1]], axis=-1))
        cosines = short @ self.examples.T.astype(np.float32) / 255
        nearest = np.maximum.reduceat(cosines, self.firsts, axis=-1)
        return np.asarray((embeddings @ prototypes.T + nearest) / 2 + self.leads, np.float32)


def embeddings_in(outlines: Floats) -> Floats:
    """The embeddings with which outlines begin."""
    return unit(outlines[:, : outlines.shape[1] // 2 - INPUT_SIZE])


def _scales(centred: Floats, spread: Floats) -> Floats:
    """A factor for each value of an outline, which evens out the measures and weighs the parts."""
    embeddings, measures = np.split(centred[:, : centred.shape[1] // 2].std(axis=0), [-INPUT_SIZE])
    ratio = np.linalg.norm(embeddings) / (np.linalg.norm(measures / spread) + 1e-6)
    half = np.concatenate([np.ones_like(embeddings), _MEASURES_WEIGHT * ratio / spread])
    return np.concatenate([half, _ORDER_WEIGHT * half], dtype=np.float32)
