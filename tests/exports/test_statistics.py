import pytest
from lxml import html

from signloom.api.importing import import_dataset
from signloom.api.statistics import stats
from signloom.core.splits import Split
from signloom.corpus.decisions.log import decide
from signloom.corpus.queries import tallies
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import save_split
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
    assert figures["Clips by class"].series == {"train": [1, 1], "test": [1, 0]}
    assert sum(map(sum, figures["Length of clips"].series.values())) == 3
    page = html.parse(tmp_path / "r.html").getroot()
    assert (page.xpath("//script | //b"), len(page.xpath("//svg"))) == ([], len(figures))
    assert "not signer-independent" in page.text_content()


def test_an_empty_corpus_has_a_report_too(tmp_path):
    Store(tmp_path / "c", create=True).close()
    assert stats(tmp_path / "c", report=tmp_path / "r.html")["videos"] == 0
    assert "Data sheet" in (tmp_path / "r.html").read_text()


@pytest.mark.parametrize("split", [None, "own"])
def test_cached_counts_follow_every_change(tmp_path, monkeypatch, split):
    import_dataset("bobsl", write_bobsl(tmp_path / "in"), corpus := tmp_path / "c")
    first, second, *_ = records(corpus, "spottings")
    monkeypatch.setattr(tallies, "_ROWS_WORTH_SAVING", 1)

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
