"""When someone signs, and where signs and sentences begin and end, from the hands' motion.

Lengths are in shoulder widths, so nothing here depends on the picture, the signer or the language.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, Skeleton
from signloom.core.time import FPS, Span, to_frame

_FINGERTIPS = ("THUMB_TIP", "INDEX_FINGER_TIP", "PINKY_TIP")
_POINTS = Skeleton.of(
    "motion",
    {
        BODY: ("LEFT_SHOULDER", "RIGHT_SHOULDER", "LEFT_WRIST", "RIGHT_WRIST"),
        LEFT_HAND: ("WRIST", *_FINGERTIPS),
        RIGHT_HAND: ("WRIST", *_FINGERTIPS),
    },
)
_CHUNK, _CONTEXT = 7500, 100
_LONGEST_DROPOUT = 5
"""Frames either side of a sighting within which a lost point is interpolated."""
_LOWERED = -1.5
"""The height of a hand in the lap or below the picture."""
_JITTER, _SIGNING_SPEED = 0.12, 0.4
"""Activity rises between these speeds; a tracked hand at rest still seems to move a little."""
_SHORTEST_SIGN = 3


@dataclass(frozen=True, eq=False)
class Motion:
    """How a person's hands move: each measure has one value per frame, from `start` on."""

    start: float
    height: Floats
    """The height of the higher wrist above the shoulders."""
    lift: Floats
    """The upward speeds of both wrists, added."""
    speed: Floats
    """The speed of the faster wrist, per second."""
    flexing: Floats
    """The speed of the busier hand's fingertips against its wrist, while that hand is raised."""
    activity: Floats
    """From 0 at rest or with nobody there, to 1 while signing."""
    seen: Floats
    """1 where the shoulders are visible."""
    jolt: Floats
    """How far the points leap in this frame alone, as they do at a cut."""
    handover: Floats
    """1 where the turn passes to another person, in the motion of a whole conversation."""

    def __len__(self) -> int:
        return len(self.height)

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self) / FPS)

    def during(self, span: Span) -> "Motion":
        """The frames that lie in a span of the video's time."""
        first, stop = (max(to_frame(time) - to_frame(self.start), 0) for time in span)
        rows = (getattr(self, field.name)[first:stop] for field in fields(self)[1:])
        return Motion(self.start + first / FPS, *rows)


def measure_motion(keypoints: Keypoints) -> Motion:
    return stream_motion(keypoints.during, keypoints.span)


def stream_motion(read: Callable[[Span], Keypoints], span: Span) -> Motion:
    """The motion in a span, reading five minutes of keypoints at a time."""
    first, stop = to_frame(span.start), to_frame(span.end)
    rows = _nobody(stop - first)
    for low in range(first, stop, _CHUNK):
        wanted = Span.from_frames(max(first, low - _CONTEXT), min(stop, low + _CHUNK + _CONTEXT))
        chunk = read(wanted)
        if len(chunk):
            origin = to_frame(chunk.start)
            kept = _measure(chunk.to(_POINTS))[:, max(0, low - origin) : low + _CHUNK - origin]
            at = max(low, origin) - first
            rows[:, at : at + kept.shape[1]] = kept
    return Motion(first / FPS, *rows)


def merge_motions(motions: Sequence[Motion], duration: float = 0.0) -> Motion:
    """One time line from the start of the video that follows whoever is signing."""
    rows = _nobody(max([to_frame(duration), *(to_frame(m.span.end) for m in motions)]))
    best = np.full(rows.shape[1], -1.0)
    for motion in motions:
        frames = slice(to_frame(motion.start), to_frame(motion.start) + len(motion))
        claim = moving_mean(motion.seen + motion.activity, -FPS, FPS)
        own = [getattr(motion, field.name) for field in fields(motion)[1:]]
        np.copyto(rows[:, frames], own, where=claim > best[frames])
        best[frames] = np.maximum(best[frames], claim)
    return Motion(0.0, *rows)


def sentence_evidence(motion: Motion) -> tuple[Floats, Floats]:
    """Log odds that a sentence starts, and that one ends, at each frame.

    Hands sink and slow down after a sentence, and rise and speed up into the next. The odds are
    against those of an average frame of signing.
    """
    upward = np.tanh(motion.lift / 2)
    pace = np.log(motion.speed + 0.2)
    dip = np.tanh(2 * (moving_mean(motion.height, -50, 50) - moving_mean(motion.height, -4, 2)))
    quickening = moving_mean(pace, 1, 8) - moving_mean(pace, -7, 0)
    starts = 1.6 * dip + 2 * moving_mean(upward, 1, 7) + quickening
    ends = 1.6 * dip - 2 * moving_mean(upward, -10, -1)
    signing = motion.activity + np.float32(1e-6)
    starts -= np.log(np.average(np.exp(starts), weights=signing))
    ends -= np.log(np.average(np.exp(ends), weights=signing))
    return np.asarray(starts), np.asarray(ends)


def signing_spans(motion: Motion, shortest_rest: float = 0.5) -> list[Span]:
    """The stretches of signing between rests."""
    return [_span(motion, *run) for run in _active_runs(motion, to_frame(shortest_rest))]


def sentence_spans(motion: Motion, longest: float = 10.0) -> list[Span]:
    """Signing cut at rests, and then at its clearest breaks until no piece exceeds `longest`."""
    if not len(motion):
        return []
    breaks = np.add(*sentence_evidence(motion))
    margin = to_frame(longest / 5)
    waiting, sentences = _active_runs(motion, FPS // 2), []
    while waiting:
        first, stop = waiting.pop()
        if stop - first <= to_frame(longest):
            sentences.append(_span(motion, first, stop))
        else:
            horizon = min(stop - margin, first + to_frame(6 * longest))
            cut = first + margin + int(breaks[first + margin : horizon].argmax())
            waiting += [(first, cut), (cut, stop)]
    return sorted(sentences)


def moving_mean(values: NDArray[Any], first: int, stop: int) -> Floats:
    """At each t, the mean of `values[t + first : t + stop]`, with the ends repeated."""
    reach = max(abs(first), abs(stop))
    padded = np.concatenate([values[:1].repeat(reach + 1), values, values[-1:].repeat(reach)])
    total = np.cumsum(padded, dtype=np.float64)
    sums = total[reach + stop :][: len(values)] - total[reach + first :][: len(values)]
    return (sums / (stop - first)).astype(np.float32)


def _nobody(frames: int) -> Floats:
    rows = np.zeros((len(fields(Motion)) - 1, frames), np.float32)
    rows[0] = _LOWERED
    return rows


def _measure(keypoints: Keypoints) -> Floats:
    """The rows of a `Motion`. Points are complex numbers here: x + iy."""
    points = np.ascontiguousarray(keypoints.points, np.float32).view(np.complex64)[..., 0].T.copy()
    found = (keypoints.confidence.T > 0.2) & np.isfinite(points)
    points[~found] = 0
    width = np.abs(points[0] - points[1])
    seen = found[0] & found[1] & (width > 0)
    if not seen.any():
        return _nobody(len(seen))
    scale = moving_mean(width * seen, -50, 50) / np.maximum(moving_mean(seen, -50, 50), 1e-6)
    scale = np.where(seen, scale, np.float32(1))
    found &= seen
    steps = _steps(points) * (found & np.roll(found, 1, axis=1))
    jolt = np.abs(steps - median_of_three(steps)).mean(axis=0) / scale
    points = (points - (points[0] + points[1]) / 2) / scale
    hands = [_hand(points, found, wrist, hand) for wrist, hand in ((2, 4), (3, 8))]
    (height, lift, speed, fingers), (height2, lift2, speed2, fingers2) = hands
    height, speed = np.maximum(height, height2), np.maximum(speed, speed2)
    flexing = np.maximum(fingers, fingers2)
    moving = moving_mean(np.maximum(speed, flexing), -6, 7)
    activity = np.clip((moving - _JITTER) / (_SIGNING_SPEED - _JITTER), 0, 1)
    activity *= moving_mean(seen, -2, 3) > 0.5
    rows = [height, lift + lift2, speed, flexing, activity, seen, jolt, np.zeros_like(jolt)]
    return np.array(rows, np.float32)


def _hand(
    points: NDArray[Any], found: NDArray[np.bool_], wrist: int, hand: int
) -> tuple[Floats, Floats, Floats, Floats]:
    """One wrist's height, upward speed and speed, and the speed of its fingers while raised."""
    visible = np.flatnonzero(found[wrist] | found[hand])
    frames = np.arange(points.shape[1])
    path = np.full(len(frames), -1j * _LOWERED, np.complex64)
    if len(visible):
        sighted = np.where(found[wrist], points[wrist], points[hand])[visible]
        near = moving_mean(found[wrist] | found[hand], -_LONGEST_DROPOUT, _LONGEST_DROPOUT + 1) > 0
        path[near] = np.interp(frames[near], visible, sighted)
    velocity = _velocity(path)
    height = np.clip(-path.imag, _LOWERED, 1.5)
    tips = slice(hand + 1, hand + 4)
    flexing = np.abs(_velocity(points[tips] - points[hand])) * (found[tips] & found[hand])
    raised = np.clip((height - _LOWERED) / 0.5 - 1, 0, 1)
    return height, -velocity.imag, np.abs(velocity), flexing.mean(axis=0) * raised


def _velocity(path: NDArray[Any]) -> NDArray[Any]:
    """Per second, as the median of three frames: a cut or a tracking slip is not a movement."""
    median = median_of_three(_steps(path)).view(np.float32)
    velocity: NDArray[Any] = np.clip(median * FPS, -20, 20).view(np.complex64)
    return velocity


def _steps(path: NDArray[Any]) -> NDArray[Any]:
    return np.diff(path, prepend=path[..., :1])


def median_of_three(steps: NDArray[Any]) -> NDArray[Any]:
    """Each step as the median of itself and its neighbours on the last axis, x and y apart."""
    still = np.zeros_like(steps[..., :1])
    padded = np.concatenate([still, steps, still], axis=-1).view(np.float32)
    before, now, after = padded[..., :-4], padded[..., 2:-2], padded[..., 4:]
    median = np.maximum(np.minimum(before, now), np.minimum(np.maximum(before, now), after))
    result: NDArray[Any] = median.view(np.complex64)
    return result


def _active_runs(motion: Motion, shortest_rest: int) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for first, stop in runs_of(motion.activity > 0.5):
        if runs and first - runs[-1][1] < shortest_rest:
            first = runs.pop()[0]
        runs.append((first, stop))
    return [(first, stop) for first, stop in runs if stop - first >= _SHORTEST_SIGN]


def runs_of(chosen: NDArray[np.bool_]) -> list[list[int]]:
    """The first index and the stop of each unbroken stretch that is chosen."""
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False))
    runs: list[list[int]] = edges.reshape(-1, 2).tolist()
    return runs


def _span(motion: Motion, first: int, stop: int) -> Span:
    origin = to_frame(motion.start)
    return Span.from_frames(origin + first, origin + stop)
