"""When each word of the subtitles is spoken."""

from collections.abc import Sequence

from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.speech.listening import Advance, listen, spoken_words
from signloom.speech.matching import Match, match_cues
from signloom.text.cues import without_repeats

_SHARE_TO_BELIEVE = 0.4


def find_cues(path: PathLike, cues: Sequence[Cue], advance: Advance = None) -> list[Match]:
    """The English cues that are heard in a video, or none if its speech is not this text."""
    texts = [spoken_words(text) for text in without_repeats(cues)]
    order = sorted(range(len(cues)), key=lambda index: cues[index].start)
    if not (words := [word for index in order for word in texts[index]]):
        return []
    heard = listen(path, words, advance)
    matches = match_cues(cues, texts, heard)
    if not matches:
        return []
    # Either may be an excerpt of the other, so it is enough that most of one is accounted for.
    of_text = sum(len(match.words) for match in matches) / len(words)
    matched_time = sum(word.span.duration for match in matches for word in match.words)
    of_speech = matched_time / sum(word.span.duration for word in heard)
    return matches if max(of_text, of_speech) >= _SHARE_TO_BELIEVE else []


def word_times(path: PathLike, cues: Sequence[Cue]) -> list[list[Cue]]:
    """For each cue, the words that were heard, in lower case and with their times."""
    found = {match.cue: list(match.words) for match in find_cues(path, cues)}
    return [found.get(index, []) for index in range(len(cues))]
