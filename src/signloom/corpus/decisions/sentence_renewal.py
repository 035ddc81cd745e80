"""A layer's sentences after their source has changed, with people's work kept in place."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple, replace

from signloom.core.records import SPOKEN_TIMINGS, TIMINGS, Cue, Sentence
from signloom.core.time import Span
from signloom.corpus.decisions.cue_matching import Excerpt, match_cues
from signloom.corpus.decisions.cue_offsets import plain_text
from signloom.corpus.decisions.overlay import WorkedRecord
from signloom.corpus.decisions.recut_text import SentenceTexts, corrected_texts
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, timing_columns, update

_LONGEST_LAG = 15.0
"""Seconds between a cue and the signing that a person may have found for the same words."""


class SentenceRenewal:
    """`new` holds the sentences to store, each with the id of the one that it continues, or 0."""

    def __init__(
        self, old: Sequence[Sentence], given: Sequence[Sentence], worked: Mapping[int, WorkedRecord]
    ) -> None:
        self._old = sorted(old, key=lambda one: (_cue(one).start, one.cue_index))
        self._worked = worked
        self._own = worked.keys() - {one.id for one in old}
        given = sorted(given, key=lambda one: (_cue(one).start, one.cue_index))
        fixed = {i for i, one in enumerate(self._old) if one.id in worked}
        orphans = {i for i in fixed if worked[self._old[i].id].shown["orphaned"]}
        match = match_cues(list(map(_cue, self._old)), list(map(_cue, given)), fixed, orphans)
        self.new = []
        for one in match.sentences:
            key, expected = 0, None
            if (i := one.old) is not None:
                key, expected = self._old[i].id, _cue(self._old[i]).span.shifted(match.offsets[i])
            self.new.append(replace(_joined(given, one.excerpts, expected), id=key))
        continued = {one.id for one in self.new}
        self._orphans = [
            _shifted(one, offset)
            for one, offset in zip(self._old, match.offsets, strict=True)
            if one.id in worked and one.id not in continued
        ]

    def move_peoples_work(self, store: Store, layer_id: int) -> None:
        """Bring along what is not in `new`: orphans, people's own sentences and their texts."""
        if not self._worked:
            return
        sql = "SELECT origin FROM layers WHERE id = ?"
        if store.db.execute(sql, (layer_id,)).fetchone()[0] == "model":
            # A data set's numbers are its own, but ours are only an order.
            self._renumber()
        for one in self._orphans:
            columns = {"cue_index": one.cue_index, **timing_columns(one.timings)}
            update(store, "sentences", one.id, columns)
        self._move_own_sentences(store)
        for row_id, text in corrected_texts(self._texts()):
            # A new decision would outlast an undo of the split or join, and double its words.
            decisions = self._worked[row_id].decisions
            if last := max((key for key in decisions if "text" in decisions[key]), default=None):
                update(store, "decisions", last, {"value": dump(decisions[last] | {"text": text})})

    def _renumber(self) -> None:
        starts = [(_cue(one).start, n) for n, one in enumerate(self.new + self._orphans)]
        numbers = {n: number for number, (_, n) in enumerate(sorted(starts))}
        both = [replace(s, cue_index=numbers[n]) for n, s in enumerate(self.new + self._orphans)]
        self.new, self._orphans = both[: len(self.new)], both[len(self.new) :]

    def _move_own_sentences(self, store: Store) -> None:
        """A person's own sentence stays behind the one that it followed, and shares its number."""
        now = {one.id: one.cue_index for one in self.new + self._orphans}
        steps = sorted((one.cue_index, now[one.id]) for one in self._old if one.id in now)
        texts = {one.cue_index: one.text for one in self._old}
        by_text = defaultdict(list)
        for row_id in self._own:
            shown = self._worked[row_id].shown
            before = bisect_right(steps, shown["cue_index"], key=lambda step: step[0])
            update(store, "sentences", row_id, {"cue_index": steps[before - 1][1] if before else 0})
            is_half = plain_text(shown["text"]) in plain_text(texts.get(shown["cue_index"], ""))
            if not shown["hidden"] and not is_half:
                by_text[plain_text(shown["text"])].append(shown["start"])

        def is_added_already(one: Sentence) -> bool:
            starts = by_text.get(plain_text(one.text), ())
            return any(abs(start - _cue(one).start) < _LONGEST_LAG for start in starts)

        if by_text:
            self.new = [one for one in self.new if one.id or not is_added_already(one)]

    def _texts(self) -> list[SentenceTexts]:
        old = {one.id: one.text for one in self._old}
        new = old | {one.id: one.text for one in self.new}
        rows = sorted(
            (record.shown for record in self._worked.values()),
            key=lambda row: (row["cue_index"], row["id"] in self._own, row["start"]),
        )
        return [
            SentenceTexts(
                key, old.get(key, ""), new.get(key, ""), "" if row["hidden"] else row["text"]
            )
            for row in rows
            for key in [row["id"]]
        ]


def _cue(sentence: Sentence) -> Cue:
    """The sentence at the time that its source gave it, which no aligner changes."""
    span = sentence.timing("subtitle", "corrected", "manual", *TIMINGS) or sentence.span
    return Cue(*span, sentence.text)


def _shifted(sentence: Sentence, seconds: float) -> Sentence:
    seconds = max(round(seconds, 3), -_cue(sentence).start)
    timings = {
        name: span.shifted(seconds) if name in SPOKEN_TIMINGS else span
        for name, span in sentence.timings.items()
    }
    return replace(sentence, timings=timings)


def _joined(
    sentences: Sequence[Sentence], excerpts: Sequence[Excerpt], expected: Span | None
) -> Sentence:
    """One sentence of the excerpts.

    Where a sentence is cut, the time is the `expected` one, or else goes by number of characters.
    """
    head, tail = excerpts[0], excerpts[-1]
    first, last = sentences[head.sentence], sentences[tail.sentence]
    if head == tail and head.first == 0 and head.stop >= len(first.text):
        return first

    def time_at(sentence: Sentence, name: str, position: int, wanted: float | None) -> float:
        start, end, text = astuple(_cue(sentence))
        share = position / (len(text) or 1)
        if 0 < share < 1 and wanted is not None and start < wanted < end:
            share = (wanted - start) / (end - start)
        return round(sentence.timings[name].start + sentence.timings[name].duration * share, 3)

    start, end = expected or (None, None)
    timings = {
        name: Span(time_at(first, name, head.first, start), time_at(last, name, tail.stop, end))
        for name in first.timings
        if name in last.timings
    }
    text = " ".join(sentences[j].text[begin:stop].strip() for j, begin, stop in excerpts)
    return replace(first, text=text, timings=timings or first.timings)
