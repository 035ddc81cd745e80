"""Lists of words, and matching a word however it was typed."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.tables import read_table
from signloom.formats.text import read_text

VOCABULARY_LIMIT = 16 * MEGABYTE
LABEL_ALIASES = {"word": "label", "gloss": "label", "class": "label", "lemma": "label"}


class Spellings:
    """Finds the known label that a typed one means: itself, or the only one that is like it."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = set(known)
        self._folded: dict[str, str | None] = {}
        for label in self._known:
            self._folded[_fold(label)] = None if _fold(label) in self._folded else label

    def __getitem__(self, typed: str) -> str:
        return typed if typed in self._known else self._folded.get(_fold(typed)) or typed


def _fold(label: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", label).casefold().replace("_", " ").split())


def read_vocabulary(path: Path, known: Iterable[str]) -> list[str]:
    """Words, spelt as in `known`, from a table's column `label` or a text with one to a line."""
    if path.suffix.lower() in (".csv", ".tsv"):
        typed = [row["label"] for row in read_table(path, ["label"], LABEL_ALIASES)]
    else:
        typed = [line.strip() for line in read_text(path, VOCABULARY_LIMIT).splitlines()]
    spellings = Spellings(known)
    if not (words := list(dict.fromkeys(spellings[word] for word in typed if word))):
        raise InputError(path, "lists no words")
    return words
