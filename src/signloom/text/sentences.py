"""Subtitles, which are cut to fit a screen, as whole sentences (BOBSL, section 3.4)."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from signloom.core.records import Cue
from signloom.text.cues import collapse_rolling, join_text, spoken_turns
from signloom.text.language import language_of
from signloom.text.punctuation import are_punctuated, seems_to_open
from signloom.text.sentence_ends import sentence_ends

VERSION = 3

_PAUSE_BEFORE_A_CAPITAL = 2.0
_PAUSE = 5.0
_PAUSE_WITHOUT_PUNCTUATION = 1.0


class _Limit(NamedTuple):
    """The longest that a sentence may be."""

    characters: int
    seconds: float


_LONGEST = _Limit(500, 40.0)
_LONGEST_WITHOUT_PUNCTUATION = _Limit(140, 12.0)


class _CuePart(NamedTuple):
    """Part of one cue that lies within one sentence."""

    start: float
    end: float
    text: str
    is_last: bool


def to_sentences(cues: Sequence[Cue], language: str | None = None) -> list[Cue]:
    """One cue for each spoken sentence, in order of time.

    Sentences that share a cue share its time by their number of characters.
    """
    cues = in_reading_order(cues)
    language = language_of((cue.text for cue in cues), language)
    turns = list(spoken_turns(cues, english=language == "en"))
    runs: list[list[_CuePart]] = []
    for cue, said, following in zip(cues, turns, [*turns[1:], [""]], strict=False):
        for piece in _pieces(cue, said, following[0], language):
            # Stray punctuation, as in "What? ...", is no sentence of its own.
            if not runs or (runs[-1][-1].is_last and any(map(str.isalnum, piece.text))):
                runs.append([])
            runs[-1].append(piece)
    verdicts = are_punctuated([[piece.text for piece in run] for run in runs])
    return [
        Cue(part[0].start, max(p.end for p in part), join_text([p.text for p in part]))
        for run, punctuated in zip(runs, verdicts, strict=True)
        for part in _sentences(run, punctuated)
    ]


def in_reading_order(cues: Sequence[Cue]) -> list[Cue]:
    """The cues in order of time, without those that only repeat another."""
    return collapse_rolling(sorted(dict.fromkeys(cues), key=lambda cue: cue.start))


def _pieces(cue: Cue, turns: list[str], following: str, language: str | None) -> Iterator[_CuePart]:
    """A cue cut at its sentence marks and its changes of speaker."""
    found: list[tuple[str, bool]] = []
    for number, turn in enumerate(turns, 1):
        goes_on = following if number == len(turns) else ""
        ends = list(sentence_ends(turn, goes_on, language))
        for first, stop in pairwise([0, *ends, len(turn)]):
            if text := turn[first:stop].strip():
                found.append((text, not goes_on or first < max(ends, default=0)))
    return _timed(cue.start, cue.end, found)


def _timed(start: float, end: float, parts: list[tuple[str, bool]]) -> Iterator[_CuePart]:
    """Share a span among texts by their length. Each comes with whether it ends a sentence."""
    total, done = sum(len(text) for text, _ in parts), 0
    duration = max(0.0, end - start)
    for text, is_last in parts:
        first, last = (round(start + duration * n / total, 3) for n in (done, done + len(text)))
        done += len(text)
        yield _CuePart(first, last, text, is_last)


def _wrapped(text: str, width: int) -> list[str]:
    """Text in parts of about equal length, cut between words where it has spaces."""
    parts, start = [], 0
    while (left := len(text) - start) > width:
        aim = start + math.ceil(left / math.ceil(left / width))
        space = text.rfind(" ", start + 1, aim + 1)
        stop = space if space > 0 else aim
        parts.append(text[start:stop].strip())
        start = stop
    return [part for part in (*parts, text[start:].strip()) if part]


def _sentences(run: list[_CuePart], punctuated: bool) -> Iterator[list[_CuePart]]:
    """Cut the text between two marks wherever something else tells that a sentence ends."""
    limit = _LONGEST if punctuated else _LONGEST_WITHOUT_PUNCTUATION
    sentence: list[_CuePart] = []
    for whole in run:
        parts = [(text, False) for text in _wrapped(whole.text, limit.characters)]
        for piece in _timed(whole.start, whole.end, parts):
            has_words = any(map(str.isalnum, piece.text))
            if sentence and has_words and _breaks(sentence[-1], piece, punctuated):
                yield from _within(sentence, limit)
                sentence = []
            sentence.append(piece)
    yield from _within(sentence, limit)


def _breaks(before: _CuePart, piece: _CuePart, punctuated: bool) -> bool:
    pause = piece.start - before.end
    if pause > _PAUSE:
        return True
    if before.text.endswith((",", "，", "、")):
        return False
    if punctuated:
        return pause > _PAUSE_BEFORE_A_CAPITAL and piece.text[0].isupper()
    return pause > _PAUSE_WITHOUT_PUNCTUATION or seems_to_open(piece.text)


def _within(pieces: list[_CuePart], limit: _Limit) -> Iterator[list[_CuePart]]:
    """Cut an overlong run where it pauses longest, and otherwise as late as the limit allows."""
    first = 0
    while first < len(pieces):
        stop, length = first + 1, len(pieces[first].text)
        while stop < len(pieces):
            length += len(pieces[stop].text) + 1
            if length > limit.characters or pieces[stop].end - pieces[first].start > limit.seconds:
                places = range((first + stop) // 2 + 1, stop + 1)
                stop = max(places, key=lambda n: (round(pieces[n].start - pieces[n - 1].end, 1), n))
                break
            stop += 1
        yield pieces[first:stop]
        first = stop
