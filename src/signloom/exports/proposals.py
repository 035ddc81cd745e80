"""What a build proposed, in tables apart from people's own records."""

from collections.abc import Iterator
from typing import Any

from signloom.corpus.store.rows import unpack
from signloom.corpus.tables.annotations import annotation_rows
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES
from signloom.exports.job import Export
from signloom.formats.tables import write_table

_SIGN = ("video", "start", "end", "signer", "track", "label", "score", "verdict")
_RUNNERS_UP = range(2, 6)


def write_proposals(export: Export) -> None:
    """Write `boundaries.csv` and `suggestions.csv`."""
    boundaries, suggestions = export.out.claim_all(["boundaries.csv", "suggestions.csv"])
    layers = [layer for layer in export.layers.values() if layer.kind == "boundary"]
    rows = (
        (*sign, layer.name, layer.origin)
        for layer in layers
        if layer.name != SUGGESTED_GLOSSES.name
        for sign, _ in _signs(export, layer.id)
    )
    write_table(boundaries, (*_SIGN, "layer", "origin"), rows)
    others = (f"{column}_{rank}" for rank in _RUNNERS_UP for column in ("label", "score"))
    rows = (
        _suggestion(sign, unpack(meta))
        for layer in layers
        if layer.name == SUGGESTED_GLOSSES.name
        for sign, meta in _signs(export, layer.id)
    )
    write_table(suggestions, (*_SIGN, "probably_new", "group", *others), rows)


def _signs(export: Export, layer_id: int) -> Iterator[tuple[tuple[Any, ...], str | None]]:
    """Each record's values for `_SIGN`, and its metadata as it is stored."""
    for video_id, _, rows in annotation_rows(export.store, "boundary", layer_id=layer_id):
        video = export.videos[video_id].name
        for _, track, start, end, label, _, score, _, verdict, meta in rows:
            place = video, round(start, 6), round(end, 6), export.signer_key(track), track
            yield (*place, label, score, verdict), meta


def _suggestion(sign: tuple[Any, ...], meta: dict[str, Any]) -> tuple[Any, ...]:
    """A table shows the score beside each label, so even an unlikely best one is given."""
    *place, label, score, verdict = sign
    best, *others = [*meta.get("predictions", ()), *[(None, None)] * 5][:5]
    runners_up = (value for other in others for value in other)
    new = meta.get("probably_new"), meta.get("group")
    return *place, label or best[0], score, verdict, *new, *runners_up
