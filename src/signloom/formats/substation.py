"""SubStation Alpha (`.ass`, `.ssa`): one line for each event."""

import re

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.italics import ITALIC
from signloom.core.records import Cue
from signloom.formats.cue_limits import check_count
from signloom.formats.timed_text import mark_overrides, tidy_lines

_USUAL_FIELDS = ("layer", "start", "end", "style", "name", "left", "right", "top", "effect", "text")
_TIME = re.compile(r" *(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?) *")
_OVERRIDE = re.compile(r"\{[^{}]*\}")
_DRAWING = re.compile(r"\{[^{}]*\\p[1-9]")


def parse_substation(text: str, path: PathLike) -> list[Cue]:
    """Each line of dialogue as a cue; a drawing has no text."""
    check_count(text.lower().count("dialogue:"), path)
    cues = []
    names = list(_USUAL_FIELDS)
    style_names: list[str] = []
    italic_styles = set()
    for number, line in enumerate(text.split("\n"), 1):
        kind, _, values = line.strip().partition(":")
        if kind.lower() == "format" and values.lower().endswith("text"):
            names = [name.strip() for name in values[:1000].lower().split(",")]
        elif kind.lower() == "format":
            style_names = [name.strip() for name in values[:1000].lower().split(",")]
        elif kind.lower() == "style":
            style = dict(zip(style_names, map(str.strip, values.split(",")), strict=False))
            if style.get("italic", "0") != "0":
                italic_styles.add(style.get("name"))
        elif kind.lower() == "dialogue":
            fields = dict(zip(names, values.split(",", len(names) - 1), strict=False))
            start, end = (_TIME.fullmatch(fields.get(name, "")) for name in ("start", "end"))
            if not start or not end or "text" not in fields:
                raise InputError(path, f"cannot read the times and fields in {line[:80]!r}", number)
            words = ITALIC * (fields.get("style", "").strip() in italic_styles) + fields["text"]
            cues.append(Cue(_seconds(start), _seconds(end), _without_markup(words)))
    return cues


def _without_markup(words: str) -> str:
    words = "" if _DRAWING.search(words) else _OVERRIDE.sub("", mark_overrides(words))
    return tidy_lines(words.replace("\\N", "\n").replace("\\n", "\n").replace("\\h", " "))


def _seconds(time: re.Match[str]) -> float:
    return round(3600 * int(time[1]) + 60 * int(time[2]) + float(time[3]), 3)
