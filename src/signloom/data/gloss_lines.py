"""What each person signs, gloss after gloss, as a transcript would give it."""

from collections import defaultdict

from signloom.core.records import Annotation
from signloom.core.time import Span
from signloom.corpus.queries.signs import labelled_signs
from signloom.corpus.store.database import Store
from signloom.data.selection import Selection
from signloom.text.glosses import gloss_key

_SIGNS = Selection(flagged=True)
_SAME_SIGN = 0.5
"""The overlap at which two records with one gloss are one sign, noted in two layers."""


def gloss_lines(
    store: Store, video_id: int, starts: Span | None = None
) -> dict[int | None, list[Annotation]]:
    """By track, the signs that people labelled or verified, in order of time and each only once."""
    lines: dict[int | None, list[Annotation]] = defaultdict(list)
    for sign in labelled_signs(store, video_id, starts):
        line = lines[sign.track_id]
        if _SIGNS.accepts(sign, "clip") and not any(is_same_sign(sign, s) for s in line[-3:]):
            line.append(sign)
    return lines


def is_same_sign(one: Annotation, other: Annotation) -> bool:
    """Whether two records of one track give the same gloss to much the same time."""
    if one.span.iou(other.span) < _SAME_SIGN:
        return False
    return gloss_key(one.label or "") == gloss_key(other.label or "")
