import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.formats.tables import read_table, write_table

CLEAN = 'file,label,start\na.mp4,"café, noir",1.5\nb.mp4,crème brûlée,62\n'
VALUES = [("a.mp4", "café, noir", 1.5), ("b.mp4", "crème brûlée", 62)]


@pytest.fixture
def read(tmp_path):
    def run(text, required=("file", "label"), encoding="utf-8", **options):
        (tmp_path / "a.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "a.csv", required, **options)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").rstrip(),
        "```csv\n" + CLEAN.replace("start\n", "start\n,,s\n") + "Total,,63.5\n```\n",
        "sep=;\nfile;label;start\na.mp4;café, noir;1,5\nb.mp4;crème brûlée;62\n",
        "Start (s)\tLABEL\t File \n0:00:01,5\tcafé, noir\ta.mp4\n1:02\tcrème brûlée\tb.mp4\n",
        "My clips, May\n\n,,\n" + CLEAN.replace("\nb", "\n\n,,\n---,---,---\nfile,label,start\nb"),
        CLEAN.replace("\n", ",\n").replace(',"', ', "').replace("62", "62 s"),
    ],
)
def test_tables_as_people_save_them(read, text, encoding):
    rows = read(text, encoding=encoding)
    assert [(row["file"], row["label"], row.seconds("start")) for row in rows] == VALUES


def test_rows_know_their_lines_and_keep_ids_as_text(read):
    rows = read('Title\nfile,label\n\n007,"two\nlines"\n5130659699728866130\n').rows
    assert [(row.line, row["file"], row["label"]) for row in rows] == [
        (4, "007", "two\nlines"),
        (6, "5130659699728866130", ""),
    ]
    assert (rows[0]["signer"], rows[0].seconds("start")) == ("", None)


def test_a_malformed_row_can_be_noted_while_its_neighbours_stay(read):
    problems = []
    table = read("file,label\na,b\nc,d,e\nf,g\n", problems=problems)
    assert ([row["file"] for row in table], [error.line for error in problems]) == (["a", "f"], [3])


def test_aliases_give_way_to_the_real_name(read):
    aliases = {"file name": "file", "gloss": "label"}
    assert read("FileName,Gloss\na,b\n", aliases=aliases).rows[0].cells == {
        "file": "a",
        "label": "b",
    }
    assert read("file,gloss,label\na,b,c\n", aliases=aliases).rows[0]["label"] == "c"


def test_without_required_names_the_first_full_row_is_the_header(read):
    table = read('Episodes\nName\tSynopsis\n1\t"Hello", she said, and left\n2\t"Unclosed\n', ())
    assert table.names == ["Name", "Synopsis"]
    assert [row["synopsis"] for row in table] == ['"Hello", she said, and left', '"Unclosed']


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["1.234"], 1.234),
        (["1,234", "2,5"], 1.234),
        (["1,234", "2.5"], 1234),
        (["1.234", "2,5"], 1234),
        (["1.234,5"], 1234.5),
        (["1 234,5"], 1234.5),
        (["−1e2"], -100),
        (["N/A"], None),
    ],
)
def test_numbers_follow_their_column(read, values, expected):
    table = read("n,m\n" + "".join(f'"{value}",x\n' for value in values), ["n"])
    assert table.rows[0].number("n") == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("file,word\na,b\n", "no column label; found file, word"),
        ("file,label,Label\n", "two columns"),
        ("file,label\na,b,c\n", "line 2: has 3 cells"),
        ('file,label\na,"b\nc,d\n', "line 2: a quotation mark"),
        ('file,label,start\na,b,"1,234"\n', "line 2: .* thousands or decimals"),
        ("file,label,start\na,b,soon\n", "line 2: start is 'soon'"),
        ("file,label,start\na,b,1e999\n", "not a time"),
        ("PK\x03\x04", "workbook"),
    ],
)
def test_what_is_wrong_or_ambiguous_says_why(read, text, cause):
    with pytest.raises(InputError, match=cause):
        [row.seconds("start") for row in read(text)]


CELLS = (
    st.lists(
        st.sampled_from(["=", "+", "-", "@", "'", '"', ",", ";", "\t", "\n", "1", "é", "SUM(A1)"]),
        max_size=5,
    )
    .map("".join)
    .map(str.strip)
)


@given(st.lists(CELLS, max_size=6))
def test_written_cells_are_no_formulas_and_come_back_unchanged(tmp_path, cells):
    path = tmp_path / "a.csv"
    assert write_table(path, ["n", "text"], enumerate(cells, -3)) == len(cells)
    assert [(row.number("n"), row["text"]) for row in read_table(path, ["n", "text"])] == list(
        enumerate(cells, -3)
    )
    with path.open(encoding="utf-8-sig", newline="") as file:
        for _, cell in csv.reader(file):
            assert not cell.startswith(tuple("=+-@")) or cell[1:].isdigit()


@given(st.text('ab1,;\t"\n\r\0 =', max_size=40))
def test_any_text_gives_rows_or_a_clear_error(read, text):
    try:
        table = read(text, ())
    except InputError as error:
        assert error.cause
    else:
        assert all(list(row.cells) == table.columns for row in table)


def test_tabs_are_written_plainly(tmp_path):
    write_table(tmp_path / "a.tsv", ["id", "title"], [["007", "Café, 2"]], tabs=True)
    assert (tmp_path / "a.tsv").read_bytes() == "id\ttitle\n007\tCafé, 2\n".encode()
