"""What the commands for single files share."""

import pytest

import signloom
from signloom.formats.subtitles import write_vtt
from tests.docs.stand_ins import film, story


@pytest.fixture
def talk(tmp_path):
    keypoints, cues = story(count=2)
    film(tmp_path / "talk.mp4", keypoints)
    write_vtt(tmp_path / "talk.vtt", cues)
    return tmp_path / "talk.mp4"


def test_a_video_with_keypoints_beside_it_is_still_a_video(talk, tmp_path):
    signloom.segment(talk, tmp_path / "new.eaf")
    assert 'talk.mp4"' in (tmp_path / "new.eaf").read_text("utf-8")


def test_one_path_may_stand_for_a_list(talk):
    (answer,) = signloom.recognize(str(talk), sign_language=" ASE")
    assert (answer.file, len(answer.predictions)) == (str(talk), 5)


@pytest.mark.parametrize("command", ["sentences", "align", "sync", "blur"])
def test_a_wrong_output_is_refused_before_any_work(cli, talk, tmp_path, command):
    subtitles = talk.with_suffix(".vtt")
    inputs = {"sentences": [subtitles], "blur": [talk]}.get(command, [talk, subtitles])
    for out, code, message in (
        (tmp_path, 2, "is a folder"),
        (tmp_path / "out.doc", 2, "must end in"),
        (inputs[-1], 1, "also an input"),
    ):
        run = cli(command, *inputs, "--out", out)
        assert (run.code, message in run.err) == (code, True)
