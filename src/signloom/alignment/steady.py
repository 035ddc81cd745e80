"""Finds runs of cues that already fit the signing, as they are or after one common shift."""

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
_DRIFTING, _UNMOVED, _UNMOVED_TIGHT, _SHIFTED = 0, 1, 2, slice(3, None)
"""States. A tight cue starts with its first sign, not as the hands rise."""
_TIGHTER = np.array([-7, 7])
_FIRST_COST = np.array([0, 2, 3, *[11] * len(_SHIFTS)], np.float32)
_SWITCH_COST = np.array([7, 8, 9, *[14] * len(_SHIFTS)], np.float32)
_TOLERANCE = 2
"""Frames by which a right time may miss the clearest one."""
_ANCHORS_HELD = 0.5
"""The share of its anchors that a steady run must hold, false as some are."""
_JOINED_ODDS = 2.5
"""Per cue, for subtitles that fill a recording which was joined at their boundaries."""
_FILLING_ODDS = 4.0
"""For all cues together, where they fill a recording that shows no such joins."""
_JOINED_RANK, _JOIN_TOLERANCE = 0.62, 3
"""At joins, the jolts within this many frames outrank this share of all others, on average."""
_PAR = -0.1
"""The log odds per cue above which a run counts as steady."""


def steady_shifts(
    spoken: Times, offsets: Times, anchors: Sequence[Sequence[Anchor]], evidence: MotionEvidence
) -> tuple[Times, Times]:
    """The shift of each cue in a steady run (NaN for the others), and how sure that run is."""
    frames = np.rint(np.minimum(spoken, 2 * evidence.duration + 3600) * FPS).astype(np.intp)
    shifts = np.zeros((len(spoken), len(_FIRST_COST)), np.intp)
    shifts[:, _SHIFTED] = np.rint(offsets * FPS)[:, None] + _SHIFTS
    fits = np.full(shifts.shape, -_PAR, np.float32)
    for side, odds in enumerate((evidence.frame_starts, evidence.frame_ends)):
        places = frames[:, side, None] + shifts
        places[:, _UNMOVED_TIGHT] += _TIGHTER[side]
        fits += _tolerant(odds).take(places + 1, mode="clip")
    for cue, own in enumerate(anchors):
        for anchor in own:
            times = anchor.time - shifts[cue] / FPS
            inside = (spoken[cue, 0] <= times) & (times <= spoken[cue, 1])
            fits[cue] += np.log(anchor.odds) * (inside - _ANCHORS_HELD)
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


def _filling_odds(spoken: Times, evidence: MotionEvidence) -> float:
    """Cues fill a video that was joined from sentences; but so do gapless ones that lag."""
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
