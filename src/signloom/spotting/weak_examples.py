"""Sentences as weak labels of the signing around them."""

from dataclasses import dataclass

from signloom.core.time import Span
from signloom.corpus.tables.array_files import ArrayFile


@dataclass(frozen=True, slots=True)
class WeakLabel:
    column: int
    position: float
    peak: float | None
    """Where it was spotted with confidence, if it was."""


@dataclass(frozen=True, slots=True)
class WeakExample:
    array: ArrayFile
    content: str
    span: Span
    words: tuple[WeakLabel, ...]
