"""`segment`, the boundaries that a build proposes, and the timing of listed glosses."""

import numpy as np
import pytest

import signloom
from benchmarks.interpreting import read_recordings
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.proposals import (
    PROPOSED_SENTENCES,
    PROPOSED_SIGNS,
    TIMED_GLOSSES,
    proposed,
)
from signloom.corpus.tables.stages import fingerprints
from signloom.formats.pose import read_pose
from signloom.formats.tables import write_table
from signloom.glossing.sentences import SentenceCutter
from signloom.glossing.signs import SignCutter, glossed_passages
from signloom.glossing.tagger import FrameTagger
from signloom.glossing.windows import LENGTHS, best_windows, window_targets
from signloom.metrics.glosses import span_f1
from signloom.signs.boundaries import measure_motion
from tests.glossing.conftest import place_of, story


class Held:
    def __init__(self, keypoints):
        self.span, self.keypoints = keypoints.span, keypoints.during


def f1(true, found):
    return span_f1([(true, found)])["f1@0.50"]


def test_the_taggers_gradients_are_those_of_its_loss():
    rng = np.random.default_rng(0)
    layers = [layer.astype(np.float64) for layer in FrameTagger.untrained(5, 3, rng).layers]
    cues, wanted, counted = (
        rng.normal(size=(40, 1, 5)),
        rng.random((40, 1, 3)),
        rng.random((40, 1, 1)),
    )

    def loss(step):
        odds = FrameTagger([a + step * b for a, b in zip(layers, way, strict=True)]).log_odds(
            cues[:, 0]
        )
        each = np.logaddexp(0, odds) - wanted[:, 0] * odds
        return (each * counted[:, 0]).sum() / counted.sum() / 3

    way = [rng.normal(size=layer.shape) for layer in layers]
    slopes = FrameTagger(layers).gradients(cues, wanted, counted)
    along = sum((slope * own).sum() for slope, own in zip(slopes, way, strict=True))
    assert (loss(1e-5) - loss(-1e-5)) / 2e-5 == pytest.approx(along, rel=0.02)


def test_perfect_chances_give_the_signs_back():
    rng = np.random.default_rng(1)
    for _ in range(20):
        steps = np.column_stack([rng.integers(0, 9, 12), rng.choice(LENGTHS[:4], 12)])
        signs = steps.cumsum().reshape(-1, 2)
        found = best_windows(window_targets(signs, signs.max() + 5), 0.9)
        assert f1([Span(*sign) for sign in signs.tolist()], [Span(*one) for one in found]) == 100


def test_only_continuous_signing_teaches():
    class Track:
        span = Span(0, 1000)

    def taught(length, period):
        spans = [Span(start, start + length) for start in np.arange(0, 100, period).tolist()]
        return sum(len(passage.signs) for passage in glossed_passages(Track, spans))

    assert (taught(0.3, 0.5), taught(0.3, 2), taught(2.5, 2.5), taught(4, 4)) == (200, 0, 0, 0)


def test_a_corpus_teaches_its_own_way_of_cutting(made, corpus, tmp_path, cli):
    signs, sentences = story(tmp_path / "new.pose", 7)
    untaught = signloom.segment(tmp_path / "new.pose")
    outcome = cli("segment", tmp_path / "new.pose", "--corpus", corpus, "--json")
    taught, true = [Span(**span) for span in outcome.json["signs"]], [span for span, _ in signs]
    assert f1(true, taught) > 95 > f1(true, untaught["signs"])
    assert "Sentences are cut by the built-in model" in outcome.err
    assert signloom.segment(tmp_path / "new.pose", corpus=made[0] / "bare") == untaught
    assert f1(sentences, untaught["sentences"]) > 90


def test_a_table_of_signs_teaches_too(made, tmp_path):
    video, signs = made[0] / "videos/taught.pose", made[1]["taught"]
    rows = [(video, *span, word) for span, word in signs]
    write_table(tmp_path / "signs.csv", ["file", "start", "end", "gloss"], rows)
    signloom.import_dataset("clips", tmp_path / "signs.csv", tmp_path / "corpus")
    found = signloom.segment(made[0] / "videos/fresh.pose", corpus=tmp_path / "corpus", workers=1)
    assert f1([span for span, _ in made[1]["fresh"]], found["signs"]) > 90


def test_people_who_time_short_sentences_get_short_sentences(made):
    taught, fresh = (read_pose(made[0] / f"videos/{name}.pose")[0] for name in ("taught", "fresh"))
    cutter = SentenceCutter.learn([(measure_motion(taught), [s for s, _ in made[1]["taught"]])])
    motion = measure_motion(fresh)
    assert len(cutter.cut(motion)) > 2 * len(SentenceCutter().cut(motion))


def test_a_build_proposes_sentences_and_one_gloss_cuts_nothing_again(made, corpus):
    with Store(corpus) as store:
        place, before = place_of(store, "fresh"), fingerprints(store, "segment")
        assert len(proposed(store, PROPOSED_SENTENCES, place[0])) == 8
        found = [one.span for one in proposed(store, PROPOSED_SIGNS, place[0])]
        assert f1([span for span, _ in made[1]["fresh"]], found) > 95
    for count, is_cut_again in ((3, False), (15, True)):
        with Store(corpus) as store:
            for span, word in made[1]["fresh"][:count]:
                add_gloss(store, "Ada", *place, span, word)
        signloom.build([], corpus, workers=1)
        with Store(corpus) as store:
            assert (fingerprints(store, "segment") != before) == is_cut_again


def test_a_build_without_features_uses_no_shipped_weights(made, corpus, monkeypatch):
    monkeypatch.setattr(SignCutter, "untaught", None)
    signloom.build([], corpus, features=False, workers=1)
    with Store(corpus) as store:
        stored = [one.span for one in proposed(store, PROPOSED_SIGNS, place_of(store, "fresh")[0])]
    assert stored == signloom.segment(made[0] / "videos/fresh.pose", corpus=corpus)["signs"]
    assert 30 < len(stored) < 80
    assert f1([span for span, _ in made[1]["fresh"]], stored) < 95


def test_glosses_without_times_become_examples(made, tmp_path):
    signs, sentences = story(tmp_path / "listed.pose", 8, sentences=12)
    rows = [
        ("listed.pose", *span, " ".join(word.upper() for _, word in signs[5 * number :][:5]))
        for number, span in enumerate(sentences)
    ]
    write_table(tmp_path / "sentences.csv", ["file", "start", "end", "glosses"], rows)
    signloom.import_dataset("clips", tmp_path / "sentences.csv", tmp_path / "corpus")
    signloom.build([], tmp_path / "corpus", workers=1)
    with Store(tmp_path / "corpus") as store:
        timed = proposed(store, TIMED_GLOSSES)
    assert [one.label for one in timed] == [word.upper() for _, word in signs]
    inside = [one.span.overlap(span) > 0 for one, (span, _) in zip(timed, signs, strict=True)]
    assert np.mean(inside) > 0.85
    found = signloom.gloss(made[0] / "videos/fresh.pose", tmp_path / "corpus")
    named = [
        max(found, key=lambda one: span.overlap(Span(one.start, one.end))).label == word.upper()
        for span, word in made[1]["fresh"]
    ]
    assert np.mean(named) > 0.7


def test_real_signing_is_cut_better_once_it_is_taught(data):
    asked, _, teacher = read_recordings(data / "dgs")
    track, motion = Held(asked.keypoints), measure_motion(asked.keypoints)
    untaught = SignCutter.untaught()
    taught = untaught.taught(glossed_passages(Held(teacher.keypoints), teacher.signs))
    before, after = (f1(asked.signs, cutter.cut(track, motion)) for cutter in (untaught, taught))
    assert 45 < before < after
    mirrored = asked.keypoints.mirrored()
    assert f1(taught.cut(track, motion), taught.cut(Held(mirrored), measure_motion(mirrored))) > 97
