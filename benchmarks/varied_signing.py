"""Synthetic variations of real recordings, which stand in for signers whom we do not have."""

import csv
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.interpreting import Recording, bridged
from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.skeleton import BODY, HAND_POINTS, LEFT_HAND, RIGHT_HAND, SIGNING, Skeleton
from signloom.core.time import FPS, Span, to_frame
from signloom.signs.boundaries import measure_motion

_ARMS = [f"{side}_{part}" for side in ("RIGHT", "LEFT") for part in ("SHOULDER", "ELBOW", "WRIST")]
_HOW2SIGN = Skeleton.of(
    "how2sign", {BODY: ("NOSE", "NECK", *_ARMS), LEFT_HAND: HAND_POINTS, RIGHT_HAND: HAND_POINTS}
)
_MOST_SPLICED = 50
"""Sentences of one signer."""


def spliced_asl(folder: Path) -> list[Recording]:
    """For each signer of `how2sign-keypoints` with nine sentences or more, these end to end."""
    sentences = defaultdict(list)
    with (folder / "sentences.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            sentences[row["signer"]].append(row)
    recordings = []
    for signer, rows in sorted(sentences.items()):
        clips = [np.load(folder / row["file"]) for row in rows[:_MOST_SPLICED]]
        widths = [np.median(np.linalg.norm(c[:, 2] - c[:, 5], axis=1)) for c in clips]
        clips = [(c - c[:, 1].mean(axis=0)) * 140 / w for c, w in zip(clips, widths, strict=True)]
        points = np.pad(np.concatenate(clips), ((6 * FPS, FPS), (0, 0), (0, 0)), "edge") + 240
        edges = np.cumsum([6 * FPS, *map(len, clips)]).tolist()
        seen = np.ones(points.shape[:2], np.float32)
        keypoints = Keypoints(points.astype(np.float32), seen, _HOW2SIGN, 480, 480).to(SIGNING)
        spans = (Span.from_frames(*pair) for pair in pairwise(edges))
        truth = [Cue(*span, row["text"]) for span, row in zip(spans, rows, strict=False)]
        if len(rows) >= 9:
            recordings.append(Recording(signer, bridged(keypoints, edges, 4), truth, []))
    return recordings


def at_tempo(recording: Recording, tempo: float) -> Recording:
    return _replayed(recording, np.arange(0, len(recording.keypoints) - 1, tempo))


def without_rests(recording: Recording) -> Recording:
    """From the first sentence to the last, the frames with still or lowered hands are cut out."""
    motion = measure_motion(recording.keypoints)
    first, stop = to_frame(recording.truth[0].start), to_frame(recording.truth[-1].end)
    lowered = motion.height < np.median(motion.height[first:stop]) - 0.4
    resting = (motion.activity < 0.5) | lowered
    resting[:first] = resting[stop:] = False
    frames = np.flatnonzero(~resting)
    shorter = _replayed(recording, frames)
    splices = np.flatnonzero(np.diff(frames) > 1) + 1
    return replace(shorter, keypoints=bridged(shorter.keypoints, splices, 2))


def in_short_cues(recording: Recording, rng: np.random.Generator) -> Recording:
    """Sentences are cut at random into cues of about 2.5 s, whose edges no movement marks."""
    truth = []
    for cue in recording.truth:
        shares = rng.uniform(1, 3, max(1, round(cue.span.duration / 2.5)))
        for low, high in pairwise(np.cumsum([0, *shares]) / shares.sum()):
            text = cue.text[int(low * len(cue.text)) : int(high * len(cue.text))]
            truth.append(Cue(*(cue.start + np.array([low, high]) * cue.span.duration), text or "a"))
    return replace(recording, truth=truth)


def backwards(recording: Recording) -> Recording:
    """Played in reverse: sentences still have breaks, but start and end in other ways."""
    turn = recording.truth[0].start + recording.truth[-1].end
    frames = to_frame(turn) - 1 - np.arange(len(recording.keypoints))
    truth = [Cue(turn - cue.end, turn - cue.start, cue.text) for cue in recording.truth[::-1]]
    return Recording(recording.name, _at_frames(recording.keypoints, frames), truth, [])


def over_other_signing(recording: Recording, rng: np.random.Generator) -> Recording:
    """The signing is moved round under its cues, so that the motion can only mislead."""
    keypoints = recording.keypoints
    first, stop = to_frame(recording.truth[0].start), to_frame(recording.truth[-1].end)
    frames = np.arange(len(keypoints))
    frames[first:stop] = np.roll(frames[first:stop], int(rng.uniform(0.3, 0.7) * (stop - first)))
    return replace(recording, keypoints=_at_frames(keypoints, frames), signs=[])


def badly_tracked(recording: Recording, rng: np.random.Generator) -> Recording:
    """Points jitter by 2% of a shoulder width, and the signer is lost for 6% of the time."""
    keypoints = recording.keypoints
    shoulders = keypoints.points[:, SIGNING.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")]
    width = np.median(np.linalg.norm(shoulders[:, 0] - shoulders[:, 1], axis=1))
    noise = rng.standard_normal(keypoints.points.shape, np.float32) * np.float32(0.02 * width)
    confidence = keypoints.confidence.copy()
    for frame in rng.integers(len(keypoints), size=len(keypoints) // 250):
        confidence[frame : frame + rng.integers(1, 30)] = 0
    noisy = replace(keypoints, points=keypoints.points + noise, confidence=confidence)
    return replace(recording, keypoints=noisy)


def with_rests(recording: Recording, rng: np.random.Generator) -> Recording:
    """Before one sentence in four, the hands sink and rest for 2 to 40 s, with tracking noise."""
    keypoints = recording.keypoints
    wrists = SIGNING.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")
    clear = keypoints.confidence[:, wrists].min(axis=1) > 0.5
    resting = keypoints.points[(keypoints.points[:, wrists, 1].min(axis=1) * clear).argmax()]
    repeats = np.ones(len(keypoints), int)
    for cue in recording.truth:
        if rng.random() < 0.25:
            repeats[to_frame(cue.start) - 1] += to_frame(np.exp(rng.uniform(*np.log([2, 40]))))
    source = np.arange(len(keypoints)).repeat(repeats)
    points, ends = keypoints.points[source], repeats.cumsum()
    for frame in np.flatnonzero(repeats > 1):
        steps = np.arange(repeats[frame])
        sunk = np.minimum(np.minimum(steps, steps[::-1]) / 10, 1)[:, None, None]
        rest = points[ends[frame] - repeats[frame] : ends[frame]]
        rest += sunk * (resting - rest) + rng.normal(0, 0.7, rest.shape)
    truth = [
        Cue(*cue.span.shifted(ends[to_frame(cue.start) - 1] / FPS - cue.start), cue.text)
        for cue in recording.truth
    ]
    longer = replace(keypoints, points=points, confidence=keypoints.confidence[source], depth=None)
    return Recording(recording.name, longer, truth, [])


def _at_frames(keypoints: Keypoints, frames: np.ndarray) -> Keypoints:
    points, confidence = (
        rows.take(frames, axis=0, mode="clip") for rows in (keypoints.points, keypoints.confidence)
    )
    return replace(keypoints, points=points, confidence=confidence, depth=None)


def _replayed(recording: Recording, frames: np.ndarray) -> Recording:
    """At these frames, which rise and may be fractions. Cues with little left of them go."""
    keypoints, before = recording.keypoints, frames.astype(int)
    after = np.minimum(before + 1, len(keypoints) - 1)
    share = (frames - before).astype(np.float32)[:, None, None]
    points = keypoints.points[before] * (1 - share) + keypoints.points[after] * share
    confidence = np.minimum(keypoints.confidence[before], keypoints.confidence[after])

    def moved(span: Span) -> Span:
        return Span.from_frames(*frames.searchsorted(list(map(to_frame, span))).tolist())

    truth = [Cue(*moved(cue.span), cue.text) for cue in recording.truth]
    return Recording(
        recording.name,
        replace(keypoints, points=points, confidence=confidence, depth=None),
        [cue for cue in truth if cue.span.duration > 0.3],
        list(map(moved, recording.signs)),
    )
