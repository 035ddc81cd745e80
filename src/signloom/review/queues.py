"""The next proposals and clips for a reviewer."""

import random
from collections import Counter
from itertools import product
from typing import Annotated, Literal

from pydantic import Field

from signloom.corpus.decisions.consensus import is_disputed, would_settle
from signloom.corpus.queries import marks
from signloom.corpus.queries.browsing import parts_of_videos
from signloom.corpus.queries.marks import Mark, Proposal, get_marks
from signloom.corpus.queries.verdicts import shared_marks, tallies_by_score, tallies_by_word
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.splits import split_origins
from signloom.review import order
from signloom.review.edits import Authored, Id, Request
from signloom.text.glosses import spellings

Limit = Annotated[int, Field(ge=1, le=100)]
Skipped = Annotated[list[Id], Field(max_length=20_000)]
_POOL = 400
_FEWEST_PLACES = 8


class ProposalQuery(Authored):
    """Which spottings a reviewer wants next, and in what order."""

    order: Literal["instructive", "thresholds", "word", "second", "disputed"] = "instructive"
    label: str = ""
    """The word, for the order `word`."""
    layer_id: Id | None = None
    limit: Limit = 20
    skip: Skipped = Field(default=[])
    """What the reviewer already holds, or has passed over."""


class ClipQuery(Request):
    """Which clips a reviewer wants next."""

    label: str | None = None
    """Without one, the clips that are flagged or unlabelled."""
    limit: Limit = 20
    skip: Skipped = Field(default=[])


def next_proposals(store: Store, query: ProposalQuery) -> list[Mark]:
    """Spottings to verify, in the order asked for. The disputed ones include clips."""
    choose = {
        "instructive": _instructive,
        "thresholds": _above_thresholds,
        "word": _of_word,
        "second": _for_second_opinion,
        "disputed": _disputed,
    }[query.order]
    return get_marks(store, choose(store, query)[: query.limit])


def next_clips(store: Store, query: ClipQuery) -> list[Mark]:
    """The clips that await review, or those of one label."""
    if query.label is None:
        return get_marks(store, marks.unsettled_clips(store, query.limit, query.skip))
    return get_marks(store, marks.clips_with_label(store, query.label, query.limit, query.skip))


def common_words(store: Store, layer_id: int | None = None, limit: int = 16) -> list[str]:
    """Words with many unjudged spottings, estimated from a sample."""
    labels = [proposal.label for proposal in _pool(store, layer_id, [])]
    written = {label.lower(): label for label in labels}
    return [written[word] for word, _ in Counter(map(str.lower, labels)).most_common(limit)]


def _pool(store: Store, layer_id: int | None, skip: list[int]) -> list[Proposal]:
    """A sample of the unjudged spottings, or all of them if they are few."""
    places = order.larger_first(marks.spotting_places(store, layer_id), random.Random())
    share = _POOL // min(len(places) or 1, _FEWEST_PLACES)
    pool: list[Proposal] = []
    for place in places:
        pool += marks.pending_sample(store, place, share, skip)
        if len(pool) >= _POOL:
            break
    return pool


def _instructive(store: Store, query: ProposalQuery) -> list[int]:
    pool = _pool(store, query.layer_id, query.skip)
    words = tallies_by_word(store, [proposal.label for proposal in pool])
    known = words, tallies_by_score(store, order.SCORE_BANDS)
    return [proposal.id for proposal in order.most_instructive(pool, *known, query.limit)]


def _above_thresholds(store: Store, query: ProposalQuery) -> list[int]:
    least = {layer.id: order.paper_threshold(layer.name) for layer in list_layers(store)}
    parts = parts_of_videos(store, next(iter(split_origins(store)), ""))
    places = marks.spotting_places(store, query.layer_id)
    found: list[int] = []
    for place in order.held_out_first(places, parts, query.author):
        threshold = least.get(place.layer_id)
        if threshold is not None or query.layer_id is not None:
            found += marks.pending_above(store, place, threshold or 0, query.limit, query.skip)
        if len(found) >= query.limit:
            break
    return found


def _of_word(store: Store, query: ProposalQuery) -> list[int]:
    """A word's unjudged spottings in any letter case, the highest scores first."""
    layers = [one.id for one in list_layers(store, "spotting") if query.layer_id in (None, one.id)]
    ids = {
        found
        for layer, label in product(layers, spellings(query.label))
        for found in marks.pending_with_label(store, layer, label, query.limit, query.skip)
    }
    best = sorted(get_marks(store, sorted(ids)), key=lambda mark: -(mark.score or 0))
    return [mark.id for mark in best]


def _for_second_opinion(store: Store, query: ProposalQuery) -> list[int]:
    return marks.judged_by_others(store, query.author, query.layer_id, query.limit, query.skip)


def _disputed(store: Store, query: ProposalQuery) -> list[int]:
    """First those that this reviewer can settle, and then those that they are a party to."""
    skipped = set(query.skip)
    shared = [mark for mark in shared_marks(store, query.layer_id) if mark.id not in skipped]
    disputed = [mark for mark in shared if is_disputed(mark.reviews, mark.label)]
    disputed.sort(key=lambda mark: not would_settle(mark.reviews, mark.label, query.author))
    return [mark.id for mark in disputed]
