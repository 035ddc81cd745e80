"""Accuracy and speed of the aligners: python -m benchmarks.alignment --help."""

import argparse
import itertools
import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from benchmarks import interpreting
from benchmarks.interpreting import Recording
from signloom.alignment.aligner import align, shift
from signloom.alignment.records import Aligned, AlignerSettings, Anchor
from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.time import FPS, Span, to_frame
from signloom.formats.subtitles import read_cues
from signloom.metrics.alignment import alignment_scores
from signloom.signs.boundaries import Motion, measure_motion, sign_spans, stream_motion

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
SCORING_SEEDS, TUNING_SEEDS = range(1000, 1020), range(3)
GRID = [
    AlignerSettings(rest_cost=rest, stray_cost=stray, stretch_spread=spread)
    for rest, stray, spread in itertools.product((1, 2, 3.5), (1, 2, 3.5), (0.22, 0.28))
]


@dataclass(frozen=True)
class Condition:
    lag: float = 2.7
    cuts: bool = True
    giveaways: bool = True
    rests: bool = False
    anchors: bool = False
    unsubtitled: bool = False
    gapless: bool = False
    right: bool = False


CONDITIONS = {
    "drift and cuts": Condition(),
    "drift only": Condition(cuts=False),
    "lag 0 s": Condition(lag=0),
    "lag 5 s": Condition(lag=5),
    "no jumps, no touching cues": Condition(giveaways=False),
    "long rests": Condition(rests=True),
    "anchors": Condition(anchors=True),
    "cues missing": Condition(cuts=False, unsubtitled=True),
    "gapless": Condition(cuts=False, gapless=True),
    "already right": Condition(right=True),
    "already right, tight": Condition(right=True, giveaways=False),
}


@dataclass(frozen=True)
class Trial:
    truth: list[Cue]
    spoken: list[Cue]
    motion: Motion
    anchors: dict[int, list[Anchor]] = field(default_factory=dict)

    def aligned(self, settings: AlignerSettings) -> list[Aligned]:
        return align(self.spoken, self.motion, anchors=self.anchors, settings=settings)


def trials(recording: Recording, condition: Condition, seeds: range) -> Iterator[Trial]:
    recording = recording if condition.giveaways else interpreting.without_giveaways(recording)
    motion, truth = measure_motion(recording.keypoints), recording.truth
    if condition.right:
        yield Trial(truth, truth, motion)
        return
    for seed in seeds:
        rng = np.random.default_rng([seed, int(recording.name)])
        if condition.rests:
            rested = interpreting.with_rests(recording, rng)
            motion, truth = measure_motion(rested.keypoints), rested.truth
        spoken = interpreting.speak(truth, rng, condition.lag)
        spoken = interpreting.with_cuts(spoken, rng) if condition.cuts else spoken
        if condition.gapless:
            spoken = interpreting.without_gaps(spoken, motion.span.end)
        anchors = interpreting.spot(truth, rng) if condition.anchors else {}
        kept = np.flatnonzero(rng.random(len(truth) // 3 + 1).repeat(3)[: len(truth)] > 0.15)
        kept = kept if condition.unsubtitled else range(len(truth))
        yield Trial([truth[i] for i in kept], [spoken[i] for i in kept], motion, anchors)


def f1(runs: list[tuple[Trial, list[Aligned]]]) -> float:
    episodes = [(trial.truth, [cue.span for cue in found]) for trial, found in runs]
    return alignment_scores(episodes)["f1@0.50"]


def cross_validated(recordings: list[Recording]) -> list[AlignerSettings]:
    """For each recording, the best settings on the other two, with their giveaways removed."""
    condition = Condition(giveaways=False)
    tuning = [list(trials(recording, condition, TUNING_SEEDS)) for recording in recordings]
    runs = [[[(t, t.aligned(settings)) for t in own] for own in tuning] for settings in GRID]
    chosen = []
    for left_out in range(len(recordings)):
        others = [n for n in range(len(recordings)) if n != left_out]
        scores = [f1([run for n in others for run in by_recording[n]]) for by_recording in runs]
        chosen.append(GRID[int(np.argmax(scores))])
    return chosen


def accuracy(arguments: argparse.Namespace) -> None:
    recordings = interpreting.read_recordings(arguments.data / "dgs")
    chosen = cross_validated(recordings)
    print(*chosen, sep="\n")
    print("condition | as spoken | +2.7 s | cross-validated (by recording) | default settings")
    for name, condition in CONDITIONS.items():
        groups = [list(trials(recording, condition, SCORING_SEEDS)) for recording in recordings]
        held_out = [[(t, t.aligned(s)) for t in g] for g, s in zip(groups, chosen, strict=True)]
        every = list(itertools.chain(*groups))
        default = [(trial, trial.aligned(AlignerSettings())) for trial in every]
        baselines = [f1([(t, shift(t.spoken, lag)) for t in every]) for lag in (0.0, 2.7)]
        pooled, each = f1(list(itertools.chain(*held_out))), [round(f1(r), 1) for r in held_out]
        print(name, *np.round([*baselines, pooled], 1), each, round(f1(default), 1), sep=" | ")
        if condition == Condition():
            calibration(default)
    given = [
        Trial(
            r.truth,
            read_cues(arguments.data / f"dgs/episodes/{r.name}.vtt"),
            measure_motion(r.keypoints),
        )
        for r in recordings
    ]
    print("the three given files", round(f1([(t, t.aligned(AlignerSettings())) for t in given]), 1))
    signs(recordings)


def calibration(runs: list[tuple[Trial, list[Aligned]]]) -> None:
    sure, right = np.array(
        [
            (cue.confidence, cue.span.iou(true.span) >= 0.5)
            for trial, found in runs
            for cue, true in zip(found, trial.truth, strict=True)
        ]
    ).T
    for low, high in itertools.pairwise((0, 0.5, 0.7, 0.9, 1.01)):
        inside = (low <= sure) & (sure < high)
        print(f"  sure from {low}: {inside.mean():.0%} of cues, {right[inside].mean():.0%} right")


def signs(recordings: list[Recording]) -> None:
    def even(recording: Recording) -> list[Span]:
        starts = np.arange(recording.truth[0].start, recording.truth[-1].end, 0.5)
        return [Span(start, start + 0.3) for start in starts]

    cutters: dict[str, Callable[[Recording], list[Span]]] = {
        "signs from motion": lambda recording: sign_spans(measure_motion(recording.keypoints)),
        "signs every half second": even,
    }
    for name, cut in cutters.items():
        found = list(map(cut, recordings))
        best = np.array(
            [
                max(map(s.iou, own))
                for r, own in zip(recordings, found, strict=True)
                for s in r.signs
            ]
        )
        total = len(best) + sum(map(len, found))
        print(
            name,
            {least: round(200 * float((best >= least).sum()) / total, 1) for least in (0.25, 0.5)},
        )


def speed(arguments: argparse.Namespace) -> None:
    """One recording over and over, with pairs of its sentences joined to give 600 cues an hour."""
    recording = interpreting.read_recordings(arguments.data / "dgs")[1]
    keypoints = recording.keypoints

    def read(span: Span) -> Keypoints:
        frames = np.arange(*map(to_frame, span)) % len(keypoints)
        arrays = {"points": keypoints.points[frames], "confidence": keypoints.confidence[frames]}
        return replace(keypoints, start=span.start, depth=None, **arrays)

    for hours in (1, 10):
        laps = np.arange(0, hours * 3600, len(keypoints) / FPS)
        spans = [cue.span.shifted(lap) for lap in laps for cue in recording.truth]
        spans = [span for span in spans if span.end < hours * 3600]
        truth = [Cue(g[0, 0], g[-1, 1], "words") for g in np.array_split(spans, 600 * hours)]
        spoken = interpreting.speak(truth, np.random.default_rng(0))
        seconds = []
        for traced in (False, False, False, True):
            if traced:
                tracemalloc.start()
            began = time.process_time()
            align(spoken, stream_motion(read, Span(0, hours * 3600)))
            seconds.append(time.process_time() - began)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        print(f"{hours} h, {len(spoken)} cues: {np.median(seconds[:3]):.2f} CPU s, {peak:.0f} MB")


def sat(arguments: argparse.Namespace) -> None:
    from signloom.api.evaluation import evaluate
    from signloom.api.training import train
    from signloom.cli.common import TERMINAL

    settings = {"epochs": 10, "width": 64, "heads": 2, "dropout": 0, "threads": 1}
    with tempfile.TemporaryDirectory() as folder:
        model = train("sat", arguments.corpus, folder, settings=settings, reporter=TERMINAL)
        print(json.dumps(evaluate(folder, arguments.corpus) | model.description.training, indent=1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["accuracy", "speed", "sat"])
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--corpus", type=Path, help="for sat: made by benchmarks.splicing")
    parsed = parser.parse_args()
    {"accuracy": accuracy, "speed": speed, "sat": sat}[parsed.measure](parsed)
