"""Tables of statistics as people read them, in plain words and in units that suit the amount."""

from collections.abc import Mapping, Sequence
from typing import Any

from signloom.core.records import PARTS

TextTable = list[list[str]]
"""Rows of cells. The first row has the headings, and each other row begins with its name."""
SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1}

_HEADINGS = {
    "episodes": "Videos",
    "words": "Words in all",
    "vocabulary": "Different words",
    "out_of_vocabulary": "Out of vocabulary (not in train)",
    "singletons": "Words that occur once",
    "mean_minutes": "Average length of a video",
    "hours": "Length in all",
    "classes": "Different labels",
    "per_class_min": "Fewest clips of a label",
    "per_class_mean": "Average clips of a label",
    "per_class_max": "Most clips of a label",
    "per_signer_median": "Median clips of a signer",
    "per_signer_max": "Most clips of a signer",
}
_LENGTHS = {"hours": SECONDS_IN["hours"], "mean_minutes": SECONDS_IN["minutes"]}


def text_table(rows: Sequence[Mapping[str, Any]], *, with_parts: bool) -> TextTable:
    """A table turned on its side, since it has few rows and pages are narrow.

    Each row's first value names it. Without `with_parts`, only the totals are left.
    """
    first, *names = rows[0]
    if not with_parts:
        names = [name for name in names if name not in PARTS]
        rows = rows[-1:] if first == "split" else rows
    return [
        ["", *(str(row[first]) for row in rows)],
        *(
            [heading(name), *(_cell(name, row[name]) for row in rows)]
            for name in names
            if any(row[name] is not None for row in rows)
        ),
    ]


def heading(name: str) -> str:
    return _HEADINGS.get(name) or name.replace("_", " ").capitalize()


def number_text(value: float) -> str:
    """A number with one decimal at most, unless it would then read as nothing."""
    return f"{value:.2g}" if abs(value) < 1 else f"{value:,.1f}".removesuffix(".0")


def time_unit(seconds: float) -> str:
    """The largest unit of which there are at least two."""
    return next((unit for unit, size in SECONDS_IN.items() if seconds >= 2 * size), "seconds")


def _cell(name: str, value: float | None) -> str:
    if value is None:
        return "-"
    if not value and name in (*_LENGTHS, "signers"):
        return "not known"
    if name not in _LENGTHS:
        return number_text(value)
    unit = time_unit(seconds := value * _LENGTHS[name])
    amount = number_text(seconds / SECONDS_IN[unit])
    return f"{amount} {unit[:-1] if amount == '1' else unit}"
