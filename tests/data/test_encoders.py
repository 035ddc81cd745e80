"""Other encoders than the built-in one, or none, on a drawn signer."""

import shutil

import pytest

from signloom.api.alignment import align
from signloom.api.build import build
from signloom.api.corpus import Corpus
from signloom.api.recognizing import recognize
from signloom.api.search import search_corpus
from signloom.api.spotting import spot
from signloom.core.errors import InputError, UsageError
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.data.corpus_reader import CorpusReader
from signloom.data.encoders import ENCODERS
from signloom.pipeline import lone_files
from signloom.runtime.checkpoint import Description
from signloom.signs import encoder as hands
from tests.drawn import write_talk, write_word

WORDS = ("garden", "rain", "bird")


@pytest.fixture
def talk(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path / "cache"))
    for word in WORDS:
        write_word(tmp_path / "words" / f"{word}.pose", word)
    return write_talk(tmp_path / "in/talk.pose", *(f"See the {word} now." for word in WORDS))


def models_in(corpus):
    with Store(corpus) as store:
        tracks = CorpusReader(store).tracks.values()
        return {track.features().model for track in tracks if track.feature_array}


def test_an_encoder_is_added_by_one_file_and_one_line(talk, tmp_path, monkeypatch):
    monkeypatch.setattr(ENCODERS, "registered", dict(ENCODERS.registered))
    ENCODERS.register("wrists", "tests.data.toy_encoder:WristEncoder")

    model, corpus, words = tmp_path / "model", tmp_path / "c", tmp_path / "words"
    Description(kind="wrists").write(model)
    build(talk, corpus, encoder=model, dictionary=words, precision=0, workers=1)
    assert models_in(corpus) == {"wrists-1"}
    built = [(one.label, one.span.start) for one in Corpus(corpus).records("spottings")]
    lone = spot(talk, talk.with_suffix(".vtt"), model=model, dictionary=words, precision=0)
    assert built and built == [(one.label, one.start) for one in lone]
    assert search_corpus(corpus, video=words / "rain.pose")[0].video == "talk"
    assert Corpus(corpus).samples("sentences", load="features")[0]["features"].shape[1] == 20
    [answer] = recognize(words / "rain.pose", model=model, dictionary=words, workers=1)
    assert answer.predictions[0].label == "rain"
    with pytest.raises(InputError, match="needs a --dictionary"):
        recognize(words / "rain.pose", model=model)


def test_a_build_without_features_never_opens_the_built_in_model(talk, tmp_path, monkeypatch):
    corpus = tmp_path / "c"
    build(talk, corpus, dictionary=tmp_path / "words", precision=0, workers=1)
    spotted = [one.label for one in Corpus(corpus).records("spottings")]
    assert spotted and models_in(corpus)
    first, *_ = Corpus(corpus).records("spottings")
    with Store(corpus) as store:
        decide(store, "someone", "annotation", first.id, verdict="correct")

    with monkeypatch.context() as without:
        without.setattr(hands, "SHIPPED", tmp_path / "absent")
        hands._shipped.cache_clear()
        for folder in (corpus, tmp_path / "new"):
            summary = build(talk, folder, sign_language="ase", features=False, workers=1)
            assert not summary.problems and not build([], folder, workers=1).problems
            assert not models_in(folder) and all(
                one.verdict for one in Corpus(folder).records("spottings")
            )
            assert len(list((folder / "arrays").rglob("*.npy"))) == 1
            assert all("aligned" in one.timings for one in Corpus(folder).records("sentences"))
            assert search_corpus(folder, "rain")
        with pytest.raises(InputError, match="--no-features"):
            search_corpus(corpus, video=tmp_path / "words/rain.pose")
        with pytest.raises(UsageError, match="--no-features"):
            build([], corpus, dictionary=tmp_path / "words")
        with pytest.raises(UsageError, match="--no-features"):
            spot(talk, corpus=corpus)

    build([], corpus, features=True, workers=1)
    assert [one.label for one in Corpus(corpus).records("spottings")] == spotted
    assert [one.span for one in Corpus(corpus).records("spottings") if one.verdict] == [first.span]


def test_a_file_that_the_corpus_holds_is_not_read_again(talk, tmp_path, monkeypatch):
    corpus, subtitles = tmp_path / "c", talk.with_suffix(".vtt")
    build(talk, corpus, dictionary=tmp_path / "words", precision=0, workers=1)
    cues = align(talk, subtitles)
    signs = spot(talk, subtitles, dictionary=tmp_path / "words", precision=0)
    monkeypatch.setattr(lone_files, "keypoint_source", None)
    for path in (talk, shutil.copy(talk, tmp_path / "renamed.pose")):
        for alone, stored in (
            (cues, align(path, subtitles, corpus=corpus)),
            (signs, spot(path, subtitles, corpus=corpus)),
        ):
            # A corpus rounds its keypoints, which may move an edge by a frame or two.
            assert alone and [one.start for one in stored] == pytest.approx(
                [one.start for one in alone], abs=0.1
            )


def test_a_folder_that_is_no_encoder_is_refused_before_anything_is_built(talk, tmp_path):
    Description(kind="translator").write(tmp_path)
    with pytest.raises(InputError, match="needs a sign encoder"):
        build(talk, tmp_path / "c", encoder=tmp_path)
    assert not (tmp_path / "c").exists()
