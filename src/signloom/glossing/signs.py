"""Cutting signing into single signs: as the built-in model does, or as people have taught it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from signloom.core.arrays import Floats, join_keypoints
from signloom.core.time import FPS, Span, to_frame
from signloom.glossing.frame_cues import CUE_REACH, CUES, frame_cues
from signloom.glossing.tagger import TAGGER_REACH, Batch, FrameTagger, sigmoid
from signloom.glossing.windows import LENGTHS, best_windows, window_targets
from signloom.signs.boundaries import Motion, moving_mean, runs_of
from signloom.signs.encoder import KeypointTrack
from signloom.signs.hands import Hands
from signloom.signs.passages import PAUSE, find_passages, gaps_between

UNTAUGHT_CUTTER = Path(__file__).with_name("asl") / "sign_cutter.safetensors"

_LEAST_CHANCE = 0.25
"""For the best F1, a window is kept if its chance is above half of that F1."""
_CHUNK, _CONTEXT = 7500, 2 * CUE_REACH + TAGGER_REACH
_TRANSITION = 0.4
"""Seconds between two glosses that can hide no other sign."""
_SPEEDS = (0.82, 1.0, 1.2)
_STRETCH, _STRETCHES = 128, 8
_MOST_SECONDS = 3600.0


@dataclass(frozen=True, eq=False)
class GlossedPassage:
    """Signs that people marked one after another in a track."""

    track: KeypointTrack
    signs: Sequence[Span]

    @property
    def span(self) -> Span:
        return Span(self.signs[0].start, max(sign.end for sign in self.signs))


def glossed_passages(track: KeypointTrack, marked: Iterable[Span]) -> list[GlossedPassage]:
    """The marked signs that are part of continuous signing, in passages of up to five minutes."""
    whole = track.span
    signs = [span for span in set(marked) if span.overlap(whole)]
    passages = find_passages(signs, 3, _CHUNK / FPS)
    return [GlossedPassage(track, [signs[position] for position in own]) for own in passages]


@dataclass(frozen=True, eq=False)
class SignCutter:
    """Finds signs with a tagger. With none, it follows a rough rule that owes nothing to data."""

    tagger: FrameTagger | None

    @classmethod
    @cache
    def untaught(cls) -> "SignCutter":
        """The built-in one, trained on ASL dictionary signs that were spliced into sentences."""
        layers = load_file(UNTAUGHT_CUTTER)
        return cls(FrameTagger([layers[str(n)].astype(np.float32) for n in range(len(layers))]))

    @property
    def fewest_signs(self) -> int:
        """How many glossed signs it takes to teach this cutter anything."""
        return 30 if self.tagger else 200

    def taught(self, passages: Sequence[GlossedPassage]) -> "SignCutter":
        """This cutter, trained further on up to an hour that is spread over the passages."""
        seconds = np.cumsum([passage.span.duration for passage in passages])
        share = min(_MOST_SECONDS / seconds[-1], 1)
        kept = np.diff(np.ceil(np.arange(len(passages) + 1) * share)) > 0
        passages = [passage for passage, keep in zip(passages, kept, strict=True) if keep]
        lessons = [lesson for passage in passages for lesson in _lessons(passage)]
        steps = int(np.clip(sum(len(passage.signs) for passage in passages) / 3, 80, 900))
        if self.tagger:
            return SignCutter(train_tagger(self.tagger, lessons, steps, 0.004))
        blank = FrameTagger.untrained(CUES, len(LENGTHS), np.random.default_rng(0))
        return SignCutter(train_tagger(blank, lessons, max(steps, 300), 0.006))

    def chances(self, track: KeypointTrack, motion: Motion) -> Floats:
        """(frames of the motion, `LENGTHS`): the chance that each window is a sign."""
        if self.tagger is None:
            return window_targets(np.array(_strokes(motion)).reshape(-1, 2), len(motion))
        origin = to_frame(motion.start)
        chances = np.zeros((len(motion), len(LENGTHS)), np.float32)
        signing = moving_mean(motion.activity, -FPS // 2, FPS // 2) > 0.1
        for first in range(0, len(motion), _CHUNK):
            if signing[first : first + _CHUNK].any():
                early, late = max(first - _CONTEXT, 0), min(first + _CHUNK + _CONTEXT, len(motion))
                hands = _hands_in(track, Span.from_frames(origin + early, origin + late))
                own = sigmoid(self.tagger.log_odds(frame_cues(hands)))
                own *= hands.seen.any(axis=1, keepdims=True)
                chances[first : first + _CHUNK] = own[first - early :][:_CHUNK]
        chances[~signing] = 0
        return chances

    def cut(self, track: KeypointTrack, motion: Motion) -> list[Span]:
        """The signs of a track, in order. `motion` is the track's own."""
        origin = to_frame(motion.start)
        windows: Sequence[Sequence[int]] = []
        if len(motion) and self.tagger:
            windows = best_windows(self.chances(track, motion), _LEAST_CHANCE)
        elif len(motion):
            windows = _strokes(motion)
        return [Span.from_frames(origin + first, origin + stop) for first, stop in windows]


def train_tagger(
    tagger: FrameTagger, lessons: Sequence[Batch], steps: int, rate: float
) -> FrameTagger:
    """Train on random stretches of lessons: cues, `window_targets`, and which frames count."""
    cues, targets, counted = (np.concatenate(part) for part in zip(*lessons, strict=True))
    rng, middles = np.random.default_rng(0), np.flatnonzero(counted)

    def batch() -> Batch:
        frames = rng.choice(middles, _STRETCHES) + np.arange(_STRETCH)[:, None] - _STRETCH // 2
        own, wanted, counts = (a.take(frames, 0, mode="wrap") for a in (cues, targets, counted))
        # Other signers and trackers differ in some cues, so none may be leant on.
        varied = own * (rng.random(own.shape[1:]) > 0.2) * np.float32(1.25)
        varied += 0.2 * rng.standard_normal(own.shape[1:], np.float32)
        varied += 0.5 * rng.standard_normal(own.shape, np.float32)
        return varied, wanted, counts

    return tagger.trained(batch, steps, rate)


def _strokes(motion: Motion) -> list[list[int]]:
    """The frames of rough signs: strokes, which follow a lift of the hand and a change of shape."""
    upward = np.tanh(motion.lift / 2)
    pace, flexing = np.log(motion.speed + 0.3), np.log(motion.flexing + 0.2)
    stroke = moving_mean(upward + (pace + flexing) / 2, -5, -1)
    stroke -= moving_mean(upward + flexing / 2, -1, 2) + moving_mean(upward + pace, 2, 6) / 2
    stands_out = moving_mean(stroke, -1, 2) > moving_mean(stroke, -10, 11) - 0.1
    return [run for run in runs_of(stands_out & (motion.activity > 0.3)) if run[1] - run[0] >= 3]


def _lessons(passage: GlossedPassage) -> Iterator[Batch]:
    """A passage at several speeds, in half precision."""
    around, whole = passage.span.padded(CUE_REACH / FPS), passage.track.span
    span = Span.from_frames(*(to_frame(min(max(t, whole.start), whole.end)) for t in around))
    hands = _hands_in(passage.track, span)
    signs = (np.array(passage.signs) - span.start) * FPS
    known = (np.array(_known_spans(passage.signs)) - span.start) * FPS
    for speed in _SPEEDS:
        paced = hands.at((np.arange(max(len(hands) // speed, 1)) + 0.5) * speed - 0.5)
        counted = np.zeros((len(paced), 1), np.float32)
        for first, stop in (known / speed).round().astype(int).clip(0).tolist():
            counted[first : stop + 1] = 1
        # The context was needed for the cues, but only the tagger's reach of it is kept.
        first = max(int(signs.min() / speed) - TAGGER_REACH, 0)
        kept = slice(first, int(signs.max() / speed) + TAGGER_REACH)
        cues, targets = frame_cues(paced), window_targets(signs / speed, len(paced))
        yield cues[kept].astype(np.float16), targets[kept].astype(np.float16), counted[kept]


def _known_spans(signs: Sequence[Span]) -> list[Span]:
    """Where it is known whether a sign is being made.

    That is in and just around the signs, and in the longer gaps too if short ones are the rule.
    Where they are not, only some of the signs were glossed, and a gap may hold others.
    """
    gaps = gaps_between(signs)
    is_careful = moving_mean(gaps <= _TRANSITION, -10, 11) > 0.6
    bridged = [
        Span(sign.end, sign.end + gap)
        for sign, gap, careful in zip(signs, gaps.tolist(), is_careful, strict=False)
        if 0 < gap <= (PAUSE if careful else _TRANSITION)
    ]
    return [*(sign.padded(2 / FPS) for sign in signs), *bridged]


def _hands_in(track: KeypointTrack, span: Span) -> Hands:
    keypoints = track.keypoints(span)
    if len(keypoints) != to_frame(span.duration):
        keypoints = join_keypoints([keypoints], span)
    return Hands.of(keypoints, detail=False)
