"""Matching a table's columns to the roles that its reader needs, and accounting for the rest."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from signloom.core.errors import InputError, UsageError
from signloom.formats.headings import heading_key, listed, unit_in, without_unit
from signloom.formats.table_rows import Row
from signloom.formats.tables import Table, read_table

Roles = Mapping[str, Sequence[str]]
"""Each role with the headings that it usually has besides its own name, the likeliest first."""

_SAMPLE = 200
_CHOSEN_UNIT = re.compile(r"(.+):(s|ms|min|frames|[1-9]\d{0,3}(?:\.\d+)?fps)")


class Columns:
    """A table whose columns are given roles: first by the user, then by content or by heading.

    A column is known by its heading as the file writes it. Once it has a role, its cell in each
    of `rows` is `row[role]`; a role that no column has reads as empty.
    """

    def __init__(
        self,
        path: Path,
        roles: Roles,
        chosen: Mapping[str, str] | None = None,
        problems: list[InputError] | None = None,
        is_value: Callable[[str], bool] | None = None,
    ) -> None:
        """`chosen` maps roles to headings, as `--column` does; an empty heading says "none".

        `problems` and `is_value` are those of `read_table`.
        """
        self.path, self.roles = path, roles
        usual = {name: name for role, names in roles.items() for name in (role, *names)}
        self.table: Table = read_table(path, (), usual, problems, is_value)
        self.rows = self.table.rows
        self.headings: dict[str, str] = {}
        """The heading of each role that has a column."""
        self.chosen: set[str] = set()
        """The roles that the user has settled, with a column or with none."""
        self._keys = dict(zip(self.table.names, self.table.columns, strict=True))
        self._places = {name: self.table.sheet.columns[key] for name, key in self._keys.items()}
        self._units = {
            name: unit_in(self.table.units.get(key, "")) or unit_in(name)
            for name, key in self._keys.items()
        }
        self._unused = dict.fromkeys(self._places)
        self._chosen_units: set[str] = set()
        self._samples: dict[str, list[str]] = {}
        # From here on a row answers to roles alone, so that no heading can pass for one.
        self.table.sheet.columns.clear()
        self.table.sheet.columns.update({self.key(name): at for name, at in self._places.items()})
        for role, heading in (chosen or {}).items():
            self._choose(role.strip().lower(), heading.strip())

    @staticmethod
    def key(heading: str) -> str:
        """The key of a column in a row, whatever its role: `row[columns.key(heading)]`."""
        return f"column {heading!r}"

    @property
    def unused(self) -> list[str]:
        """The headings of the columns that have no role so far."""
        return list(self._unused)

    def is_open(self, role: str) -> bool:
        """Whether a role may still be given to a column."""
        return role not in self.headings and role not in self.chosen

    def assign(self, role: str, heading: str) -> None:
        self.headings[role] = heading
        self._unused.pop(heading, None)
        self.table.sheet.columns[role] = self._places[heading]

    def named(self, role: str) -> list[str]:
        """The unused columns that have one of a role's usual headings, the likeliest first."""
        usual = [heading_key(name) for name in (role, *self.roles[role])]
        ranks = {
            heading: usual.index(name)
            for heading in self.unused
            for name in (heading_key(without_unit(heading)), heading_key(heading))
            if name in usual
        }
        return sorted(ranks, key=ranks.__getitem__)

    def match_headings(self, roles: Iterable[str] | None = None) -> None:
        """Give each open role to the unused column whose heading names it best."""
        for role in self.roles if roles is None else roles:
            if self.is_open(role) and (named := self.named(role)):
                self.assign(role, named[0])

    def cells(self, heading: str) -> list[str]:
        """A column's cell in every row."""
        key = self.key(heading)
        return [row[key] for row in self.rows]

    def sample(self, heading: str) -> list[str]:
        """A few hundred of a column's filled cells from all over the table, to judge it by."""
        if heading not in self._samples:
            filled = list(filter(None, self.cells(heading)))
            self._samples[heading] = filled[:: len(filled) // _SAMPLE + 1]
        return self._samples[heading]

    def share(self, heading: str, fits: Callable[[str], object]) -> float:
        """The share of a column's filled cells that pass a test; 0 for an empty column."""
        cells = self.sample(heading)
        return sum(bool(fits(cell)) for cell in cells) / max(len(cells), 1)

    def unit(self, heading: str) -> str | None:
        """A column's unit of time, from `--column`, a row of units, or its heading."""
        return self._units[heading]

    def has_chosen_unit(self, heading: str) -> bool:
        return heading in self._chosen_units

    def others(self, row: Row) -> dict[str, str]:
        """A row's filled cells in the columns that have no role, by heading in lower case."""
        cells = ((self._keys[name], row[self.key(name)]) for name in self.unused)
        return {name: cell for name, cell in cells if cell}

    def require(self, role: str) -> None:
        if role not in self.headings:
            cause = f"has no column named {role} (it has {listed(self._places)})"
            raise self.refusal(cause, {role: "HEADING"})

    def refusal(self, cause: str, *remedies: Mapping[str, str]) -> InputError:
        """An error that ends with the `--column` options that would settle the matter."""
        options = (
            " ".join(f"--column {_quoted(f'{role}={name}')}" for role, name in remedy.items())
            for remedy in remedies
        )
        return InputError(
            self.path, f"{cause}. Say how to read it with {', or with '.join(options)}"
        )

    def account(self, others: str = "Not used", times: Sequence[str] = ()) -> list[str]:
        """Notes that say how each column was read. The roles in `times` are given their unit."""
        read = [
            f"{heading!r} as {role}" + (f" ({self.unit(heading) or 's'})" if role in times else "")
            for role, heading in sorted(self.headings.items(), key=lambda e: self._places[e[1]])
        ]
        notes = [f"{self.path.name}: read {', '.join(read)}."]
        if self.unused:
            notes.append(f"{others}: {listed(self.unused)}.")
        return notes

    def _choose(self, role: str, heading: str) -> None:
        if role not in self.roles:
            raise UsageError(f"--column takes {', '.join(self.roles)}; {role!r} is none of them.")
        self.chosen.add(role)
        if not heading:
            return
        with_unit = None if heading in self._places else _CHOSEN_UNIT.fullmatch(heading)
        typed = with_unit[1] if with_unit else heading
        typed = f"column {typed}" if typed.isdigit() and typed not in self._places else typed
        alike = [name for name in self._places if heading_key(name) == heading_key(typed)]
        if typed not in self._places and len(alike) != 1:
            raise InputError(self.path, f"has no column {typed!r} (it has {listed(self._places)})")
        self.assign(role, typed if typed in self._places else alike[0])
        if with_unit:
            self._units[self.headings[role]] = with_unit[2]
            self._chosen_units.add(self.headings[role])


def _quoted(option: str) -> str:
    return option if re.fullmatch(r"[\w=:.-]+", option) else f'"{option}"'
