"""The corpus as tables, for CSV and Parquet alike."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from signloom.core.records import LAYOUT_KEY, TIMINGS, Layer, LayerKind, Metadata, Track, Video
from signloom.core.splits import Split
from signloom.corpus.store.rows import unpack
from signloom.corpus.tables.annotations import annotation_rows
from signloom.corpus.tables.lexicon import LEXICON_CLIPS
from signloom.corpus.tables.proposals import SUGGESTED_GLOSSES, is_non_manual
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import storable
from signloom.exports.job import Export
from signloom.exports.lexicon import write_lexicon
from signloom.exports.measures import measured_signs
from signloom.exports.proposals import write_suggestions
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
    write_suggestions(export, export.out.claim("suggestions.csv"))
    write_table(
        export.out.claim("frequencies.csv"), ("label", "count", "signers"), _frequencies(export)
    )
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


def _frequencies(export: Export) -> Iterator[Row]:
    """How often each label is signed, and by how many people. A lexicon's videos are no tokens."""
    signers: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for clip in export.accepted("clip"):
        if clip.label and export.layers[clip.layer_id].name != LEXICON_CLIPS.name:
            signers[clip.label][export.signer_key(clip.track_id)] += 1
    rows = (
        (label, own.total(), len(own.keys() - {None}) or None) for label, own in signers.items()
    )
    return iter(sorted(rows, key=lambda row: (-row[1], row[0])))


def _measure_rows(export: Export) -> Iterator[Row]:
    split = export.split or Split(name="", tracks={})
    untracked = 0
    for sign in measured_signs(export.reader):
        part = split.part_by_ids(sign.id, sign.track)
        track = export.reader.tracks.get(sign.track)
        untracked += not (track and track.keypoint_array)
        yield tuple(part if name == "split" else getattr(sign, name) for name in _MEASURE_COLUMNS)
    if untracked:
        export.reporter.note(
            f"Signs that have no keypoints, and so empty measures: {untracked:,}."
            " `signloom build` tracks those whose videos are here."
        )


def _table_of(layer: Layer) -> str:
    """The name of the table that a layer's annotations stand in."""
    if layer.kind != "boundary":
        return f"{layer.kind}s"
    if is_non_manual(layer.kind, layer.name):
        return "non_manuals"
    return "suggestions" if layer.name == SUGGESTED_GLOSSES.name else "boundaries"


def _annotation_rows(export: Export, kind: LayerKind, table: str) -> Iterator[Row]:
    """Column by column, which for millions of spottings takes half the time."""
    split = export.split or Split(name="", tracks={})
    for video_id, layer_id, rows in annotation_rows(export.store, kind):
        if not rows or _table_of(export.layers[layer_id]) != table:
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
_MEASURE_COLUMNS = {
    **_PLACE,
    "label": str,
    "hands": int,
    "duration": float,
    "dominant_hand": str,
    "place": str,
    **dict.fromkeys(("place_x", "place_y", "path_length", "peak_speed"), float),
    "repetitions": int,
    **_WHO,
    "layer": str,
    "origin": str,
    "track": int,
    "id": int,
}


def _annotation_table(kind: LayerKind, name: str) -> ExportTable:
    return ExportTable(_ANNOTATION_COLUMNS, lambda export: _annotation_rows(export, kind, name))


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
    "clips": _annotation_table("clip", "clips"),
    "spottings": _annotation_table("spotting", "spottings"),
    "boundaries": _annotation_table("boundary", "boundaries"),
    "non_manuals": _annotation_table("boundary", "non_manuals"),
    "measures": ExportTable(_MEASURE_COLUMNS, _measure_rows),
}
