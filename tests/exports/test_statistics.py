import re
from collections import Counter

import numpy as np
import pytest
from lxml import html

from signloom.api.importing import import_dataset
from signloom.api.statistics import stats
from signloom.core.splits import Split
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries import tallies
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import save_split
from signloom.exports.figures import MOST_BARS, histogram, ranking
from tests.datasets.making import records, write_bobsl

TABLE = """file,text,signer,split,start,end
a,"The cat sat, the cat ran.",ann,train,0,1800
a,A dog has 4 legs,ann,train,1800,3600
b,The bird sat down,bo,test,0,900
"""


def test_the_papers_table_of_sentences(tmp_path, cli):
    (tmp_path / "t.csv").write_text(TABLE)
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    tables = cli("stats", "--corpus", tmp_path / "c", "--json", "--tables").json["tables"]
    assert [list(row.values()) for row in tables["Videos and sentences"]] == [
        ["train", 1, 1, 2, 11, 8, None, 6, 60, 1],
        ["test", 1, 1, 1, 4, 4, 2, 4, 15, 0.25],
        ["total", 2, 2, 3, 15, 10, None, 7, 37.5, 1.25],
    ]
    assert "Out of vocabulary" in cli("stats", "--corpus", tmp_path / "c").out
    assert cli("stats", "--corpus", tmp_path / "c", "--split", "other").code == 1


def test_the_report_keeps_text_as_text_and_tells_of_shared_signers(tmp_path):
    (tmp_path / "t.csv").write_text(
        "file,label,signer,split,start,end\na,<script>,<b>,train,0,1\na,<script>,<b>,test,1,3\na,x,bo,train,3,4\n"
    )
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    found = stats(tmp_path / "c", tables=True, report=tmp_path / "r.html")
    assert list(found["tables"]["Clips"][-1].values()) == ["total", 2, 2, 3, 0, 1, 1.5, 2, 1.5, 2]
    figures = {figure.title: figure for figure in found["figures"]}
    assert figures["Clips by label"].series == {"train": [1, 1], "test": [1, 0]}
    assert sum(map(sum, figures["Length of clips"].series.values())) == 3
    page = html.parse(tmp_path / "r.html").getroot()
    assert (page.xpath("//script | //b"), len(page.xpath("//figure"))) == ([], len(figures))
    assert "not signer-independent" in page.text_content()


def test_people_get_plain_words_and_no_parts_until_they_ask(tmp_path, cli):
    lines = [f"v{n},word{min(n, 20)},signer-{n % 4},0,{1 + n % 3 / 2}" for n in range(30)]
    (tmp_path / "t.csv").write_text("\n".join(["file,label,signer,start,end", *lines]))
    import_dataset("clips", tmp_path / "t.csv", corpus := tmp_path / "c")
    with Store(corpus) as store:
        save_split(store, Split(name="own", tracks={1: "train", 2: "test"}))
        decide(store, "someone", "signer", 1, name="Zelda")

    def shown(*options):
        run = cli("stats", "--corpus", corpus, "--report", tmp_path / "r.html", *options)
        page = html.parse(tmp_path / "r.html").find(".//main")
        return run.out, page.text_content(), page

    printed, text, page = shown()
    assert not re.search("train|test|split|Zelda|signer-|_", printed + text)
    assert "45 seconds" in printed and "45 seconds" in text and "Signer 2" in text
    bars = {
        figure.findtext("figcaption"): [
            (row[0].text, row[2].text) for row in figure.find(".//tbody")
        ]
        for figure in page.iter("figure")
    }
    assert bars["Clips by label: the first 15 of 21"][0] == ("word20", "10")
    assert bars["How many clips a label has"][::8] == [("1", "20"), ("9", "0")]
    assert "Zelda" in shown("--names")[1]
    assert all("train" in one for one in shown("--split", "own")[:2])
    assert cli("stats", "--corpus", corpus, "--json").json["splits"]["train"]["clips"] == 1


@pytest.mark.parametrize("seed", range(20))
def test_a_histogram_counts_each_value_under_the_label_that_holds_it(seed):
    random = np.random.default_rng(seed)
    values = (random.standard_t(2, 5 + 20 * seed) * 10 ** random.uniform(0, 3)).round(2)
    values = (values.astype(int) if seed % 2 else values).tolist()
    figure = histogram("", "", "", Counter(("train", value) for value in values))
    assert 1 < len(figure.labels) <= MOST_BARS
    for label, count in zip(figure.labels, figure.totals(), strict=True):
        ends = [float(n.replace(",", "")) for n in re.findall(r"-?[\d.,]+", label)]
        low = -np.inf if "under" in label else ends[0]
        high = np.inf if "more" in label else ends[-1] + (seed % 2 and "under" not in label)
        assert count == sum(low <= value < high for value in values), label


def test_one_bar_makes_no_figure():
    assert histogram("", "", "", {("train", 1.52): 4, ("test", 1.55): 1}) is None
    assert histogram("", "", "", {("train", 1e300): 1}) is None
    assert ranking("", "", "", {("train", "only"): 3, ("test", "only"): 1}) is None


def test_an_empty_corpus_has_a_report_too(tmp_path):
    Store(tmp_path / "c", create=True).close()
    assert stats(tmp_path / "c", report=tmp_path / "r.html")["videos"] == 0
    assert "Data sheet" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize("split", [None, "own"])
def test_cached_counts_follow_every_change(tmp_path, monkeypatch, split):
    import_dataset("bobsl", write_bobsl(tmp_path / "in"), corpus := tmp_path / "c")
    first, second, *_ = records(corpus, "spottings")
    monkeypatch.setattr(tallies, "_SHARE_WORTH_SAVING", 0)

    def both_ways():
        found = []
        for least in (0, 10**9):
            monkeypatch.setattr(tallies, "_ROWS_WORTH_CACHING", least)
            found.append(stats(corpus, split=split))
        assert found[0] == found[1]
        return found[0]["spottings"], found[0]["labels"]

    with Store(corpus) as store:
        save_split(
            store, Split(name="own", tracks={first.track_id: "val"}, clips={second.id: "test"})
        )
        assert both_ways() == (5, 3)
        decide(store, "someone", "annotation", first.id, label="plum")
        assert both_ways() == (5, 4)
        decide(store, "someone", "annotation", second.id, deleted=True)
        [cache] = (corpus / "cache").iterdir()
        assert both_ways() == (4, 3)
        cache.write_bytes(cache.read_bytes()[:200])
        assert both_ways() == (4, 3)
