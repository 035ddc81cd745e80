"""Spottings as anchors: a sign for one of a cue's words probably lies inside that cue."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

from signloom.alignment.records import Anchor
from signloom.core.records import Annotation, Cue
from signloom.data.selection import USABLE
from signloom.text.lemmas import content_lemmas
from signloom.text.words import without_variant

_BEFORE, _AFTER = 8.0, 16.0
"""Seconds around a cue's spoken time in which its signs are looked for."""
_MOST_PER_CUE = 6


def find_anchors(
    cues: Sequence[Cue], spottings: Iterable[Annotation], language: str | None
) -> dict[int, list[Anchor]]:
    """By position in `cues`, the surest spottings of each cue's words."""
    by_word: dict[str, list[Anchor]] = defaultdict(list)
    for spotting in spottings:
        if spotting.label and USABLE.accepts(spotting, "spotting"):
            score = 1.0 if spotting.verdict or spotting.score is None else spotting.score
            time = spotting.span.middle if spotting.peak is None else spotting.peak
            for word in content_lemmas(without_variant(spotting.label), language)[:1]:
                by_word[word].append(Anchor(time, min(max(score, 0.0), 1.0)))
    for found in by_word.values():
        found.sort()
    anchors = {}
    for position, cue in enumerate(cues if by_word else ()):
        near = []
        for word in set(content_lemmas(cue.text, language)) & by_word.keys():
            found = by_word[word]
            first, stop = (
                bisect_left(found, (t,)) for t in (cue.start - _BEFORE, cue.end + _AFTER)
            )
            near += found[first:stop]
        if near:
            anchors[position] = sorted(near, key=lambda a: (-a.score, a.time))[:_MOST_PER_CUE]
    return anchors
