"""Whether subtitles end their sentences with marks. One file may do so in some parts only."""

import re
from collections.abc import Sequence
from itertools import pairwise

_FULL_STOP = re.compile(r"[.…。｡۔।॥։።]\W{0,3}\Z")
_LONGEST_RUN = 500
"""The most characters that punctuated text goes without a mark."""
_NEIGHBOURS = 5
_STARTS_PER_STOP = 2
"""With more unmarked starts of a sentence than this to a full stop, text is unpunctuated."""
_WITHOUT_CASE = 0.4
"""What a start counts for in capitals or in a script that has none, where any cue could be one."""


def are_punctuated(runs: Sequence[Sequence[str]]) -> list[bool]:
    """For each run of cues between two marks, whether it may be taken for one sentence.

    Only full stops count in favour, as those who leave them out still write `?` and `!`.
    """
    stops = [bool(_FULL_STOP.search(run[-1][-4:])) for run in runs]
    starts = [_unmarked_starts(run) for run in runs]
    verdicts = []
    for number, run in enumerate(runs):
        near = slice(max(0, number - _NEIGHBOURS), number + _NEIGHBOURS + 1)
        # One long run must not outweigh all its neighbours.
        starts_near = sum(min(count, _STARTS_PER_STOP + 1) for count in starts[near])
        going_on = sum(text[0].islower() for text in run[1:])
        verdicts.append(
            starts_near < _STARTS_PER_STOP * sum(stops[near]) + any(stops[near])
            and starts[number] <= _STARTS_PER_STOP * (1 + going_on)
            and sum(map(len, run[1:])) <= _LONGEST_RUN
        )
    return verdicts


def seems_to_open(text: str) -> bool:
    """Whether a cue begins as a sentence would. The English `I` always has a capital."""
    first = text.lstrip("¿¡")[:1]
    return first.isalpha() and not first.islower() and not text.startswith(("I ", "I'", "I’"))


def _unmarked_starts(run: Sequence[str]) -> float:
    return sum(
        _WITHOUT_CASE if text == text.upper() else 1
        for before, text in pairwise(run)
        if seems_to_open(text) and not before.endswith((",", "，", "、", ":", ";"))
    )
