"""Scoring an aligner against the times that people gave a corpus's sentences."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from signloom.core.records import BY_PEOPLE, SPOKEN_TIMINGS, Cue, Sentence
from signloom.core.time import USUAL_LAG, Span
from signloom.data.selection import USABLE
from signloom.metrics.alignment import Episode, alignment_scores

Predict = Callable[[Sequence[Sentence]], Sequence[Span]]


def spoken_cues(sentences: Iterable[Sentence]) -> list[Cue]:
    """Each sentence at its spoken time, or else at the only time that it has."""
    return [Cue(*(s.timing(*SPOKEN_TIMINGS) or s.span), s.text) for s in sentences]


def referenced_episodes(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    """The spoken sentences of each track and layer in which people have timed any."""
    groups = defaultdict(list)
    for sentence in sentences:
        if sentence.timing(*SPOKEN_TIMINGS):
            groups[sentence.video_id, sentence.track_id, sentence.layer_id].append(sentence)
    return [group for group in groups.values() if any(map(_reference, group))]


def score_against_people(
    episodes: Sequence[Sequence[Sentence]], predict: Predict
) -> dict[str, float]:
    """The scores of `predict`, and F1@.50 of the two baselines. Unsigned cues are left out."""

    def scores(place: Predict) -> dict[str, float]:
        return alignment_scores(_paired(episode, place(episode)) for episode in episodes)

    def shifted(lag: float) -> float:
        return scores(lambda e: [cue.span.shifted(lag) for cue in spoken_cues(e)])["f1@0.50"]

    return {
        **scores(predict),
        "spoken_f1@0.50": shifted(0.0),
        "shifted_f1@0.50": shifted(USUAL_LAG),
        "sentences": sum(bool(_reference(s)) for episode in episodes for s in episode),
    }


def _reference(sentence: Sentence) -> Span | None:
    return sentence.timing(*BY_PEOPLE) if USABLE.accepts(sentence, "sentence") else None


def _paired(sentences: Sequence[Sentence], predicted: Sequence[Span]) -> Episode:
    pairs = [
        (Cue(*span, ""), guess)
        for sentence, guess in zip(sentences, predicted, strict=True)
        if (span := _reference(sentence))
    ]
    return [cue for cue, _ in pairs], [guess for _, guess in pairs]
