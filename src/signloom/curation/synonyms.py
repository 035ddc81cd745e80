"""Classes of words that share one sign (MS-ASL 3.2), kept in the lexicon."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import LexiconEntry
from signloom.formats.synonyms import read_synonyms
from signloom.text.titles import plain_label

_FILED = "synonyms_from_file"


def with_classes(
    lexicon: Iterable[LexiconEntry], classes: dict[str, list[str]]
) -> list[LexiconEntry]:
    """The entries that change when a file's classes replace those of the last file."""
    entries = {entry.gloss: entry for entry in lexicon if not entry.variant}
    changed = []
    for gloss in {*classes, *(gloss for gloss, entry in entries.items() if _FILED in entry.meta)}:
        entry = entries.get(gloss, LexiconEntry(gloss=gloss))
        own = [word for word in entry.synonyms if word not in entry.meta.get(_FILED, ())]
        filed = [word for word in classes.get(gloss, ()) if word not in own]
        changed.append(replace(entry, synonyms=(*own, *filed), meta=entry.meta | {_FILED: filed}))
    return changed


def class_names(entries: Iterable[LexiconEntry]) -> dict[str, str]:
    """For each synonym in the lexicon, the name of its class."""
    direct = {plain_label(word): entry.gloss for entry in entries for word in entry.synonyms}

    def final(word: str) -> str:
        """The class that a word ends up in, as a may have been merged into b and later b into c."""
        passed = [word]
        while (word := direct.get(word, word)) not in passed:
            passed.append(word)
        return min(passed[passed.index(word) :])

    return {word: final(word) for word in direct}


def read_classes(path: Path) -> dict[str, list[str]]:
    """Each class's synonyms. A group whose first word is in an earlier class adds to that class."""
    class_of: dict[str, str] = {}
    for group in read_synonyms(path):
        words = [word for word in map(plain_label, group) if word]
        name = class_of.get(words[0], words[0]) if words else ""
        for word in words:
            if class_of.setdefault(word, name) != name:
                cause = f"puts {word!r} with both {class_of[word]!r} and {name!r}; keep it in one"
                raise InputError(path, cause)
    classes: dict[str, list[str]] = {}
    for word, name in class_of.items():
        if word != name:
            classes.setdefault(name, []).append(word)
    return classes
