"""Text that would mean something to a spreadsheet, a parser, a browser or a file system."""

import csv
import json
import re
from html.parser import HTMLParser

import pyarrow.parquet as pq
import pytest
import yaml
from lxml import etree

from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.formats.subtitles import read_cues
from signloom.formats.tables import read_table
from tests.datasets.making import video

TEXTS = [
    '=HYPERLINK("a","b")',
    "@SUM(1;2)",
    "-2+3|cmd",
    "</title></svg><script>a()</script>",
    '" onload="a() &amp; ]]> <!--',
    "00:01.000 --> 00:02.000 <b>{\\an8}",
    "{{ 7*7 }} {0} %s $(a) `a`",
    "'); DROP TABLE videos; --",
    "cat NEAR/2 dog* OR ^a: NOT (",
    "../../up",
    "C:\\a\\b?",
    "NUL",
    "a: [b #c",
]
ILLEGAL_NAME = re.compile(r'[<>:"\\|?*]|^(?:nul|con)(?:\.|$)|[ .]$', re.IGNORECASE)


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Each text is a label, a signer, a cell of metadata, a sentence and the name of a video."""
    folder = tmp_path_factory.mktemp("text")
    video(folder / "here.mp4", 25, size=(32, 32))
    for column, lead in (("label", ""), ("text", "It says: ")):
        with (folder / f"{column}.csv").open("w", newline="") as file:
            table = csv.writer(file)
            table.writerow(["file", column, "signer", "split", "start", "end", TEXTS[0]])
            for text in TEXTS:
                table.writerow([text, lead + text, f"{text} 1", "train", 0, 1, text])
                table.writerow(["here", lead + text, f"{text} 2", "test", 0, 0.2, text])
        import_dataset("clips", folder / f"{column}.csv", folder / "corpus")
    return folder / "corpus"


def texts_in(path):
    """As another program would read them."""
    if path.suffix in (".csv", ".tsv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t"))
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
        return [cell for row in read_table(path) for cell in row.values]
    if path.suffix == ".eaf":
        return etree.parse(path).xpath("//ANNOTATION_VALUE/text()")
    if path.suffix == ".vtt":
        assert not re.search("<|(?<!\\d )-->", path.read_text("utf-8"))
        return [cue.text for cue in read_cues(path)]
    if path.suffix == ".parquet":
        return [str(cell) for row in pq.read_table(path).to_pylist() for cell in row.values()]
    found = []
    if path.suffix == ".json":
        json.loads(path.read_bytes(), object_hook=lambda one: found.extend(map(str, one.values())))
    if path.suffix == ".md":
        assert list(yaml.safe_load(path.read_text("utf-8").split("---")[1])) == ["configs"]
    return found


@pytest.mark.parametrize(
    "format", ["csv", "clips", "elan", "vtt", "via", "parquet", "msasl", "bobsl"]
)
def test_every_export_gives_the_text_back_under_legal_names(corpus, tmp_path, format):
    out = tmp_path / "a/b/out"
    filmed = (
        {"blur": False, "crop": False, "workers": 1}
        if format in ("clips", "msasl", "bobsl")
        else {}
    )
    export(format, corpus, out, **filmed)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all(out in path.parents for path in files)
    assert not [
        part for p in files for part in p.relative_to(out).parts if ILLEGAL_NAME.search(part)
    ]
    found = {text.removeprefix("It says: ") for path in files for text in texts_in(path)}
    assert set(TEXTS) - found == set()


def test_the_report_gains_no_markup(corpus, tmp_path, cli):
    assert cli("stats", "--corpus", corpus, "--report", tmp_path / "a.html").code == 0
    names, texts = set(), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: names.update([tag, *dict(attributes)])
    parser.handle_data = texts.append
    parser.feed((tmp_path / "a.html").read_text("utf-8"))
    assert not names & {"script", "onload", "b"}
    assert [text for text in TEXTS[3:7] if text not in "".join(texts)] == []


@pytest.mark.parametrize("text", TEXTS)
def test_a_query_is_only_words(corpus, cli, text):
    found = cli("search", "--corpus", corpus, "--json", "--", text).json
    assert {hit["text"].removeprefix("It says: ") for hit in found} == {text}
