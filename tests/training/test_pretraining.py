"""The built-in encoder's data: what is kept out of it, and how bare hands get a body."""

import csv
import gzip
import json
from pathlib import Path

import numpy as np
import pytest

from signloom.api.training import train
from signloom.core.files import hash_of
from signloom.recognition.provenance import read_seen
from signloom.signs.encoder import SHIPPED
from signloom.signs.hands import Hands
from signloom.signs.memory import SignMemory
from signloom.training.wlasl_hands import HandClip, body_centred, read_hand_clips
from tests.recognition.corpora import Clip, make_corpus, synthetic_sign

pyarrow = pytest.importorskip("pyarrow")
parquet = pytest.importorskip("pyarrow.parquet")


def test_the_shipped_model_has_seen_no_val_or_test_clip_under_any_id(data):
    folder = data / "wlasl100"
    with gzip.open(folder / "WLASL_v0.3.json.gz") as file:
        instances = [clip for word in json.load(file) for clip in word["instances"]]
    sources = {c["video_id"]: (c["url"], c["frame_start"], c["frame_end"]) for c in instances}
    seen = read_seen(SHIPPED)[0].spans
    trained = {sources[key.rpartition("/")[2]] for key in seen if "/" in key}
    held, tracked = set(), {}
    with (folder / "clips.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            source = sources[Path(row["file"]).stem]
            if row["split"] != "train":
                held.add(source)
            if hash_of(folder / row["file"])[:16] in seen:
                tracked[Path(row["file"]).stem] = source
    assert (len(trained) > 7000, len(tracked) > 1400) == (True, True)
    assert not trained & held
    # WLASL gives this training clip a test clip's address, but they are different recordings.
    assert [name for name, source in tracked.items() if source in held] == ["28120"]


def write_bare(folder, clips):
    """Synthetic signs as a hand tracker would list them: in a stretched picture, in slot 0."""
    folder.mkdir()
    rows, lines = [], ["video_id,label,signer,split,frames"]
    for number, (label, part) in clips.items():
        sign = synthetic_sign(label, number)
        hand = sign.points[:, -21:] * (2.0, 3.0) + (100, 40)
        hand[:, 1:] -= hand[:, :1]
        rows += [[number, 0, frame, *points.round().ravel()] for frame, points in enumerate(hand)]
        lines.append(f"{number:05},{label},7,{part},{len(sign)}")
    names = ["video_id", "slot", "frame", *(f"{axis}{n}" for n in range(21) for axis in "xy")]
    columns = dict(zip(names, np.array(rows, np.int32).T, strict=True))
    parquet.write_table(pyarrow.table(columns), folder / "hands.parquet")
    (folder / "clips.csv").write_text("\n".join(lines))
    return folder


def test_one_tracked_clip_places_a_signers_other_clips(tmp_path, monkeypatch):
    # A lone hand gives no hint of where the body is, so the sides are taken as known here.
    monkeypatch.setattr("signloom.training.wlasl_hands._swaps", lambda _, seen, __: seen[:, 0])
    bare = read_hand_clips(write_bare(tmp_path / "h", {1: ("a", "train"), 2: ("b", "train")}))
    placed = body_centred(bare, {1: Hands.of(synthetic_sign("a", 1))})[1].hands
    expected = Hands.of(synthetic_sign("b", 2))
    assert np.abs(placed.points - expected.points)[:, 1].max() < 0.03


def test_hands_keep_their_sides_when_the_slots_change():
    from signloom.training.wlasl_hands import _swaps

    exchanged = np.array([False, False, True, True, False, True])
    left_and_right = np.linspace([0.4, -0.4], [0.2, -0.3], 6).astype(np.complex64)
    wrists = np.where(exchanged[:, None], left_and_right[:, ::-1], left_and_right)
    only_the_first_is_known = np.eye(1, 6)[0]
    assert (
        _swaps(wrists, np.ones((6, 2), bool), only_the_first_is_known).tolist()
        == exchanged.tolist()
    )


def test_a_test_clip_under_another_id_and_word_is_left_out(tmp_path):
    rows = [(1, "a", "train"), (2, "b", "train"), (3, "a", "val"), (4, "a", "test")]
    clips = [Clip(f"{n:05}", word, "7", part, synthetic_sign(word, n)) for n, word, part in rows]
    bare = {1: ("a", "train"), 5: ("c", "train"), 6: ("alias", "train"), 7: ("rare", "val")}
    bare |= {8: ("a", "val"), 9: ("c", "val"), 10: ("c", "val")}
    urls = {number: f"video{4 if number == 6 else number}" for number in range(1, 11)}
    listed = [{"video_id": n, "url": u, "frame_start": 1, "frame_end": -1} for n, u in urls.items()]
    (catalogue := tmp_path / "list.json").write_text(
        json.dumps([{"gloss": "c", "instances": listed}])
    )
    settings = {"hands": write_bare(tmp_path / "h", bare), "catalogue": catalogue, "epochs": 1}
    model = train("encoder", make_corpus(tmp_path / "c", clips), tmp_path / "m", settings=settings)
    assert model.description.labels == ("a", "b", "c", "rare")
    # Val clips teach only if their word is not the corpus's, and some are still held out.
    assert (model.description.data["examples"][1:], model.description.data["val"]) == ([1, 2, 1], 3)
    assert SignMemory.of(model).leads.argmax() == 2
    assert model.description.settings["hands"] == "h"


def test_a_hand_in_the_wrong_slot_is_known_by_its_shape():
    def signing(word, take):
        return Hands.of(synthetic_sign(word, take, frames=400))

    tracked = {take: signing("a", take) for take in range(8)}
    right = signing("a", 9)
    wrong = Hands(right.points[:, ::-1], right.seen[:, ::-1])
    bare = [HandClip(0, "a", "7", "train", tracked[0]), HandClip(9, "a", "7", "train", wrong)]
    assert body_centred(bare, tracked)[1].hands.seen.mean(axis=0).tolist() == [0, 1]
