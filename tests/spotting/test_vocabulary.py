import csv
from dataclasses import replace

import pytest

from signloom.core.records import Annotation, Layer, Sentence, Track, Video
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video


def many(label, count, score=0.9, start=100, verdict=None):
    return [(label, start + 2 * at, score, verdict) for at in range(count)]


SPOTTINGS = {
    ("train", "bobsl-mouthing"): [
        *many("cat", 5, start=10),
        *many("dog", 5),
        *many("rare", 4),
        *many("faint", 9, score=0.79),
        *many("just", 5),
        *many("unshown", 5),
    ],
    ("train", "bobsl-dictionary"): [("cat", 10.3, 0.85, None), *many("just", 1, start=0)],
    ("train", "bobsl-pseudo-label"): many("cat", 7, start=300),
    ("val", "bobsl-attention"): many("cat", 2, score=0.01),
    ("test", "bobsl-mouthing"): many("cat", 3),
    ("test", "bobsl-verified-mouthing"): [
        *many("dog", 2, verdict="correct"),
        *many("just", 19, verdict="incorrect"),
        *many("just", 1, start=0, verdict="correct"),
    ],
}
SENTENCES = [
    Sentence(text="Two cats.", timings={"subtitle": Span(6, 8)}),
    Sentence(text="A dog.", timings={"subtitle": Span(9, 10), "manual": Span(11, 13)}),
    Sentence(text="The cat.", timings={"subtitle": Span(18, 19)}),
]


@pytest.fixture
def corpus(tmp_path):
    with Store(tmp_path / "corpus", create=True) as store:
        videos = {part: add_video(store, Video(name=part)) for part in ("train", "val", "test")}
        tracks = {part: add_track(store, Track(video_id=video)) for part, video in videos.items()}
        save_split(store, Split(name="given", tracks={track: p for p, track in tracks.items()}))
        for (part, name), rows in SPOTTINGS.items():
            layer = ensure_layer(store, Layer(kind="spotting", name=name, origin="import"))
            spottings = [
                Annotation(
                    span=Span(t, t + 0.5),
                    label=w,
                    peak=t,
                    score=s,
                    verdict=v,
                    track_id=tracks[part],
                )
                for w, t, s, v in rows
            ]
            add_annotations(store, videos[part], layer, spottings)
        layer = ensure_layer(store, Layer(kind="sentence", name="given", language="en"))
        placed = (replace(sentence, track_id=tracks["train"]) for sentence in SENTENCES)
        add_sentences(store, videos["train"], layer, placed)
    return tmp_path / "corpus"


def rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_papers_rules(cli, corpus, tmp_path):
    made = cli("vocabulary", "--corpus", corpus, "--out", tmp_path / "out", "--json").json
    assert [row["label"] for row in rows(tmp_path / "out/vocabulary.csv")] == ["cat", "dog"]
    assert made["signs"] == {"train": 10, "val": 2, "test": 2}
    assert rows(tmp_path / "out/signs.csv")[0]["method"] == "dictionary+mouthing"
    sentences = rows(tmp_path / "out/sentences.csv")
    assert [(row["text"], float(row["start"]), row["alignment"]) for row in sentences] == [
        ("Two cats.", 8.7, "spotting_filtered"),
        ("A dog.", 11, "human_aligned"),
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--no-need-example",), {"cat", "dog", "unshown"}),
        (("--judged", 21), {"cat", "dog", "just"}),
        (("--no-need-example", "--instances", 4), {"cat", "dog", "unshown", "rare"}),
        (("--no-need-example", "--mouthing-score", 0.7), {"cat", "dog", "unshown", "faint"}),
        (("--layer", "bobsl-dictionary", "--instances", 1, "--judged", 99), {"cat", "just"}),
    ],
)
def test_each_threshold_is_a_setting(cli, corpus, tmp_path, options, words):
    assert cli("vocabulary", "--corpus", corpus, "--out", tmp_path / "out", *options).code == 0
    assert {row["label"] for row in rows(tmp_path / "out/vocabulary.csv")} == words


def test_a_rule_that_leaves_nearly_nothing_stops(cli, corpus, tmp_path):
    outcome = cli("vocabulary", "--corpus", corpus, "--out", tmp_path / "out", "--instances", 6)
    assert outcome.code == 1 and "only 0 of its 5" in outcome.err and "--instances" in outcome.err
    assert not (tmp_path / "out").exists()
