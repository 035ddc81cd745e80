import pytest

from signloom.curation.spelling import fold_slips, similar_labels
from signloom.text.lemmas import is_word


def folded(**counts):
    return fold_slips(counts, lambda word: is_word(word, "en"))


def test_misspellings_and_slips_of_ocr_fold_into_the_frequent_word():
    counts = {"friend": 6, "freind": 1, "mother": 5, "rnother": 1, "mothr": 1, "b00k": 1, "book": 1}
    expected = {"freind": "friend", "rnother": "mother", "mothr": "mother", "b00k": "book"}
    assert folded(**counts) == expected


@pytest.mark.parametrize(
    ("frequent", "rare"),
    [
        ("horse", "house"),
        ("modern", "modem"),
        ("parents", "parent"),
        ("1000", "100"),
        ("mail", "mall"),
    ],
)
def test_real_words_never_merge(frequent, rare):
    assert folded(**{frequent: 50, rare: 1}) == {}
    assert similar_labels({frequent: 50, rare: 1}) == [(rare, frequent)]


def test_a_slip_that_two_words_explain_is_left():
    assert folded(horse=5, house=5, hoise=1) == {}


def test_nothing_folds_in_a_language_that_the_dictionary_does_not_know():
    assert folded(schwester=9, wohnung=9, kirche=6, kirsche=1) == {}
