"""Small files in the layouts that people have reported, each through its own command."""

import re
import shutil
from pathlib import Path

import pytest
from pose_format import Pose

from signloom.api.corpus import Corpus
from signloom.formats.pose import read_pose
from signloom.formats.subtitles import read_cues
from tests.datasets.making import brief, records

CHECKS = {}


def case(folder):
    def register(check):
        CHECKS.setdefault(folder, []).append(check)
        return check

    return register


def imported(cli, *arguments, corpus="corpus"):
    done = cli("import", *arguments, "--corpus", corpus)
    assert done.code == 0, done.err
    return list(Corpus(corpus).samples(load=()))


def sentences_of(cli, name):
    assert cli("sentences", name, "--out", "out.vtt").code == 0
    return read_cues("out.vtt")


def owners(corpus, kind):
    """Each record's video, signer and span."""
    corpus = Corpus(corpus)
    videos = {video.id: video.name for video in corpus.videos()}
    signers = {signer.id: signer.key for signer in corpus.signers()}
    tracks = {track.id: signers.get(track.signer_id) for track in corpus.tracks()}
    return sorted((videos[r.video_id], tracks[r.track_id], *r.span) for r in corpus.records(kind))


@case("reduced-pose")
def same_words_without_the_nose(cli):
    answers = cli("recognize", "reduced.pose", "with-nose.pose", "--sign-language", "ase", "--json")
    reduced, whole = ([one["label"] for one in answer["predictions"]] for answer in answers.json)
    assert len(reduced) == 5
    assert reduced[:3] == whole[:3]


@case("time-columns")
def milliseconds_in_a_heading(cli):
    imported(cli, "clips", "elan-export.txt")
    assert brief("corpus") == [("BOOK", 2, 2.6), ("HOUSE", 1, 1.5)]


@case("time-columns")
def two_videos_by_their_names(cli):
    imported(cli, "clips", "how2sign.csv")
    assert [(video, *span) for video, _, *span in owners("corpus", "sentences")] == [
        ("abcdefghijk-1-rgb_front", 1.5, 4.25),
        ("abcdefghijk-1-rgb_front", 5, 8.5),
        ("abcdefghijk-2-rgb_front", 2, 6),
    ]


@case("headings")
def participants_are_signers(cli):
    imported(cli, "clips", "citizen-train.csv")
    assert [row[:2] for row in owners("corpus", "clips")] == [("one", "P1"), ("two", "P2")]


@case("headings")
def whole_videos_with_signer_glosses_and_text(cli):
    imported(cli, "clips", "phoenix.csv")
    assert set(owners("corpus", "sentences")) == {
        ("one", "Signer01", 0, 2),
        ("two", "Signer02", 0, 2),
    }
    found = records("corpus", "sentences")
    assert [(one.text, one.meta["glosses"], one.flag) for one in found] == [
        ("morgen scheint die sonne", ["MORGEN", "SONNE"], None),
        ("die nacht wird kalt", ["NACHT", "KALT"], None),
    ]


@case("end-past-video")
def times_past_the_end(cli):
    done = cli("import", "clips", "clips.csv", "--corpus", "refused")
    assert done.code != 0
    assert "milliseconds" in done.err
    with Path("clips.csv").open("a") as table:
        table.writelines(f"one.mp4,W{n},{n / 4},{n / 4 + 0.2}\n" for n in range(6))
    imported(cli, "clips", "clips.csv")
    assert [clip.label for clip in records("corpus") if clip.flag] == ["TREE"]


@case("elan-hands")
def two_hands_and_two_cameras(cli):
    imported(cli, "elan", ".")
    clips = {clip.label: clip for clip in records("corpus")}
    assert len(records("corpus")) == len(clips) == 5
    (first,) = {clips[label].video_id for label in ("HUIS", "IK", "BOEK")}
    assert all(clips[label].video_id != first or clips[label].flag for label in ("JA", "AUTO"))
    chosen = imported(cli, "elan", ".", "--participant", "i2=i041", corpus="chosen")
    assert {one["label"] for one in chosen if one["video"] == "s01_i041"} == {"JA", "AUTO"}


@case("elan-metadata")
def remarks_are_no_sentence(cli):
    imported(cli, "elan", ".")
    assert len(records("corpus", "sentences")) == 1


@case("subtitle-names")
def a_sentence_for_each_source(cli):
    assert cli("build", ".", "--corpus", "corpus", "--workers", 1).code == 0
    videos = {video.id: video.name.split()[0] for video in Corpus("corpus").videos()}
    assert sorted((videos[one.video_id], one.text) for one in records("corpus", "sentences")) == [
        ("News", "A named track from YouTube."),
        ("Talk", "A track filed under ASL."),
    ]


@case("few-marks")
def one_sentence_to_a_cue(cli):
    found = sentences_of(cli, "with-one-question.srt")
    assert len(found) == 8
    assert found == read_cues("with-one-question.srt")


@case("teams")
def unpadded_milliseconds(cli):
    spans = [cue.span for cue in sentences_of(cli, "teams.vtt")]
    assert spans == [(0, 1.25), (2.09, 2.76), (4.08, 6.07)]


@case("zoom-speakers")
def no_speakers_name(cli):
    said = [cue.text.rpartition(": ")[2] for cue in read_cues("zoom.vtt")]
    assert [cue.text for cue in sentences_of(cli, "zoom.vtt")] == said


@case("wholebody")
def coco_wholebody_is_read(cli):
    assert cli("segment", "wholebody.pose", "--out", "out.eaf").code == 0


@case("four-coordinates")
def four_coordinates_are_read_by_x_and_y(cli):
    assert cli("segment", "four-coordinates.pose", "--out", "out.eaf").code == 0
    theirs = Pose.read(Path("four-coordinates.pose").read_bytes()).body.data[:, 0, :, :2].filled(0)
    assert (read_pose("four-coordinates.pose")[0].points == theirs).all()


@pytest.mark.parametrize(
    ("folder", "check"), [(folder, check) for folder in CHECKS for check in CHECKS[folder]]
)
def test_a_reported_file_gives_its_right_value(data, tmp_path, monkeypatch, cli, folder, check):
    for file in (data.parent / "cases" / folder).iterdir():
        shutil.copyfile(file, tmp_path / file.name)
    monkeypatch.chdir(tmp_path)
    check(cli)


def test_every_row_of_the_list_has_a_check(data):
    listed = (data.parent / "cases" / "README.md").read_text(encoding="utf-8")
    rows, folder = {}, None
    for name in re.findall(r"^\| (?:`([\w-]+)` )?\| `", listed, re.MULTILINE):
        folder = name or folder
        rows[folder] = rows.get(folder, 0) + 1
    assert rows == {folder: len(checks) for folder, checks in CHECKS.items()}
