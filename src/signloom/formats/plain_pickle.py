"""Pickles that hold only plain data. No code that a file names is ever looked up or run."""

import pickle
import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, read_limited

_PLAIN_TYPE = re.compile(r"[biuf][1248]|[SU]\d{1,6}|O[48]?")


def read_plain_pickle(path: Path, limit: int = 1024 * MEGABYTE) -> Any:
    """Lists, dicts, strings and numbers. A NumPy array comes as a `PickledArray`."""
    try:
        return _PlainUnpickler(BytesIO(read_limited(path, limit)), encoding="latin1").load()
    except InputError:
        raise
    except _NotPlainError as error:
        raise InputError(path, f"is refused: it holds {error}, which is not plain data") from None
    except Exception as error:  # The pickle module documents that damage may raise anything.
        raise InputError(path, f"is not a readable pickle: {error!r:.100}") from None


class _NotPlainError(Exception):
    pass


class _Type:
    """Stands in for a dtype, so that NumPy never sees a state that a file made up."""

    def __init__(self, code: str, *_flags: object) -> None:
        if not _PLAIN_TYPE.fullmatch(code):
            raise _NotPlainError(f"an array of type {code:.20}")
        self.dtype = np.dtype("O" if code.startswith("O") else code)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[1] in ("<", ">"):
            self.dtype = self.dtype.newbyteorder(state[1])


class PickledArray:
    """The elements of an array in one flat sequence."""

    def __init__(self, *_placeholders: object) -> None:
        self.values: Any = []

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        kind, _, data = state[-3:]
        self.values = data if isinstance(data, list) else _elements(data, kind)


def _elements(data: Any, kind: _Type) -> Any:
    return np.frombuffer(_to_bytes(data) if isinstance(data, str) else data, kind.dtype)


def _from_buffer(data: Any, kind: _Type, *_layout: object) -> PickledArray:
    array = PickledArray()
    array.values = _elements(data, kind)
    return array


def _scalar(kind: _Type, data: Any) -> Any:
    return _elements(data, kind).item() if len(data) else ""


def _to_bytes(text: str, _encoding: str = "latin1") -> bytes:
    return text.encode("latin1")


def _dict(*_default: object) -> dict[Any, Any]:
    return {}


_STAND_INS: dict[tuple[str, str], Callable[..., Any]] = {
    ("numpy", "dtype"): _Type,
    ("numpy", "ndarray"): PickledArray,
    ("numpy.core.multiarray", "_reconstruct"): PickledArray,
    ("numpy.core.multiarray", "scalar"): _scalar,
    ("numpy.core.numeric", "_frombuffer"): _from_buffer,
    ("_codecs", "encode"): _to_bytes,
    ("collections", "OrderedDict"): _dict,
    ("collections", "defaultdict"): _dict,
    ("builtins", "list"): _dict,  # It occurs only as the default of a defaultdict.
}


def _set_items(unpickler: Any, items: list[Any]) -> None:
    """Hashing a deeply nested key would overflow the interpreter's stack."""
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str | bytes | int | float):
            raise _NotPlainError("a key that is neither text nor a number")
        unpickler.stack[-1][key] = value


def _load_dict(unpickler: Any) -> None:
    items = unpickler.pop_mark()
    unpickler.append({})
    _set_items(unpickler, items)


def _load_bytearray(unpickler: Any) -> None:
    unpickler.append(unpickler.read(int.from_bytes(unpickler.read(8), "little")))


def _refuse(_unpickler: Any) -> None:
    raise _NotPlainError("a set")


# Python's unpickler written in C sets aside whatever memory a file asks for, so we use the other.
class _PlainUnpickler(pickle._Unpickler):
    dispatch: ClassVar[dict[int, Callable[[Any], None]]] = pickle._Unpickler.dispatch | {
        pickle.SETITEM[0]: lambda self: _set_items(self, [self.stack.pop(-2), self.stack.pop()]),
        pickle.SETITEMS[0]: lambda self: _set_items(self, self.pop_mark()),
        pickle.DICT[0]: _load_dict,
        pickle.BYTEARRAY8[0]: _load_bytearray,
        **dict.fromkeys((pickle.EMPTY_SET[0], pickle.FROZENSET[0]), _refuse),
    }

    def find_class(self, module: str, name: str) -> Any:
        module = module.replace("numpy._core", "numpy.core").replace("__builtin__", "builtins")
        if (module, name) not in _STAND_INS:
            raise _NotPlainError(f"{module}.{name}"[:100])
        # A new function each time: a pickle can set attributes on whatever it is given.
        return lambda *arguments: _STAND_INS[module, name](*arguments)
