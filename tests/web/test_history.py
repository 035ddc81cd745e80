"""Actions: once only, checked, and undone or redone whole. The corpus is synthetic."""

import random
import shutil
import sqlite3
import zipfile
from pathlib import Path

import pytest

from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import list_entries
from signloom.corpus.tables.videos import delete_video
from signloom.web.tickets import TicketOffice
from tests.web.conftest import Api, open_client


def lines(api):
    return api.get("/videos/1/sentences")


def texts(api):
    return [line["text"] for line in lines(api)]


def titles(api, **query):
    return [(e["title"], e["undone_by"]) for e in api.get("/history", **query)["entries"]]


def turn(api, direction, status=200, /, author="a", **which):
    return api.post(f"/{direction}", status, author=author, **which)


def test_each_reviewer_undoes_and_redoes_their_own_across_a_restart(corpus):
    with open_client(corpus) as client:
        api = Api(client)
        before = lines(api)
        api.post("/sentences/join", author="a", edits=[{"seen": s} for s in before[:2]])
        api.edit("/marks/edit", api.post("/clips")[0], deleted=True)
        api.edit("/sentences/edit", before[2], text="Theirs.", author="b")
        after = lines(api)
    with open_client(corpus) as client:
        api = Api(client)
        assert titles(api, author="a") == [("Discarded", None), ("Joined two sentences", None)]
        (entry,) = turn(api, "undo")["records"]
        assert (entry["before"], entry["video"], entry["undone_by"]) == ("color", "deep", "a")
        turn(api, "undo")
        assert turn(api, "undo")["records"] == []
        assert texts(api) == [before[0]["text"], before[1]["text"], "Theirs."]
        turn(api, "redo")
        assert (lines(api), len(api.post("/clips"))) == (after, 2)
        api.edit("/sentences/edit", after[0], text="Something new.")
        assert turn(api, "redo")["records"] == []
        turn(api, "redo", author="b", action=entry["id"])
        assert len(api.post("/clips")) == 1


def test_a_realignment_is_one_entry_and_its_undo_leaves_earlier_edits(api):
    api.edit("/sentences/edit", lines(api)[1], span=[3.2, 4.4])
    before = lines(api)
    assert api.post("/videos/1/realign", author="a", id="g")["moved"] >= 1
    after = lines(api)
    assert turn(api, "undo")["records"][0]["title"] == "Realigned the sentences"
    assert api.post("/videos/1/realign", author="a", id="g")["repeated"]
    assert lines(api) == before
    turn(api, "redo")
    assert lines(api) == after != before


def test_a_merge_of_signers_is_undone_and_redone_with_its_name_and_split(api):
    api.edit("/signers/rename", {"id": 4, "name": None}, name="Ada")
    before = api.get("/signers")
    api.post("/signers/merge", author="a", signer_id=4, into=2)
    after = api.get("/signers")
    for direction, expected in (("undo", before), ("redo", after), ("undo", before)):
        turn(api, direction)
        assert api.get("/signers") == expected
    assert (
        api.edit("/signers/rename", {"id": 4, "name": "Ada"}, name=None)["records"][0]["name"]
        is None
    )


def test_an_undo_asks_before_it_takes_back_what_was_built_upon_it(api):
    before = lines(api)
    halves = api.edit("/sentences/split", before[1], time=4, first="A dog", second="barks.")
    api.edit("/sentences/edit", halves["records"][1], text="howls.", author="b")
    (conflict,) = turn(api, "undo", 409)["conflicts"]
    assert (conflict["current"]["author"], texts(api)[2]) == ("b", "howls.")
    assert len(turn(api, "undo", overrule=True)["records"]) == 2
    assert lines(api) == before
    turn(api, "redo", 400, action=conflict["current"]["id"])
    for _ in range(2):
        turn(api, "redo")
    assert texts(api)[1:3] == ["A dog", "howls."]


def test_requests_that_continue_one_another_are_one_entry(api):
    before = seen = lines(api)[0]
    for n in range(3):
        edits = [{"seen": seen, "span": [1, 2.6 + n / 10]}]
        sent = {"id": f"r{n}", "continues": "r0" if n else None, "edits": edits}
        (seen,) = api.post("/sentences/edit", author="a", **sent)["records"]
    assert titles(api) == [("Set the times", None)]
    turn(api, "undo")
    assert lines(api)[0] == before


def test_a_repeated_request_changes_nothing_but_reports_its_conflicts_again(api):
    one, other = api.post("/proposals", author="a", order="word", label="cat", limit=2)
    api.edit("/marks/edit", other, label="lion", author="b")
    sent = {
        "author": "a",
        "id": "x",
        "edits": [{"seen": m, "verdict": "correct"} for m in (one, other)],
    }
    first, again = (api.post("/marks/edit", 409, **sent) for _ in range(2))
    assert (again["conflicts"], again["decisions"]) == (first["conflicts"], [])
    assert api.get("/results")["reviewers"] == {"a": 1}


def test_nothing_can_be_moved_past_the_end_of_its_video(api):
    line, clip = lines(api)[2], api.post("/clips")[0]
    assert "ends at 8.00 s" in api.edit("/sentences/edit", line, 400, span=[7, 8.2])["detail"]
    api.edit("/marks/edit", clip, 400, span=[7, 30])
    api.post("/marks/add", 400, author="a", video_id=1, span=[9, 10], label="late")
    assert (lines(api)[2], api.post("/clips")[0], titles(api)) == (line, clip, [])


def test_what_another_reviewer_decided_unseen_is_not_overwritten(api):
    line, clip = lines(api)[0], api.post("/clips")[0]
    api.edit("/sentences/edit", line, signed=False, author="b")
    (conflict,) = api.edit("/sentences/edit", line, 409, span=[1, 2.5], signed=True)["conflicts"]
    assert conflict["message"] == "b has changed whether it is signed."
    api.edit("/sentences/edit", conflict["current"], span=[1, 2.5], signed=True)
    api.edit("/marks/edit", clip, verdict="correct", author="b")
    api.edit("/marks/edit", clip, 409, deleted=True)
    api.edit("/marks/edit", clip, span=[2, 3], author="b")
    api.edit("/marks/edit", clip, 409, verdict="incorrect")


def test_a_merge_from_a_page_that_is_out_of_date_is_refused(api):
    api.post("/signers/merge", author="b", signer_id=4, into=2)
    api.post("/labels/merge", author="b", label="colour", into="color")
    for stale in ({"signer_id": 4, "into": 1}, {"signer_id": 1, "into": 4}):
        assert "merged" in api.post("/signers/merge", 400, author="a", **stale)["detail"]
    api.post("/signers/merge", 400, author="a", signer_id=2, into=1, tracks=1)
    api.post("/labels/merge", 400, author="a", label="colour", into="hue")
    api.post("/labels/merge", 400, author="a", label="color", into="hue", clips=2)
    assert titles(api, author="a") == []


def test_merges_of_labels_chain_and_keep_a_proposals_example(api, corpus):
    for n, label in enumerate(("cat", "kitten")):
        api.post("/marks/add", author="a", video_id=1, span=[n, n + 1], label=label)
    for label, into in (("cat", "colour"), ("colour", "color"), ("kitten", "cat")):
        api.post("/labels/merge", author="a", label=label, into=into)
    assert api.get("/clip-labels")["labels"] == [["color", 5]]
    assert api.get("/examples", label="cat")[0]["source"] == "clip"
    for expected in ({"color": {"cat", "colour"}}, {"colour": {"cat"}}):
        turn(api, "undo")
        with Store(corpus) as store:
            assert {e.gloss: set(e.synonyms) for e in list_entries(store) if e.synonyms} == expected


def test_entries_go_with_their_video(api, corpus):
    api.edit("/sentences/edit", lines(api)[1], span=[3.2, 4.4])
    api.post("/videos/1/realign")
    with Store(corpus) as store:
        delete_video(store, 1)
    assert api.get("/history") == {"entries": [], "authors": []}


def test_decisions_of_format_1_are_listed_and_undone_with_their_synonyms(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "fixtures" / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    (path,) = tmp_path.rglob("corpus.sqlite")
    db = sqlite3.connect(path)
    with db:
        (last, author) = db.execute(
            """SELECT max(id), author FROM decisions WHERE undoes IS NULL
               AND id NOT IN (SELECT undoes FROM decisions WHERE undoes)"""
        ).fetchone()
        db.execute("""REPLACE INTO lexicon VALUES ('hue', '', '["tint"]', '{}', NULL)""")
        effects = (f"effects of decision {last}", '{"synonym": ["tint", "hue"]}')
        db.execute("REPLACE INTO settings VALUES (?, ?)", effects)
    db.close()
    with open_client(path.parent) as client:
        api = Api(client)
        newest = api.get("/history")["entries"][0]
        assert turn(api, "undo", author=author)["records"][0]["id"] == newest["id"]
    with Store(path.parent) as store:
        assert [e.synonyms for e in list_entries(store) if e.gloss == "hue"] == [()]


def test_a_ticket_opens_only_the_server_that_gave_it(corpus, monkeypatch):
    def resume(office, **shown):
        with open_client(corpus, tickets=office) as client:
            return client.post("/api/resume", json=shown, headers={"Authorization": ""}).json()

    ticket = TicketOffice(b"key", "here").issue()
    shown = {"name": ticket.name, "password": ticket.password}
    again = TicketOffice(b"key", "here")
    assert resume(again, name=ticket.name) == {"proof": ticket.proof, "token": None}
    assert resume(again, **shown)["token"] == "secret"
    assert "token" not in resume(again, name=ticket.name, password=ticket.proof)
    assert not again.admits(f"9{ticket.name}", ticket.password)
    for other in (TicketOffice(b"key", "elsewhere"), TicketOffice(b"new key", "here")):
        assert not other.admits(*shown.values())
    monkeypatch.setattr("time.time", lambda: 1e12)
    assert not again.admits(*shown.values())


def random_request(rng, api):
    sentences, signers = lines(api), [s["id"] for s in api.get("/signers")["signers"]]
    line, n = rng.choice(sentences), rng.randrange(1000)
    marks = api.post("/proposals", author="c", order="word", label="cat", limit=3)
    labels = [label for label, _ in api.get("/clip-labels")["labels"]]
    middle = (line["start"] + line["end"]) / 2
    choices = [
        *[("/undo", {})] * 4,
        *[("/redo", {})] * 2,
        ("/sentences/edit", {"edits": [{"seen": line, "text": f"Text {n}."}]}),
        ("/sentences/edit", {"edits": [{"seen": line, "span": [line["start"], middle]}]}),
        (
            "/sentences/split",
            {"edits": [{"seen": line, "time": middle, "first": "a", "second": "b"}]},
        ),
        ("/sentences/join", {"edits": [{"seen": s} for s in (sentences * 2)[:2]]}),
        ("/marks/edit", {"edits": [{"seen": mark, "verdict": "correct"} for mark in marks]}),
        ("/marks/add", {"video_id": 1, "span": [n / 200, n / 200 + 1], "label": f"sign{n % 3}"}),
        ("/labels/merge", {"label": rng.choice(labels), "into": rng.choice(labels)}),
        ("/signers/merge", {"signer_id": rng.choice(signers), "into": rng.choice(signers)}),
    ]
    path, body = rng.choice(choices)
    return path, {"author": rng.choice("ab"), **body}


def contents(corpus):
    with Store(corpus) as store:
        tables = ("sentences", "annotations", "tracks", "signers", "lexicon", "track_parts")
        found = {name: store.db.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
        log = store.db.execute("SELECT author, value, undoes, row_id, action_id FROM decisions")
        return {name: list(map(tuple, rows)) for name, rows in (found | {"log": log}).items()}


@pytest.mark.parametrize("seed", range(3))
def test_outages_and_repeated_sends_end_in_the_same_corpus_as_a_calm_day(
    corpus, tmp_path, seed, monkeypatch
):
    rng, sent = random.Random(seed), []
    troubled = Path(shutil.copytree(corpus, tmp_path / "troubled"))
    with open_client(corpus) as client:
        for n in range(40):
            path, body = random_request(rng, Api(client))
            if client.post(f"/api{path}", json=body | {"id": f"r{n}"}).status_code == 200:
                sent.append((f"/api{path}", body | {"id": f"r{n}"}))

    def full_disk(*_):
        raise OSError("No space left on device")

    answered = 0
    while answered < len(sent):
        with open_client(troubled) as client:
            # After a restart, a tab sends again all whose answers it missed, or another tab does.
            for position in range(max(0, answered - rng.randrange(5)), len(sent)):
                path, body = sent[position]
                if rng.random() < 0.15:
                    with monkeypatch.context() as patch:
                        patch.setattr("signloom.review.performing.save_request", full_disk)
                        assert client.post(path, json=body).status_code == 503
                for again in [(path, body), *rng.sample(sent[: position + 1], rng.randrange(2))]:
                    assert client.post(again[0], json=again[1]).status_code == 200
                answered = max(answered, position + 1)
                if rng.random() < 0.1:
                    break
    assert len(sent) > 20
    assert contents(troubled) == contents(corpus)
