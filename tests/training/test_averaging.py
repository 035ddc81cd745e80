"""Averaged motions, from synthetic clips; and the drawings that are shipped."""

import numpy as np

from signloom.datasets.drawn_signer import perform
from signloom.signs.drawings import DRAWINGS, Drawings, load_drawings
from signloom.signs.encoder import load_encoder
from signloom.signs.hands import Hands
from signloom.training.averaging import average_motion, comparable, distance, mirrored
from signloom.training.wlasl_hands import HandClip


def clip(word, signer, shift=0j, pace=1.0):
    hands = Hands.of(perform([(0, [word])])[0], detail=False).trimmed()
    hands = Hands(hands.points + np.complex64(shift), hands.seen).at(np.arange(0, len(hands), pace))
    return HandClip(0, "word", signer, "train", hands)


def test_the_mean_lies_between_the_clips_that_agree():
    left_handed = HandClip(0, "word", "b", "train", mirrored(clip("one", "b", -0.15, 0.8).hands))
    mean = average_motion([clip("two", "c", 1j), clip("one", "a", 0.15), left_handed])
    assert mean.clips == 2

    def apart(shift):
        return distance(comparable(mean.hands), comparable(clip("one", "", shift).hands))

    assert apart(0) < min(apart(0.15), apart(-0.15))


def test_one_person_or_one_recording_is_never_drawn():
    assert average_motion([clip("one", "a")]) is None
    assert average_motion([clip("one", "a"), clip("one", "a", 0.3)]) is None
    assert average_motion([clip("one", "a"), clip("one", "b")]) is None
    assert average_motion([clip("one", "a"), clip("one", "b", 1.5)]) is None


def test_a_drawing_keeps_its_motion_when_stored(tmp_path):
    motions = {word: clip(word, "a").hands for word in ("one", "two")}
    Drawings.of(motions, load_drawings().figure).save(tmp_path / "own.npz")
    stored = load_drawings(tmp_path / "own.npz")
    drawn = Hands.of(stored.keypoints(stored.numbers["two"]))
    apart = {word: distance(comparable(drawn), comparable(own)) for word, own in motions.items()}
    assert apart["two"] < 0.25 < apart["one"]


def test_the_shipped_drawings_are_small_and_show_their_words():
    drawings, encoder = load_drawings(), load_encoder()
    words = encoder.vocabulary()
    assert DRAWINGS.stat().st_size < 3e6 and set(drawings.numbers) <= set(words.labels)
    numbers = range(0, len(drawings.words), 20)
    vectors = encoder.embed_hands([Hands.of(drawings.keypoints(n)) for n in numbers])
    best = np.array(words.labels)[words.similarities(vectors).argsort()[:, -5:]]
    assert (best == drawings.words[numbers, None]).any(axis=1).mean() > 0.9
