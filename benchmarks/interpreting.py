"""Simulated speech timing for real signing, and simulated changes to the recordings in `dgs`."""

import csv
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from signloom.alignment.records import Anchor
from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.skeleton import BODY, SIGNING
from signloom.core.time import FPS, Span, to_frame
from signloom.formats.pose import read_pose
from signloom.formats.subtitles import read_cues


@dataclass(frozen=True)
class Recording:
    name: str
    keypoints: Keypoints
    truth: list[Cue]
    signs: list[Span]


def read_recordings(folder: Path) -> list[Recording]:
    recordings = []
    for path in sorted((folder / "episodes").glob("*.pose")):
        with (folder / "truth" / f"{path.stem}.signs.csv").open(encoding="utf-8") as table:
            signs = [Span(float(row["start"]), float(row["end"])) for row in csv.DictReader(table)]
        truth = read_cues(folder / "truth" / f"{path.stem}.vtt")
        recordings.append(Recording(path.stem, read_pose(path, SIGNING)[0], truth, signs))
    return recordings


def speak(
    truth: list[Cue], rng: np.random.Generator, lag: float = 2.7, spread: float = 1.5
) -> list[Cue]:
    """Earlier by a drifting lag, with other durations, and never two cues at once.

    The persistence of the lag and the ratio of durations are those of the files in `dgs`.
    """
    persistence, cues, free_from = 0.85, [], 0.0
    drift = rng.normal(0, spread)
    for cue in truth:
        start = max(cue.start - lag - drift, free_from)
        free_from = start + max(0.6, cue.span.duration * rng.lognormal(-0.13, 0.23))
        cues.append(Cue(start, free_from, cue.text))
        drift = persistence * drift + rng.normal(0, spread * (1 - persistence**2) ** 0.5)
    return cues


def with_cuts(cues: list[Cue], rng: np.random.Generator) -> list[Cue]:
    """As if breaks of 3 to 180 s had been cut from the video: one, and one more per 100 cues."""
    delay = np.zeros(len(cues))
    for cue in rng.integers(3, len(cues) - 3, 1 + len(cues) // 100):
        delay[cue:] += np.exp(rng.uniform(np.log(3), np.log(180)))
    return [Cue(*cue.span.shifted(by), cue.text) for cue, by in zip(cues, delay, strict=True)]


def without_gaps(cues: list[Cue], duration: float) -> list[Cue]:
    """Each cue stays until the next, from the recording's first picture to its last."""
    edges = [0.0, *(cue.start for cue in cues[1:]), duration]
    return [Cue(*span, cue.text) for span, cue in zip(pairwise(edges), cues, strict=True)]


def spot(truth: list[Cue], rng: np.random.Generator) -> dict[int, list[Anchor]]:
    """A spotting for one cue in three; one in five is false, and lies anywhere within 10 s."""
    anchors = {}
    for position, cue in enumerate(truth):
        if rng.random() < 1 / 3:
            span = cue.span if rng.random() < 0.8 else cue.span.padded(10)
            anchors[position] = [Anchor(rng.uniform(*span), 0.8)]
    return anchors


def without_giveaways(recording: Recording) -> Recording:
    """No jump at a splice, no empty frame, and sentences that run from first sign to last."""
    keypoints = recording.keypoints
    points, confidence = keypoints.points.copy(), keypoints.confidence.copy()
    for cue in recording.truth:
        confidence[to_frame(cue.start) - 2 : to_frame(cue.start) + 2] = 0
    frames = np.arange(len(points))
    for point in np.flatnonzero(confidence.any(axis=0)):
        seen = np.flatnonzero(confidence[:, point])
        for values in (points[:, point, 0], points[:, point, 1], confidence[:, point]):
            values[:] = np.interp(frames, seen, values[seen])
    truth = []
    for cue in recording.truth:
        own = [sign for sign in recording.signs if cue.start <= sign.middle < cue.end] or [cue]
        truth.append(Cue(max(cue.start, own[0].start), min(cue.end, own[-1].end), cue.text))
    smooth = replace(keypoints, points=points, confidence=confidence)
    return replace(recording, keypoints=smooth, truth=truth)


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
