import pympi
import pytest
from lxml import etree

from signloom.api.build import build
from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.corpus.decisions.log import decide, list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks
from signloom.elan.spans import write_spans
from signloom.formats.eaf import read_eaf
from tests.datasets.making import brief, records, video, write_eaf
from tests.drawn import write_talk

DIALOGUE = {
    ("GlossR S1", "S003"): [(0, 400, "HOUSE"), (500, 900, "BIG")],
    ("GlossL S1", "S003"): [(50, 450, "HOUSE"), (500, 900, "PT")],
    ("GlossL S2", "S004"): [(0, 400, "HOUSE")],
    ("TranslationNarrow S1", "S003"): [(0, 900, "A big house.")],
    ("Mouth S1", "S003"): [(0, 400, "huis")],
}
CAMERAS = (("C1_S003_b.mp4", 0), ("C1_S004_b.mp4", 1000))


def decisions(corpus):
    with Store(corpus) as store:
        return list_decisions(store)


def tiers_of(path):
    return {tier.name: [entry[1:4] for entry in tier.entries] for tier in read_eaf(path).tiers}


def test_participants_cameras_offsets_and_two_handed_signs(tmp_path):
    video(tmp_path / "in/C1_S004_b.mp4", 50)
    import_dataset("elan", write_eaf(tmp_path / "in/C1.eaf", DIALOGUE, CAMERAS), tmp_path / "c")
    corpus = Corpus(tmp_path / "c")
    assert sorted(
        (s["video"], s["signer"], s["label"], s["start"], s["end"]) for s in corpus.samples(load=())
    ) == [
        ("C1_S003_b", "S003", "BIG", 0.5, 0.9),
        ("C1_S003_b", "S003", "HOUSE", 0, 0.45),
        ("C1_S003_b", "S003", "PT", 0.5, 0.9),
        ("C1_S004_b", "S004", "HOUSE", 1, 1.4),
    ]
    assert records(tmp_path / "c")[0].meta["hand"] == "both"
    assert brief(tmp_path / "c", "sentences") == [("A big house.", 0, 0.9)]
    assert [(v.recording, v.offset, bool(v.path)) for v in corpus.videos()] == [
        ("C1", 0, False),
        ("C1", -1, True),
    ]


def test_two_people_in_one_picture_are_flagged_until_they_are_placed(tmp_path, cli):
    command = (
        "import",
        "elan",
        write_eaf(tmp_path / "a.eaf", DIALOGUE),
        "--corpus",
        tmp_path / "c",
        "--json",
    )
    done = cli(*command)
    assert (done.json["flagged"], "--participant" in done.err) == (5, True)
    assert (
        cli(*command, "--participant", "S003=left", "--participant", "S004=right").json["flagged"]
        == 0
    )
    with Store(tmp_path / "c") as store:
        assert [track.box.x0 for track in list_tracks(store)] == [0, 0.5]
    assert "no participant 'S9'" in cli(*command, "--participant", "S9=left").err
    assert "no video" in cli(*command, "--participant", "S003=middle").err
    assert len(records(tmp_path / "c")) == 4


def test_tiers_can_be_chosen(tmp_path):
    file = write_eaf(tmp_path / "a.eaf", DIALOGUE)
    import_dataset("elan", file, tmp_path / "c")
    import_dataset(
        "elan", file, tmp_path / "c", sign_tiers=["mouth*"], sentence_tiers=["GlossL S2"]
    )
    assert (brief(tmp_path / "c"), brief(tmp_path / "c", "sentences")) == (
        [("huis", 0, 0.4)],
        [("HOUSE", 0, 0.4)],
    )
    with pytest.raises(InputError, match=r"no tier 'Glos'.*GlossR S1"):
        import_dataset("elan", file, tmp_path / "c", tiers=["Glos"])
    assert len(records(tmp_path / "c")) == 1


def test_a_dgs_corpus_file(data, tmp_path):
    import_dataset("elan", data / "formats/elan/dgs-1413485.eaf", tmp_path / "c")
    samples = Corpus(tmp_path / "c").samples(load=())
    assert len(samples) == 241 + 11 + 169 + 381
    assert {(s["video"], s["signer"]) for s in samples} == {
        ("1413485_1a1", "ber-36"),
        ("1413485_1b1", "ber-42"),
    }
    assert records(tmp_path / "c")[1].meta["tiers"]["Lexeme_Sign_r_A"] == "BUT1*"


@pytest.mark.parametrize("name", ["dgs-1413485.eaf", "sample_2.7.eaf.gz"])
def test_an_imported_file_goes_out_as_a_valid_copy(data, tmp_path, name):
    source = data / "formats/elan" / name
    import_dataset("elan", source, tmp_path / "c")
    [copy] = export("elan", tmp_path / "c", tmp_path / "out").files
    etree.XMLSchema(file=data / "formats/elan/EAFv3.0.xsd").assertValid(etree.parse(copy))
    assert tiers_of(copy) == tiers_of(source)
    before = Corpus(tmp_path / "c").stats()
    assert import_dataset("elan", copy, tmp_path / "c").decisions == 0
    assert Corpus(tmp_path / "c").stats() == before


def test_a_copy_has_our_corrections_beside_the_original_and_takes_changes_back(tmp_path):
    corpus = tmp_path / "c"
    import_dataset("elan", write_eaf(tmp_path / "in/C1.eaf", DIALOGUE, CAMERAS), corpus)
    with Store(corpus) as store:
        decide(store, "someone", "annotation", records(corpus)[-1].id, label="HOME")
    [copy] = export("elan", corpus, tmp_path / "out").files
    assert tiers_of(copy)["GlossL S2, corrected (S004)"] == [(0, 400, "HOME")]
    assert tiers_of(copy)["GlossL S2"] == [(0, 400, "HOUSE")]
    copy.write_text(copy.read_text().replace(">BIG<", ">HUGE<"))
    assert import_dataset("elan", copy, corpus).decisions == 1
    assert [label for label, *_ in brief(corpus)] == ["HOME", "HOUSE", "HUGE", "PT"]


@pytest.mark.parametrize("cameras", [CAMERAS, CAMERAS[:1]])
def test_a_copy_does_not_bring_back_someone_who_was_removed(tmp_path, cameras):
    import_dataset("elan", write_eaf(tmp_path / "in/C1.eaf", DIALOGUE, cameras), tmp_path / "c")
    remove(tmp_path / "c", signer="S003")
    [file] = export("elan", tmp_path / "c", tmp_path / "out").files
    assert list(tiers_of(file).values()) == [[(0, 400, "HOUSE")]]
    assert "big" not in file.read_text().lower()
    import_dataset("elan", tmp_path / "in/C1.eaf", tmp_path / "c")
    assert len(records(tmp_path / "c")) == 1


@pytest.fixture
def exported(tmp_path):
    """A corpus of three clips, and its ELAN file as another library has opened it."""
    video(tmp_path / "a.mp4", 100)
    (tmp_path / "t.csv").write_text("file,label,start,end\na,one,0,1\na,two,1,2\na,three,2,3\n")
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    [file] = export("elan", tmp_path / "c", tmp_path / "out").files
    return tmp_path / "c", pympi.Eaf(file), tmp_path / "edited.eaf"


def come_back(corpus, document, path):
    path.unlink(missing_ok=True)
    document.to_file(path)
    return import_dataset("elan", path, corpus, author="someone").decisions


def test_changes_become_decisions_once(exported):
    corpus, document, _ = exported
    ids = [clip.id for clip in records(corpus)]
    tier = "clips: imported"
    for time in (500, 1500, 2500):
        document.remove_annotation(tier, time)
    for entry in ((0, 1000, "uno"), (1200, 2000, "two"), (3200, 3900, "four")):
        document.add_annotation(tier, *entry)
    assert come_back(*exported) == 4
    assert brief(corpus) == [("four", 3.2, 3.9), ("two", 1.2, 2), ("uno", 0, 1)]
    assert [clip.id for clip in records(corpus)][:2] == ids[:2]
    assert {decision.author for decision in decisions(corpus)} == {"someone"}

    with Store(corpus) as store:
        decide(store, "another", "annotation", ids[0], label="eins")
    assert come_back(*exported) == 0
    document.remove_annotation(tier, 3500)
    document.add_annotation(tier, 3200, 3900, "vier")
    assert come_back(*exported) == 1
    import_dataset("clips", corpus.parent / "t.csv", corpus)
    assert [label for label, *_ in brief(corpus)] == ["eins", "two", "vier"]


def test_renaming_or_deleting_a_tier_is_no_verdict_and_a_new_tier_is_imported(exported):
    corpus, document, _ = exported
    document.rename_tier("clips: imported", "My glosses")
    assert (come_back(*exported), len(records(corpus))) == (0, 3)
    document.remove_tier("My glosses")
    document.add_linguistic_type("plain")
    document.add_tier("Free Translation", "plain")
    document.add_annotation("Free Translation", 0, 3000, "One, two, three.")
    for _ in range(2):
        assert (come_back(*exported), len(records(corpus))) == (0, 3)
        assert brief(corpus, "sentences") == [("One, two, three.", 0, 3)]


def test_an_edited_file_gives_way_only_once_all_of_it_is_taken(tmp_path, cli):
    corpus = tmp_path / "c"
    import_dataset("elan", write_eaf(tmp_path / "in/C1.eaf", DIALOGUE, CAMERAS), corpus)
    again = ("export", "elan", "--corpus", corpus, "--out", tmp_path / "out")
    cli(*again)
    copy = tmp_path / "out/C1.eaf"
    for old, new in (("BIG", "HUGE"), ("huis", "huisje")):
        copy.write_text(copy.read_text().replace(f">{old}<", f">{new}<"))
        assert "import elan" in cli(*again).err
        import_dataset("elan", tmp_path / "out", corpus)
        assert (cli(*again).code, f">{new}<" in copy.read_text()) == (0, True)
    copy.write_text(copy.read_text().replace(">huisje<", ">huizen<"))
    for signer in ("S003", "S004"):
        remove(corpus, signer=signer)
    assert "C1.eaf stays" in cli(*again).err


def test_search_results_are_not_taken_for_labels(exported, tmp_path):
    [own] = Corpus(tmp_path / "c").videos()
    write_spans(
        tmp_path / "hits.eaf", own, {"search-sentence": [Cue(0, 2, "A b c."), Cue(1, 3, "D e f.")]}
    )
    tally = import_dataset("elan", tmp_path / "hits.eaf", tmp_path / "c")
    assert (tally.clips, tally.sentences, len(records(tmp_path / "c"))) == (0, 0, 3)


def test_a_file_with_no_link_joins_the_video_of_its_name(exported, tmp_path):
    file = write_eaf(tmp_path / "elsewhere/a.eaf", {"Gloss": [(0, 500, "ONE")]}, media=())
    import_dataset("elan", file, tmp_path / "c")
    assert (len(Corpus(tmp_path / "c").videos()), len(records(tmp_path / "c"))) == (1, 4)


def test_changes_follow_a_renamed_video_and_layer(exported):
    corpus, document, _ = exported
    with Store(corpus) as store:
        store.db.executescript("UPDATE videos SET name = 'b'; UPDATE layers SET name = 'other'")
    document.remove_annotation("clips: imported", 500)
    assert come_back(*exported) == 1
    assert [label for label, *_ in brief(corpus)] == ["three", "two"]


def test_an_export_opens_in_a_new_corpus(exported, tmp_path):
    import_dataset("elan", tmp_path / "out", tmp_path / "new")
    assert brief(tmp_path / "new") == brief(tmp_path / "c")
    assert Corpus(tmp_path / "new").videos()[0].path == tmp_path / "a.mp4"


def test_build_takes_the_file_beside_a_video_and_an_edited_export_in_its_place(tmp_path):
    (tmp_path / "in").mkdir()
    write_talk(tmp_path / "in/talk.pose", "Hello friend.")
    beside = write_eaf(
        tmp_path / "in/talk.eaf",
        {"RH-IDgloss": [(0, 500, "HI")], "Notes": [(0, 9, "n")]},
        [("old.mp4", 1000)],
    )
    build(tmp_path / "in", tmp_path / "c", workers=1)
    assert brief(tmp_path / "c") == [("HI", 1, 1.5)]
    with pytest.raises(InputError, match="is a source"):
        export("elan", tmp_path / "c", tmp_path / "in", overwrite=True)
    [copy] = export("elan", tmp_path / "c", tmp_path / "out").files
    names = list(tiers_of(copy))
    assert "boundaries: signs" in names
    beside.write_text(copy.read_text().replace(">Hello friend.<", ">Hello, friend!<"))
    build(tmp_path / "in", tmp_path / "c", workers=1)
    assert [decision.value for decision in decisions(tmp_path / "c")] == [
        {"text": "Hello, friend!"}
    ]
    export("elan", tmp_path / "c", tmp_path / "out")
    assert list(tiers_of(copy)) == names
    assert ">Hello, friend!<" in copy.read_text()
