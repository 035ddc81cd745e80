"""The signs whose labels come from people, in order of time, whichever layers hold them."""

from math import inf

from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of
from signloom.corpus.tables.proposals import OF_THE_HANDS, TIMED_GLOSSES


def labelled_signs(store: Store, video_id: int, starts: Span | None = None) -> list[Annotation]:
    """A video's clips, verified marks and timed glosses; with `starts`, those that start in it."""
    sql = f"""SELECT a.* FROM contents c CROSS JOIN layers l ON l.id = c.layer_id
             CROSS JOIN annotations a ON a.video_id = c.video_id AND a.layer_id = l.id
             WHERE c.video_id = ? AND a.start BETWEEN ? AND ? AND NOT a.hidden AND a.label NOT NULL
             AND (l.kind = 'clip' OR a.verdict = 'correct' OR l.name = ?) AND {OF_THE_HANDS}
             ORDER BY a.start, a.id"""
    values = video_id, *(starts or (-inf, inf)), TIMED_GLOSSES.name
    return [annotation_of(row) for row in store.db.execute(sql, values)]
