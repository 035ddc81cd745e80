from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.records import PARTS
from signloom.curation.partition import SplitGroup, partition


def shares(groups, parts):
    sizes = [sum(g.size for g, p in zip(groups, parts, strict=True) if p == part) for part in PARTS]
    return np.array(sizes) / sum(sizes)


def classes_in(groups, parts, part):
    return set().union(*(g.classes for g, p in zip(groups, parts, strict=True) if p == part))


def faults(groups, parts):
    """The documented order of importance, written out plainly."""
    got = shares(groups, parts)
    every = set().union(*(group.classes for group in groups))
    common = {name for name in every if sum(name in group.classes for group in groups) >= 3}
    complete = all(classes_in(groups, parts, part) == every for part in PARTS)
    return (
        int((got == 0).sum()),
        round(max(got.max(), 0 if complete else 2 / 3) - got[0], 6),
        len(every - classes_in(groups, parts, "train")),
        sum(len(common - classes_in(groups, parts, part)) for part in ("val", "test")),
        round(np.linalg.norm(got - (0.8, 0.1, 0.1)), 6),
    )


@given(
    st.lists(
        st.builds(SplitGroup, st.integers(1, 60), st.frozensets(st.sampled_from("abcd"))),
        min_size=3,
        max_size=5,
    )
)
def test_small_problems_are_solved_as_well_as_by_trying_everything(groups):
    best = min(faults(groups, parts) for parts in product(PARTS, repeat=len(groups)))
    found = faults(groups, partition(groups))
    assert found[:-1] == best[:-1]
    assert found[-1] <= best[-1] + 0.001


def test_many_uneven_groups_reach_the_target_and_always_the_same_way():
    groups = [SplitGroup(size) for size in np.random.default_rng(0).integers(1, 200, 40).tolist()]
    parts = partition(groups)
    np.testing.assert_allclose(shares(groups, parts), (0.8, 0.1, 0.1), atol=0.002)
    assert partition(groups) == parts


def test_settled_groups_stay_and_the_others_make_up_for_them():
    groups = [SplitGroup(10, part="test"), SplitGroup(10, part="train"), *[SplitGroup(10)] * 8]
    parts = partition(groups)
    assert parts[:2] == ["test", "train"]
    assert sorted(parts[2:]) == ["train"] * 7 + ["val"]


def test_one_rare_class_does_not_push_most_of_the_data_out_of_train():
    groups = [
        SplitGroup(80, frozenset("a")),
        SplitGroup(5, frozenset("ab")),
        SplitGroup(5, frozenset("a")),
    ]
    assert partition(groups)[0] == "train"
