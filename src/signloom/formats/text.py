"""Bytes as text, whichever way the file was saved."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited

TEXT_LIMIT = 64 * MEGABYTE

# Each further candidate makes the guess worse on short files, so the rare ones are left out.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1257), 932, 949)),
    *("gb18030", "big5", "euc-jp", "iso8859-2", "koi8-r"),
)


def read_text(path: PathLike, limit: int = TEXT_LIMIT) -> str:
    return decode_text(read_limited(Path(path), limit), path)


def decode_text(data: bytes, path: PathLike) -> str:
    """Text with no byte-order mark and with `\\n` for every line end; `path` names it in errors."""
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError as error:
        raise InputError(path, "is not text in any known encoding; save it as UTF-8") from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
