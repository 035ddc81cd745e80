"""Glossing through the API, on a synthetic dialogue."""

import random
from dataclasses import replace

import pytest

from signloom.core.records import Annotation, LexiconEntry, Track
from signloom.core.time import Span
from signloom.corpus.queries.aligning import set_signing
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import save_entries
from signloom.corpus.tables.proposals import PROPOSED_SIGNS, proposed, replace_proposals
from signloom.corpus.tables.tracks import add_track
from tests.web.conftest import Api, open_client
from tests.web.dialogue import BOXES, WORDS, make_dialogue


class Annotator(Api):
    def signs(self, track=1):
        names = ("track_id", "start", "end", "label")
        found = [dict(zip(names, row, strict=False)) for row in self.get("/videos/1/signs")]
        return sorted((s for s in found if s["track_id"] == track), key=lambda s: s["start"])

    def labels(self, track=1):
        return [sign["label"] for sign in self.signs(track)]

    def send(self, name, *edits, status=200, author="a"):
        return self.post(f"/signs/{name}", status, author=author, video_id=1, edits=edits)

    def about(self, sign, what):
        return self.get(f"/tracks/{sign['track_id']}/{what}", start=sign["start"], end=sign["end"])


@pytest.fixture
def chat(tmp_path):
    make_dialogue(tmp_path / "chat")
    with open_client(tmp_path / "chat") as client:
        yield Annotator(client)


def test_a_gloss_takes_its_signs_place_and_is_changed_and_deleted_there(chat):
    chat.send("edit", {"seen": chat.signs()[0], "label": "first"})
    chat.send("edit", {"seen": chat.signs()[0], "label": "second"})
    assert chat.labels() == ["second"] + [None] * 15
    assert chat.labels(track=2) == [None] * 16
    chat.send("edit", {"seen": chat.signs()[0], "span": [0.1, 0.5]})
    assert len(chat.signs()) == 16 and chat.signs()[0]["end"] == 0.5
    chat.post("/undo", author="a")
    chat.send("edit", {"seen": chat.signs()[0], "deleted": True})
    assert chat.labels() == [None] * 15


def test_each_gloss_is_suggested_at_once_with_an_example_until_it_is_undone(chat):
    signs = chat.signs()
    assert chat.about(signs[2], "suggestions")["glosses"] == []
    for number in (0, 1):
        chat.send("edit", {"seen": signs[number], "label": WORDS[number]})
    for number in (2, 4):
        best = chat.about(signs[number], "suggestions")["glosses"][0]
        assert best["label"] == WORDS[number]
        assert best["example"]["mark"]["start"] == signs[WORDS.index(WORDS[number])]["start"]
    chat.post("/undo", author="a")
    assert [one["label"] for one in chat.about(signs[4], "suggestions")["glosses"]] == ["apple"]


def test_like_signs_are_found_and_labelled_as_one_action(chat):
    signs = chat.signs()
    likely = {one["start"] for one in chat.about(signs[0], "look-alikes") if one["likely"]}
    group = [signs[0], *(sign for sign in signs if sign["start"] in likely)]
    chat.send("edit", *({"seen": sign, "label": "apple"} for sign in group))
    assert chat.labels() == [word if word == "apple" else None for word in WORDS]
    assert not any(one["likely"] for one in chat.about(signs[0], "look-alikes"))
    chat.post("/undo", author="a")
    assert chat.signs() == signs


def test_a_stale_page_meets_a_conflict_and_never_doubles_a_gloss(chat):
    first, second = chat.signs()[:2]
    chat.send("edit", {"seen": first, "label": "theirs"}, author="b")
    [conflict] = chat.send("edit", {"seen": first, "label": "mine"}, status=409)["conflicts"]
    assert conflict["message"] == "b has changed the gloss."
    chat.send("join", {"seen": first}, {"seen": second}, status=409)
    chat.send("split", {"seen": first, "time": first["start"] + 0.2}, status=409)
    chat.send("edit", {"seen": conflict["current"], "label": "mine"})
    assert chat.labels() == ["mine"] + [None] * 15


def test_impossible_edits_are_refused_whole(chat):
    before = first, second, *_ = chat.signs()
    chat.send("edit", {"seen": first, "label": "a"}, {"seen": second, "span": [1, 99]}, status=400)
    chat.send("split", {"seen": first, "time": second["end"]}, status=400)
    chat.send("join", {"seen": first}, {"seen": chat.signs(track=2)[1]}, status=400)
    chat.send("edit", {"seen": first | {"track_id": 9}, "label": "a"}, status=400)
    chat.get("/tracks/9/suggestions", 400, start=0, end=1)
    assert chat.signs() == before


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_match_a_plain_list_outlive_a_new_cut_and_are_all_undone(chat, tmp_path, seed):
    rng, first = random.Random(seed), chat.signs()
    signs, steps = list(first), 25
    with Store(tmp_path / "chat") as store:
        cut = [
            Annotation(span=s.span, track_id=s.track_id) for s in proposed(store, PROPOSED_SIGNS)
        ]
    for step in range(steps):
        n = rng.randrange(len(signs) - 1)
        sign, following = signs[n : n + 2]
        middle = (sign["start"] + sign["end"]) / 2
        match rng.choice(["label", "label", "trim", "split", "join", "delete"]):
            case "label":
                chat.send("edit", {"seen": sign, "label": f"g{step}"})
                signs[n] = sign | {"label": f"g{step}"}
            case "trim":
                chat.send("edit", {"seen": sign, "span": [middle, sign["end"]]})
                signs[n] = sign | {"start": middle}
            case "split":
                chat.send("split", {"seen": sign, "time": middle})
                signs[n : n + 1] = sign | {"end": middle}, sign | {"start": middle, "label": None}
            case "join":
                chat.send("join", {"seen": sign}, {"seen": following})
                label = sign["label"] or following["label"]
                signs[n : n + 2] = [sign | {"end": following["end"], "label": label}]
            case "delete":
                chat.send("edit", {"seen": signs.pop(n), "deleted": True})
        assert chat.signs() == signs
    with Store(tmp_path / "chat") as store:
        replace_proposals(store, 1, PROPOSED_SIGNS, cut)
    assert chat.signs() == signs
    for _ in range(steps):
        chat.post("/undo", author="a")
    assert chat.signs() == first


def test_typing_completes_from_the_video_and_the_lexicon(chat, tmp_path):
    entries = [LexiconEntry(gloss="ÜBEN1"), LexiconEntry(gloss="HAUS1", keywords={"en": ["house"]})]
    with Store(tmp_path / "chat") as store:
        save_entries(store, entries)
    used = zip(chat.signs(), ["ÜBER", "ÜBUNG", "ÜBUNG"], strict=False)
    chat.send("edit", *({"seen": sign, "label": label} for sign, label in used))
    assert chat.get("/labels", prefix="üb", video_id=1) == ["ÜBUNG", "ÜBER", "ÜBEN1"]
    assert chat.get("/labels", prefix="üb") == ["ÜBEN1", "ÜBER", "ÜBUNG"]
    assert chat.get("/labels", prefix="House") == ["HAUS1"]


def test_a_sentence_given_to_the_other_signer_stays_hers_through_aligning_and_tracking(
    chat, tmp_path
):
    def signer():
        return chat.get("/videos/1/sentences")[0]["track_id"]

    line = chat.get("/videos/1/sentences")[0]
    chat.edit("/sentences/edit", line, 400, track_id=9)
    chat.edit("/sentences/edit", line, track_id=2)
    with Store(tmp_path / "chat") as store:
        set_signing(store, 1, {line["id"]: (True, 1)})
        assert signer() == 2
        again = Track(video_id=1, span=Span(0, 20), box=BOXES[1])
        new = add_track(store, replace(again, box=again.box._replace(x0=0.55)))
        with store.transaction():
            store.db.execute("DELETE FROM tracks WHERE id = 2")
        set_signing(store, 1, {line["id"]: (True, 1)})
    assert signer() == new
    chat.post("/undo", author="a")
    assert signer() == 1


def test_videos_are_listed_with_folder_label_and_picture_and_found_by_them(api, client):
    [video] = api.get("/videos", name="COLOUR")["videos"]
    assert (video["name"], video["label"]) == ("plain", "colour")
    assert api.get("/videos", name=video["folder"])["total"] == 3
    assert client.get("/media/videos/1/picture").headers["content-type"] == "image/jpeg"
    assert client.get("/media/videos/4/picture").content
