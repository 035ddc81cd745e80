"""The conditions under which the aligner is scored: kinds of signing, and of simulated speech."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from benchmarks import interpreting
from benchmarks import varied_signing as vary
from benchmarks.interpreting import Recording
from signloom.alignment.records import Anchor
from signloom.core.records import Cue
from signloom.signs.boundaries import Motion, measure_motion


@dataclass(frozen=True)
class Condition:
    """Unless `as_recorded`, the jumps at a recording's splices are always smoothed away first."""

    signing: Callable[[Recording, np.random.Generator], Recording] = lambda recording, _: recording
    speech: Mapping[str, Any] = field(default_factory=dict)
    """Arguments of `interpreting.speak`."""
    late: float = 0.0
    """A constant offset of the subtitles, in seconds."""
    as_recorded: bool = False
    asl: bool = False
    informative: bool = True
    """Whether the motion marks where most cues begin and end."""
    cuts: bool = False
    anchors: bool = False
    unsubtitled: bool = False
    gapless: bool = False
    right: bool = False


def _trimmed(recording: Recording, _: np.random.Generator) -> Recording:
    return interpreting.without_giveaways(recording)


def _restless(recording: Recording, _: np.random.Generator) -> Recording:
    return vary.without_rests(recording)


def _hurried(recording: Recording, _: np.random.Generator) -> Recording:
    return vary.at_tempo(vary.without_rests(recording), 1.25)


def _misleading(recording: Recording, rng: np.random.Generator) -> Recording:
    return vary.over_other_signing(vary.without_rests(recording), rng)


CONDITIONS = {
    "as recorded": Condition(as_recorded=True),
    "splices smoothed": Condition(),
    "sentences trimmed to their signs": Condition(_trimmed),
    "slower": Condition(lambda recording, _: vary.at_tempo(recording, 0.7)),
    "faster": Condition(lambda recording, _: vary.at_tempo(recording, 1.35)),
    "backwards": Condition(lambda recording, _: vary.backwards(recording)),
    "badly tracked": Condition(vary.badly_tracked),
    "long rests": Condition(vary.with_rests),
    "rests cut out": Condition(_restless),
    "rests cut out, faster, lag 1.5 s": Condition(_hurried, {"lag": 1.5}),
    "rests cut out, short cues": Condition(lambda r, g: vary.in_short_cues(_restless(r, g), g)),
    "lag 0 s": Condition(_restless, {"lag": 0}),
    "lag 5 s": Condition(_restless, {"lag": 5}),
    "steady lag": Condition(_restless, {"spread": 0.5, "waits": False}),
    "wide slow drift": Condition(_restless, {"spread": 2.5, "persistence": 0.95}),
    "lag new at each cue": Condition(_restless, {"spread": 1, "persistence": 0.3, "waits": False}),
    "brief speech": Condition(_restless, {"length": (0.65, 0.2)}),
    "loose lengths": Condition(_restless, {"length": (0.85, 0.45), "waits": False}),
    "breaks cut out": Condition(cuts=True),
    "subtitles 40 s late": Condition(late=40),
    "cues missing": Condition(unsubtitled=True),
    "gapless": Condition(gapless=True),
    "spottings": Condition(anchors=True),
    "already right": Condition(right=True),
    "already right, trimmed": Condition(_trimmed, right=True),
    "spliced ASL": Condition(asl=True, as_recorded=True, informative=False),
    "spliced ASL, short cues": Condition(
        vary.in_short_cues, asl=True, as_recorded=True, informative=False
    ),
    "other signing under the cues": Condition(_misleading, informative=False),
}


@dataclass(frozen=True)
class Trial:
    """One episode to align, with the right answer."""

    truth: list[Cue]
    spoken: list[Cue]
    motion: Motion
    anchors: dict[int, list[Anchor]] = field(default_factory=dict)


def trials(recording: Recording, condition: Condition, seeds: range) -> Iterator[Trial]:
    """One variation of a recording, with another simulated speech timing for each seed."""
    recording = recording if condition.as_recorded else interpreting.without_jumps(recording)
    recording = condition.signing(recording, np.random.default_rng(seeds.start))
    motion, truth = measure_motion(recording.keypoints), recording.truth
    if condition.right:
        yield Trial(truth, truth, motion)
        return
    for seed in seeds:
        rng = np.random.default_rng([seed, int(recording.name)])
        spoken = interpreting.speak(truth, rng, **condition.speech)
        spoken = [Cue(*cue.span.shifted(condition.late), cue.text) for cue in spoken]
        spoken = interpreting.with_cuts(spoken, rng) if condition.cuts else spoken
        if condition.gapless:
            spoken = interpreting.without_gaps(spoken, motion.span.end)
        anchors = interpreting.spot(truth, rng) if condition.anchors else {}
        kept = np.flatnonzero(rng.random(len(truth) // 3 + 1).repeat(3)[: len(truth)] > 0.15)
        kept = kept if condition.unsubtitled else range(len(truth))
        yield Trial([truth[i] for i in kept], [spoken[i] for i in kept], motion, anchors)
