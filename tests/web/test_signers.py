from signloom.core.splits import Split
from signloom.corpus.store.database import Store
from signloom.corpus.tables.signers import set_doubtful
from signloom.corpus.tables.splits import save_split


def roster(api):
    signers = api.get("/signers")["signers"]
    return {s["name"] or s["key"]: (s["tracks"], s["parts"]) for s in signers}


def test_the_roster_shows_each_signers_part(api):
    assert roster(api)["signer-4"] == (1, ["test"])
    train = api.get("/signers")["split"]["parts"][0]
    assert train == {"name": "train", "signers": 2, "tracks": 2, "seconds": 16}
    assert api.get("/signers/4/alike") == [2, 1, 3]


def test_a_merge_across_parts_mends_the_split_and_an_undo_restores_it(api):
    before = roster(api)
    saved = api.post("/signers/merge", author="a", signer_id=4, into=2)
    assert roster(api)["signer-2"] == (2, ["train"])
    api.undo(saved)
    assert roster(api) == before


def test_an_imported_split_is_left_alone_and_shows_the_leak(api, corpus):
    with Store(corpus) as store:
        save_split(store, Split(name="theirs", origin="import", tracks={2: "train", 4: "test"}))
    api.post("/signers/merge", author="a", signer_id=4, into=2)
    assert roster(api)["signer-2"] == (2, ["train", "test"])


def test_the_stray_face_comes_first_and_can_be_split_off(api):
    for signer in (2, 3):
        api.post("/signers/merge", author="a", signer_id=signer, into=1)
    stray = api.get("/signers/1/tracks")[0]
    assert stray["video"] == "deep"
    api.post("/signers/assign", author="a", edits=[{"seen": stray}], into=None)
    assert {name: tracks for name, (tracks, _) in roster(api).items()} == {
        "signer-1": 2,
        "signer-4": 1,
        "signer-5": 1,
    }
    again = api.post("/signers/assign", 409, author="b", edits=[{"seen": stray}], into=4)
    assert again["conflicts"][0]["message"] == "a has changed who this is."


def test_a_name_survives_a_merge_and_is_not_overwritten_unseen(api):
    api.edit("/signers/rename", {"id": 2, "name": None}, name="手話 1")
    refused = api.edit("/signers/rename", {"id": 2, "name": None}, 409, name="Other", author="b")
    assert refused["conflicts"][0]["current"]["name"] == "手話 1"
    api.post("/signers/merge", author="a", signer_id=2, into=1)
    assert roster(api)["手話 1"] == (2, ["train"])
    api.post("/signers/merge", 400, author="a", signer_id=1, into=1)


def test_a_doubtful_signer_is_shown_first_with_their_lookalike(api, corpus, monkeypatch):
    monkeypatch.setattr("signloom.review.signers.lookalikes", lambda _: {3: 1, 4: 2})
    with Store(corpus) as store:
        set_doubtful(store, 4, True)
    first, *others = api.get("/signers")["signers"]
    assert (first["id"], first["lookalike"]) == (4, 2)
    assert {signer["lookalike"] for signer in others} == {None}
