"""Where a sentence ends in running text."""

import re
import warnings
from collections.abc import Iterator
from functools import cache

_CLOSERS = "\"'”’“»«)\\]」』）"
_END = re.compile(
    rf"(?<![.!?…؟۔।॥։።])[.!?…؟۔।॥։።]+(?:[{_CLOSERS}]+| »(?!\w))?(?=\s|$)|[。！？｡]+[」』）”]*"
)
_OPENERS = " \"'“‘„«»¿¡(["
_LAST_WORD = re.compile(r"[\w.]{0,20}$")
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]{1,2}")
_NEXT_WORD = re.compile(r"\w*")
_ORDINALS_HAVE_A_POINT = frozenset(
    {"cs", "da", "de", "et", "fi", "hr", "hu", "nb", "sk", "sl", "tr"}
)
_GERMAN_MONTH = re.compile(
    "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Jahrhundert"
)
_OPENING_WORDS = frozenset(
    "A And But He How I If In It Now She So That The Then There They This We What When You".split()  # noqa: SIM905
)
_TITLES = frozenset({"mme", "mlle", "sr", "sra", "srta", "dra", "hr", "sig", "bzw", "ca", "vs"})


def sentence_ends(text: str, following: str, language: str | None) -> Iterator[int]:
    """Places in a cue's text after which a new sentence starts, given the next cue's text."""
    has_capitals = text != text.lower()
    for mark in _END.finditer(text):
        inside = mark.end() < len(text)
        after = (text[mark.end() : mark.end() + 40] if inside else following[:40]).lstrip(_OPENERS)
        trails_off = mark[0].startswith(("..", "…"))
        if after.startswith(("..", "…")) and (trails_off or not inside):
            continue
        if after[:1].islower() and (trails_off or (inside and has_capitals)):
            continue
        word = _LAST_WORD.search(text, max(0, mark.start() - 20), mark.start())
        if mark[0] != "." or not word or not _is_shortened(word[0], after, inside, language):
            yield mark.end()


def _is_shortened(word: str, after: str, inside: bool, language: str | None) -> bool:
    """Whether the point after a word belongs to it, and the sentence goes on."""
    titles, before_numbers = _abbreviations(language)
    if word.isdigit():
        is_ordinal = language in _ORDINALS_HAVE_A_POINT and inside
        return len(word) <= 2 and (
            is_ordinal or (language != "en" and bool(_GERMAN_MONTH.match(after)))
        )
    if word.lower() in before_numbers and after[:1].isdigit():
        return True
    opens = _NEXT_WORD.findall(after)[0] in _OPENING_WORDS
    if word.lower() in titles and word.lower() not in before_numbers:
        return bool(after) and not opens
    is_initial = len(word) == 1 and word.isupper() and word != "I" and inside
    is_dotted = _DOTTED.fullmatch(word) and (inside or after[:1].islower())
    return bool(is_initial or is_dotted) and not opens


@cache
def _abbreviations(language: str | None) -> tuple[frozenset[str], frozenset[str]]:
    """A language's abbreviations that never end a sentence, and those that precede a number."""
    # From Python 3.12 on, compiling pysbd warns about its regular expressions.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        from pysbd.languages import LANGUAGE_CODES

    titles, before_numbers = set(_TITLES), {"nr"}
    for code in {"en", language} & LANGUAGE_CODES.keys():
        lists = LANGUAGE_CODES[code].Abbreviation
        titles.update(lists.PREPOSITIVE_ABBREVIATIONS)
        before_numbers.update(lists.NUMBER_ABBREVIATIONS)
    return frozenset(titles), frozenset(before_numbers)
