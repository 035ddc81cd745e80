"""Greedy and beam search over any model of the next word."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats
from signloom.text.tokens import END, PAD, START

NextWord = Callable[[NDArray[np.int64]], Floats]
"""From prefixes (beams, words) to the logits of the next token (beams, tokens)."""


def beam_search(next_word: NextWord, beams: int, longest: int) -> list[int]:
    """The tokens with the best log probability per token. One beam is greedy search."""
    prefixes, totals = np.full((1, 1), START, np.int64), np.zeros(1)
    finished: list[tuple[float, list[int]]] = []
    for length in range(1, longest + 2):
        logits = next_word(prefixes).astype(np.float64)
        logits[:, [PAD, START]] = -np.inf
        logits -= logits.max(axis=1, keepdims=True)
        scores = totals[:, None] + logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
        if length > longest:
            scores[:, END + 1 :] = -np.inf
        elif length == 1:
            scores[:, END] = -np.inf
        room = min(beams - len(finished), int(np.isfinite(scores).sum()))
        best = np.argsort(-scores, axis=None, kind="stable")[:room]
        origins, tokens = np.divmod(best, scores.shape[1])
        done = tokens == END
        finished += [(scores[i, END] / length, prefixes[i, 1:].tolist()) for i in origins[done]]
        origins, tokens = origins[~done], tokens[~done]
        if not len(tokens):
            break
        prefixes, totals = np.column_stack([prefixes[origins], tokens]), scores[origins, tokens]
    return max(finished, default=(0.0, []))[1]
