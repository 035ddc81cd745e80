import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.text.lemmas import content_lemmas, spoken_words
from signloom.text.phonemes import PHONEMES, model_folder, pronounce
from signloom.text.queries import Vocabulary
from signloom.text.words import split_words, without_variant


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("13 cats", "thirteen cats"),
        ("1,200", "one thousand two hundred"),
        ("in 1984.", "in nineteen eighty four"),
        ("the 21st", "the twenty first"),
        ("2.5%", "two point five percent"),
        ("£3 million", "three million pounds"),
        ("$1", "one dollar"),
        ("at 7:00", "at seven o'clock"),
        ("2020-03-04", "fourth of march twenty twenty"),
        ("25/12/1999", "twenty fifth of december nineteen ninety nine"),
        ("12/25/1999", "twenty fifth of december nineteen ninety nine"),
        ("3/4/1999", "three four nineteen ninety nine"),
        ("mp3", "mp3"),
        ("9" * 40, "9" * 40),
    ],
)
def test_english_numbers_are_read_aloud(written, spoken):
    assert spoken_words(written, "en") == spoken.split()


def test_numbers_in_other_languages():
    assert spoken_words("13 Katzen", "de") == ["dreizehn", "katzen"]
    assert spoken_words("13 cats", "xx") == spoken_words("13 cats", None) == ["13", "cats"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don’t STOP_it", ["don't", "stop", "it"]),
        ("我爱 ASL。", ["我", "爱", "asl"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("Cafe\u0301", ["café"]),
    ],
)
def test_words_of_any_script(text, words):
    assert split_words(text) == words


def test_variant_marks_are_dropped_but_not_numbers():
    labels = ["THANKS2*", "TO-CHAT1B", "thanks (2)", "book_01", "13", "B2"]
    assert list(map(without_variant, labels)) == ["THANKS", "TO-CHAT", "thanks", "book", "13", "B2"]


def test_content_lemmas():
    assert content_lemmas("It's the 2 children's books that we bought", "en") == [
        *("two", "child", "book", "buy")
    ]


def mentioned(labels, text, **options):
    return [mention.label for mention in Vocabulary(labels, "en", **options).mentions(text)]


def test_phrases_and_inflections_are_found():
    labels = ["give up", "give", "13", "the", "TO-CHAT1B", "glass", "glasses", "bat (animal)"]
    text = "The bats gave up; thirteen chatted about glasses"
    assert mentioned(labels, text) == ["bat (animal)", "give up", "13", "TO-CHAT1B", "glasses"]


def test_every_variant_and_keyword_of_a_word_is_found():
    keywords = {"FELINE": ["cat", "kitten"]}
    assert mentioned(["cat1", "cat2", "FELINE"], "Cats!", keywords=keywords) == [
        *("cat1", "cat2", "FELINE")
    ]


def test_a_mention_knows_its_place():
    [early, late] = Vocabulary(["dog", "cat"], "en").mentions("dog and a cat")
    assert (early.position, late.position) == (0.125, 0.875)


def test_pronunciations():
    assert pronounce("seven") == ("S", "EH", "V", "AH", "N")
    assert set(pronounce("pleasure")) <= set(PHONEMES)
    assert pronounce("zzyzxq") == ()


def test_every_entry_of_the_pronouncing_dictionary_is_found():
    lines = (model_folder() / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if list(pronounce(line.split()[0])) != line.split()[1:]] == []


@given(
    st.text() | st.text("0123456789,.:/-$%sth ٣", max_size=30), st.sampled_from(["en", "ja", None])
)
def test_any_text_gives_mentions_inside_the_sentence(text, language):
    vocabulary = Vocabulary([text, "one"], language)
    assert all(0 < mention.position < 1 for mention in vocabulary.mentions(text))
