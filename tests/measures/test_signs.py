"""Measures of synthetic signs whose geometry is known."""

import csv
from dataclasses import asdict, astuple, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import signloom
from signloom.core.arrays import Keypoints
from signloom.core.skeleton import BODY, LEFT_HAND, RIGHT_HAND, SIGNING
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.datasets.drawn_signer import perform
from signloom.measures.curves import swings
from signloom.measures.face import measure_face
from signloom.measures.signs import SignMeasures, measure_signs
from tests.drawn import write_talk
from tests.recognition.corpora import Clip, make_corpus

TURNS = np.linspace(0, 2 * np.pi, 51)
CIRCLE = -0.3 + 0.9j + 0.08 * np.exp(1j * TURNS)


def signing(right, left=None):
    """Each hand's path is in shoulder widths from the nose."""
    places = np.zeros((len(right), len(SIGNING)), complex)
    seen = np.zeros(places.shape, np.float32)
    body = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
    places[:, body], seen[:, body] = (0, 0.5 + 0.6j, -0.5 + 0.6j), 1
    for name, path in ((RIGHT_HAND, right), (LEFT_HAND, left)):
        if path is not None:
            places[:, SIGNING.components[name]] = np.reshape(path, (-1, 1))
            seen[:, SIGNING.components[name]] = 1
    pixels = 300 + 100j + 100 * places
    return Keypoints(np.dstack([pixels.real, pixels.imag]).astype("f4"), seen, SIGNING, 600, 400)


def measure(keypoints):
    return measure_signs(keypoints.during, [keypoints.span])[0]


def test_a_circle_has_its_length_speed_and_place():
    found = measure(signing(CIRCLE))
    assert (found.hands, found.dominant_hand, found.place) == (1, "right", "chest")
    assert found.path_length == pytest.approx(2 * np.pi * 0.08, rel=0.04)
    assert found.peak_speed == pytest.approx(np.pi * 0.08, rel=0.02)
    assert (found.place_x, found.place_y) == pytest.approx((0.3, 0.9), abs=0.01)


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("phase", [0, 1.6])
def test_repetitions_are_counted_wherever_the_movement_starts(count, phase):
    found = measure(signing(0.2j + 0.1 * np.cos(count * TURNS + phase)))
    assert (found.repetitions, found.place) == (count, "lower face")


@pytest.mark.parametrize(
    ("left", "expected"),
    [
        (-CIRCLE.conj(), (2, "both")),
        (0 + 1.1j, (2, "right")),
        (0.5 + 1.8j, (1, "right")),
        (0.8 + 0.9j, (1, "right")),
    ],
)
def test_the_other_hand_counts_if_it_moves_too_or_is_the_base(left, expected):
    found = measure(signing(CIRCLE, left))
    assert (found.hands, found.dominant_hand) == expected


def test_what_the_keypoints_cannot_support_is_empty():
    keypoints = signing(CIRCLE)
    assert measure_signs(keypoints.during, [Span(5, 6), Span(1, 1)]) == [SignMeasures()] * 2
    assert measure(signing(CIRCLE + 2j)) == SignMeasures()
    keypoints.confidence[15:35, SIGNING.components[RIGHT_HAND]] = 0
    found = measure(keypoints)
    assert (found.hands, found.path_length, found.peak_speed, found.repetitions) == (1, *[None] * 3)


@pytest.mark.parametrize("word", ["book", "garden", "water"])
def test_a_mirror_and_another_size_only_swap_the_hand(word):
    keypoints = perform([(0.3, [word])])[0]
    other = keypoints.mirrored()
    found, again = measure(keypoints), measure(replace(other, points=other.points * 2.5))
    hand = {"right": "left", "both": "both", "left": "right"}[found.dominant_hand]
    assert asdict(again) == pytest.approx(asdict(replace(found, dominant_hand=hand)), abs=0.01)


@given(st.lists(st.floats(-5, 5), max_size=40), st.floats(0.1, 3))
def test_swings_are_large_enough_and_take_turns(values, least):
    found = swings(values, least)
    sizes = np.array([values[last] - values[first] for first, last in found])
    assert (np.abs(sizes) >= least).all() and (sizes[1:] * sizes[:-1] < 0).all()
    assert bool(found) == (len(values) > 0 and max(values) - min(values) >= least)


@pytest.mark.parametrize("seed", range(20))
def test_ragged_keypoints_give_numbers_or_nothing(seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(1, 80), len(SIGNING)
    points = rng.choice([0, 1, 100]) * rng.random((*shape, 2), np.float32)
    seen = (rng.random(shape) < rng.choice([0.7, 1])) * (rng.random((shape[0], 1)) < 0.8)
    keypoints = Keypoints(points, seen.astype(np.float32), SIGNING, 100, 100)
    spans = [Span(*sorted(rng.uniform(-1, 4, 2))) for _ in range(10)]
    for found in measure_signs(keypoints.during, spans):
        assert all(np.isfinite(value) for value in astuple(found) if isinstance(value, float))
    assert not np.isinf(measure_face(keypoints.during, keypoints.span).values).any()


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_clips_are_measured_and_counted_in_every_form(tmp_path):
    import pyarrow.parquet as pq

    one, two = signing(CIRCLE), signing(CIRCLE, -CIRCLE.conj())
    clips = [Clip("a", "one", "s1", None, one), Clip("b", "two", "s1", None, two)]
    clips += [Clip("c", "two", "s2", None, two), Clip("d", "two", "s2")]
    corpus = make_corpus(tmp_path, clips)
    for name in ("csv", "parquet"):
        signloom.export(name, corpus, tmp_path / name, workers=1)
    assert [row["hands"] for row in rows(tmp_path / "csv/measures.csv")] == ["1", "2", "2", ""]
    table = pq.read_table(tmp_path / "parquet/measures-unassigned.parquet").drop(["split"])
    assert table.to_pylist() == [asdict(sign) for sign in signloom.Corpus(corpus).measures()]
    counts = [tuple(row.values()) for row in rows(tmp_path / "csv/frequencies.csv")]
    assert counts == [("two", "3", "2"), ("one", "1", "1")]


def test_a_proposed_sign_is_measured_until_a_gloss_takes_its_place(tmp_path):
    talk = write_talk(tmp_path / "talk.pose", "Book garden.", "Water book.")
    signloom.build([talk], tmp_path / "corpus", workers=1)
    corpus = signloom.Corpus(tmp_path / "corpus")
    first, second, *_ = signs = list(corpus.records("boundaries"))
    with Store(corpus.folder) as store:
        add_gloss(store, "anna", first.video_id, first.track_id, first.span, "BOOK")
    signloom.export("csv", corpus.folder, out := tmp_path / "out", workers=1)
    found = rows(out / "measures.csv")
    assert [row["label"] for row in found] == ["BOOK", *[""] * (len(signs) - 1)]
    assert all(row["path_length"] for row in found)
    assert (len(rows(out / "boundaries.csv")), len(rows(out / "clips.csv"))) == (len(signs), 1)
    with Store(corpus.folder) as store:
        decide(store, "anna", "annotation", second.id, verdict="inappropriate")
        add_gloss(store, "anna", second.video_id, second.track_id, second.span, "RUDE")
    assert [sign.hands for sign in corpus.measures() if sign.label == "RUDE"] == [None]
    signloom.export("vtt", corpus.folder, out, workers=1)
    assert not (out / "measures.csv").exists()


def test_the_number_of_signers_is_empty_where_nobody_is_known(tmp_path):
    corpus = make_corpus(tmp_path, [Clip("a", "one", None, None, signing(CIRCLE))])
    signloom.export("csv", corpus, tmp_path / "csv", workers=1)
    assert rows(tmp_path / "csv/frequencies.csv") == [{"label": "one", "count": "1", "signers": ""}]
