"""Alignment with SAT: its windows, its text, and the episode-wide DTW."""

from collections.abc import Callable, Sequence

import numpy as np

from signloom.alignment.decision import fill_in, separate
from signloom.alignment.records import Aligned
from signloom.alignment.scoring import spoken_cues
from signloom.core.arrays import Floats
from signloom.core.records import Cue, Sentence
from signloom.core.time import USUAL_LAG, Span
from signloom.signs.sequences import RATE, FeatureSpec, Timeline

WINDOW = 125
"""Rows: 20 seconds."""
_THRESHOLD = 0.4
_LEAST_GAIN = 0.05
"""A cue does not reach across rows to which it gives less than this."""
_BATCH = 16
# NLTK's English list, which the released weights were trained with.
_STOP_WORDS = frozenset(
    """i me my myself we our ours ourselves you you're you've you'll you'd your yours yourself
    yourselves he him his himself she she's her hers herself it it's its itself they them their
    theirs themselves what which who whom this that that'll these those am is are was were be been
    being have has had having do does did doing a an the and but if or because as until while of at
    by for with about against between into through during before after above below to from up down
    in out on off over under again further then once here there when where why how all any both
    each few more most other some such no nor not only own same so than too very s t can will just
    don don't should should've now d ll m o re ve y ain aren aren't couldn couldn't didn didn't
    doesn doesn't hadn hadn't hasn hasn't haven haven't isn isn't ma mightn mightn't mustn mustn't
    needn needn't shan shan't shouldn shouldn't wasn wasn't weren weren't won won't wouldn
    wouldn't""".split()  # noqa: SIM905
)

Scorer = Callable[[Sequence[str], Floats, Floats], Floats]
"""From texts, windows of video and priors to a chance for each row."""


def query_words(text: str) -> list[str]:
    """As released, the test for a stop word is literal: "The" and "it," stay."""
    words = [word for word in text.split() if word not in _STOP_WORDS] or text.split()
    return [word.replace("'s", "").replace("'", "") for word in words]


def window_start(middle: float, extent: Span) -> int:
    """The first row of the window around a time, moved to fit inside the episode."""
    first = min(round(middle * RATE - WINDOW / 2), round(extent.end * RATE) - WINDOW)
    return max(first, round(extent.start * RATE))


def span_rows(span: Span, first: int) -> Floats:
    """A window's rows as 1 inside a span and 0 outside; at least one is 1."""
    start, stop = (min(max(round(time * RATE) - first, 0), WINDOW) for time in span)
    rows = np.zeros(WINDOW, np.float32)
    rows[min(start, WINDOW - 1) : max(stop, start + 1)] = 1
    return rows


def align_with_sat(
    cues: Sequence[Cue],
    timeline: Timeline,
    spec: FeatureSpec,
    score: Scorer,
    lag: float = USUAL_LAG,
) -> list[Aligned]:
    """One result per cue, in the order given. A cue that wins no row is unsigned."""
    order = sorted(range(len(cues)), key=lambda i: cues[i].span.middle)
    priors = [cues[i].span.shifted(lag) for i in order]
    texts = [" ".join(query_words(cues[i].text)) for i in order]
    firsts = [window_start(prior.middle, timeline.span) for prior in priors]
    chances = np.zeros((len(cues), WINDOW), np.float32)
    for at in range(0, len(cues), _BATCH):
        batch = slice(at, at + _BATCH)
        video = np.stack([timeline.rows(first, WINDOW, spec) for first in firsts[batch]])
        prior = np.stack(list(map(span_rows, priors[batch], firsts[batch])))
        chances[batch] = score(texts[batch], video, prior)
    for row, prior_span, first in zip(chances, priors, firsts, strict=True):
        in_window = first / RATE <= prior_span.end and prior_span.start <= (first + WINDOW) / RATE
        row[max(0, round(timeline.span.end * RATE) - first) if in_window else 0 :] = 0
    results = dict(zip(order, _results(chances, firsts, priors), strict=True))
    return [results[position] for position in range(len(cues))]


def place_sentences(
    timeline_of: Callable[[int | None], Timeline],
    spec: FeatureSpec,
    score: Scorer,
    sentences: Sequence[Sentence],
) -> list[Span]:
    """For the sentences of one track, from their spoken times."""
    found = align_with_sat(spoken_cues(sentences), timeline_of(sentences[0].track_id), spec, score)
    return [aligned.span for aligned in found]


def warp(chances: Floats, firsts: Sequence[int]) -> list[tuple[int, int] | None]:
    """Each cue's first row and stop, in order, with the highest total chance.

    As in the paper, only rows that some cue rates at 0.4 take part. Unlike it, the first cue is
    like any other, a cue may get no row, and only each cue's own window is searched.
    """
    length = max(firsts, default=0) + WINDOW
    kept = np.zeros(length, bool)
    for row, first in zip(chances, firsts, strict=True):
        kept[first : first + WINDOW] |= row >= _THRESHOLD
    best, reached, tables = np.zeros(length + 1), 0, []
    for row, first in zip(chances, firsts, strict=True):
        best[reached : first + WINDOW + 1] = best[reached]
        reached = first + WINDOW
        before = best[first : reached + 1].copy()
        gains = np.concatenate([[0], np.cumsum((row - _LEAST_GAIN) * kept[first:reached])])
        ending = gains + np.maximum.accumulate(before - gains)
        best[first : reached + 1] = np.maximum.accumulate(ending)
        tables.append((before - gains, ending))
    spans: list[tuple[int, int] | None] = []
    limit = length
    for (opening, ending), first in zip(tables[::-1], firsts[::-1], strict=True):
        stop = int(ending[: max(0, limit - first) + 1].argmax())
        start = int(opening[: stop + 1].argmax())
        rows = first + start + np.flatnonzero(kept[first + start : first + stop])
        spans.append((int(rows[0]), int(rows[-1]) + 1) if len(rows) else None)
        limit = int(rows[0]) if len(rows) else limit
    return spans[::-1]


def _results(chances: Floats, firsts: Sequence[int], priors: Sequence[Span]) -> list[Aligned]:
    won = warp(chances, firsts)
    placed = np.array([rows is not None for rows in won], bool)
    expected = np.array(priors, np.float64).reshape(-1, 2)
    spans = expected.copy()
    if placed.any():
        spans[placed] = np.array([rows for rows in won if rows]) / RATE
        fill_in(spans, expected, placed)
        separate(spans, np.zeros(len(spans), bool))
    return [
        Aligned(Span(*span), round(float(row[rows[0] - first : rows[1] - first].mean()), 3))
        if rows
        else Aligned(Span(*span), 0.0, signed=False)
        for span, row, rows, first in zip(spans.tolist(), chances, won, firsts, strict=True)
    ]
