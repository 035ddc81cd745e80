import numpy as np
import pympi
import pytest

from benchmarks.interpreting import speak
from signloom.core.records import Cue
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import read_cues, write_vtt
from tests.alignment.signer import hits, moved, programme, signer
from tests.drawn import write_word

TRUTH = [*programme(9), Cue(95, 99, "Zwei\nZeilen & <ein> Ä")]
SPOKEN = speak(TRUTH, np.random.default_rng(0))


@pytest.fixture
def files(tmp_path):
    write_pose(tmp_path / "talk.pose", [signer(TRUTH, 105)])
    write_vtt(tmp_path / "talk.vtt", SPOKEN)
    return tmp_path / "talk.pose", tmp_path / "talk.vtt"


def test_the_same_cues_come_out_moved(cli, files, tmp_path):
    result = cli("align", *files, "--out", tmp_path / "out.vtt", "--json").json
    written = read_cues(tmp_path / "out.vtt")
    assert [cue.text for cue in written] == [cue.text for cue in TRUTH]
    assert hits(TRUTH, written) == 1
    assert min(cue["confidence"] for cue in result) > 0.5


@pytest.mark.parametrize(("method", "lag"), [("spoken", 0), ("shifted", 2.7)])
def test_baselines(cli, files, method, lag):
    starts = [cue["start"] for cue in cli("align", *files, "--method", method, "--json").json]
    assert starts == pytest.approx([cue.start + lag for cue in SPOKEN], abs=0.002)


def test_fixed_cues_are_matched_by_their_words(cli, files, tmp_path):
    write_vtt(tmp_path / "fixed.vtt", [Cue(30.5, 31.25, TRUTH[3].text)])
    cue = cli("align", *files, "--fixed", tmp_path / "fixed.vtt", "--json").json[3]
    assert (cue["start"], cue["end"]) == (30.5, 31.25)
    write_vtt(tmp_path / "fixed.vtt", [Cue(1, 2, "other")])
    assert "lack" in cli("align", *files, "--fixed", tmp_path / "fixed.vtt", "--json").err


def test_spotted_words_find_their_sentences_among_unsubtitled_ones(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SIGNLOOM_CACHE", str(tmp_path / "cache"))
    words = ["garten", "regen", "vogel", "baum", "morgen", "wasser", "blume", "haus"]
    for word in words:
        write_word(tmp_path / "words" / f"{word}.pose", word)
    phrases = [(1.0, ["erst", word, "dann"]) for word in ["eins", "zwei", *words, "drei"]]
    keypoints, spans = perform(phrases)
    write_pose(tmp_path / "talk.pose", [keypoints])
    truth = [Cue(*span, f"Erst {word}.") for span, word in zip(spans[2:], words, strict=False)]
    write_vtt(tmp_path / "talk.de.vtt", moved(truth, spans[1].start - spans[2].start))

    def share_right(*options):
        files = (tmp_path / "talk.pose", tmp_path / "talk.de.vtt")
        assert cli("align", *files, "--out", tmp_path / "out.vtt", *options).code == 0
        return hits(truth, read_cues(tmp_path / "out.vtt"))

    assert share_right() == 0
    assert share_right("--dictionary", tmp_path / "words") > 0.8


def test_a_sign_language_with_no_vocabulary_goes_by_motion_alone(cli, files):
    outcome = cli("align", *files, "--sign-language", "bfi", "--json")
    assert outcome.json == cli("align", *files, "--json").json
    assert "no built-in vocabulary for 'bfi'" in outcome.err


def test_no_cues(cli, files):
    write_vtt(files[1], [])
    assert cli("align", *files, "--json").json == []


def test_the_input_is_never_overwritten(cli, files):
    before = files[1].read_bytes()
    assert cli("align", *files, "--out", files[1]).code == 1
    assert files[1].read_bytes() == before


def test_unusable_input_is_named(cli, files):
    write_vtt(files[1], moved(SPOKEN, 900))
    assert "after the video ends" in cli("align", *files, "--json").err
    write_pose(files[0], [signer([], 20)])
    assert "talk.pose: shows no signing" in cli("align", *files, "--json").err


@pytest.mark.parametrize(
    "options",
    [[], ["--out", "x.txt"], ["--json", "--method", "sat"], ["--json", "--lag", "nan"]],
)
def test_wrong_usage(cli, files, options):
    assert cli("align", *files, *options).code == 2


def test_segment_writes_tiers_and_keeps_an_existing_file(cli, files, tmp_path):
    out = tmp_path / "talk.eaf"
    found = cli("segment", files[0], "--out", out, "--json").json
    tiers = pympi.Eaf(str(out))
    assert len(tiers.get_annotation_data_for_tier("sentences")) == len(TRUTH)
    assert len(tiers.get_annotation_data_for_tier("signs")) == len(found["signs"]) > len(TRUTH)
    assert cli("segment", files[0], "--out", out).code == 1
