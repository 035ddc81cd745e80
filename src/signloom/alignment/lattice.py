"""The chance of every start and end of every cue, by one forward-backward pass over the episode.

The hidden state is a cue's start, within a band around its rough offset, together with the
signer's mean lag. From cue to cue the lag takes a random step and is pulled towards that mean,
which itself seldom changes. A cue that is not signed has no length.

Each step of the lag is a true probability distribution, and the evidence of a break averages 1.
So a wrong alignment cannot gain on the prior merely by going on for many cues.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.evidence import STEP, MotionEvidence
from signloom.alignment.records import AlignerSettings, Anchor
from signloom.core.arrays import Floats

BAND = 9.0
"""Seconds either side of its rough place within which a cue may start."""
LONG_PAUSE = 3.0
"""After a pause of the subtitles of more seconds than this, the signer has caught up."""
_WIDTH = 2 * round(BAND / STEP) + 1
_LAGS = np.linspace(-BAND, BAND, _WIDTH, dtype=np.float32)
_MEANS = np.arange(-6, 7, dtype=np.float32)[:, None]
"""The mean lags that are considered, in seconds from the rough offset."""
_ANY_MEAN = 0.005
"""The odds of a mean lag far from the expected one, against that one."""
_NEW_MEAN = (0.002, 0.5)
"""The chance that the mean lag is drawn anew: at any cue, and where the rough offset jumps."""
_SHORT_CUT = 0.3
"""The odds that a long pause is a break cut from the video, which the rough offsets missed."""
_BLOCK, _LOOKAHEAD = 32, 64
"""Cues are settled a block at a time, which keeps memory flat; later ones barely bear on them."""
_QUANTILES = (np.arange(48, dtype=np.float32) + 0.5) / 48
_MOST_STRAY_COST, _MOST_STRAY_COST_IN_PAUSE = 9.0, 4.0
"""Subtitles may leave out any amount of signing at this cost, and at less in a long pause."""
_DISORDER = 1e-9
"""The odds of overlapping the next cue, which fixed cues can force."""
_OUT_OF_VIEW = 0.1
"""The odds that a cue falls where no signer is in the picture."""


@dataclass(frozen=True, slots=True)
class CuePrior:
    """What is known of a cue before the motion is read. Places are steps of the grid."""

    centre: int
    """Where it starts at its rough offset."""
    duration: float
    """The expected length of its signing, in seconds."""
    unsigned: float
    """The odds that it is not signed."""
    pause: float
    """Seconds since the cue before, at their rough offsets."""
    jumped: bool
    """Whether its rough offset differs from that of the cue before."""
    anchors: Sequence[Anchor] = ()
    pinned: tuple[int, int] | None = None
    """Its start and end, if these are already settled."""

    @property
    def first(self) -> int:
        """The earliest step at which it may start."""
        return self.centre - _WIDTH // 2


class SpanSamples(NamedTuple):
    """Equally likely spans of one cue, in steps. An empty one means that it is not signed."""

    starts: NDArray[np.intp]
    ends: NDArray[np.intp]


class _Link(NamedTuple):
    """The way from one cue's start to that of the next."""

    leaving: Floats
    """(mean, start): the forward message."""
    spans: Floats
    """(start, end)"""
    gaps: Floats
    """(end, next start)"""
    walk: Floats
    """(start, next start): the odds of the lag's step."""
    onward: Floats
    """(start, next start): the three above, summed over all ends."""
    scale: Floats
    """(mean, start): what makes the steps of the lag sum to 1."""
    mixing: Floats
    """(next mean, mean)"""
    first: int
    first_end: int


def sample_spans(
    cues: Sequence[CuePrior], mean_lag: float, evidence: MotionEvidence, settings: AlignerSettings
) -> Iterator[SpanSamples]:
    """For each cue in order, spans that stand for its posterior distribution.

    `mean_lag` is the one to expect, in seconds from the rough offsets.
    """
    lattice = _Lattice(mean_lag, evidence, settings)
    reached = lattice.opening(cues[0])
    links: list[_Link] = []
    for cue, following in zip(cues, [*cues[1:], None], strict=True):
        links.append(link := lattice.link(reached, cue, following))
        reached = _normalised(link.leaving @ link.onward * lattice.pull)
        if following is None or len(links) == _BLOCK + _LOOKAHEAD:
            yield from lattice.settle(links, _BLOCK if following else len(links))
            del links[:_BLOCK]


class _Lattice:
    def __init__(
        self, mean_lag: float, evidence: MotionEvidence, settings: AlignerSettings
    ) -> None:
        self._evidence, self._settings = evidence, settings
        # With this pull at each cue, the lag strays from its mean by the spread of the settings.
        self.pull = np.exp(-(((_LAGS - _MEANS) / settings.spread) ** 2) / 4) + np.float32(1e-9)
        sizes = (settings.drift, 1.5 * settings.spread)
        walks = [_student((_LAGS - _LAGS[:, None]) / size, 5) for size in sizes]
        self._walks = [(walk, 1 / (self.pull @ walk)) for walk in walks]
        self._start_odds = evidence.starts + settings.rest_cost * evidence.rest
        self._end_odds = evidence.ends - settings.rest_cost * evidence.rest
        self._stray = settings.stray_cost * evidence.signing
        self._length_odds = cache(self._length_table)
        means = np.exp(-(((_MEANS - mean_lag) / settings.mean_spread) ** 2) / 2) + _ANY_MEAN
        self._means = (means / means.sum()).astype(np.float32)
        stay = np.eye(len(_MEANS), dtype=np.float32)
        self._mixings = [(1 - change) * stay + change * self._means for change in _NEW_MEAN]

    def opening(self, cue: CuePrior) -> Floats:
        """(mean, start): the odds of the first cue's states."""
        before = np.minimum(self._stray[cue.first :][:_WIDTH], _MOST_STRAY_COST)
        return _normalised(self._means * self.pull**2 * np.exp(-before, dtype=np.float32))

    def link(self, reached: Floats, cue: CuePrior, following: CuePrior | None) -> _Link:
        if cue.pinned is None:
            spans, first_end = self._spans(cue), cue.first
        else:
            spans, first_end = np.zeros((_WIDTH, 1), np.float32), cue.pinned[1]
            spans[cue.pinned[0] - cue.first] = 1
        stray = self._stray[first_end : first_end + spans.shape[1]]
        if following is None:
            left = np.minimum(self._stray[-1] - stray, _MOST_STRAY_COST).astype(np.float32)
            gaps, following = np.exp(-left)[:, None].repeat(_WIDTH, 1), cue
        else:
            gaps = self._gaps(stray, following, following.first - first_end)
        walk, scale = self._walks[following.jumped or following.pause > LONG_PAUSE]
        mixing = self._mixings[following.jumped]
        if following.pause > LONG_PAUSE:
            shortened = abs(_MEANS.T - _MEANS - following.pause) < 1.5
            mixing = mixing + np.float32(_SHORT_CUT / 3) * shortened
        leaving, onward = mixing @ reached * scale, spans @ gaps * walk
        return _Link(leaving, spans, gaps, walk, onward, scale, mixing, cue.first, first_end)

    def settle(self, links: list[_Link], count: int) -> list[SpanSamples]:
        """The backward pass, which gives the samples of the first `count` links."""
        found, later = [], np.ones_like(self.pull)
        for number, link in reversed(list(enumerate(links))):
            later *= self.pull
            here = later @ link.onward.T
            if number < count:
                found.append(_samples(link, (link.leaving * here).sum(axis=0), later))
            later = _normalised(link.mixing.T @ (here * link.scale))
        return found[::-1]

    def _spans(self, cue: CuePrior) -> Floats:
        """(start, end): the odds of each span, from its length, the motion and its anchors."""
        lengths = self._length_odds(round(np.log(cue.duration) * 32))
        starts = self._start_odds[cue.first : cue.first + _WIDTH]
        ends = self._end_odds[cue.first : cue.first + lengths.shape[1]]
        odds = (starts - starts[0]).astype(np.float32)[:, None] + (ends + starts[0]).astype("f4")
        odds = np.exp(odds.clip(-25, 20, out=odds), out=odds)
        odds *= lengths
        for anchor in cue.anchors:
            step = int(self._evidence.step(np.array(anchor.time))) - cue.first
            if step >= 0:
                odds[: step + 1, step:] *= anchor.odds
        in_view, steps = self._evidence.in_view[cue.first :], round(cue.duration / STEP) + 1
        out_of_view = in_view[steps : steps + _WIDTH] - in_view[:_WIDTH] < 0.1 * steps
        np.fill_diagonal(odds, cue.unsigned + _OUT_OF_VIEW * out_of_view)
        return np.asarray(odds)

    def _length_table(self, rounded_log: int) -> Floats:
        """(start, end): log-normal with long tails. Expected lengths within 3% share a table."""
        expected = np.exp(rounded_log / 32)
        lengths = np.arange(1, (2.5 * expected + 1.5) / STEP) * STEP
        scale = np.hypot(self._settings.length_spread, min(0.15 / expected, 0.5))
        odds = _student(np.log(lengths / expected) / scale, 8) / lengths
        row = np.pad(odds / odds.sum(), (_WIDTH, _WIDTH - 1)).astype(np.float32)
        return np.lib.stride_tricks.sliding_window_view(row, _WIDTH + len(lengths))[::-1]

    def _gaps(self, stray: NDArray[np.float64], following: CuePrior, lead: int) -> Floats:
        """(end, next start): the odds of the signing that is left between two cues."""
        starts = self._stray[following.first : following.first + _WIDTH]
        most = _MOST_STRAY_COST_IN_PAUSE if following.pause > LONG_PAUSE else _MOST_STRAY_COST
        odds = (stray - stray[0]).astype(np.float32)[:, None] - (starts - stray[0]).astype("f4")
        gaps: Floats = np.exp(odds.clip(-most, 0, out=odds), out=odds)
        np.copyto(gaps, _DISORDER, where=~np.tri(_WIDTH, len(stray), lead, dtype=bool).T)
        return gaps


def _samples(link: _Link, start_odds: Floats, later: Floats) -> SpanSamples:
    """Evenly spaced quantiles of the joint posterior, worked out for the likely starts only."""
    likely = np.flatnonzero(start_odds >= 1e-3 * start_odds.max())
    pairs = link.leaving[:, likely].T @ later * link.walk[likely]
    joint = link.spans[likely] * (pairs / pairs.max() @ link.gaps.T)
    total = joint.cumsum()
    rows, ends = np.divmod(total.searchsorted(_QUANTILES * total[-1]), joint.shape[1])
    return SpanSamples(likely[rows] + link.first, ends + link.first_end)


def _student(deviations: NDArray[np.floating], freedom: int) -> Floats:
    """The density of Student's t, but for a constant factor."""
    return np.asarray((1 + deviations**2 / freedom) ** (-(freedom + 1) / 2), np.float32)


def _normalised(odds: Floats) -> Floats:
    """Scaled to a peak of 1, with a floor that keeps every state alive and clear of underflow."""
    scaled: Floats = odds / odds.max() + np.float32(1e-12)
    return scaled
