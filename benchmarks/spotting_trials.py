"""Judging the dictionary spotter without true signs: keep the words and swap the video."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from signloom.core.arrays import Features
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.spotting.dictionary import best_matches
from signloom.spotting.evidence import ABSENT, Lookup
from signloom.spotting.placement import PADDING
from signloom.text.queries import Vocabulary

_ATTEMPTS = 10


@dataclass(frozen=True)
class Recording:
    features: Features
    cues: Sequence[Cue]
    signer: object = None


@dataclass
class Trial:
    """One word of one sentence: its evidence there, and in windows whose subtitles lack it."""

    label: str
    sentence: int
    own: float = ABSENT
    threshold: float = np.inf
    """The least evidence that the spotter accepted in this recording."""
    decoys: list[float] = field(default_factory=list)


def run_trials(
    recordings: Sequence[Recording],
    lookup: Lookup,
    vocabulary: Vocabulary,
    precision: float,
    windows: int = 16,
) -> list[Trial]:
    """Each sentence is also planted in `windows` random places of the same length and signer."""
    words = {
        c.text: {m.label for m in vocabulary.mentions(c.text)} for r in recordings for c in r.cues
    }
    sentences = [(at, cue) for at, recording in enumerate(recordings) for cue in recording.cues]
    trials = {
        (at, cue, label): Trial(label, number)
        for number, (at, cue) in enumerate(sentences)
        for label in sorted(words[cue.text])
    }
    planted: list[dict[Cue, tuple[int, Cue]]] = [{} for _ in recordings]
    for at, cue, host, copy in _plant(recordings, words, windows):
        planted[host][copy] = (at, cue)
    for at, recording in enumerate(recordings):
        search = (recording.features, lookup, vocabulary, recording.cues)
        scored = best_matches(*search).scored()
        accepted = [match.meta["evidence"] for match in scored if (match.score or 0) >= precision]
        best: dict[tuple[Cue, str | None], float] = defaultdict(lambda: ABSENT)
        for cue, match in best_matches(*search, planted[at]).found:
            best[cue, match.label] = max(best[cue, match.label], round(match.score or 0, 3))
        for cue in recording.cues:
            for label in words[cue.text]:
                trials[at, cue, label].own = best[cue, label]
                trials[at, cue, label].threshold = min(accepted, default=np.inf)
        for copy, source in planted[at].items():
            for label in words[copy.text]:
                trials[*source, label].decoys.append(best[copy, label])
    return [trial for trial in trials.values() if trial.decoys]


def area_under_curve(positives: ArrayLike, negatives: ArrayLike) -> float:
    """How often a positive scores above a negative; a tie counts half."""
    ordered = np.sort(negatives)
    below = np.searchsorted(ordered, positives) + np.searchsorted(ordered, positives, "right")
    return float(np.mean(below) / 2 / len(ordered))


def decoy_precision(true_hits: float, decoy_hits: float) -> float:
    """The share of hits that chance does not explain, for equal numbers of queries."""
    return 1 - decoy_hits / true_hits if true_hits else 0.0


def mean_auc(trials: Sequence[Trial]) -> float:
    """The mean over words of how often a sentence with the word outscores a window without."""
    by_word = defaultdict(list)
    for trial in trials:
        by_word[trial.label].append(area_under_curve([trial.own], trial.decoys))
    return float(np.mean([np.mean(areas) for areas in by_word.values()]))


def precision_of(trials: Sequence[Trial], threshold: float | None = None) -> tuple[int, float]:
    """The hits and their estimated precision; by default at the spotter's own thresholds."""
    least = [trial.threshold if threshold is None else threshold for trial in trials]
    hits = sum(trial.own >= bar for trial, bar in zip(trials, least, strict=True))
    false = sum(np.mean(np.array(t.decoys) >= bar) for t, bar in zip(trials, least, strict=True))
    return hits, decoy_precision(hits, float(false))


def _plant(
    recordings: Sequence[Recording], words: dict[str, set[str]], windows: int
) -> Iterator[tuple[int, Cue, int, Cue]]:
    """A sentence's recording and cue, and then those of a copy of it."""
    rng = np.random.default_rng(0)
    times = [np.array([cue.span for cue in r.cues]).reshape(-1, 2) for r in recordings]
    spoken = np.array([(t.min(), t.max()) if len(t) else (0, 0) for t in times])
    for at, recording in enumerate(recordings):
        same = np.array([other.signer == recording.signer for other in recordings])
        for cue in recording.cues:
            room = np.maximum(spoken[:, 1] - spoken[:, 0] - cue.span.duration, 0) * same
            if not words[cue.text] or not room.any():
                continue
            left = windows
            for host in rng.choice(len(room), windows * _ATTEMPTS, p=room / room.sum()).tolist():
                span = cue.span.shifted(spoken[host, 0] + rng.uniform(0, room[host]) - cue.start)
                near = _overlapping(times[host], span.padded(PADDING))
                if all(
                    words[cue.text].isdisjoint(words[recordings[host].cues[n].text]) for n in near
                ):
                    yield at, cue, host, Cue(*span, cue.text)
                    if not (left := left - 1):
                        break


def _overlapping(times: np.ndarray, span: Span) -> list[int]:
    return list(np.flatnonzero((times[:, 0] < span.end) & (times[:, 1] > span.start)))
