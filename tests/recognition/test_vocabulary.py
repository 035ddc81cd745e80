import pytest

from signloom.core.errors import InputError
from signloom.recognition.vocabulary import read_class_names, read_vocabulary

WORDS = ("book", "thank you", "café")


@pytest.mark.parametrize(
    "text",
    [
        "book\nthank you\n\ncafe\u0301\n",
        "0\tbook\n1\tthank you\n2\tcafé",
        "00001 book\n00002 thank you\n00003 café\n",
        '"2";"café"\n"0";"book"\n"1";"thank you"\n',
        "id,gloss\n0.0,book\n1.0,thank you\n2.0,café\n",
    ],
)
def test_class_lists_as_people_save_them(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert read_class_names(tmp_path / "a.txt", 3) == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 book\n1 cat\n3 dog\n", "in turn"),
        ("n/a book\n1 cat\n2 dog\n", "in turn"),
        ("book\nbook\ncat\n", "2 distinct words"),
    ],
)
def test_a_class_list_that_does_not_fit_says_why(tmp_path, text, cause):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_class_names(tmp_path / "a.txt", 3)


@pytest.mark.parametrize(("last", "more"), [("Total,12", []), ("total,9", ["total"])])
def test_total_is_a_word_unless_it_adds_up(tmp_path, last, more):
    (tmp_path / "a.csv").write_text(f"word,n\nBook.,3\nthank_you,4\ncafé,5\n{last}\n", "utf-8")
    assert read_vocabulary(tmp_path / "a.csv", WORDS) == [*WORDS, *more]
