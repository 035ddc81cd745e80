"""Moving subtitles to the speech, by a lag that may drift, or jump at a cut."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

import numpy as np
from numpy.typing import NDArray

from signloom.core.files import PathLike
from signloom.core.records import Cue
from signloom.speech.listening import Advance
from signloom.speech.matching import Match
from signloom.speech.words import find_cues

_NEIGHBOURS = 11
_JUMP = 0.6
_DRIFT = 0.05
_ON_TIME = 0.2
"""A cue that starts this near its speech is right as it is."""
_TIGHT = 0.06
_OWN_WAY = 0.5
"""A cue that is heard this far from where its neighbours put it goes where it is heard."""
_SHORTEST = 0.04

_Shift = tuple[float, float]
"""Seconds to move a cue's start by, and how much more for each second after it."""


@dataclass(frozen=True)
class Synced:
    """Subtitles after they were moved to the speech."""

    cues: list[Cue]
    """The moved cues: as many as came in, in the same order."""
    confidence: list[float]
    """For each cue, how well it was heard, up to 1; at 0 it moved with its neighbours."""
    matched: bool
    """False if the speech is not this text, in which case nothing moved."""


def sync_cues(path: PathLike, cues: Sequence[Cue], advance: Advance = None) -> Synced:
    """Move cues to where they are spoken in a video's sound."""
    return move_cues(cues, find_cues(path, cues, advance))


def move_cues(cues: Sequence[Cue], matches: list[Match]) -> Synced:
    """Move cues by the lags of their matches. Unheard cues move with their neighbours."""
    shares = {match.cue: match.share for match in matches}
    confidence = [round(shares.get(index, 0.0), 3) for index in range(len(cues))]
    if not matches:
        return Synced(list(cues), confidence, matched=False)
    lead = _usual_lead(cues, matches)
    shifts: dict[int, _Shift] = {}
    for stretch in _stretches(matches):
        shifts |= _shifts(cues, stretch, lead)
    order = sorted(range(len(cues)), key=lambda index: cues[index].start)
    shifts |= dict(_unheard(cues, order, shifts))
    moved = [_moved(cue, *shifts[index]) for index, cue in enumerate(cues)]
    return Synced(_kept_apart(cues, moved, order, set(shares)), confidence, matched=True)


def _usual_lead(cues: Sequence[Cue], matches: list[Match]) -> float:
    """How long before their speech this file's cues are meant to appear."""
    steps = np.diff([match.lag for match in matches])
    if len(steps) > 2 and np.median(np.abs(steps - np.median(steps))) < _TIGHT:
        return 0.0
    # Cues that do not keep to the first word have room at both ends, and more of it after.
    room = [cues[match.cue].span.duration - (match.end - match.start) for match in matches]
    return float(np.clip(np.quantile(room, 0.2) / 3, 0, 1))


def _stretches(matches: list[Match]) -> Iterator[list[Match]]:
    """The matches, parted where the lag jumps and stays."""
    first = 0
    for place, (before, match) in enumerate(pairwise(matches), 1):
        allowed = _JUMP + _DRIFT * min(match.time - before.time, 30)
        earlier = median(m.lag for m in matches[max(first, place - 3) : place])
        later = median(m.lag for m in matches[place : place + 3])
        if (
            min(abs(match.lag - before.lag), abs(later - earlier), abs(match.lag - earlier))
            > allowed
        ):
            yield matches[first:place]
            first = place
    yield matches[first:]


def _shifts(cues: Sequence[Cue], stretch: list[Match], lead: float) -> dict[int, _Shift]:
    times, lags = np.array([(match.time, match.lag - lead) for match in stretch]).T
    trend = [_trend(times, lags, place) for place in range(len(stretch))]
    covered = [_covers(cues[match.cue], match) for match in stretch]
    error = np.quantile(np.abs([shift for shift, _ in trend]), 0.9)
    is_right = error <= _ON_TIME or (np.mean(covered) >= 0.9 and error <= _OWN_WAY)
    is_steady = np.median(np.abs(lags - [shift for shift, _ in trend])) < _TIGHT
    shifts = {}
    for match, lag, shift, fits in zip(stretch, lags.tolist(), trend, covered, strict=True):
        if is_right:
            alone = abs(lag) > 2 * _OWN_WAY and match.share >= 0.75 and not fits
            shifts[match.cue] = (lag if alone and len(match.words) > 3 else 0.0, 0.0)
        else:
            exact = match.start == match.words[0].start and lead < _ON_TIME and not is_steady
            alone = abs(lag - shift[0]) > (2 * _TIGHT if exact else _OWN_WAY) and match.share > 0.6
            shifts[match.cue] = (lag, shift[1]) if alone else shift
    return shifts


def _covers(cue: Cue, match: Match) -> bool:
    return cue.start - _ON_TIME <= match.start and match.end <= cue.end + _ON_TIME


def _trend(times: NDArray[np.float64], lags: NDArray[np.float64], place: int) -> _Shift:
    """A line through the nearest lags that a few wrong ones cannot bend (Theil and Sen)."""
    first = max(0, min(place - _NEIGHBOURS // 2, len(times) - _NEIGHBOURS))
    x, y = times[first : first + _NEIGHBOURS] - times[place], lags[first : first + _NEIGHBOURS]
    run, rise = x[:, None] - x, y[:, None] - y
    slope = float(np.median(rise[run > 1] / run[run > 1])) if (run > 1).sum() > 2 else 0.0
    slope = min(max(slope, -2 * _DRIFT), 2 * _DRIFT)
    return float(np.median(y - slope * x)), slope


def _unheard(
    cues: Sequence[Cue], order: list[int], shifts: dict[int, _Shift]
) -> Iterator[tuple[int, _Shift]]:
    """The shifts of the cues that were not heard, taken from the heard ones around them."""
    known = [place for place, index in enumerate(order) if index in shifts]
    for edge, outer in ((known[0], order[: known[0]]), (known[-1], order[known[-1] + 1 :])):
        shift, slope = shifts[order[edge]]
        for index in outer:
            away = min(max(cues[index].start - cues[order[edge]].start, -20), 20)
            yield index, (shift + slope * away, slope)
    for first, last in pairwise(known):
        run = order[first : last + 1]
        ends = [(cues[index].start, shifts[index][0]) for index in (run[0], run[-1])]
        (since, before), (until, after) = ends
        if abs(after - before) <= _JUMP + _DRIFT * (until - since):
            slope = (after - before) / max(until - since, 1)
            for index in run[1:-1]:
                yield index, (before + slope * (cues[index].start - since), slope)
        else:
            # A cut is likeliest where the subtitles pause longest.
            cut = int(np.argmax([cues[b].start - cues[a].end for a, b in pairwise(run)]))
            for place, index in enumerate(run[1:-1]):
                yield index, (before if place < cut else after, 0.0)


def _moved(cue: Cue, shift: float, slope: float) -> Cue:
    if not shift and not slope:
        return cue
    start = max(0.0, cue.start + shift)
    end = max(start + _SHORTEST, cue.end + shift + slope * cue.span.duration)
    return Cue(round(start, 3), round(end, 3), cue.text)


def _kept_apart(
    cues: Sequence[Cue], moved: list[Cue], order: list[int], heard: set[int]
) -> list[Cue]:
    """The moved cues in their old order, with no new overlaps. Those of a cut part give way."""
    known = [-1, *(place for place, index in enumerate(order) if index in heard), len(order)]
    for first, last in pairwise(known):
        between = order[first + 1 : last]
        low = moved[order[first]].end if first >= 0 else 0.0
        high = moved[order[last]].start if last < len(order) else math.inf
        for place, index in enumerate(between):
            if moved[index] != cues[index]:
                latest = high - _SHORTEST * (len(between) - place)
                start = round(max(min(max(moved[index].start, low), latest), 0), 3)
                moved[index] = Cue(
                    start, max(moved[index].end, start + _SHORTEST), cues[index].text
                )
                low = start + _SHORTEST
    for one, other in pairwise(order):
        if moved[other].start < moved[one].start:
            start = moved[one].start
            moved[other] = replace(moved[other], start=start, end=max(start, moved[other].end))
        if cues[one].end <= cues[other].start and moved[one].end > moved[other].start:
            moved[one] = replace(moved[one], end=moved[other].start)
    return moved
