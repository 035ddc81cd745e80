"""CSV and TSV as spreadsheets and people save them, and as spreadsheets open safely."""

import csv
import math
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from statistics import median_low

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited, replacing
from signloom.formats.headings import heading_key, note_unused, without_seconds
from signloom.formats.table_rows import PLAIN_NUMBER, Row, Sheet
from signloom.formats.text import check_lines, decode_text, trimmed

__all__ = ["Row", "Table", "read_table", "write_table"]

TABLE_LIMIT = 256 * MEGABYTE
MAX_COLUMNS = 20_000
MAX_CELLS = 20_000_000

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])")
_PLAIN = frozenset({type(None), bool, int, float})
_LINE = re.compile(r".*\n")
_RULE = re.compile(r"[-=_ :`]*")
_UNIT = re.compile(
    r"[(\[]?(?:-?|m?s|m?secs?|(?:milli)?seconds|mins?|minutes|frames)[)\]]?", re.IGNORECASE
)
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum):?", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    """The rows of a table under its header."""

    columns: list[str]
    """What rows call the columns: the headings in lower case, or the names that aliases give."""
    names: list[str]
    """The same columns as the file writes them. One without a heading is named by its number."""
    rows: list[Row]
    sheet: Sheet
    units: dict[str, str]
    """What a row of units under the header, if there is one, says of each column."""

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def note_unused(self, used: Collection[str]) -> None:
        """Tell the user of every column but those that were used."""
        pairs = zip(self.columns, self.names, strict=True)
        note_unused(self.sheet.path, [name for column, name in pairs if column not in used])


def read_table(
    path: PathLike,
    required: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    problems: list[InputError] | None = None,
    is_value: Callable[[str], bool] | None = None,
) -> Table:
    """The rows under the header, which is the first line that has the `required` columns.

    Names match whatever their case and spacing, and `aliases` maps other names to ours. A row with
    too many cells is an error, unless there is a list of `problems` to note it in and go on.
    `is_value` recognises a cell that cannot be a heading. With it, a table may have no header.
    """
    path = Path(path)
    data = read_limited(path, TABLE_LIMIT)
    if data.startswith(_WORKBOOKS):
        raise InputError(path, "is a workbook or an archive; save the sheet as CSV")
    text = decode_text(data, path) + "\n"
    check_lines(text, path)
    known = {heading_key(name): name for name in [*required, *(aliases or {}).values()]}
    known |= {heading_key(alias): name for alias, name in (aliases or {}).items()}
    separator, header_line, names = _find_header(text, required, known, is_value, path)
    if is_value and any(map(is_value, names)):
        header_line, names = header_line - 1, [""] * len(names)
    if text.count(separator) > MAX_CELLS:
        raise InputError(path, f"has more than the limit of {MAX_CELLS:,} cells")
    source = Sheet(path, {}, [], separator, {})
    rows: list[Row] = []
    units: list[str] = []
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
        if rows or not _is_units(cells):
            rows.append(Row(line, cells, source))
        else:
            units = cells
    source.records.extend(row.values for row in rows)
    for place in (place for place, name in enumerate(names) if not name):
        if any(place < len(cells) and cells[place] for cells in source.records):
            names[place] = f"column {place + 1}"
    source.columns.update(_columns(names, known, path, header_line))
    if rows and _is_total(rows, required):
        rows.pop()
    places = source.columns
    stated = {column: units[place] for column, place in places.items() if place < len(units)}
    return Table(list(places), [names[place] for place in places.values()], rows, source, stated)


def _is_units(cells: list[str]) -> bool:
    return len(cells) > 2 and cells[0] in ("", "-") and all(map(_UNIT.fullmatch, cells))


def _is_total(rows: list[Row], required: Sequence[str]) -> bool:
    """Whether a last row only sums up the others. `total` may also be a word that is signed."""
    name, *sums = filter(None, rows[-1].values)
    are_sums = bool(sums) and all(cell[-1].isdigit() and cell[0] in "-0123456789" for cell in sums)
    if not (are_sums and _TOTAL.fullmatch(name)):
        return False
    return not all(rows[-1][c] for c in required) or any(_adds_up(rows, c) for c in rows[-1].cells)


def _adds_up(rows: list[Row], column: str) -> bool:
    try:
        *parts, total = (row.number(column) or 0.0 for row in rows)
    except InputError:
        return False
    return sum(map(bool, parts)) > 1 and math.isclose(sum(parts), total, rel_tol=1e-3)


def _is_rule(cells: list[str]) -> bool:
    """Whether a row is a line drawn with dashes."""
    return all(_RULE.fullmatch(cell) for cell in cells) and any(len(cell) > 2 for cell in cells)


def _columns(names: list[str], known: dict[str, str], path: Path, line: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    own = {heading_key(name) for name in names}
    for place, name in enumerate(names):
        column = known.get(heading_key(name), without_seconds(name.lower()))
        # An alias gives way to the real name, and to an earlier alias.
        if heading_key(column) != heading_key(name) and (
            heading_key(column) in own or column in columns
        ):
            column = name.lower()
        if column in columns:
            raise InputError(path, f"has two columns named {name[:40]!r}", line)
        if column:
            columns[column] = place
    return columns


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Rows that hold anything, each with the line on which it starts."""
    reader = csv.reader(
        _lines(text),
        delimiter=separator,
        skipinitialspace=True,
        # In a plain tab-separated file, a quotation mark is just text.
        quoting=csv.QUOTE_NONE
        if separator == "\t" and _has_stray_quote(text)
        else csv.QUOTE_MINIMAL,
    )
    line, last_line = 1, text.count("\n")
    try:
        for cells in reader:
            if reader.line_num >= last_line and cells and cells[-1].endswith("\n"):
                raise InputError(path, "a quotation mark opens here and never closes", line)
            if len(cells) > MAX_COLUMNS:
                raise InputError(path, f"has more than the limit of {MAX_COLUMNS:,} columns", line)
            if any(cells := [_unguarded(trimmed(cell)) for cell in cells]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = f"has a cell over the limit of {csv.field_size_limit():,} characters"
        raise InputError(path, f"{cause}; is a quotation mark left open?", line) from error


def _lines(text: str) -> Iterator[str]:
    """A text's lines one at a time; `io.StringIO` would copy it at four bytes a character."""
    return (line[0] for line in _LINE.finditer(text))


def _has_stray_quote(text: str) -> bool:
    if '"' not in text:
        return False
    try:
        for _ in csv.reader(_lines(text), delimiter="\t", strict=True):
            pass
    except csv.Error:
        return True
    return False


def _find_header(
    text: str,
    required: Sequence[str],
    known: dict[str, str],
    is_value: Callable[[str], bool] | None,
    path: Path,
) -> tuple[str, int, list[str]]:
    """The separator, the header's line and its cells."""
    candidates = []
    failure = None
    for separator in _SEPARATORS:
        top: list[tuple[int, list[str]]] = []
        try:
            top.extend(
                islice(_records(text[:MEGABYTE] + "\n", separator, path), _ROWS_ABOVE_HEADER)
            )
        except InputError as error:
            failure = failure or error
        for rank, line, cells in _header_ranks(top, required, known, is_value):
            candidates.append((rank, separator, line, cells))
    if not candidates:
        raise failure or InputError(path, "is empty")
    (count, *_), separator, line, cells = max(candidates, key=lambda candidate: candidate[0])
    if count < len(set(required)):
        if failure and len(cells) == 1:
            raise failure
        present = {known.get(heading_key(cell)) for cell in cells}
        missing = ", ".join(name for name in required if name not in present)
        raise InputError(path, f"has no column {missing}; found {', '.join(cells)[:200]}", line)
    return separator, line, cells


def _header_ranks(
    top: list[tuple[int, list[str]]],
    required: Sequence[str],
    known: dict[str, str],
    is_value: Callable[[str], bool] | None,
) -> Iterator[tuple[tuple[int, ...], int, list[str]]]:
    """How much each of the first rows is like a header, with its line and cells."""
    widths = Counter(len(cells) for _, cells in top)
    fills = [sum(map(bool, cells)) for _, cells in top]
    usual_fill = median_low(fills or [0])
    for (line, cells), fill in zip(top, fills, strict=True):
        names = {known[name] for name in map(heading_key, cells) if name in known}
        # Without names to look for, the header is the first full row of the usual width.
        fit = 0 if required else widths[len(cells)] * (fill > 1)
        is_full = fill >= usual_fill - (not cells[0])
        # In a table with foreign headings, a label such as "stop" must not pass for one.
        named = len(names) if required or len(names) > 1 or usual_fill == 1 else 0
        yield (len(names & set(required)), named, fit, is_full, -line, len(cells)), line, cells
        if is_value and fill > 1 and any(map(is_value, cells)):
            return


@lru_cache(maxsize=1 << 14)
def _guarded(text: str) -> str:
    """A cell's text, with a leading apostrophe if a spreadsheet would run it as a formula."""
    text = text.replace("\0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if _FORMULA.match(text) and not PLAIN_NUMBER.fullmatch(text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text, 1) else text


def write_table(
    path: PathLike, header: Sequence[str], rows: Iterable[Sequence[object]], *, tabs: bool = False
) -> int:
    """Write CSV that Excel reads as UTF-8, and return the number of rows.

    With `tabs` it is for programs instead: no byte-order mark, and `\\n` at the end of a line.
    """
    count, encoding = 0, "utf-8" if tabs else "utf-8-sig"
    with (
        replacing(Path(path)) as partial,
        partial.open("w", encoding=encoding, errors="replace", newline="") as file,
    ):
        writer = csv.writer(file, delimiter="\t", lineterminator="\n") if tabs else csv.writer(file)
        writer.writerow(map(_guarded, header))
        for row in rows:
            writer.writerow([cell if type(cell) in _PLAIN else _guarded(str(cell)) for cell in row])
            count += 1
    return count
