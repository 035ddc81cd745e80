"""Finds runs of cues that already fit the signing, as they are or after one common shift.

Each cue is in one state: drifting, right as it is, or right after some shift. The best path
through these states weighs how well the cues' edges fall on sentence breaks, how little signing
they leave out, and which anchors they hold. Costs and fits are log odds against drifting.
"""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from signloom.alignment.evidence import MotionEvidence
from signloom.alignment.records import Anchor, Times
from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.signs.boundaries import moving_mean

_SHIFTS = np.arange(-8 * FPS, 8 * FPS + 1, 2)
"""In frames, from a cue's rough offset."""
_DRIFTING, _UNMOVED, _UNMOVED_TIGHT, _SHIFTED = 0, 1, 2, slice(3, None)
"""The states. A tight cue starts with its first sign, not as the hands rise."""
_TIGHTER = 7
"""Frames by which the movement reaches beyond a tight cue, at either end."""
_FIRST_COST = np.array([0, 2, 3, *(11 + (_SHIFTS / FPS / 3) ** 2 / 2)], np.float32)
"""Of each state at the first cue. One of so many shifts may fit by chance, so all cost much."""
_SWITCH_COST = _FIRST_COST + np.array([7, 6, 6, *[3] * len(_SHIFTS)], np.float32)
_TOLERANCE = 2
"""Frames by which a right time may miss the clearest one."""
_COVERING = 0.3
"""The fit that an unmoved cue gains. It loses that and more if it leaves signing out before it."""
_TRANSITION, _LEFT_OUT_COST = 0.25, 2.0
"""Each second of signing between cues beyond a transition has this cost, up to one second."""
_AGAINST_FIXED = 5.0
"""The cost of missing a person's time by over a second. That cue may be the only wrong one."""
_JOINED_ODDS = 2.5
"""Per cue, for subtitles that fill a recording which was joined at their boundaries."""
_FILLING_ODDS = 4.0
"""For all cues together, where they fill a recording that shows no such joins."""
_JOINED_RANK, _JOIN_TOLERANCE = 0.62, 3
"""At joins, the jolts within this many frames outrank this share of all others, on average."""


def steady_shifts(
    spoken: Times,
    offsets: Times,
    fixed_lags: Times,
    anchors: Sequence[Sequence[Anchor]],
    evidence: MotionEvidence,
) -> tuple[Times, Times]:
    """The shift of each cue in a steady run (NaN for the others), and how sure that run is.

    `fixed_lags` is NaN for the cues that no person has timed.
    """
    shifts = np.zeros((len(spoken), len(_FIRST_COST)), np.int32)
    shifts[:, _SHIFTED] = np.rint(offsets * FPS)[:, None] + _SHIFTS
    fits = _motion_fits(spoken, shifts, evidence)
    for cue, own in enumerate(anchors):
        if own:
            fits[cue] += _anchor_fits(own, spoken[cue], shifts[cue] / FPS)
    fixed = ~np.isnan(fixed_lags)
    fits[fixed] -= _AGAINST_FIXED * (abs(shifts[fixed] / FPS - fixed_lags[fixed, None]) > 1)
    fits[:, _DRIFTING] = 0
    favoured = fits.copy()
    favoured[:, _UNMOVED] += _filling_odds(spoken, evidence)
    states = _best_states(favoured, np.diff(offsets, prepend=offsets[0]) != 0)
    cues = np.arange(len(spoken))
    sureness = np.zeros(len(spoken))
    for state, members in groupby(cues.tolist(), states.__getitem__):
        run = list(members)
        odds = fits[run, state].sum() - _FIRST_COST[state]
        sureness[run] = np.clip((1 + np.tanh(odds / 2)) / 2, 0.5, 0.99)
    return np.where(np.equal(states, _DRIFTING), np.nan, shifts[cues, states] / FPS), sureness


def _motion_fits(spoken: Times, shifts: NDArray[np.int32], evidence: MotionEvidence) -> Floats:
    """(cues, states): how well the motion suits each cue, moved by so many frames."""
    frames = np.rint(np.minimum(spoken, 2 * evidence.duration + 3600) * FPS).astype(np.int32)
    starts, ends = frames[:, :1] + shifts, frames[:, 1:] + shifts
    starts[:, _UNMOVED_TIGHT] -= _TIGHTER
    ends[:, _UNMOVED_TIGHT] += _TIGHTER
    signing = (np.cumsum(evidence.frame_activity, dtype=np.float64) / FPS).astype(np.float32)
    left_out = signing.take(starts[1:], mode="clip") - signing.take(ends[:-1], mode="clip")
    fits: Floats = _tolerant(evidence.frame_starts).take(starts + 1, mode="clip")
    fits += _tolerant(evidence.frame_ends).take(ends + 1, mode="clip")
    fits[1:] -= _LEFT_OUT_COST * np.clip(left_out - _TRANSITION, 0, 1)
    fits[:, _UNMOVED] += _COVERING
    return fits


def _anchor_fits(anchors: Sequence[Anchor], cue: Times, shifts: Times) -> Times:
    """For each state, the odds of the anchors that a cue holds, against those of any shift."""
    times, odds = np.array([(anchor.time, anchor.odds) for anchor in anchors]).T[..., None]
    held = np.where((cue[0] <= times - shifts) & (times - shifts <= cue[1]), odds, 1).prod(axis=0)
    return np.asarray(np.log(held / held[_SHIFTED].mean()))


def _filling_odds(spoken: Times, evidence: MotionEvidence) -> float:
    """The fit that each cue gains if the cues fill the video, as when it was joined from them.

    Gapless cues that lag fill it too, so the gain is small unless the picture jumps at the joins.
    """
    flush = max(spoken.min(), abs(spoken.max() - evidence.duration)) < 0.25
    if not flush or (spoken[:, 1] - spoken[:, 0]).sum() <= 0.95 * evidence.duration:
        return 0.0
    padded = np.pad(evidence.frame_jolts, _JOIN_TOLERANCE)
    jolts = sliding_window_view(padded, 2 * _JOIN_TOLERANCE + 1).max(axis=1)
    at_joins = jolts.take(np.rint(spoken[1:, 0] * FPS).astype(np.intp), mode="clip")
    outranked = np.searchsorted(np.sort(jolts), at_joins).sum()
    is_joined = outranked > _JOINED_RANK * len(jolts) * len(at_joins)
    return _JOINED_ODDS if is_joined else min(_JOINED_ODDS, _FILLING_ODDS / len(spoken))


def _tolerant(odds: Floats) -> Floats:
    """Log odds of a boundary near each frame, with a low value added for outside the video."""
    near = np.log(0.9 * moving_mean(np.exp(odds), -_TOLERANCE, _TOLERANCE + 1) + 0.1)
    return np.pad(near, 1, constant_values=-0.5)


def _best_states(fits: Floats, jumps: NDArray[np.bool_]) -> list[int]:
    """The best path through the states. No shifted run goes on across a jump of the offset."""
    score = fits[0] - _FIRST_COST
    switched = np.zeros(fits.shape, bool)
    leaders = [0] * len(fits)
    for cue in range(1, len(fits)):
        leaders[cue] = int(score.argmax())
        entering = score[leaders[cue]] - _SWITCH_COST
        if jumps[cue]:
            score[_SHIFTED] = -np.inf
        switched[cue] = entering > score
        score = np.maximum(score, entering) + fits[cue]
    states = [int(score.argmax())]
    for cue in range(len(fits) - 1, 0, -1):
        states.append(leaders[cue] if switched[cue, states[-1]] else states[-1])
    return states[::-1]
