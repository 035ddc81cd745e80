from dataclasses import replace

import pytest

from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.lexicon import list_entries


def word(api, label, **query):
    return api.post("/proposals", author="a", order="word", label=label, **query)


def judge(api, mark, verdict, status=200, /, **more):
    return api.edit("/marks/edit", mark, status, verdict=verdict, **more)


def test_the_papers_order_keeps_to_its_threshold_and_begins_with_held_out_videos(api):
    queue = api.post("/proposals", author="a", order="thresholds")
    assert {mark["score"] for mark in queue} == {0.95, 0.85, 0.82}
    # The test part's only video is not on this machine, and so cannot be judged.
    assert [mark["video"] for mark in queue[:3]] == ["deep"] * 3
    assert len(queue) == 9


@pytest.mark.parametrize("order", ["instructive", "thresholds"])
def test_a_queue_gives_each_proposal_once_and_then_runs_dry(api, order):
    given = []
    while page := api.post("/proposals", author="a", order=order, limit=4, skip=given[::2]):
        given += [mark["id"] for mark in page]
        for mark in page:
            judge(api, mark, "correct")
    assert len(given) == len(set(given)) == {"instructive": 15, "thresholds": 9}[order]


def test_a_word_comes_best_score_first(api):
    assert [mark["score"] for mark in word(api, "cat", limit=6)] == [0.95] * 4 + [0.85] * 2
    assert api.get("/words")[0] == "cat"
    assert api.get("/labels", prefix="C") == ["cat", "color", "colour"]


def test_a_verdict_keeps_its_notes_and_can_be_undone(api):
    mark = word(api, "dog")[0]
    saved = judge(api, mark, "inappropriate", fingerspelled=True, comment="<b>手</b>'; --")
    review = {"verdict": "inappropriate", "label": "dog", "fingerspelled": True}
    assert saved["records"][0]["reviews"] == {"a": review | {"comment": "<b>手</b>'; --"}}
    assert mark not in word(api, "dog")
    assert len(api.undo(saved)["decisions"]) == 1
    assert api.undo(saved)["decisions"] == []
    assert api.get(f"/marks/{mark['id']}") == mark


def test_precision_counts_a_corrected_label_as_wrong(api):
    cats = word(api, "cat")
    for mark, verdict in zip(cats, ["correct", "correct", "incorrect", "unsure"], strict=False):
        judge(api, mark, verdict)
    judge(api, cats[4], "correct", label="lion")
    (method,) = api.get("/results")["methods"]
    assert (method["proposals"], method["pending"]) == (20, 15)
    assert [(b["scores"], b["right"], b["judged"]) for b in method["bands"]] == [
        ([0.8, 0.9], 0, 1),
        ([0.9, 1.0], 2, 3),
    ]
    assert method["overall"]["percent"] == 50
    assert method["overall"]["interval"] == pytest.approx([15.0, 85.0], abs=0.1)
    assert api.get("/overview")["backlog"]["proposals"] == 15


def test_two_reviewers_keep_their_own_verdicts(api):
    marks = word(api, "cat", limit=4)
    for mark, verdict in zip(marks, ["correct", "correct", "incorrect", "incorrect"], strict=True):
        judge(api, mark, verdict)
    assert api.post("/proposals", author="a", order="second") == []
    assert len(api.post("/proposals", author="b", order="second")) == 4
    for mark, verdict in zip(marks, ["correct", *["incorrect"] * 3], strict=True):
        judge(api, mark, verdict, author="b")
    results = api.get("/results")
    assert results["reviewers"] == {"a": 4, "b": 4}
    assert results["agreement"] == [
        {"reviewers": ["a", "b"], "shared": 4, "agreed": 3, "kappa": 0.5}
    ]
    (disputed,) = api.post("/proposals", author="a", order="disputed")
    assert (disputed["id"], disputed["verdict"]) == (marks[1]["id"], "unsure")


def test_a_conflict_holds_back_only_its_own_edit(api):
    one, other = word(api, "cat", limit=2)
    judge(api, one, "correct", label="lion", author="b")
    edits = [{"seen": mark, "verdict": "correct"} for mark in (one, other)]
    saved = api.post("/marks/edit", 409, author="a", edits=edits)
    (conflict,) = saved["conflicts"]
    assert (conflict["message"], conflict["current"]["label"]) == (
        "b has changed the label.",
        "lion",
    )
    assert [mark["id"] for mark in saved["records"]] == [other["id"]]
    assert judge(api, conflict["current"], "correct", label="cat")["records"][0]["label"] == "cat"


def test_sending_an_edit_twice_is_no_conflict(api):
    mark = word(api, "cat")[0]
    for _ in range(2):
        (saved,) = judge(api, mark, "correct", label=" sea  lion ", span=[1, 2])["records"]
    assert (saved["label"], saved["end"], saved["verdict"]) == ("sea lion", 2, "correct")


def test_verdicts_before_and_during_a_rebuild_reach_the_new_spottings(api, corpus):
    before, during, lost = [m for m in word(api, "cat", limit=20) if m["video_id"] == 1]
    judge(api, before, "correct")
    with Store(corpus) as store:
        old = [a for a in list_annotations(store, "spotting", video_id=1) if a.id != lost["id"]]
        new = [replace(a, span=a.span.shifted(0.08), verdict=None) for a in old]
        replace_annotations(store, 1, before["layer_id"], new)
    judge(api, during, "incorrect")
    assert judge(api, lost, "correct", 409)["conflicts"][0]["current"] is None
    bars = api.get(f"/videos/1/layers/{before['layer_id']}")
    assert [bar[5] for bar in bars] == ["correct", "incorrect", None, None]


def test_trimming_and_labelling_settle_a_clip(api):
    flagged, unlabelled = api.post("/clips")
    assert (flagged["flag"], unlabelled["label"]) == ("too long", None)
    api.edit("/marks/edit", flagged, span=[1.2, 2])
    api.edit("/marks/edit", unlabelled, span=[1.2, 2])
    (left,) = api.post("/clips")
    api.edit("/marks/edit", left, label="لون")
    assert api.post("/clips") == [] and api.get("/overview")["backlog"]["clips"] == 0
    assert "after it starts" in api.edit("/marks/edit", left, 422, span=[2, 1])["detail"]


def test_a_person_can_add_a_clip_once(api):
    request = {"author": "a", "video_id": 1, "span": [4, 5], "label": "new"}
    first, again = api.post("/marks/add", **request), api.post("/marks/add", **request)
    assert again["records"] == first["records"] == api.post("/clips", label="new")
    assert first["records"][0]["track_id"] == 1
    api.undo(first)
    assert api.post("/clips", label="new") == []


def test_merging_labels_notes_a_synonym_until_it_is_undone(api, corpus):
    def synonyms():
        with Store(corpus) as store:
            return {entry.gloss: entry.synonyms for entry in list_entries(store) if entry.synonyms}

    before = api.get("/clip-labels")
    assert before == {"labels": [["color", 2], ["colour", 1]], "similar": [["colour", "color"]]}
    saved = api.post("/labels/merge", author="a", label="colour", into="color")
    assert api.get("/clip-labels")["labels"] == [["color", 3]]
    assert synonyms() == {"color": ("colour",)}
    api.undo(saved)
    assert (api.get("/clip-labels"), synonyms()) == (before, {})


def test_merging_labels_leaves_flags_and_verdicts_as_they_are(api):
    judge(api, api.post("/clips", label="color")[0], "correct", author="b")
    api.post("/labels/merge", author="a", label="color", into="colour")
    states = [(clip["flag"], clip["verdict"]) for clip in api.post("/clips", label="colour")]
    assert states == [(None, None), (None, "correct"), ("too long", None)]


def test_a_word_is_found_in_any_letter_case(api, corpus):
    assert word(api, "Cat") == word(api, "cat") != []
    with Store(corpus) as store:
        store.db.execute("UPDATE annotations SET label = 'ärger' WHERE label = 'dog'")
    assert len(word(api, "Ärger")) == 4


def test_a_sentence_stays_doubtful_until_its_times_are_checked(api):
    doubts = api.get("/doubts")
    line = api.get(f"/videos/{doubts[0]['video_id']}/sentences")[1]
    (line,) = api.edit("/sentences/edit", line, text="A dog barks at night!")["records"]
    assert [doubt["id"] for doubt in api.get("/doubts")] == [doubt["id"] for doubt in doubts]
    assert api.get("/overview")["backlog"]["sentences"] == 4
    api.edit("/sentences/edit", line, span=[line["start"], line["end"]])
    assert line["id"] not in [doubt["id"] for doubt in api.get("/doubts")]
    assert api.get("/overview")["backlog"]["sentences"] == 3
