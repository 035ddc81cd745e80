"""A row of a table, with its numbers and times as people write them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.time import FPS

PLAIN_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):([0-5]?\d(?:[.,]\d+)?)")
_UNIT_IN_CELL = re.compile(r" ?(m)?(?:s|secs?|seconds?)\Z", re.IGNORECASE)
_SECONDS_IN = {"s": 1.0, "ms": 0.001, "min": 60.0, "frames": 1 / FPS}
_NO_VALUE = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-"})


@dataclass(frozen=True)
class Sheet:
    """What the rows of one table share."""

    path: Path
    columns: dict[str, int]
    records: list[list[str]]
    separator: str
    decimal_marks: dict[str, str | None]

    def decimal_mark(self, column: str) -> str | None:
        """The mark that a column's other values show to be the decimal one, if any do."""
        if column not in self.decimal_marks:
            place = self.columns[column]
            values = (cells[place] for cells in self.records if place < len(cells))
            marks = {mark for value in values if (mark := _evident_decimal_mark(value))}
            self.decimal_marks[column] = marks.pop() if len(marks) == 1 else None
        return self.decimal_marks[column]


def _evident_decimal_mark(value: str) -> str | None:
    marks = [character for character in value if character in ",."]
    if not marks or not value[-1].isdigit():
        return None
    return marks[-1] if len(set(marks)) == 2 or not _GROUPED.fullmatch(value) else None


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a table, whose cells are looked up by the name of their column."""

    line: int
    values: list[str]
    sheet: Sheet

    def __getitem__(self, column: str) -> str:
        """The cell without surrounding space; empty if the row or the table lacks it."""
        place = self.sheet.columns.get(column, len(self.values))
        return self.values[place] if place < len(self.values) else ""

    @property
    def cells(self) -> dict[str, str]:
        return {column: self[column] for column in self.sheet.columns}

    def error(self, cause: str) -> InputError:
        return InputError(self.sheet.path, cause, self.line)

    def number(self, column: str) -> float | None:
        """A cell as a number, or None if it is empty."""
        return self._number(column, self[column], "a number")

    def seconds(self, column: str, unit: str | None = None) -> float | None:
        """A cell as a time in seconds, or None if it is empty.

        It holds `m:ss`, `h:mm:ss` or a number of the `unit`: s, ms, min, frames, or such as 30fps.
        """
        text = unicodedata.normalize("NFKC", self[column])
        if own_unit := _UNIT_IN_CELL.search(text):
            text, unit = text[: own_unit.start()], "ms" if own_unit[1] else "s"
        if clock := _CLOCK.fullmatch(text):
            whole = 3600 * int(clock[1] or 0) + 60 * int(clock[2])
            return round(whole + float(clock[3].replace(",", ".")), 9)
        grouped = _GROUPED.fullmatch(text) if unit == "ms" else None
        if grouped and not self.sheet.decimal_mark(column):
            # In milliseconds, both 1,500 and 1.500 are a second and a half.
            text = text.replace(grouped[1], "")
        value = self._number(column, text, "a time in seconds or h:mm:ss")
        if value is None or unit is None or unit == "s":
            return value
        return round(value * (_SECONDS_IN.get(unit) or 1 / float(unit.removesuffix("fps"))), 6)

    def _number(self, column: str, text: str, wanted: str) -> float | None:
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
        if text.lower() in _NO_VALUE:
            return None
        if grouped := _GROUPED.fullmatch(text):
            mark = grouped[1]
            if mark in ",." and text.count(",") + text.count(".") == 1:
                mark = self._grouping_mark(column, mark)
            text = text.replace(mark, "") if mark else text
        text = text.replace(",", ".")
        if not PLAIN_NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
            raise self.error(f"{column} is {self[column][:40]!r}, which is not {wanted}")
        return value

    def _grouping_mark(self, column: str, mark: str) -> str:
        """For a value such as 1,234: the mark if it groups thousands, or nothing."""
        decimal = self.sheet.decimal_mark(column)
        if decimal is None and mark == "," and self.sheet.separator != ";":
            cause = f"{column} is {self[column]!r}, which may be thousands or decimals"
            raise self.error(f"{cause}; write it with a decimal point and no comma")
        return mark if decimal not in (None, mark) else ""
