"""Italics inside a subtitle's text, marked by two characters that Unicode keeps for internal use.

Tags would not do, since a subtitle's own words may look like tags.
"""

import re
from collections.abc import Iterable

from signloom.core.records import Cue

ITALIC, UPRIGHT = "\ufdd0", "\ufdd1"
_MARK = re.compile(f"([{ITALIC}{UPRIGHT}])")


def plain_text(text: str) -> str:
    """The text without its marks."""
    return text if text.isascii() else text.replace(ITALIC, "").replace(UPRIGHT, "")


def plain_cues(cues: Iterable[Cue]) -> list[Cue]:
    """The cues without their marks."""
    return [c if c.text.isascii() else Cue(c.start, c.end, plain_text(c.text)) for c in cues]


def paired_marks(text: str) -> str:
    """The same text with every run of italics opened and closed once, close around its words."""
    if text.isascii():
        return text
    runs: list[tuple[bool, list[str]]] = [(False, [])]
    wanted = False
    for piece in _MARK.split(text):
        if piece in (ITALIC, UPRIGHT):
            wanted = piece == ITALIC
        elif wanted != runs[-1][0] and piece.strip():
            runs.append((wanted, [piece]))
        else:
            runs[-1][1].append(piece)
    return "".join(_italic("".join(run)) if italic else "".join(run) for italic, run in runs)


def _italic(words: str) -> str:
    first, stop = len(words) - len(words.lstrip()), len(words.rstrip())
    return f"{words[:first]}{ITALIC}{words[first:stop]}{UPRIGHT}{words[stop:]}"
