"""Anchors: a sign that stands for one of a cue's words probably lies inside that cue."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from signloom.alignment.records import Anchor
from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.data.selection import USABLE
from signloom.text.language import language_of
from signloom.text.lemmas import content_lemmas
from signloom.text.words import without_variant

_BEFORE, _AFTER = 8.0, 16.0
"""Seconds around a cue's spoken time in which its signs are looked for."""
_MOST_PER_CUE = 6
_LEAST_CHANCE = 0.03
"""A less likely suggestion is no anchor."""
_SAME_SIGN = 0.3
"""Seconds within which two anchors of one word are one sign, found in two ways."""


def find_anchors(
    cues: Sequence[Cue], signs: Iterable[Annotation], language: str | None
) -> dict[int, list[Anchor]]:
    """By position in `cues`, the surest of the signs nearby whose labels are the cue's words.

    `signs` are spottings, people's glosses, or the result of `suggested_words`. The cues'
    `language` is guessed if it is None.
    """
    if not (signs := list(signs)):
        return {}
    language = language_of((cue.text for cue in cues), language)
    by_word = _anchors_by_word(signs, language)
    anchors = {}
    for position, cue in enumerate(cues):
        near = []
        for word in set(content_lemmas(cue.text, language)) & by_word.keys():
            found = by_word[word]
            first, stop = (
                bisect_left(found, (t,)) for t in (cue.start - _BEFORE, cue.end + _AFTER)
            )
            # A word that is signed several times nearby says less about which is this cue's.
            count = max(1.0, sum(anchor.score for anchor in found[first:stop]))
            near += [Anchor(time, score / count) for time, score in found[first:stop]]
        if near:
            anchors[position] = sorted(near, key=lambda a: (-a.score, a.time))[:_MOST_PER_CUE]
    return anchors


def suggested_words(span: Span, predictions: Iterable[tuple[str, float]]) -> Iterator[Annotation]:
    """A record for each gloss that a sign may have, with its chance as the score."""
    for label, chance in predictions:
        if chance >= _LEAST_CHANCE:
            yield Annotation(span=span, label=label, score=chance)


def _anchors_by_word(signs: Iterable[Annotation], language: str | None) -> dict[str, list[Anchor]]:
    """In order of time. A label stands for its first word with a meaning: TO-MOVE2 for move."""

    @cache
    def first_word(label: str) -> list[str]:
        return content_lemmas(re.sub("[-_]", " ", without_variant(label)), language)[:1]

    found = []
    for sign in signs:
        if sign.label and USABLE.accepts(sign, "spotting"):
            score = 1.0 if sign.verdict or sign.score is None else min(max(sign.score, 0.0), 1.0)
            time = sign.span.middle if sign.peak is None else sign.peak
            found += [(word, Anchor(time, score)) for word in first_word(sign.label)]
    by_word: dict[str, list[Anchor]] = defaultdict(list)
    for word, anchor in sorted(found):
        own = by_word[word]
        if own and anchor.time - own[-1].time < _SAME_SIGN:
            anchor = max(own.pop(), anchor, key=lambda one: one.score)
        own.append(anchor)
    return by_word
