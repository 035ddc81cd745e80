"""Frame accuracy and F1 of subtitle alignment, by the rules of BOBSL's scorer."""

import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from signloom.core.errors import SignloomError
from signloom.core.records import Cue
from signloom.core.time import Span, to_frame

THRESHOLDS = (0.10, 0.25, 0.50)
_TAIL = 10.0
"""Seconds after the last reference cue that still count."""
_BACKGROUND = -1

Episode = tuple[Sequence[Cue], Sequence[Span]]
"""Reference cues, and the predicted time of each."""


def alignment_scores(episodes: Iterable[Episode]) -> dict[str, float]:
    """Frame accuracy and F1 in percent, over the frames and segments of all episodes together."""
    frames = equal_frames = segments = 0
    hits = dict.fromkeys(THRESHOLDS, 0)
    for reference, predicted in episodes:
        if len(reference) != len(predicted):
            raise SignloomError(
                f"{len(reference)} reference cues cannot be paired with {len(predicted)} predicted"
            )
        if not reference:
            continue
        scored = [i for i, cue in enumerate(reference) if not is_note(cue.text)]
        limit = max(0.0, reference[-1].end) + _TAIL
        truth = _timeline({i: reference[i].span for i in scored}, limit)
        guess = _timeline({i: predicted[i] for i in scored}, limit)
        frames += len(truth)
        equal_frames += int((truth == guess).sum())
        true_runs, guessed_runs = _runs(truth), _runs(guess)
        segments += sum(map(len, [*true_runs.values(), *guessed_runs.values()]))
        for label, runs in guessed_runs.items():
            for threshold in THRESHOLDS:
                hits[threshold] += _count_hits(runs, true_runs.get(label, []), threshold)
    if not segments:
        raise SignloomError("There is nothing to score: no cue that is not a [note] covers a frame")
    return {
        "frame_accuracy": 100 * equal_frames / frames,
        **{f"f1@{threshold:.2f}": 200 * count / segments for threshold, count in hits.items()},
    }


def is_note(text: str) -> bool:
    """Whether a reference cue is an annotator's remark, such as [NOT SIGNED]."""
    return "[" in text and "]" in text


def _timeline(spans: dict[int, Span], limit: float) -> NDArray[np.int32]:
    """The number of the cue at each frame. Where several cover a frame, the last one wins."""
    labels = np.full(to_frame(limit), _BACKGROUND, np.int32)
    opening = defaultdict(list)
    edges = set()
    for label, span in spans.items():
        first, stop = (to_frame(min(max(time, 0.0), limit)) for time in span)
        opening[first].append((-label, stop))
        edges |= {first, stop}
    covering: list[tuple[int, int]] = []
    for first, stop in pairwise(sorted(edges)):
        for cue in opening[first]:
            heapq.heappush(covering, cue)
        while covering and covering[0][1] <= first:
            heapq.heappop(covering)
        if covering:
            labels[first:stop] = -covering[0][0]
    return labels


def _runs(labels: NDArray[np.int32]) -> dict[int, list[Span]]:
    """Each label's unbroken stretches, counted in frames."""
    edges = [0, *(np.flatnonzero(labels[1:] != labels[:-1]) + 1).tolist(), len(labels)]
    runs = defaultdict(list)
    for first, stop in pairwise(edges):
        if labels[first] != _BACKGROUND:
            runs[int(labels[first])].append(Span(first, stop))
    return runs


def _count_hits(guessed: list[Span], true: list[Span], threshold: float) -> int:
    hits = set()
    for run in guessed:
        first = bisect_right(true, run.start, key=lambda other: other.end)
        stop = bisect_left(true, run.end, key=lambda other: other.start)
        if first < stop and run.iou(match := max(true[first:stop], key=run.iou)) >= threshold:
            hits.add(match)
    return len(hits)
