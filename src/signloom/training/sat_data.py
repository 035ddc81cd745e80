"""The examples of SAT's three training stages, and their augmentation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from signloom.alignment.sat import WINDOW, query_words, span_rows, window_start
from signloom.core.arrays import Floats
from signloom.core.records import SPOKEN_TIMINGS, Annotation, Sentence
from signloom.core.time import FPS, USUAL_LAG, Span
from signloom.curation.vocabulary_partitions import human_aligned, spotting_filtered
from signloom.data.labelled import LEAST_SCORE
from signloom.data.selection import Selection
from signloom.signs.agreement import peak_of
from signloom.signs.sequences import RATE, FeatureSpec
from signloom.text.language import language_of
from signloom.training.sentence_data import SentenceData

SatStage = Literal["words", "coarse", "fine"]
STAGES: tuple[SatStage, ...] = ("words", "coarse", "fine")

_JITTER = {"coarse": 3.0, "fine": 2.0}
_PEAK_SHIFTS = {"bobsl-mouthing-v2": 1 / FPS, "bobsl-dictionary-v2": 9.5 / FPS}
_SHORTEST, _LONGEST = 0.5, 20.0
_MOST_WORDS, _MOST_PER_WORD = 2000, 40
_DROPPED, _SHUFFLED = 0.15, 0.5


class SatExample(NamedTuple):
    """A text, the span in which it is signed, and the span in which SAT is told to expect it."""

    track_id: int | None
    text: str
    target: Span
    prior: Span


def stage_examples(data: SentenceData, stage: SatStage, *, filtered: bool) -> list[SatExample]:
    """One stage's training examples. `filtered` keeps only coarse sentences with a spotted word."""
    sentences = data.part("train")
    if stage == "words":
        return list(_words(data))
    if stage == "fine":
        pairs = [
            (sentence, span, (sentence.timing(*SPOKEN_TIMINGS) or span.shifted(-USUAL_LAG)))
            for sentence, span in human_aligned(sentences)
        ]
        examples = [SatExample(s.track_id, s.text, t, p.shifted(USUAL_LAG)) for s, t, p in pairs]
    else:
        sentences = list(_with_spottings(data, sentences)) if filtered else sentences
        examples = [
            SatExample(sentence.track_id, sentence.text, span, span)
            for sentence in sentences
            if (span := _coarse_span(sentence))
        ]
    return [example for example in examples if _SHORTEST <= example.target.duration <= _LONGEST]


def augmented(
    example: SatExample,
    stage: SatStage,
    data: SentenceData,
    spec: FeatureSpec,
    rng: np.random.Generator,
) -> tuple[str, Floats, Floats, Floats]:
    """The text, video, prior and target of one random window. The word stage has no prior."""
    timeline = data.timeline(example.track_id)
    prior = example.prior.shifted(rng.uniform(-1, 1) * _JITTER.get(stage, 0.0))
    room = max(0.0, WINDOW / RATE - prior.duration) / 2
    first = window_start(prior.middle + rng.uniform(-room, room), timeline.span)
    rows = (first + np.arange(WINDOW) + 0.5) / RATE
    target = ((example.target.start <= rows) & (rows < example.target.end)).astype(np.float32)
    video = timeline.rows(first, WINDOW, spec)
    if stage == "words":
        return example.text, video, np.zeros(WINDOW, np.float32), target
    words = query_words(example.text)
    words = [word for word in words if rng.random() >= _DROPPED] or words
    if rng.random() < _SHUFFLED:
        rng.shuffle(words)
    return " ".join(words), video, span_rows(prior, first), target


def word_features(data: SentenceData, spec: FeatureSpec) -> dict[str, Floats]:
    """For the words most often spotted, the mean features at the peak."""
    spotted = defaultdict(list)
    for example in _words(data):
        spotted[example.text].append(example)
    means = {}
    for word in sorted(spotted, key=lambda word: -len(spotted[word]))[:_MOST_WORDS]:
        examples = spotted[word][:: 1 + len(spotted[word]) // _MOST_PER_WORD]
        peaks = ((e.track_id, Span(e.target.middle, e.target.middle).padded(0.2)) for e in examples)
        rows = [data.timeline(track).during(span, spec) for track, span in peaks]
        means[word] = np.concatenate(rows).mean(axis=0)
    return means


def _coarse_span(sentence: Sentence) -> Span | None:
    """A sentence's rough time: as aligned, or else as spoken and moved by the usual lag."""
    spoken = sentence.timing(*SPOKEN_TIMINGS)
    return sentence.timing("aligned") or (spoken and spoken.shifted(USUAL_LAG))


def _spottings(data: SentenceData) -> Iterator[Annotation]:
    for spotting in data.corpus.annotations("spotting", Selection(least_score=LEAST_SCORE)):
        if data.part_of(spotting) == "train" and data.has_features(spotting):
            yield spotting


def _words(data: SentenceData) -> Iterator[SatExample]:
    shifts = {layer.id: _PEAK_SHIFTS.get(layer.name, 0.0) for layer in data.corpus.layers.values()}
    for spotting in _spottings(data):
        peak = peak_of(spotting)
        second = Span(peak - 0.5, peak + 0.5).shifted(shifts[spotting.layer_id])
        yield SatExample(spotting.track_id, spotting.label or "", second, second)


def _with_spottings(data: SentenceData, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    language = language_of(sentence.text for sentence in sentences)
    spottings, by_video = defaultdict(list), defaultdict(list)
    for spotting in _spottings(data):
        spottings[spotting.video_id].append(spotting)
    for sentence in sentences:
        by_video[sentence.video_id].append(sentence)
    for video, own in by_video.items():
        for sentence, _ in spotting_filtered(own, spottings[video], USUAL_LAG, language):
            yield sentence
