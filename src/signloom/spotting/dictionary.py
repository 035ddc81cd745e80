"""Dictionary spotting: look for each word of a sentence in the signing around it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Floats
from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.signs.agreement import one_at_a_time, suppress
from signloom.spotting.decoys import estimated_precisions
from signloom.spotting.evidence import BLOCK, Lookup, WordEvidence
from signloom.spotting.placement import (
    LAGS,
    USUAL,
    Chances,
    density,
    lags_from_others,
    support,
    widest_window,
    window,
)
from signloom.text.queries import Mention, Vocabulary

LONGEST_CUE = 600.0
_DECOY_WORDS = 128
_FEWEST_DECOYS = 2000


@dataclass(frozen=True, slots=True)
class Query:
    """A place in a sentence, and the word that stands there; None asks for decoys only."""

    sentence: int
    cue: Cue
    position: float
    column: int | None
    planted: bool


@dataclass(frozen=True)
class Matches:
    """Each query's best match, with the raw evidence as its score."""

    found: list[tuple[Cue, Annotation]]
    decoys: list[Floats]
    """The scores of the recording's other words in the same places."""
    extras: list[Floats]
    """The scores of any other signs, for when the decoys are too few."""

    def scored(self) -> list[Annotation]:
        """The matches with estimated precision as their score, and the raw one as `evidence`."""
        if not self.found or not self.decoys:
            return []
        raw = [match.score for _, match in self.found]
        decoys, extras = np.concatenate(self.decoys), np.concatenate(self.extras)
        scores = estimated_precisions(np.array(raw, np.float32), decoys, extras)
        return [
            replace(match, score=round(score, 4), meta={"evidence": round(match.score or 0, 3)})
            for (_, match), score in zip(self.found, scores.tolist(), strict=True)
        ]


def spot_in_sentences(
    features: Features,
    lookup: Lookup,
    vocabulary: Vocabulary,
    cues: Iterable[Cue],
    precision: float,
) -> list[Annotation]:
    """One signer's spottings. A score is the estimated precision of all that score as much."""
    scored = best_matches(features, lookup, vocabulary, cues).scored()
    return one_at_a_time(suppress(match for match in scored if (match.score or 0) >= precision))


def best_matches(
    features: Features,
    lookup: Lookup,
    vocabulary: Vocabulary,
    cues: Iterable[Cue],
    planted: Collection[Cue] = (),
) -> Matches:
    """The best match for each dictionary word in each cue, with the scores of decoys.

    `planted` cues are searched like the others, but add no decoys and do not sway the lag.
    """
    usable = {cue for cue in (*cues, *planted) if 0 <= cue.span.duration <= LONGEST_CUE}
    columns = {label: column for column, label in enumerate(lookup.words.labels)}
    matches = Matches([], [], [])
    ordered = sorted(usable, key=lambda cue: (cue.span, cue.text))
    for _, group in groupby(ordered, lambda cue: cue.start // BLOCK):
        queries = [
            Query(number, cue, position, column, cue in planted)
            for number, cue in enumerate(group)
            for position, column in _places(vocabulary.mentions(cue.text), columns)
        ]
        reach = widest_window(Span(queries[0].cue.start, max(q.cue.end for q in queries)))
        # A short last block borrows what came before it to learn the signer's habits.
        block = features.during(Span(min(reach.start, reach.end - BLOCK), reach.end))
        if len(block) and any(query.column is not None for query in queries):
            _QueryBlock(WordEvidence(block, lookup), lookup, queries).add_to(matches)
    return matches


def _places(mentions: Sequence[Mention], columns: dict[str, int]) -> list[tuple[float, int | None]]:
    return [(mention.position, columns[mention.label]) for mention in mentions] or [(0.5, None)]


class _QueryBlock:
    """The queries of one block, and their decoys."""

    def __init__(self, evidence: WordEvidence, lookup: Lookup, queries: Sequence[Query]) -> None:
        self.evidence, self.labels, self.queries = evidence, lookup.words.labels, queries
        asked = np.unique([q.column for q in queries if q.column is not None]).astype(np.intp)
        decoys = _decoy_columns(asked, len(self.labels), lookup.size, len(queries))
        self.curves = dict(zip(asked.tolist(), evidence.log_ratios(asked).T.copy(), strict=True))
        self.decoy_curves = evidence.log_ratios(decoys)
        self.is_asked = np.isin(decoys, asked)
        self.lags = self._lags()
        self.said = self._said(decoys)

    def add_to(self, matches: Matches) -> None:
        for query in self.queries:
            lags = self.lags[query.sentence]
            rows = self.evidence.rows(window(query.cue.span, lags))
            if not self.evidence.active[rows].any():
                continue
            times = self.evidence.times[rows]
            expected = np.log(density(times, query.cue.span, query.position, lags))
            if not query.planted:
                others = (self.decoy_curves[rows] + expected[:, None]).max(axis=0)
                unsaid = ~self.said[rows].any(axis=0)
                matches.decoys.append(others[unsaid & self.is_asked])
                matches.extras.append(others[unsaid & ~self.is_asked])
            if query.column is not None:
                scores = self.curves[query.column][rows] + expected
                peak = rows.start + int(scores.argmax())
                match = Annotation(
                    span=self.evidence.extent(query.column, peak),
                    label=self.labels[query.column],
                    peak=round(float(self.evidence.times[peak]), 3),
                    score=float(scores.max()),
                )
                matches.found.append((query.cue, match))

    def _lags(self) -> Chances:
        """Each sentence's chance of each lag. A planted one takes the nearest real one's."""
        real = {q.sentence: q.cue.span.middle for q in self.queries if not q.planted}
        supports = {sentence: np.zeros(len(LAGS)) for sentence in real}
        for query in self.queries:
            rows = self.evidence.rows(widest_window(query.cue.span))
            if query.column is not None and not query.planted and rows.start < rows.stop:
                curve, times = self.curves[query.column][rows], self.evidence.times[rows]
                supports[query.sentence] += support(times, curve, query.cue.span, query.position)
        lags = np.tile(USUAL, (self.queries[-1].sentence + 1, 1))
        if real:
            middles = list(real.values())
            lags[list(real)] = own = lags_from_others(np.stack(list(supports.values())), middles)
            for query in (query for query in self.queries if query.planted):
                lags[query.sentence] = own[
                    np.abs(np.subtract(middles, query.cue.span.middle)).argmin()
                ]
        return lags

    def _said(self, decoys: NDArray[np.intp]) -> NDArray[np.bool_]:
        """A mask of (rows, decoys): where a decoy word is in a sentence, and so is no decoy."""
        said = np.zeros(self.decoy_curves.shape, bool)
        places = {column: place for place, column in enumerate(decoys.tolist())}
        for query in self.queries:
            if query.column in places:
                signed = query.cue.span.shifted(float(self.lags[query.sentence] @ LAGS))
                said[self.evidence.rows(signed.padded(0.1)), places[query.column]] = True
        return said


def _decoy_columns(
    asked: NDArray[np.intp], words: int, size: int, queries: int
) -> NDArray[np.intp]:
    """The words to use as decoys: the recording's own, which are fairest, and then others."""
    rng = np.random.default_rng(0)
    unasked = rng.permutation(np.setdiff1d(np.arange(words), asked))
    choices = np.concatenate(
        [rng.permutation(asked), unasked, rng.permutation(np.arange(words, size))]
    )
    needed = -(-_FEWEST_DECOYS // max(queries, 1))
    return choices[: max(min(len(asked), _DECOY_WORDS), needed)]
