"""A sign as one vector: the encoder's embedding, with plain measures of shape, place and movement.

Every sign is resampled to a few steps and described alone, so that a slow dictionary clip and a
quick sign in a sentence can be compared. The weights of the parts were chosen on three DGS
recordings.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from signloom.core.arrays import Floats, Keypoints
from signloom.core.time import FPS, Span
from signloom.signs.encoder import HandsEncoder, KeypointTrack
from signloom.signs.hands import Hands, stroke
from signloom.signs.inputs import GAP, as_right_hands, joint_distances, real_parts
from signloom.signs.pooling import unit

DESCRIPTOR_VERSION = 4
"""Goes up with any change that makes cached vectors unusable."""
TYPICAL_SIGN = Path(__file__).with_name("asl") / "typical_sign.safetensors"

_CITATION_FORM = 1.0
"""Seconds. A longer span may hold the rise from rest and the fall, which are cut off."""
_LONGEST_SIGN, _READ_AT_ONCE, _CONTEXT = 10.0, 60.0, 1.5
_PLACES = np.array(
    [x + 1j * y for y in (-0.3, 0, 0.3, 0.6, 0.9, 1.3, 1.7) for x in (-0.7, -0.35, 0, 0.35)],
    np.complex64,
)
_MARKS = [0, 8]
"""The wrist and the tip of the index finger."""
_DURATIONS = np.log([0.1, 0.2, 0.4, 0.8])
_SAMPLED_STRETCHES, _STRETCH, _WINDOW = 12, 10.0, 0.28
_TRUSTED_WINDOWS = 60
"""With this many windows of signing, a signer's own habits count as much as the typical sign."""


@dataclass(frozen=True, eq=False)
class SignerHabits:
    """What is taken out of a track's signs, so that they compare with other signers'."""

    leads_left: bool
    centre: Floats
    """The vector of this signer's average sign, rounded to the half precision of a cache."""


def measure_habits(track: KeypointTrack, encoder: HandsEncoder) -> SignerHabits:
    """A signer's leading hand and average sign, from at most two minutes spread over the track.

    A short clip is mostly its one sign, so its centre is the built-in typical sign.
    """
    whole = track.span
    count = min(_SAMPLED_STRETCHES, int(whole.duration // _STRETCH) + 1)
    edges = np.linspace(*whole, count + 1).tolist()
    stretches = [Span(a, min(b, a + _STRETCH)) for a, b in pairwise(edges)]
    hands = Hands.joined([Hands.of(track.keypoints(stretch), count > 1) for stretch in stretches])
    effort = _effort(hands)
    leads_left = bool(effort[:, 0].sum() > effort[:, 1].sum())
    firsts = np.arange(0, len(hands) - 1, _WINDOW * FPS)
    firsts = firsts[effort[firsts.astype(int)].max(axis=1) > 0.01] if count > 1 else firsts[:0]
    windows = np.column_stack([firsts, firsts + _WINDOW * FPS])
    vectors = _describe(hands, windows, leads_left, encoder) if len(windows) else np.zeros((0, 1))
    own = vectors[vectors.any(axis=1)]
    typical = np.concatenate([np.zeros(encoder.size), _typical_sign()])
    centre = (own.sum(axis=0) + _TRUSTED_WINDOWS * typical) / (len(own) + _TRUSTED_WINDOWS)
    centre[-len(_DURATIONS) :] = typical[-len(_DURATIONS) :]
    return SignerHabits(leads_left, centre.astype(np.float16).astype(np.float32))


def describe_signs(
    track: KeypointTrack, spans: Sequence[Span], habits: SignerHabits, encoder: HandsEncoder
) -> Floats:
    """One vector for each span, in any order; zeros where no hand is raised."""
    vectors = np.zeros((len(spans), len(habits.centre)), np.float32)
    reach = _LONGEST_SIGN / 2
    cores = [Span(max(s.start, s.middle - reach), min(s.end, s.middle + reach)) for s in spans]
    for numbers in _neighbours(cores):
        times = np.array([cores[number] for number in numbers])
        keypoints = track.keypoints(Span(times.min(), times.max()).padded(_CONTEXT))
        if len(keypoints) > 1:
            frames = np.clip((times - keypoints.start) * FPS, 0, len(keypoints))
            found = _describe(Hands.of(keypoints), frames, habits.leads_left, encoder)
            seen = found.any(axis=1) & (frames[:, 1] > frames[:, 0])
            vectors[numbers] = (found - habits.centre) * seen[:, None]
    return vectors


def describe_clip(keypoints: Keypoints, encoder: HandsEncoder) -> Floats:
    """The vector of a clip that shows one sign."""
    track = _HeldTrack(keypoints.span, keypoints.during)
    habits = measure_habits(track, encoder)
    return np.asarray(describe_signs(track, [track.span], habits, encoder)[0])


@dataclass(frozen=True)
class _HeldTrack:
    span: Span
    _read: Callable[[Span], Keypoints]

    def keypoints(self, span: Span) -> Keypoints:
        return self._read(span)


def descriptor_size(encoder: HandsEncoder) -> int:
    return encoder.size + len(_typical_sign())


def typical_measures(clips: Sequence[Hands], encoder: HandsEncoder) -> Floats:
    """The mean of the plain measures over clips of single signs, which `TYPICAL_SIGN` holds."""
    edges = np.cumsum([0.0, *map(len, clips)])
    frames = np.column_stack([edges[:-1] + 0.5, edges[1:] - 0.5])
    measures = _describe(Hands.joined(clips), frames, False, encoder).mean(axis=0)[encoder.size :]
    # Dictionary signs are all slow, so no duration is taken as the typical one.
    measures[-len(_DURATIONS) :] = 0.25
    return np.asarray(measures, np.float32)


@cache
def _typical_sign() -> Floats:
    return load_file(TYPICAL_SIGN)["measures"]


def _neighbours(spans: Sequence[Span]) -> Iterator[list[int]]:
    """The numbers of the spans that have a length, in groups that are read together."""
    group: list[int] = []
    timed = (number for number, span in enumerate(spans) if span.duration > 0 and span.end > 0)
    for number in sorted(timed, key=spans.__getitem__):
        start = spans[number].start
        if group and (
            start - spans[group[0]].start > _READ_AT_ONCE
            or start - spans[group[-1]].end > 4 * _CONTEXT
        ):
            yield group
            group = []
        group.append(number)
    if group:
        yield group


def _effort(hands: Hands) -> Floats:
    """(frames, 2): how far each hand has just moved, counting for less when it is low."""
    middles = hands.points.mean(axis=-1)
    moved = np.zeros(hands.seen.shape, np.float32)
    moved[1:] = np.abs(np.diff(middles, axis=0)).clip(0, 0.2) * (hands.seen[1:] & hands.seen[:-1])
    return np.asarray(moved * np.clip(2 - middles.imag, 0, 1.5), np.float32)


def _describe(
    hands: Hands, frames: NDArray[Any], leads_left: bool, encoder: HandsEncoder
) -> Floats:
    """The vectors of (signs, 2) first and last frame edges, before any centring."""
    frames = frames.copy()
    for number in np.flatnonzero(np.diff(frames)[:, 0] > _CITATION_FORM * FPS):
        first, stop = frames[number].round().astype(int)
        core = stroke(hands[first:stop])
        if core.stop:
            frames[number] = first + core.start, first + core.stop
    lengths = frames[:, 1] - frames[:, 0]
    counts = np.clip(lengths / 2 + 2.5, 4, 10).astype(int)
    # Each sign's steps are followed by a gap, across which the encoder cannot see.
    firsts = np.cumsum(counts + GAP) - counts - GAP
    signs = np.repeat(np.arange(len(frames)), counts + GAP)
    progress = ((np.arange(len(signs)) - firsts[signs]) / (counts[signs] - 1)).astype(np.float32)
    inside = progress <= 1
    at = frames[signs, 0] + progress * np.maximum(lengths[signs] - 1, 0)
    steps = hands.at(at)
    steps.seen[~inside] = False

    shown = np.add.reduceat(steps.seen.astype(np.float32), firsts) / counts[:, None]
    effort = np.add.reduceat(_effort(steps), firsts) + 0.05 * shown
    usual = int(not leads_left)
    switched = effort[:, 1 - usual] > 3 * effort[:, usual]
    lead = np.where(switched, 1 - usual, usual)[signs]
    sides = np.column_stack([lead, 1 - lead])

    def total(values: NDArray[Any]) -> Floats:
        return np.asarray(np.add.reduceat(values, firsts), np.float32)

    # The other hand often lingers from an earlier sign. So the leading one is read alone, and
    # both are read together only if the other one moves too or is near enough to be a base.
    alone = Hands(steps.points, steps.seen & (lead[:, None] == [0, 1]), steps.detail)
    embedding = 2 * unit(total(encoder.rows_of(alone)))
    apart = np.abs(np.diff(steps.points.mean(axis=-1)))[:, 0]
    nearness = total(np.exp(-5 * apart**2) * steps.seen.all(axis=1)) / counts
    if (paired := (effort.min(axis=1) > 0.4 * effort.max(axis=1)) | (nearness > 0.2)).any():
        rows = encoder.rows_of(steps.at(np.flatnonzero(paired[signs])))
        lengths_kept = (counts + GAP)[paired]
        both = unit(np.add.reduceat(rows, np.cumsum(lengths_kept) - lengths_kept))
        embedding[paired] = embedding[paired] / 2 + both
    marks = Hands(hands.points[..., _MARKS], hands.seen)
    before, after = marks.at(at - 1), marks.at(at + 1)
    velocity = (after.points - before.points) / 2 * (before.seen & after.seen)[..., None]
    measures = _step_measures(steps, velocity, sides, progress[:, None])
    duration = np.exp(-2 * (np.log(lengths / FPS + 0.04)[:, None] - _DURATIONS) ** 2)
    parts = [embedding, total(measures) / counts[:, None], 0.7 * duration]
    return np.asarray(np.hstack(parts) * shown.any(axis=1, keepdims=True), np.float32)


def _step_measures(
    steps: Hands, velocity: NDArray[Any], sides: NDArray[np.intp], progress: Floats
) -> Floats:
    """What is averaged over a sign's steps. `sides` puts each step's leading hand first."""
    rows = np.arange(len(steps))[:, None]
    velocity[:, 0] = -velocity[:, 0].conj()
    points, bones, shape = (values[rows, sides] for values in as_right_hands(steps.points))
    velocity, seen = velocity[rows, sides], steps.seen[rows, sides]
    places = np.exp(-(np.abs(points[:, 0, _MARKS, None] - _PLACES) ** 2) / 0.15)
    velocity /= np.abs(velocity) + 0.04
    moves = np.hstack([real_parts(velocity[:, 0]), np.abs(velocity[:, 0])])
    leading = [
        0.2 * joint_distances(shape[:, 0]),
        0.4 * places.reshape(len(steps), -1),
        moves * (1 - progress),
        moves * progress,
    ]
    one, two = points.mean(axis=-1).T
    relation = [
        np.exp(-2 * np.abs(one + two.conj())),  # touching
        np.exp(-2 * np.abs(one - two)),  # in mirrored places
        np.exp(-3 * np.abs(one.imag - two.imag)),  # level
        np.exp(-np.abs(bones[:, 0] - bones[:, 1]).mean(axis=-1)),  # of one shape
        (velocity[:, 0, 0] * velocity[:, 1, 0].conj()).real,  # moving alike
    ]
    both = seen.all(axis=1, keepdims=True)
    parts = [np.hstack(leading) * seen[:, :1], 0.7 * np.column_stack(relation) * both]
    return np.concatenate(parts, axis=1, dtype=np.float32)
