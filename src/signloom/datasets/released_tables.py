"""The tables of a published data set that has one for each part of its split."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import Part
from signloom.datasets.records import Dataset, part_named
from signloom.formats.columns import Columns, Roles
from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.tables import Row
from signloom.sources.discovery import files_below


def find_tables(path: Path, name: re.Pattern[str], example: str) -> list[Path]:
    """The one table that was named, or those below a folder whose names fit."""
    if not path.is_dir():
        return [path]
    tables = [file for file in files_below(path, (".csv", ".tsv")) if name.fullmatch(file.stem)]
    if not tables:
        raise InputError(path, f"holds no table such as {example}")
    return tables


def part_of(table: Path) -> Part | None:
    """The part that a word of a table's name gives, as in `how2sign_val.csv`."""
    return next(filter(None, map(part_named, re.split(r"[\W_]+", table.stem))), None)


def rows_of(
    table: Path, roles: Roles, required: Sequence[str], dataset: Dataset
) -> Iterator[tuple[Row, dict[str, str]]]:
    """Each usable row, with its cells that have no role. The data set is told of the rest."""
    columns = Columns(table, roles, problems=dataset.problems)
    columns.match_headings()
    if missing := [roles[role][0] for role in required if role not in columns.headings]:
        raise InputError(table, f"has no column {', '.join(missing)}, so try `import clips`")
    if not columns.rows:
        dataset.problems.append(InputError(table, "has a header but no rows"))
    dataset.notes += columns.account("Not used, but kept as metadata")
    if part_of(table) is None:
        dataset.notes.append(f"{table.name} is not named train, val or test, so it is in no part.")
    for row in columns.rows:
        if empty := [columns.headings[role] for role in required if not row[role]]:
            dataset.problems.append(row.error(f"has no {empty[0]}"))
        elif max(map(len, row.values)) > LONGEST_TEXT:
            cause = f"has a cell over the limit of {LONGEST_TEXT:,} characters"
            dataset.problems.append(row.error(cause))
        else:
            yield row, columns.others(row)
