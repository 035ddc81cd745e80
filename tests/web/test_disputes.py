"""Reviewers who disagree, and how that ends."""

import random

import pytest

from signloom.corpus.decisions.log import decide
from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from tests.web.test_verifying import judge, word


def say(api, mark, author, verdict, **more):
    current = api.get(f"/marks/{mark['id']}")
    return judge(api, current, verdict, author=author, **more)["records"][0]


def disputed(api, author="c"):
    return [mark["id"] for mark in api.post("/proposals", author=author, order="disputed")]


@pytest.mark.parametrize("kind", ["spotting", "clip"])
@pytest.mark.parametrize(("verdict", "label"), [("correct", "tiger"), ("incorrect", None)])
def test_a_third_reviewer_settles_a_dispute_about_a_label(api, kind, verdict, label):
    mark = word(api, "cat")[0] if kind == "spotting" else api.post("/clips", label="colour")[0]
    say(api, mark, "a", "correct", label="lion")
    assert say(api, mark, "b", verdict, label=label)["verdict"] == "unsure"
    assert disputed(api) == [mark["id"]]
    assert say(api, mark, "b", verdict)["disputed"]
    assert say(api, mark, "c", "unsure")["disputed"]
    settled = say(api, mark, "c", "correct", label="lion")
    assert (settled["label"], settled["verdict"], settled["settled_by"]) == ("lion", "correct", "c")
    assert say(api, mark, "b", "incorrect")["verdict"] == "correct"
    results = api.get("/results")
    assert (disputed(api), results["disputed"], results["settled"]) == ([], 0, 1)
    api.post("/undo", author="b")
    api.post("/undo", author="c")
    assert disputed(api) == [mark["id"]]


def test_relabelling_what_another_accepted_is_a_dispute_and_no_rejection(api):
    clip = say(api, api.post("/clips", label="colour")[0], "a", "correct")
    assert say(api, clip, "b", None, label="hue")["disputed"]
    assert say(api, clip, "a", "correct")["verdict"] == "correct"


def test_a_settlement_lapses_with_its_label(api):
    mark = word(api, "cat")[0]
    for author, verdict in zip("abc", ["correct", "incorrect", "incorrect"], strict=True):
        last = say(api, mark, author, verdict)
    assert last["verdict"] == "incorrect"
    assert say(api, mark, "a", "correct", label="lion")["verdict"] == "correct"


def test_blind_agreement_outlasts_the_settling(api):
    marks = word(api, "cat", limit=4)
    for mark, one, other in zip(marks, "ccii", "ciic", strict=True):
        for author, letter in (("a", one), ("b", other)):
            say(api, mark, author, {"c": "correct", "i": "incorrect"}[letter])
    blind = api.get("/results")["agreement"]
    say(api, marks[1], "b", "correct", informed=True)
    say(api, marks[3], "c", "incorrect", informed=True)
    say(api, api.post("/clips")[0], "a", "correct")
    results = api.get("/results")
    assert results["agreement"] == blind and blind[0]["kappa"] == 0
    assert [(pair["reviewers"], pair["agreed"]) for pair in results["latest_agreement"]] == [
        (["a", "b"], 3),
        (["a", "c"], 1),
        (["b", "c"], 0),
    ]
    assert results["reviewers"] == {"a": 4, "b": 4, "c": 1}


def test_three_verdicts_of_format_1_stay_open_until_one_is_given_again(api, corpus):
    mark = word(api, "cat")[0]
    with Store(corpus) as store:
        for author, verdict in zip("abc", ["correct", "incorrect", "correct"], strict=True):
            decide(store, author, "annotation", mark["id"], verdict=verdict)
    assert disputed(api) == [mark["id"]]
    assert say(api, mark, "c", "correct")["verdict"] == "correct"


def test_any_unsettled_quarrel_can_be_ended_and_survives_a_rebuild(api, corpus):
    rng = random.Random(0)
    for mark in word(api, "cat", limit=8):
        for _ in range(5):
            verdict, label = rng.choice(["correct", "incorrect", "unsure"]), rng.choice("xy  ")
            last = say(api, mark, rng.choice("ab"), verdict, label=label.strip() or None)
        if last["disputed"]:
            last = say(api, mark, "c", "correct")
            assert last["verdict"] == "correct"
        with Store(corpus) as store, decisions_lifted(store, mark["video_id"]):
            pass
        assert api.get(f"/marks/{mark['id']}") == last
    assert disputed(api) == [] and api.get("/results")["settled"] > 0
