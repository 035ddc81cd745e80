"""The library explains itself: its arguments, its results and an example of each function."""

import inspect
import re

import pytest

import signloom
import signloom.torch
from tests.docs.stand_ins import clip_corpus
from tests.reference import public_functions

FUNCTIONS = dict(public_functions())


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_explains_its_arguments_and_has_an_example(name):
    """The examples are run as part of the reference page."""
    text, _, example = inspect.getdoc(FUNCTIONS[name]).partition("\nExample:\n")
    arguments = [one for one in inspect.signature(FUNCTIONS[name]).parameters if one != "self"]
    assert re.findall(r"^    (\w+): ", text.partition("\nArgs:\n")[2], re.M) == arguments
    assert f".{name.removeprefix('Corpus.')}(" in example


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_type_of_a_result_is_exported(name):
    result = str(inspect.signature(FUNCTIONS[name]).return_annotation)
    assert set(re.findall(r"signloom[\w.]*\.(\w+)", result)) <= {
        *signloom.__all__,
        *signloom.torch.__all__,
    }
    assert "dict[str, typing.Any]" not in result


def test_a_corpus_stands_for_its_folder_and_dicts_have_their_declared_keys(tmp_path):
    clip_corpus(tmp_path / "words", None)
    corpus = signloom.Corpus(tmp_path / "words")
    assert signloom.Corpus(corpus).folder == signloom.build([], corpus, workers=1).corpus
    assert signloom.export("csv", corpus, tmp_path / "tables").files
    assert signloom.recognize(tmp_path / "words-files/takes", dictionary=corpus, workers=1)
    (tmp_path / "synonyms.txt").write_text("book, novel")
    (tmp_path / "a.vtt").write_text("WEBVTT\n\n00:01.000 --> 00:02.000\nA book.")
    (tmp_path / "a.csv").write_text("start,end,label\n1,2,BOOK")
    for result, declared in [
        (signloom.stats(corpus, tables=True), signloom.Stats),
        (signloom.split(corpus), signloom.SplitSummary),
        (signloom.subset(corpus, [2])[0], signloom.SubsetSummary),
        (signloom.synonyms(tmp_path / "synonyms.txt", corpus), signloom.SynonymSummary),
        (signloom.evaluate("shipped", corpus), signloom.RecognitionScores),
        (signloom.score_alignment(*[tmp_path / "a.vtt"] * 2), signloom.AlignmentScores),
        (signloom.score_translation(*[tmp_path / "a.vtt"] * 2), signloom.TranslationScores),
        (signloom.score_glosses(*[tmp_path / "a.csv"] * 2), signloom.GlossScores),
    ]:
        assert declared.__required_keys__ <= result.keys() <= declared.__annotations__.keys()
