"""Options and JSON keys that scripts rely on. More may be added; none of these may go."""

import csv

import pytest

from signloom.formats.tables import write_table
from tests import reference
from tests.drawn import write_talk, write_word

OPTIONS = {
    "demo": "corpus",
    "build": "corpus sign-language dictionary labels people workers ray",
    "track": "out workers",
    "blur": "out crop",
    "sentences": "out",
    "sync": "out",
    "align": "out",
    "spot": "sign-language dictionary json",
    "recognize": "sign-language dictionary model json",
    "translate": "model",
    "import": "corpus videos",
    "download": "corpus",
    "split": "corpus name",
    "train": "corpus out init seed split",
    "evaluate": "corpus split json",
    "score recognition": "corpus split json",
    "score alignment": "json",
    "score translation": "json",
    "search": "video corpus json",
    "stats": "corpus split json",
    "export": "corpus out split",
    "serve": "corpus port",
    "check": "corpus",
    "remove": "corpus video signer",
}
COUNTS = "videos sentences clips spottings signers labels"
ACCURACIES = "top1 top5 class_top1 class_top5 clips coverage"
WORDS = ("book", "rain", "bird", "tree")


def has(found, keys):
    return set(keys.split()) <= set(found)


def test_options():
    commands = dict(reference.commands())
    for name, options in OPTIONS.items():
        known = [o.removeprefix("--") for p in commands[tuple(name.split())].params for o in p.opts]
        assert has(known, options), name


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_talk(tmp_path / "talk.pose", *(f"{word.title()}." for word in WORDS))
    rows = [(write_word(tmp_path / f"words/{w}.pose", w), w, "a", "test") for w in WORDS]
    write_table(tmp_path / "clips.csv", ("file", "label", "signer", "split"), rows)
    write_table(tmp_path / "answers.csv", ("file", "top1"), [(word, "book") for word in WORDS])


def test_keys_for_single_files(cli, files):
    words = ("--dictionary", "words", "--json")
    spotting = cli("spot", "talk.pose", "talk.vtt", "--precision", 0, *words).json[0]
    assert has(spotting, "label start end score method")
    (answer,) = cli("recognize", "words/book.pose", "--sign-language", "ase", "--json").json
    assert has(answer, "file") and [has(p, "label score") for p in answer["predictions"]] == [1] * 5
    both = ("talk.vtt", "talk.vtt", "--json")
    assert has(cli("score", "alignment", *both).json, "frame_accuracy f1@0.10 f1@0.25 f1@0.50")
    assert has(cli("score", "translation", *both).json, "bleu1 bleu4 rouge recall sacrebleu chrf")


def test_keys_and_columns_of_a_corpus(cli, files, tmp_path):
    corpus = ("--corpus", "corpus", "--json")
    assert cli("import", "clips", "clips.csv", *corpus).code == 0
    stats = cli("stats", *corpus).json
    assert all(has(stats["splits"][part], COUNTS) for part in ("train", "val", "test"))
    assert has(stats, COUNTS)
    assert has(cli("search", "book", *corpus).json[0], "video start end text score")
    assert has(cli("evaluate", "shipped", *corpus).json, ACCURACIES)
    assert has(cli("score", "recognition", "answers.csv", *corpus).json, ACCURACIES)
    assert cli("export", "csv", "--out", "tables", *corpus).code == 0
    for name, columns in {
        "videos": "video path duration signer split",
        "sentences": "video start end text",
        "clips": "video start end label signer split",
        "spottings": "video start end label",
    }.items():
        with (tmp_path / "tables" / f"{name}.csv").open(encoding="utf-8-sig") as table:
            assert has(next(csv.reader(table)), columns), name
