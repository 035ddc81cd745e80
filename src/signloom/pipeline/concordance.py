"""Glosses among their neighbours: the context of a hit, and sequences of glosses."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.data.gloss_lines import gloss_lines, is_same_sign

NEIGHBOURS = 3
"""Glosses that are shown on each side of a hit."""
LONGEST_PAUSE = 2.0
"""Seconds. Signs that lie further apart do not follow each other."""
_REACH = 4.0
"""Seconds that are read for each neighbour: a pause and a long sign."""


def neighbours(store: Store, video_id: int, track_id: int | None, span: Span) -> tuple[str, str]:
    """The glosses that the same person signs just before a span, and those just after it."""
    line = gloss_lines(store, video_id, span.padded(_REACH * NEIGHBOURS))[track_id]
    before = [sign for sign in line if sign.span.middle < span.start][: -NEIGHBOURS - 1 : -1]
    after = [sign for sign in line if sign.span.middle >= span.end][:NEIGHBOURS]
    return " ".join(_until_a_pause(span, before)[::-1]), " ".join(_until_a_pause(span, after))


def sequences(
    store: Store, terms: Sequence[Mapping[str, float]], place: int, anchors: Iterable[Annotation]
) -> Iterator[list[Annotation]]:
    """Each run of signs whose labels are those of the terms, one after another.

    `anchors` are the records that may stand at `place` in a run; only their surroundings are read.
    """
    given: set[int] = set()
    for anchor in anchors:
        around = anchor.span.padded(_REACH * len(terms))
        line = gloss_lines(store, anchor.video_id, around)[anchor.track_id]
        first = next((at for at, s in enumerate(line) if is_same_sign(s, anchor)), -1) - place
        run = line[first : first + len(terms)] if first >= 0 else []
        if (
            len(run) == len(terms)
            and all(sign.label in term for sign, term in zip(run, terms, strict=True))
            and all(_follow(one.span, other.span) for one, other in pairwise(run))
            and run[0].id not in given
        ):
            given.add(run[0].id)
            yield run


def _until_a_pause(span: Span, signs: Iterable[Annotation]) -> list[str]:
    labels = []
    for sign in signs:
        if not _follow(span, sign.span):
            break
        labels.append(sign.label or "")
        span = sign.span
    return labels


def _follow(one: Span, other: Span) -> bool:
    return max(one.start - other.end, other.start - one.end) <= LONGEST_PAUSE
