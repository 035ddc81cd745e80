import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import UsageError
from signloom.core.records import Annotation, Layer, LexiconEntry, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide, undo
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.lexicon import save_entries
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.videos import add_video, delete_video
from signloom.pipeline.text_search import search_text
from signloom.text.words import split_words

TEXTS = [
    "The cats walked home.",
    "A cat is NOT near the café.",
    "我喜欢手语",
    "Жестовый язык",
    "Don't walk home",
]


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "corpus", create=True) as store:
        video = add_video(store, Video(name="talk"))
        layer = ensure_layer(store, Layer(kind="sentence", name="subtitles", language="en"))
        sentences = [
            Sentence(text=text, timings={"subtitle": Span(10 * at, 10 * at + 5)})
            for at, text in enumerate(TEXTS)
        ]
        add_sentences(store, video, layer, sentences)
        layer = ensure_layer(store, Layer(kind="spotting", name="dictionary"))
        labels = [("CAT2", 0.9), ("cat food", 0.9), ("CAT2", 0.6), ("PET1", 0.7)]
        spottings = [Annotation(span=Span(1, 2), label=n, score=score) for n, score in labels]
        add_annotations(store, video, layer, spottings)
        yield store


def texts(store, query, **options):
    return [hit.text for hit in search_text(store, query, **options)]


def test_exact_words_rank_above_other_forms(store):
    hits = search_text(store, "Cat")
    assert [(hit.text, hit.score) for hit in hits] == [
        *((TEXTS[1], 1), ("CAT2", 0.9), (TEXTS[0], 0.8), ("CAT2", 0.6), ("cat food", 0.45))
    ]
    assert (hits[0].video, hits[0].start, hits[0].end) == ("talk", 10, 15)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("walking home", [0, 4]),
        ('"walk home"', [4]),
        ("home walk", []),
        ("cafe", [1]),
        ("手语", [2]),
        ("语手", []),
        ("ЯЗЫК", [3]),
        ("don’t", [4]),
        ("NOT near", [1]),
        ('near* ("the', [1]),
        ("cat OR home", []),
    ],
)
def test_phrases_in_any_script_and_no_operators(store, query, found):
    assert texts(store, query) == [TEXTS[at] for at in found]


def test_a_limit_leaves_room_for_every_kind(store):
    assert {hit.kind for hit in search_text(store, "cat", limit=2)} == {"sentence", "spotting"}


def test_the_index_follows_edits_verdicts_and_deletions(store):
    [sentence] = search_text(store, "язык")
    edit = decide(store, "a", "sentence", sentence.id, text="A zebra")
    assert (texts(store, "язык"), texts(store, "zebras")) == ([], ["A zebra"])
    undo(store, "a", edit)
    assert texts(store, "zebra") == []
    best, second, _ = search_text(store, "cat", kinds=["spotting"])
    decide(store, "a", "annotation", best.id, verdict="incorrect")
    decide(store, "a", "annotation", second.id, verdict="correct")
    found = search_text(store, "cat", kinds=["spotting"])
    assert (len(found), found[0].id, found[0].score) == (2, second.id, 1)
    delete_video(store, sentence.video_id)
    assert texts(store, "cat") == []


def test_a_gloss_is_found_by_its_keywords(store):
    assert texts(store, "animal") == []
    save_entries(store, [LexiconEntry(gloss="PET1", keywords={"en": ["animal"]})])
    assert texts(store, "animal") == ["PET1"]


def test_a_damaged_index_is_made_again(store):
    before = texts(store, "cat")
    [index] = (store.folder / "cache").glob("text*")
    index.write_bytes(b"damaged" * 1000)
    assert texts(store, "cat") == before


@pytest.mark.parametrize("query", ["", ' "" ', "*", "a" * 2000])
def test_a_query_that_cannot_be_searched_is_explained(store, query):
    with pytest.raises(UsageError):
        search_text(store, query)


@given(query=st.text(max_size=20) | st.text("\"'*^:()-+{} catNEAR", max_size=20))
def test_any_query_with_a_word_is_answered(store, query):
    if split_words(query):
        assert all(0 <= hit.score <= 1 for hit in search_text(store, query))
