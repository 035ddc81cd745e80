import json
import pickle
import shutil

import lmdb
import numpy as np
import pytest
from hypothesis import given
from scipy.io import savemat

from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.core.skeleton import BODY, SIGNING
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.links import LinkedArray
from signloom.corpus.tables.sentences import set_timing
from signloom.datasets.bobsl_spottings import SpottingFiles
from signloom.datasets.features import feature_span, read_features
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.formats.via import ViaSegment, write_project
from signloom.pipeline.build import ensure_keypoints
from tests.datasets.making import (
    ANY_JSON,
    EPISODES,
    LAYOUTS,
    brief,
    records,
    spotted,
    tar_of,
    video,
    write_bobsl,
    write_json,
)

TRAIN, VAL, TEST = EPISODES


def by_layer(corpus):
    with Store(corpus) as store:
        names = {layer.id: layer.name for layer in list_layers(store)}
    return sorted(
        (names[s.layer_id], s.label, *s.span, s.verdict) for s in records(corpus, "spottings")
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_corpus(tmp_path, layout):
    tally = import_dataset("bobsl", write_bobsl(tmp_path / "in", layout), tmp_path / "c")
    assert tally.problems == []
    corpus = Corpus(tmp_path / "c")
    assert [
        (p["videos"], p["sentences"], p["spottings"]) for p in corpus.stats()["splits"].values()
    ] == [(1, 2, 2), (1, 2, 1), (1, 2, 2)]
    assert [(v.name, v.meta["title"]) for v in corpus.videos()] == [
        (e, 'The "best" show') for e in EPISODES
    ]
    assert by_layer(tmp_path / "c") == [
        ("bobsl-dictionary", "pear", 9.88, 10.88, None),
        ("bobsl-mouthing", "apple", 0.0, 0.36, None),
        ("bobsl-mouthing", "apple", 9.4, 10.16, None),
        ("bobsl-mouthing", "names", 3.4, 4.16, None),
        ("bobsl-verified-dictionary", "pear", 9.88, 10.88, "correct"),
    ]
    first, second = records(tmp_path / "c", "sentences")[-2:]
    assert (first.timings, first.flag) == ({"subtitle": (5, 7), "manual": (8, 10)}, None)
    assert (second.text, second.signed, second.meta["remark"]) == (
        "It is magic.",
        False,
        "[NOT SIGNED]",
    )


def test_the_released_episode_lists(data, tmp_path):
    import_dataset("bobsl", data / "bobsl", tmp_path / "c")
    corpus = Corpus(tmp_path / "c")
    assert [part["videos"] for part in corpus.stats()["splits"].values()] == [1658, 32, 250]
    assert sum("aligned by people" in one.meta for one in corpus.videos()) == 55
    assert corpus.stats()["videos"] == 2212


def test_import_then_export_loses_nothing(tmp_path):
    root = write_bobsl(tmp_path / "in")
    (root / "features/i3d_c2281").mkdir(parents=True)
    np.save(root / f"features/i3d_c2281/{VAL}.npy", np.eye(4, dtype=np.float16))
    import_dataset("bobsl", root, tmp_path / "c")
    export("bobsl", tmp_path / "c", out := tmp_path / "out")
    for file in root.rglob("*.vtt"):
        assert read_cues(out / file.relative_to(root)) == read_cues(file)
    assert json.loads((out / "subset2episode.json").read_text()) == json.loads(
        (root / "subset2episode.json").read_text()
    )
    verified = json.loads((out / "spottings/verified_dict_spottings.json").read_text())
    assert verified == {"test": {"pear": spotted(TEST, 10.0, anno_idx=[7])}}
    assert (np.load(out / f"features/i3d/{VAL}/features.npy") == np.eye(4)).all()
    import_dataset("bobsl", out, tmp_path / "again")
    assert by_layer(tmp_path / "again") == by_layer(tmp_path / "c")
    assert Corpus(tmp_path / "again").videos()[0].meta["title"] == 'The "best" show'


def test_importing_again_adds_videos_and_keeps_ids_and_our_timings(tmp_path):
    root, corpus = write_bobsl(tmp_path / "in"), tmp_path / "c"
    import_dataset("bobsl", root, corpus)
    first, spottings = records(corpus, "sentences")[0], records(corpus, "spottings")
    with Store(corpus) as store:
        set_timing(store, first.video_id, "aligned", {first.id: Span(6, 9)})
    video(tmp_path / f"elsewhere/videos/{VAL}.mp4", 150)
    assert import_dataset("bobsl", root, corpus, parts=[tmp_path / "elsewhere"]).videos_found == 1
    again = records(corpus, "sentences")
    assert (len(again), again[0].id, again[0].span) == (6, first.id, (6, 9))
    assert records(corpus, "spottings") == spottings


@pytest.mark.parametrize("step", [1, -1])
def test_parts_may_be_imported_one_by_one(tmp_path, step):
    root = write_bobsl(tmp_path / "in", "v1.4")
    import_dataset("bobsl", root, tmp_path / "whole")
    for part in sorted((root / "bobsl/v1.4").iterdir())[::step]:
        import_dataset("bobsl", part, tmp_path / "c")

    def outcome(corpus):
        found = [
            (s.text, sorted(s.timings.items()), s.signed, s.flag)
            for s in records(corpus, "sentences")
        ]
        return Corpus(corpus).stats(), sorted(found)

    assert outcome(tmp_path / "c") == outcome(tmp_path / "whole")


def test_damage_costs_only_the_record_or_file_that_has_it(tmp_path):
    root = write_bobsl(tmp_path / "in")
    words = {
        "a": spotted(TRAIN, 1.0, "soon", -4.0),
        "b": {"names": [TRAIN], "global_times": []},
        "c": 3,
    }
    write_json(root / "spottings/attention_spottings.json", {"train": words})
    (root / f"subtitles/audio-aligned/{TRAIN}.vtt").write_text("<html>")
    write_vtt(root / f"subtitles/manually-aligned/{VAL}.vtt", [Cue(1, 2, "Only one.")])
    tally = import_dataset("bobsl", root, tmp_path / "c")
    for place in ("train, 'a': row 2", "train, 'b'", "train, 'c'", f"{TRAIN}.vtt", "has 1 cues"):
        assert place in "\n".join(tally.problems)
    assert (tally.spottings, tally.sentences, tally.flagged) == (7, 5, 3)


@given(ANY_JSON, ANY_JSON)
def test_any_row_of_a_spotting_file_spares_its_neighbour(tmp_path, name, time):
    columns = {"names": [name, "last"], "global_times": [time, 2.0], "probs": [time, 1]}
    files = SpottingFiles([write_json(tmp_path / "mouthings.json", {"val": {"a": columns}})], [])
    assert [found.peaks.tolist() for _, found in files.of("last")] == [[2.0]]


def test_pickled_spottings_and_continuous_glosses(tmp_path):
    root = write_bobsl(tmp_path / "in", "v1.4")
    columns = {
        "episode_name": np.array([f"{VAL}.mp4"] * 2),
        "annot_word": ["a", "b"],
        "annot_time": np.array([2.0, 4.0]),
    }
    (root / "mouthing_spottings_v2.pkl").write_bytes(pickle.dumps(columns))
    (root / "all_spottings.pkl").write_bytes(pickle.dumps(columns | {"annot_type": ["P", "M*"]}))
    project = root / "manual_annotations/continuous_sign_sequences/one.json"
    write_project(
        project,
        f"{TEST}.mp4",
        {"gloss": ()},
        [ViaSegment(Span(1, 2), {"gloss": "me*P"})],
    )
    assert import_dataset("bobsl", root, tmp_path / "c").problems == []
    assert [row[:4] for row in by_layer(tmp_path / "c") if row[1] in "ab"] == [
        ("bobsl-mouthing-v2", "a", 1.64, 2.44),
        ("bobsl-mouthing-v2", "b", 3.64, 4.44),
        ("bobsl-pseudo-label", "a", 2.0, 2.76),
    ]
    assert brief(tmp_path / "c") == [("me*P", 1, 2)]
    export("bobsl", tmp_path / "c", tmp_path / "out")
    import_dataset("bobsl", tmp_path / "out", tmp_path / "again")
    assert by_layer(tmp_path / "again") == by_layer(tmp_path / "c")
    assert brief(tmp_path / "again") == [("me*P", 1, 2)]


def numbered_rows(count):
    return np.arange(count, dtype=np.float32)[:, None] + [0, 0.5]


@pytest.mark.parametrize("form", ["4", "5", "npy"])
def test_i3d_features_are_read_in_place_at_their_true_times(tmp_path, form):
    root = write_bobsl(tmp_path / "in")
    folder = root / "features/i3d_c2281_16f_m8_-15_4_d0.8_-3_22" / TRAIN
    folder.mkdir(parents=True)
    if form == "npy":
        np.save(folder / "features.npy", numbered_rows(80))
    else:
        savemat(folder / "features.mat", {"names": "abc", "preds": numbered_rows(80)}, format=form)
    import_dataset("bobsl", root, tmp_path / "c")
    samples = Corpus(tmp_path / "c").samples("sentences", load="features")
    assert (len(samples), samples.missing) == (2, 3)
    # Row i is centred at 0.16 i + 0.32 s, and the sentence runs from 5 to 7 s.
    assert samples[0]["features"].tolist() == numbered_rows(42)[30:].tolist()
    assert list((tmp_path / "c").rglob("*.npy")) == []
    shutil.rmtree(folder)
    with pytest.raises(InputError, match="import it again"):
        samples[0]


def test_swin_features_from_arrays_and_from_a_database(tmp_path):
    np.save(tmp_path / "a.npy", numbered_rows(247))
    assert (
        read_features(LinkedArray(tmp_path / "a.npy", {"model": "swin", "duration": 40})).axis.rate
        == 6.25
    )
    root = write_bobsl(tmp_path / "in")
    with (
        lmdb.open(str(root / "lmdb-feats_vswin_t-bs256_float16")) as database,
        database.begin(write=True) as writing,
    ):
        for episode in (TRAIN, VAL):
            for row, values in enumerate(numbered_rows(100)):
                if (episode, row) != (VAL, 60):
                    writing.put(
                        f"{episode}/{row + 1:07d}.np".encode(), values.astype("<f2").tobytes()
                    )
    import_dataset("bobsl", root, tmp_path / "c")
    samples = Corpus(tmp_path / "c").samples("sentences", load="features", features="swin")
    assert samples[0]["features"][[0, -1], 0].tolist() == [59, 83]
    link = LinkedArray(root / "lmdb-feats_vswin_t-bs256_float16", {"model": "swin", "episode": VAL})
    assert feature_span(link).end == pytest.approx(8.56)
    with pytest.raises(InputError, match="lacks row 60"):
        samples[2]


@pytest.mark.parametrize("inner", [None, f"{TRAIN}.tar.gz", "part-1.tar.gz"])
def test_keypoints_come_from_archives_in_any_order(tmp_path, inner):
    def frame(number):
        body = [[100 + number, 50 + 10 * point, 0.9] for point in range(25)]
        body[2][0], body[5][0] = 60 + number, 140 + number
        return json.dumps({"people": [{"pose_keypoints_2d": np.ravel(body).tolist()}]}).encode()

    frames = {f"../x/{TRAIN}_{n:012d}_keypoints.json": frame(n) for n in reversed(range(50))}
    root = write_bobsl(tmp_path / "in")
    if inner:
        outer = tar_of({f"{VAL}.tar.gz": tar_of({}, "w:gz"), inner: tar_of(frames, "w:gz")})
        (root / "bobsl_v1_4_features_keypoints.tar").write_bytes(outer)
    else:
        (root / "pose").mkdir()
        (root / f"pose/{TRAIN}.tar").write_bytes(tar_of(frames))
    import_dataset("bobsl", root, tmp_path / "c")
    keypoints = Corpus(tmp_path / "c").samples("sentences", "train")[1]["keypoints"]
    nose = keypoints[:, SIGNING.positions[BODY, "NOSE"]]
    assert nose[:25, 0] == pytest.approx(np.arange(125, 150), abs=0.1)
    assert (len(nose), nose[25:, 2].any()) == (50, False)
    assert not (root / "x").exists()

    (stored,) = (tmp_path / "c" / "arrays").glob("*/*")
    sound = stored.read_bytes()
    stored.write_bytes(sound[:-1])
    with Store(tmp_path / "c") as store:
        ensure_keypoints(store)
        assert [array.path.read_bytes() for array in list_arrays(store).values()] == [sound]
