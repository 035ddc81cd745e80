"""Files that say which words share a sign. The first word of a group names its class."""

import csv
import re
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited
from signloom.formats.archives import zip_members
from signloom.formats.headings import note_unused
from signloom.formats.json import parse_json
from signloom.formats.text import check_lines, decode_text, trimmed

LIMIT = 4 * MEGABYTE
MSASL_FILE = "MSASL_synonym.json"
_CLASS_HEADINGS = ("class", "label", "word", "gloss", "name", "sign")
_SEPARATOR = re.compile(r"[,;\t|]")


def read_synonyms(path: Path) -> list[list[str]]:
    """Groups of words from JSON (a list of lists, or class to list), lines, or MS-ASL's files."""
    if path.is_dir():
        path = next((file for file in path.glob(f"*/{MSASL_FILE}")), path / MSASL_FILE)
    if path.suffix.lower() != ".zip":
        return parse_synonyms(read_limited(path, LIMIT), path)
    for member, data in zip_members(path, lambda name: name == MSASL_FILE, LIMIT):
        return parse_synonyms(data, member)
    raise InputError(path, f"holds no {MSASL_FILE}")


def parse_synonyms(data: bytes, path: Path) -> list[list[str]]:
    text = decode_text(data, path)
    check_lines(text, path)
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith(("[", "{"))
    rows = _from_json(parse_json(data, path), path) if is_json else _from_lines(text, path)
    groups = [words for row in rows if len(words := list(filter(None, map(trimmed, row)))) > 1]
    if not groups and not is_json:
        raise InputError(path, "has no line with two words; write lines such as: father, dad")
    return groups


def _from_json(value: Any, path: Path) -> list[list[str]]:
    if isinstance(value, dict):
        value = [[name, *(v if isinstance(v, list) else [v])] for name, v in value.items()]
    if not isinstance(value, list):
        raise InputError(path, 'should be a list of groups, such as [["father", "dad"]]')
    for number, group in enumerate(value, 1):
        if not isinstance(group, list) or not all(type(word) in (str, int) for word in group):
            raise InputError(path, f'group {number} is not a list of words like ["father", "dad"]')
    return [[str(word) for word in group] for group in value]


def _from_lines(text: str, path: Path) -> list[list[str]]:
    lines = [
        f"{line}\n" for line in text.split("\n") if not line.lower().startswith(("# ", "sep="))
    ]
    top = next((number for number, line in enumerate(lines) if _columns(line)), None)
    if top is None:
        # No label holds a separator, so all of them can count as one.
        rows = _rows([_SEPARATOR.sub(",", line) for line in lines], ",", path)
    else:
        wanted, names = _columns(lines[top]), _headings(lines[top])
        note_unused(path, [name for at, name in enumerate(names) if name and at not in wanted])
        cells = _rows(lines[top + 1 :], _SEPARATOR.findall(lines[top])[0], path)
        rows = [[row[at] for at in wanted if at < len(row)] + row[len(names) :] for row in cells]
    return [[word for cell in row for word in _SEPARATOR.split(cell)] for row in rows]


def _headings(line: str) -> list[str]:
    return [name.strip().strip('"').strip() for name in _SEPARATOR.split(line)]


def _columns(line: str) -> list[int]:
    """If the line is a header, where the class and then its synonyms stand."""
    names = [name.lower() for name in _headings(line)]
    classes = [at for at, name in enumerate(names) if name in _CLASS_HEADINGS]
    synonyms = [at for at, name in enumerate(names) if name.startswith("synonym")]
    return classes[:1] + synonyms if synonyms and len(classes + synonyms) > 1 else []


def _rows(lines: list[str], separator: str, path: Path) -> list[list[str]]:
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(path, f"is not a list of words: {error}") from error
    if any("\n" in cell for row in rows for cell in row):
        raise InputError(path, "has an unclosed quotation mark, or a line break inside a cell")
    return rows
