"""The glosses that a build suggested, in a table apart from people's own records."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES, layer_revisions, proposed
from signloom.exports.job import Export
from signloom.formats.tables import write_table

_SIGN = ("video", "start", "end", "signer", "track", "label", "score", "verdict")
_RUNNERS_UP = range(2, 6)


def write_suggestions(export: Export, path: Path) -> None:
    """Write each suggestion with its four runners-up."""
    others = (f"{column}_{rank}" for rank in _RUNNERS_UP for column in ("label", "score"))
    write_table(path, (*_SIGN, "probably_new", "group", *others), _rows(export))


def _rows(export: Export) -> Iterator[tuple[Any, ...]]:
    suggested = layer_revisions(export.store, SUGGESTED_GLOSSES)
    for video in (video for video in export.videos.values() if video.id in suggested):
        for sign in proposed(export.store, SUGGESTED_GLOSSES, video.id):
            best, *others = [*sign.meta.get("predictions", ()), *[(None, None)] * 5][:5]
            yield (
                *(video.name, *(round(edge, 6) for edge in sign.span)),
                *(export.signer_key(sign.track_id), sign.track_id),
                # A table shows the score beside each label, so even an unlikely best one is given.
                *(sign.label or best[0], sign.score, sign.verdict),
                *(sign.meta.get("probably_new"), sign.meta.get("group")),
                *(value for other in others for value in other),
            )
