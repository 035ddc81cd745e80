"""Text in any script as a list of comparable words."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import regex

_ASCII_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)*")
_APOSTROPHES = str.maketrans("’ʼ`", "'''", "\u00ad\u200c\u200d\u0640")
_VARIANT = r"(?<=[^\W\d_]{%d})[ _-]?\(?\d{1,2}[a-zA-Z]?\)?[*^]*$"
# Accents, and the optional vowel points of Hebrew and Arabic. Other marks are parts of letters.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]")
_UNSPACED = ("Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan")


def split_words(text: str) -> list[str]:
    """The words in lower case. In a script written without spaces, each letter is a word."""
    if text.isascii():
        return _ASCII_WORD.findall(text.lower())
    folded = unicodedata.normalize("NFKC", text).lower().translate(_APOSTROPHES)
    return list(_any_word().findall(folded))


def folded(name: str) -> str:
    """A name in the form that is compared: one case, width and spacing, and no closing point."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")


def without_accents(word: str) -> str:
    """A word without its accents and optional vowel points, as it may be typed in a hurry."""
    if word.isascii():
        return word
    letters = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", letters)


def without_variant(label: str, least_letters: int = 2) -> str:
    """A gloss without the mark of its variant: THANKS2* and `thanks (2)` are both thanks.

    A number after a single letter usually stays, since `B2` is no kind of `B`, although `I2` is.
    """
    return re.sub(_VARIANT % least_letters, "", label.strip())


@cache
def _any_word() -> "regex.Pattern[str]":
    import regex

    unspaced = "[" + "".join(rf"\p{{{script}}}" for script in _UNSPACED) + "]"
    letters = rf"[[\p{{L}}\p{{N}}]--{unspaced}][[\p{{L}}\p{{N}}\p{{M}}]--{unspaced}]*"
    single = rf"[{unspaced}&&[\p{{L}}\p{{N}}]]\p{{M}}*"
    return regex.compile(rf"{single}|{letters}(?:'{letters})*", regex.VERSION1)
