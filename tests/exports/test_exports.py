import json
import re
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import pytest
import yaml

from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.remove import remove
from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.formats.subtitles import read_cues
from signloom.formats.via import read_segments
from signloom.media.audio import read_audio
from signloom.media.decode import read_frames
from signloom.media.probe import probe
from tests.datasets.making import EPISODES, brief, read_csv, records, video, write_bobsl
from tests.media.videos import number_of


@pytest.fixture
def corpus(tmp_path):
    video(tmp_path / "in/a.mp4", 100, sound=np.full(64_000, 900, np.int16))
    (tmp_path / "in/clips.csv").write_text(
        "file,label,signer,split,start,end\n"
        "a,THANKS2*,ann,train,0.6,1.2\na,thanks2?,ann,train,1.2,2\na,=1+1,bo,test,3,3.6\n"
    )
    import_dataset("clips", tmp_path / "in/clips.csv", tmp_path / "c")
    return tmp_path / "c"


@pytest.fixture
def broadcasts(tmp_path):
    import_dataset("bobsl", write_bobsl(tmp_path / "bobsl"), tmp_path / "b")
    return tmp_path / "b"


def test_csv_has_the_promised_columns_and_no_formulas(corpus, tmp_path, cli):
    assert cli("export", "csv", "--corpus", corpus, "--out", tmp_path / "out").code == 0
    tables = {
        path.stem: path.read_text("utf-8-sig").splitlines()
        for path in (tmp_path / "out").glob("*.csv")
    }
    assert tables["videos"][0].startswith("video,path,duration,signer,split")
    assert tables["sentences"][0].startswith("video,start,end,text")
    assert tables["clips"][0].startswith("video,start,end,label,signer,split")
    assert tables["clips"][3].startswith("a,3.0,3.6,'=1+1,bo,test")
    assert [len(tables[name]) - 1 for name in ("videos", "clips", "spottings")] == [3, 3, 0]
    import_dataset("clips", tmp_path / "out/clips.csv", tmp_path / "again", videos=tmp_path / "in")
    assert brief(tmp_path / "again") == brief(corpus)


def test_subtitles_are_in_order_of_time_with_the_timing_asked_for(broadcasts, tmp_path):
    file = tmp_path / f"out/{EPISODES[2]}.vtt"
    export("vtt", broadcasts, tmp_path / "out")
    assert read_cues(file) == [Cue(4, 6, "It is magic."), Cue(8, 10, "An apple & a pear.")]
    export("vtt", broadcasts, tmp_path / "out", timing="subtitle")
    assert [cue.start for cue in read_cues(file)] == [1, 5]


def test_via_projects_put_the_text_in_the_first_attribute(broadcasts, tmp_path):
    export("via", broadcasts, tmp_path / "out")
    file = tmp_path / f"out/{EPISODES[0]}.json"
    assert json.loads(file.read_text())["attribute"]["1"]["aname"] == "subtitle"
    assert tuple(read_segments(file, [])[0].values.values())[:2] == (
        "It is magic.",
        "1",
    )
    assert [s.values["1"] for s in read_segments(file.with_suffix(".signs.json"), [])] == [
        "apple"
    ] * 2


def test_parquet_keeps_the_parts_apart_and_tells_no_path(corpus, tmp_path):
    export("parquet", corpus, out := tmp_path / "out")
    configs = yaml.safe_load((out / "README.md").read_text().split("---")[1])["configs"]
    assert [(c["config_name"], c["default"]) for c in configs] == [
        ("clips", True),
        ("videos", False),
        ("measures", False),
    ]
    tables = {file["split"]: pq.read_table(out / file["path"]) for file in configs[0]["data_files"]}
    assert {part: table["label"].to_pylist() for part, table in tables.items()} == {
        "train": ["THANKS2*", "thanks2?"],
        "test": ["=1+1"],
    }
    assert pq.read_table(out / "videos-test.parquet")["path"].to_pylist() == ["a.mp4"]


def test_clips_are_cut_exactly_silent_and_legally_named(corpus, tmp_path):
    with Store(corpus) as store:
        decide(store, "someone", "annotation", records(corpus)[2].id, verdict="inappropriate")
    export("clips", corpus, out := tmp_path / "out", workers=1)
    rows = read_csv(out / "clips.csv")
    assert [row["file"] for row in rows] == [
        "train/THANKS2_/a_000600.mp4",
        "train/thanks2_-2/a_001200.mp4",
    ]
    file = out / rows[0]["file"]
    assert [number_of(frame.rgb()) for frame in read_frames(file)] == list(range(15, 30))
    assert not probe(file).has_audio
    import_dataset("clips", out, tmp_path / "again")
    assert brief(tmp_path / "again") == [("THANKS2*", 0, 0.6), ("thanks2?", 0, 0.8)]
    export("clips", corpus, out, sound=True, blur=False, crop=False, size=32, workers=1)
    assert (probe(file).has_audio, probe(file).width, probe(file).height) == (True, 32, 32)


def test_a_corpus_of_sentences_is_cut_into_those(broadcasts, tmp_path):
    video(tmp_path / f"v/{EPISODES[0]}.mp4", 100, size=(64, 64))
    import_dataset("bobsl", tmp_path / "bobsl", broadcasts, videos=tmp_path / "v")
    export("clips", broadcasts, tmp_path / "out", blur=False, workers=1)
    [row] = read_csv(tmp_path / "out/clips.csv")
    assert (row["text"], row["frames"], row["split"]) == ("It is magic.", "50", "train")


def test_a_takedown_is_masked_and_reaches_an_earlier_export(corpus, tmp_path):
    export("clips", corpus, tmp_path / "clips", blur=False, crop=False, workers=1)
    assert (tmp_path / "clips/test").exists()
    remove(corpus, signer="bo")
    export("clips", corpus, tmp_path / "clips", blur=False, crop=False, workers=1)
    assert not (tmp_path / "clips/test").exists()
    export("msasl", corpus, tmp_path / "msasl", blur=False, workers=1)
    spreads = [np.ptp(frame.gray()) for frame in read_frames(tmp_path / "msasl/videos/a.mp4")]
    assert [number for number, spread in enumerate(spreads) if spread < 30] == list(range(75, 90))
    assert import_dataset("msasl", tmp_path / "msasl", tmp_path / "again").coverage == 100
    assert brief(tmp_path / "again") == brief(corpus)


def test_inappropriate_footage_is_grey_and_silent_even_if_it_was_exported_before(corpus, tmp_path):
    out = tmp_path / "out"
    export("clips", corpus, out, split="none", blur=False, crop=False, workers=1)
    with Store(corpus) as store:
        decide(store, "someone", "annotation", records(corpus)[1].id, verdict="inappropriate")
    export("msasl", corpus, out, blur=False, sound=True, workers=1)
    file = out / "videos/a.mp4"
    assert list(out.rglob("*.mp4")) == [file]
    spreads = [np.ptp(frame.gray()) for frame in read_frames(file)]
    assert [number for number, spread in enumerate(spreads) if spread < 30] == list(range(30, 50))
    spans = (Span(0.5, 1.1), Span(1.3, 1.9), Span(2.1, 2.7))
    levels = [np.abs(np.concatenate(list(read_audio(file, span)))).mean() for span in spans]
    assert [level > 100 for level in levels] == [True, False, True]


def test_a_path_is_relative_and_never_spells_out_the_home_folder(corpus, tmp_path, monkeypatch):
    for home, path in ((tmp_path, "../in/a.mp4"), (tmp_path / "in", "a.mp4")):
        monkeypatch.setattr(Path, "home", lambda home=home: home)
        for format in ("csv", "via"):
            export(format, corpus, tmp_path / "out")
        assert read_csv(tmp_path / "out/videos.csv")[0]["path"] == path
        assert json.loads((tmp_path / "out/a.json").read_text())["file"]["1"]["src"] == path


def test_clips_without_the_parts_lie_in_their_words_folders(corpus, tmp_path):
    export("clips", corpus, tmp_path / "out", split="none", blur=False, crop=False, workers=1)
    rows = read_csv(tmp_path / "out/clips.csv")
    assert (rows[0]["file"], rows[0]["split"]) == ("THANKS2_/a_000600.mp4", "")


def test_a_missing_source_costs_only_its_own_clips(corpus, tmp_path):
    video(tmp_path / "more/b.mp4")
    import_dataset("clips", tmp_path / "more", corpus)
    (tmp_path / "in/a.mp4").unlink()
    result = export("clips", corpus, tmp_path / "out", blur=False, crop=False, workers=1)
    assert (len(result.problems), len(read_csv(tmp_path / "out/clips.csv"))) == (3, 1)


@pytest.mark.parametrize(("format", "cause"), [("csv", "is a source"), ("vtt", "own subtitles")])
def test_no_source_is_replaced_or_shadowed(corpus, tmp_path, format, cause):
    before = {path: path.read_bytes() for path in (tmp_path / "in").iterdir()}
    with pytest.raises(InputError, match=cause):
        export(format, corpus, tmp_path / "in", overwrite=True)
    assert {path: path.read_bytes() for path in (tmp_path / "in").iterdir()} == before


def test_a_data_sets_own_folder_is_no_place_for_its_export(broadcasts, tmp_path):
    with pytest.raises(InputError, match="is a source"):
        export("bobsl", broadcasts, tmp_path / "bobsl", overwrite=True)


def test_an_edited_or_foreign_file_gives_way_only_when_asked(corpus, tmp_path):
    for _ in range(2):
        [file] = export("elan", corpus, tmp_path / "out").files
    file.write_text("hours of work")
    (tmp_path / "out/README.md").write_text("someone's")
    for format, state in (("elan", "has changes"), ("parquet", "exists")):
        with pytest.raises(InputError, match=f"{state}.*--overwrite"):
            export(format, corpus, tmp_path / "out")
    assert file.read_text() == "hours of work"
    export("elan", corpus, tmp_path / "out", overwrite=True)
    assert re.search(r'RELATIVE_MEDIA_URL="\.\./in/a\.mp4"', file.read_text())
