"""The results of a search, as a table, as ELAN files or as clips."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from signloom.core.records import Annotation, Cue
from signloom.core.time import Span
from signloom.corpus.tables.annotations import get_annotation
from signloom.exports.job import Export
from signloom.formats.tables import write_table
from signloom.search.hits import Hit

_COLUMNS = ("video", "start", "end", "before", "text", "after", "signer", "score", "kind", "layer")


def write_hit_table(path: Path, hits: Sequence[Hit]) -> None:
    """Write a row for each hit. Its link is left out, since that spells out a private path."""
    write_table(path, _COLUMNS, ([getattr(hit, name) for name in _COLUMNS] for hit in hits))


def write_hit_tiers(export: Export, hits: Sequence[Hit]) -> None:
    """Write an ELAN file for each video that has hits, with a tier for each kind of hit."""
    from signloom.elan.spans import write_spans

    tiers: dict[int, dict[str, list[Cue]]] = {}
    for hit in sorted(hits, key=lambda hit: hit.start):
        text = f"{hit.score:.2f}" if hit.kind == "example" else hit.text
        cues = tiers.setdefault(hit.video_id, {}).setdefault(f"search-{hit.kind}", [])
        cues.append(Cue(hit.start, hit.end, text))
    for video_id, own in tiers.items():
        path = export.out.claim(f"{export.stems[video_id]}.eaf", video_id)
        write_spans(path, export.videos[video_id], own)


def write_hit_clips(export: Export, hits: Sequence[Hit]) -> None:
    """Write a video of each hit, as `export clips` would, and a table that gives their text."""
    from signloom.exports.clips import write_clips_of

    write_clips_of(export, [_clip(export, hit) for hit in hits], "result")


def _clip(export: Export, hit: Hit) -> Annotation:
    """A stored record is the start, since a mined clip knows its own part of the picture."""
    span = Span(hit.start, hit.end)
    stored = None if hit.kind == "sentence" else get_annotation(export.store, hit.id)
    clip = stored or Annotation(span=span, video_id=hit.video_id, track_id=hit.track_id)
    return replace(clip, span=span, label=hit.text)
