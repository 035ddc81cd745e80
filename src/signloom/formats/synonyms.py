"""Files that say which words share a sign. The first word of a group names its class."""

import csv
import re
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited
from signloom.formats.archives import zip_members
from signloom.formats.json import parse_json
from signloom.formats.text import decode_text

LIMIT = 4 * MEGABYTE
MSASL_FILE = "MSASL_synonym.json"
_HEADING = re.compile(r"(?:class|label|word|gloss|name|synonyms?)[ _]?\d*", re.IGNORECASE)


def read_synonyms(path: Path) -> list[list[str]]:
    """JSON (a list of lists, or class to list), one group a line, or MS-ASL's zip or folder."""
    if path.is_dir():
        path = next((file for file in path.glob(f"*/{MSASL_FILE}")), path / MSASL_FILE)
    if path.suffix.lower() != ".zip":
        return parse_synonyms(read_limited(path, LIMIT), path)
    for member, data in zip_members(path, lambda name: name == MSASL_FILE, LIMIT):
        return parse_synonyms(data, member)
    raise InputError(path, f"holds no {MSASL_FILE}")


def parse_synonyms(data: bytes, path: Path) -> list[list[str]]:
    text = decode_text(data, path)
    is_json = path.suffix.lower() == ".json" or text.lstrip().startswith(("[", "{"))
    rows = _from_json(parse_json(data, path), path) if is_json else _from_lines(text, path)
    groups = [words for row in rows if len(words := [w.strip() for w in row if w.strip()]) > 1]
    groups = [group for group in groups if not all(map(_HEADING.fullmatch, group))]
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
    lines = [line for line in text.split("\n") if not line.lower().startswith(("# ", "sep="))]
    # No label holds a separator, so all of them can count as one, even inside a quoted cell.
    rows = csv.reader((re.sub(r"[;\t|]", ",", line) for line in lines), skipinitialspace=True)
    try:
        cells = [[word for cell in row for word in cell.split(",")] for row in rows]
    except csv.Error as error:
        raise InputError(path, f"is not a list of words: {error}") from error
    if any("\n" in word or len(word) > 200 for row in cells for word in row) or text.count('"') % 2:
        raise InputError(path, "has an unclosed quotation mark or a word of over 200 characters")
    return cells
