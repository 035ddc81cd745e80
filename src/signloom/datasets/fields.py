"""Typed access to the fields of a JSON record. A bad one raises ValueError with the cause."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.formats.cue_limits import LONGEST_TEXT
from signloom.formats.table_rows import PLAIN_NUMBER
from signloom.formats.text import trimmed

_LARGEST = 1e15


def number(record: Any, name: str) -> float:
    if (value := as_number(_field(record, name))) is None:
        raise ValueError(f"{name} should be a number, but is {record[name]!r:.40}")
    return value


def numbers(record: Any, name: str, count: int) -> list[float]:
    values = _field(record, name)
    fits = isinstance(values, list) and len(values) == count
    found = [n for value in values if (n := as_number(value)) is not None] if fits else []
    if len(found) != count:
        raise ValueError(f"{name} should be {count} numbers, but is {values!r:.60}")
    return found


def as_number(value: Any) -> float | None:
    """Some programs write every number in quotes."""
    if isinstance(value, str) and PLAIN_NUMBER.fullmatch(value.strip()):
        value = float(value)
    return float(value) if is_number(value) else None


def text(record: Any, name: str) -> str:
    """A string, or a whole number that serves as a name."""
    return as_text(_field(record, name), name)


def as_text(value: Any, name: str) -> str:
    if type(value) is int or (is_number(value) and value == int(value)):
        return str(int(value))
    if not isinstance(value, str) or not trimmed(value):
        raise ValueError(f"{name} should be text, but is {value!r:.40}")
    if len(value) > LONGEST_TEXT:
        raise ValueError(f"{name} is over the limit of {LONGEST_TEXT:,} characters")
    value.encode()  # JSON can spell half a character, which no database takes.
    return unicodedata.normalize("NFC", trimmed(value))


def items(record: Any, name: str) -> list[Any]:
    values = _field(record, name)
    if not isinstance(values, list):
        raise ValueError(f"{name} should be a list, but is {values!r:.40}")
    return values


@dataclass(slots=True)
class collect_errors:
    """A block in which a malformed record or file costs nothing but itself."""

    problems: list[InputError]
    path: Path
    position: str = ""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, InputError):
            self.problems.append(error)
        elif isinstance(error, ValueError):
            cause = f"{self.position}: {error}" if self.position else str(error)
            self.problems.append(InputError(self.path, cause))
        return isinstance(error, InputError | ValueError)


def _field(record: Any, name: str) -> Any:
    if not isinstance(record, dict):
        raise ValueError(f"should be an object, but is {record!r:.40}")
    if name not in record:
        raise ValueError(f"has no {name}")
    return record[name]


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _LARGEST
