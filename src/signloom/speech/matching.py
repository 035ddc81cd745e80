"""Which heard words belong to which cue.

A recogniser that expects a text also hears scraps of it in other speech. Those fall at random
times, so only cues that are heard in order, at a lag that their neighbours share, are believed.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from signloom.core.records import Cue

_SECONDS_PER_WORD = 0.3
_PLACES_PER_PAIR = 60
_PLACES_PER_CUE = 6
_LONGEST_PAUSE = 4.0
_LOOK_BACK = 1500
_JUMP_COST = 5.0
"""What a jump in the lag costs, in matched words."""
_SAME_LAG = 3.0
_DRIFT = 0.05
"""Seconds a second; 25 against 23.976 frames a second is 0.043."""
_WORDS_TO_BELIEVE = 12
_SHARE_TO_BELIEVE = 0.3


@dataclass(frozen=True)
class Match:
    """One cue, found in the speech."""

    cue: int
    time: float
    """The cue's own start."""
    words: tuple[Cue, ...]
    share: float
    """How much of the cue's text was heard, or how well it fits, up to 1."""
    start: float
    end: float
    """Where its speech lies, allowing for words at its ends that were not heard."""

    @property
    def lag(self) -> float:
        """Seconds by which the speech comes after the cue."""
        return self.start - self.time


def match_cues(cues: Sequence[Cue], texts: Sequence[list[str]], heard: list[Cue]) -> list[Match]:
    """The cues that are surely heard, in order of time. `texts` holds each cue's words."""
    total = sum(map(len, texts))
    candidates = _candidates(cues, texts, [word for word in heard if word.text])
    matches = steady_matches(candidates, min(_WORDS_TO_BELIEVE, 0.6 * total))
    if not (found := [word for match in matches for word in match.words]):
        return []
    # Either may be an excerpt of the other, so it is enough that one is accounted for.
    of_speech = sum(w.span.duration for w in found) / sum(w.span.duration for w in heard)
    return matches if max(len(found) / total, of_speech) >= _SHARE_TO_BELIEVE else []


def steady_matches(candidates: list[Match], enough: float = _WORDS_TO_BELIEVE) -> list[Match]:
    """The candidates that share a lag with their neighbours for at least `enough` words.

    The candidates must be in the order of their cues.
    """
    runs = _runs(_best_chain(candidates))
    return [match for run in runs if sum(len(m.words) for m in run) >= enough for match in run]


def _candidates(cues: Sequence[Cue], texts: Sequence[list[str]], heard: list[Cue]) -> list[Match]:
    pairs = defaultdict(list)
    for place, (one, other) in enumerate(pairwise(heard)):
        pairs[one.text, other.text].append(place)
    starts = [word.start for word in heard]
    candidates = []
    for index in sorted(range(len(cues)), key=lambda index: cues[index].start):
        near = bisect_left(starts, cues[index].start)
        places = _places(texts[index], pairs, near)
        found = (_match(index, cues[index], texts[index], heard, place) for place in places)
        candidates += list(dict.fromkeys(match for match in found if match))
    return candidates


def _places(words: list[str], pairs: dict[tuple[str, str], list[int]], near: int) -> list[int]:
    """Where in the heard words the cue may begin, by the votes of its pairs of words."""
    votes: dict[int, int] = defaultdict(int)
    for offset, pair in enumerate(pairwise(words)):
        places = pairs.get(pair, [])
        first = max(0, bisect_left(places, near) - _PLACES_PER_PAIR // 2)
        for place in places[first : first + _PLACES_PER_PAIR]:
            votes[place - offset] += 1
    return sorted(votes, key=lambda place: (-votes[place], abs(place - near)))[:_PLACES_PER_CUE]


def _match(index: int, cue: Cue, words: list[str], heard: list[Cue], place: int) -> Match | None:
    from rapidfuzz.distance import LCSseq

    room = len(words) // 4 + 1
    window = heard[max(0, place - room) : place + len(words) + room]
    blocks = LCSseq.editops(words, [word.text for word in window]).as_matching_blocks()
    # A lone word at either end is as likely to be the neighbouring cue's.
    solid = [number for number, block in enumerate(blocks) if block.size > 1]
    if not solid:
        return None
    hits = [
        (block.a + step, window[block.b + step])
        for block in blocks[solid[0] : solid[-1] + 1]
        for step in range(block.size)
    ]
    hits = _with_lone_ends(hits, words, window)
    found = tuple(word for _, word in hits)
    if 2 * len(found) < len(words) or any(
        b.start - a.end > _LONGEST_PAUSE for a, b in pairwise(found)
    ):
        return None
    start = found[0].start - hits[0][0] * _SECONDS_PER_WORD
    end = found[-1].end + (len(words) - 1 - hits[-1][0]) * _SECONDS_PER_WORD
    return Match(index, cue.start, found, len(found) / len(words), start, end)


def _with_lone_ends(
    hits: list[tuple[int, Cue]], words: list[str], window: list[Cue]
) -> list[tuple[int, Cue]]:
    """Add the cue's first and last word if they are heard about when they are due."""
    (first, earliest), (last, latest) = hits[0], hits[-1]
    reach = 2 * _SECONDS_PER_WORD
    left = len(words) - 1 - last
    before = [
        w for w in window if w.text == words[0] and 0 <= earliest.start - w.end < reach * first
    ]
    after = [w for w in window if w.text == words[-1] and 0 <= w.start - latest.end < reach * left]
    return [*((0, w) for w in before[-1:]), *hits, *((last + left, w) for w in after[:1])]


def _best_chain(candidates: list[Match]) -> list[Match]:
    """The matches, in the order of both text and speech, with most words and the steadiest lag."""
    if not candidates:
        return []
    cue, time, lag, begin, end = np.array(
        [(m.cue, m.time, m.lag, m.words[0].start, m.words[-1].span.middle) for m in candidates]
    ).T
    totals, before = np.zeros(len(candidates)), np.full(len(candidates), -1)
    best = 0
    for number, match in enumerate(candidates):
        # Beginning at no lag is free, so subtitles that are right stay right on a tie.
        total = -min(_JUMP_COST / 2, abs(match.lag) / 4)
        if number:
            earlier = np.append(np.arange(max(0, number - _LOOK_BACK), number), best)
            allowed = 0.3 + _DRIFT * np.minimum(match.time - time[earlier], 30)
            cost = np.clip(np.abs(lag[earlier] - match.lag) - allowed, 0, _JUMP_COST)
            follows = (cue[earlier] != match.cue) & (end[earlier] < begin[number])
            offers = np.where(follows, totals[earlier] - cost, -np.inf)
            if offers.max() > total:
                total, before[number] = offers.max(), earlier[offers.argmax()]
        totals[number] = total + len(match.words) * match.share
        best = number if totals[number] > totals[best] else best
    chain = []
    while best >= 0:
        chain.append(candidates[best])
        best = int(before[best])
    return chain[::-1]


def _runs(chain: list[Match]) -> Iterator[list[Match]]:
    """Stretches of near neighbours that share a lag."""
    run = chain[:1]
    for before, match in pairwise(chain):
        if abs(match.lag - before.lag) > _SAME_LAG + _DRIFT * min(match.time - before.time, 30):
            yield run
            run = []
        run.append(match)
    yield run
