"""A corpus that an earlier built-in encoder has read, once signloom brings another."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

import signloom
from signloom.core.errors import InputError
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide, list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays, save_features
from signloom.signs import encoder as encoders
from signloom.signs.sequences import OWN_FEATURES
from tests.drawn import write_word
from tests.glossing.conftest import WORDS, place_of
from tests.glossing.test_gloss import share_right, table

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "format-1.zip"


@contextmanager
def built_in(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(encoders, "_shipped", lambda: encoders.load_encoder(folder))
        yield


def encoders_in(corpus):
    with Store(corpus) as store:
        return {array.model for array in list_arrays(store, OWN_FEATURES).values()}


def peoples_work(corpus):
    with Store(corpus) as store:
        decisions = [(one.id, one.author, one.value) for one in list_decisions(store)]
    return decisions, [(one.span, one.label) for one in signloom.Corpus(corpus).records("clips")]


def judged(corpus):
    return [one for one in signloom.Corpus(corpus).records("spottings") if one.verdict]


@pytest.fixture(scope="module")
def earlier(made, tmp_path_factory):
    """The corpus, with glosses and a verdict, and with every cache filled by the other encoder."""
    folder = tmp_path_factory.mktemp("earlier")
    shutil.unpack_archive(FIRST_RELEASE, folder / "released")
    corpus = shutil.copytree(made[0] / "bare", folder / "corpus")
    for word in WORDS:
        write_word(folder / "words" / f"{word}.pose", word)
    with built_in(folder / "released" / "model"):
        with Store(corpus) as store:
            for span, word in made[1]["taught"]:
                add_gloss(store, "Ada", *place_of(store, "taught"), span, word)
        signloom.build([], corpus, dictionary=folder / "words", precision=0, workers=1)
        first = next(signloom.Corpus(corpus).records("spottings"))
        with Store(corpus) as store:
            decide(store, "Ada", "annotation", first.id, verdict="correct")
    return folder


@pytest.fixture
def stale(earlier, tmp_path):
    return shutil.copytree(earlier / "corpus", tmp_path / "stale")


def test_the_next_build_embeds_again_and_peoples_work_stays(stale):
    before, name = peoples_work(stale), encoders.load_encoder().name
    [verified] = judged(stale)
    assert all(before) and name not in encoders_in(stale)
    summary = signloom.build([], stale, workers=1)
    assert (summary.problems, summary.tracked, encoders_in(stale)) == ([], 0, {name})
    assert peoples_work(stale) == before
    [again] = judged(stale)
    assert (again.label, again.verdict) == (verified.label, "correct")
    assert again.span.overlap(verified.span)


def test_commands_before_that_build_use_the_new_encoder_alone(made, earlier, stale, tmp_path):
    fresh, words, signs = made[0] / "videos" / "fresh.pose", earlier / "words", made[1]["fresh"]
    assert (
        share_right(signloom.gloss(fresh, stale, spans=table(tmp_path / "s.csv", signs)), signs)
        == 1
    )
    spotted = signloom.spot(fresh, corpus=stale, precision=0)
    assert spotted and {one.label for one in spotted} <= set(WORDS)
    [answer] = signloom.recognize(words / "cat.pose", dictionary=words, workers=1)
    assert answer.predictions[0].label == "cat"
    assert signloom.search_corpus(stale, video=words / "cat.pose")
    assert encoders_in(stale) == {encoders.load_encoder().name}


def test_a_corpus_that_is_half_embedded_again_is_refused_where_features_meet(stale, tmp_path):
    with Store(stale) as store, store.transaction():
        track, array = next(iter(list_arrays(store).items()))
        save_features(store, track, OWN_FEATURES, encoders.load_encoder().encode(array))
    (groups := tmp_path / "groups.txt").write_text("cat, hat\n")
    with pytest.raises(InputError, match="several encoders"):
        signloom.synonyms(groups, stale)
    with pytest.raises(InputError, match="several encoders"):
        signloom.Corpus(stale).samples("clips", load="features")
