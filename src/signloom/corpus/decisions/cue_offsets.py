"""How far each sentence has moved between two versions of a subtitle file."""

import math
import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from heapq import nlargest
from itertools import accumulate
from typing import NamedTuple

from signloom.core.records import Cue
from signloom.core.time import Span

Pair = tuple[int, int]
"""A position in the old sequence and one in the new."""

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}]+")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_WORDS_OF_A_LANDMARK = 4
_LANDMARKS_EACH_SIDE = 3
_NEIGHBOURS = 10
_MOST_CANDIDATES = 20
"""Keeps the work linear even in a file whose cues all have the same time."""
_WORTH_OF_THE_SAME_TIME = 0.3
"""Beside 1 for the same text at that time."""
_SLACK = 0.75
"""Seconds by which a sentence may seem to start before the last one has ended."""
_COST_OF_A_JUMP = 1.5
"""More than one sentence is worth, so that a single moved cue does not count as a shift."""


class CueWord(NamedTuple):
    key: str
    """Without case or punctuation."""
    position: int
    """Where it starts in its sentence's text."""


class ReadCue(NamedTuple):
    """A sentence as it is compared."""

    span: Span
    length: int
    words: list[CueWord]
    key: str

    @classmethod
    def of(cls, cue: Cue) -> "ReadCue":
        found = (CueWord(plain_text(word[0]), word.start()) for word in _WORD.finditer(cue.text))
        words = [word for word in found if word.key] or [CueWord(cue.text, 0)]
        return cls(cue.span, len(cue.text) or 1, words, "".join(word.key for word in words))

    def time_of(self, word: CueWord) -> float:
        return self.span.start + self.span.duration * word.position / self.length


def plain_text(text: str) -> str:
    """The letters and digits of a text, which retyping its quotes, case or spaces leaves alone."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold())


def heaviest_chain(weighted: Iterable[tuple[int, int, float]]) -> list[Pair]:
    """Of pairs with weights, the heaviest choice that keeps the order of both sequences."""
    # The best chain that ends at each new position; both the ends and the totals rise.
    ends, totals, tips = [-1], [0.0], [-1]
    links: list[tuple[Pair, int]] = []
    for old, new, weight in sorted(weighted, key=lambda pair: (pair[0], -pair[1])):
        place = bisect_left(ends, new)
        total = totals[place - 1] + weight
        if place < len(ends) and ends[place] == new and totals[place] >= total:
            continue
        links.append(((old, new), tips[place - 1]))
        beaten = slice(place, bisect_right(totals, total, place))
        ends[beaten], totals[beaten], tips[beaten] = [new], [total], [len(links) - 1]
    chain, tip = [], tips[-1]
    while tip >= 0:
        pair, tip = links[tip]
        chain.append(pair)
    return chain[::-1]


def landmarks(old: Sequence[ReadCue], new: Sequence[ReadCue]) -> dict[Pair, float]:
    """Pairs whose whole text, start or end occurs once in each file, with their offsets."""

    def head(cue: ReadCue) -> str:
        return "".join(word.key for word in cue.words[:_WORDS_OF_A_LANDMARK])

    def tail(cue: ReadCue) -> str:
        return "".join(word.key for word in cue.words[-_WORDS_OF_A_LANDMARK:])

    found = {(i, j): new[j].span.end - old[i].span.end for i, j in _unique(old, new, tail)}
    for i, j in (*_unique(old, new, head), *_unique(old, new, lambda cue: cue.key)):
        found[i, j] = new[j].span.start - old[i].span.start
    return found


class CuesByTime:
    """Finds the sentences of a file, which are in order of time, that overlap a span."""

    def __init__(self, cues: Sequence[ReadCue]) -> None:
        self.cues = cues
        self._starts = [cue.span.start for cue in cues]
        self._ends_so_far = list(accumulate((cue.span.end for cue in cues), max))

    def around(self, span: Span) -> range:
        middle = bisect_left(self._starts, span.start)
        first = max(bisect_left(self._ends_so_far, span.start), middle - _MOST_CANDIDATES)
        return range(first, min(bisect_right(self._starts, span.end), middle + _MOST_CANDIDATES))


def local_offsets(
    old: Sequence[ReadCue], new: CuesByTime, marks: dict[Pair, float], orphans: Set[int]
) -> list[float]:
    """For each old sentence, by how many seconds its part of the file has shifted.

    Nearby landmarks propose offsets, and the best path through them is found as in Viterbi
    decoding. So the offset may drift, as with another frame rate, or jump where a break was cut.
    """
    from rapidfuzz.fuzz import partial_ratio, ratio

    def fit(i: int, span: Span, other: ReadCue) -> float:
        # Nothing should be found in the place of an orphan but its own words.
        key, same_time = old[i].key, (-1 if i in orphans else 1) * _WORTH_OF_THE_SAME_TIME
        whole = span.iou(other.span) * (same_time + ratio(key, other.key) ** 2 / 1e4)
        # A sentence that was merged or divided still starts or ends with its counterpart.
        apart = min(abs(span.start - other.span.start), abs(span.end - other.span.end))
        if whole < 1 and apart < 1:
            part = (1 - apart) * partial_ratio(key, other.key, score_cutoff=90) / 100
            return max(whole, part) if part else whole
        return whole

    def worth(i: int, offset: float) -> float:
        span = old[i].span.shifted(offset)
        return max((fit(i, span, new.cues[j]) for j in new.around(span)), default=0.0)

    ordered = sorted(marks)
    everywhere = {0.0, *([] if len(marks) > _NEIGHBOURS else _commonest_offsets(old, new.cues))}
    totals: dict[float, float] = {}
    steps: list[dict[float, float]] = []
    for i, cue in enumerate(old):
        place = bisect_left(ordered, (i, 0))
        near = ordered[max(place - _LANDMARKS_EACH_SIDE, 0) : place + _LANDMARKS_EACH_SIDE]
        leader = [max(totals, key=totals.__getitem__)] if totals else []
        offsets = sorted({*everywhere, *leader, *(round(marks[pair], 2) for pair in near)}, key=abs)
        room = max(cue.span.start - old[i - 1].span.end, 0.0) + _SLACK
        best = {offset: _best_step(totals, offset, room) for offset in offsets}
        steps.append({offset: before for offset, (_, before) in best.items()})
        totals = {offset: total + worth(i, offset) for offset, (total, _) in best.items()}
    path = [max(totals, key=totals.__getitem__)]
    for step in reversed(steps[1:]):
        path.append(step[path[-1]])
    return path[::-1]


def _best_step(totals: dict[float, float], offset: float, room: float) -> tuple[float, float]:
    """The highest total with which a path reaches an offset, and the offset that it comes from.

    The offset can fall by no more than the `room` after the last sentence, or the two would cross.
    """
    steps = (
        (total - (min(abs(offset - at), _COST_OF_A_JUMP) if at - offset <= room else math.inf), at)
        for at, total in totals.items()
    )
    return max(steps, default=(0.0, offset))


def _unique(
    old: Sequence[ReadCue], new: Sequence[ReadCue], key: Callable[[ReadCue], str]
) -> list[Pair]:
    def singles(cues: Sequence[ReadCue]) -> dict[str, int]:
        keys = [key(cue) for cue in cues]
        counts = Counter(keys)
        return {text: position for position, text in enumerate(keys) if counts[text] == 1}

    theirs = singles(new)
    return [(i, theirs[text]) for text, i in singles(old).items() if text in theirs]


def _commonest_offsets(old: Sequence[ReadCue], new: Sequence[ReadCue]) -> list[float]:
    """Where the text gives few landmarks: the shifts at which most texts and lengths agree."""
    from rapidfuzz.fuzz import ratio

    votes: dict[float, float] = {}
    for i, cue in enumerate(old):
        for other in new[max(i - _NEIGHBOURS, 0) : i + _NEIGHBOURS + 1]:
            as_long = abs(other.span.duration - cue.span.duration) < 0.02
            offset = round(other.span.start - cue.span.start, 1)
            alike = ratio(cue.key, other.key, score_cutoff=80) / 100
            votes[offset] = votes.get(offset, 0.0) + as_long + alike
    return nlargest(
        _LANDMARKS_EACH_SIDE, (key for key in votes if votes[key] > 1), votes.__getitem__
    )
