"""Tiny models learn their training data by heart, which shows that each path is whole."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.splicing import Episode, write_corpus
from signloom.core.errors import InputError
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.formats.tables import write_table
from signloom.spotting.lips import describe_lips
from signloom.spotting.mouthing import MouthingSpotter, keywords_of
from signloom.spotting.talking_heads import read_word_times, times_for
from signloom.vision.tracker.talking_head import follow_face

pytest.importorskip("torch")
WORDS = ["garden", "rain", "bird", "tree", "morning", "water", "flower", "house"]


def settings(**values):
    return [part for name, value in values.items() for part in ("--set", f"{name}={value}")]


def test_only_long_words_with_a_pronunciation_are_mouthed():
    assert keywords_of("Please, Zzyzxq: see those 7 cats!") == ["please", "seven", "cats"]


def test_word_times_tell_apart_files_of_one_name(tmp_path):
    rows = [("s1/a.mpg", "bin", 0, 1), ("s2\\a.mpg", "lay", 0, 1), ("s2/b.mpg", "set", 0, 1)]
    write_table(tmp_path / "words.csv", ("file", "word", "start", "end"), rows)
    table = read_word_times(tmp_path / "words.csv")
    files = ("s1/a.mp4", "s2/a.mp4", "s3/a.mp4", "moved/b.mp4")
    found = [[cue.text for cue in times_for(tmp_path / file, table)] for file in files]
    assert found == [["bin"], ["lay"], [], ["set"]]


def test_mouthing_on_real_speech(cli, data, tmp_path):
    with (data / "grid/clips.csv").open() as table:
        clips = list(csv.DictReader(table))[5::190]
    rows = [(data / "grid" / clip["file"], clip["text"]) for clip in clips]
    write_table(tmp_path / "clips.csv", ("file", "text"), rows)
    corpus, model = ("--corpus", tmp_path / "corpus"), tmp_path / "model"
    assert cli("import", "clips", tmp_path / "clips.csv", *corpus).code == 0
    tiny = settings(
        words=data / "grid/words.csv", width=32, fusion=16, learning_rate=0.015, threads=1
    )
    assert cli("train", "mouthing", *corpus, "--out", model, "--epochs", 120, *tiny).code == 0
    scores = cli("evaluate", model, *corpus, "--part", "train", "--json").json
    assert scores["map"] > 80 and scores["peaks_near_end"] > 80

    face = follow_face(rows[0][0])
    turned = face.points @ np.array([[1.6, 1.2], [-1.2, 1.6]], np.float32) + 50
    assert describe_lips(replace(face, points=turned)) == pytest.approx(
        describe_lips(face), abs=0.01
    )
    spotter, cues = MouthingSpotter(model), [Cue(5, 6, rows[0][1] + " please again seven")]
    peaks = spotter.spot(face.during, cues, threshold=0)
    assert {peak.label for peak in peaks} == set(keywords_of(cues[0].text))
    assert spotter.spot(replace(face, confidence=0 * face.confidence).during, cues, 0) == []
    with pytest.raises(InputError, match="no pronunciation of 'zzyzxq'"):
        spotter.posteriors(describe_lips(face), ["zzyzxq"])


def episode(seed, count):
    rng = np.random.default_rng(seed)
    phrases = [list(map(str, rng.choice(WORDS, 3, replace=False))) for _ in range(count)]
    keypoints, spans = perform([(3.0, words) for words in phrases])
    sentences = [Cue(*span, " ".join(words)) for span, words in zip(spans, phrases, strict=True)]
    signs = [
        Cue(*Span(cue.start, cue.start + third).shifted(at * third), word)
        for cue in sentences
        for third in [cue.span.duration / 3]
        for at, word in enumerate(cue.text.split())
    ]
    return Episode(keypoints, sentences, signs, sentences)


def test_attention_places_the_words_that_it_predicts(cli, tmp_path):
    write_corpus(tmp_path / "corpus", {"train": [episode(0, 80)], "val": [episode(1, 4)]})
    tiny = settings(width=32, layers=1, batch_size=16, learning_rate=0.005, threads=1)
    model = tmp_path / "model"
    training = ("--corpus", tmp_path / "corpus", "--out", model, "--epochs", 25, *tiny)
    assert cli("train", "attention", *training).code == 0
    test = episode(2, 6)
    write_pose(tmp_path / "talk.pose", [test.keypoints])
    write_vtt(tmp_path / "talk.vtt", [replace(cue, text=f"{cue.text}.") for cue in test.sentences])
    files = (tmp_path / "talk.pose", tmp_path / "talk.vtt")
    found = cli("spot", *files, "--attention", model, "--json").json
    inside = [
        any(s["label"] == c.text and c.start < s["peak"] < c.end for c in test.signs) for s in found
    ]
    assert len(found) >= 9 and np.mean(inside) > 0.6
    assert {spotting["method"] for spotting in found} == {"attention"}
