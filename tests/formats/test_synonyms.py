import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.formats.synonyms import parse_synonyms, read_synonyms

GROUPS = [["father", "dad", "daddy"], ["café", "coffee shop"]]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("s.json", '[["father", "dad", "daddy"], ["café", "coffee shop"]]', "utf-8"),
        ("s.json", '{"father": ["dad", "daddy"], "café": "coffee shop"}', "utf-16"),
        ("s.txt", "# mine\nfather, dad, daddy\n\ncafé, coffee shop", "utf-8"),
        (
            "s.csv",
            "My signs;;\r\nClass;Synonym 1;Synonym 2\r\nfather;dad;daddy\r\ncafé;coffee shop;",
            "cp1252",
        ),
        ("s.csv", 'word,synonyms\nfather,"dad, daddy"\n"café","coffee shop"\n,\n', "utf-8-sig"),
        ("s.csv", "Synonyms;Note;Gloss\ndad, daddy;see, also;father\ncoffee shop;;café", "utf-8"),
        ("s.tsv", "father\tdad\tdaddy\ncafé\tcoffee shop\n", "utf-16"),
    ],
)
def test_every_way_of_saving_gives_the_same_groups(name, text, encoding):
    assert parse_synonyms(text.encode(encoding), Path(name)) == GROUPS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("father dad\n", "no line with two words"),
        ('father, "dad\nmother, mom\n', "unclosed quotation mark"),
        ('[["father", "dad"], "mom"]', "group 2"),
    ],
)
def test_bad_files_are_named_with_the_cause(text, cause):
    with pytest.raises(InputError, match=rf"s\.txt.*{cause}"):
        parse_synonyms(text.encode(), Path("s.txt"))


def test_msasl_zip(data):
    groups = read_synonyms(data / "msasl" / "MS-ASL.zip")
    assert len(groups) == 272
    assert ["get", "receive"] in groups


@given(st.binary(max_size=80) | st.text('ab,;"[]{}: \n1', max_size=40).map(str.encode))
def test_fuzz(data):
    with contextlib.suppress(InputError):
        assert all(len(group) > 1 and all(group) for group in parse_synonyms(data, Path("s.txt")))
