import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks
from signloom.datasets.msasl import read_msasl
from signloom.datasets.wlasl import read_wlasl
from signloom.sources.video_files import MediaFinder, youtube_id
from tests.datasets.making import (
    ANY_JSON,
    brief,
    msasl_record,
    records,
    video,
    wlasl_instance,
    write_json,
)
from tests.media.videos import number_of


def tracks(corpus):
    with Store(corpus) as store:
        return list_tracks(store)


def test_the_official_archive_goes_in_and_out_unchanged(data, tmp_path):
    archive = data / "msasl/MS-ASL.zip"
    tally = import_dataset("msasl", archive, tmp_path / "c", videos=data / "msasl/videos")
    assert (tally.clips, tally.signers, tally.flagged, tally.with_video) == (25_513, 222, 1, 27)
    parts = Corpus(tmp_path / "c").stats()["splits"].values()
    assert [(p["clips"], p["signers"]) for p in parts] == [(16_054, 165), (5_287, 37), (4_172, 20)]
    export("msasl", tmp_path / "c", tmp_path / "out")
    with zipfile.ZipFile(archive) as original:
        for name in ("train", "val", "test", "classes", "synonym"):
            written = json.loads((tmp_path / f"out/MSASL_{name}.json").read_text())
            assert written == json.loads(original.read(f"MS-ASL/MSASL_{name}.json"))


@pytest.mark.parametrize(
    "url",
    [
        "www.youtube.com/watch?v=a-cdefghij_",
        "https://youtube.com/watch?t=1&v=a-cdefghij_&t=1s",
        "http://youtu.be/a-cdefghij_",
    ],
)
def test_the_id_is_found_in_any_address(url):
    assert youtube_id(url) == "a-cdefghij_"


def test_msasl_is_cut_by_time_and_its_box_is_rows_first(tmp_path):
    video(tmp_path / "in/videos/A lesson [abcdefghijk].mp4", 30)
    write_json(tmp_path / "in/MSASL_train.json", [msasl_record()])
    import_dataset("msasl", tmp_path / "in", tmp_path / "c")
    assert tracks(tmp_path / "c")[0].box == (0.2, 0.1, 0.7, 1.0)
    frames = Corpus(tmp_path / "c").samples(load="frames", crop=False)[0]["frames"]
    assert [number_of(picture) for picture in frames] == list(range(5, 20))


def test_malformed_records_are_named_and_impossible_ones_flagged(tmp_path, cli):
    listed = [
        msasl_record(),
        {"url": 3},
        msasl_record(end_time="late"),
        msasl_record(end_time=0.1),
        None,
    ]
    write_json(tmp_path / "in/MSASL_train.json", listed)
    write_json(tmp_path / "in/MSASL_classes.json", ["ticket"])
    (tmp_path / "in/MSASL_val.json").write_text('[{"url":\n')
    done = cli("import", "msasl", tmp_path / "in", "--corpus", tmp_path / "c", "--json")
    assert (done.json["clips"], done.json["flagged"], done.json["coverage"]) == (2, 1, 0)
    for words in (
        "MSASL_val.json, line",
        "train.json: record 3: end_time",
        "record 2",
        "record 5",
        "'ticket'",
    ):
        assert words in done.err
    assert {clip.label for clip in records(tmp_path / "c")} == {"hello"}


def test_a_subset_or_a_single_file_deletes_nothing(tmp_path):
    other = msasl_record(label=5, text="nice", start_time=0.5)
    write_json(tmp_path / "in/MSASL_train.json", [msasl_record(), other])
    write_json(tmp_path / "in/MSASL_val.json", [])
    test = write_json(tmp_path / "in/MSASL_test.json", [msasl_record(start_time=0.6)])
    for path, subset in ((tmp_path / "in", None), (tmp_path / "in", 1), (test, None)):
        import_dataset("msasl", path, tmp_path / "c", subset=subset)
        assert [p["clips"] for p in Corpus(tmp_path / "c").stats()["splits"].values()] == [2, 0, 1]


def test_two_versions_of_a_file_are_not_chosen_between(tmp_path):
    write_json(tmp_path / "in/old/MSASL_train.json", [msasl_record()])
    write_json(tmp_path / "in/new/MSASL_train.json", [msasl_record(text="hi")])
    with pytest.raises(InputError, match="differs from"):
        import_dataset("msasl", tmp_path / "in", tmp_path / "c")


def test_the_older_files_need_the_videos_frame_rate(tmp_path):
    older = {k: v for k, v in msasl_record().items() if k not in ("start_time", "end_time", "fps")}
    file = write_json(tmp_path / "in/MS_ASL_SI_ASL100_test.json", [older])
    assert import_dataset("msasl", file, tmp_path / "c").flagged == 1
    video(tmp_path / "v/abcdefghijk.mp4", 30, rate=30)
    assert import_dataset("msasl", file, tmp_path / "c", videos=tmp_path / "v").flagged == 0
    assert brief(tmp_path / "c") == [("hello", 0.2, 0.8)]


def test_wlasl_subsets_have_the_published_sizes(data, tmp_path):
    file = data / "wlasl100/WLASL_v0.3.json.gz"
    import_dataset("wlasl", file, tmp_path / "c", videos=tmp_path, subset=100)
    assert [p["clips"] for p in Corpus(tmp_path / "c").stats()["splits"].values()] == [
        1442,
        338,
        258,
    ]
    listed = read_wlasl(data / "wlasl100/nslt_100.json", MediaFinder())
    assert {one.video.name for one in listed.videos} == {
        v.name for v in Corpus(tmp_path / "c").videos()
    }


def test_wlasl_frames_count_at_25_whatever_the_download(tmp_path):
    instance = wlasl_instance(frame_start=26, frame_end=50)
    file = write_json(tmp_path / "WLASL_v0.3.json", [{"gloss": "book", "instances": [instance]}])
    video(tmp_path / "raw/abcdefghijk.mp4", 90, rate=30)
    import_dataset("wlasl", file, tmp_path / "c", videos=tmp_path / "raw")
    assert tracks(tmp_path / "c")[0].box == (0.25, 0, 0.75, 1)
    frames = Corpus(tmp_path / "c").samples(load="frames", crop=False)[0]["frames"]
    assert (len(frames), number_of(frames[0])) == (25, 30)

    video(tmp_path / "cut/00042.mp4", 20, size=(64, 64))
    for folder in (tmp_path / "cut", None):
        import_dataset("wlasl", file, tmp_path / "c", videos=folder)
        assert brief(tmp_path / "c") == [("book", 0, 0.8)]
        assert [(track.span, track.box) for track in tracks(tmp_path / "c")] == [(None, None)]


@pytest.mark.parametrize(
    ("name", "content"), [("x.zip", "PK"), ("MSASL_test.json", "{}"), ("a.json", "[]")]
)
@pytest.mark.parametrize("dataset", ["msasl", "wlasl", "bobsl", "elan"])
def test_a_wrong_file_gives_a_message_that_names_it(tmp_path, cli, dataset, name, content):
    (tmp_path / name).write_text(content)
    done = cli("import", dataset, tmp_path / name, "--corpus", tmp_path / "c")
    assert (done.code, str(tmp_path) in done.err) == (1, True)


@given(st.sampled_from(sorted(msasl_record())), ANY_JSON)
def test_any_value_in_an_msasl_record_spares_its_neighbour(tmp_path_factory, field, value):
    folder = tmp_path_factory.mktemp("fuzz")
    listed = [msasl_record(**{field: value}), msasl_record(text="last")]
    tally = import_dataset("msasl", write_json(folder / "MSASL_test.json", listed), folder / "c")
    assert tally.clips + len(tally.problems) == 2
    assert "last" in [clip.label for clip in records(folder / "c")]


@given(st.sampled_from(sorted(wlasl_instance())), ANY_JSON)
def test_any_value_in_a_wlasl_record_spares_its_neighbour(tmp_path, field, value):
    instances = [wlasl_instance(**{field: value}), wlasl_instance(video_id="last one")]
    read = read_wlasl(
        write_json(tmp_path / "w.json", [{"gloss": "a", "instances": instances}]), MediaFinder()
    )
    assert len(read.videos) + len(read.problems) == 2
    assert read.videos[-1].video.name == "last one"


@given(ANY_JSON)
def test_any_json_is_refused_with_a_cause(tmp_path, value):
    file = write_json(tmp_path / "MSASL_test.json", value)
    for read in (read_msasl, read_wlasl):
        with pytest.raises(InputError):
            read(file, MediaFinder())
