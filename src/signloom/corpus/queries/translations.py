"""Sentences that stand in two layers, such as two written languages, and so count once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from signloom.core.time import Span
from signloom.corpus.store.database import Store

Key = TypeVar("Key")
_SAME_EDGE = 0.25
"""Seconds by which two translations of a sentence may differ in their start and end."""


def further_translations(sentences: Iterable[tuple[Key, Hashable, Span]]) -> Iterator[Key]:
    """The keys of those of one person's sentences that have the times of one in an earlier layer.

    Each sentence is given as a key, its layer and its span.
    """
    layers: defaultdict[Hashable, list[tuple[Key, Span]]] = defaultdict(list)
    for key, layer, span in sentences:
        layers[layer].append((key, span))
    earlier: list[Span] = []
    for own in layers.values():
        for key, span in own:
            first = bisect_left(earlier, span.start - _SAME_EDGE, key=lambda other: other.start)
            near = earlier[first : first + 3]
            if any(abs(a - span.start) <= _SAME_EDGE >= abs(b - span.end) for a, b in near):
                yield key
        earlier = sorted(earlier + [span for _, span in own])


def translations_by_track(store: Store) -> dict[int | None, list[int]]:
    """The ids of the sentences that are further translations, for each track that has any."""
    found: defaultdict[int | None, list[int]] = defaultdict(list)
    for (video_id,) in store.db.execute(
        """SELECT video_id FROM contents JOIN layers ON id = layer_id
           WHERE kind = 'sentence' AND count GROUP BY video_id HAVING count(*) > 1"""
    ).fetchall():
        tracks: defaultdict[int | None, list[tuple[int, int, Span]]] = defaultdict(list)
        # Subtitles in two languages share their spoken times, but are aligned one by one.
        for track_id, row_id, layer_id, start, end in store.db.execute(
            """SELECT track_id, id, layer_id,
                      coalesce(json_extract(timings, '$.subtitle[0]'), start),
                      coalesce(json_extract(timings, '$.subtitle[1]'), "end")
               FROM sentences WHERE video_id = ? AND NOT hidden ORDER BY layer_id""",
            (video_id,),
        ):
            tracks[track_id].append((row_id, layer_id, Span(start, end)))
        for track_id, sentences in tracks.items():
            found[track_id] += further_translations(sentences)
    return found
