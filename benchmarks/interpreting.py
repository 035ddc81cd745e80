"""Recordings with true sentence times, and simulated speech timing for them."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from signloom.alignment.records import Anchor
from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.skeleton import SIGNING
from signloom.core.time import Span, to_frame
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
    truth: list[Cue],
    rng: np.random.Generator,
    lag: float = 2.7,
    spread: float = 1.5,
    *,
    persistence: float = 0.85,
    length: tuple[float, float] = (0.88, 0.23),
    waits: bool = True,
) -> list[Cue]:
    """The cues as if spoken: earlier by a drifting lag, with other lengths, never two at once.

    `length` is the median of spoken over signed length, and the spread of its logarithm. A cue
    `waits` for the one before to end, which shortens its lag, or else cuts that one short. The
    defaults are those of the files in `dgs`.
    """
    cues, free_from = [], 0.0
    drift = rng.normal(0, spread)
    for cue in truth:
        start = max(cue.start - lag - drift, free_from)
        if cues and cues[-1].end > start:
            cues[-1] = Cue(cues[-1].start, start, cues[-1].text)
        ratio = rng.lognormal(np.log(length[0]), length[1])
        cues.append(Cue(start, start + max(0.6, cue.span.duration * ratio), cue.text))
        free_from = cues[-1].end if waits else start + 0.6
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


def without_jumps(recording: Recording) -> Recording:
    """With no jump at a splice and no empty frame, as these would give the boundaries away."""
    splices = [to_frame(cue.start) for cue in recording.truth]
    return replace(recording, keypoints=bridged(recording.keypoints, splices, 2))


def without_giveaways(recording: Recording) -> Recording:
    """Without jumps, and with sentences from their first sign to their last, which never touch."""
    truth = []
    for cue in recording.truth:
        own = [sign for sign in recording.signs if cue.start <= sign.middle < cue.end] or [cue]
        truth.append(Cue(max(cue.start, own[0].start), min(cue.end, own[-1].end), cue.text))
    return replace(without_jumps(recording), truth=truth)


def bridged(keypoints: Keypoints, splices: Iterable[int], reach: int) -> Keypoints:
    """Points move evenly through the frames around each splice, and wherever they are missing."""
    points, confidence = keypoints.points.copy(), keypoints.confidence.copy()
    for frame in splices:
        confidence[frame - reach : frame + reach] = 0
    frames = np.arange(len(points))
    for point in np.flatnonzero(confidence.any(axis=0)):
        seen = np.flatnonzero(confidence[:, point])
        for values in (points[:, point, 0], points[:, point, 1], confidence[:, point]):
            values[:] = np.interp(frames, seen, values[seen])
    return replace(keypoints, points=points, confidence=confidence)
