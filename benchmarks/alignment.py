"""Accuracy and speed of the aligners: python -m benchmarks.alignment --help."""

import argparse
import itertools
import json
import tempfile
import time
import tracemalloc
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import interpreting, varied_signing
from benchmarks.alignment_trials import CONDITIONS, Condition, Trial, trials
from benchmarks.interpreting import Recording
from signloom.alignment.aligner import align, shift
from signloom.alignment.anchors import find_anchors, suggested_words
from signloom.alignment.records import Aligned, AlignerSettings
from signloom.core.arrays import Keypoints
from signloom.core.records import Cue
from signloom.core.time import FPS, Span, to_frame
from signloom.formats.subtitles import read_cues
from signloom.metrics.alignment import alignment_scores
from signloom.signs.boundaries import measure_motion, stream_motion

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
FIRST_SEED, TUNING_SEEDS = 1000, range(2)
GRID = [
    AlignerSettings(break_weight=weight, drift=drift, stray_cost=stray)
    for weight, drift, stray in itertools.product((0.4, 0.6, 0.8), (0.8, 1.05), (1.5, 2.5))
]
TUNING_CONDITIONS = ("sentences trimmed to their signs", "rests cut out, faster, lag 1.5 s")
SHORTEST_EPISODE = 25
"""Cues. The score of a shorter episode is too coarse to compare with the shift's."""


class Run(NamedTuple):
    trial: Trial
    found: list[Aligned]


def aligned(given: Iterable[Trial], settings: AlignerSettings | None = None) -> list[Run]:
    return [Run(t, align(t.spoken, t.motion, anchors=t.anchors, settings=settings)) for t in given]


def shifted(runs: Iterable[Run]) -> list[Run]:
    return [Run(run.trial, shift(run.trial.spoken)) for run in runs]


def f1(runs: Iterable[Run]) -> float:
    episodes = [(trial.truth, [cue.span for cue in found]) for trial, found in runs]
    return alignment_scores(episodes)["f1@0.50"]


def leads(runs: Sequence[Run]) -> np.ndarray:
    """By how many points each episode beats the fixed shift."""
    long = [run for run in runs if len(run.found) >= SHORTEST_EPISODE]
    return np.array([f1([run]) - f1(shifted([run])) for run in long])


def has_slid(run: Run) -> bool:
    """Whether most cues are more than 3 s off in one direction."""
    errors = [
        a.span.middle - b.span.middle for a, b in zip(run.found, run.trial.truth, strict=True)
    ]
    return bool(abs(np.median(errors)) > 3)


def cross_validated(recordings: Sequence[Recording]) -> list[AlignerSettings]:
    """For each recording, the settings of the grid that are best on the others."""
    tuning = [
        [t for name in TUNING_CONDITIONS for t in trials(one, CONDITIONS[name], TUNING_SEEDS)]
        for one in recordings
    ]
    scores = np.array([[f1(aligned(own, settings)) for own in tuning] for settings in GRID])
    return [GRID[best] for best in (scores.sum(axis=1, keepdims=True) - scores).argmax(axis=0)]


def accuracy(arguments: argparse.Namespace) -> None:
    dgs = interpreting.read_recordings(arguments.data / "dgs")
    asl = varied_signing.spliced_asl(arguments.data / "how2sign-keypoints")
    seeds = range(FIRST_SEED, FIRST_SEED + arguments.lags)
    print("condition | +2.7 s | aligner | worst lead | over 10 behind | slid | by recording")
    kinds: dict[str, list[Run]] = {"informative": [], "uninformative": []}
    for name, condition in CONDITIONS.items():
        groups = [aligned(trials(one, condition, seeds)) for one in (asl if condition.asl else dgs)]
        runs = list(itertools.chain(*groups))
        lead, each = leads(runs), [round(f1(group)) for group in groups]
        scores = (round(score) for score in (f1(shifted(runs)), f1(runs), lead.min()))
        behind = f"{(lead < -10).sum()} of {len(lead)}"
        print(name, *scores, behind, sum(map(has_slid, runs)), each, sep=" | ", flush=True)
        kinds["informative" if condition.informative else "uninformative"] += runs
    for kind, runs in kinds.items():
        print(f"Confidence, where the motion is {kind}:", *calibration(runs), sep="\n  ")
    given = aligned(
        Trial(
            one.truth,
            read_cues(arguments.data / f"dgs/episodes/{one.name}.vtt"),
            measure_motion(one.keypoints),
        )
        for one in dgs
    )
    print(f"The three given files: {f1(given):.1f}, shifted {f1(shifted(given)):.1f}")


def held_out(arguments: argparse.Namespace) -> None:
    """Each recording with the settings that the other two choose."""
    dgs = interpreting.read_recordings(arguments.data / "dgs")
    seeds, chosen = range(FIRST_SEED, FIRST_SEED + arguments.lags), cross_validated(dgs)
    print(*chosen, sep="\n")
    for name in ("as recorded", *TUNING_CONDITIONS):
        groups = map(aligned, (trials(one, CONDITIONS[name], seeds) for one in dgs), chosen)
        runs = list(itertools.chain(*groups))
        print(f"{name}: {f1(runs):.0f}, worst lead {leads(runs).min():.0f}")


def calibration(runs: Sequence[Run]) -> Iterator[str]:
    sure, right = np.array(
        [
            (cue.confidence, cue.span.iou(true.span) >= 0.5)
            for trial, found in runs
            for cue, true in zip(found, trial.truth, strict=True)
        ]
    ).T
    for low, high in itertools.pairwise((0, 0.3, 0.5, 0.7, 0.9, 1.01)):
        inside = (low <= sure) & (sure < high)
        yield f"from {low}: {inside.mean():.0%} of cues, {right[inside].mean():.0%} right"
    yield f"{(sure[right == 0] < 0.5).mean():.0%} of the wrong cues are doubtful"


def suggestions(arguments: argparse.Namespace) -> None:
    """What it gains to gloss each recording with what the other two teach."""
    from benchmarks.glossing import GlossedRecording, read_folds, taught_cutter
    from signloom.glossing.index import GlossExamples, GlossIndex
    from signloom.glossing.transcript import gloss_signs

    plain, anchored = [], []
    for one, others in read_folds(arguments.data):
        smooth = GlossedRecording(interpreting.without_jumps(one.source), one.labels)
        spans = taught_cutter(others).cut(smooth, smooth.motion)
        index = GlossIndex(GlossExamples.joined([other.examples() for other in others]))
        words = [
            word
            for sign in gloss_signs(index, spans, smooth.describe(spans))
            for word in suggested_words(Span(sign.start, sign.end), map(astuple, sign.predictions))
        ]
        for trial in trials(
            one.source, Condition(), range(FIRST_SEED, FIRST_SEED + arguments.lags)
        ):
            plain.append(trial)
            anchored.append(replace(trial, anchors=find_anchors(trial.spoken, words, "en")))
    for name, settings in (("with breaks", None), ("without", AlignerSettings(break_weight=0))):
        before, after = (f1(aligned(given, settings)) for given in (plain, anchored))
        print(f"{name}: {before:.1f} from the motion alone, {after:.1f} with suggestions")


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


MEASURES = {one.__name__: one for one in (accuracy, held_out, suggestions, speed, sat)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--lags", type=int, default=10, help="simulated timings of each recording")
    parser.add_argument("--corpus", type=Path, help="for sat: made by benchmarks.splicing")
    parsed = parser.parse_args()
    MEASURES[parsed.measure](parsed)
