"""Reading and writing subtitle files. Their content tells the format, as many are misnamed."""

import re
from collections.abc import Iterable
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike, read_limited, replacing
from signloom.core.italics import ITALIC, UPRIGHT, plain_cues
from signloom.core.records import Cue
from signloom.formats.cue_limits import checked
from signloom.formats.substation import parse_substation
from signloom.formats.text import check_lines, decode_text
from signloom.formats.timed_text import WORD_JOINER, parse_timed_text, tidy_lines

SUBTITLE_LIMIT = 32 * MEGABYTE
SUBTITLE_SUFFIXES = (".vtt", ".srt", ".ass", ".ssa", ".ttml", ".dfxp", ".itt", ".sbv", ".xml")
WRITTEN_SUFFIXES = (".vtt", ".srt")
UNREAD_SUFFIXES = (".stl", ".scc", ".sup", ".sub", ".idx", ".smi")
"""Subtitles that are refused by name rather than overlooked."""

_PROGRAMME_START = 10 * 3600
_UNREAD = [
    (re.compile(mark, re.DOTALL), kind)
    for mark, kind in (
        (rb"\d{3}STL\d\d\.01", "EBU STL subtitles"),
        (rb"PG.{8}[\x14-\x17\x80]\x00", "bitmap subtitles (Blu-ray PGS)"),
        (rb"# VobSub index|\x00\x00\x01\xba", "bitmap subtitles (DVD VobSub)"),
        (rb"(?:\xef\xbb\xbf)?Scenarist_SCC", "Scenarist SCC captions"),
        (rb"(?:\xef\xbb\xbf)?\{\d+\}\{\d+\}", "MicroDVD subtitles, timed in frames"),
        (rb"(?i)(?:\xef\xbb\xbf)?\s*<SAMI", "SAMI captions"),
    )
]
_SUBSTATION = re.compile(r"^ ?\[(?:Script Info|Events)\]", re.MULTILINE | re.IGNORECASE)
_PAGE = re.compile(r"<!doctype html|<html", re.IGNORECASE)
_CONTROLS = str.maketrans({"\r": "\n", "\0": "\ufffd"})
_TAGS = str.maketrans({ITALIC: "<i>", UPRIGHT: "</i>"})
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_LOOKS_LIKE_MARKUP = re.compile(r"<(?=/?\w)|\{(?=\\)|&(?=#?\w{1,32};)|[-–—](?=>)")


def read_cues(path: PathLike, *, italics: bool = False) -> list[Cue]:
    """Every cue in the file's own order and times, as plain text with `\\n` between lines.

    With `italics`, the text keeps the marks of `signloom.core.italics`.
    """
    return parse_cues(read_limited(Path(path), SUBTITLE_LIMIT), path, italics=italics)


def parse_cues(data: bytes, path: PathLike, *, italics: bool = False) -> list[Cue]:
    """The cues in a subtitle file's bytes, as `read_cues` gives them. `path` is for errors."""
    cues = _from_programme_start(_parse(data, path))
    return checked(cues if italics else plain_cues(cues), path)


def _from_programme_start(cues: list[Cue]) -> list[Cue]:
    """Take off the 10:00:00 at which broadcasters' clocks start. A title card may stand at zero."""
    first = next((cue.start for cue in cues[:3] if cue.start > 60), 0.0)
    if not -120 <= first - _PROGRAMME_START <= 1800 or any(
        cue.start < first / 2 for cue in cues[3:]
    ):
        return cues

    def moved(time: float) -> float:
        return max(0.0, round(time - _PROGRAMME_START, 6))

    return [Cue(moved(cue.start), moved(cue.end), cue.text) for cue in cues]


def _parse(data: bytes, path: PathLike) -> list[Cue]:
    for mark, kind in _UNREAD:
        if mark.match(data[:64]):
            raise InputError(path, f"holds {kind}, which are not read; convert to SRT or WebVTT")
    text = decode_text(data, path)
    check_lines(text, path)
    head = text[:4096].lstrip()
    if not head and not text.strip():
        raise InputError(path, "is empty")
    if head.startswith("<"):
        if _PAGE.match(head):
            raise InputError(path, "is a web page, not subtitles")
        from signloom.formats.ttml import parse_ttml

        return parse_ttml(data, path)
    if "-->" not in head and _SUBSTATION.search(head):
        return parse_substation(text, path)
    if (cues := parse_timed_text(text, path)) is None:
        raise InputError(path, "has no timed cues in WebVTT, SRT, SBV, ASS or TTML form")
    return cues


def write_subtitles(path: PathLike, cues: Iterable[Cue]) -> None:
    """Write SubRip if the name ends in `.srt`, and otherwise WebVTT. Marked italics are kept."""
    formatted = format_srt if Path(path).suffix.lower() == ".srt" else format_vtt
    _write(Path(path), formatted(cues))


def write_vtt(path: PathLike, cues: Iterable[Cue]) -> None:
    _write(Path(path), format_vtt(cues))


def format_vtt(cues: Iterable[Cue]) -> str:
    """WebVTT in which no text can pass for markup, times or the end of a cue."""

    def escaped(text: str) -> str:
        return text.translate(_ENTITIES).replace("{\\", "&#123;\\")

    return "WEBVTT\n" + "".join(f"\n{_times(cue)}\n{_lines(escaped(cue.text))}" for cue in cues)


def format_srt(cues: Iterable[Cue]) -> str:
    """The cues as SubRip. It has no escapes, so an invisible character breaks up false markup."""
    return "".join(
        f"{number}\n{_times(cue).replace('.', ',')}\n{_lines(text)}\n"
        for number, cue in enumerate(cues, 1)
        for text in [_LOOKS_LIKE_MARKUP.sub(rf"\g<0>{WORD_JOINER}", cue.text)]
    )


def _write(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_bytes(text.encode(errors="replace"))


def _lines(text: str) -> str:
    text = tidy_lines(text.translate(_CONTROLS)).translate(_TAGS)
    return f"{text}\n" if text else ""


def _times(cue: Cue) -> str:
    return f"{_stamp(cue.start)} --> {_stamp(cue.end)}"


def _stamp(seconds: float) -> str:
    minutes, milliseconds = divmod(max(0, round(seconds * 1000)), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"
