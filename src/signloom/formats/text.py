"""Bytes as text, whichever way the file was saved."""

from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited
from signloom.core.notes import note

TEXT_LIMIT = 64 * MEGABYTE
MAX_LINES = 2_000_000

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5", "euc-jp", "iso8859-2", "koi8-r", "mac-roman"),
)


def read_text(path: PathLike, limit: int = TEXT_LIMIT) -> str:
    """A text file's content, as `decode_text` gives it."""
    return decode_text(read_limited(Path(path), limit), path)


def decode_text(data: bytes, path: PathLike) -> str:
    """Text with no byte-order mark and with `\\n` for every line end.

    An encoding other than UTF-8 may be a guess, so the user is told of it. `path` names the file.
    """
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise InputError(path, "is not text in any known encoding; save it as UTF-8") from error
    if encoding not in ("ascii", "utf-8", "utf-8-sig"):
        note(f"{path} was read as {encoding}. If its letters look wrong, save it as UTF-8.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_lines(text: str, path: PathLike) -> None:
    """Refuse too many lines. A short one takes far more memory than its bytes."""
    if text.count("\n") > MAX_LINES:
        raise InputError(path, f"has more than the limit of {MAX_LINES:,} lines")


def read_lines(path: PathLike, limit: int = TEXT_LIMIT) -> list[str]:
    """A text file's lines, each without its end or the space around it."""
    text = read_text(path, limit)
    check_lines(text, path)
    return [trimmed(line) for line in text.removesuffix("\n").split("\n")] if text else []


def trimmed(text: str) -> str:
    """Text without surrounding space, or the NULs that exports of fixed width pad with."""
    return text.rstrip("\0").strip()


def line_at(text: str, position: int) -> int:
    """The number of the line that a position lies on, from 1."""
    return text.count("\n", 0, position) + 1
