"""JSON from users' files, within limits of size and nesting."""

import json
from collections.abc import Callable
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike
from signloom.formats.text import decode_text, read_text

JSON_LIMIT = 512 * MEGABYTE
MAX_DEPTH = 100
MAX_CONTAINERS = 10_000_000
MAX_VALUES = 50_000_000
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"

ObjectHook = Callable[[dict[str, Any]], Any]


def read_json(
    path: PathLike, limit: int = JSON_LIMIT, object_hook: ObjectHook | None = None
) -> Any:
    """The value in a JSON file of at most `limit` bytes."""
    return parse_json(read_text(path, limit), path, object_hook)


def parse_json(data: bytes | str, path: PathLike, object_hook: ObjectHook | None = None) -> Any:
    """The value that JSON text spells. `path` only names the file in errors."""
    text = data if isinstance(data, str) else decode_text(data, path)
    if not text or text.isspace():
        raise InputError(path, "is empty")
    containers = text.count("[") + text.count("{")
    if containers > MAX_CONTAINERS:
        raise InputError(path, f"has more than the limit of {MAX_CONTAINERS:,} lists and objects")
    if len(text) > MAX_VALUES and text.count(",") > MAX_VALUES:
        raise InputError(path, f"has more than the limit of {MAX_VALUES:,} values")
    try:
        value = json.loads(text, object_hook=object_hook, strict=False)
    except RecursionError:
        raise InputError(path, _TOO_DEEP) from None
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError(path, cause, error.lineno) from error
    except ValueError as error:
        raise InputError(path, f"cannot be read as JSON: {error}") from error
    if containers > MAX_DEPTH and _is_too_deep(value):
        raise InputError(path, _TOO_DEEP)
    return value


def _is_too_deep(value: Any) -> bool:
    level = [[value]]
    for _ in range(MAX_DEPTH + 1):
        inside = (outer.values() if isinstance(outer, dict) else outer for outer in level)
        level = [inner for values in inside for inner in values if type(inner) in (list, dict)]
    return bool(level)
