from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.interpreting import read_recordings
from signloom.signs import boundaries
from signloom.signs.boundaries import (
    measure_motion,
    merge_motions,
    sentence_spans,
    signing_spans,
)
from tests.alignment.signer import signer

SPANS = [(2, 6), (9, 12)]


def test_signing_is_found_in_the_videos_time_at_any_size():
    keypoints = signer(SPANS, 15, start=100)
    for scale in (0.2, 5):
        found = signing_spans(measure_motion(replace(keypoints, points=keypoints.points * scale)))
        assert np.array(found) == pytest.approx(np.add(SPANS, 100), abs=0.3)


def test_a_jump_cut_is_no_movement():
    keypoints = signer([], 8)
    keypoints.points[100:, 15:] -= 60
    assert measure_motion(keypoints).speed.max() < 0.4


def test_chunks_leave_no_seam(monkeypatch):
    keypoints = signer(SPANS, 15)
    whole = measure_motion(keypoints)
    monkeypatch.setattr(boundaries, "_CHUNK", 70)
    assert measure_motion(keypoints).activity == pytest.approx(whole.activity, abs=1e-4)


@pytest.mark.parametrize("seconds", [0, 0.04, 3])
def test_nobody(seconds):
    keypoints = signer([(0, 3)], seconds)
    keypoints.points[:] = np.nan
    motion = measure_motion(keypoints)
    assert sentence_spans(motion) == signing_spans(motion) == []


def test_merging_follows_whoever_signs():
    people = [measure_motion(signer([span], 15)) for span in SPANS]
    assert np.array(signing_spans(merge_motions(people))) == pytest.approx(np.array(SPANS), abs=0.3)


def test_real_sentences(data):
    recording = read_recordings(data / "dgs")[1]
    motion = measure_motion(recording.keypoints)
    sentences = sentence_spans(motion)
    assert max(span.duration for span in sentences) <= 10.01
    assert all(one.end <= other.start for one, other in pairwise(sentences))
    starts = np.array([cue.start for cue in recording.truth])
    assert np.mean([np.abs(starts - span.start).min() < 0.4 for span in sentences]) > 0.5
