"""When a sentence is likely to be signed.

The aligner's own timing is never used: it rests on spottings, and would feed them back.
"""

from signloom.core.records import BY_PEOPLE, SPOKEN_TIMINGS, Cue, Sentence
from signloom.core.time import USUAL_LAG, Span


def cue_of(sentence: Sentence) -> Cue:
    """A sentence as a cue: at the time that a person gave it, or else as spoken."""
    span = sentence.timing(*BY_PEOPLE, *SPOKEN_TIMINGS) or sentence.span
    return Cue(*span, sentence.text)


def signing_window(sentence: Sentence) -> Span:
    """When a sentence is signed: as a person timed it, or as spoken plus the usual lag."""
    cue = cue_of(sentence)
    return sentence.timing(*BY_PEOPLE) or Span(cue.start, cue.end + USUAL_LAG)
