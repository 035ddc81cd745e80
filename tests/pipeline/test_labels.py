"""The labels stage in a build. Unless a test takes `data`, its sources are synthetic keypoints."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from signloom.api.build import build
from signloom.core.arrays import join_keypoints
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos, rename_videos
from signloom.curation.clips import TOO_LONG
from signloom.curation.folders import PERHAPS_A_TOPIC, SEVERAL_SIGNS
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.workers.pool import Workers
from tests import face_weights
from tests.drawn import write_word


@pytest.fixture(autouse=True)
def _no_worker_processes(monkeypatch):
    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def clips_of(corpus):
    with Store(corpus) as store:
        return list(list_annotations(store, "clip"))


def built(folder, **settings):
    return clips_of(build(folder, folder.parent / "corpus", **settings).corpus)


def labels(clips):
    return [clip.label for clip in clips]


def test_performances_are_trimmed_and_separated_and_keep_the_original_span(folder):
    keypoints, spans = perform([(3.0, ["apple"]), (2.0, ["apple"])])
    write_pose(folder / "apple.pose", [keypoints])
    clips = built(folder)
    assert labels(clips) == ["apple", "apple"]
    np.testing.assert_allclose([clip.span for clip in clips], spans, atol=0.5)
    assert all(Span(*clip.meta["original"]) == keypoints.span for clip in clips)
    assert all(clip.flag is None and len(clip.meta["box"]) == 4 for clip in clips)


def write_words(folder, words):
    for number, (name, word) in enumerate(words.items()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_word(folder / f"{name}.pose", word, pause=0.3 + number / 10)


def names_in(corpus):
    with Store(corpus) as store:
        return sorted(video.name for video in list_videos(store))


def test_a_folder_labels_its_clips_only_if_they_look_like_one_sign(folder, data, cli):
    face_weights.install()
    write_words(folder, {"book/1": "book", "book/2": "book", "Animals/IMG_0007": "bird"})
    (folder / "Family").mkdir()
    for number, word in enumerate(("brother", "eat", "walk")):
        shutil.copy(data / "asl-words" / f"{word}.mkv", folder / "Family" / f"{number}.mkv")
    corpus = folder.parent / "corpus"
    assert "The folder Family seems to hold several" in cli("build", folder, "--corpus", corpus).err
    assert [(clip.label, clip.flag) for clip in clips_of(corpus)] == [
        ("animals", PERHAPS_A_TOPIC.flag),
        *[(None, SEVERAL_SIGNS.flag)] * 3,
        *[("book", None)] * 2,
    ]
    assert labels(built(folder, labels="title")) == ["animals", *["family"] * 3, "book", "book"]


def test_videos_are_named_so_that_a_person_recognises_them(folder):
    names = ["book/1", "book/2", "milk/1", "a/x/cat", "b/x/cat", "a/dog", "b/dog", "b/00618", "7"]
    write_words(folder, {name: name for name in names})
    expected = ["00618", "7", "a-dog", "a-x-cat", "b-dog", "b-x-cat", "book-1", "book-2", "milk-1"]
    assert names_in(build(folder, folder.parent / "corpus").corpus) == expected


def test_names_that_videos_already_have_outlast_new_namesakes_and_a_move(folder):
    write_words(folder, {"book/1": "book", "milk/1": "milk"})
    corpus = build(folder, folder.parent / "corpus").corpus
    with Store(corpus) as store, store.transaction():
        rename_videos(store, {1: "1-2", 2: "1"})
    write_words(folder, {"cat/1": "cat"})
    build(folder.rename(folder.with_name("moved")), corpus)
    assert names_in(corpus) == ["1", "1-2", "cat-1"]


def test_a_held_sign_is_one_performance(folder):
    keypoints, (span,) = perform([(1.0, ["apple", "pear"])])
    middle = round(span.middle * 25)
    rows = np.r_[:middle, [middle] * 25, middle : len(keypoints)]
    held = replace(keypoints, points=keypoints.points[rows], confidence=keypoints.confidence[rows])
    write_pose(folder / "apple.pose", [held])
    assert len(built(folder)) == 1


def test_long_signing_is_flagged(folder):
    write_pose(folder / "apple.pose", [perform([(1.0, ["apple", "pear"] * 12)])[0]])
    assert [clip.flag for clip in built(folder)] == [TOO_LONG]


def test_a_still_picture_gives_no_clip_and_is_reported(folder):
    keypoints, (span,) = perform([(1.0, ["apple"])])
    one = keypoints.during(Span(span.middle, span.middle + 0.04))
    still = join_keypoints([replace(one, start=frame / 25) for frame in range(75)])
    write_pose(folder / "apple.pose", [still])
    summary = build(folder, folder.parent / "corpus")
    assert clips_of(summary.corpus) == []
    assert any("nobody signs" in problem.cause for problem in summary.problems + summary.skipped)


def test_a_word_list_gives_clips_and_no_sentences(folder):
    keypoints, spans = perform([(1.5, ["cat"]), (1.5, ["dog"])])
    write_pose(folder / "lesson01.pose", [keypoints])
    cues = [Cue(*span.padded(0.6), word) for span, word in zip(spans, ("CAT", "Dog"), strict=True)]
    write_vtt(folder / "lesson01.vtt", [*cues, Cue(0.0, 0.8, "Animals")])
    summary = build(folder, folder.parent / "corpus")
    assert labels(clips_of(summary.corpus)) == ["cat", "dog"]
    assert summary.counts["sentences"] == 0


def test_the_info_file_gives_the_title_and_a_missing_source_loses_nothing(folder):
    write_word(folder / "C37R_Ix8-qs.pose", "apple")
    assert labels(built(folder)) == [None]
    info = folder / "C37R_Ix8-qs.info.json"
    info.write_text(json.dumps({"title": "How to sign APPLE in ASL", "description": None}))
    assert labels(built(folder)) == ["apple"]
    shutil.rmtree(folder)
    folder.mkdir()
    write_word(folder / "pear.pose", "pear")
    assert labels(built(folder)) == ["apple", "pear"]


def test_a_broken_info_file_is_named_and_the_file_name_is_used(folder):
    write_word(folder / "pear.pose", "pear")
    (folder / "pear.info.json").write_text('{"title": ')
    summary = build(folder, folder.parent / "corpus")
    assert labels(clips_of(summary.corpus)) == ["pear"]
    assert [problem.file for problem in summary.problems] == [str(folder / "pear.info.json")]


def test_a_talk_whose_subtitles_are_broken_is_not_labelled_by_its_name(folder):
    write_word(folder / "weather.pose", "rain")
    (folder / "weather.vtt").write_text("<html>not found</html>")
    assert built(folder) == []


def test_an_elan_export_beside_the_sources_takes_no_clip_away(folder, cli):
    write_word(folder / "pear.pose", "pear")
    before = built(folder)
    assert cli("export", "elan", "--corpus", folder.parent / "corpus", "--out", folder).code == 0
    assert built(folder) == before != []


def test_labels_none_takes_the_mined_clips_away(folder):
    write_word(folder / "pear.pose", "pear")
    assert labels(built(folder)) == ["pear"]
    assert built(folder, labels="none") == []


def test_synonyms_merge_mined_labels_but_not_a_persons(folder, cli, tmp_path):
    for word in ("dad", "daddy", "father"):
        write_word(folder / f"{word}.pose", word)
    corpus, file = tmp_path / "corpus", tmp_path / "synonyms.txt"
    clips = built(folder)
    with Store(corpus) as store:
        decide(store, "tester", "annotation", clips[1].id, label="daddy")
    file.write_text("Father, Dad, Daddy\n")
    done = cli("synonyms", file, "--corpus", corpus, "--json").json
    assert done == {"classes": 1, "labels_before": 3, "labels": 2}
    assert labels(built(folder)) == ["father", "daddy", "father"]
    file.write_text("mother, mom\n")
    assert labels(built(folder, synonyms=file)) == ["dad", "daddy", "father"]
    file.unlink()
    assert labels(built(folder)) == ["dad", "daddy", "father"]


def test_a_word_in_two_classes_is_refused(folder, cli, tmp_path):
    write_word(folder / "right.pose", "right")
    built(folder)
    (tmp_path / "s.csv").write_text("correct,right\nlaw,right\n")
    outcome = cli("synonyms", tmp_path / "s.csv", "--corpus", tmp_path / "corpus")
    assert outcome.code == 1
    assert "s.csv: puts 'right' with both 'correct' and 'law'" in outcome.err


def test_msasls_own_synonyms(folder, data):
    for word in ("mom", "bike"):
        write_word(folder / f"{word}.pose", word)
    clips = built(folder, synonyms=data / "msasl" / "MS-ASL.zip")
    assert labels(clips) == ["bicycle", "mother"]


def test_a_real_lesson_is_labelled_by_its_text_and_not_by_its_logo_or_name(folder, data):
    face_weights.install()
    shutil.copy(data / "psl-captions" / "videos" / "lesson17.mp4", folder / "apple.mp4")
    clips = built(folder)
    assert labels(clips) == ["however", "however"]
    assert clips[0].span.end < clips[1].span.start


def test_a_span_is_split_where_one_signer_follows_another(folder, data):
    face_weights.install()
    sources = [data / "asl-words" / f"{word}.mkv" for word in ("eat", "milk")]
    write_video(folder / "apple.mp4", (f.rgb() for path in sources for f in read_frames(path)))
    first, second = built(folder, labels="title")
    assert labels([first, second]) == ["apple", "apple"]
    assert first.span.end <= 1.7
    assert second.span.start >= 1.5
    with Store(folder.parent / "corpus") as store:
        signer_of = {track.id: track.signer_id for track in list_tracks(store)}
    assert len({signer_of[first.track_id], signer_of[second.track_id]} - {None}) == 2
