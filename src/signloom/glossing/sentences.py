"""Where sentences begin and end, from the hands' motion and the times that people have set."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.time import FPS, Span, covered_shares, to_frame
from signloom.glossing.tagger import sigmoid
from signloom.signs.boundaries import (
    Motion,
    moving_mean,
    sentence_evidence,
    signing_spans,
)

FEWEST_SENTENCES = 20

_EDGES = (-25, -12, -6, -2, 2, 6, 12, 25)
"""Each measure is averaged between each two of these frames around a possible boundary."""
_CUES = 4 * (len(_EDGES) - 1) + 2
_TOLERANCE = 2
"""Frames either side of a person's boundary that count as on it."""
_RIDGE, _SUREST = 200.0, 4.0
_REGULARITY = 2.5
"""How strongly sentences keep to one length: the shape of a gamma distribution, less 1."""
_COSTS = np.arange(-6, 6, 0.25)
_ONE_BREATH, _LONGEST = 8.0, 30.0


@dataclass(frozen=True, eq=False)
class SentenceCutter:
    """Built-in evidence of a break, with a linear correction and a cost that people taught."""

    weights: Floats = field(default_factory=lambda: np.zeros((2, _CUES), np.float32))
    """For starts, then for ends."""
    cost: float = 0.75
    """What a cut costs, which sets how long sentences are. The default was chosen on DGS."""

    @classmethod
    def learn(cls, timed: Sequence[tuple[Motion, Sequence[Span]]]) -> "SentenceCutter":
        """From some sentences of each motion. Frames outside them teach nothing."""
        cues, priors, wanted = [], [], []
        for motion, sentences in timed:
            inside, edges = np.zeros(len(motion), bool), np.zeros((2, len(motion)), np.float32)
            for sentence in sentences:
                first, stop = (max(to_frame(time - motion.start), 0) for time in sentence)
                inside[max(first - _TOLERANCE, 0) : stop + _TOLERANCE + 1] = True
                for row, frame in zip(edges, (first, stop), strict=True):
                    row[max(frame - _TOLERANCE, 0) : frame + _TOLERANCE + 1] = 1
            own, prior = _cues(motion)
            cues.append(own[inside])
            priors.append(prior[:, inside])
            wanted.append(edges[:, inside])
        table = np.concatenate(cues)
        pairs = zip(np.hstack(priors), np.hstack(wanted), strict=True)
        weights = np.array([_regression(table, prior, edge) for prior, edge in pairs], np.float32)
        cutter = cls(weights)
        breaks = [cutter._breaks(motion) for motion, _ in timed]

        def count(cost: float) -> int:
            candidate, found = replace(cutter, cost=cost), 0
            for (motion, sentences), own in zip(timed, breaks, strict=True):
                shares = covered_shares(candidate._cut(motion, own), sentences)
                found += sum(share > 0.5 for share in shares)
            return found

        # A needless cut spoils two sentences, so it aims a little below people's number.
        made = 0.9 * sum(len(sentences) for _, sentences in timed)
        step = bisect_left(_COSTS[:-1].tolist(), True, key=lambda cost: count(cost) <= made)
        return replace(cutter, cost=float(_COSTS[step]))

    def evidence(self, motion: Motion) -> tuple[Floats, Floats]:
        """As `sentence_evidence`: log odds of a start, and of an end, at each frame."""
        cues, prior = _cues(motion)
        odds, signing = prior + self.weights @ cues.T, motion.activity + np.float32(1e-6)
        # Bounded, or the few rises from rest would make every other break look weak.
        odds = np.minimum(odds - np.average(odds, 1, signing, keepdims=True), _SUREST)
        starts, ends = odds - np.log(np.average(np.exp(odds), 1, signing, keepdims=True))
        return starts, ends

    def cut(self, motion: Motion) -> list[Span]:
        """Signing cut at rests, and at the breaks that best fit the evidence and usual lengths."""
        return self._cut(motion, self._breaks(motion)) if len(motion) else []

    def _breaks(self, motion: Motion) -> Floats:
        starts, ends = self.evidence(motion)
        return (moving_mean(starts, -1, 6) + moving_mean(ends, -5, 2)) / 2

    def _cut(self, motion: Motion, breaks: Floats) -> list[Span]:
        stretches, sentences = signing_spans(motion), []
        lengths = np.array([stretch.duration for stretch in stretches])
        # Someone who rests after most sentences seldom runs two of them together.
        cost = self.cost + 2 * lengths[lengths < _ONE_BREATH].sum() / max(lengths.sum(), 1)
        for stretch in stretches:
            first, stop = (to_frame(time - motion.start) for time in stretch)
            cuts = to_frame(stretch.start) + np.array(_best_cuts(breaks[first:stop] - cost))
            sentences += [Span.from_frames(*pair) for pair in pairwise(cuts.tolist())]
        return sentences


def _best_cuts(breaks: Floats) -> list[int]:
    """The likeliest chain of peaks in the evidence, from the first frame to the stop."""
    peaks = 1 + np.flatnonzero((breaks[1:-1] > breaks[:-2]) & (breaks[1:-1] >= breaks[2:]))
    places = np.array([0, *peaks, len(breaks)])
    gains = np.append(breaks[places[:-1]], 0)
    earliest = np.searchsorted(places, places - _LONGEST * FPS)
    totals, previous = np.zeros(len(places)), np.zeros(len(places), int)
    for place in range(1, len(places)):
        first = min(earliest[place], place - 1)
        seconds = (places[place] - places[first:place]) / FPS
        options = totals[first:place] + _REGULARITY * np.log(seconds)
        previous[place] = first + options.argmax()
        totals[place] = options.max() + gains[place]
    chain = [len(places) - 1]
    while chain[-1]:
        chain.append(previous[chain[-1]])
    return [int(places[place]) for place in reversed(chain)]


def _cues(motion: Motion) -> tuple[Floats, Floats]:
    """(frames, cues) to learn from, and (2, frames) of built-in evidence.

    All come from speeds that are medians of three frames, so a cut in the video is no cue.
    """
    built_in = np.array(sentence_evidence(motion)).clip(-6, 6)
    pace, flexing = np.log(motion.speed + 0.2), np.log(motion.flexing + 0.2)
    measures = [2 * motion.height, 2 * np.tanh(motion.lift / 2), pace, flexing]
    columns = list(built_in / 2)
    for measure in measures:
        unusual = measure - moving_mean(measure, -2 * FPS, 2 * FPS)
        columns += [moving_mean(unusual, *edges) for edges in pairwise(_EDGES)]
    return np.stack(columns, axis=1), built_in


def _regression(cues: Floats, prior: Floats, wanted: Floats) -> Floats:
    """The weights of a logistic regression that starts from the prior, by Newton's method."""
    table = np.column_stack([cues, np.ones(len(cues), np.float32)])
    ridge = np.diag([*[_RIDGE] * cues.shape[1], 1.0])
    weights = np.zeros(table.shape[1], np.float32)
    weights[-1] = -2
    for _ in range(8):
        chances = sigmoid(prior + table @ weights)
        slope = table.T @ (chances - wanted) + ridge @ weights
        weights -= np.linalg.solve((table.T * (chances * (1 - chances))) @ table + ridge, slope)
    return weights[:-1]
