"""What the sentence models read: 6.25 feature rows a second, from our encoder or another."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from signloom.core.arrays import Features, Floats
from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.runtime.checkpoint import Checkpoint
from signloom.text.tokens import WordVocabulary

RATE = 6.25
OWN_FEATURES = "signs"
"""The name of the features that a build stores, as against those of an import."""


@dataclass(frozen=True)
class FeatureSpec:
    """The features that a model was trained on."""

    name: str
    size: int
    scale: float = 1.0

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> "FeatureSpec":
        stored = checkpoint.description.input.get("features")
        try:
            return cls(str(stored["name"]), int(stored["size"]), float(stored["scale"]))  # type: ignore[index]
        except (KeyError, TypeError, ValueError):
            raise InputError(checkpoint.folder, "is damaged: it names no features") from None


@dataclass(frozen=True)
class Timeline:
    """A signer's or a video's features, read at `RATE` rows a second from the video's start."""

    read: Callable[[Span], Features]
    span: Span

    def rows(self, first: int, count: int, spec: FeatureSpec) -> Floats:
        """`count` rows from row `first`.

        Faster features are averaged, slower ones repeated, and rows outside the features are zero.
        """
        features = self.read(Span(first / RATE - 1, (first + count) / RATE + 1))
        axis, values = features.axis, features.values
        rows = np.zeros((count, spec.size), np.float32)
        per_row = max(1, round(axis.rate / RATE))
        for part in range(per_row if len(values) else 0):
            middles = (first + np.arange(count) + (part + 0.5) / per_row) / RATE
            source = np.floor((middles - axis.start - axis.window / 2) * axis.rate + 0.499)
            inside = (source >= 0) & (source < len(values))
            rows[inside] += values[source[inside].astype(np.intp)]
        return rows * np.float32(spec.scale / per_row)

    def during(self, span: Span, spec: FeatureSpec) -> Floats:
        """The rows of a span; always at least one."""
        first = math.floor(span.start * RATE + 0.5)
        return self.rows(first, max(1, round(span.end * RATE) - first), spec)

    @classmethod
    def of(cls, features: Features) -> "Timeline":
        return cls(features.during, features.span)


def network_shape(checkpoint: Checkpoint, *names: str) -> dict[str, Any]:
    """The named sizes of a model's network, checked as they are read from its description."""
    shape = {name: checkpoint.description.input.get(name) for name in names}
    if not all(isinstance(value, int) and 0 <= value <= 1 << 20 for value in shape.values()):
        raise InputError(checkpoint.folder, "is damaged: it does not give its network's size")
    return shape


class WordNetworks:
    """A trained Transformer from features to words: a translator or an attention spotter."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.spec = FeatureSpec.of(checkpoint)
        limits = network_shape(checkpoint, "most_words", "tokens")
        self._most_words = limits["most_words"]
        self.vocabulary = WordVocabulary(checkpoint.description.labels)
        if len(self.vocabulary) != limits["tokens"]:
            raise InputError(checkpoint.folder, "is damaged: its words and weights disagree")
        self._encoder, self._decoder = checkpoint.network("video"), checkpoint.network("words")
