import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.arrays import Features, Keypoints, join_keypoints
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import Span, TimeAxis


def random_keypoints(frames=30, skeleton=SIGNING, start=0.0):
    random = np.random.default_rng(0)
    points = random.uniform(0, 400, (frames, len(skeleton), 2)).astype(np.float32)
    confidence = random.integers(0, 2, points.shape[:2]).astype(np.float32)
    return Keypoints(points, confidence, skeleton, 640, 480, start)


def test_a_mirror_relabels_points_and_undoes_itself():
    keypoints = random_keypoints()
    mirrored = keypoints.mirrored()
    left, right = mirrored.part(LEFT_HAND), keypoints.part(RIGHT_HAND)
    np.testing.assert_allclose(left[0][..., 0], 640 - right[0][..., 0])
    np.testing.assert_array_equal(left[1], right[1])
    for part, one, other in ((BODY, "LEFT_ELBOW", "RIGHT_ELBOW"), (FACE, "61", "291")):
        here, there = SIGNING.indices(part, one, other)
        np.testing.assert_array_equal(mirrored.points[:, here, 1], keypoints.points[:, there, 1])
    np.testing.assert_allclose(mirrored.mirrored().points, keypoints.points, atol=1e-4)


def test_points_that_a_skeleton_lacks_become_missing():
    keypoints = random_keypoints()
    wide = keypoints.to(HOLISTIC)
    assert not wide.confidence[:, HOLISTIC.indices(BODY, "LEFT_KNEE")].any()
    np.testing.assert_array_equal(wide.to(SIGNING).points, keypoints.points)


@given(st.lists(st.integers(0, 30), max_size=5), st.integers(0, 10**6))
def test_cutting_anywhere_and_joining_changes_nothing(cuts, first):
    whole = random_keypoints(start=first / 25)
    edges = [first + cut for cut in (0, *sorted(cuts), 30)]
    pieces = [whole.during(Span.from_frames(*edges[i : i + 2])) for i in range(len(edges) - 1)]
    joined = join_keypoints(pieces)
    assert joined.start == pytest.approx(whole.start)
    np.testing.assert_array_equal(joined.points, whole.points)


def test_frames_between_pieces_are_missing():
    joined = join_keypoints([random_keypoints(5), random_keypoints(5, start=1.0)])
    assert len(joined) == 30
    assert not joined.confidence[5:25].any()


def test_feature_rows_are_chosen_by_their_middles():
    features = Features(np.arange(20), TimeAxis(rate=6.25, window=0.64), "i3d")
    cut = features.during(Span(0.6, 1.0))
    assert cut.values.tolist() == [2, 3, 4]
    assert cut.axis.span(0).middle == pytest.approx(0.64)
    assert len(features.during(Span(50, float("inf")))) == 0
