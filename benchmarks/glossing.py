"""Accuracy of segmentation and gloss suggestions: python -m benchmarks.glossing --help.

Each of the three DGS recordings is scored with what the other two teach.
"""

import argparse
import csv
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks import interpreting
from benchmarks.alignment import DATA
from signloom.core.arrays import Floats, Keypoints
from signloom.core.records import Cue
from signloom.core.time import Span, TimeAxis
from signloom.glossing.descriptors import describe_signs, measure_habits
from signloom.glossing.forcing import UntimedSentence, candidate_signs, force_glosses
from signloom.glossing.index import GlossExamples, GlossIndex
from signloom.glossing.sentences import SentenceCutter
from signloom.glossing.signs import SignCutter, glossed_passages
from signloom.glossing.transcript import GlossedSign, gloss_signs
from signloom.metrics.glosses import gloss_scores, span_f1
from signloom.signs.boundaries import Motion, measure_motion
from signloom.signs.encoder import load_encoder
from signloom.text.glosses import gloss_key


@dataclass(frozen=True, eq=False)
class GlossedRecording:
    source: interpreting.Recording
    labels: list[str]

    @property
    def span(self) -> Span:
        return self.source.keypoints.span

    def keypoints(self, span: Span) -> Keypoints:
        return self.source.keypoints.during(span)

    @cached_property
    def motion(self) -> Motion:
        return measure_motion(self.source.keypoints)

    def describe(self, spans: Sequence[Span]) -> Floats:
        return describe_signs(self, spans, measure_habits(self, load_encoder()), load_encoder())

    @cached_property
    def vectors(self) -> Floats:
        return self.describe(self.source.signs)

    def examples(self, rows: slice = slice(None)) -> GlossExamples:
        return GlossExamples(self.labels[rows], self.vectors[rows], [0] * len(self.labels[rows]))


Folds = list[tuple[GlossedRecording, list[GlossedRecording]]]


def read_folds(data: Path) -> Folds:
    """Each recording with the others."""
    recordings = []
    for source in interpreting.read_recordings(data / "dgs"):
        with (data / f"dgs/truth/{source.name}.signs.csv").open(encoding="utf-8") as table:
            labels = [gloss_key(row["gloss"]) for row in csv.DictReader(table)]
        recordings.append(GlossedRecording(source, labels))
    return [(one, [other for other in recordings if other is not one]) for one in recordings]


def show(name: str, scores: dict[str, float]) -> None:
    print(name, *(f"{key} {value:.1f}" for key, value in scores.items()), sep=" | ", flush=True)


def taught_cutter(
    teachers: Sequence[GlossedRecording],
    kept: Callable[[list[Span]], list[Span]] = list,
    start: SignCutter | None = None,
) -> SignCutter:
    passages = [p for one in teachers for p in glossed_passages(one, kept(one.source.signs))]
    return (start or SignCutter.untaught()).taught(passages)


def boundaries(folds: Folds) -> None:
    rng = np.random.default_rng(0)
    cutters: dict[str, Callable[[list[GlossedRecording]], SignCutter]] = {
        "untaught": lambda _: SignCutter.untaught(),
        "taught": taught_cutter,
        "the rule": lambda _: SignCutter(None),
        "taught from nothing": lambda others: taught_cutter(others, start=SignCutter(None)),
        "taught from nothing by 200 signs": lambda others: taught_cutter(
            others, lambda signs: signs[:100], SignCutter(None)
        ),
        "taught by 30 signs": lambda others: taught_cutter(others, lambda signs: signs[:15]),
        "taught by 200 signs": lambda others: taught_cutter(others, lambda signs: signs[:100]),
        "taught by a random half of the signs": lambda others: taught_cutter(
            others, lambda signs: [sign for sign in signs if rng.random() < 0.5]
        ),
    }
    for name, make in cutters.items():
        pairs = [(one.source.signs, make(others).cut(one, one.motion)) for one, others in folds]
        each = {one.source.name: span_f1([p])["f1@0.50"] for p, (one, _) in zip(pairs, folds)}  # noqa: B905
        show(f"signs, {name}", span_f1(pairs) | each | {"found": sum(len(p[1]) for p in pairs)})
    given = [one.source for one, _ in folds]
    for name, sources in (("", given), (", tight", map(interpreting.without_giveaways, given))):
        timed = [(measure_motion(s.keypoints), [cue.span for cue in s.truth]) for s in sources]
        untaught = [(truth, SentenceCutter().cut(motion)) for motion, truth in timed]
        taught = [
            (truth, SentenceCutter.learn(timed[:n] + timed[n + 1 :]).cut(motion))
            for n, (motion, truth) in enumerate(timed)
        ]
        show(f"sentences{name}, untaught", span_f1(untaught))
        show(f"sentences{name}, taught", span_f1(taught))


def answers(folds: Folds, half: bool) -> Iterator[tuple[GlossedSign, str, bool]]:
    """Each true span's suggestion, its gloss and whether that was seen before."""
    for one, others in folds:
        first, second = slice(len(one.labels) // 2), slice(len(one.labels) // 2, None)
        for taught, asked in (
            ((first, second), (second, first)) if half else ((slice(0), slice(None)),)
        ):
            examples = GlossExamples.joined([*(o.examples() for o in others), one.examples(taught)])
            signs = gloss_signs(GlossIndex(examples), one.source.signs[asked], one.vectors[asked])
            known = set(examples.labels)
            for sign, label in zip(signs, one.labels[asked], strict=True):
                yield replace(sign, person=hash((id(one), asked.start))), label, label in known


def suggestions(folds: Folds) -> None:
    for name, half in (("a new signer", False), ("half of the recording glossed", True)):
        signs, labels, seen = map(np.array, zip(*answers(folds, half), strict=True))
        ranks = np.array([[p.label for p in sign.predictions] for sign in signs]) == labels[:, None]
        new = np.array([sign.probably_new for sign in signs])
        groups = np.array([hash((s.person, s.group)) if s.group else 0 for s in signs])
        pairs = np.triu((groups[:, None] == groups) & (groups != 0), 1)
        shares = {
            "seen before": seen,
            "top-1": ranks[seen, 0],
            "top-5": ranks[seen].any(axis=1),
            "new called new": new[~seen],
            "seen called new": new[seen],
            "grouped": groups[new] != 0,
            "pairs in a group right": (labels[:, None] == labels)[pairs],
        }
        show(name, {key: 100 * flags.mean() for key, flags in shares.items()})
        scores = np.array([sign.predictions[0].score for sign in signs])
        for low, high in pairwise((0, 0.1, 0.25, 0.5, 1.01)):
            inside = (low <= scores) & (scores < high)
            print(f"  scores from {low}: {inside.sum()} signs, {ranks[inside, 0].mean():.0%} right")


def transcripts(folds: Folds) -> None:
    true, guessed = [], []
    for number, (one, others) in enumerate(folds):
        spans = taught_cutter(others).cut(one, one.motion)
        index = GlossIndex(GlossExamples.joined([other.examples() for other in others]))
        signs = gloss_signs(index, spans, one.describe(spans))
        for cues, own, labels in (
            (true, one.source.signs, one.labels),
            (guessed, spans, [sign.label for sign in signs]),
        ):
            cues += [Cue(*s.shifted(1e4 * number), t) for s, t in zip(own, labels, strict=True)]
    show("transcript", gloss_scores(true, guessed))


def forced(folds: Folds) -> None:
    """Times for each sentence's true glosses, with no timed sign or with the others' only."""
    for name, groups in (
        ("no timed signs", [([o for o, _ in folds], [])]),
        ("taught", [([o], t) for o, t in folds]),
    ):
        pairs, sure, even, total = [], [], [], 0
        for asked, teachers in groups:
            cutter = taught_cutter(teachers) if teachers else SignCutter.untaught()
            sentences, truths = [], []
            for one in asked:
                chances, habits = (
                    cutter.chances(one, one.motion),
                    measure_habits(one, load_encoder()),
                )
                for cue in one.source.truth:
                    own = [
                        n for n, s in enumerate(one.source.signs) if cue.start <= s.middle < cue.end
                    ]
                    rows = TimeAxis().rows(cue.span, len(chances))
                    spans, odds = candidate_signs(chances[rows], rows.start / 25, len(own))
                    total += len(own)
                    edges = np.linspace(*cue.span, 4 * len(own) + 1).tolist()
                    even += [
                        one.source.signs[n].iou(Span(edges[4 * k + 1], edges[4 * k + 3]))
                        for k, n in enumerate(own)
                    ]
                    if 0 < len(own) <= len(spans):
                        vectors = describe_signs(one, spans, habits, load_encoder())
                        sentences.append(
                            UntimedSentence([one.labels[n] for n in own], spans, odds, vectors)
                        )
                        truths += [one.source.signs[n] for n in own]
            examples = GlossExamples.joined(
                [asked[0].examples(slice(0)), *(t.examples() for t in teachers)]
            )
            timed = [pair for own in force_glosses(sentences, examples) for pair in own]
            pairs += [span.iou(true) for (span, _), true in zip(timed, truths, strict=True)]
            sure += [chance >= 0.5 for _, chance in timed]
        hits, kept = np.array(pairs) >= 0.25, np.array(sure)
        shares = {
            "placed": len(hits) / total,
            "overlap 0.25": hits.sum() / total,
            "evenly spaced": np.mean(np.array(even) >= 0.25),
            "sure": kept.sum() / total,
            "overlap 0.25 of those": hits[kept].mean(),
        }
        show(f"forced, {name}", {key: 100 * share for key, share in shares.items()})


MEASURES = {one.__name__: one for one in (boundaries, suggestions, transcripts, forced)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=MEASURES)
    parser.add_argument("--data", type=Path, default=DATA)
    arguments = parser.parse_args()
    all_folds = read_folds(arguments.data)
    for measure in arguments.measures:
        MEASURES[measure](all_folds)
