import pytest

from signloom.core.records import Cue
from signloom.formats.subtitles import write_vtt


def test_the_published_wmt_table(cli, data):
    folder = data / "wmt-slt22"
    published = {
        "MSMunich.2": (0.568, 14.93),
        "SLT_UPC.1": (0.341, 13.52),
        "slattic.1": (0.251, 16.58),
    }
    for system, (bleu, chrf) in published.items():
        files = [next(folder.glob(f"*.{name}.txt")) for name in ("REFERENCE", system)]
        scores = cli("score", "translation", *files, "--json").json
        assert (round(scores["sacrebleu"], 3), round(scores["chrf"], 2)) == (bleu, chrf)
        assert "nw:2" in scores["chrf_signature"]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "recall"),
    [
        ("a b\nc d\n", "a b\r\nc d\r\n\r\n", 1),
        ("a b\nc d\n\n\n", "A  b\nc d", 1),
        ("\u00e4 b\nc d\n", "a\u0308 b\nc d\n", 1),
        ("a b\nc d\n", "a b\n\n", 0.5),
        ("a b\nc d\n", "\nc\u2028d\n", 0.5),
    ],
)
def test_lines_as_people_save_them(cli, tmp_path, reference, hypothesis, recall):
    (tmp_path / "ref.txt").write_bytes(reference.encode("utf-16"))
    (tmp_path / "hyp.txt").write_bytes(hypothesis.encode("utf-8-sig"))
    scores = cli("score", "translation", tmp_path / "ref.txt", tmp_path / "hyp.txt", "--json").json
    assert (scores["recall"], scores["sentences"]) == (recall, 2)


def test_unequal_counts_are_refused(cli, tmp_path):
    write_vtt(tmp_path / "two.vtt", [Cue(0, 1, "a"), Cue(1, 2, "b")])
    write_vtt(tmp_path / "one.vtt", [Cue(0, 1, "a")])
    for kind in ("alignment", "translation"):
        outcome = cli("score", kind, tmp_path / "two.vtt", tmp_path / "one.vtt")
        assert outcome.code == 1
        assert "one.vtt: has 1 " in outcome.err


def test_folders_are_pooled_and_must_be_complete(cli, data, tmp_path):
    truth = data / "dgs" / "truth"
    scores = cli("score", "alignment", truth, data / "dgs" / "episodes", "--json").json
    assert round(scores["f1@0.50"], 1) == 23.6
    assert "lacks 3 of the 3" in cli("score", "alignment", truth, tmp_path).err
