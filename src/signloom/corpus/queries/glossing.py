"""What the models that learn from people's glosses ask of the store."""

from signloom.core.records import Annotation
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of, matching
from signloom.corpus.tables.proposals import PROPOSED_SIGNS, TIMED_GLOSSES


def verified_marks(store: Store, video_id: int | None = None) -> list[Annotation]:
    """The labelled spottings and suggestions that people found correct, by video and time."""
    condition, values = matching(video_id=video_id)
    sql = f"""SELECT * FROM annotations
              WHERE layer_id IN (SELECT id FROM layers WHERE kind IN ('spotting', 'boundary'))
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
