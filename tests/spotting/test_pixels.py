import shutil
from dataclasses import replace

import pytest

from signloom.core.records import Cue
from signloom.formats.subtitles import write_vtt

torch = pytest.importorskip("torch")


def test_an_i3d_spots_dictionary_words(cli, data, tmp_path, monkeypatch):
    """The weights are random and the pictures small, so this shows only that the path is whole."""
    from signloom.models.i3d import I3D
    from signloom.recognition.families import FAMILIES

    reading = replace(FAMILIES["bsl1k"].reading, size=32)
    monkeypatch.setitem(FAMILIES, "bsl1k", FAMILIES["bsl1k"]._replace(reading=reading))
    weights = {n: w for n, w in I3D(2).state_dict().items() if "num_batches" not in n}
    torch.save({"state_dict": weights}, tmp_path / "i3d.pth")
    (tmp_path / "words.txt").write_text("0\tbook\n1\tdrink\n")
    model = ("--model", tmp_path / "model")
    layout = ("--family", "bsl1k", "--labels", tmp_path / "words.txt")
    assert cli("convert-i3d", tmp_path / "i3d.pth", "--out", model[1], *layout).code == 0
    clip = min((data / "wlasl100").rglob("*.mp4"), key=lambda path: path.stat().st_size)
    (tmp_path / "clips").mkdir()
    shutil.copy(clip, tmp_path / "clips" / "book.mp4")
    write_vtt(tmp_path / "talk.vtt", [Cue(0, 1, "The books are here.")])

    options = (*model, "--dictionary", tmp_path / "clips", "--workers", 1, "--json")
    [found] = cli("spot", clip, tmp_path / "talk.vtt", *options, "--precision", 0).json
    assert found["label"] == "book" and found["start"] < found["end"]
    # With no decoy to outdo, nothing is sure.
    assert found["score"] == 0
    assert "needs subtitles" in cli("spot", clip, *options).err

    (tmp_path / "in").mkdir()
    shutil.copy(clip, tmp_path / "in/talk.mp4")
    shutil.copy(tmp_path / "talk.vtt", tmp_path / "in")
    corpus = ("--corpus", tmp_path / "corpus", "--precision", 0)
    built = cli("build", tmp_path / "in", *corpus, "--encoder", *options[1:]).json
    assert (built["counts"]["spottings"], built["problems"]) == (1, [])
