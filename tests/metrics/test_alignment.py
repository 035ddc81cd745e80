import pytest

from signloom.core.errors import SignloomError
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.metrics.alignment import alignment_scores

FIRST = (
    [Cue(2, 6, "a"), Cue(6, 8, "b"), Cue(10, 12, "[not signed]"), Cue(14, 18, "d")],
    [Span(3, 7), Span(7.6, 10), Span(9, 13), Span(15, 16.2)],
)
SECOND = ([Cue(0, 8, "a"), Cue(8, 10, "b")], [Span(0, 8), Span(2, 4)])


@pytest.mark.parametrize(
    ("episodes", "expected"),
    [
        ([FIRST], [515 / 7, 100, 200 / 3, 100 / 3]),
        ([SECOND], [80, 40, 40, 40]),
        ([FIRST, SECOND, ([], [])], [915 / 12, 800 / 11, 600 / 11, 400 / 11]),
    ],
)
def test_vectors(episodes, expected):
    assert list(alignment_scores(episodes).values()) == pytest.approx(expected)


def test_negative_times_count_from_zero_and_half_is_a_hit():
    assert alignment_scores([([Cue(0, 4, "a")], [Span(-3, 2)])])["f1@0.50"] == 100


@pytest.mark.parametrize("episode", [([], []), (SECOND[0], SECOND[1][:1])])
def test_nothing_to_pair(episode):
    with pytest.raises(SignloomError):
        alignment_scores([episode])
