"""Subtitles, which are cut to fit a screen, as whole sentences (BOBSL, section 3.4)."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from signloom.core.records import Cue
from signloom.text.cues import collapse_rolling, join_text, spoken_turns
from signloom.text.language import language_of
from signloom.text.sentence_ends import sentence_ends

VERSION = 2

_PAUSE_BEFORE_A_CAPITAL = 2.0
_PAUSE = 5.0
_PAUSE_WITHOUT_PUNCTUATION = 1.0
_CHARACTERS_PER_MARK = 400


class _Limit(NamedTuple):
    characters: int
    seconds: float


_LONGEST = _Limit(500, 40.0)
_LONGEST_WITHOUT_PUNCTUATION = _Limit(140, 12.0)


class _Piece(NamedTuple):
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
    texts = [text for said in turns for text in said]
    marks = sum(1 for text in texts for _ in sentence_ends(text, "", language))
    punctuated = marks * _CHARACTERS_PER_MARK > sum(map(len, texts))
    limit = _LONGEST if punctuated else _LONGEST_WITHOUT_PUNCTUATION
    pieces = [
        piece
        for cue, said, following in zip(cues, turns, [*turns[1:], [""]], strict=False)
        for piece in _pieces(cue, said, following[0], language, limit)
    ]
    return [
        Cue(part[0].start, max(p.end for p in part), join_text([p.text for p in part]))
        for sentence in _sentences(pieces, punctuated)
        for part in _within(sentence, limit)
    ]


def in_reading_order(cues: Sequence[Cue]) -> list[Cue]:
    """The cues in order of time, without those that only repeat another."""
    return collapse_rolling(sorted(dict.fromkeys(cues), key=lambda cue: cue.start))


def _pieces(
    cue: Cue, turns: list[str], following: str, language: str | None, limit: _Limit
) -> Iterator[_Piece]:
    found: list[tuple[str, bool]] = []
    for number, turn in enumerate(turns, 1):
        goes_on = following if number == len(turns) else ""
        ends = list(sentence_ends(turn, goes_on, language))
        for first, stop in pairwise([0, *ends, len(turn)]):
            if parts := _wrapped(turn[first:stop].strip(), limit.characters):
                found += [(part, False) for part in parts[:-1]]
                found.append((parts[-1], not goes_on or first < max(ends, default=0)))
    total, done = sum(len(text) for text, _ in found), 0
    duration = max(0.0, cue.end - cue.start)
    for text, is_last in found:
        start, end = (round(cue.start + duration * n / total, 3) for n in (done, done + len(text)))
        done += len(text)
        yield _Piece(start, end, text, is_last)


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


def _sentences(pieces: list[_Piece], punctuated: bool) -> Iterator[list[_Piece]]:
    sentence: list[_Piece] = []
    for piece in pieces:
        # Stray punctuation, as in "What? ...", is no sentence of its own.
        if (
            sentence
            and any(map(str.isalnum, piece.text))
            and _breaks(sentence[-1], piece, punctuated)
        ):
            yield sentence
            sentence = []
        sentence.append(piece)
    if sentence:
        yield sentence


def _breaks(before: _Piece, piece: _Piece, punctuated: bool) -> bool:
    pause = piece.start - before.end
    if before.is_last or pause > _PAUSE:
        return True
    if before.text.endswith((",", "，", "、")):
        return False
    if punctuated:
        return pause > _PAUSE_BEFORE_A_CAPITAL and piece.text[0].isupper()
    opens = piece.text[0].isalpha() and not piece.text[0].islower()
    return pause > _PAUSE_WITHOUT_PUNCTUATION or (opens and not piece.text.startswith(("I ", "I'")))


def _within(pieces: list[_Piece], limit: _Limit) -> Iterator[list[_Piece]]:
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
