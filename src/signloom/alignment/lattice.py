"""The chance of every start and end of every cue, by one banded forward-backward pass.

The hidden state is a cue's start, within a band around its rough offset, and the interpreter's
mean lag. The lag walks from cue to cue and is pulled towards that mean, which itself may change.
A cue that is not signed has no length.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.alignment.evidence import STEP, MotionEvidence
from signloom.alignment.records import AlignerSettings, Anchor
from signloom.core.arrays import Floats

BAND = 9.0
"""Seconds either side of its rough place within which a cue may start."""
_WIDTH = 2 * round(BAND / STEP) + 1
_LAGS = np.linspace(-BAND, BAND, _WIDTH, dtype=np.float32)
_MEANS = np.arange(-6, 6.1, 1.5, dtype=np.float32)[:, None]
_MEAN_CHANGES = (0.003, 0.1)
"""The chance of a new mean lag at any cue, and at one after a long pause."""
_BLOCK, _LOOKAHEAD = 32, 64
"""Cues are settled a block at a time, which keeps memory flat; later ones barely bear on them."""
_QUANTILES = (np.arange(48, dtype=np.float32) + 0.5) / 48
_LEAST_LOG_ODDS = -25.0
_MOST_STRAY_COST = 9.0
"""Subtitles may leave out any amount of signing, at this cost."""
_DISORDER = 1e-9
"""The odds of overlapping the next cue, which fixed cues can force."""
_LONG_PAUSE = 3.0
_STRAY_IN_PAUSE = 4.0
"""The most that signing costs during a long pause of the subtitles."""
_OUT_OF_VIEW = 0.1
"""The odds that a cue falls where no signer is in the picture."""


@dataclass(frozen=True, slots=True)
class Slot:
    """What is known of a cue beforehand. Places are steps of the grid."""

    centre: int
    duration: float
    """The expected length of its signing, in seconds."""
    unsigned: float
    pause: float
    """Seconds since the cue before, at their rough offsets."""
    jumped: bool
    """Whether its rough offset differs from that of the cue before."""
    anchors: Sequence[Anchor] = ()
    pinned: tuple[int, int] | None = None

    @property
    def fresh(self) -> bool:
        """Whether its lag is largely free of that of the cue before."""
        return self.jumped or self.pause > _LONG_PAUSE

    @property
    def first(self) -> int:
        return self.centre - _WIDTH // 2


class Belief(NamedTuple):
    """Spans in steps that stand for a cue's posterior; an empty one means unsigned."""

    starts: NDArray[np.intp]
    ends: NDArray[np.intp]


class _Link(NamedTuple):
    reached: Floats
    """(mean, start): the forward message."""
    spans: Floats
    """(start, end)"""
    gaps: Floats
    """(end, next start)"""
    walk: Floats
    """(start, next start)"""
    onward: Floats
    """(start, next start), over all ends."""
    mixing: Floats
    """(mean, next mean)"""
    first: int
    first_end: int


def beliefs(
    slots: Sequence[Slot], evidence: MotionEvidence, settings: AlignerSettings
) -> Iterator[Belief]:
    lattice = _Lattice(evidence, settings)
    reached = lattice.opening(slots[0])
    links: list[_Link] = []
    for slot, following in zip(slots, [*slots[1:], None], strict=True):
        links.append(lattice.link(reached, slot, following))
        reached = _normalised(links[-1].mixing @ reached @ links[-1].onward * lattice.pull)
        if following is None:
            yield from lattice.settle(links, len(links), lattice.edge / lattice.pull)
        elif len(links) == _BLOCK + _LOOKAHEAD:
            yield from lattice.settle(links, _BLOCK, np.ones_like(reached))
            del links[:_BLOCK]


class _Lattice:
    def __init__(self, evidence: MotionEvidence, settings: AlignerSettings) -> None:
        self._evidence, self._settings = evidence, settings
        change, scales = _LAGS - _LAGS[:, None], (settings.drift, settings.spread)
        self._walks = [np.exp(_student(change / scale, 5)) for scale in scales]
        strayed = ((_LAGS - _MEANS) / settings.spread) ** 2
        # A walk with this pull at each cue settles to the spread that the settings ask for.
        self.pull = np.exp(-np.minimum(strayed * (settings.drift / settings.spread) ** 2 / 8, 5))
        self.edge = np.exp(-np.minimum(strayed / 4, 8))
        same = np.eye(len(_MEANS), dtype=np.float32)
        self._mixings = [same * (1 - change) + change / len(same) for change in _MEAN_CHANGES]
        self._start_odds = evidence.starts + settings.rest_cost * evidence.rest
        self._end_odds = evidence.ends - settings.rest_cost * evidence.rest
        self._stray = settings.stray_cost * evidence.signing
        self._lengths: dict[int, Floats] = {}

    def opening(self, slot: Slot) -> Floats:
        before = np.minimum(self._stray[slot.first :][:_WIDTH], _MOST_STRAY_COST)
        odds = self.edge * self.pull * np.exp(-((_MEANS / 3) ** 2) / 2 - before)
        return _normalised(odds.astype(np.float32))

    def link(self, reached: Floats, slot: Slot, following: Slot | None) -> _Link:
        if slot.pinned is None:
            spans, first_end = self._spans(slot), slot.first
        else:
            spans, first_end = np.zeros((_WIDTH, 1), np.float32), slot.pinned[1]
            spans[slot.pinned[0] - slot.first] = 1
        stray = self._stray[first_end : first_end + spans.shape[1]]
        if following is None:
            left = np.minimum(self._stray[-1] - stray, _MOST_STRAY_COST).astype(np.float32)
            gaps, walk = np.exp(-left)[:, None].repeat(_WIDTH, 1), np.eye(_WIDTH, dtype=np.float32)
        else:
            gaps = self._gaps(stray, following, following.first - first_end)
            walk = self._walks[following.fresh]
        mixing = self._mixings[bool(following and following.fresh)]
        onward = spans @ gaps * walk
        return _Link(reached, spans, gaps, walk, onward, mixing, slot.first, first_end)

    def settle(self, links: list[_Link], count: int, later: Floats) -> list[Belief]:
        """The beliefs of the first `count` links, given the backward message after the last."""
        found = []
        for number in reversed(range(len(links))):
            link = links[number]
            later = link.mixing @ (later * self.pull)
            here = _normalised(later @ link.onward.T)
            if number < count:
                found.append(_belief(link, (link.reached * here).sum(axis=0), later))
            later = here
        return found[::-1]

    def _spans(self, slot: Slot) -> Floats:
        lengths = self._length_odds(slot.duration)
        starts = self._start_odds[slot.first : slot.first + _WIDTH]
        ends = self._end_odds[slot.first : slot.first + lengths.shape[1]]
        odds = (starts - starts[0]).astype(np.float32)[:, None] + (ends + starts[0]).astype("f4")
        odds = np.exp(np.maximum(odds, _LEAST_LOG_ODDS, out=odds).clip(max=20), out=odds)
        odds *= lengths
        for anchor in slot.anchors:
            step = int(self._evidence.step(np.array(anchor.time))) - slot.first
            if step >= 0:
                odds[: step + 1, step:] *= anchor.odds
        in_view, steps = self._evidence.in_view[slot.first :], round(slot.duration / STEP) + 1
        out_of_view = in_view[steps : steps + _WIDTH] - in_view[:_WIDTH] < 0.1 * steps
        np.fill_diagonal(odds, slot.unsigned + _OUT_OF_VIEW * out_of_view)
        return np.asarray(odds)

    def _length_odds(self, expected: float) -> Floats:
        """(start, end): log-normal with long tails. Lengths within 3% share one table."""
        key = round(np.log(expected) * 32)
        if key not in self._lengths:
            expected = np.exp(key / 32)
            lengths = np.arange(1, (2.5 * expected + 1.5) / STEP) * STEP
            scale = np.hypot(self._settings.stretch_spread, min(0.15 / expected, 0.5))
            odds = np.exp(_student(np.log(lengths / expected) / scale, 8)) / lengths
            row = np.pad(odds / odds.sum(), (_WIDTH, _WIDTH - 1)).astype(np.float32)
            windows = np.lib.stride_tricks.sliding_window_view(row, _WIDTH + len(lengths))
            self._lengths[key] = windows[::-1]
        return self._lengths[key]

    def _gaps(self, stray: NDArray[np.float64], slot: Slot, lead: int) -> Floats:
        following = self._stray[slot.first : slot.first + _WIDTH]
        most = _STRAY_IN_PAUSE if slot.pause > _LONG_PAUSE else _MOST_STRAY_COST
        odds = (stray - stray[0]).astype(np.float32)[:, None] - (following - stray[0]).astype("f4")
        gaps: Floats = np.exp(odds.clip(-most, 0, out=odds), out=odds)
        np.copyto(gaps, _DISORDER, where=~np.tri(_WIDTH, len(stray), lead, dtype=bool).T)
        return gaps


def _belief(link: _Link, start_odds: Floats, later: Floats) -> Belief:
    """Evenly spaced quantiles of the joint posterior, worked out for the likely starts only."""
    likely = np.flatnonzero(start_odds >= 1e-3 * start_odds.max())
    pairs = link.reached[:, likely].T @ later * link.walk[likely]
    joint = link.spans[likely] * (pairs / pairs.max() @ link.gaps.T)
    total = joint.cumsum()
    rows, ends = np.divmod(total.searchsorted(_QUANTILES * total[-1]), joint.shape[1])
    return Belief(likely[rows] + link.first, ends + link.first_end)


def _student(deviations: NDArray[np.floating], freedom: int) -> Floats:
    """The log density of Student's t, but for a constant."""
    return (-(freedom + 1) / 2 * np.log1p(deviations**2 / freedom)).astype(np.float32)


def _normalised(odds: Floats) -> Floats:
    """Scaled to a peak of 1, with a floor that keeps every state alive and clear of underflow."""
    scaled: Floats = odds / odds.max() + np.float32(1e-12)
    return scaled
