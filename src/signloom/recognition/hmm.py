"""Re-Sign's hidden Markov model: rest, a sign's three states from left to right, and rest.

Word w has the states 3w, 3w + 1 and 3w + 2; the last state of all is rest.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

STATES_PER_WORD = 3


def state_count(words: int) -> int:
    return STATES_PER_WORD * words + 1


def chain(word: int, words: int) -> NDArray[np.int64]:
    """The states that a clip of a word passes through."""
    rest = state_count(words) - 1
    return np.array([rest, *range(STATES_PER_WORD * word, STATES_PER_WORD * (word + 1)), rest])


def even_alignment(frames: int) -> NDArray[np.int64]:
    """A first guess at the frames where a sign's three states and the final rest begin."""
    return np.array([round(eighths * frames / 8) for eighths in (1, 3, 5, 7)], np.int64)


def decode(likelihoods: NDArray[Any]) -> NDArray[Any]:
    """Each word's best path through (frames, states) log likelihoods, as a mean per frame."""
    words = likelihoods.shape[1] // STATES_PER_WORD
    if len(likelihoods) < STATES_PER_WORD:
        likelihoods = np.repeat(likelihoods, STATES_PER_WORD, axis=0)
    chains = np.stack([chain(word, words) for word in range(words)], axis=1)
    return np.asarray(_forward(likelihoods[:, chains])[-1, -2:].max(axis=0) / len(likelihoods))


def align(likelihoods: NDArray[Any], word: int) -> NDArray[np.int64]:
    """The frames where a sign's three states and the final rest begin, on the word's best path."""
    if len(likelihoods) < STATES_PER_WORD:
        return even_alignment(len(likelihoods))
    best = _forward(likelihoods[:, chain(word, likelihoods.shape[1] // STATES_PER_WORD)])
    link = STATES_PER_WORD + int(best[-1, -1] > best[-1, -2])
    path = [link]
    for earlier in best[-2::-1]:
        link -= int(link > 0 and earlier[link - 1] > earlier[link])
        path.append(link)
    return np.searchsorted(path[::-1], np.arange(1, STATES_PER_WORD + 2)).astype(np.int64)


def _forward(likelihoods: NDArray[Any]) -> NDArray[Any]:
    """The best score of being in each link at each frame. The rest at either end may be skipped."""
    best = np.full(likelihoods.shape, -np.inf)
    best[0, :2] = likelihoods[0, :2]
    for frame in range(1, len(best)):
        best[frame] = best[frame - 1]
        best[frame, 1:] = np.maximum(best[frame - 1, 1:], best[frame - 1, :-1])
        best[frame] += likelihoods[frame]
    return best
