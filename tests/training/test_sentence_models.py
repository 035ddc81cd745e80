"""Both recipes from the command line, on synthetic features in which each word has one pattern."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from signloom import Corpus
from signloom.core.records import Annotation, Cue, Layer, Sentence, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.links import LinkedArray, save_link
from signloom.corpus.tables.sentences import add_sentences, list_sentences
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.runtime.checkpoint import load_checkpoint
from signloom.training.recipes.sat import SatSettings, SatTask
from signloom.training.recipes.translator import least_count
from tests.alignment.signer import programme, signer

WORDS = ["bird", "farm", "bus", "wild", "straße", "鳥"]
TRUTH = programme(40)


def settings(**values):
    values = {"width": 32, "layers": 1, "dropout": 0, "threads": 1} | values
    return [part for name, value in values.items() for part in ("--set", f"{name}={value}")]


def add_episode(store, number):
    rng = np.random.default_rng(number)
    video = add_video(store, Video(name=f"e{number}", origin="import"))
    track = add_track(store, Track(video_id=video, origin="import"))
    values = rng.normal(0, 0.1, (round((TRUTH[-1].end + 9) * 6.25), 8)).astype(np.float32)
    sentences, spottings = [], []
    for cue in TRUTH:
        words, edges = rng.choice(6, 2, replace=False), np.linspace(cue.start, cue.end, 3)
        for word, start, end in zip(words, edges, edges[1:], strict=False):
            values[round(start * 6.25) - 2 : round(end * 6.25) - 2, word] += 2
            spottings.append(Annotation(span=Span(start, end), label=WORDS[word], track_id=track))
        timings = {"manual": cue.span, "subtitle": cue.span.shifted(rng.normal(-2.7, 1.5))}
        text = " ".join(WORDS[word] for word in words).capitalize() + "."
        sentences.append(Sentence(text=text, timings=timings, track_id=track))
    add_sentences(store, video, ensure_layer(store, Layer(kind="sentence", name="s")), sentences)
    add_annotations(store, video, ensure_layer(store, Layer(kind="spotting", name="s")), spottings)
    np.save(store.folder.parent / f"e{number}.npy", values)
    save_link(
        store, track, "i3d", LinkedArray(store.folder.parent / f"e{number}.npy", {"model": "i3d"})
    )
    write_vtt(
        store.folder.parent / f"e{number}.vtt",
        [Cue(*s.timings["subtitle"], s.text) for s in sentences],
    )
    if number == 0:
        keypoints = signer(TRUTH, TRUTH[-1].end + 9)
        save_keypoints(store, track, keypoints.span, [keypoints])


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sentences")
    with Store(folder / "corpus", create=True) as store, store.exclusive(), store.transaction():
        for number in range(6):
            add_episode(store, number)
    write_pose(folder / "talk.pose", [signer(TRUTH[:6], TRUTH[5].end + 3)])
    return folder / "corpus"


def test_the_translator_reads_the_video_and_its_control_does_not(cli, corpus, tmp_path):
    scores = {}
    for control in (False, True):
        model = tmp_path / str(control)
        options = settings(features="i3d", epochs=15, learning_rate=0.01, shuffle_video=control)
        assert cli("train", "translator", "--corpus", corpus, "--out", model, *options).code == 0
        scores[control] = cli("evaluate", model, "--corpus", corpus, "--json").json
    assert scores[False]["bleu1"] > 90 > 55 > scores[False]["shuffled_bleu1"]
    assert scores[True]["bleu1"] < 55
    assert (scores[False]["split"], scores[False]["seen_in_training"]) == ("held-out videos", 0)
    command = ["translate", corpus.parent / "talk.pose", "--model", tmp_path / "False"]
    assert "--features" in cli(*command).err
    lines = cli(*command, "--features", corpus.parent / "e5.npy").out.splitlines()
    spoken = read_cues(corpus.parent / "e5.vtt")[:6]
    assert sum(a == b.text.lower()[:-1] for a, b in zip(lines, spoken, strict=True)) >= 5


def test_a_translator_writes_one_of_two_languages_and_samples_tell_theirs(cli, tmp_path):
    corpus, model = tmp_path / "corpus", tmp_path / "model"
    with Store(corpus, create=True) as store, store.exclusive(), store.transaction():
        for number in range(1, 4):
            add_episode(store, number)
        store.db.execute("UPDATE layers SET language = 'en' WHERE kind = 'sentence'")
        german = ensure_layer(store, Layer(kind="sentence", name="German", language="de"))
        for one in list(list_sentences(store))[::2]:
            add_sentences(store, one.video_id, german, [replace(one, id=0, text="Hund bellt.")])
    samples = Corpus(corpus).samples("sentences", load="features")
    assert {(one["text"] == "Hund bellt.", one["language"]) for one in samples} == {
        (True, "de"),
        (False, "en"),
    }
    command = "train", "translator", "--corpus", corpus, *settings(features="i3d", epochs=1)
    assert "60 sentences in de" in cli(*command, "--out", model).err
    assert "hund" not in load_checkpoint(model).description.labels
    assert cli(*command, "--out", tmp_path / "de", "--set", "text_language=de").code == 0
    assert set(load_checkpoint(tmp_path / "de").description.labels) == {"hund", "bellt"}
    assert "120 sentences in en" in cli("evaluate", tmp_path / "de", "--corpus", corpus).err


def test_sat_beats_its_prior(cli, corpus, tmp_path):
    options = settings(features="i3d", epochs=12, heads=2, learning_rate=0.003, validate_every=6)
    trained = cli("train", "sat", "--corpus", corpus, "--out", tmp_path, "--init", "none", *options)
    assert "Stage words: 320 " in trained.err
    scores = cli("evaluate", tmp_path, "--corpus", corpus, "--json").json
    assert scores["f1@0.50"] >= scores["shifted_f1@0.50"] + 15
    files = corpus.parent / "talk.pose", corpus.parent / "e5.vtt"
    cues = cli(
        "align", *files, "--model", tmp_path, "--features", corpus.parent / "e5.npy", "--json"
    ).json
    overlaps = [Span(c["start"], c["end"]).iou(t.span) for c, t in zip(cues, TRUTH, strict=True)]
    assert 100 * np.mean(np.array(overlaps) >= 0.5) == pytest.approx(scores["f1@0.50"], abs=3)


def test_the_papers_sat_gives_each_stage_its_own_examples_and_rate(
    cli, corpus, tmp_path, monkeypatch
):
    batch, step, steps = SatTask.batch, torch.optim.AdamW.step, []

    def counted_batch(task, indices, rng):
        steps.append([task.stage, len(indices)])
        return batch(task, indices, rng)

    def noted_step(optimizer):
        steps[-1].append(optimizer.param_groups[0]["lr"])
        return step(optimizer)

    monkeypatch.setattr(SatTask, "batch", counted_batch)
    monkeypatch.setattr(torch.optim.AdamW, "step", noted_step)
    options = settings(features="i3d", paper=True, epochs=3, shares="1,1,1", filtered=False)
    trained = cli("train", "sat", "--corpus", corpus, "--out", tmp_path, "--init", "none", *options)
    for stage, rate in {"words": 1e-5, "coarse": 5e-6, "fine": 1e-6}.items():
        sizes, rates = zip(*(rest for name, *rest in steps if name == stage), strict=True)
        assert f"Stage {stage}: {sum(sizes)} " in trained.err
        assert rates == pytest.approx([rate] * len(rates))


def test_models_of_our_own_features_need_only_the_keypoints(cli, corpus, tmp_path):
    pose, brief = corpus.parent / "talk.pose", settings(epochs=1)
    for recipe in ("translator", "sat"):
        arguments = ["--corpus", corpus, "--out", tmp_path / recipe, "--init", "none", *brief]
        assert "Left out 200 of 240" in cli("train", recipe, *arguments).err
    cli("translate", pose, "--model", tmp_path / "translator", "--out", tmp_path / "out.vtt")
    written = read_cues(tmp_path / "out.vtt")
    assert all(a.span.iou(b.span) > 0.7 for a, b in zip(written, TRUTH[:6], strict=True))
    assert (
        len(cli("align", pose, tmp_path / "out.vtt", "--model", tmp_path / "sat", "--json").json)
        == 6
    )
    assert "kind sat" in cli("translate", pose, "--model", tmp_path / "sat").err


def test_the_papers_settings():
    chosen = SatSettings.overridden({"paper": "true", "stage": "coarse", "batch_size": "8"})
    assert (chosen.width, chosen.epochs, chosen.learning_rate) == (512, 44, 5e-6)
    assert (chosen.batch_size, chosen.text_layers) == (8, 12)
    assert [least_count(n) for n in (100, 6000, 295_000, 10**6)] == [1, 7, 50, 50]
