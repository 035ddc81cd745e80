"""Sentences and their timings, as they stand after people's decisions."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from signloom.core.records import Sentence
from signloom.core.time import Span
from signloom.corpus.decisions.overlay import decisions_lifted, worked_records
from signloom.corpus.decisions.sentence_renewal import SentenceRenewal
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import (
    matching,
    pack,
    sentence_of,
    timing_columns,
    timings_of,
    update,
)
from signloom.corpus.tables.layer_rows import append_rows, rewrite_rows, source_rows

_COLUMNS = (
    *("track_id", "cue_index", "text", "timings", "start", "end"),
    *("confidence", "signed", "flag", "meta"),
)


def add_sentences(
    store: Store, video_id: int, layer_id: int, sentences: Iterable[Sentence]
) -> range:
    """Add sentences to a layer in one video, and give their ids."""
    return append_rows(store, "sentences", (video_id, layer_id), _COLUMNS, map(_values, sentences))


def replace_sentences(
    store: Store, video_id: int, layer_id: int, sentences: Iterable[Sentence]
) -> list[int]:
    """Replace a layer in one video, and give the ids of the sentences that were stored.

    A sentence keeps its id, and with it people's work, through edits of its words and times.
    """
    place = (video_id, layer_id)
    with store.transaction():
        worked = worked_records(store, "sentence", place)
        with decisions_lifted(store, video_id):
            old = source_rows(store, "sentences", place)
            renewal = SentenceRenewal(list(map(sentence_of, old.values())), list(sentences), worked)
            renewal.move_peoples_work(store, layer_id)
            new = [
                (s.id or None, dict(zip(_COLUMNS, _values(s), strict=True))) for s in renewal.new
            ]
            return rewrite_rows(store, "sentences", place, old, new, worked)


def set_timing(
    store: Store,
    video_id: int,
    name: str,
    spans: Mapping[int, Span | None],
    confidences: Mapping[int, float] | None = None,
) -> None:
    """Set one automatic timing of sentences by their ids; None takes it away."""
    with decisions_lifted(store, video_id):
        sql = "SELECT id, timings FROM sentences WHERE video_id = ?"
        for sentence_id, stored in store.db.execute(sql, (video_id,)).fetchall():
            if sentence_id not in spans:
                continue
            timings = {**timings_of(stored), name: spans[sentence_id]}
            columns = timing_columns({key: span for key, span in timings.items() if span})
            if confidences and sentence_id in confidences:
                columns["confidence"] = float(confidences[sentence_id])
            update(store, "sentences", sentence_id, columns)


def list_sentences(
    store: Store, *, video_id: int | None = None, layer_id: int | None = None
) -> Iterator[Sentence]:
    """The sentences that are not hidden, by video, layer and the order of their cues."""
    condition, values = matching(video_id=video_id, layer_id=layer_id)
    rows = store.db.execute(
        f"""SELECT * FROM sentences WHERE NOT hidden AND {condition}
            ORDER BY video_id, layer_id, cue_index, start, id""",
        values,
    )
    return map(sentence_of, rows)


def get_sentence(store: Store, sentence_id: int) -> Sentence | None:
    sql = "SELECT * FROM sentences WHERE id = ? AND NOT hidden"
    row = store.db.execute(sql, (sentence_id,)).fetchone()
    return sentence_of(row) if row else None


def sentence_counts(store: Store) -> dict[int, int]:
    """The number of sentences of each track, by its id."""
    sql = "SELECT track_id, count(*) FROM sentences WHERE NOT hidden GROUP BY 1"
    return dict(store.db.execute(sql).fetchall())


def _values(sentence: Sentence) -> tuple[Any, ...]:
    return (
        sentence.track_id,
        sentence.cue_index,
        sentence.text,
        *timing_columns(sentence.timings).values(),
        sentence.confidence,
        sentence.signed,
        sentence.flag,
        pack(sentence.meta),
    )
