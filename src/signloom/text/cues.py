"""What is said in subtitles, apart from repeats, lyrics, sounds, speakers' names and credits."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from signloom.core.records import Cue
from signloom.text.speakers import Speakers

_TOUCHING = 0.25
_ROLLING_LINES = 4

_BRACKETED = re.compile(r"\[[^\[\]]{0,300}\]:?|【[^【】]{0,300}】|^[ -]*\*[^*\n]{1,100}\* *$", re.M)
_PARENTHESES = re.compile(r"(?<!\()[(（][^()（）]{0,300}[)）]:?")
_NOTES = "♪♫♬♩🎵🎶"
_LYRICS = re.compile(
    rf"[{_NOTES}]{{2,}} *$|[{_NOTES}]+(?:[^{_NOTES}\n]|\n(?![-–—>{_NOTES}]))*[{_NOTES}]*"
    r"|^[ -]*#(?=\s|$)(?:[^#\n]|\n(?![-–—>#]))*#?",
    re.MULTILINE,
)
_SUNG_TO_THE_END = re.compile(rf"[^{_NOTES}#]*(?:\w,? ?[{_NOTES}]+| #)")
_TURN_INSIDE = re.compile(r"(?<=[.!?…]) (?=[-–—] ?[^\W\d])| (?=>>)")
_CREDIT = re.compile(
    r"^\W{0,3}(?:(?:\w+ ){0,2}(?:subtitl\w+|caption\w*|subs|transcri\w+|translat\w+|sync\w*)"
    r"(?: (?:and|&) \w+)?(?: (?:provided|made possible|performed|sponsored))?(?: by\b|:)"
    r"|untertitel\w*(?::| im auftrag| von| de[rs]\b)|sous-titr\w+(?: ?:| par| réalisés| st\b)"
    r"|subtítulos (?:por|de|realizados)|sottotitoli (?:a cura|di|creati)|ondertitel\w*(?::| door)"
    r"|legendas?(?::| por| pela)|e-?mail:? ?subtitl|accessibility@|copyright (?:©|\(c\)|\w+ \d{4}))"
    r"|^©|amara\.org|opensubtitles|addic7ed",
    re.IGNORECASE | re.MULTILINE,
)
_CREDITS_WITHIN = 5
_FINISHED = re.compile(r"[.!?…:\"”'’)\]]$")


def collapse_rolling(cues: Sequence[Cue]) -> list[Cue]:
    """Leave each word once, where captions roll up or grow, as YouTube's and live ones do.

    In a file that does not roll, a repeated line was really said twice, and stays.
    """
    cues = [cue for cue in cues if cue.text.strip()]
    kept: list[Cue] = []
    for cue, text in zip(cues, without_repeats(cues), strict=True):
        if text:
            kept.append(replace(cue, text=text))
        else:
            kept[-1] = replace(kept[-1], end=max(kept[-1].end, cue.end))
    return kept


def without_repeats(cues: Sequence[Cue]) -> list[str]:
    """Each cue's text; if the captions roll, only what it adds to the cue before."""
    added = [_added_text(before, cue) for before, cue in pairwise(cues)]
    rolled = [cue for cue, new in zip(cues[1:], added, strict=True) if new]
    clear = len(rolled) >= 3 or any("\n" in cue.text for cue in rolled)
    if not clear or len(rolled) < len(added) / 4:
        return [cue.text for cue in cues]
    return [cue.text if new is None else new for cue, new in zip(cues, [None, *added], strict=True)]


def _added_text(before: Cue, cue: Cue) -> str | None:
    """What a cue adds to the last lines of the one before; None if it does not repeat them."""
    if not before.text or cue.start - before.end > _TOUCHING:
        return None
    lines = before.text.split("\n")[-_ROLLING_LINES:]
    for first in range(len(lines)):
        repeated = "\n".join(lines[first:])
        rest = cue.text[len(repeated) :]
        if cue.text.startswith(repeated) and not rest[:1].strip():
            return rest.strip()
    return None


def spoken_text(text: str) -> str:
    """The words that are said in one cue, on one line."""
    return " ".join(filter(None, _turns(text, Speakers([]))))


def spoken_turns(cues: Sequence[Cue], english: bool) -> Iterator[list[str]]:
    """For each cue, what each speaker says.

    The first entry goes on from the cue before, and is empty if someone new begins. A cue in which
    nothing is said has only that empty entry.
    """
    speakers = Speakers([cue.text for cue in cues])
    # British subtitles describe sounds in capitals, which only shows if speech is not in capitals.
    capitals_are_sounds = english and 2 * sum(cue.text.isupper() for cue in cues) <= len(cues)
    finished = True
    for number, cue in enumerate(cues):
        text = unicodedata.normalize("NFC", cue.text)
        at_an_end = min(number, len(cues) - 1 - number) < _CREDITS_WITHIN
        if at_an_end and (credit := _CREDIT.search(text)) and (finished or text[:1].isupper()):
            text = text[: text.rfind("\n", 0, credit.start() + 1) + 1]
        if capitals_are_sounds:
            text = _without_capital_lines(text, finished)
        turns = _turns(text, speakers)
        finished = not turns[-1] or bool(_FINISHED.search(turns[-1]))
        yield turns


def _without_capital_lines(text: str, finished: bool) -> str:
    lines, kept = text.split("\n"), []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        described = line.isupper() and re.fullmatch(r"[A-Z][A-Z' ,-]{2,}[A-Z]", line)
        if not (described and finished and not following[:1].islower()):
            kept.append(line)
            finished = bool(_FINISHED.search(line))
    return "\n".join(kept)


def _turns(text: str, speakers: Speakers) -> list[str]:
    if _SUNG_TO_THE_END.fullmatch(text):
        return [""]
    text = speakers.without_remarks(text)
    text = _PARENTHESES.sub(_unless_spoken, _LYRICS.sub("", _BRACKETED.sub("", text)))
    turns: list[list[str]] = [[]]
    in_capitals = text.isupper()
    for line in _TURN_INSIDE.sub("\n", text).split("\n"):
        line, is_new = speakers.take_off(" ".join(line.split()), in_capitals)
        if is_new:
            turns.append([])
        if any(map(str.isalnum, line)) or (line and turns[-1]):
            turns[-1].append(line)
    return [join_text(lines) for place, lines in enumerate(turns) if lines or not place]


def _unless_spoken(found: re.Match[str]) -> str:
    """An aside within a sentence; nothing for one that describes a sound or names a speaker."""
    before = found.string[max(0, found.start() - 8) : found.start()].rstrip(" ")
    within = before.rstrip("\n,;")[-1:].isalnum()
    described = found[0].endswith(":") or _is_loud_sound(found[0]) or not within
    return "" if described else found[0]


def _is_loud_sound(aside: str) -> bool:
    """Whether an aside describes a sound, as (LAUGHS) does and the abbreviation (BSL) does not."""
    return aside.isupper() and len(aside) > len("(NASA)")


def join_text(pieces: Sequence[str]) -> str:
    """Join pieces of text with spaces between them, except in Chinese and Japanese."""
    joined = list(pieces[:1])
    for before, piece in pairwise(pieces):
        joined.append(piece if _is_unspaced(before[-1]) and _is_unspaced(piece[0]) else f" {piece}")
    return "".join(joined)


def _is_unspaced(character: str) -> bool:
    return (
        "\u3000" <= character <= "\u30ff"
        or "\u3400" <= character <= "\u9fff"
        or "\uff00" <= character <= "\uff65"
    )
