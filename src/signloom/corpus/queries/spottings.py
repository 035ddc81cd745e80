"""What spotting and the choice of a vocabulary ask of the store."""

from collections.abc import Mapping
from itertools import chain

from signloom.core.records import Annotation
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of
from signloom.corpus.tables.lexicon import list_entries


def confident_or_judged(
    store: Store, video_id: int, least_scores: Mapping[int, float]
) -> list[Annotation]:
    """A video's marks that have a verdict, or reach the least score given for their layer."""
    sql = """SELECT * FROM annotations WHERE video_id = ? AND layer_id = ? AND NOT hidden
             AND label NOT NULL
             AND (verdict NOT NULL OR flag IS NULL AND coalesce(score, 1) >= ?)"""
    return [
        annotation_of(row)
        for layer_id, least in least_scores.items()
        for row in store.db.execute(sql, (video_id, layer_id, least))
    ]


def keywords_by_gloss(store: Store) -> dict[str, list[str]]:
    """The other words, in any language, that the lexicon has for a gloss."""
    found: dict[str, list[str]] = {}
    for entry in list_entries(store):
        if words := list(chain(entry.synonyms, *entry.keywords.values())):
            found.setdefault(entry.gloss, []).extend(words)
    return found
