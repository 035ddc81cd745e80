"""When each word of the subtitles is spoken."""

from collections.abc import Sequence

from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.speech.listening import Advance, listen, spoken_words
from signloom.speech.matching import Match, match_cues
from signloom.text.cues import without_repeats


def find_cues(path: PathLike, cues: Sequence[Cue], advance: Advance = None) -> list[Match]:
    """The English cues that are heard in a video, or none if its speech is not this text."""
    texts = [spoken_words(text) for text in without_repeats(cues)]
    order = sorted(range(len(cues)), key=lambda index: cues[index].start)
    if not (words := [word for index in order for word in texts[index]]):
        return []
    return match_cues(cues, texts, listen(path, words, advance))


def word_times(path: PathLike, cues: Sequence[Cue]) -> list[list[Cue]]:
    """For each cue, the words that were heard, in lower case and with their times."""
    found = {match.cue: list(match.words) for match in find_cues(path, cues)}
    return [found.get(index, []) for index in range(len(cues))]
