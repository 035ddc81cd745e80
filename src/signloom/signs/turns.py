"""Who has the turn when several people share the picture, from the motion of their hands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.core.time import FPS, Span, to_frame
from signloom.signs.boundaries import Motion, merge_motions, moving_mean, runs_of

_LAP, _CHEST = -1.4, -0.9
"""Wrist heights, in shoulder widths, between which movement comes to count as signing."""
_BRISK = 1.0
"""Shoulder widths a second. Signing is faster than this, and fidgeting mostly slower."""
_STEP = 2
"""Frames between the times at which the turn may change."""
_CHANGE_COST = 0.15
"""Seconds of full signing that a change of turn must explain."""
_SURE_TURN = 1.0
"""Seconds of full signing, beyond the others', from which a turn is surely no gesture."""
_BREAK_FRAMES, _BREAK_DEPTH = 8, 2.0
"""How long either side of a change of turn, and how far, the hands are made to drop."""


def signing_effort(motion: Motion) -> Floats:
    """For each frame, from 0 to 1, how much the hands look like signing: raised and brisk."""
    raised = np.clip((motion.height - _LAP) / (_CHEST - _LAP), 0, 1)
    pace = moving_mean(np.maximum(motion.speed, motion.flexing), -3, 4)
    return np.asarray(motion.activity * raised * np.minimum(pace / _BRISK, 1), np.float32)


def find_turns(motions: Sequence[Motion]) -> list[list[Span]]:
    """For each person, the spans in which they have the turn. No two people's spans overlap.

    A turn lasts through the signer's short pauses and a listener's brief gestures.
    """
    effort = _efforts(motions)
    holders = _holders(effort)
    turns: list[list[Span]] = [[] for _ in motions]
    for person, own in enumerate(turns):
        for first, stop in runs_of(holders == person):
            if len(signing := first + np.flatnonzero(effort[person, first:stop] > 0.25)):
                own.append(Span.from_frames(int(signing[0]), int(signing[-1]) + 1))
    return turns


def conversation_motion(motions: Sequence[Motion]) -> Motion:
    """One time line for an aligner, which follows whoever has the turn.

    A sentence never runs on from one person to the next, so each change of turn is marked as a
    `handover`, and is made to look like a clear break, in which the hands drop.
    """
    merged = merge_motions(motions)
    if not share_the_picture([motion.span for motion in motions]):
        return merged
    effort = _efforts(motions)
    holders = _holders(effort)
    edges = [0, *(np.flatnonzero(np.diff(holders)) + 1).tolist(), len(holders)]
    parts = [motions[holders[run[0]]].during(Span.from_frames(*run)) for run in pairwise(edges)]
    merged = merge_motions([part for part in parts if len(part)], merged.span.end)
    # A turn that the others' hands nearly match may be a listener's gesture, and counts for less.
    others = np.partition(effort, -2, axis=0)[-2]
    lead = np.add.reduceat(effort[holders, np.arange(len(holders))] - others, edges[:-1]) / FPS
    sureness = np.clip(lead / _SURE_TURN, 0, 1)
    height, handover = merged.height.copy(), merged.handover.copy()
    for change, sure in zip(edges[1:-1], map(min, pairwise(sureness)), strict=True):
        height[max(change - _BREAK_FRAMES, 0) : change + _BREAK_FRAMES] -= _BREAK_DEPTH * sure
        handover[change] = sure
    return replace(merged, height=height, handover=handover)


def share_the_picture(spans: Sequence[Span]) -> bool:
    """Whether any two of the people with these spans are there at the same time."""
    return any(one.end - later.start > 0.5 / FPS for one, later in pairwise(sorted(spans)))


def _efforts(motions: Sequence[Motion]) -> Floats:
    """Each person's effort in each frame of the video; a little below 0 while out of view."""
    effort = np.full((len(motions), max(to_frame(m.span.end) for m in motions)), -0.1, np.float32)
    for row, motion in zip(effort, motions, strict=True):
        row[to_frame(motion.start) :][: len(motion)] += signing_effort(motion) + 0.1 * motion.seen
    return effort


def _holders(effort: Floats) -> NDArray[np.intp]:
    """For each frame, who has the turn: the path with the most effort, less its changes."""
    frames = effort.shape[1]
    gains = np.add.reduceat(effort, np.arange(0, frames, _STEP), axis=1).T / FPS
    totals = np.zeros(len(effort))
    leaders, changed = np.zeros(len(gains), np.intp), np.zeros(gains.shape, bool)
    for step, gain in enumerate(gains):
        leaders[step] = leader = totals.argmax()
        taking_over = totals[leader] - _CHANGE_COST
        changed[step] = totals < taking_over
        totals = np.maximum(totals, taking_over) + gain
    holders, holder = np.zeros(len(gains), np.intp), totals.argmax()
    for step in reversed(range(len(gains))):
        holders[step] = holder
        holder = leaders[step] if changed[step, holder] else holder
    return holders.repeat(_STEP)[:frames]
