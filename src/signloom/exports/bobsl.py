"""A corpus in the folders and files of BOBSL's version 1.2."""

import json
from pathlib import Path

import numpy as np

from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.core.records import BY_PEOPLE, Cue, Layer, Sentence, Video
from signloom.corpus.tables.links import list_links
from signloom.datasets.bobsl import METADATA_COLUMNS, NAME
from signloom.datasets.bobsl_layout import METADATA_FILE, SPLITS_FILE, TIMING_FOLDERS
from signloom.datasets.features import read_features
from signloom.datasets.records import part_named
from signloom.exports.bobsl_spottings import write_spottings
from signloom.exports.footage import programme_footage
from signloom.exports.job import Export
from signloom.exports.writing import write_footage
from signloom.formats.subtitles import write_vtt
from signloom.formats.tables import write_table
from signloom.formats.via import ViaSegment, write_project

_SIDE = 444
_FEATURE_REACH = 0.5
"""Seconds from the middle of a feature's window to beyond its edge."""
_NO_PART = "unassigned"
_TIMINGS = {
    "subtitle": ("subtitle",),
    "corrected": ("corrected", "synced"),
    "sat": ("aligned", "sat"),
    "manual": BY_PEOPLE,
}
"""Which of a sentence's timings may stand for each of BOBSL's."""


def write_bobsl(export: Export) -> None:
    subsets = {video.id: _subset(export, video) for video in export.videos.values()}
    splits, metadata = export.out.claim_all((SPLITS_FILE, METADATA_FILE))
    write_spottings(export, subsets)
    for video, layers in export.each(
        "Writing subtitles", export.layers_by_video("sentence").items()
    ):
        _write_subtitles(export, video, layers)
    _write_glosses(export)
    episodes: dict[str, list[str]] = {"train": [], "val": []}
    for video_id, subset in subsets.items():
        episodes.setdefault(subset, []).append(export.stems[video_id])
    if "public_test" not in episodes:
        episodes.setdefault("test", [])
    if unassigned := len(episodes.get(_NO_PART, ())):
        export.reporter.note(
            f"{unassigned:,} videos are under {_NO_PART!r}: BOBSL splits whole episodes, and these"
            " are in no part or in several."
        )
    with replacing(splits) as partial:
        partial.write_text(json.dumps(episodes, indent=4), encoding="utf-8")
    _write_metadata(export, metadata)
    if export.options.videos:
        _write_videos(export)
        _copy_features(export)


def _subset(export: Export, video: Video) -> str:
    own = str(video.meta.get("subset", ""))
    parts = {export.part_of(track) for track in export.video_tracks.get(video.id, ())}
    if own and parts <= {part_named(own)}:
        return own
    if export.split is None:
        return "train"
    parts.discard(None)
    return (parts.pop() if len(parts) == 1 else None) or _NO_PART


def _write_subtitles(export: Export, video_id: int, layers: list[Layer]) -> None:
    """Write a file for each timing. All have the same cues, since only position links them."""
    written: set[str] = set()
    for layer in layers:
        sentences = export.sentences(video_id, layer)
        variants = [v for v, names in _TIMINGS.items() if any(s.timing(*names) for s in sentences)]
        if "subtitle" in variants and "corrected" not in variants and layer.origin == "model":
            variants.append("corrected")  # The reference code reads this one.
        for variant in variants:
            if variant not in written:
                name = f"subtitles/{TIMING_FOLDERS[variant]}/{export.stems[video_id]}.vtt"
                write_vtt(export.out.claim(name, video_id), (_cue(s, variant) for s in sentences))
        if written & set(variants):
            export.problems.append(
                f"{export.stems[video_id]}: the further layer {layer.name} is left out"
            )
        written |= set(variants)


def _cue(sentence: Sentence, variant: str) -> Cue:
    span = sentence.timing(*_TIMINGS[variant])
    text = sentence.meta.get("texts", {}).get(variant, sentence.text)
    if variant == "manual" and "[" not in text and not (span and sentence.signed):
        # BOBSL's scorer skips a cue that has a remark, so no guess passes for a person's timing.
        text += " [UNANNOTATED]" if sentence.signed else " [NOT-SIGNED]"
    return Cue(*(span or sentence.timing("subtitle") or sentence.span), text)


def _write_glosses(export: Export) -> None:
    for video in export.layers_by_video("clip"):
        stem = export.stems[video]
        path = export.out.claim(f"continuous_sign_sequences/{stem}.json", video)
        clips = export.accepted("clip", video)
        segments = [ViaSegment(clip.span, {"gloss": clip.label or ""}) for clip in clips]
        write_project(path, f"{stem}.mp4", {"gloss": ()}, segments)


def _write_metadata(export: Export, path: Path) -> None:
    """Write the table of episodes. Those that had no row in BOBSL's table get none here."""
    rows = []
    for video in export.videos.values():
        minutes = round(video.duration / 60) if video.duration else ""
        ours = {"Title": video.name, "Duration (minutes)": minutes}
        if row := video.meta.get("programme", None if video.meta.get("dataset") == NAME else ours):
            rows.append({**row, "Filename": export.stems[video.id]})
    columns = list(dict.fromkeys([*METADATA_COLUMNS, *(name for row in rows for name in row)]))
    write_table(path, columns, ([row.get(name) for name in columns] for row in rows), tabs=True)


def _write_videos(export: Export) -> None:
    planned = []
    for video in export.videos.values():
        if footage := programme_footage(export, video, _SIDE):
            path = export.out.claim(f"videos/{export.stems[video.id]}.mp4", video.id)
            planned.append((video.id, footage, path))
    write_footage(export, planned)


def _copy_features(export: Export) -> None:
    for network in ("i3d", "swin"):
        for track_id, link in export.each(
            "Copying features", list_links(export.store, network).items()
        ):
            video = export.videos[export.tracks[track_id].video_id]
            try:
                features = read_features(link)
            except InputError as error:
                export.problems.append(str(error))
                continue
            values = np.array(features.values, order="C")
            for span, _ in export.masks(video):
                values[features.axis.rows(span.padded(_FEATURE_REACH), len(values))] = 0
            name = f"features/{network}/{export.stems[video.id]}/features.npy"
            with replacing(export.out.claim(name, video.id)) as partial:
                np.save(partial, values)
