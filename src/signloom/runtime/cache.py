"""The model cache: files that are known by their hash, fetched once and checked on every use."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import platformdirs

from signloom.core.errors import ModelUnavailableError
from signloom.core.files import MEGABYTE, hash_of, replacing

CACHE_VARIABLE = "SIGNLOOM_CACHE"
MODELS_VARIABLE = "SIGNLOOM_MODELS"
LARGEST_MODEL = 4096 * MEGABYTE
TIMEOUT_SECONDS = 30


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_path("signloom"))


def cached_path(name: str) -> Path:
    return cache_folder() / "models" / name


def has_hash(path: Path, sha256: str) -> bool:
    try:
        return hash_of(path) == sha256
    except OSError:
        return False


def find(name: str, sha256: str) -> Path | None:
    """The path of an intact copy of a model file, in the cache or the user's folder, if any."""
    if has_hash(cached_path(name), sha256):
        return cached_path(name)
    return next((path for path in _supplied(name) if has_hash(path, sha256)), None)


def obtain(name: str, sha256: str, download: Callable[[], None], source: str) -> Path:
    """Find a file, or else have `download` store it, in one process at a time.

    `source` tells the user where to get the file if that fails.
    """
    if found := find(name, sha256):
        return found
    from http.client import HTTPException

    from filelock import FileLock

    try:
        cached_path(name).parent.mkdir(parents=True, exist_ok=True)
        with FileLock(cached_path("download.lock")):
            if not has_hash(cached_path(name), sha256):
                download()
    except (OSError, EOFError, HTTPException, ModelUnavailableError) as error:
        damaged = "".join(f" {path} has the wrong SHA-256." for path in _supplied(name))
        raise ModelUnavailableError(
            f"Could not get the model {name}: {error}.{damaged} On a machine with no network, put"
            f" {source} in a folder and set {MODELS_VARIABLE} to that folder."
        ) from error
    return cached_path(name)


def fetch(name: str, sha256: str, url: str) -> Path:
    """A model file, downloaded on first use. The hash is of the file with any `.bz2` undone."""

    def download() -> None:
        with _opened(url) as stream:
            store(name, sha256, stream)

    unpacked = ", unpacked," if url.endswith(".bz2") else ""
    return obtain(name, sha256, download, f"{url}{unpacked}")


def store(name: str, sha256: str, stream: IO[bytes]) -> None:
    """Copy a stream into the cache, unless it is not the expected file."""
    with replacing(cached_path(name)) as partial:
        with partial.open("wb") as file:
            while file.tell() <= LARGEST_MODEL and (block := stream.read(MEGABYTE)):
                file.write(block)
        if not has_hash(partial, sha256):
            raise ModelUnavailableError("what arrived has the wrong SHA-256")


def _supplied(name: str) -> list[Path]:
    folder = os.environ.get(MODELS_VARIABLE)
    return sorted(Path(folder).expanduser().rglob(name)) if folder else []


@contextmanager
def _opened(url: str) -> Iterator[IO[bytes]]:
    import bz2
    from urllib.request import urlopen

    with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
        yield bz2.BZ2File(response) if url.endswith(".bz2") else response
