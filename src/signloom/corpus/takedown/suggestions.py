"""Erasing the suggestions, in any video, of glosses that only removed people had signed."""

from collections.abc import Iterator
from contextlib import contextmanager

from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump
from signloom.corpus.store.settings import SUGGESTED_FROM
from signloom.corpus.tables.layers import note_change
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES, TIMED_GLOSSES, layer_revisions


@contextmanager
def suggestions_kept_in_step(store: Store) -> Iterator[None]:
    """Wrap an erasure in this. A gloss may be a name, and suggestions spread it to other videos."""
    before = _taught_labels(store) if layer_revisions(store, SUGGESTED_GLOSSES) else set()
    yield
    store.set_setting(SUGGESTED_FROM, None)
    if not before or not (lost := before - _taught_labels(store)):
        return
    rows = store.db.execute(
        """DELETE FROM annotations
           WHERE layer_id = (SELECT id FROM layers WHERE kind = ? AND name = ?) AND EXISTS (
               SELECT 1 FROM json_each(meta, '$.predictions') AS one
               WHERE json_extract(one.value, '$[0]') IN (SELECT value FROM json_each(?))
           ) RETURNING video_id, layer_id, id""",
        (SUGGESTED_GLOSSES.kind, SUGGESTED_GLOSSES.name, dump(sorted(lost))),
    ).fetchall()
    store.db.execute(
        """DELETE FROM decisions
           WHERE subject = 'annotation' AND row_id IN (SELECT value FROM json_each(?))""",
        (dump([row["id"] for row in rows]),),
    )
    for video_id, layer_id in {(row["video_id"], row["layer_id"]) for row in rows}:
        note_change(store, "annotations", video_id, layer_id)


def _taught_labels(store: Store) -> set[str]:
    """The labels that suggestions may have been learnt from, those of deleted clips included."""
    sql = """SELECT label FROM layers l CROSS JOIN contents c ON c.layer_id = l.id
             CROSS JOIN annotations a ON a.video_id = c.video_id AND a.layer_id = l.id
             WHERE l.kind = 'clip' OR l.name = ?
             UNION SELECT label FROM annotations WHERE verdict = 'correct'"""
    return {label for (label,) in store.db.execute(sql, (TIMED_GLOSSES.name,)) if label}
