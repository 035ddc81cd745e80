"""Users' NumPy files, `.npy` and `.npz`, read a few rows at a time and never unpickled."""

import math
import mmap
import os
import shutil
import tempfile
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy_format
from numpy.typing import NDArray

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE

PACKED_LIMIT = 4096 * MEGABYTE
"""The most that one array of a `.npz` may unpack to."""
MOST_ENTRIES = 100
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_PICKLED = "holds pickled Python objects, which are never loaded; save a plain array of numbers"


@dataclass(frozen=True)
class StoredArray:
    """An array of which only the header has been read."""

    path: Path
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    shape: tuple[int, ...]
    is_fortran: bool
    dtype: np.dtype[Any]
    offset: int

    @property
    def size(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    def mapped(self) -> NDArray[Any]:
        """The values, as a memory map. Those of a `.npz` are unpacked to a temporary file first."""
        if self.dtype.hasobject:
            raise InputError(self.path, _PICKLED)
        with _explaining(self.path), self.open() as file:
            if not isinstance(file, zipfile.ZipExtFile):
                return self._map(file)
            with tempfile.TemporaryFile() as unpacked:
                shutil.copyfileobj(file, unpacked)
                unpacked.flush()
                return self._map(unpacked)

    def _map(self, file: IO[bytes]) -> NDArray[Any]:
        if os.fstat(file.fileno()).st_size < self.offset + self.size:
            raise InputError(self.path, f"is cut short: its header promises the shape {self.shape}")
        content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        order: Any = "F" if self.is_fortran else "C"
        return np.ndarray(self.shape, self.dtype, content, self.offset, order=order)


def list_arrays(path: Path) -> dict[str, StoredArray]:
    """The arrays of a `.npz` by name, or the one array of a `.npy` under the empty name."""
    with _explaining(path):
        if not path.is_file():
            raise InputError(path, "is not a file" if path.exists() else "no such file")
        with path.open("rb") as file:
            is_zip = file.read(2) == b"PK"
        if not is_zip:
            if (array := _stored(path, lambda: path.open("rb"))).dtype.hasobject:
                raise InputError(path, _PICKLED)
            return {"": array}
        with zipfile.ZipFile(path) as archive:
            members = [one for one in archive.infolist() if one.filename.endswith(".npy")]
        if len(members) > MOST_ENTRIES:
            raise InputError(path, f"has more than the limit of {MOST_ENTRIES} arrays")
        if any(member.file_size > PACKED_LIMIT for member in members):
            raise InputError(path, "unpacks to more than the limit of 4 GB; save it as .npy")
        if any(member.compress_type not in _ZIP_METHODS for member in members):
            raise InputError(path, "is packed by a method that NumPy does not use")
        names = [member.filename for member in members]
        return {name[:-4]: _stored(path, partial(_member, path, name)) for name in names}


def copy_rows(values: NDArray[Any], first: int, stop: int) -> NDArray[np.float32]:
    """Some rows of a mapped array. The map lets go of their pages, so that memory stays flat."""
    with np.errstate(over="ignore", invalid="ignore"):
        rows = np.array(values[first:stop], np.float32, order="C")
    content: Any = values
    while isinstance(content, np.ndarray):
        content = content.base
    if hasattr(content, "madvise"):
        content.madvise(mmap.MADV_DONTNEED)
    return rows


def _stored(path: Path, opener: Callable[[], AbstractContextManager[IO[bytes]]]) -> StoredArray:
    # NumPy warns of headers that Python 2 wrote, and reads them rightly.
    with opener() as file, warnings.catch_warnings(action="ignore"):
        is_first = npy_format.read_magic(file) == (1, 0)
        read = npy_format.read_array_header_1_0 if is_first else npy_format.read_array_header_2_0
        shape, is_fortran, dtype = read(file)
        if min(shape, default=0) < 0:
            raise ValueError("its shape is negative")
        return StoredArray(path, opener, shape, is_fortran, dtype, file.tell())


@contextmanager
def _member(path: Path, name: str) -> Iterator[IO[bytes]]:
    with zipfile.ZipFile(path) as archive, archive.open(name) as file:
        yield file


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from error
    except Exception as error:  # A damaged header or archive gives errors of many kinds.
        cause = str(error).partition("\n")[0][:200]
        raise InputError(path, f"is not a readable NumPy file: {cause}") from error
