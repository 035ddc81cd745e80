"""What the models that learn from people's glosses ask of the store."""

from typing import Literal

from signloom.core.records import Annotation, Sentence
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of, matching, sentence_of
from signloom.corpus.tables.proposals import (
    OF_THE_HANDS,
    PROPOSED_SENTENCES,
    PROPOSED_SIGNS,
    TIMED_GLOSSES,
)


def verified_marks(store: Store, video_id: int | None = None) -> list[Annotation]:
    """The labelled spottings and suggestions that people found correct, by video and time."""
    condition, values = matching(video_id=video_id)
    sql = f"""SELECT * FROM annotations
              WHERE layer_id IN (
                  SELECT id FROM layers WHERE kind IN ('spotting', 'boundary') AND {OF_THE_HANDS})
              AND verdict = 'correct' AND label NOT NULL AND NOT hidden AND {condition}"""
    found = map(annotation_of, store.db.execute(sql, values))
    return sorted(found, key=lambda mark: (mark.video_id, mark.span, mark.id))


def teaching_revisions(store: Store) -> dict[int, int]:
    """By video, a number that grows with each change to what may hold a person's label.

    A model's layer counts only through people's decisions, so that a build does not change this.
    """
    sql = """SELECT video_id, sum(number) FROM (
                 SELECT video_id, revision AS number FROM contents JOIN layers ON id = layer_id
                 WHERE kind = 'clip' OR kind != 'sentence' AND (origin != 'model' OR name = ?)
                 UNION ALL
                 SELECT video_id, count(*) FROM decisions WHERE video_id NOT NULL GROUP BY video_id
             ) GROUP BY video_id"""
    return dict(store.db.execute(sql, (TIMED_GLOSSES.name,)).fetchall())


def teaching_sizes(store: Store) -> tuple[int, int]:
    """How many signs are proposed in the corpus, and how many are clips or have a verdict."""
    sql = """SELECT total(count) FILTER (WHERE kind = 'boundary' AND name = ?),
                    total(count) FILTER (WHERE kind = 'clip')
                    + (SELECT count(*) FROM annotations WHERE verdict NOT NULL)
             FROM contents JOIN layers ON id = layer_id"""
    signs, labelled = store.db.execute(sql, (PROPOSED_SIGNS.name,)).fetchone()
    return int(signs), int(labelled)


def signs_marked_by_people(store: Store) -> list[tuple[int, int | None, Span]]:
    """The video, track and span of each sign whose times a person set, imported or confirmed."""
    sql = f"""SELECT a.video_id, track_id, start, "end"
              FROM layers l CROSS JOIN contents c ON c.layer_id = l.id
              CROSS JOIN annotations a ON a.video_id = c.video_id AND a.layer_id = l.id
              WHERE l.kind IN ('clip', 'boundary') AND l.origin != 'model' AND NOT hidden
              AND (verdict = 'correct' OR verdict IS NULL AND flag IS NULL)
              UNION SELECT video_id, track_id, start, "end" FROM annotations
              WHERE verdict = 'correct' AND NOT hidden AND layer_id IN (
                  SELECT id FROM layers WHERE kind = 'boundary' AND name != ? AND {OF_THE_HANDS})"""
    rows = store.db.execute(sql, (PROPOSED_SENTENCES.name,))
    return [(video, track, Span(start, end)) for video, track, start, end in rows]


def sentences_holding(
    store: Store, column: Literal["timings", "meta"], *keys: str
) -> list[Sentence]:
    """The sentences whose timings or metadata have one of these keys, by video and time."""
    found = " OR ".join(f"instr({column}, ?)" for _ in keys)
    sql = f"SELECT * FROM sentences WHERE ({found}) AND NOT hidden ORDER BY video_id, start, id"
    rows = store.db.execute(sql, [f'"{key}":' for key in keys])
    return [one for one in map(sentence_of, rows) if getattr(one, column).keys() & keys]


def imported_sentence_revisions(store: Store) -> dict[int, int]:
    """By video, a number that grows when its sentences from data sets or people change."""
    sql = """SELECT video_id, sum(revision) FROM contents JOIN layers ON id = layer_id
             WHERE kind = 'sentence' AND origin != 'model' GROUP BY video_id"""
    return dict(store.db.execute(sql).fetchall())
