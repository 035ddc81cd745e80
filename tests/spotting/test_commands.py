"""`spot`, spotting in `build`, and `search`, on a drawn signer with invented signs."""

import numpy as np
import pytest

from signloom.api.build import build
from signloom.api.importing import import_dataset
from signloom.api.search import search_span
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from tests.drawn import write_word

WORDS = ["garten", "regen", "vogel", "baum", "morgen", "wasser", "blume", "haus", "katze", "brot"]
PHRASES = [(5.0, ["erst", word, "dann"]) for word in WORDS[:8]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spotting")
    for word in WORDS:
        write_word(folder / "words" / f"{word}.pose", word)
    keypoints, spans = perform(PHRASES)
    write_pose(folder / "talks" / "talk.pose", [keypoints])
    texts = [f"Erst {word}, dann Schluss." for word in WORDS[:8]]
    texts[3] = "Erst Bäume, dann Schluss."
    write_vtt(folder / "talks" / "talk.de.vtt", map(Cue, *zip(*spans, strict=True), texts))
    wrong = [f"Erst {word}, dann Schluss." for word in np.roll(WORDS, 4)]
    write_vtt(folder / "wrong.vtt", map(Cue, *zip(*spans, strict=True), wrong))
    return folder


@pytest.fixture(autouse=True)
def own_cache(folder, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(folder / "cache"))


def true_span(word):
    """The middle third of its sentence."""
    sentence = perform(PHRASES)[1][WORDS.index(word)]
    return Span(sentence.start + sentence.duration / 3, sentence.end - sentence.duration / 3)


def is_in_place(word, start, end):
    return true_span(word).padded(0.1).overlap(Span(start, end)) > (end - start) / 2


def spot(cli, folder, *arguments):
    words = ("--dictionary", folder / "words", "--text-language", "de")
    return cli("spot", folder / "talks/talk.pose", *arguments, *words, "--json").json


def test_words_of_any_language_are_found_where_they_are_signed(cli, folder):
    found = spot(cli, folder, folder / "talks/talk.de.vtt")
    assert {"baum"} < {s["label"] for s in found} and len(found) >= 7
    assert all(is_in_place(s["label"], s["start"], s["end"]) for s in found)
    assert all(0.8 <= s["score"] <= 1 and s["method"] == "dictionary" for s in found)


def test_a_lexicon_s_videos_and_keywords_serve_as_the_dictionary(cli, folder, tmp_path):
    rows = [f"SIGN{number},{word},{word}.pose" for number, word in enumerate(WORDS)]
    (tmp_path / "lexicon.csv").write_text("\n".join(["gloss,keywords,video", *rows]))
    corpus = tmp_path / "c"
    import_dataset("lexicon", tmp_path / "lexicon.csv", corpus, videos=folder / "words")
    build(folder / "talks", corpus, workers=1)
    with Store(corpus) as store:
        built = [(one.label, *one.span) for one in list_annotations(store, "spotting")]
    talk = (folder / "talks/talk.pose", folder / "talks/talk.de.vtt")
    alone = cli("spot", *talk, "--corpus", corpus, "--json").json
    for found in (built, [(one["label"], one["start"], one["end"]) for one in alone]):
        assert len(found) >= 7
        assert all(is_in_place(WORDS[int(label[4:])], *span) for label, *span in found)
    assert "SIGN2" in cli("recognize", folder / "words/vogel.pose", "--dictionary", corpus).out


def test_the_subtitles_name_gives_their_language(cli, folder):
    files = (folder / "talks/talk.pose", folder / "talks/talk.de.vtt")
    found = cli("spot", *files, "--dictionary", folder / "words", "--json").json
    assert "baum" in {spotting["label"] for spotting in found}


def test_words_that_are_not_signed_are_not_found(cli, folder):
    assert spot(cli, folder, folder / "wrong.vtt") == []


def test_without_subtitles_every_word_is_looked_for(cli, folder):
    best = sorted(spot(cli, folder), key=lambda s: -s["score"])[:8]
    assert {s["label"] for s in best} == set(WORDS[:8])
    assert all(is_in_place(s["label"], s["start"], s["end"]) for s in best)


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ((), 2, "--sign-language ase"),
        (("--sign-language", "bfi"), 2, "no built-in vocabulary"),
        (("--sign-language", "ase", "--precision", "2"), 2, "between 0 and 1"),
        (("--sign-language", "ase", "--mouthing", "model"), 2, "needs subtitles"),
    ],
)
def test_wrong_options_are_explained(cli, folder, options, code, message):
    outcome = cli("spot", folder / "talks/talk.pose", *options)
    assert outcome.code == code and message in outcome.err


def test_an_empty_dictionary_is_explained(cli, folder, tmp_path):
    outcome = cli("spot", folder / "talks/talk.pose", "--dictionary", tmp_path)
    assert outcome.code == 1 and "holds no videos" in outcome.err


def test_english_words_are_not_matched_to_other_languages(cli, folder):
    files = (folder / "talks/talk.pose", folder / "talks/talk.de.vtt")
    outcome = cli("spot", *files, "--sign-language", "ase", "--text-language", "de", "--json")
    assert outcome.json == [] and "built-in words are English" in outcome.err


@pytest.fixture
def corpus(folder, tmp_path):
    build(folder / "talks", tmp_path / "corpus", dictionary=folder / "words", workers=1)
    return tmp_path / "corpus"


def test_only_confirmed_spottings_outlast_their_dictionary(corpus):
    with Store(corpus) as store:
        found = list(list_annotations(store, "spotting"))
        assert len(found) >= 7 and all(is_in_place(s.label, *s.span) and s.track_id for s in found)
        decide(store, "a", "annotation", found[0].id, verdict="correct")
    build([], corpus, precision=0.5, workers=1)
    with Store(corpus) as store:
        assert next(list_annotations(store, "spotting")).verdict == "correct"
    assert build([], corpus, dictionary="none", workers=1).counts["spottings"] == 1
    with Store(corpus) as store:
        assert [(s.id, s.verdict) for s in list_annotations(store, "spotting")] == [
            (found[0].id, "correct")
        ]


def test_search_by_text_and_by_example(cli, folder, corpus, tmp_path):
    hits = cli("search", "vogel", "--corpus", corpus, "--json", "--elan", tmp_path / "elan").json
    assert [hit["kind"] for hit in hits] == ["sentence", "spotting"]
    assert "search-spotting" in (tmp_path / "elan" / "talk.eaf").read_text(encoding="utf-8")

    best = cli("search", "--video", folder / "words/vogel.pose", "--corpus", corpus, "--json").json[
        0
    ]
    assert best["video"] == "talk" and is_in_place("vogel", best["start"], best["end"])
    with Store(corpus) as store:
        span = Span(best["start"], best["end"])
        others = search_span(store, best["track_id"], span, limit=3)
    assert len(others) == 3 and not any(span.overlap(Span(h.start, h.end)) for h in others)

    write_pose(tmp_path / "rest.pose", [perform([(1.0, ["haus"])])[0].frames(0, 20)])
    outcome = cli("search", "--video", tmp_path / "rest.pose", "--corpus", corpus)
    assert outcome.code == 1 and "no raised hand" in outcome.err
    assert cli("search", "--corpus", corpus).code == 2
