"""WebVTT, SubRip and SBV: lines of times, each followed by its text."""

import html
import re

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.italics import ITALIC, UPRIGHT, paired_marks
from signloom.core.records import Cue
from signloom.formats.cue_limits import LONGEST_TEXT, MAX_CUES, check_count, too_long
from signloom.formats.text import line_at

WORD_JOINER = "\u2060"
"""Invisible; it keeps text in a SubRip file from being read as markup or times."""

_TIME = r"(?:(\d{1,4}):)?([0-5]?\d):([0-5]?\d(?:[.,]\d{1,9})?)"
_FRACTION = re.compile(r"(?<=[.,])\d+")
_GAP = r"[^\S\n]*"
_ARROW = re.compile(rf"\n{_GAP}{_TIME}{_GAP}(?:--?|[–—])>{_GAP}{_TIME}(?![\w:.,])[^\n]*")
_COMMA = re.compile(rf"\n{_GAP}{_TIME},{_TIME}{_GAP}(?=\n|\Z)")
_BROKEN_ARROW = re.compile(r"^(?=.*-->)[^\S\n]*[^\s:]{0,12}:\S{0,12}\d.*", re.M)
_BROKEN_COMMA = re.compile(r"^\d+:\w\w:\w\w\.\w+,\w+:\w\w:.*", re.M)
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_EMPTY_LINE = re.compile(r"\n\n|\n[^\S\n]+\n(?=NOTE\b)")
_COUNTER_AND_TEXT = re.compile(r"\s*\d+ *\n\S")
_NO_CUE = re.compile(r"\s*(?:NOTE|STYLE|REGION|WEBVTT)\b")
_RUBY = re.compile(r"<rt\b.*?(?:</rt>|</ruby>|\Z)", re.DOTALL)
_OVERRIDE = r"\{\\[^{}]{0,400}\}"
# SubRip has no way to escape "<", so only known tags go. In WebVTT any do, but "a < b" stays.
_TAG = re.compile(
    r"</?(?:[biusc]|v|lang|ruby|rt|font|span|em|strong)(?:[.\s][^<>]{0,400})?>|<[\d:.]{9,14}>"
    rf"|{_OVERRIDE}",
    re.IGNORECASE,
)
_VTT_TAG = re.compile(rf"<[^\s<>][^<>]*>|<\S{{0,40}}\Z|{_OVERRIDE}")
_ITALIC_TAG = re.compile(r"<(/?)(?:i|em)(?:[.\s][^<>]{0,400})?>", re.IGNORECASE)
_ITALIC_OVERRIDE = re.compile(r"\{(?=\\)[^{}]{0,400}\\i([01])[^{}]{0,400}\}")
_JOINED = re.compile(f"(?<=[<{{&–—-]){WORD_JOINER}")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")


def parse_timed_text(text: str, path: PathLike) -> list[Cue] | None:
    """The cues, or None if this is none of these formats."""
    is_vtt = text[:200].lstrip().startswith("WEBVTT")
    text = "\n" + text
    timing = _ARROW if is_vtt or "-->" in text or _ARROW.search(text) else _COMMA
    fields = timing.split(text, MAX_CUES + 1)
    check_count(len(fields) // 7, path)
    if len(fields) == 1 or (timing is _COMMA) or text.count("-->") != len(fields) // 7:
        _refuse_broken_times(text, timing, path)
    if len(fields) == 1:
        return [] if is_vtt else None
    if not is_vtt and _COUNTER_AND_TEXT.match(fields[0]):
        raise InputError(path, "the first cue has no times", 1)
    _pad_milliseconds(fields)
    cues: list[Cue] = []
    # Only SubRip numbers every cue, which tells a blank line in a text from a lost line of times.
    numbered = not is_vtt and timing is _ARROW
    last = len(fields) // 7 - 1
    for h, m, s, h2, m2, s2, body in zip(*[iter(fields[1:])] * 7, strict=True):
        # Most cues are one paragraph and a blank line, and need no closer look.
        words = body.strip()
        if "\n\n" in body[:-1] or "\n" in words or (numbered and words.isdigit()):
            if (own := _own_text(body, is_vtt, numbered, len(cues) == last)) is None:
                place = list(timing.finditer(text))[len(cues)].end()
                raise InputError(path, "text after this cue has no times", line_at(text, place) - 1)
            words = own
        if len(words) > LONGEST_TEXT:
            raise too_long(len(cues), path)
        if "<" in words or "&" in words or "{" in words or "\n" in words or "\0" in words:
            words = _without_markup(words, is_vtt)
        if WORD_JOINER in words and not is_vtt:
            words = _JOINED.sub("", words)
        cues.append(Cue(_seconds(h, m, s), _seconds(h2, m2, s2), words))
    if not is_vtt and re.search(r"[^\W\d]", fields[0]) and not any(cue.text for cue in cues):
        raise InputError(path, "has text above its times, and none below them", 1)
    return cues


def _pad_milliseconds(fields: list[str]) -> None:
    for place in (3, 6) if _counts_milliseconds(fields) else ():
        fields[place::7] = [_FRACTION.sub(lambda m: m[0].zfill(3), s) for s in fields[place::7]]


def _counts_milliseconds(fields: list[str]) -> bool:
    """Whether `0:0:2.90` is 2.090 s, as Microsoft Teams means it, and not 2.9 s.

    Such a file pads no number. Decimals are padded to one width, or have no zero at their end.
    """
    fractions = set(_FRACTION.findall(" ".join(fields[3::7] + fields[6::7])))
    longer = [digits for digits in fractions if len(digits) > 1]
    if not longer or any(digits[0] == "0" or len(digits) > 3 for digits in longer):
        return False
    is_unpadded = any(h and len(m) == 1 for h, m in zip(fields[1::7], fields[2::7], strict=True))
    widths = set(map(len, fractions))
    return is_unpadded or (len(widths) > 1 and any(digits[-1] == "0" for digits in longer))


def _seconds(hours: str | None, minutes: str, seconds: str) -> float:
    whole = int(hours or 0) * 3600 + int(minutes) * 60
    return (whole * 1000 + float(seconds.replace(",", ".") + "e3")) / 1000


def _refuse_broken_times(text: str, timing: re.Pattern[str], path: PathLike) -> None:
    """Players skip such a cue, but here it would be lost, and every later one renumbered."""
    for found in (_BROKEN_ARROW if timing is _ARROW else _BROKEN_COMMA).finditer(text):
        line = found[0].strip()
        if not timing.match("\n" + line):
            cause = f"cannot read the times in {line[:80]!r}"
            raise InputError(path, cause, line_at(text, found.end()) - 1)


def _own_text(body: str, is_vtt: bool, numbered: bool, is_last: bool) -> str | None:
    """What follows a line of times, without comments and the next cue's name.

    None if it holds the text of another cue, whose times are missing.
    """
    lines = body.split("\n")[1:]
    if lines and not is_last:
        named = is_vtt and len(lines) > 1 and not lines[-2].strip()
        unspaced = is_vtt and len(lines) == 2 and not lines[0]
        if named or unspaced or (numbered and lines[-1].strip().isdigit()):
            lines.pop()
    kept: list[str] = []
    for paragraph in (_BLANK_LINE if numbered else _EMPTY_LINE).split("\n".join(lines)):
        if is_vtt and _NO_CUE.match(paragraph) and (kept or not lines[0]):
            break
        if words := paragraph.strip():
            if kept and (
                not numbered or ("\n" in words and words.partition("\n")[0].strip().isdigit())
            ):
                return None
            if not (kept and words.isdigit()):
                kept.append(words)
    return "\n".join(kept)


def _without_markup(words: str, is_vtt: bool) -> str:
    words = _BREAK.sub("\n", _RUBY.sub("", words) if "<ruby" in words else words)
    words = _ITALIC_TAG.sub(lambda tag: UPRIGHT if tag[1] else ITALIC, mark_overrides(words))
    words = (_VTT_TAG if is_vtt else _TAG).sub("", words).replace("\0", "\ufffd")
    words = html.unescape(words) if is_vtt else _ENTITY.sub(lambda m: html.unescape(m[0]), words)
    return tidy_lines(words)


def mark_overrides(words: str) -> str:
    """Turn SubStation's switches for italics, which SubRip files borrow, into our marks."""
    return _ITALIC_OVERRIDE.sub(lambda found: ITALIC if found[1] == "1" else UPRIGHT, words)


def tidy_lines(words: str) -> str:
    """The text without empty lines, and without spaces at the ends of lines."""
    return "\n".join(filter(None, map(str.strip, paired_marks(words).split("\n"))))
