"""The limits that cues must keep to, whatever their format."""

import unicodedata

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.records import Cue

MAX_CUES = 200_000
LONGEST_TEXT = 10_000
LATEST_HOUR = 100


def check_count(count: int, path: PathLike) -> None:
    if count > MAX_CUES:
        raise InputError(path, f"has more than the limit of {MAX_CUES:,} cues")


def too_long(position: int, path: PathLike) -> InputError:
    return InputError(path, f"cue {position + 1} is over the limit of {LONGEST_TEXT:,} characters")


def checked(cues: list[Cue], path: PathLike) -> list[Cue]:
    """The same cues with their accents composed. One that is too long or too late is refused."""
    for position, cue in enumerate(cues):
        if len(cue.text) > LONGEST_TEXT:
            raise too_long(position, path)
        if cue.start > LATEST_HOUR * 3600 or cue.end > LATEST_HOUR * 3600:
            raise InputError(path, f"cue {position + 1} is beyond the limit of {LATEST_HOUR} hours")
        if not cue.text.isascii():
            cues[position] = Cue(cue.start, cue.end, unicodedata.normalize("NFC", cue.text))
    return cues
