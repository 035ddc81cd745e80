"""Carrying a correction of the subtitles into sentences that people have only split or joined."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple


class SentenceTexts(NamedTuple):
    """What became of one sentence's words. A text is empty where there is none."""

    id: int
    old: str
    """In the subtitles as they were."""
    new: str
    shown: str
    """After people's decisions."""


def corrected_texts(sentences: Sequence[SentenceTexts]) -> Iterator[tuple[int, str]]:
    """By id, the new words of split and joined sentences. What a person typed is left alone."""
    first = 0
    while first < len(sentences):
        run = _recut_run(sentences, first)
        first += len(run) or 1
        if any(one.old != one.new for one in run):
            yield from _cut_alike(run)


def _recut_run(sentences: Sequence[SentenceTexts], first: int) -> Sequence[SentenceTexts]:
    """The fewest sentences from `first` on that together show just what the subtitles said."""
    old = shown = ""
    for last in range(first, len(sentences)):
        old, shown = old + _unspaced(sentences[last].old), shown + _unspaced(sentences[last].shown)
        if old == shown:
            return sentences[first : last + 1]
        if not (old and shown and (old.startswith(shown) or shown.startswith(old))):
            break
    return []


def _cut_alike(run: Sequence[SentenceTexts]) -> Iterator[tuple[int, str]]:
    old = " ".join(one.old for one in run if one.old)
    new = " ".join(one.new for one in run if one.new)
    shown = [one for one in run if one.shown]
    ends = [place + 1 for place, character in enumerate(old) if not character.isspace()]
    counts = accumulate(len(_unspaced(one.shown)) for one in shown[:-1])
    cuts = [0, *(_same_place(old, new, ends[count - 1]) for count in counts), len(new)]
    texts = [new[first:stop].strip() for first, stop in pairwise(cuts)]
    if all(texts):
        yield from zip((one.id for one in shown), texts, strict=True)


def _same_place(old: str, new: str, place: int) -> int:
    from rapidfuzz.distance import Levenshtein

    step = next(step for step in Levenshtein.opcodes(old, new) if step.src_end > place)
    moved = min(step.dest_start + place - step.src_start, step.dest_end)
    spaces = [n for n, character in enumerate(new) if character.isspace()]
    return min(spaces, key=lambda n: abs(n - moved)) if old[place].isspace() and spaces else moved


def _unspaced(text: str) -> str:
    return "".join(text.split())
