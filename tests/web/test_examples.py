"""What a reviewer is given to compare a proposal with."""

import numpy as np
import pytest

from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.lexicon import LEXICON_CLIPS
from tests.web.test_verifying import judge, word


def set_languages(corpus, *languages):
    with Store(corpus) as store:
        rows = [(language, number) for number, language in enumerate(languages, 1)]
        store.db.executemany("UPDATE videos SET sign_language = ? WHERE id = ?", rows)


def sources(api, label, **query):
    return [example["source"] for example in api.get("/examples", label=label, **query)]


def test_another_guess_is_no_example_until_it_is_verified(api):
    one, other = word(api, "dog", limit=2)
    assert sources(api, "dog", besides=one["id"]) == []
    judge(api, other, "correct")
    (example,) = api.get("/examples", label="Dog", besides=one["id"])
    assert (example["source"], example["mark"]["id"]) == ("verified", other["id"])
    assert sources(api, "dog", besides=other["id"]) == []
    judge(api, other, "incorrect", author="b")
    assert sources(api, "dog") == []


def test_the_lexicon_comes_first_and_a_flagged_clip_never(api, corpus):
    assert [e["mark"]["video"] for e in api.get("/examples", label="color")] == ["old"]
    with Store(corpus) as store:
        entry = Annotation(span=Span(4, 5), label="COLOR", track_id=3)
        add_annotations(store, 3, ensure_layer(store, LEXICON_CLIPS), [entry])
    set_languages(corpus, *["ase"] * 4)
    assert sources(api, "color") == ["lexicon", "clip", "drawn"]


def test_examples_keep_to_the_sign_language_of_the_video(api, corpus):
    assert sources(api, "cat") == []
    set_languages(corpus, "ase", "gsg", "gsg", "gsg")
    assert sources(api, "cat", video_id=1) == ["drawn"]
    assert sources(api, "cat", video_id=2) == sources(api, "cat") == []
    for mark in word(api, "cat"):
        assert sources(api, "cat", besides=mark["id"]) == ["drawn"] * (mark["video_id"] == 1)
    assert sources(api, "color", video_id=1) == ["drawn"]
    assert sources(api, "color", video_id=3) == ["clip"]


def test_a_drawn_example_plays_as_keypoints(api, client, corpus):
    set_languages(corpus, *["ase"] * 4)
    (example,) = api.get("/examples", label="BOOK")
    packed = np.frombuffer(client.get(f"/media/drawings/{example['number']}").content, "<i2")
    frames = packed[2:].reshape(-1, api.get("/figure")["points"], 2)
    assert len(frames) > 20 and (frames[0] != frames[-1]).any()
    assert client.get("/media/drawings/2000").status_code == 400


@pytest.mark.parametrize("label", ["colour", "color", "hue"])
def test_examples_survive_merges(api, corpus, label):
    set_languages(corpus, *["ase"] * 4)
    api.post("/labels/merge", author="a", label="colour", into="color")
    api.post("/labels/merge", author="a", label="color", into="hue")
    found = [(example["source"], example["label"]) for example in api.get("/examples", label=label)]
    assert found == [("clip", "hue"), ("clip", "hue"), ("drawn", "color")]


def test_the_subtitle_is_the_one_with_the_word_or_else_the_one_signed_there(api):
    def subtitle(label):
        return api.get(f"/marks/{word(api, label)[0]['id']}/subtitle")

    # The late proposal of "cat" falls within the sentence about the dog.
    assert subtitle("bird") == "Birds sing."
    late = next(mark for mark in word(api, "cat") if mark["start"] == 4)
    assert api.get(f"/marks/{late['id']}/subtitle") == "The cat sleeps."
    clip = api.post("/clips", label="colour")[0]
    assert api.get(f"/marks/{clip['id']}/subtitle") == "The cat sleeps."
