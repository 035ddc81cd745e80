import tracemalloc

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist

from signloom.curation.linkage import Clusters


def merged(points, limit, **constraints):
    clusters = Clusters(np.asarray(points, np.float32), np.arange(len(points)), **constraints)
    clusters.merge_within(limit)
    return clusters.labels


@given(st.integers(0, 10_000), st.integers(2, 60), st.floats(0.5, 3))
def test_equals_scipys_average_linkage(seed, count, limit):
    points = np.random.default_rng(seed).normal(size=(count, 4)).astype(np.float32)
    expected = fcluster(linkage(pdist(points, "sqeuclidean"), "average"), limit**2, "distance")
    labels = merged(points, limit)
    assert ((labels[:, None] == labels) == (expected[:, None] == expected)).all()


def test_a_third_point_cannot_bridge_two_that_are_kept_apart():
    for constraints in ({"guarded": [0, 2]}, {"apart": [(0, 2)]}):
        first, middle, last = merged([[0.0], [0.1], [0.3]], 1.0, **constraints)
        assert first == middle != last


def test_memory_does_not_grow_with_the_pairs():
    rng = np.random.default_rng(0)
    who = rng.integers(0, 50, 6000)
    points = rng.normal(size=(50, 16))[who] + rng.normal(0, 0.03, (6000, 16))
    tracemalloc.start()
    labels = merged(points, 1.0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(set(zip(who, labels, strict=True))) == len(set(labels)) == 50
    assert peak < 6000 * 6000 * 4 / 3
