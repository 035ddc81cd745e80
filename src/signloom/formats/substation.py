"""SubStation Alpha (`.ass`, `.ssa`): one line for each event."""

import re

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.formats.timed_text import tidy_lines

_TIMES = re.compile(r"Dialogue:[^,]*(?:, *\d{1,2}:\d\d?:\d\d?\.\d{1,3} *){2}(?:,[^,]*){6},")
_OVERRIDE = re.compile(r"\{[^{}]*\}")
_DRAWING = re.compile(r"\{[^{}]*\\p[1-9]")


def parse_substation(text: str, path: PathLike) -> list[Cue]:
    """Each line of dialogue as a cue; a drawing has no text."""
    cues = []
    for number, line in enumerate(text.split("\n"), 1):
        if not (line := line.strip()).startswith("Dialogue:"):
            continue
        if not _TIMES.match(line):
            raise InputError(path, f"cannot read the times and fields in {line[:80]!r}", number)
        _, start, end, *_, words = line.split(",", 9)
        words = "" if _DRAWING.search(words) else _OVERRIDE.sub("", words)
        words = words.replace("\\N", "\n").replace("\\n", "\n").replace("\\h", " ")
        cues.append(Cue(_seconds(start), _seconds(end), tidy_lines(words)))
    return cues


def _seconds(time: str) -> float:
    hours, minutes, seconds = map(float, time.split(":"))
    return round(3600 * hours + 60 * minutes + seconds, 3)
