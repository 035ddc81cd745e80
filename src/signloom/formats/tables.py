"""CSV and TSV as spreadsheets and people save them, and as spreadsheets open safely."""

import csv
import io
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited, replacing
from signloom.formats.text import decode_text

TABLE_LIMIT = 256 * MEGABYTE
MAX_COLUMNS = 20_000

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])")
_PLAIN_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d{1,4}):([0-5]?\d(?:[.,]\d+)?)")
_SECONDS_UNIT = re.compile(r" ?(?:s|secs?|seconds?)\Z", re.IGNORECASE)
_IN_SECONDS = re.compile(r" ?[(\[](?:s|secs?|seconds)[)\]]\Z")
_NO_VALUE = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "-"})
_RULE = re.compile(r"[-=_ :]*")


@dataclass(frozen=True)
class _Source:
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
    line: int
    _cells: list[str]
    _source: _Source

    def __getitem__(self, column: str) -> str:
        """The cell without surrounding space; empty if the row or the table lacks it."""
        place = self._source.columns.get(column, len(self._cells))
        return self._cells[place] if place < len(self._cells) else ""

    @property
    def cells(self) -> dict[str, str]:
        return {column: self[column] for column in self._source.columns}

    def error(self, cause: str) -> InputError:
        return InputError(self._source.path, cause, self.line)

    def number(self, column: str) -> float | None:
        """None for an empty cell."""
        return self._number(column, self[column], "a number")

    def seconds(self, column: str) -> float | None:
        """A time written as seconds, `m:ss` or `h:mm:ss`; None for an empty cell."""
        text = _SECONDS_UNIT.sub("", unicodedata.normalize("NFKC", self[column]))
        if clock := _CLOCK.fullmatch(text):
            whole = 3600 * int(clock[1] or 0) + 60 * int(clock[2])
            return round(whole + float(clock[3].replace(",", ".")), 9)
        return self._number(column, text, "a time in seconds or h:mm:ss")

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
        if not _PLAIN_NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
            raise self.error(f"{column} is {self[column][:40]!r}, which is not {wanted}")
        return value

    def _grouping_mark(self, column: str, mark: str) -> str:
        """For a value such as 1,234: the mark if it groups thousands, or nothing."""
        decimal = self._source.decimal_mark(column)
        if decimal is None and mark == "," and self._source.separator != ";":
            cause = f"{column} is {self[column]!r}, which may be thousands or decimals"
            raise self.error(f"{cause}; write it with a decimal point and no comma")
        return mark if decimal not in (None, mark) else ""


@dataclass(frozen=True)
class Table:
    columns: list[str]
    """In lower case, after aliases."""
    names: list[str]
    """The same columns as the file writes them."""
    rows: list[Row]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


def read_table(
    path: PathLike,
    required: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    problems: list[InputError] | None = None,
) -> Table:
    """The rows under the header, which is the first line that has the `required` columns.

    Names match whatever their case and spacing, and `aliases` maps other names to ours. A row with
    too many cells is an error, unless there is a list of `problems` to note it in and go on.
    """
    path = Path(path)
    data = read_limited(path, TABLE_LIMIT)
    if data.startswith(_WORKBOOKS):
        raise InputError(path, "is a workbook or an archive; save the sheet as CSV")
    text = decode_text(data, path)
    known = {_squeezed(name): name for name in [*required, *(aliases or {}).values()]}
    known |= {_squeezed(alias): name for alias, name in (aliases or {}).items()}
    separator, header_line, names = _find_header(text, required, known, path)
    columns = _columns(names, known, path, header_line)
    source = _Source(path, columns, [], separator, {})
    rows = []
    for line, cells in _records(text, separator, path):
        if line <= header_line or (len(cells[0]) != 1 and _is_rule(cells)) or cells == names:
            continue
        if any(cells[len(names) :]):
            cause = f"has {len(cells)} cells under {len(names)} headings"
            error = InputError(path, f"{cause}; put text that holds {separator!r} in quotes", line)
            if problems is None:
                raise error
            problems.append(error)
            continue
        source.records.append(cells)
        rows.append(Row(line, cells, source))
    return Table(list(columns), [names[place] for place in columns.values()], rows)


def _is_rule(cells: list[str]) -> bool:
    """Whether a row is a line drawn with dashes."""
    return all(_RULE.fullmatch(cell) for cell in cells) and any(len(cell) > 2 for cell in cells)


def _squeezed(name: str) -> str:
    """`File name`, `file_name` and `Start (s)` as what is left to compare them by."""
    name = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\W_]+", "", _IN_SECONDS.sub("", name))


def _columns(names: list[str], known: dict[str, str], path: Path, line: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    own = {_squeezed(name) for name in names}
    for place, name in enumerate(names):
        column = known.get(_squeezed(name), _IN_SECONDS.sub("", name.lower()))
        # An alias gives way to the real name, and to an earlier alias.
        if _squeezed(column) != _squeezed(name) and (_squeezed(column) in own or column in columns):
            column = name.lower()
        if column in columns:
            raise InputError(path, f"has two columns named {name[:40]!r}", line)
        if column:
            columns[column] = place
    return columns


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(
        io.StringIO(text + "\n"),
        delimiter=separator,
        skipinitialspace=True,
        # In a plain tab-separated file, a quotation mark is just text.
        quoting=csv.QUOTE_NONE
        if separator == "\t" and _has_stray_quote(text)
        else csv.QUOTE_MINIMAL,
    )
    line, last_line = 1, text.count("\n") + 1
    try:
        for cells in reader:
            if reader.line_num >= last_line and cells and cells[-1].endswith("\n"):
                raise InputError(path, "a quotation mark opens here and never closes", line)
            if len(cells) > MAX_COLUMNS:
                raise InputError(path, f"has more than the limit of {MAX_COLUMNS} columns", line)
            if any(cells := [_unguarded(cell.strip()) for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"cannot be read as a table ({error}); is a quotation mark left open?"
        raise InputError(path, cause, line) from error


def _has_stray_quote(text: str) -> bool:
    if '"' not in text:
        return False
    try:
        for _ in csv.reader(io.StringIO(text), delimiter="\t", strict=True):
            pass
    except csv.Error:
        return True
    return False


def _find_header(
    text: str, required: Sequence[str], known: dict[str, str], path: Path
) -> tuple[str, int, list[str]]:
    """The separator, the header's line and its cells."""
    candidates = []
    failure = None
    for separator in _SEPARATORS:
        top: list[tuple[int, list[str]]] = []
        try:
            top.extend(islice(_records(text[:MEGABYTE], separator, path), _ROWS_ABOVE_HEADER))
        except InputError as error:
            failure = failure or error
        widths = Counter(len(cells) for _, cells in top)
        for line, cells in top:
            found = {known.get(_squeezed(cell)) for cell in cells} & set(required)
            # Without names to look for, the header is the first full row of the usual width.
            fit = 0 if required else widths[len(cells)] * (sum(map(bool, cells)) > 1)
            named = sum(_squeezed(cell) in known for cell in cells)
            candidates.append(((len(found), named, fit, -line, len(cells)), separator, line, cells))
    if not candidates:
        raise failure or InputError(path, "is empty")
    (count, *_), separator, line, cells = max(candidates, key=lambda candidate: candidate[0])
    if count < len(set(required)):
        present = {known.get(_squeezed(cell)) for cell in cells}
        missing = ", ".join(name for name in required if name not in present)
        raise InputError(path, f"has no column {missing}; found {', '.join(cells)[:200]}", line)
    return separator, line, cells


def _guarded(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if value is None or isinstance(value, int | float):
        return value
    text = str(value).replace("\0", "\ufffd")
    return f"'{text}" if _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text, 1) else text


def write_table(path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    """Write CSV that Excel reads as UTF-8, and return the number of rows."""
    count = 0
    with (
        replacing(Path(path)) as partial,
        partial.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(map(_guarded, header))
        for row in rows:
            writer.writerow(map(_guarded, row))
            count += 1
    return count
