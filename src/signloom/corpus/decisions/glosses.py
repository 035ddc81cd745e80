"""Glosses that people give to spans of signing, in ELAN or in the web app."""

from collections.abc import Container

from signloom.core.records import Annotation, Layer
from signloom.core.time import Span
from signloom.corpus.decisions.log import add_by_person, decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import ensure_layer

PEOPLES_CLIPS = Layer(kind="clip", name="added", origin="person", maker="people")
_SAME_TIME = 0.001
"""Seconds. ELAN counts in milliseconds."""


def add_gloss(
    store: Store,
    author: str,
    video_id: int,
    track_id: int | None,
    span: Span,
    label: str,
    *,
    beside: Container[str] = (),
) -> tuple[int | None, int]:
    """Record that a person reads a span as the sign `label`, whoever proposed the span.

    The gloss is a clip in `PEOPLES_CLIPS`, so it outlives a new segmentation. Glossing the same
    span of a track again changes that clip's label, unless that is one of the labels `beside`,
    which the other hand signs at the same time. Gives the id of the decision, or None if the clip
    stood like this already, and the id of the clip.
    """
    with store.transaction():
        layer_id = ensure_layer(store, PEOPLES_CLIPS)
        found = store.db.execute(
            """SELECT id, label FROM annotations
               WHERE video_id = :video AND layer_id = :layer AND track_id IS :track AND NOT hidden
               AND start BETWEEN :start - :slack AND :start + :slack AND abs("end" - :end) < :slack
               ORDER BY label IS :label DESC""",
            {"video": video_id, "layer": layer_id, "track": track_id, "label": label}
            | {"start": span.start, "end": span.end, "slack": _SAME_TIME},
        ).fetchall()
        same = next((c for c in found if c["label"] == label or c["label"] not in beside), None)
        if same is None:
            clip = Annotation(
                span=span, label=label, video_id=video_id, layer_id=layer_id, track_id=track_id
            )
            return add_by_person(store, author, clip)
        if same["label"] == label:
            return None, same["id"]
        return decide(store, author, "annotation", same["id"], label=label), same["id"]
