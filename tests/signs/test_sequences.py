import numpy as np
import pytest

from signloom.core.arrays import Features
from signloom.core.time import Span, TimeAxis
from signloom.signs.sequences import FeatureSpec, Timeline

SPEC = FeatureSpec("made", 1)


def timeline(axis, count=200):
    """Each row holds the time of its own middle."""
    middles = [[axis.span(row).middle] for row in range(count)]
    return Timeline.of(Features(np.array(middles, np.float32), axis, "made"))


@pytest.mark.parametrize(
    "axis", [TimeAxis(12.5, 0, 0.08), TimeAxis(12.5, 3.04, 0.08), TimeAxis(6.25, 0, 0.64)]
)
def test_rows_keep_their_time_at_any_rate(axis):
    rows = timeline(axis).during(Span(8, 12), SPEC)[:, 0]
    assert rows == pytest.approx(8.08 + 0.16 * np.arange(25), abs=0.081)
    assert np.diff(rows) == pytest.approx(0.16, abs=1e-4)


def test_rows_outside_the_features_are_zero():
    rows = timeline(TimeAxis(12.5, 0, 0.08), 8).rows(-2, 8, SPEC)
    assert rows[:, 0].nonzero()[0].tolist() == [2, 3, 4, 5]
