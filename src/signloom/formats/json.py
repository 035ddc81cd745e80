"""JSON from users' files, within limits of size and nesting."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike
from signloom.formats.text import decode_text, read_text

JSON_LIMIT = 512 * MEGABYTE
MAX_DEPTH = 100
MAX_CONTAINERS = 10_000_000
MAX_VALUES = 50_000_000

ObjectHook = Callable[[dict[str, Any]], Any]

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], np.int8)
_BLOCK = 4 * MEGABYTE


def read_json(
    path: PathLike, limit: int = JSON_LIMIT, object_hook: ObjectHook | None = None
) -> Any:
    return parse_json(read_text(path, limit), path, object_hook)


def parse_json(data: bytes | str, path: PathLike, object_hook: ObjectHook | None = None) -> Any:
    """`path` only names the file in errors."""
    text = data if isinstance(data, str) else decode_text(data, path)
    if not text or text.isspace():
        raise InputError(path, "is empty")
    containers = text.count("[") + text.count("{")
    if containers > MAX_DEPTH and _is_too_deep(text):
        raise InputError(path, f"is nested deeper than the limit of {MAX_DEPTH} levels")
    if containers > MAX_CONTAINERS:
        raise InputError(path, f"has more than the limit of {MAX_CONTAINERS:,} lists and objects")
    if len(text) > MAX_VALUES and text.count(",") > MAX_VALUES:
        raise InputError(path, f"has more than the limit of {MAX_VALUES:,} values")
    try:
        return json.loads(text, object_hook=object_hook, strict=False)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError(path, cause, error.lineno) from error
    except ValueError as error:
        raise InputError(path, f"cannot be read as JSON: {error}") from error


def _is_too_deep(text: str) -> bool:
    if "\\" in text:
        text = text.replace("\\\\", "").replace('\\"', "")
    depth, in_string = 0, False
    for start in range(0, len(text), _BLOCK):
        block = text[start : start + _BLOCK].encode("ascii", "ignore")
        marks = np.frombuffer(block.translate(None, _NOT_STRUCTURE), np.uint8)
        if len(marks):
            quoted = np.logical_xor.accumulate(marks == ord('"')) ^ in_string
            depths = depth + np.cumsum(_STEPS[marks] * ~quoted, dtype=np.int32)
            if depths.max() > MAX_DEPTH:
                return True
            depth, in_string = int(depths[-1]), bool(quoted[-1])
    return False
