"""Bytes as text, whichever way the file was saved."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited

if TYPE_CHECKING:
    from chardet import DetectionDict

TEXT_LIMIT = 64 * MEGABYTE
MAX_LINES = 2_000_000

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1258), 850, 874, 932, 949)),
    *("gb18030", "big5", "euc-jp", "iso8859-2", "koi8-r", "mac-roman"),
)
_PLAIN = re.compile(rb"[\x01-\x7f]*")
_CONTEXT = 256
_DECLARED = 0.9
"""chardet is this confident only where a file names its encoding, or can be in no other."""
_FEWEST_BYTES, _PLENTY_OF_BYTES, _LEAST_CONFIDENCE = 8, 24, 0.01
_SELDOM_WESTERN = re.compile("[À-ÿ]{4}|[ðýþ]")
_UNUSED_CONTROLS = re.compile("[\x80-\x9f]")


def read_text(path: PathLike, limit: int = TEXT_LIMIT) -> str:
    return decode_text(read_limited(Path(path), limit), path)


def decode_text(data: bytes, path: PathLike) -> str:
    """Text with no byte-order mark and with `\\n` for every line end; `path` names it in errors."""
    import chardet

    # chardet scores only the first 16 kB, so a long stretch of ASCII must not fill them.
    first = plain.end() if (plain := _PLAIN.match(data)) else 0
    sample = data[:_CONTEXT] + data[first - _CONTEXT :] if first > 2 * _CONTEXT else data
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )
    encoding = guesses[0]["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise InputError(path, "is not text in any known encoding; save it as UTF-8") from error
    is_guess = not encoding.startswith(("utf", "ascii")) and guesses[0]["confidence"] < _DECLARED
    if is_guess and (doubt := _doubt(sample[:MEGABYTE], guesses)):
        line = len((data[:first] + b".").splitlines())
        raise InputError(path, f"{doubt}; save it as UTF-8", line)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _doubt(data: bytes, guesses: "Sequence[DetectionDict]") -> str | None:
    """Why the best guess at a code page may be wrong. The usual one, 1252, needs less proof."""
    best = guesses[0]
    ascii_bytes = len(data.decode("ascii", "ignore"))
    evidence = len(data) - ascii_bytes
    close = (0.99 if evidence >= _PLENTY_OF_BYTES else 0.8) * best["confidence"]
    reading, *rivals = (
        data.decode(guess["encoding"] or "utf-8", "replace")
        for guess in guesses
        if guess is best or guess["confidence"] >= close
    )
    is_western = reading == data.decode("cp1252", "replace")
    # In other scripts, up to half of the bytes form UTF-8 by chance.
    in_utf8 = len(data.decode("utf-8", "ignore").encode()) - ascii_bytes
    if in_utf8 > (0.3 if is_western else 0.7) * evidence:
        return "mixes UTF-8 with another encoding"
    is_tied = any(rival != reading and not _UNUSED_CONTROLS.search(rival) for rival in rivals)
    is_clear = evidence >= _FEWEST_BYTES and best["confidence"] >= _LEAST_CONFIDENCE and not is_tied
    if is_clear or (is_western and not _SELDOM_WESTERN.search(reading)):
        return None
    return f"is not UTF-8, and has too few telling letters to be sure that it is {best['encoding']}"


def check_lines(text: str, path: PathLike) -> None:
    """A short line takes far more memory than its bytes, so a limit of size is not enough."""
    if text.count("\n") > MAX_LINES:
        raise InputError(path, f"has more than the limit of {MAX_LINES:,} lines")


def read_lines(path: PathLike, limit: int = TEXT_LIMIT) -> list[str]:
    """Each line without its end or the space around it."""
    text = read_text(path, limit)
    check_lines(text, path)
    return [trimmed(line) for line in text.removesuffix("\n").split("\n")] if text else []


def trimmed(text: str) -> str:
    """Without surrounding space, or the NULs that exports of fixed width pad with."""
    return text.rstrip("\0").strip()


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
