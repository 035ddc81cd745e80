"""The subtitle that a reviewer reads beside a clip or spotting."""

from signloom.core.records import Sentence
from signloom.core.time import Span
from signloom.corpus.queries.marks import Mark
from signloom.corpus.queries.places import sentences_near
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.text.queries import mentions_label

_NEAR = 8.0
"""Seconds by which the sentence of a spotted word may be misplaced."""


def subtitle_of(store: Store, mark: Mark) -> str | None:
    """The nearest sentence that holds the proposed word, or else the one that is signed there."""
    span = Span(mark.start, mark.end)
    languages = {layer.id: layer.language for layer in list_layers(store, "sentence")}

    def gap(sentence: Sentence) -> float:
        return max(sentence.span.start - span.middle, span.middle - sentence.span.end, 0)

    near = sorted(sentences_near(store, mark.video_id, span.padded(_NEAR)), key=gap)
    words = [mark.proposed] if mark.proposed else []
    holding = (one for one in near if mentions_label(one.text, words, languages[one.layer_id]))
    there = (one for one in near if not gap(one) and one.track_id in (None, mark.track_id))
    found = next(holding, None) or next(there, None)
    return found.text if found else None
