import numpy as np

from signloom.text.tokens import END, START
from signloom.translation.search import beam_search

A, B, C = 3, 4, 5


def model(table):
    def next_word(prefixes):
        chances = np.full((len(prefixes), 6), 1e-9)
        for row, last in zip(chances, prefixes[:, -1], strict=True):
            for token, chance in table[last].items():
                row[token] = chance
        return np.log(chances)

    return next_word


def test_beams_find_what_greedy_search_misses():
    table = {
        START: {A: 0.6, B: 0.4},
        A: {END: 0.4, A: 0.3, C: 0.3},
        B: {END: 1},
        C: {END: 0.3, C: 0.7},
    }
    assert beam_search(model(table), 1, 5) == [A]
    assert beam_search(model(table), 2, 5) == [B]


def test_a_model_that_never_ends_is_stopped():
    assert beam_search(model({token: {A: 1} for token in range(6)}), 40, 4) == [A] * 4
