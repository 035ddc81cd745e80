"""The sign and sentence partitions of BOBSL 3.6 and 3.7, one video at a time."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence

from signloom.core.records import BY_PEOPLE, SPOKEN_TIMINGS, Annotation, Part, Sentence
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.data.selection import CONFIRMED, USABLE
from signloom.signs.agreement import merge_agreeing, peak_of
from signloom.text.queries import mentions_label


def sign_instances(
    spottings: Iterable[Annotation], words: Collection[str], split: Split
) -> Iterator[tuple[Part, Annotation]]:
    """The spottings of the words, each with its part.

    Train and val hold confident spottings, and test holds only those that a person verified.
    """
    for sign in merge_agreeing(s for s in spottings if s.label in words):
        part = split.part_of(sign)
        if part and (CONFIRMED if part == "test" else USABLE).accepts(sign, "spotting"):
            yield part, sign


def spotting_filtered(
    sentences: Iterable[Sentence], spottings: Sequence[Annotation], lag: float, language: str | None
) -> Iterator[tuple[Sentence, Span]]:
    """The sentences, at their spoken time plus the lag, in which one of their words was spotted."""
    ordered = sorted((s for s in spottings if USABLE.accepts(s, "spotting")), key=peak_of)
    peaks = list(map(peak_of, ordered))
    for sentence in sentences:
        spoken = sentence.timing(*SPOKEN_TIMINGS)
        if spoken is None or not USABLE.accepts(sentence, "sentence"):
            continue
        span = spoken.shifted(lag).padded(0)
        inside = ordered[bisect_left(peaks, span.start) : bisect_left(peaks, span.end)]
        if mentions_label(sentence.text, (s.label or "" for s in inside), language):
            yield sentence, span


def human_aligned(sentences: Iterable[Sentence]) -> Iterator[tuple[Sentence, Span]]:
    """The usable sentences that a person has timed, with those times."""
    for sentence in sentences:
        if USABLE.accepts(sentence, "sentence") and (span := sentence.timing(*BY_PEOPLE)):
            yield sentence, span
