"""Which sentences of an edited subtitle file are which of the old ones.

Both files are compared as sequences, by text and time together: first whole sentences, then the
words of those that are left, and last the sentences that were moved or wholly retyped. Each step
looks only a few seconds around where a sentence is expected, so the work is linear.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.cue_offsets import (
    CuesByTime,
    Pair,
    ReadCue,
    heaviest_chain,
    landmarks,
    local_offsets,
)

_SAME_SENTENCE = 1.0
"""Seconds from its expected time within which an unchanged sentence is surely the old one."""
_MOVED_SENTENCE = 10.0
"""Seconds by which a repeated sentence may be moved, as long as it passes no other."""
_ALIKE = 65
"""The percentage of characters that a corrected word or a moved sentence keeps."""
_SAME_SLOT = 0.8
"""The overlap at which a sentence with other words is the old one, retyped."""
_TELLING_WORDS = 3
"""Fewer words in common may be chance, unless they are half of a sentence."""


class Excerpt(NamedTuple):
    """Characters `first` to `stop` of a new sentence."""

    sentence: int
    first: int
    stop: int


@dataclass(slots=True)
class MatchedSentence:
    excerpts: list[Excerpt]
    """One whole new sentence, unless an old sentence's bounds had to be kept."""
    old: int | None = None


class CueMatch(NamedTuple):
    sentences: list[MatchedSentence]
    """All of the new text, in order."""
    offsets: list[float]
    """By how many seconds the file has shifted at each old sentence."""


class _WordAt(NamedTuple):
    sentence: int
    number: int


def match_cues(
    old: Sequence[Cue], new: Sequence[Cue], fixed: Set[int], orphans: Set[int]
) -> CueMatch:
    """Pair two versions of a video's sentences, each in order of time.

    The old sentences at the positions `fixed` keep their bounds: where a new full stop, or a lost
    one, has split or merged them, the new words are cut as the old ones were. `orphans` were
    missing from the last version already, and come back only with their own words.
    """
    if old == new or not old or not new:
        whole = [[Excerpt(j, 0, len(cue.text))] for j, cue in enumerate(new)]
        same = [MatchedSentence(part, j if old else None) for j, part in enumerate(whole)]
        return CueMatch(same, [0.0] * len(old))
    return _Matcher(old, new, fixed, orphans).match()


class _Matcher:
    def __init__(
        self, old: Sequence[Cue], new: Sequence[Cue], fixed: Set[int], orphans: Set[int]
    ) -> None:
        self.old, self.new = [ReadCue.of(c) for c in old], [ReadCue.of(c) for c in new]
        self.fixed, self.orphans = fixed, orphans
        self.landmarks = landmarks(self.old, self.new)
        self.explained: set[int] = set()
        """The new sentences whose words were found in an old one."""
        self.by_time = CuesByTime(self.new)
        self.offsets = local_offsets(self.old, self.by_time, self.landmarks, orphans)
        self.old = [
            cue._replace(span=cue.span.shifted(offset))
            for cue, offset in zip(self.old, self.offsets, strict=True)
        ]

    def match(self) -> CueMatch:
        same = heaviest_chain(
            (i, j, weight)
            for i, cue in enumerate(self.old)
            for j, weight in self._near(i, _SAME_SENTENCE)
            if self.new[j].key == cue.key
        )
        found: list[MatchedSentence] = []
        for (i, j), (next_i, next_j) in pairwise([(-1, -1), *same, (len(self.old), len(self.new))]):
            if i >= 0:
                found.append(MatchedSentence([self._whole(j)], i))
            if next_j > j + 1:
                found += self._match_gap(range(i + 1, next_i), range(j + 1, next_j))
        self._match_moved(found)
        return CueMatch(found, self.offsets)

    def _near(self, i: int, reach: float) -> Iterator[tuple[int, float]]:
        """The new sentences that start near old sentence `i`, the nearest with the most weight."""
        start = self.old[i].span.start
        for j in self.by_time.around(Span(start - reach, start + reach)):
            if (distance := abs(self.new[j].span.start - start)) < reach:
                yield j, 2 - distance / reach

    def _whole(self, j: int) -> Excerpt:
        return Excerpt(j, 0, self.new[j].length)

    def _match_gap(self, olds: range, news: range) -> list[MatchedSentence]:
        """The new sentences between two that are unchanged."""
        words = [_WordAt(j, n) for j in news for n in range(len(self.new[j].words))]
        shared = self._shared_words(olds, words) if olds else {}
        self.explained |= {words[place].sentence for own in shared.values() for _, place in own}
        cuts = {place for place, word in enumerate(words) if word.number == 0} | {len(words)}
        for i in shared.keys() & self.fixed:
            cuts -= set(range(shared[i][0][1] + 1, shared[i][-1][1] + 1))
        for (i, before), (following, after) in pairwise(shared.items()):
            (last_word, last), (_, first) = before[-1], after[0]
            is_fixed = i in self.fixed or following in self.fixed
            if is_fixed and words[last].sentence == words[first].sentence:
                cuts.add(min(last + len(self.old[i].words) - last_word, first))
        bounds = sorted(cuts)
        found = [MatchedSentence(self._excerpts(words[a:b])) for a, b in pairwise(bounds)]
        for i in sorted(shared, key=lambda i: (i in self.fixed, len(shared[i]))):
            found[bisect_right(bounds, shared[i][len(shared[i]) // 2][1]) - 1].old = i
        self._match_rest([i for i in olds if i not in shared], found)
        return found

    def _shared_words(self, olds: range, words: list[_WordAt]) -> dict[int, list[Pair]]:
        """For the old sentences that keep half of their words: which, and where in `words`."""
        from rapidfuzz.fuzz import ratio
        from rapidfuzz.process import extract

        places = {j: place for place, (j, number) in enumerate(words) if number == 0}
        old_words = [_WordAt(i, n) for i in olds for n in range(len(self.old[i].words))]

        def candidates() -> Iterator[tuple[int, int, float]]:
            first = 0
            for cue in (self.old[i] for i in olds):
                there = [
                    (places[j] + number, word.key, self.new[j].time_of(word))
                    for j in self.by_time.around(cue.span)
                    if j in places and cue.span.overlap(self.new[j].span)
                    for number, word in enumerate(self.new[j].words)
                ]
                keys = [key for _, key, _ in there]
                for position, word in enumerate(cue.words, first):
                    alike = extract(word.key, keys, scorer=ratio, score_cutoff=_ALIKE, limit=None)
                    for _, percent, n in alike:
                        # Words are timed only roughly, so time just decides between equals.
                        distance = abs(there[n][2] - cue.time_of(word))
                        yield position, there[n][0], percent / 100 + 0.1 / (1 + distance)
                first += len(cue.words)

        chain = [(old_words[position], place) for position, place in heaviest_chain(candidates())]
        counts = Counter((word.sentence, words[place].sentence) for word, place in chain)
        shared = defaultdict(list)
        for (i, number), place in chain:
            j = words[place].sentence
            shorter = min(len(self.old[i].words), len(self.new[j].words))
            if counts[i, j] >= min(_TELLING_WORDS, shorter / 2):
                shared[i].append((number, place))
        return {i: own for i, own in shared.items() if 2 * len(own) >= len(self.old[i].words)}

    def _excerpts(self, words: list[_WordAt]) -> list[Excerpt]:
        found = []
        for j, group in groupby(words, lambda word: word.sentence):
            numbers, cue = [word.number for word in group], self.new[j]
            edges = [0, *(word.position for word in cue.words[1:]), cue.length]
            found.append(Excerpt(j, edges[numbers[0]], edges[numbers[-1] + 1]))
        return found

    def _free(self, found: list[MatchedSentence]) -> dict[int, MatchedSentence]:
        """By position, the whole new sentences that owe nothing to an old one so far."""
        return {
            j: one
            for one in found
            if one.old is None and one.excerpts == [self._whole(j := one.excerpts[0].sentence)]
            if j not in self.explained
        }

    def _match_rest(self, olds: list[int], found: list[MatchedSentence]) -> None:
        """Within a gap: the same text at another time, or another text at the same time."""
        free = self._free(found)
        alike = (
            (i, j, weight)
            for i in olds
            for j, weight in self._near(i, _MOVED_SENTENCE)
            if j in free
            if self.new[j].key == self.old[i].key
            or (i not in self.orphans and self.old[i].span.iou(self.new[j].span) >= _SAME_SLOT)
        )
        for i, j in heaviest_chain(alike):
            free[j].old = i

    def _match_moved(self, found: list[MatchedSentence]) -> None:
        """A sentence that occurs once in each file is the same one, wherever it has gone."""
        from rapidfuzz.fuzz import ratio

        free, taken = self._free(found), {one.old for one in found}
        for i, j in self.landmarks:
            if j not in free or i in taken or len(self.old[i].words) < _TELLING_WORDS:
                continue
            if ratio(self.old[i].key, self.new[j].key) >= _ALIKE:
                free.pop(j).old = i
                taken.add(i)
