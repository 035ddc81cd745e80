"""Outlines and the memory of training clips, on synthetic signs."""

from dataclasses import replace

import numpy as np
import pytest

import signloom
from signloom.core.errors import InputError
from signloom.signs.encoder import load_encoder
from signloom.signs.hands import Hands
from signloom.signs.inputs import INPUT_SIZE, encoder_inputs
from signloom.signs.memory import MEMORY_FILE, SignMemory, embeddings_in, outlines_of
from tests.recognition.corpora import make_corpus, synthetic_clips, synthetic_sign

SIZE = 16


def outline(steps, rows, firsts=(0,)):
    return outlines_of(steps, encoder_inputs(steps)[0][0], rows, np.array(firsts))


def learnt(outlines, targets):
    return SignMemory.learn(outlines, np.array(targets), np.ones(INPUT_SIZE, np.float32))


def random_outlines(count, seed=0):
    return np.random.default_rng(seed).standard_normal((count, 2 * (SIZE + INPUT_SIZE)), np.float32)


def test_an_outline_keeps_the_order_that_an_embedding_loses():
    steps = Hands.of(synthetic_sign("word"))
    rows = np.random.default_rng(0).standard_normal((len(steps), SIZE), np.float32)
    forwards, backwards = outline(steps, rows), outline(steps, rows[::-1])
    np.testing.assert_allclose(embeddings_in(forwards), embeddings_in(backwards), atol=1e-5)
    change = slice(SIZE + INPUT_SIZE, 2 * SIZE + INPUT_SIZE)
    assert np.abs(forwards[0, change]).max() > 0.1
    np.testing.assert_allclose(forwards[0, change], -backwards[0, change], atol=1e-4)


def test_a_rare_variant_is_found_though_the_prototype_lies_elsewhere():
    outlines = random_outlines(12)
    memory = learnt(outlines, [1, 0, 2] * 4)
    prototypes = np.tile(np.eye(1, SIZE, dtype=np.float32), (3, 1))
    queries = memory.vectors(outlines + 0.1 * random_outlines(12, seed=1))
    assert memory.word_scores(queries, prototypes).argmax(axis=1).tolist() == [1, 0, 2] * 4


@pytest.mark.parametrize("outlines", [random_outlines(2), random_outlines(1).repeat(2, axis=0)])
def test_one_clip_a_word_is_enough_even_if_they_are_the_same(outlines):
    memory = learnt(outlines, [0, 1])
    lengths = np.linalg.norm(memory.vectors(np.vstack([outlines, 0 * outlines[:1]])), axis=1)
    assert lengths.tolist() == pytest.approx([1, 1, 0], abs=1e-4)


def test_look_up_is_indifferent_to_handedness_and_to_other_clips():
    signs = [synthetic_sign(word) for word in ("one", "two")]
    hidden = replace(signs[0], confidence=0 * signs[0].confidence)
    together = load_encoder().look_up_vectors([Hands.of(one) for one in (hidden, *signs)])
    alone = [load_encoder().look_up_vectors([Hands.of(one.mirrored())])[0] for one in signs]
    np.testing.assert_allclose(together, [0 * alone[0], *alone], atol=2e-3)


def test_a_model_that_has_lost_its_memory_is_refused(tmp_path):
    corpus, model = make_corpus(tmp_path / "corpus", synthetic_clips()), tmp_path / "model"
    small = {"epochs": 1, "width": 24, "depth": 0, "size": 8, "members": 1}
    signloom.train("recognizer", corpus, model, init="none", settings=small)
    assert signloom.evaluate(model, corpus)["top1"] == 100
    (model / MEMORY_FILE).unlink()
    with pytest.raises(InputError, match=MEMORY_FILE):
        signloom.evaluate(model, corpus)
