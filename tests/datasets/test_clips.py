import re
import shutil

import pytest

from signloom.api.corpus import Corpus
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.core.errors import InputError
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.datasets import importer
from tests.datasets.making import brief, msasl_record, records, video, write_json


@pytest.fixture
def table(tmp_path):
    video(tmp_path / "in/videos/a.mp4", 50)
    video(tmp_path / "in/videos/b.mp4", 25)
    path = tmp_path / "in/list.csv"
    path.write_text(
        "file,label,signer,split,start,end\n"
        "videos/a.mp4,Café,ann,train,0.2,1\nvideos/a.mp4,two,bo,test,1,1.8\nvideos/b.mp4,two,bo,test,,\n",
        encoding="utf-8",
    )
    return path


CLIPS = [("Café", 0.2, 1.0), ("two", 0.0, 1.0), ("two", 1.0, 1.8)]


def test_a_table_keeps_its_labels_signers_and_split(table, tmp_path, cli):
    assert (
        cli("import", "clips", table, "--corpus", tmp_path / "c", "--json").json["coverage"] == 100
    )
    assert brief(tmp_path / "c") == CLIPS
    stats = cli("stats", "--corpus", tmp_path / "c", "--json").json
    test = {"videos": 2, "sentences": 0, "clips": 2, "spottings": 0, "signers": 1, "labels": 1}
    assert stats["splits"]["test"] == test
    assert (stats["videos"], stats["signers"], stats["labels"]) == (2, 2, 2)


def test_a_table_as_a_spreadsheet_saves_it(table, tmp_path):
    table.write_text(
        "My clips;;;;;\r\n\r\nFile Name;Gloss;Signer;Split;Start (s);End (s)\r\n"
        "videos\\a.mp4;Café;ann;Training;0,2;0:01\r\n;;;;;\r\nA;two;bo;TEST;1;1,8\r\nb.MP4;two;Bo;test;;\r\nTotal;3;;;1,2;2,8",
        encoding="utf-16",
    )
    assert import_dataset("clips", table, tmp_path / "c").problems == []
    assert brief(tmp_path / "c") == CLIPS
    stats = Corpus(tmp_path / "c").stats()
    assert (stats["splits"]["train"]["clips"], stats["signers"]) == (1, 2)


def test_bad_rows_are_named_and_cost_no_neighbour(table, tmp_path):
    with table.open("a") as file:
        file.write("videos/a.mp4,x,,,soon,2\n,x,,,,\nvideos/a.mp4,back,,,1.5,1.2\ngone.mp4,x,,,,\n")
        file.write("videos/a.mp4,late,,,9,10\nvideos/a.mp4,too,many,cells,1,2,3\n")
    tally = import_dataset("clips", table, tmp_path / "c")
    assert sorted(int(re.search(r"line (\d+)", one)[1]) for one in tally.problems) == [5, 6, 10]
    assert {clip.label for clip in records(tmp_path / "c") if clip.flag} == {"back", "late", "x"}
    assert (tally.clips, tally.videos, tally.videos_found) == (6, 3, 2)


def test_a_missing_file_is_not_replaced_by_its_namesake(tmp_path):
    video(tmp_path / "in/dog/1.mp4")
    (tmp_path / "in/t.csv").write_text("file,label\ncat/1.mp4,cat\ndog/1.mp4,dog\n")
    import_dataset("clips", tmp_path / "in/t.csv", tmp_path / "c")
    assert [bool(one.path) for one in Corpus(tmp_path / "c").videos()] == [False, True]


def test_importing_again_changes_only_what_changed_and_keeps_decisions(table, tmp_path):
    corpus = tmp_path / "c"
    import_dataset("clips", table, corpus)
    first = records(corpus)
    with Store(corpus) as store:
        decide(store, "someone", "annotation", first[0].id, label="coffee")
    import_dataset("clips", table, corpus)
    assert [clip.id for clip in records(corpus)] == [clip.id for clip in first]
    table.write_text(table.read_text("utf-8").replace("1,1.8", "1,1.9"), "utf-8")
    import_dataset("clips", table, corpus)
    assert brief(corpus) == [("coffee", 0.2, 1.0), ("two", 0.0, 1.0), ("two", 1.0, 1.9)]
    with Store(corpus) as store:
        assert store.db.execute("SELECT count(*) FROM tracks").fetchone()[0] == 3


def test_a_copied_or_moved_table_does_not_double_and_another_one_adds(table, tmp_path):
    corpus = tmp_path / "c"
    import_dataset("clips", table, corpus)
    moved = shutil.move(table.parent, tmp_path / "moved")
    import_dataset("clips", shutil.copy(moved / "list.csv", moved / "copy.csv"), corpus)
    assert brief(corpus) == CLIPS
    assert all(one.path.exists() for one in Corpus(corpus).videos())
    (moved / "more.csv").write_text("file,label,start,end\na,three,1.8,2\n")
    import_dataset("clips", moved / "more.csv", corpus)
    assert brief(corpus) == sorted([*CLIPS, ("three", 1.8, 2.0)])
    assert Corpus(corpus).stats()["splits"]["test"]["clips"] == 2


def test_folders_give_labels_and_parts(tmp_path):
    names = ("train/hello/1.mp4", "test/hello/1.mp4", "train/thank you_02.mp4", "test/IMG_0042.MOV")
    for count, name in enumerate(names, 10):
        video(tmp_path / "in" / name, count)
    (tmp_path / "in/train/hello/page.mp4").write_text("<html>")
    tally = import_dataset("clips", tmp_path / "in", tmp_path / "c")
    assert "page.mp4" in tally.problems[0]
    samples = Corpus(tmp_path / "c").samples(load=())
    expected = [("hello", "test"), ("hello", "train"), ("thank you", "train")]
    assert sorted((one["label"], one["split"]) for one in samples) == expected
    assert len(records(tmp_path / "c")) == 4


def test_a_folder_named_test_may_be_the_word(tmp_path):
    for name in ("test/1.mp4", "train/1.mp4", "book/1.mp4"):
        video(tmp_path / "in" / name)
    import_dataset("clips", tmp_path / "in", tmp_path / "c")
    assert [label for label, *_ in brief(tmp_path / "c")] == ["book", "test", "train"]


def test_two_folders_with_the_same_names_stay_apart(tmp_path):
    for count, folder in enumerate("ab", 10):
        video(tmp_path / folder / "hello/1.mp4", count)
        import_dataset("clips", tmp_path / folder, tmp_path / "c")
    assert [one.name for one in Corpus(tmp_path / "c").videos()] == ["hello-1", "hello-1-2"]


def test_lsa64_names_give_sign_and_signer(tmp_path):
    for name in ("001_002_001", "064_010_005"):
        video(tmp_path / f"in/{name}.mp4")
    import_dataset("clips", tmp_path / "in", tmp_path / "c")
    samples = Corpus(tmp_path / "c").samples(load=())
    assert [(one["label"], one["signer"]) for one in samples] == [("001", "002"), ("064", "010")]


def test_a_column_of_sentences_gives_sentences(tmp_path):
    video(tmp_path / "a.mp4")
    (tmp_path / "t.csv").write_text("file,text\na.mp4,bin blue at f two now\n")
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    assert brief(tmp_path / "c", "sentences") == [("bin blue at f two now", 0, 1)]


def test_signers_of_two_data_sets_stay_apart(table, tmp_path):
    table.write_text("file,label,signer\nvideos/a.mp4,one,4\n")
    import_dataset("clips", table, tmp_path / "c")
    import_dataset(
        "msasl", write_json(tmp_path / "MSASL_val.json", [msasl_record()]), tmp_path / "c"
    )
    assert Corpus(tmp_path / "c").stats()["signers"] == 2


@pytest.mark.parametrize(
    ("who", "left"), [({"signer": "bo"}, CLIPS[:1]), ({"video": "a"}, CLIPS[1:2])]
)
def test_what_was_removed_does_not_come_back(table, tmp_path, who, left):
    import_dataset("clips", table, tmp_path / "c")
    remove(tmp_path / "c", **who)
    assert import_dataset("clips", table, tmp_path / "c").removed == 2
    assert brief(tmp_path / "c") == left


def test_a_removed_video_is_known_by_its_content_and_its_namesakes_stay(tmp_path):
    for count, word in enumerate(("book", "cat", "dog"), 10):
        video(tmp_path / "in" / word / "1.mp4", count)
    import_dataset("clips", tmp_path / "in", tmp_path / "c")
    remove(tmp_path / "c", video="cat-1")
    video(tmp_path / "in/ant/1.mp4")
    import_dataset("clips", tmp_path / "in", tmp_path / "c")
    assert [label for label, *_ in brief(tmp_path / "c")] == ["ant", "book", "dog"]


def test_a_removed_signers_other_clips_stay_out(table, tmp_path):
    import_dataset("clips", table, tmp_path / "c")
    remove(tmp_path / "c", signer="bo")
    table.write_text("file,label,signer\nnew.mp4,one,bo\n")
    tally = import_dataset("clips", table, tmp_path / "c")
    assert (tally.removed, tally.videos) == (1, 0)


def test_an_import_that_fails_leaves_nothing(table, tmp_path, monkeypatch):
    def fail(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(importer, "save_entries", fail)
    with pytest.raises(KeyboardInterrupt):
        import_dataset("clips", table, tmp_path / "c")
    assert Corpus(tmp_path / "c").videos() == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("file,label\n", "no rows"),
        ("file,signer\na,b\n", "no column named label"),
    ],
)
def test_an_unusable_table_is_refused_before_a_corpus_is_made(tmp_path, content, cause):
    (tmp_path / "t.csv").write_text(content)
    with pytest.raises(InputError, match=cause):
        import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    assert not (tmp_path / "c").exists()
