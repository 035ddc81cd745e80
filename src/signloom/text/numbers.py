"""Numbers, dates, times and amounts as the words that are said for them."""

import re
from collections.abc import Callable
from decimal import Decimal

_LONGEST = 15
"""Digits; a longer run is a code rather than a number, and stays as it is."""
_MONTHS = "january february march april may june july august september october november december"
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro"}
_AMOUNT = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,6})?"
_ANY_DIGIT = re.compile(r"\d")
_WHOLE = re.compile(rf"(?<![\w.,])\d{{1,{_LONGEST}}}(?!\w|[.,]\d)")


def spell_numbers(text: str, language: str | None) -> str:
    """Text with its numbers as words: all kinds in English, whole ones in other languages."""
    if language is None or not _ANY_DIGIT.search(text):
        return text
    if language != "en":
        return _WHOLE.sub(lambda found: _words(found[0], language), text)
    for pattern, spell in _ENGLISH:
        text = pattern.sub(spell, text)
    return text


def _words(digits: str, language: str = "en", form: str = "cardinal") -> str:
    from num2words import num2words

    plain = digits.replace(",", "")
    try:
        return str(
            num2words(Decimal(plain) if "." in plain else int(plain), lang=language, to=form)
        )
    except (NotImplementedError, OverflowError, KeyError):  # A language or a size that it lacks.
        return digits


def _date(day: str, month: str, year: str) -> str:
    if int(month) > 12:
        day, month = month, day
    if not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return f"{day} {month} {year}"
    name = _MONTHS.split()[int(month) - 1]
    return f"{_words(day, form='ordinal')} of {name} {_words(year, form='year')}"


def _slashed_date(found: re.Match[str]) -> str:
    day, month, year = found.groups()
    # 3/4/2020 is in March or April, depending on the country, so no month is named.
    if day != month and max(int(day), int(month)) <= 12:
        return f"{day} {month} {year}"
    return _date(day, month, year)


def _money(found: re.Match[str]) -> str:
    plural = "" if found[2] == "1" and not found[3] else "s"
    return f"{_words(found[2])}{found[3] or ''} {_CURRENCIES[found[1]]}{plural}"


def _clock(found: re.Match[str]) -> str:
    return f"{_words(found[1])} " + ("o'clock" if found[2] == "00" else _words(found[2]))


_RULES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"\b(\d{4})-(\d\d)-(\d\d)\b", lambda found: _date(found[3], found[2], found[1])),
    (r"\b(\d\d?)[/.](\d\d?)[/.](\d{4})\b", _slashed_date),
    (rf"([$£€])({_AMOUNT})\b( (?:thousand|million|billion))?", _money),
    (r"\b([012]?\d):([0-5]\d)\b", _clock),
    (r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda found: _words(found[1], form="ordinal")),
    (rf"\b({_AMOUNT}) ?%", lambda found: f"{_words(found[1])} percent"),
    (r"(?<!\d\.)\b(?:1[1-9]|20)\d\d\b(?![.,]\d)", lambda found: _words(found[0], form="year")),
    (rf"\b{_AMOUNT}\b", lambda found: _words(found[0])),
]
_ENGLISH = [(re.compile(pattern, re.IGNORECASE), spell) for pattern, spell in _RULES]
