"""The average motion of a word, from those of its clips that show the same sign.

Agreement is judged on the hands' geometry and not by the encoder, which was taught to give all of
a word's variants one embedding.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from signloom.signs.hands import Hands, stroke
from signloom.training.wlasl_hands import HandClip

STEPS = 16
"""Every clip is compared at this many moments."""
AGREEING = 0.65
"""The greatest `distance` within one sign. Of WLASL clips of two words, 2% are this near."""
_SAME_RECORDING = 0.15
"""Nearer clips are copies, whose mean would be one person's own points."""
_SHAPE_WEIGHT = 0.6
_ABSENT = 0.8
"""What a hand costs that only one of two clips shows."""
_SLOWEST = 0.04
"""What a step costs in which only one of two clips moves on."""
_SHORTEST = 4


class Average(NamedTuple):
    """A word's average motion."""

    hands: Hands
    clips: int
    """How many clips it is the mean of."""


def average_motion(clips: Sequence[HandClip]) -> Average | None:
    """The mean of the most clips that agree with one of them; None unless two signers agree."""
    clips = [clip for clip in clips if len(clip.hands[stroke(clip.hands)]) >= _SHORTEST]
    steps = [comparable(clip.hands) for clip in clips]
    apart = np.zeros((len(clips), len(clips)))
    for one, other in combinations(range(len(clips)), 2):
        apart[one, other] = apart[other, one] = distance(steps[one], steps[other])
    groups = [_agreeing(clips, apart, centre) for centre in range(len(clips))]
    group = max(groups, key=lambda own: (len(own), -apart[own[0], own].sum()), default=[])
    if len(group) < 2:
        return None
    mean = _mean([steps[number] for number in group])
    frames = np.median([len(clips[n].hands[stroke(clips[n].hands)]) for n in group])
    hands = mean.at(np.linspace(0, STEPS - 1, int(frames))).trimmed()
    return Average(hands, len(group)) if len(hands) >= _SHORTEST else None


def comparable(hands: Hands) -> Hands:
    """The stroke of a sign at `STEPS` moments, as a right-handed person would make it."""
    hands = hands[stroke(hands)]
    hands = hands.at(np.linspace(0, len(hands) - 1, STEPS))
    left, right = (hands.seen * (2 - hands.points.imag.mean(axis=-1))).sum(axis=0)
    return mirrored(hands) if left > right else hands


def mirrored(hands: Hands) -> Hands:
    return Hands(-hands.points[:, ::-1].conj(), hands.seen[:, ::-1])


def distance(one: Hands, other: Hands) -> float:
    """How unlike two `comparable` signs are in place and handshape, whatever their rhythm."""
    return min(_warp(one, other)[0], _warp(one, mirrored(other))[0])


def _agreeing(clips: Sequence[HandClip], apart: NDArray[np.float64], centre: int) -> list[int]:
    """The centre and the clips near it, one for each signer and recording."""
    group = [centre]
    for other in apart[centre].argsort().tolist():
        is_new = all(
            clips[other].signer != clips[own].signer and apart[other, own] > _SAME_RECORDING
            for own in group
        )
        if is_new and apart[centre, other] <= AGREEING:
            group.append(other)
    return group


def _mean(signs: Sequence[Hands]) -> Hands:
    """The mean of signs, in the rhythm of the first. A hand shows if half of them, and two, do."""
    first, matched = signs[0], [signs[0]]
    for sign in signs[1:]:
        warps = [(*_warp(first, own), own) for own in (sign, mirrored(sign))]
        _, moments, chosen = min(warps, key=lambda warp: warp[0])
        matched.append(chosen.at(moments))
    votes = np.sum([sign.seen for sign in matched], axis=0)

    def mean(values: Sequence[NDArray[np.complex64]]) -> NDArray[np.complex64]:
        weights = np.array([sign.seen for sign in matched]) / np.maximum(votes, 1)
        return np.asarray((np.array(values) * weights[..., None]).sum(axis=0), np.complex64)

    places, shapes = zip(*map(_place_and_shape, matched), strict=True)
    shape = mean(shapes)
    # Hands that point in different ways would average to a smaller hand.
    shape *= mean([_size(own) for own in shapes]).real / _size(shape)
    return Hands(mean(places) + shape, votes >= max(2, len(signs) / 2)).bridged()


def _place_and_shape(hands: Hands) -> tuple[NDArray[np.complex64], NDArray[np.complex64]]:
    middles = hands.points.mean(axis=-1, keepdims=True)
    return middles, hands.points - middles


def _size(shape: NDArray[np.complex64]) -> NDArray[np.complex64]:
    return np.asarray(np.abs(shape).mean(axis=-1, keepdims=True) + 1e-6)


def _warp(one: Hands, other: Hands) -> tuple[float, NDArray[np.float64]]:
    """Dynamic time warping: its cost a step, and the moment of `other` for each of `one`."""
    (place, shape), (other_place, other_shape) = map(_place_and_shape, (one, other))
    turned = shape[:, None] / _size(shape)[:, None] - other_shape / _size(other_shape)
    unlike = np.abs(place[:, None] - other_place)[..., 0] + _SHAPE_WEIGHT * np.abs(turned).mean(-1)
    both, either = one.seen[:, None] & other.seen, one.seen[:, None] | other.seen
    costs = np.where(both, unlike, _ABSENT * either).sum(-1) / np.maximum(either.sum(-1), 1)

    # The best way to each pair of moments: its cost, and the pair that it came from.
    ways: dict[tuple[int, int], tuple[float, tuple[int, int]]] = {(-1, -1): (0.0, (-1, -1))}
    for row, line in enumerate(costs.tolist()):
        for column, cost in enumerate(line):
            steps = (
                ((row - 1, column - 1), 2 * cost),
                ((row - 1, column), cost + _SLOWEST),
                ((row, column - 1), cost + _SLOWEST),
            )
            ways[row, column] = min((ways[at][0] + more, at) for at, more in steps if at in ways)
    path = [(STEPS - 1, STEPS - 1)]
    while path[-1] != (0, 0):
        path.append(ways[path[-1]][1])
    rows, columns = np.array(path).T
    return ways[path[0]][0] / (2 * STEPS), np.bincount(rows, columns) / np.bincount(rows)
