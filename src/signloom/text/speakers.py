"""The names and dashes by which subtitles show who speaks."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_TURN = re.compile(r"(?:>>+|[-–—‐](?![-\d]))\s*")
_PREFIX = re.compile(r"([^:：\n]{1,80})(?::(?:\s+|$)|：\s*)")
_REMARK = re.compile(r"\s?[(（\[][^()（）\[\]]*[)）\]]")
_FEW_WORDS = re.compile(r"[^\W\d_][\w.'’-]{0,20}(?: [\w.'’#&-]{1,20}){0,2}")
_ROLE = re.compile(r"speaker ?\d+|narrator|interviewer|man|woman|both|all", re.IGNORECASE)
_OFTEN = 0.1
"""The share of cues from which even a prefix that looks like speech is a speaker."""


class Speakers:
    """The speakers of one subtitle file, which are the prefixes that recur before a colon.

    `Anna:` is a speaker if she comes back, and `He said:` only if it comes back often. Where most
    cues name their speaker, as a meeting's do, someone who speaks just once is known too.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        cues = [[_parts(line).name for line in text.split("\n")] for text in texts]
        counts = Counter(name for names in cues for name in names if name)
        self._names = {
            name
            for name, count in counts.items()
            if count > 1 and (_is_capitalised(name) or count >= _OFTEN * len(cues))
        }
        opening = [names[0] for names in cues if names[0]]
        if 2 * sum(counts[name] > 1 for name in opening) > len(cues):
            names_all = len(opening) >= (1 - _OFTEN) * len(cues)
            self._names |= {name for name in opening if names_all or counts[name] > 1}
        self._speaking: str | None = None

    def without_remarks(self, text: str) -> str:
        """A cue with `Anna (she/her):` or `TOM [softly]:` cut down to the name and its colon."""
        return "\n".join(
            f"{dash}{name}: {words}" if self._is_speaker(name, False) else line
            for line in text.split("\n")
            for dash, name, words in [_parts(line)]
        )

    def take_off(self, line: str, in_capitals: bool) -> tuple[str, bool]:
        """The next line without its opening dash or name, and whether someone new says it."""
        (dash, name, words), before = _parts(line), self._speaking
        if self._is_speaker(name, in_capitals and not dash):
            self._speaking = name
            return words, name != before or bool(dash)
        self._speaking = None if dash else before
        return line.removeprefix(dash), bool(dash)

    def _is_speaker(self, name: str, in_capitals: bool) -> bool:
        if name in self._names or _ROLE.fullmatch(name):
            return True
        # Where all is in capitals, a few words before a colon are as likely to be speech.
        is_speech = in_capitals and " " in name
        return (
            name.isupper() and len(name) > 1 and bool(_FEW_WORDS.fullmatch(name)) and not is_speech
        )


class _LineParts(NamedTuple):
    dash: str
    name: str
    """What stands before the first colon, without remarks in brackets. It may be empty."""
    words: str


def _parts(line: str) -> _LineParts:
    dash = turn[0] if (turn := _TURN.match(line)) else ""
    if not (found := _PREFIX.match(line, len(dash))):
        return _LineParts(dash, "", line[len(dash) :])
    return _LineParts(dash, " ".join(_REMARK.sub("", found[1]).split()), line[found.end() :])


def _is_capitalised(name: str) -> bool:
    """Whether words begin and end as a name does: `Ana de la Cruz`, but not `He said`."""
    words = name.split()
    return words[0][0].isupper() and not words[-1][0].islower()
