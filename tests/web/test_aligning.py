from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import set_timing


def lines(api):
    return api.get("/videos/1/sentences")


def shown(api):
    return [(line["start"], line["end"], line["text"]) for line in lines(api)]


def test_the_least_certain_come_first_until_a_person_fixes_them(api):
    first = api.get("/doubts")[0]
    assert (first["video"], first["text"]) == ("plain", "A dog barks at night.")
    assert api.get("/overview")["backlog"]["sentences"] == 4
    (line,) = api.edit("/sentences/edit", lines(api)[1], span=[3.2, 4.4])["records"]
    assert (line["start"], line["fixed"], line["spoken"]) == (3.2, True, [2, 3.5])
    assert api.get("/doubts")[0]["video"] == "old"
    assert api.get("/overview")["backlog"]["sentences"] == 3


def test_splitting_and_joining_can_be_undone(api):
    before = lines(api)
    split = api.edit("/sentences/split", before[1], time=4, first="A dog barks", second="at night.")
    assert shown(api)[1:3] == [(3, 4, "A dog barks"), (4, 4.5, "at night.")]
    joined = api.post("/sentences/join", author="a", edits=[{"seen": s} for s in lines(api)[2:]])
    assert shown(api)[2:] == [(4, 6.5, "at night. Birds sing.")]
    assert [hit["start"] for hit in api.get("/search/text", text="night birds")] == [4]
    api.undo(joined)
    api.undo(split)
    assert lines(api) == before


def test_impossible_splits_and_joins_change_nothing(api):
    before = lines(api)
    api.edit("/sentences/split", before[0], 400, time=7, first="a", second="b")
    for other in (before[0], api.get("/videos/2/sentences")[0]):
        api.post("/sentences/join", 400, author="a", edits=[{"seen": before[0]}, {"seen": other}])
    assert lines(api) == before


def test_only_an_edit_of_the_same_thing_is_a_conflict(api):
    seen = lines(api)[0]
    api.edit("/sentences/edit", seen, span=[1.2, 2.2], author="b")
    api.edit("/sentences/edit", seen, text="The cat naps.")
    (conflict,) = api.edit("/sentences/edit", seen, 409, span=[0.4, 2])["conflicts"]
    assert conflict["current"]["start"] == 1.2
    assert shown(api)[0] == (1.2, 2.2, "The cat naps.")
    api.edit("/sentences/split", seen, 409, time=2, first="a", second="b")
    api.edit("/sentences/edit", conflict["current"], span=[0.4, 2])
    assert shown(api)[0] == (0.4, 2, "The cat naps.")


def test_a_sentence_that_was_joined_away_is_reported(api):
    one, other, _ = lines(api)
    api.post("/sentences/join", author="b", edits=[{"seen": one}, {"seen": other}])
    (conflict,) = api.edit("/sentences/edit", other, 409, text="Mine")["conflicts"]
    assert (conflict["message"], conflict["current"]) == ("b has deleted this sentence.", None)


def test_the_aligner_moving_a_sentence_is_no_conflict(api, corpus):
    seen = lines(api)[0]
    with Store(corpus) as store:
        set_timing(store, 1, "aligned", {seen["id"]: Span(0, 1)})
    api.edit("/sentences/edit", seen, span=[1.2, 2.2])
    assert shown(api)[0][:2] == (1.2, 2.2)


def test_realigning_leaves_what_people_decided(api):
    first, second, third = lines(api)
    api.edit("/sentences/edit", second, span=[3.2, 4.4])
    api.edit("/sentences/edit", third, signed=False)
    assert api.post("/videos/1/realign")["moved"] >= 1
    after = lines(api)
    assert (after[0]["start"], after[0]["end"]) != (first["start"], first["end"])
    assert after[0]["end"] <= after[1]["start"] == 3.2
    assert (after[2]["signed"], after[2]["fixed"]) == (False, True)
