"""Settings given with some sources change no others. The sources are synthetic."""

import pytest

from signloom.api.build import build
from signloom.api.importing import import_dataset
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.videos import list_videos
from tests.drawn import write_talk, write_word


@pytest.fixture
def add(tmp_path):
    """Build from a new folder with one word clip, or from no folder."""

    def add_folder(word=None, **options):
        if word:
            (tmp_path / word).mkdir(exist_ok=True)
            write_word(tmp_path / word / f"{word}.pose", word)
        sources = [tmp_path / word] if word else []
        build(sources, tmp_path / "corpus", features=False, workers=1, **options)
        with Store(tmp_path / "corpus") as store:
            return sorted(clip.label for clip in list_annotations(store, "clip"))

    return add_folder


def test_labels_belong_to_their_sources_unless_none_are_named(add, tmp_path):
    assert add("book", labels="none") == []
    assert add("cat") == ["cat"]
    assert add("dog", labels="none") == ["cat"]
    (tmp_path / "dog").rename(tmp_path / "moved")
    assert build(tmp_path / "moved", tmp_path / "corpus", workers=1).counts["clips"] == 1
    assert add(labels="title") == ["book", "cat", "dog"]


def test_languages_belong_to_their_sources(tmp_path):
    corpus = tmp_path / "corpus"
    for name, signed, written in (("a", "gsg", "de"), ("b", "fsl", "fr"), ("c", None, None)):
        talk = write_talk(tmp_path / f"{name}.pose", f"Eins {name}.", "Zwei drei.")
        build(talk, corpus, sign_language=signed, text_language=written, features=False, workers=1)
    build([], corpus, workers=1)
    with Store(corpus) as store:
        written = {layer.id: layer.language for layer in list_layers(store, "sentence")}
        found = [
            (video.sign_language, written[next(list_sentences(store, video_id=video.id)).layer_id])
            for video in list_videos(store)
        ]
    assert found == [("gsg", "de"), ("fsl", "fr"), (None, None)]


def test_a_language_for_some_imported_videos_is_used_or_named(cli, tmp_path):
    for word in ("book", "cat"):
        (tmp_path / word).mkdir()
        write_word(tmp_path / word / f"{word}.pose", word)
        import_dataset("clips", tmp_path / word, corpus := tmp_path / "corpus")
    options = "--sign-language", "gsg", "--text-language", "de", "--no-features", "--workers", 1
    built = cli("build", tmp_path / "book", "--corpus", corpus, *options)
    assert "--text-language was not used: 1." in built.err
    with Store(corpus) as store:
        assert [video.sign_language for video in list_videos(store)] == ["gsg", None]
