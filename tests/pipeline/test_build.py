"""What a build does as its sources come, change and go. The sources are synthetic keypoints."""

import os
import shutil
from pathlib import Path

import pytest

from signloom.api.build import build
from signloom.api.check import check
from signloom.core.errors import InputError
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.videos import list_videos
from signloom.workers.pool import Workers
from tests.drawn import write_talk, write_word


@pytest.fixture(autouse=True)
def _no_worker_processes(monkeypatch):
    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())


@pytest.fixture
def sources(tmp_path):
    write_talk(tmp_path / "in" / "talk.pose", "Rain falls today.", "Birds sing often.")
    write_word(tmp_path / "in" / "hello_02.pose", "hello")
    return tmp_path / "in"


@pytest.fixture
def corpus(tmp_path, sources):
    return build(sources, tmp_path / "corpus").corpus


def read(corpus, listing, *arguments):
    with Store(corpus) as store:
        return list(listing(store, *arguments))


def kinds(corpus):
    return {finding.kind for finding in check(corpus)}


def test_subtitles_give_sentences_and_names_give_clips(corpus):
    assert [s.text for s in read(corpus, list_sentences)] == [
        "Rain falls today.",
        "Birds sing often.",
    ]
    assert [clip.label for clip in read(corpus, list_annotations, "clip")] == ["hello"]
    assert kinds(corpus) == set()


def test_a_second_build_changes_nothing(corpus, sources):
    before = read(corpus, list_sentences), read(corpus, lambda s: list_arrays(s).values())
    os.utime(sources / "talk.pose", (1, 1))
    assert build(sources, corpus).tracked == 0
    assert (read(corpus, list_sentences), read(corpus, lambda s: list_arrays(s).values())) == before


def test_only_what_changed_is_done_again(corpus, sources):
    subtitles = sources / "talk.vtt"
    subtitles.write_text(subtitles.read_text().replace("Rain", "Snow"))
    write_word(sources / "thanks.pose", "thanks")
    summary = build([], corpus)
    assert (summary.tracked, summary.counts["videos"]) == (1, 3)
    assert read(corpus, list_sentences)[0].text == "Snow falls today."


def test_a_moved_folder_is_found_again_with_its_decisions(corpus, sources, tmp_path):
    with Store(corpus) as store:
        decide(store, "a", "sentence", next(list_sentences(store)).id, text="Corrected.")
    before = [(video.id, video.name) for video in read(corpus, list_videos)]
    moved = shutil.move(sources, tmp_path / "elsewhere")
    gone = build([], corpus)
    assert (len(gone.missing), gone.counts["sentences"], kinds(corpus)) == (2, 2, {"missing media"})
    assert build(moved, corpus).tracked == 0
    assert [(video.id, video.name) for video in read(corpus, list_videos)] == before
    assert read(corpus, list_sentences)[0].text == "Corrected."
    assert kinds(corpus) == set()


def test_a_source_is_called_as_its_file_is_after_a_rename_or_a_swap(corpus, sources):
    def names():
        assert build(sources, corpus).counts["videos"] == 2
        return [video.name for video in read(corpus, list_videos)]

    (sources / "hello_02.pose").rename(sources / "hello.pose")
    assert names() == ["hello", "talk"]
    (sources / "hello.pose").rename(sources / "aside")
    (sources / "talk.pose").rename(sources / "hello.pose")
    (sources / "aside").rename(sources / "talk.pose")
    assert names() == ["talk", "hello"]
    (sources / "more").mkdir()
    (sources / "talk.pose").rename(sources / "more" / "Hello.pose")
    assert names() == names() == ["more-Hello", "hello"]


def test_a_changed_source_is_reported_until_it_is_built(corpus, sources):
    write_word(sources / "hello_02.pose", "another")
    assert kinds(corpus) == {"changed media"}
    assert build(sources, corpus).tracked == 1
    assert kinds(corpus) == set()


def test_a_source_that_breaks_keeps_what_was_built(corpus, sources):
    (sources / "talk.pose").write_bytes(b"")
    summary = build(sources, corpus)
    assert summary.counts["sentences"] == 2
    assert [problem.cause for problem in summary.problems] == ["is empty"]


def test_a_damaged_array_is_found_and_made_again(corpus, sources):
    arrays = read(corpus, lambda store: list_arrays(store).values())
    written = arrays[0].path.stat().st_mtime_ns
    with arrays[0].path.open("rb+") as file:
        file.seek(2000)
        file.write(b"rot")
    os.utime(arrays[0].path, ns=(written, written))
    assert kinds(corpus) == {"damaged array"}
    build(sources, corpus)
    again = read(corpus, lambda store: list_arrays(store).values())
    assert [array.content_hash for array in again] == [array.content_hash for array in arrays]
    assert not arrays[0].path.exists()


def test_copies_and_namesakes_stay_separate_records(corpus, sources):
    (sources / "more").mkdir()
    shutil.copy(sources / "hello_02.pose", sources / "more" / "Hello_02.pose")
    build(sources, corpus)
    assert read(corpus, list_videos)[-1].name == "more-Hello_02"
    assert kinds(corpus) == {"duplicate videos"}


@pytest.mark.parametrize(
    "name", ["a'; DROP TABLE videos; --", "手語 %s", "-x", "caf\udce9", "a\nb"]
)
def test_any_file_name_works(tmp_path, name, cli):
    write_talk(tmp_path / "in" / f"{name}.pose", "Rain falls today.")
    summary = cli("build", tmp_path / "in", "--corpus", tmp_path / "c", "--json").json
    assert (summary["counts"]["sentences"], summary["problems"]) == (1, [])


def test_bad_files_are_skipped_with_their_causes_and_the_rest_is_built(tmp_path, sources, cli):
    (sources / "empty.mp4").touch()
    (sources / "page.mp4").write_text("<!DOCTYPE html><html><body>404</body></html>")
    (sources / "._talk.mp4").write_text("a resource fork")
    (sources / "loop").symlink_to(sources)
    (sources / "talk.vtt").write_text("WEBVTT\n\n00:xx --> yy\nbroken\n")
    run = cli("build", sources, "--corpus", tmp_path / "c", "--json")
    assert run.json["counts"]["videos"] == 2
    assert [Path(p["file"]).name for p in run.json["skipped"]] == ["empty.mp4", "page.mp4"]
    assert "empty.mp4: is empty" in run.err
    assert [Path(p["file"]).name for p in run.json["problems"]] == ["talk.vtt"]
    assert run.json["counts"]["labels"] == 1


def test_nothing_usable_is_a_failure(tmp_path, cli):
    (tmp_path / "in").mkdir()
    assert cli("build", tmp_path / "in", "--corpus", tmp_path / "c").code == 1
    missing = cli("build", tmp_path / "typo", "--corpus", tmp_path / "d")
    assert (missing.code, "typo" in missing.err, (tmp_path / "d").exists()) == (1, True, False)


@pytest.mark.parametrize(
    "option", [("--sign-language", "ASL"), ("--people", "0"), ("--box", "1,2"), ("--labels", "x")]
)
def test_wrong_usage_exits_with_2_and_makes_nothing(tmp_path, sources, cli, option):
    assert cli("build", sources, "--corpus", tmp_path / "c", *option).code == 2
    assert not (tmp_path / "c").exists()


def test_a_second_build_at_once_is_refused(corpus, sources):
    from filelock import FileLock

    with FileLock(corpus / "build.lock"), pytest.raises(InputError, match="another signloom"):
        build(sources, corpus)


def test_settings_are_remembered_until_changed(tmp_path, sources):
    corpus = build(sources, tmp_path / "c", labels="none").corpus
    assert build(sources, corpus).counts["labels"] == 0
    assert build(sources, corpus, labels="title").counts["labels"] >= 1


def test_the_demo_builds_its_sample_and_keeps_out_of_a_real_corpus(tmp_path, corpus, cli):
    counts = cli("demo", "--corpus", tmp_path / "demo", "--json").json["counts"]
    assert (counts["videos"], counts["sentences"], counts["labels"] >= 8) == (10, 8, True)
    assert cli("check", "--corpus", tmp_path / "demo").code == 0
    assert "mix real and synthetic" in cli("demo", "--corpus", corpus).err


def test_an_openpose_folder_is_read_at_the_rate_that_is_given(data, tmp_path):
    frame = next((data / "formats" / "openpose").iterdir())
    (folder := tmp_path / "in" / "hello").mkdir(parents=True)
    for number in range(60):
        shutil.copy(frame, folder / f"hello_{number:012}_keypoints.json")
    for rate, seconds in ((None, 2.4), (30, 2.0)):
        corpus = build(tmp_path / "in", tmp_path / "c", openpose_rate=rate).corpus
        (array,) = read(corpus, lambda store: list_arrays(store).values())
        assert (read(corpus, list_videos)[0].duration, array.span.end) == pytest.approx(
            [seconds] * 2
        )


def labels(corpus):
    videos = {video.id: video.path.name for video in read(corpus, list_videos)}
    return {videos[clip.video_id]: clip.label for clip in read(corpus, list_annotations, "clip")}


def test_a_clip_moved_to_another_folder_takes_that_label(tmp_path):
    for word, number in (("hello", 1), ("hello", 2), ("goodbye", 3)):
        write_word(tmp_path / "in" / word / f"{number}.pose", f"{word}{number}")
    corpus = build(tmp_path / "in", tmp_path / "c").corpus
    shutil.move(tmp_path / "in/hello/2.pose", tmp_path / "in/goodbye")
    build([], corpus)
    assert labels(corpus) == {"1.pose": "hello", "2.pose": "goodbye", "3.pose": "goodbye"}


def test_decisions_follow_the_content_when_a_name_is_taken_over(corpus, sources):
    with Store(corpus) as store:
        decide(store, "a", "annotation", next(list_annotations(store, "clip")).id, label="BIRD")
    shutil.move(sources / "hello_02.pose", sources / "old.pose")
    write_word(sources / "hello_02.pose", "another")
    build([], corpus)
    assert labels(corpus) == {"old.pose": "BIRD", "hello_02.pose": "hello"}
    for old, new in (("old", "spare"), ("hello_02", "old"), ("spare", "hello_02")):
        shutil.move(sources / f"{old}.pose", sources / f"{new}.pose")
    assert build([], corpus).tracked == 0
    assert labels(corpus) == {"hello_02.pose": "BIRD", "old.pose": "old"}


def test_a_moved_corpus_keeps_the_sources_that_it_owns(corpus, tmp_path, cli):
    build(write_word(corpus / "sources" / "up" / "thanks.pose", "thanks").parent, corpus)
    moved = Path(shutil.move(corpus, tmp_path / "moved"))
    assert (kinds(moved), build([], moved).tracked) == (set(), 0)
    assert cli("remove", "--corpus", moved, "--video", "thanks", "--yes").code == 0
    assert list((moved / "sources" / "up").iterdir()) == []


def test_a_sign_language_belongs_to_the_sources_that_it_came_with(tmp_path, sources):
    corpus = build(sources, tmp_path / "c", sign_language="bfi").corpus
    build(write_word(tmp_path / "other" / "thanks.pose", "thanks"), corpus)
    assert [video.sign_language for video in read(corpus, list_videos)] == ["bfi", "bfi", None]


def test_a_dictionary_that_has_gone_stops_no_build(tmp_path, sources):
    dictionary = write_word(tmp_path / "words" / "rain.pose", "rain").parent
    corpus = build(sources, tmp_path / "c", dictionary=dictionary).corpus
    shutil.move(dictionary, tmp_path / "away")
    assert [Path(problem.file).name for problem in build([], corpus).problems] == ["words"]
    shutil.move(tmp_path / "away", dictionary)
    assert build([], corpus).problems == []
