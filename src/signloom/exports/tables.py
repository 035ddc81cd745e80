"""The corpus as four tables, for CSV and Parquet alike."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from signloom.core.records import LAYOUT_KEY, TIMINGS, LayerKind, Metadata, Track, Video
from signloom.core.splits import Split
from signloom.corpus.store.rows import unpack
from signloom.corpus.tables.annotations import annotation_rows
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import storable
from signloom.exports.job import Export
from signloom.exports.lexicon import write_lexicon
from signloom.exports.proposals import write_proposals
from signloom.formats.tables import write_table

Row = tuple[Any, ...]
_DECIMALS = 6
_EDGES = ("start", "end")
_PLACE = {"video": str, "start": float, "end": float}
_WHO = {"signer": str, "split": str}
_ORIGIN = {"layer": str, "origin": str, "track": int, "id": int, "flag": str, "meta": str}


class ExportTable(NamedTuple):
    columns: dict[str, type]
    rows: Callable[[Export], Iterator[Row]]


def write_csv(export: Export) -> None:
    paths = export.out.claim_all(f"{name}.csv" for name in TABLES)
    write_lexicon(export, export.out.claim("lexicon.csv"))
    write_proposals(export)
    for path, table in export.each(
        "Writing tables", list(zip(paths, TABLES.values(), strict=True))
    ):
        write_table(path, list(table.columns), table.rows(export))


def _video_rows(export: Export) -> Iterator[Row]:
    for video in export.videos.values():
        for track in export.video_tracks.get(video.id) or [Track(video_id=video.id)]:
            yield (
                *(video.name, export.source_path(video.id), _rounded(video.duration)),
                *(export.signer_key(track.id), export.part_of(track), track.id or None),
                *map(_rounded, track.span or (None, None)),
                *map(_rounded, track.box or (None,) * 4),
                *(video.width, video.height, video.sign_language, video.url),
                *(video.recording, video.offset, _published_title(video)),
            )


def _published_title(video: Video) -> str | None:
    """A data set's title for a programme. The one in a file's own tags may be private."""
    return video.meta.get("title") if "programme" in video.meta else None


def _sentence_rows(export: Export) -> Iterator[Row]:
    for sentence in list_sentences(export.store):
        layer = export.layers[sentence.layer_id]
        timings = (sentence.timings.get(name, (None, None)) for name in TIMINGS)
        yield (
            *(export.videos[sentence.video_id].name, *map(_rounded, export.span_of(sentence))),
            *(sentence.text, export.signer_key(sentence.track_id), export.part_of(sentence)),
            *(sentence.cue_index, layer.language, _rounded(sentence.confidence), sentence.signed),
            *(_rounded(edge) for span in timings for edge in span),
            *(layer.name, layer.origin, sentence.track_id, sentence.id),
            *(sentence.flag, _json(sentence.meta)),
        )


def _annotation_rows(export: Export, kind: LayerKind) -> Iterator[Row]:
    """Column by column, which for millions of spottings takes half the time."""
    split = export.split or Split(name="", tracks={})
    for video_id, layer_id, rows in annotation_rows(export.store, kind):
        if not rows:
            continue
        ids, tracks, starts, ends, labels, peaks, scores, flags, verdicts, metas = zip(
            *rows, strict=True
        )
        layer, signers = export.layers[layer_id], {t: export.signer_key(t) for t in set(tracks)}
        yield from zip(
            *(repeat(export.videos[video_id].name), _all_rounded(starts), _all_rounded(ends)),
            *(labels, map(signers.get, tracks), map(split.part_by_ids, ids, tracks)),
            *(_all_rounded(peaks), _all_rounded(scores), verdicts),
            *(repeat(layer.name), repeat(layer.origin), tracks, ids, flags),
            (meta and _json(unpack(meta)) for meta in metas),
            strict=False,
        )


def _all_rounded(values: Sequence[float | None]) -> list[float | None]:
    numbers = np.array(values, np.float64).round(_DECIMALS)
    rounded: list[float | None] = np.where(np.isnan(numbers), np.array(None), numbers).tolist()
    return rounded


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(float(value), _DECIMALS)


def _json(meta: Metadata) -> str | None:
    # A mined clip keeps the whole title that its label came from, which may be a file's own tag.
    private = "text" if meta.get("source") == "title" else LAYOUT_KEY
    meta = {key: value for key, value in meta.items() if key != private}
    return storable(json.dumps(meta, ensure_ascii=False)) if meta else None


_ANNOTATION_COLUMNS = {
    **_PLACE,
    "label": str,
    **_WHO,
    "peak": float,
    "score": float,
    "verdict": str,
    **_ORIGIN,
}
TABLES = {
    "videos": ExportTable(
        {
            "video": str,
            "path": str,
            "duration": float,
            **_WHO,
            "track": int,
            **dict.fromkeys((*_EDGES, "left", "top", "right", "bottom"), float),
            "width": int,
            "height": int,
            "sign_language": str,
            "url": str,
            "recording": str,
            "offset": float,
            "title": str,
        },
        _video_rows,
    ),
    "sentences": ExportTable(
        {
            **_PLACE,
            "text": str,
            **_WHO,
            "cue_index": int,
            "language": str,
            "confidence": float,
            "signed": bool,
            **{f"{name}_{edge}": float for name in TIMINGS for edge in _EDGES},
            **_ORIGIN,
        },
        _sentence_rows,
    ),
    "clips": ExportTable(_ANNOTATION_COLUMNS, lambda export: _annotation_rows(export, "clip")),
    "spottings": ExportTable(
        _ANNOTATION_COLUMNS, lambda export: _annotation_rows(export, "spotting")
    ),
}
