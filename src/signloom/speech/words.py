"""When the subtitles' cues, and their words, are spoken."""

from collections.abc import Sequence

from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.media.audio import read_audio
from signloom.speech.listening import Advance, recognise_words, spoken_words
from signloom.speech.matching import Match, match_cues
from signloom.speech.phones import phone_scores
from signloom.speech.placing import FEWEST_CUES, place_cues
from signloom.speech.screening import may_be_spoken
from signloom.text.cues import without_repeats

_ENOUGH = 0.8
"""The share of the words whose placing leaves the recogniser too little to add."""


def find_cues(path: PathLike, cues: Sequence[Cue], advance: Advance = None) -> list[Match]:
    """The English cues that are heard in a video, or none if its speech is not this text.

    The recogniser takes twenty times as long as placing, so it runs only where that falls short.
    """
    texts = _texts(cues)
    placed = []
    if sum(map(bool, texts)) >= FEWEST_CUES:
        scores = phone_scores(read_audio(path))
        if not may_be_spoken(cues, texts, scores):
            return []
        placed = place_cues(cues, texts, scores)
    if _words_in(placed, texts) >= _ENOUGH * sum(map(len, texts)):
        return placed
    heard = _recognised(path, cues, texts, advance)
    return max(heard, placed, key=lambda matches: _words_in(matches, texts))


def word_times(path: PathLike, cues: Sequence[Cue]) -> list[list[Cue]]:
    """For each cue, the words that were heard, in lower case and with their times."""
    found = {match.cue: list(match.words) for match in _recognised(path, cues, _texts(cues))}
    return [found.get(index, []) for index in range(len(cues))]


def _texts(cues: Sequence[Cue]) -> list[list[str]]:
    return [spoken_words(text) for text in without_repeats(cues)]


def _words_in(matches: list[Match], texts: list[list[str]]) -> int:
    return sum(len(texts[match.cue]) for match in matches)


def _recognised(
    path: PathLike, cues: Sequence[Cue], texts: list[list[str]], advance: Advance = None
) -> list[Match]:
    order = sorted(range(len(cues)), key=lambda index: cues[index].start)
    if not (words := [word for index in order for word in texts[index]]):
        return []
    return match_cues(cues, texts, recognise_words(path, words, advance))
