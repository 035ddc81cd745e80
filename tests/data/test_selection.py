"""Every consumer of a corpus chooses the same records. The signers are synthetic."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from signloom.api.corpus import Corpus
from signloom.api.exporting import export
from signloom.api.importing import import_dataset
from signloom.api.recognition import score_recognition
from signloom.api.remove import remove
from signloom.core.records import Annotation, Sentence, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.data.corpus_reader import CorpusReader
from signloom.data.hold_out import hold_out_clips
from signloom.data.labelled import load_signs
from signloom.data.samples import Sample
from signloom.data.selection import CONFIRMED, USABLE, Selection
from signloom.data.track_reader import TrackReader
from signloom.formats.tables import write_table
from tests.datasets.making import read_csv, video
from tests.recognition.corpora import make_corpus, synthetic_clips

PARTS = ("train", "val", "test")
VERDICTS = {
    "plain": [],
    "verified": ["correct"],
    "rejected": ["incorrect"],
    "unsure": ["unsure"],
    "disputed": ["correct", "incorrect"],
    "impossible": [],
}
SOUND = {f"{name}-{part}" for name in ("plain", "verified") for part in PARTS}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """In each part, a clip of each sort, whose video is named after the sort and the part."""
    folder, rows = tmp_path_factory.mktemp("selection"), []
    for number, (part, name) in enumerate((p, n) for p in PARTS for n in VERDICTS):
        video(folder / f"{name}-{part}.mp4", 10 + number)
        start = 0.3 if name == "impossible" else 0
        rows.append((f"{name}-{part}", "one" if name == "plain" else "two", part, part, start, 0.2))
    write_table(folder / "t.csv", ("file", "label", "signer", "split", "start", "end"), rows)
    import_dataset("clips", folder / "t.csv", folder / "c")
    corpus = Corpus(folder / "c")
    names = {one.id: one.name.partition("-")[0] for one in corpus.videos()}
    clips = list(corpus.records("clips"))
    with Store(corpus.folder) as store:
        for clip in clips:
            for reviewer, verdict in enumerate(VERDICTS[names[clip.video_id]]):
                decide(store, f"reviewer {reviewer}", "annotation", clip.id, verdict=verdict)
    return corpus


def test_samples_scores_and_exports_choose_the_same_clips(corpus, tmp_path):
    assert {sample["video"] for sample in corpus.samples(load=())} == SOUND

    write_table(tmp_path / "p.csv", ("file", "top1"), [(v.name, "one") for v in corpus.videos()])
    scores = score_recognition(tmp_path / "p.csv", corpus.folder)
    assert (scores["clips"], scores["clips_in_split"], scores["top1"]) == (2, 2, 50)

    export("clips", corpus.folder, tmp_path / "clips", blur=False, crop=False, workers=1)
    assert {row["source"] for row in read_csv(tmp_path / "clips/clips.csv")} == SOUND
    export("msasl", corpus.folder, tmp_path / "msasl", videos=False, workers=1)
    listed = json.loads((tmp_path / "msasl/MSASL_test.json").read_text("utf-8"))
    assert {one["file"] for one in listed} == {"plain-test", "verified-test", "impossible-test"}


def test_training_and_evaluation_choose_them_too(corpus, cli, tmp_path):
    pytest.importorskip("torch")
    trained = cli("train", "naive", "--corpus", corpus.folder, "--out", tmp_path)
    assert "Left out 9 records that are flagged or disputed" in trained.err
    assert "2 clips to train on and 2 to validate on" in trained.err
    assert cli("evaluate", tmp_path, "--corpus", corpus.folder, "--json").json["clips"] == 2


def test_a_suggestion_is_confirmed_only_by_a_person():
    spotting = Annotation(span=Span(0, 1), label="a", score=0.5)
    verified, sure = replace(spotting, verdict="correct"), Selection(least_score=0.8)
    assert USABLE.accepts(spotting, "spotting") and CONFIRMED.accepts(spotting, "clip")
    assert not CONFIRMED.accepts(spotting, "spotting") and not sure.accepts(spotting, "spotting")
    assert CONFIRMED.accepts(verified, "spotting") and sure.accepts(verified, "spotting")
    unsigned = Sentence(text="Hello.", timings={"subtitle": Span(0, 1)}, signed=False)
    assert not USABLE.accepts(unsigned, "sentence")


def test_samples_are_held_out_as_training_holds_them_out(tmp_path):
    folder = make_corpus(tmp_path / "c", synthetic_clips([None] * 5))
    with Store(folder) as store:
        tracks = {track.id: "train" for track in list_tracks(store)}
        save_split(store, Split(name="signers", tracks=tracks))
        signs = load_signs(store)
    for part in PARTS:
        given = [sample["id"] for sample in Corpus(folder).samples("clips", part, load=())]
        assert given and given == [sign.id for sign in signs.part(part)]


@pytest.mark.parametrize("seed", range(20))
def test_held_out_clips_ignore_order_keep_copies_together_and_leave_every_word_to_train(seed):
    rng = random.Random(seed)
    files = [(f"word{number % 4}", f"{rng.random()}") for number in range(rng.randint(1, 40))]
    samples = [
        Sample(label, Span(0, 1), TrackReader(Video(name=f"v{n}", content_hash=content)), id=n)
        for n, (label, content) in enumerate(files + rng.choices(files, k=5))
    ]
    held = hold_out_clips(samples, ("test", "val"))
    again = hold_out_clips(rng.sample(samples, len(samples)), ("test", "val"))
    assert {(one.id, one.part) for one in held} == {(one.id, one.part) for one in again}
    assert len({(one.content, one.part) for one in held}) == len(files)
    assert {one.label for one in held if one.part == "train"} == {label for label, _ in files}


def test_someone_removed_is_in_no_frame_that_a_model_is_shown(tmp_path):
    from signloom.recognition.reading import InputSpec, read_clip

    video(tmp_path / "a.mp4", 100)
    (tmp_path / "t.csv").write_text("file,label,signer,start,end\na,one,ann,0,2\na,two,bo,1.8,4\n")
    import_dataset("clips", tmp_path / "t.csv", tmp_path / "c")
    remove(tmp_path / "c", signer="bo")
    [sample] = Corpus(tmp_path / "c").samples(load="frames")
    with Store(tmp_path / "c") as store:
        [clip] = CorpusReader(store).samples("clip")
    shown = read_clip(clip.track.clip(clip.span), InputSpec("rgb", size=32))
    for frames in (sample["frames"], shown):
        assert [np.ptp(frame) == 0 for frame in frames] == [False] * 45 + [True] * 5
