"""Synthetic lexicons in the layouts that Signbank's and ELAN's own code write."""

from contextlib import suppress

import pympi
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.api.search import search_corpus
from signloom.core.errors import InputError, SignloomError
from signloom.core.records import LexiconEntry
from signloom.corpus.store.database import Store
from signloom.corpus.tables.lexicon import list_entries, save_entries
from signloom.datasets.lexicon import read_lexicon
from signloom.sources.video_files import MediaFinder
from tests.datasets.making import brief, read_csv, video, write_eaf

SIGNBANK = """\
Signbank ID,Dataset,Lemma ID Gloss (Dutch),Lemma ID Gloss (English),\
Annotation ID Gloss (Dutch),Annotation ID Gloss (English),Senses (Dutch),Senses (English),\
Handedness,Relations to other signs,Notes
7,NGT,HUIS,HOUSE,HUIS-A,HOUSE-A,"1. huis, woning | 2. thuis","1. house | 2. home (at, to)",2s,\
"Synonym:GEBOUW, Variant:HUIS-B",
8,NGT,HUIS,HOUSE,HUIS-B,HOUSE-B,1. huis,1. house,2s,Variant:HUIS-A,
9,NGT,,BOOK,,BOOK,,1. book,-,,
"""
ECV = """<CV_RESOURCE VERSION="0.2"><LANGUAGE LANG_ID="nld"/><LANGUAGE LANG_ID="eng"/>
<CONTROLLED_VOCABULARY CV_ID="signs"><CV_ENTRY_ML CVE_ID="7" EXT_REF="er7">
<CVE_VALUE DESCRIPTION="2s, (B,B; ), neutral space [12/3], huis, woning" LANG_REF="nld">HUIS-A\
</CVE_VALUE><CVE_VALUE DESCRIPTION="house" LANG_REF="eng">HOUSE-A</CVE_VALUE></CV_ENTRY_ML>
<EXTERNAL_REF EXT_REF_ID="er7" TYPE="resource_url" VALUE="https://example.org/gloss/7"/>
</CONTROLLED_VOCABULARY><CONTROLLED_VOCABULARY CV_ID="brows"><CV_ENTRY>up</CV_ENTRY>
</CONTROLLED_VOCABULARY></CV_RESOURCE>"""


def entries(corpus):
    with Store(corpus) as store:
        return {(entry.gloss, entry.variant): entry for entry in list_entries(store)}


def keywords(corpus):
    return {gloss: entry.keywords for (gloss, _), entry in entries(corpus).items()}


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def signbank(tmp_path):
    video(tmp_path / "glossvideo/HU/HUIS-8.mp4")
    return written(tmp_path / "export.csv", SIGNBANK)


def test_a_signbank_export_gives_keywords_variants_and_videos(signbank, tmp_path, cli):
    corpus = tmp_path / "c"
    done = cli("import", "lexicon", signbank, "--corpus", corpus, "--json")
    assert (done.json["entries"], done.json["clips"]) == (3, 1)
    assert "'Annotation ID Gloss (Dutch)' as gloss" in done.err
    assert "'Handedness'" in done.err.partition("Not used")[2]
    found = entries(corpus)
    assert list(found) == [("BOOK", ""), ("HUIS-A", "A"), ("HUIS-B", "B")]
    assert found["HUIS-A", "A"].keywords == {
        "nl": ["huis", "woning", "thuis"],
        "en": ["house", "home (at, to)"],
    }
    assert found["HUIS-A", "A"].meta["variants"] == ["HUIS-B"]
    assert brief(corpus) == [("HUIS-B", 0, 1)]
    assert [hit.text for hit in search_corpus(corpus, "house")] == ["HUIS-B"]


def test_importing_again_updates_the_entries_and_keeps_people_s_synonyms(signbank, tmp_path):
    corpus = tmp_path / "c"
    with Store(corpus, create=True) as store:
        save_entries(store, [LexiconEntry(gloss="BOOK", synonyms=("novel",))])
    import_dataset("lexicon", signbank, corpus)
    english = {"gloss": "annotation id gloss (english)"}
    import_dataset("lexicon", signbank, corpus, columns=english)
    assert list(entries(corpus)) == [("BOOK", ""), ("HOUSE-A", "A"), ("HOUSE-B", "B")]
    assert entries(corpus)["BOOK", ""].synonyms == ("novel",)
    assert brief(corpus) == [("HOUSE-B", 0, 1)]


def test_an_elan_vocabulary_gives_its_descriptions_as_keywords(tmp_path, cli):
    video(tmp_path / "films/HUIS-A-7.mp4")
    file, corpus = written(tmp_path / "signs.ecv", ECV), tmp_path / "c"
    done = cli("import", "lexicon", file, "--corpus", corpus, "--videos", tmp_path / "films")
    assert keywords(corpus) == {"HUIS-A": {"nl": ["huis", "woning"], "en": ["house"]}}
    assert ("'brows'" in done.err, "--column gloss=eng" in done.err) == (True, True)
    assert brief(corpus) == [("HUIS-A", 0, 1)]
    import_dataset("lexicon", file, corpus, columns={"vocabulary": "brows"})
    assert keywords(corpus) == {"up": {}}


@pytest.mark.parametrize(
    "header", ["gloss;keywords;video;topic", "Gebärde;Bedeutung;Film;Thema", "a;b;c;d"]
)
def test_a_plain_table_reads_the_same_whatever_its_headings(tmp_path, header):
    video(tmp_path / "v/1.mp4")
    rows = "HAUS1;haus, heim;v/1.mp4;alltag\nBUCH1;buch;;alltag\nJA1;ja;;alltag\n"
    import_dataset("lexicon", written(tmp_path / "t.csv", f"{header}\n{rows}"), tmp_path / "c")
    assert keywords(tmp_path / "c") == {
        "BUCH1": {"und": ["buch"]},
        "HAUS1": {"und": ["haus", "heim"]},
        "JA1": {"und": ["ja"]},
    }
    assert brief(tmp_path / "c") == [("HAUS1", 0, 1)]


def test_a_table_whose_glosses_cannot_be_told_is_refused_with_the_remedy(tmp_path):
    file = written(tmp_path / "t.csv", "Wort,Sinn\nhaus,heim\nbuch,band\n")
    with pytest.raises(InputError, match="--column gloss="):
        import_dataset("lexicon", file, tmp_path / "c")


def test_a_row_with_no_gloss_is_named_and_the_others_are_read(tmp_path):
    file = written(tmp_path / "t.csv", "gloss,English\nHAUS,house\n,book\n")
    [problem] = import_dataset("lexicon", file, tmp_path / "c").problems
    assert "no gloss" in problem
    assert keywords(tmp_path / "c") == {"HAUS": {"en": ["house"]}}


def test_the_exported_table_imports_as_the_same_lexicon_and_forgets_a_removed_video(
    signbank, tmp_path
):
    import_dataset("lexicon", signbank, tmp_path / "c")
    export("csv", tmp_path / "c", tmp_path / "out")
    import_dataset("lexicon", tmp_path / "out/lexicon.csv", tmp_path / "d")
    for corpus in "cd":
        assert entries(tmp_path / corpus)["HUIS-A", "A"].meta["variants"] == ["HUIS-B"]
    assert keywords(tmp_path / "d") == keywords(tmp_path / "c")
    assert brief(tmp_path / "d") == brief(tmp_path / "c")
    remove(tmp_path / "c", video="HUIS-8")
    export("csv", tmp_path / "c", tmp_path / "out")
    assert [row["video"] for row in read_csv(tmp_path / "out/lexicon.csv")] == ["", "", ""]


def test_elan_files_carry_it_and_bring_back_new_entries(data, signbank, tmp_path):
    corpus = tmp_path / "c"
    import_dataset("lexicon", signbank, corpus)
    import_dataset("elan", write_eaf(tmp_path / "in/talk.eaf", {"Gloss": [(0, 9, "ODD")]}), corpus)
    for file in export("elan", corpus, tmp_path / "out").files:
        etree.XMLSchema(file=data / "formats/elan/EAFv3.0.xsd").assertValid(etree.parse(file))
        values = etree.parse(file).xpath("//CVE_VALUE/text()")
        assert values == ["BOOK", "HUIS-A", "HUIS-B"]
    document = pympi.Eaf(tmp_path / "out/HUIS-8.eaf")
    kind = document.get_parameters_for_tier("clips: lexicon")["LINGUISTIC_TYPE_REF"]
    name = document.get_parameters_for_linguistic_type(kind)["CONTROLLED_VOCABULARY_REF"]
    document.add_cv_entry(name, "cveid_1", [("AUTO", "und", "car, drive")])
    document.to_file(tmp_path / "back.eaf")
    import_dataset("elan", tmp_path / "back.eaf", corpus)
    assert keywords(corpus)["AUTO"] == {"und": ["car", "drive"]}
    assert [label for label, *_ in brief(corpus)] == ["HUIS-B", "ODD"]


@settings(max_examples=60)
@given(st.data())
def test_a_mangled_lexicon_is_read_or_refused(tmp_path, data):
    name, text, mark = data.draw(st.sampled_from([("a.csv", SIGNBANK, ","), ("a.ecv", ECV, '"')]))
    pieces = text.split(mark)
    for _ in range(4):
        other = st.sampled_from([*pieces, "", "a.mp4", "https://", "\0", "(", "../x.mp4"])
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(other)
    with suppress(SignloomError), Store(tmp_path / "c", create=True) as store:
        read = read_lexicon(written(tmp_path / name, mark.join(pieces)), MediaFinder())(store)
        assert 0 < read.tally.entries <= len(text.splitlines())
