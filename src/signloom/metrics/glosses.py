"""Word error rate and F1 of a gloss transcript."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz.distance import Levenshtein

from signloom.core.records import Cue
from signloom.core.time import Span

OVERLAPS = (0.25, 0.5)
_ROUNDING = 1e-9


def gloss_scores(reference: Sequence[Cue], hypothesis: Sequence[Cue]) -> dict[str, float]:
    """Word error rate and F1 in percent.

    A sign counts as found if one with the same text overlaps it by enough of their union.
    """
    numbers: dict[str, int] = {}
    true, guessed = (
        [numbers.setdefault(cue.text, len(numbers)) for cue in sorted(cues, key=lambda c: c.span)]
        for cues in (reference, hypothesis)
    )
    pairs: dict[str, tuple[list[Span], list[Span]]] = defaultdict(lambda: ([], []))
    for side, cues in enumerate((reference, hypothesis)):
        for cue in cues:
            pairs[cue.text][side].append(cue.span)
    return {"wer": 100 * Levenshtein.distance(true, guessed) / len(true), **span_f1(pairs.values())}


def span_f1(pairs: Iterable[tuple[Sequence[Span], Sequence[Span]]]) -> dict[str, float]:
    """F1 in percent over pairs of true and guessed spans. Each span is matched at most once."""
    hits, total = dict.fromkeys(OVERLAPS, 0), 0
    for true, guessed in pairs:
        total += len(true) + len(guessed)
        for overlap in _matched_overlaps(true, sorted(guessed)):
            for least in OVERLAPS:
                hits[least] += overlap >= least - _ROUNDING
    return {f"f1@{least:.2f}": 200 * count / max(total, 1) for least, count in hits.items()}


def _matched_overlaps(true: Sequence[Span], guessed: Sequence[Span]) -> list[float]:
    """The overlap of each matched pair of spans, when the closest pairs are matched first."""
    starts = [span.start for span in guessed]
    candidates = []
    for one, span in enumerate(true):
        earliest = span.end - span.duration / min(OVERLAPS) - _ROUNDING
        for other in range(bisect_left(starts, earliest), bisect_left(starts, span.end)):
            if (overlap := span.iou(guessed[other])) >= min(OVERLAPS) - _ROUNDING:
                candidates.append((-overlap, one, other))
    matched: dict[int, float] = {}
    taken = set()
    for overlap, one, other in sorted(candidates):
        if one not in matched and other not in taken:
            matched[one] = -overlap
            taken.add(other)
    return list(matched.values())
