"""Footage that a reviewer has marked as inappropriate, which no export may show."""

from collections import defaultdict

from signloom.core.time import Span
from signloom.corpus.store.database import Store


def inappropriate_spans(store: Store) -> dict[int, list[Span]]:
    """By video id. A mark stands even if a later build no longer makes the record that had it."""
    rows = store.db.execute(
        """SELECT video_id, start, "end" FROM annotations
           WHERE verdict IS NOT NULL AND verdict = 'inappropriate'
           UNION SELECT video_id, start, "end" FROM decisions
           WHERE row_id IS NULL AND json_extract(value, '$.verdict') = 'inappropriate'
           AND id NOT IN (SELECT undoes FROM decisions WHERE undoes IS NOT NULL)"""
    )
    spans = defaultdict(list)
    for video_id, start, end in rows:
        spans[video_id].append(Span(start, end))
    return dict(spans)
