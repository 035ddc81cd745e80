"""One record for one sign, however many windows or methods found it."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from dataclasses import replace

from signloom.core.records import Annotation

SAME_SIGN = 0.6
"""Seconds within which two peaks of one word are one sign."""
_SAME_MOMENT = 0.2


def peak_of(spotting: Annotation) -> float:
    """A spotting's peak time, or else the middle of its span."""
    return spotting.span.middle if spotting.peak is None else spotting.peak


def suppress(spottings: Iterable[Annotation], radius: float = SAME_SIGN) -> list[Annotation]:
    """The best of each word's nearby spottings (non-maximum suppression), in order of time."""
    return sorted((group[0] for group in _groups(spottings, radius)), key=lambda s: s.span)


def one_at_a_time(spottings: Iterable[Annotation]) -> list[Annotation]:
    """The spottings in order of time, keeping only the best where two words claim one sign."""
    groups = _groups(spottings, _SAME_MOMENT, by_word=False)
    return sorted((group[0] for group in groups), key=lambda spotting: spotting.span)


def merge_agreeing(spottings: Iterable[Annotation]) -> list[Annotation]:
    """Join spottings of one word, track and time. Each must name its `method` in its metadata.

    The one that a person confirmed, or else the best, stands for all and lists them as `sources`.
    """
    merged = []
    for group in _groups(spottings, SAME_SIGN):
        sources = [{"method": s.meta["method"], "score": s.score, "peak": s.peak} for s in group]
        methods = "+".join(sorted({spotting.meta["method"] for spotting in group}))
        verdicts = {spotting.verdict for spotting in group}
        verdict = next(
            (v for v in ("inappropriate", "correct", "incorrect") if v in verdicts), None
        )
        meta = {**group[0].meta, "method": methods, "sources": sources}
        merged.append(replace(group[0], meta=meta, verdict=verdict or group[0].verdict))
    return sorted(merged, key=lambda spotting: spotting.span)


def _groups(
    spottings: Iterable[Annotation], radius: float, by_word: bool = True
) -> Iterator[list[Annotation]]:
    """The spottings grouped by nearby peaks. Each group begins with its best."""
    leaders: dict[tuple[int | None, str], list[tuple[float, int]]] = {}
    groups: list[list[Annotation]] = []
    for spotting in sorted(spottings, key=lambda s: (s.verdict != "correct", -(s.score or 0))):
        word = (spotting.label or "").casefold() if by_word else ""
        peaks = leaders.setdefault((spotting.track_id, word), [])
        peak = peak_of(spotting)
        at = bisect_left(peaks, (peak, 0))
        near = [(abs(other - peak), number) for other, number in peaks[max(at - 1, 0) : at + 1]]
        if near and min(near)[0] <= radius:
            groups[min(near)[1]].append(spotting)
        else:
            insort(peaks, (peak, len(groups)))
            groups.append([spotting])
    yield from groups
