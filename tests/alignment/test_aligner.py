from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import alignment as benchmark
from benchmarks.alignment_trials import CONDITIONS, Condition, trials
from benchmarks.interpreting import read_recordings, speak, without_gaps
from signloom.alignment.aligner import align
from signloom.alignment.anchors import find_anchors, suggested_words
from signloom.alignment.records import Anchor
from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.signs.boundaries import measure_motion
from tests.alignment.signer import hits, moved, programme, signer

TRUTH = programme()
DURATION = TRUTH[-1].end + 5
MOTION = measure_motion(signer(TRUTH, DURATION))
SPOKEN = speak(TRUTH, np.random.default_rng(0))


@pytest.mark.parametrize("lag", [-2, 0, 2.7, 6])
def test_finds_the_lag_itself(lag):
    found = align(speak(TRUTH, np.random.default_rng(1), lag), MOTION)
    assert hits(TRUTH, found) == 1
    assert np.median([abs(a.span.start - b.start) for a, b in zip(found, TRUTH, strict=True)]) < 0.3


def test_right_times_stay_exactly_as_they_are():
    assert [cue.span for cue in align(TRUTH, MOTION)] == [cue.span for cue in TRUTH]


def test_cues_that_fill_a_recording_stay_when_its_motion_says_nothing():
    cues = [Cue(start, start + 5, "words") for start in range(0, 60, 5)]
    found = align(cues, measure_motion(signer([(-1, 61)], 60)))
    assert [cue.span for cue in found] == [cue.span for cue in cues]


def test_gapless_cues_that_lag_are_moved():
    truth = [Cue(3 + 5.0 * n + n % 3, 7.2 + 5.0 * n + (n + 1) % 3, "words") for n in range(24)]
    spoken = without_gaps(moved(truth, -2.7), 123)
    assert hits(truth, spoken) < 0.3
    assert hits(truth, align(spoken, measure_motion(signer(truth, 123)))) > 0.9


def test_cues_stay_where_a_recording_was_joined_from_them():
    signing = [(time - 12.5, time + 1.7) for time in range(0, 136, 15)]
    keypoints, cues = signer(signing, 120), [Cue(t, t + 5, "words") for t in range(0, 120, 5)]
    assert [cue.span for cue in align(cues, measure_motion(keypoints))] != [c.span for c in cues]
    keypoints.points[np.arange(len(keypoints)) // 125 % 2 == 1] += 15
    assert [cue.span for cue in align(cues, measure_motion(keypoints))] == [c.span for c in cues]


def test_a_file_that_is_right_only_at_first_is_mended_from_there():
    found = align(TRUTH[:12] + moved(SPOKEN[12:], 6), MOTION)
    assert [cue.span for cue in found[:10]] == [cue.span for cue in TRUTH[:10]]
    assert hits(TRUTH, found) == 1


@pytest.mark.parametrize("length", [20, 240])
def test_an_advert_break_cut_from_the_video(length):
    assert hits(TRUTH, align(SPOKEN[:12] + moved(SPOKEN[12:], length), MOTION)) == 1


def test_a_break_that_only_the_video_has():
    truth = TRUTH[:12] + moved(TRUTH[12:], 90)
    assert hits(truth, align(SPOKEN, measure_motion(signer(truth, DURATION + 90)))) == 1


def test_cues_in_a_stretch_with_no_signer_are_unsigned_and_keep_their_place():
    keypoints = signer(TRUTH, DURATION)
    keypoints.confidence[int(TRUTH[10].start * 25) - 5 : int(TRUTH[13].end * 25) + 5] = 0
    found = align(SPOKEN, measure_motion(keypoints))
    assert [n for n, cue in enumerate(found) if not cue.signed] == [10, 11, 12, 13]
    assert hits(TRUTH[:10] + TRUTH[14:], found[:10] + found[14:]) == 1
    assert all(abs(found[n].span.start - TRUTH[n].start) < 4 for n in range(10, 14))


def test_cues_past_the_end_are_kept_and_do_not_disturb_the_rest():
    found = align(SPOKEN, measure_motion(signer(TRUTH[:16], TRUTH[15].end + 0.5)))
    assert hits(TRUTH[:16], found[:16]) == 1
    assert [(cue.signed, cue.confidence) for cue in found[16:]] == [(False, 0)] * 8


def test_a_described_sound_gives_way():
    music = Cue(SPOKEN[5].end, SPOKEN[5].end + 3, "[MUSIC]")
    found = align([*SPOKEN, music], MOTION)
    assert hits(TRUTH, found[:-1]) == 1
    assert not found[-1].signed


def test_the_order_of_the_file_does_not_matter():
    assert align(SPOKEN[::-1], MOTION) == align(SPOKEN, MOTION)[::-1]


def test_a_fixed_cue_stays_and_steers_its_neighbours():
    truth = [Cue(10 + 4 * n, 13 + 4 * n, "same") for n in range(30)]
    motion, early = measure_motion(signer(truth, 140)), moved(truth[3:-3], -6.3)
    assert hits(truth[3:-3], align(early, motion)) == 0
    found = align(early, motion, fixed={10: truth[13].span})
    assert (found[10].span, found[10].confidence) == (truth[13].span, 1)
    assert hits(truth[3:-3], found) > 0.9


def test_one_correction_leaves_the_right_cues_alone():
    cues = [*TRUTH[:5], *moved(TRUTH[5:6], -1.5), *TRUTH[6:]]
    found = align(cues, MOTION, fixed={5: TRUTH[5].span})
    assert [cue.span for cue in found] == [cue.span for cue in TRUTH]


def test_anchors_settle_what_motion_leaves_open():
    truth = [Cue(10 + 4 * n, 13 + 4 * n, "same") for n in range(30)]
    motion, early = measure_motion(signer(truth, 140)), moved(truth[3:-3], -6.3)
    anchors = {n: [Anchor(truth[n + 3].span.middle, 0.9)] for n in range(0, 24, 3)}
    assert hits(truth[3:-3], align(early, motion, anchors=anchors)) > 0.9


def test_anchors_are_nearby_spottings_of_a_cues_words():
    def spotting(time, label, **more):
        return Annotation(span=Span(time, time + 1), label=label, score=0.7, **more)

    spottings = [
        spotting(12, "BIRD2"),
        spotting(13, "cat"),
        spotting(14, "fly", verdict="incorrect"),
        spotting(90, "bird"),
    ]
    assert find_anchors([Cue(10, 12, "Birds fly.")], spottings, "en") == {0: [Anchor(12.5, 0.7)]}


def test_a_likely_gloss_is_one_anchor_however_it_was_found():
    span = Span(12, 13)
    signs = [
        *suggested_words(span, [("TO-MOVE2", 0.4), ("HOUSE1A^", 0.1), ("family", 0.01)]),
        Annotation(span=span.shifted(0.1), label="move", score=0.2),
    ]
    found = find_anchors([Cue(10, 12, "The family moved house.")], signs, "en")
    assert found == {0: [Anchor(12.5, 0.4), Anchor(12.5, 0.1)]}


def test_a_word_that_is_signed_twice_nearby_counts_half_each_time():
    signs = [Annotation(span=Span(time, time + 1), label="bird") for time in (12, 18)]
    found = find_anchors([Cue(10, 12, "Birds fly.")], signs, "en")
    assert found == {0: [Anchor(12.5, 0.5), Anchor(18.5, 0.5)]}


def test_a_moment_without_tracking_is_no_break():
    truth = [Cue(10 + 6 * n, 15 + 6 * n, "same") for n in range(12)]
    keypoints = signer(truth, 90)
    for cue in truth:
        keypoints.confidence[int(cue.start + 2) * 25 :][:35] = 0
    spoken = speak(truth, np.random.default_rng(2), spread=0.5)
    found = align(spoken, measure_motion(keypoints))
    assert min(a.span.iou(b.span) for a, b in zip(found, truth, strict=True)) > 0.8


def test_unlikely_suggestions_elsewhere_do_not_move_cues_that_are_right():
    anchors = {n: [Anchor(cue.end + lag, 0.1) for lag in (3, 7)] for n, cue in enumerate(TRUTH)}
    assert [cue.span for cue in align(TRUTH, MOTION, anchors=anchors)] == [c.span for c in TRUTH]


times = st.floats(0, 400) | st.sampled_from([0.0, 3e5])


@given(
    st.lists(st.tuples(times, st.floats(-1, 90), st.text(max_size=8)), max_size=12),
    st.dictionaries(st.integers(0, 11), st.tuples(times, st.floats(0.1, 80)), max_size=3),
)
def test_any_cues_come_out_whole(rows, pins):
    cues = [Cue(start, start + length, text) for start, length, text in rows]
    fixed = {n: Span(start, start + d) for n, (start, d) in pins.items() if n < len(cues)}
    with np.errstate(all="raise", under="ignore"):
        found = align(cues, MOTION, fixed=fixed)
    assert len(found) == len(cues)
    assert all(found[n].span == span for n, span in fixed.items())
    for cue, result in zip(cues, found, strict=True):
        assert 0 <= result.confidence <= 1
        assert 0 <= result.span.start <= result.span.end < np.inf
        assert result.span.duration > 0 or cue.span.duration <= 0


@pytest.fixture(scope="module")
def recordings(data):
    return read_recordings(data / "dgs")


def runs_of(recordings, name, seeds=range(50, 53)):
    return benchmark.aligned(t for r in recordings for t in trials(r, CONDITIONS[name], seeds))


@pytest.mark.parametrize(
    ("name", "floor"),
    [("as recorded", 72), ("long rests", 80), ("already right, trimmed", 99)],
)
def test_real_signing(recordings, name, floor):
    runs = runs_of(recordings, name)
    assert benchmark.f1(runs) >= floor
    for _, found in runs:
        assert all(a.span.end <= b.span.start for a, b in pairwise(found))


@pytest.mark.parametrize("condition", [{"cuts": True}, {"cuts": True, "speech": {"lag": 0}}])
def test_real_signing_with_breaks_cut_out(recordings, condition):
    cut = Condition(as_recorded=True, **condition)
    given = (trial for one in recordings for trial in trials(one, cut, range(50, 53)))
    assert benchmark.f1(benchmark.aligned(given)) >= 72


def test_signing_without_rests_is_never_far_behind_the_fixed_shift(recordings):
    runs = runs_of(recordings, "rests cut out, faster, lag 1.5 s")
    assert benchmark.leads(runs).min() > -10


def test_motion_that_only_misleads_makes_nothing_slide_and_is_doubted(recordings):
    runs = runs_of(recordings, "other signing under the cues")
    assert not any(map(benchmark.has_slid, runs))
    assert np.mean([cue.confidence for run in runs for cue in run.found]) < 0.6
