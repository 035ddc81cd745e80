"""Subtitles that are a list of words, and so label clips instead of making sentences."""

from collections.abc import Sequence
from statistics import median

from signloom.core.records import Cue
from signloom.text.titles import MOST_WORDS, caption_label

_SHORTEST_SHOWING = 0.7
"""Speech that is captioned word by word goes faster than this."""
_LONGEST_WORD = 24
_LONGEST_UNSPACED_WORD = 6
_FIRST_UNSPACED_SCRIPT = "\u0e00"


def are_label_captions(cues: Sequence[Cue]) -> bool:
    """Whether most cues are one word, nearly all are short, and few end as a sentence does."""
    labels = [caption_label(cue.text) or "" for cue in cues]
    single = sum(map(_is_one_word, labels))
    short = sum(0 < len(label.split()) <= MOST_WORDS for label in labels)
    stopped = sum(cue.text.rstrip().endswith(tuple(".?!,…。？！")) for cue in cues)
    return (
        bool(cues)
        and single >= 0.6 * len(cues)
        and short >= 0.8 * len(cues)
        and stopped <= 0.3 * len(cues)
        and median(cue.span.duration for cue in cues) >= _SHORTEST_SHOWING
    )


def wants_ocr(mode: str, cues: Sequence[Cue]) -> bool:
    """Whether a video's pictures are to be read, given `--labels` and its subtitles."""
    return mode == "ocr" or (mode == "auto" and not cues)


def _is_one_word(label: str) -> bool:
    unspaced = max(label, default="") >= _FIRST_UNSPACED_SCRIPT
    longest = _LONGEST_UNSPACED_WORD if unspaced else _LONGEST_WORD
    return 0 < len(label) <= longest and " " not in label
