import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import binomtest

from signloom.metrics.recognition import MISSED, accuracies, intervals, ranks_of, wilson


def test_classes_weigh_alike_whatever_their_size():
    scores = accuracies(np.array([0, 0, 4, 5]), ["a", "a", "a", "b"])
    expected = {"top1": 50, "top5": 75, "class_top1": 100 / 3, "class_top5": 50}
    assert scores == pytest.approx(expected)


@given(arrays(np.int8, (4, 6), elements=st.integers(0, 3)), st.integers(0, 5))
def test_ranks_are_those_of_a_stable_sort(scores, truth):
    order = np.argsort(-scores, axis=1, kind="stable")
    assert ranks_of(scores, np.full(4, truth)).tolist() == np.argmax(order == truth, 1).tolist()


def test_an_unknown_label_or_no_score_is_a_miss():
    assert ranks_of(np.array([[1, 0], [np.nan, 0]]), np.array([-1, 0])).tolist() == [MISSED] * 2


@pytest.mark.parametrize(("right", "count"), [(0, 5), (17, 20), (227, 258), (3, 3)])
def test_intervals_agree_with_scipy(right, count):
    expected = binomtest(right, count).proportion_ci(method="wilson")
    assert wilson(100 * right / count, count) == pytest.approx(np.multiply(expected, 100), abs=1e-4)


def test_a_rare_class_widens_the_per_class_interval():
    found = intervals(np.zeros(100), ["common"] * 99 + ["rare"])
    assert found["class_top1"][0] < 60 < 95 < found["top1"][0]
