"""Projects of the VGG Image Annotator (VIA), one or two for each video."""

from typing import get_args

from signloom.core.files import unique_name
from signloom.core.records import REJECTIONS, Layer, Verdict
from signloom.core.time import Span
from signloom.corpus.tables.annotations import annotation_rows
from signloom.exports.job import Export
from signloom.formats.via import ViaSegment, write_project

_SENTENCE_ATTRIBUTES: dict[str, tuple[str, ...]] = {"subtitle": (), "cue index": (), "layer": ()}
_SIGN_ATTRIBUTES = {"gloss": (), "layer": (), "score": (), "verdict": get_args(Verdict)}


def write_via(export: Export) -> None:
    """Write separate projects for sentences and signs, as VIA shows only the first attribute."""
    sentences = export.layers_by_video("sentence")
    signs = {**export.layers_by_video("clip"), **export.layers_by_video("spotting")}
    taken = {stem.casefold() for stem in export.stems.values()}
    planned = [
        (video, True, export.out.claim(f"{export.stems[video]}.json", video)) for video in sentences
    ]
    for video in signs:
        stem = export.stems[video]
        stem = unique_name(f"{stem}.signs", taken) if video in sentences else stem
        planned.append((video, False, export.out.claim(f"{stem}.json", video)))
    for video, is_sentences, path in export.each("Writing projects", planned):
        file = export.source_path(video) or f"{export.stems[video]}.mp4"
        if is_sentences:
            write_project(
                path, file, _SENTENCE_ATTRIBUTES, _sentences(export, video, sentences[video])
            )
        else:
            write_project(path, file, _SIGN_ATTRIBUTES, _signs(export, video))


def _sentences(export: Export, video: int, layers: list[Layer]) -> list[ViaSegment]:
    return [
        ViaSegment(
            export.span_of(one),
            {"subtitle": one.text, "cue index": str(one.cue_index), "layer": layer.name},
        )
        for layer in layers
        for one in export.sentences(video, layer)
    ]


def _signs(export: Export, video: int) -> list[ViaSegment]:
    segments = []
    for kind in ("clip", "spotting"):
        for _, layer_id, rows in annotation_rows(export.store, kind, video):
            layer = export.layers[layer_id].name
            for _, _, start, end, label, _, score, _, verdict, _ in rows:
                values = {"gloss": label or "", "layer": layer}
                if score is not None:
                    values["score"] = f"{score:.3f}"
                if verdict:
                    values["verdict"] = verdict
                if verdict not in REJECTIONS:
                    segments.append(ViaSegment(Span(start, end), values))
    return segments
