"""The entries of a lexicon of signs as files have them, and reading those of an ELAN vocabulary."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.errors import InputError, UsageError
from signloom.formats.eaf_vocabularies import NO_LANGUAGE, read_vocabularies
from signloom.formats.headings import listed

VOCABULARY_SUFFIXES = (".ecv", ".eaf", ".eaf.gz", ".xml")
_SEPARATOR = re.compile(r"[,;|\n、，؛،](?![^()]{0,60}\))")
_SENSE_NUMBER = re.compile(r"^\d{1,2}\.\s+")
_PHONOLOGY = re.compile(r"^.{0,300}\[\w*/\w*\](, |$)")
"""What Signbank may put before the keywords in a description, up to `[tokens/signers]`."""
LONGEST_CELL = 1_000


@dataclass
class LexiconRow:
    """One entry as its file has it."""

    gloss: str
    variant: str = ""
    lemma: str = ""
    id: str = ""
    keywords: dict[str, list[str]] = field(default_factory=dict)
    """Its keywords, under the file's name for their language."""
    synonyms: list[str] = field(default_factory=list)
    variants: list[str] = field(default_factory=list)
    """The glosses of other forms of this sign."""
    other_names: list[str] = field(default_factory=list)
    """Its gloss and lemma in other languages, after which its video may be named."""
    video: str = ""
    signer: str = ""


def tidy(text: str) -> str:
    """Text in one normal form, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def words_in(cell: str) -> list[str]:
    """The words of a list such as `house, home` or Signbank's `1. house, home | 2. family`."""
    parts = (_SENSE_NUMBER.sub("", tidy(part)) for part in _SEPARATOR.split(cell))
    return [word for word in dict.fromkeys(part.strip('"') for part in parts) if word.strip("-")]


def read_vocabulary(path: Path, chosen: Mapping[str, str]) -> tuple[list[LexiconRow], list[str]]:
    """The entries of an ELAN vocabulary, and notes on how it was read.

    `chosen` may give the language of the `gloss`, and name one `vocabulary` among several.
    """
    if unknown := chosen.keys() - {"gloss", "vocabulary"}:
        raise UsageError(
            f"For a vocabulary, --column takes gloss or vocabulary, not {min(unknown)}."
        )
    vocabularies = {name: own for name, own in read_vocabularies(path).items() if own}
    name = chosen.get("vocabulary", max(vocabularies, key=lambda one: len(vocabularies[one])))
    if name not in vocabularies:
        raise InputError(path, f"has no vocabulary {name!r} (it has {listed(vocabularies)})")
    entries = vocabularies.pop(name)
    languages = list(dict.fromkeys(language for entry in entries for language in entry.values))
    if (main := chosen.get("gloss", languages[0])) not in languages:
        raise InputError(path, f"has no values in {main!r} (it has {listed(languages)})")
    rows = []
    for entry in entries:
        values = [tidy(v) for v in (entry.values.get(main), *entry.values.values()) if v]
        descriptions = entry.descriptions.items()
        keywords = {code: words_in(_PHONOLOGY.sub("", text)) for code, text in descriptions}
        if values:
            number = entry.id.removeprefix("glossid")
            rows.append(LexiconRow(values[0], id=number, keywords=keywords, other_names=values))
    spoken = "" if main == NO_LANGUAGE else f" in {main!r}"
    notes = [
        f"{path.name}: read the values{spoken} of {name!r} as glosses, and their"
        " descriptions as keywords."
    ]
    if others := [language for language in languages if language != main]:
        notes.append(
            f"Not used: the values in {listed(others)}. Choose with --column gloss={others[0]}."
        )
    if vocabularies:
        notes.append(f"Not used: {listed(vocabularies)}. Choose with --column vocabulary=NAME.")
    if empty := len(entries) - len(rows):
        notes.append(f"Entries with no value, which were left out: {empty:,}.")
    return rows, notes
