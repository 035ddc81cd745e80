"""`gloss`, and the suggestions that a build stores."""

import pympi
import pytest

import signloom
from signloom.core.errors import InputError
from signloom.core.progress import Reporter
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import undo
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES, proposed
from signloom.formats.eaf import read_eaf
from signloom.formats.pose import read_pose, write_pose
from signloom.formats.tables import read_table, write_table
from signloom.pipeline.glosser import CorpusGlosser
from tests.drawn import write_word
from tests.glossing.conftest import WORDS, place_of, story


class Notes(Reporter):
    def __init__(self):
        self.text = ""

    def note(self, message):
        self.text += message + "\n"


def table(path, signs, labelled=0):
    rows = [(*span, word if place < labelled else "") for place, (span, word) in enumerate(signs)]
    write_table(path, ["start", "end", "label"], rows)
    return path


def share_right(found, signs):
    return sum(one.label == word for one, (_, word) in zip(found, signs, strict=True)) / len(signs)


def test_a_left_handed_signer_gets_the_same_glosses(corpus, tmp_path):
    signs, _ = story(tmp_path / "right.pose", 5)
    write_pose(tmp_path / "left.pose", [read_pose(tmp_path / "right.pose")[0].mirrored()])
    spans = table(tmp_path / "spans.csv", signs)
    for name in ("right.pose", "left.pose"):
        found = signloom.gloss(tmp_path / name, corpus, spans=spans)
        assert [(one.start, one.end) for one in found] == [span for span, _ in signs]
        assert share_right(found, signs) == 1
        assert {(len(one.predictions), one.probably_new) for one in found} == {(5, False)}


def test_new_signs_are_grouped_and_one_labelled_row_names_them(corpus, tmp_path):
    signs, _ = story(tmp_path / "new.pose", 6, words=["moon", "nest", *WORDS[:4]])
    signs.sort(key=lambda sign: sign[1] != "moon")
    moons = sum(word == "moon" for _, word in signs)
    found = signloom.gloss(tmp_path / "new.pose", corpus, spans=table(tmp_path / "a.csv", signs))
    assert {(one.probably_new, one.group) for one in found[:moons]} == {(True, found[0].group)}
    assert found[0].group not in [None, *(one.group for one in found[moons:])]
    found = signloom.gloss(tmp_path / "new.pose", corpus, spans=table(tmp_path / "b.csv", signs, 1))
    assert {(one.label, one.probably_new) for one in found[:moons]} == {("moon", False)}


def test_every_row_is_answered_and_unusable_ones_are_named(made, corpus, tmp_path):
    (span, word), notes = made[1]["fresh"][0], Notes()
    odd = [span, span.shifted(0.04), (3, 3), (5, 4), (900, 901), (-4, -3), (0, 0.2)]
    spans = table(tmp_path / "spans.csv", [(one, "") for one in odd])
    found = signloom.gloss(made[0] / "videos/fresh.pose", corpus, spans=spans, reporter=notes)
    assert [one.label for one in found[:2]] == [word, word]
    assert {(one.predictions[0].score, one.probably_new) for one in found[2:]} == {(0, True)}
    assert "no length, so all their scores are 0: line 4 (3 to 3 s), line 5" in notes.text
    assert "line 6 (900 to 901 s), line 7" in notes.text


def test_a_corpus_without_glosses_says_so(made):
    notes = Notes()
    found = signloom.gloss(made[0] / "videos/fresh.pose", made[0] / "bare", reporter=notes)
    assert {(one.predictions, one.probably_new) for one in found} == {((), True)}
    assert "No glosses are known yet" in notes.text
    with Store(made[0] / "bare") as store:
        assert proposed(store, SUGGESTED_GLOSSES) == []


def test_glosses_of_another_language_are_not_suggested(made, corpus):
    with Store(corpus) as store, store.transaction():
        store.db.execute("UPDATE videos SET sign_language = 'ase' WHERE name = 'taught'")
    video, notes = made[0] / "videos/fresh.pose", Notes()
    found = signloom.gloss(video, corpus, sign_language="gsg", reporter=notes)
    assert {one.predictions for one in found} == {()}
    assert "glosses of ase were not used" in notes.text


def test_the_dictionary_teaches_too(made, tmp_path):
    (tmp_path / "words").mkdir()
    for word in WORDS:
        write_word(tmp_path / "words" / f"{word}.pose", word)
    video, signs = made[0] / "videos/fresh.pose", made[1]["fresh"]
    signloom.build(video, tmp_path / "corpus", dictionary=tmp_path / "words", workers=1)
    found = signloom.gloss(video, tmp_path / "corpus", spans=table(tmp_path / "s.csv", signs))
    assert share_right(found, signs) > 0.9


@pytest.mark.parametrize("name", ["transcript.csv", "transcript.eaf"])
def test_a_transcript_is_written_and_scored(made, corpus, tmp_path, name):
    truth = table(tmp_path / "truth.csv", made[1]["fresh"], labelled=1000)
    video, spans = made[0] / "videos/fresh.pose", table(tmp_path / "s.csv", made[1]["fresh"])
    signloom.gloss(video, corpus, tmp_path / name, spans=spans)
    assert signloom.score_glosses(truth, tmp_path / name) == {
        "wer": 0,
        "f1@0.25": 100,
        "f1@0.50": 100,
    }
    with pytest.raises(InputError, match="exists"):
        signloom.gloss(video, corpus, tmp_path / name)


def test_a_transcript_has_a_tier_whose_glosses_come_back(made, corpus, tmp_path):
    signloom.gloss(made[0] / "videos/fresh.pose", corpus, tmp_path / "new.eaf")
    document = pympi.Eaf(tmp_path / "new.eaf")
    start, end, _ = document.get_annotation_data_for_tier("signs")[0]
    document.remove_annotation("signs", (start + end) // 2)
    document.add_annotation("signs", start, end, "TYPED")
    document.to_file(tmp_path / "fresh.eaf")
    signloom.import_dataset("elan", tmp_path / "fresh.eaf", corpus)
    with Store(corpus) as store:
        clips = list_annotations(store, "clip", video_id=place_of(store, "fresh")[0])
        assert [clip.label for clip in clips] == ["TYPED"]


def test_a_build_suggests_only_where_nobody_has_glossed(made, corpus):
    with Store(corpus) as store:
        suggestions = proposed(store, SUGGESTED_GLOSSES)
        fresh = [one for one in suggestions if one.video_id == place_of(store, "fresh")[0]]
        assert len(list(list_annotations(store, "clip"))) == len(made[1]["taught"])
        assert len(CorpusGlosser(store).examples(None).labels) == len(made[1]["taught"])
    for one in suggestions:
        if one not in fresh:
            assert sum(one.span.overlap(s) for s, _ in made[1]["taught"]) < one.span.duration / 2
    named = [(max(fresh, key=lambda s: s.span.iou(span)), word) for span, word in made[1]["fresh"]]
    assert sum(one.label == word for one, word in named) > 0.8 * len(named)


def test_an_accepted_gloss_counts_for_the_next_sign_until_it_is_undone(made, corpus):
    first, second = [span for span, word in made[1]["fresh"] if word == "cat"][:2]
    with Store(corpus) as store:
        glosser, place = CorpusGlosser(store), place_of(store, "fresh")
        before = glosser.suggest(store, *place, second)
        assert before.examples[0].label == before.suggestion.predictions[0].label == "cat"
        decision, clip = add_gloss(store, "Ada", *place, first, "kitten")
        after = glosser.suggest(store, *place, second)
        assert (clip, "kitten") in [(one.id, one.label) for one in after.examples[:2]]
        undo(store, "Ada", decision)
        assert glosser.suggest(store, *place, second) == before


def test_exports_keep_suggestions_apart_from_peoples_glosses(made, corpus, tmp_path):
    signloom.export("csv", corpus, tmp_path / "csv")
    clips, suggestions, boundaries = (
        read_table(tmp_path / "csv" / f"{name}.csv").rows
        for name in ("clips", "suggestions", "boundaries")
    )
    assert [row["label"] for row in clips] == [word for _, word in made[1]["taught"]]
    assert {row["label"] for row in suggestions} == set(WORDS)
    assert all(row.number("score") >= row.number("score_5") for row in suggestions)
    assert {row["label"] for row in boundaries} == {""}
    signloom.export("elan", corpus, tmp_path / "elan")
    tiers = read_eaf(tmp_path / "elan" / "fresh.eaf").tiers
    [tier] = [tier for tier in tiers if SUGGESTED_GLOSSES.name in tier.name]
    signloom.import_dataset("elan", tmp_path / "elan", corpus)
    with Store(corpus) as store:
        assert len(list(list_annotations(store, "clip"))) == len(clips)
        stored = proposed(store, SUGGESTED_GLOSSES, place_of(store, "fresh")[0])
    assert [entry.text for entry in tier.entries] == [one.label or "" for one in stored]


def test_a_takedown_erases_what_only_that_video_taught(corpus):
    signloom.remove(corpus, video="taught")
    assert not [
        path for path in corpus.rglob("*") if path.is_file() and b"apple" in path.read_bytes()
    ]
    signloom.build([], corpus, workers=1)
    with Store(corpus) as store:
        assert proposed(store, SUGGESTED_GLOSSES) == []
