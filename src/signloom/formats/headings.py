"""The headings of a table's columns: comparing them, their units, and naming them to the user."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from signloom.core.notes import note

_IN_SECONDS = re.compile(r" ?[(\[](?:s|secs?|seconds)[)\]]\Z")
_MOST_NAMED = 30
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_]+")
_CLOCK_FORMAT = re.compile(r"(?:h+:)?(?:m+:)?ss[.,]m\w*|h+:mm:ss|m+:ss", re.IGNORECASE)
_UNITS = {
    "ms": re.compile(r"ms|mse[ck]s?|mill?is\w*|мс(?:ек)?|милл?исек\w*|.*(?:毫秒|ミリ秒|밀리초)"),
    "min": re.compile(r"mins?|minut\w*|мин(?:ут\w*)?"),
    "frames": re.compile(r"frames?|кадр\w*|fotogram\w*|.*(?:帧|フレーム|프레임)"),
    "s": re.compile(r"s|se[ckg]s?|se[ckg][ou]nd\w*|с|сек(?:унд\w*)?|.*秒"),
}


def heading_key(heading: str) -> str:
    """A heading in the form that is compared, so that `File name` and `file_name` are equal."""
    heading = unicodedata.normalize("NFKC", heading).casefold()
    return re.sub(r"[\W_]+", "", without_seconds(heading))


def without_seconds(heading: str) -> str:
    """A heading without `(s)`. Other units stay, so that no reader takes them for seconds."""
    return _IN_SECONDS.sub("", heading)


def heading_words(heading: str) -> list[str]:
    """The words of a heading in lower case: `startMs` and `START_MS` both give start and ms."""
    return [word.casefold() for word in _WORD.findall(unicodedata.normalize("NFKC", heading))]


def unit_in(heading: str) -> str | None:
    """The unit of time that a heading states: s, ms, min or frames."""
    if _CLOCK_FORMAT.search(heading):
        return "s"
    words = heading_words(heading)
    return next((unit for unit, names in _UNITS.items() if any(map(names.fullmatch, words))), None)


def without_unit(heading: str) -> str:
    """A heading without its unit of time: `begintime` for `Begin Time - msec`."""
    words = heading_words(_CLOCK_FORMAT.sub("", heading))
    return "".join(word for word in words if not unit_in(word)) if unit_in(heading) else heading


def listed(headings: Iterable[str]) -> str:
    """Headings in quotes, for a message."""
    names = [f"{name!r:.80}" for name in headings]
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def note_unused(path: Path, headings: Sequence[str]) -> None:
    """Tell the user of a table's columns that were not used, if there are any."""
    if headings:
        note(f"{path.name}: these columns were not used: {listed(headings)}.")
