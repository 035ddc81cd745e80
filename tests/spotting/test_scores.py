from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.spotting_trials import (
    Recording,
    area_under_curve,
    mean_auc,
    precision_of,
    run_trials,
)
from signloom.core.arrays import Features
from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.metrics.retrieval import average_precision
from signloom.signs.agreement import SAME_SIGN, merge_agreeing, suppress
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import step_axis
from signloom.signs.pooling import unit
from signloom.spotting.decoys import estimated_precisions
from signloom.spotting.dictionary import spot_in_sentences
from signloom.spotting.evidence import Lookup
from signloom.text.queries import Vocabulary

LABELS = [f"{a}{b}x" for a in "bcdfghjklm" for b in "aeiou"]
WORDS = Dictionary.of(LABELS, unit(np.random.default_rng(0).normal(size=(50, 32))), "synthetic")
VOCABULARY = Vocabulary(LABELS, None)


def synthetic(strength, lag=0.0, sentences=60):
    """Noise, in which half of each sentence's four words are signed; and when they are."""
    rng = np.random.default_rng(1)
    rows = rng.normal(size=(100 * sentences + 60, 32))
    cues, signed = [], []
    for start in range(0, 8 * sentences, 8):
        words = rng.choice(len(LABELS), 4, replace=False)
        cues.append(Cue(start, start + 8, " ".join(LABELS[word] for word in words)))
        for word, time in zip(words[::2], (start + lag + 1, start + lag + 5), strict=True):
            rows[round(time * 12.5) - 2 :][:5] += strength * WORDS.vectors[word]
            signed.append((LABELS[word], time))
    return Recording(Features(rows, step_axis(0), "synthetic"), cues), signed


@pytest.mark.parametrize("lag", [0, 2.7])
def test_the_precision_that_is_asked_for_is_kept(lag):
    recording, signed = synthetic(2.2, lag)
    found = spot_in_sentences(recording.features, Lookup(WORDS), VOCABULARY, recording.cues, 0.9)
    right = [any(s.label == w and s.span.start < t < s.span.end for w, t in signed) for s in found]
    assert len(found) > 60 and np.mean(right) >= 0.85


def test_a_spotter_that_cannot_see_the_video_scores_nothing():
    (blind, _), (seeing, _) = synthetic(0), synthetic(4)
    assert spot_in_sentences(blind.features, Lookup(WORDS), VOCABULARY, blind.cues, 0.9) == []
    trials = run_trials([blind], Lookup(WORDS), VOCABULARY, 0.9, windows=6)
    assert mean_auc(trials) == pytest.approx(0.5, abs=0.08)
    assert abs(precision_of(trials, np.median([trial.own for trial in trials]))[1]) < 0.2
    trials = run_trials([seeing], Lookup(WORDS), VOCABULARY, 0.9, windows=6)
    assert mean_auc(trials) > 0.7 and precision_of(trials)[1] > 0.8


@given(st.integers(0, 40), st.floats(0, 20), st.floats(-1, 5), st.booleans())
def test_any_cue_on_any_track_gives_spans_inside_it(rows, start, length, rests):
    values = np.tile(WORDS.vectors[0] * (not rests), (rows, 1))
    cue = Cue(start, start + length, LABELS[0])
    found = spot_in_sentences(
        Features(values, step_axis(0), "synthetic"), Lookup(WORDS), VOCABULARY, [cue], 0
    )
    assert all(0 <= s.span.start < s.span.end <= rows / 12.5 + 1e-3 for s in found)
    assert not (rests and found)


def test_estimated_precision_is_one_less_decoy_hits_over_true_hits():
    decoys = np.arange(999.0)
    scores = estimated_precisions(np.array([2000, 989.5, 899.5, -1]), decoys, decoys[:0])
    assert scores == pytest.approx([0.996 * 0.999, 0.98 * 0.99, (1 - 0.4 / 3) * 0.9, 0])
    diluted = estimated_precisions(np.array([0.5]), np.array([0, 1]), np.zeros(999))
    assert diluted == pytest.approx([0.25])


def test_retrieval_scores():
    assert average_precision([3, 2, 1], [True, False, True]) == pytest.approx(5 / 6)
    assert average_precision([1, 1], [True, False], total=2) == 0.25
    assert area_under_curve([2, 3], [1, 2]) == 0.875


def spotting(label, peak, score, method="dictionary"):
    span = Span(peak, peak + 0.4)
    return Annotation(span=span, label=label, peak=peak, score=score, meta={"method": method})


def test_methods_that_agree_are_merged_and_a_verdict_on_one_holds_for_all():
    rejected = replace(spotting("Cat", 1.4, 0.6, "mouthing"), verdict="incorrect")
    both, dog, later = merge_agreeing(
        [spotting("cat", 1, 0.9), rejected, spotting("dog", 1.1, 0.9), spotting("cat", 3, 0.7)]
    )
    assert (both.meta["method"], both.score, both.verdict) == (
        "dictionary+mouthing",
        0.9,
        "incorrect",
    )
    assert [source["score"] for source in both.meta["sources"]] == [0.9, 0.6]
    assert (dog.label, later.peak, later.verdict) == ("dog", 3, None)


@given(st.lists(st.tuples(st.floats(0, 5), st.floats(0, 1)), min_size=1))
def test_suppression_keeps_the_best_and_none_close_together(peaks):
    kept = suppress(spotting("cat", *peak) for peak in peaks)
    assert max(s.score for s in kept) == max(score for _, score in peaks)
    assert (np.diff([s.peak for s in kept]) > SAME_SIGN).all()
