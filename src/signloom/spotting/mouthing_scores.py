"""How well a mouthing spotter finds words whose times are known."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.time import FPS
from signloom.metrics.retrieval import average_precision
from signloom.spotting.talking_heads import Utterance

NEAR = 0.2
_MOST_WORDS = 500


def scored_words(
    utterances: Sequence[Utterance], among: Collection[str] | None = None
) -> list[str]:
    """The commonest words, to score on.

    Single letters are left out: most look alike on the lips.
    """
    words, counts = np.unique([w.word for u in utterances for w in u.words], return_counts=True)
    common = map(str, words[np.argsort(-counts, kind="stable")])
    return [w for w in common if len(w) > 1 and (among is None or w in among)][:_MOST_WORDS]


def score_mouthing(
    posteriors: Callable[[Floats, Sequence[str]], Floats],
    utterances: Sequence[Utterance],
    words: Sequence[str],
) -> dict[str, float]:
    """The mean over words of the average precision, and the share of peaks near a word's end."""
    positions = {word: position for position, word in enumerate(words)}
    scores = np.zeros((len(words), len(utterances)))
    said = np.zeros(scores.shape, bool)
    near = []
    for column, utterance in enumerate(utterances):
        found = posteriors(utterance.lips, words)
        scores[:, column] = found.max(axis=1)
        for word in {spoken.word for spoken in utterance.words} & positions.keys():
            said[positions[word], column] = True
            peak = (found[positions[word]].argmax() + 0.5) / FPS
            if ends := [w.span.end for w in utterance.words if w.word == word and w.timed]:
                near.append(min(abs(peak - end) for end in ends) <= NEAR)
    result = {"map": float(np.mean(list(map(average_precision, scores, said))))}
    return result | ({"peaks_near_end": float(np.mean(near))} if near else {})
