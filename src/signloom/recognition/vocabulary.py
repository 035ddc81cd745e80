"""Lists of words, and matching a word however it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE
from signloom.formats.tables import read_table
from signloom.formats.text import read_lines
from signloom.text.words import folded

VOCABULARY_LIMIT = 16 * MEGABYTE
LABEL_ALIASES = {"word": "label", "gloss": "label", "class": "label", "lemma": "label"}
_NUMBERED = re.compile(r'"?(\d{1,9})(?:\.0)?"?[\s,;]+"?(.*?)"?')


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
    return folded(label.replace("_", " "))


def read_vocabulary(path: Path, known: Iterable[str]) -> list[str]:
    """Read words from a table's column `label`, or one to a line, and spell them as in `known`."""
    if path.suffix.lower() in (".csv", ".tsv"):
        table = read_table(path, ["label"], LABEL_ALIASES)
        table.note_unused(["label"])
        typed = [row["label"] for row in table]
    else:
        typed = read_lines(path, VOCABULARY_LIMIT)
    spellings = Spellings(known)
    if not (words := list(dict.fromkeys(spellings[word] for word in typed if word))):
        raise InputError(path, "lists no words")
    return words


def read_class_names(path: Path, count: int) -> tuple[str, ...]:
    """Read a model's class names: one to a line in order, or each after its number from 0 or 1."""
    lines = [unicodedata.normalize("NFC", line) for line in read_lines(path, VOCABULARY_LIMIT)]
    words = list(filter(None, lines))
    numbered = sorted((int(m[1]), m[2]) for word in words if (m := _NUMBERED.fullmatch(word)))
    if 2 * len(numbered) > len(words):
        first = min(numbered[0][0], 1)
        if [number for number, _ in numbered] != list(range(first, first + count)):
            raise InputError(path, f"should number {count} classes in turn, from 0 or from 1")
        words = [word for _, word in numbered]
    if len(set(words)) != count or len(words) != count:
        raise InputError(path, f"lists {len(set(words))} distinct words for {count} classes")
    return tuple(words)
