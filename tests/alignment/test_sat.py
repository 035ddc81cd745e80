from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.alignment.sat import WINDOW, align_with_sat, query_words, span_rows, warp
from signloom.core.arrays import Features
from signloom.core.records import Cue
from signloom.core.time import Span, TimeAxis
from signloom.signs.sequences import FeatureSpec, Timeline


def chances(*runs):
    rows = np.zeros((len(runs), WINDOW), np.float32)
    for row, (first, stop, value) in zip(rows, runs, strict=True):
        row[first:stop] = value
    return rows


def test_text_is_prepared_as_in_the_release():
    assert query_words("The dog's bone is in it, isn't it") == ["The", "dog", "bone", "it,"]


def test_an_empty_prior_is_one_row():
    assert span_rows(Span(30, 31), 0).nonzero()[0].tolist() == [WINDOW - 1]
    assert span_rows(Span(1.6, 3.2), 5).nonzero()[0].tolist() == list(range(5, 15))


def test_the_first_cue_is_whole_and_an_unsigned_one_is_skipped():
    rows = chances((10, 30, 0.9), (20, 40, 0.1), (20, 50, 0.8))
    assert warp(rows, [0, 0, 10]) == [(10, 30), None, (30, 60)]


def test_windows_far_apart():
    assert warp(chances((5, 9, 1), (7, 20, 1)), [0, 9000]) == [(5, 9), (9007, 9020)]


@given(st.integers(0, 10_000))
def test_warp_equals_exhaustive_search(seed):
    rng = np.random.default_rng(seed)
    table = rng.random((3, 5)) ** 2
    firsts = np.sort(rng.integers(0, 60, 3))
    rows = np.zeros((3, WINDOW), np.float32)
    for row, first, values in zip(rows, firsts, table, strict=True):
        row[70 - first : 75 - first] = values
    gains = (table - 0.05) * (table.max(axis=0) >= 0.4)
    best = max(
        sum(gains[n, cuts[2 * n] : cuts[2 * n + 1]].sum() for n in range(3))
        for cuts in product(range(6), repeat=6)
        if sorted(cuts) == list(cuts)
    )
    spans = warp(rows, firsts.tolist())
    found = sum(gains[n, s[0] - 70 : s[1] - 70].sum() for n, s in enumerate(spans) if s)
    assert abs(found - best) < 1e-5


def test_cues_go_where_the_scorer_sees_their_words():
    values = np.zeros((400, 2), np.float32)
    values[50:75, 0] = values[75:125, 1] = 1
    timeline = Timeline.of(Features(values, TimeAxis(6.25, 0, 0.16), "made"))

    def score(texts, video, prior):
        return np.stack([video[n, :, int(text)] for n, text in enumerate(texts)])

    cues = [Cue(13, 17, "1"), Cue(3, 6, "0"), Cue(500, 503, "0")]
    found = align_with_sat(cues, timeline, FeatureSpec("made", 2), score)
    assert [cue.span for cue in found[:2]] == [(12, 20), (8, 12)]
    assert [cue.signed for cue in found] == [True, True, False]
    assert align_with_sat([], timeline, FeatureSpec("made", 2), score) == []
