"""Folders of frames, wherever a video file can stand."""

import shutil

from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.media.decode import read_frames
from signloom.sources import video_files
from signloom.sources.discovery import content_hash, find_sources, keypoint_source, kind_of
from tests.datasets.making import brief, video
from tests.media.frames import make_frames
from tests.media.videos import number_of


def test_what_was_made_from_a_video_is_no_source(tmp_path):
    video(tmp_path / "talk.mp4", 5)
    for folder in ("talk", ".", "more/take.2"):
        make_frames(tmp_path / folder, range(6))
    for name in ("talk.pose", "more/take.2.keypoints.pose", "more/alone.pose"):
        (tmp_path / name).touch()
    found = {one.path.name: kind_of(one.path) for one in find_sources(tmp_path)}
    assert found == {"talk.mp4": "video", "take.2": "video", "alone.pose": "keypoints"}
    assert keypoint_source(tmp_path / "more/take.2").name == "take.2.keypoints.pose"


def test_a_folder_is_known_by_its_frames(tmp_path):
    first = content_hash(make_frames(tmp_path / "a", range(6)))
    assert content_hash(shutil.copytree(tmp_path / "a", tmp_path / "b")) == first
    assert content_hash(make_frames(tmp_path / "b", [6])) != first


def test_frames_are_imported_by_folder_and_by_table(tmp_path, cli):
    make_frames(tmp_path / "in/book/1", range(10))
    make_frames(tmp_path / "in/cat", range(20))
    said = cli("import", "clips", tmp_path / "in", "--corpus", tmp_path / "c").err
    assert said.count("are read at 25 frames a second") == 1
    (tmp_path / "in/t.csv").write_text("Bilder,label\nbook/1/*.png,book\ncat,cat\n")
    import_dataset("clips", tmp_path / "in/t.csv", tmp_path / "d")
    assert brief(tmp_path / "c") == brief(tmp_path / "d") == [("book", 0, 0.4), ("cat", 0, 0.8)]
    assert [one.name for one in Corpus(tmp_path / "d").videos()] == ["book-1", "cat"]


def test_a_clip_is_cut_from_frames(tmp_path):
    make_frames(tmp_path / "talk", range(30))
    (tmp_path / "t.csv").write_text("file,label,start,end\ntalk,book,0.4,0.8\n")
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    export("clips", tmp_path / "c", tmp_path / "out", blur=False, workers=1)
    (clip,) = (tmp_path / "out").rglob("*.mp4")
    assert [number_of(frame.rgb()) for frame in read_frames(clip)] == list(range(10, 20))


def test_files_measured_side_by_side_keep_their_own_lengths(tmp_path, monkeypatch):
    monkeypatch.setattr(video_files, "_WORTH_MORE_PROCESSES", 2)
    for count, word in enumerate(("ant", "book", "cat"), 5):
        video(tmp_path / f"in/{word}.mp4", count)
    (tmp_path / "in/bee.mp4").write_text("<html>")
    assert (
        "bee.mp4: is a web" in import_dataset("clips", tmp_path / "in", tmp_path / "c").problems[0]
    )
    assert brief(tmp_path / "c") == [("ant", 0, 0.2), ("book", 0, 0.24), ("cat", 0, 0.28)]
