import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.corpus.decisions.consensus import Opinion
from signloom.corpus.queries.marks import Proposal, SpottingLayer
from signloom.corpus.queries.verdicts import VerdictCounts
from signloom.review.agreement import agreements
from signloom.review.order import larger_first, most_instructive, paper_threshold


def proposals(*labels, score=0.85):
    return [Proposal(number, 1, label, score) for number, label in enumerate(labels)]


def test_thresholds_go_by_the_method_in_a_layers_name():
    names = ["bobsl-Mouthing-v2", "dictionary", "attention"]
    assert [paper_threshold(name) for name in names] == [0.9, 0.8, None]


def test_a_frequent_unknown_word_teaches_most_and_a_settled_one_least():
    pool = proposals(*["settled"] * 9, "rare", *["frequent"] * 3)
    chosen = most_instructive(pool, {"settled": VerdictCounts(30, 30)}, {}, 5)
    assert [p.label for p in chosen] == ["frequent", "frequent", "frequent", "rare", "settled"]


def test_an_unexplored_band_of_scores_comes_first():
    pool = [Proposal(1, 1, "cat", 0.95), Proposal(2, 1, "cat", 0.55)]
    assert most_instructive(pool, {}, {(1, 9): VerdictCounts(20, 40)}, 1) == [pool[1]]


@given(st.lists(st.sampled_from("abc"), max_size=30), st.integers(1, 40))
def test_no_proposal_is_chosen_twice_or_lost(labels, limit):
    chosen = most_instructive(proposals(*labels, score=None), {}, {}, limit)
    assert len(set(chosen)) == len(chosen) == min(limit, len(labels))


def test_a_place_comes_first_in_proportion_to_its_size():
    rng, places = random.Random(0), [SpottingLayer(1, 1, 100), SpottingLayer(2, 1, 900)]
    assert sum(larger_first(places, rng)[0].video_id == 2 for _ in range(1000)) in range(870, 930)


@pytest.mark.parametrize(
    ("verdict", "label", "agreed"),
    [
        ("incorrect", "cat", 1),
        ("correct", "dog", 1),
        ("correct", "cat", 0),
        ("correct", "fox", 0),
        ("incorrect", "dog", 0),
    ],
)
def test_a_correction_agrees_only_with_a_rejection_or_the_same_correction(verdict, label, agreed):
    (pair,) = agreements([("cat", {"a": Opinion("correct", "dog"), "b": Opinion(verdict, label)})])
    assert (pair.shared, pair.agreed) == (1, agreed)


def test_kappa_discounts_agreement_by_chance():
    def judged(a, b):
        return "cat", {"a": Opinion(a, "cat"), "b": Opinion(b, "cat")}

    table = {("correct", "correct"): 20, ("correct", "incorrect"): 5}
    table |= {("incorrect", "correct"): 10, ("incorrect", "incorrect"): 15}
    (pair,) = agreements(judged(a, b) for (a, b), n in table.items() for _ in range(n))
    assert (pair.shared, pair.agreed, pair.kappa) == (50, 35, pytest.approx(0.4))
    assert agreements([judged("correct", "correct")])[0].kappa is None
