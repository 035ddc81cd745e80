"""A corpus's clips in the files and fields of MS-ASL."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.core.records import PARTS, Annotation, Part
from signloom.corpus.store.settings import MSASL_SYNONYMS
from signloom.corpus.tables.lexicon import list_entries
from signloom.datasets.msasl import LOCAL_FOLDER, NAME, POSITION_KEY, record_of
from signloom.exports.footage import footage_of
from signloom.exports.job import Export
from signloom.exports.writing import write_footage

_UNKNOWN_SIGNER = -1
_MOST_CLASSES = 1_000_000


def write_msasl(export: Export) -> None:
    labelled = [
        clip for clip in export.accepted(export.chosen_kind("clip", "spotting")) if clip.label
    ]
    parts: dict[int, Part | None] = {
        c.id: export.part_of(c) if export.split else "train" for c in labelled
    }
    clips = sorted((clip for clip in labelled if parts[clip.id]), key=_listed_order)
    if not clips:
        raise InputError(export.store.folder, "has nothing labelled in any part of its split")
    if export.split is None:
        export.reporter.note("The corpus has no split, so all clips are in the training file.")
    elif left_out := len(labelled) - len(clips):
        export.reporter.note(f"{left_out:,} clips are in no part of the split, and were left out.")
    files = {n: export.out.claim(f"MSASL_{n}.json") for n in (*PARTS, "classes", "synonym")}
    urls = _write_videos(export, dict.fromkeys(clip.video_id for clip in clips))
    classes, signers = _classes(export, clips), _signer_numbers(export)
    numbers = {label: number for number, label in enumerate(classes)}
    for part in PARTS:
        records = (
            record_of(
                clip,
                export.tracks.get(clip.track_id),
                export.videos[clip.video_id],
                urls[clip.video_id],
                numbers[clip.label or ""],
                signers.get(export.signer_key(clip.track_id), _UNKNOWN_SIGNER),
            )
            for clip in clips
            if parts[clip.id] == part
        )
        _write_list(files[part], records)
    _write_list(files["classes"], classes)
    _write_list(files["synonym"], _synonyms(export))


def _listed_order(clip: Annotation) -> tuple[int, int]:
    return clip.meta.get(POSITION_KEY, 1 << 60), clip.id


def _write_videos(export: Export, video_ids: Iterable[int]) -> dict[int, str]:
    """Write the videos that are not on the web as they stand, and give every video's `url`."""
    urls, planned = {}, []
    for video in map(export.videos.__getitem__, video_ids):
        if video.url and (video.path is None or video.meta.get("dataset") == NAME):
            urls[video.id] = video.url
            continue
        urls[video.id] = f"{LOCAL_FOLDER}/{export.stems[video.id]}.mp4"
        tracks = export.video_tracks.get(video.id, [])
        if export.options.videos and (footage := footage_of(export, video, tracks, crop=False)):
            planned.append((video.id, footage, export.out.claim(urls[video.id], video.id)))
    write_footage(export, planned)
    return urls


def _classes(export: Export, clips: Sequence[Annotation]) -> list[str]:
    """The labels in order: a data set's numbered classes, then the others by frequency."""
    numbered = {
        entry.meta["class_index"]: entry.gloss
        for entry in list_entries(export.store)
        if "class_index" in entry.meta
    }
    counts = Counter(clip.label or "" for clip in clips)
    size = min(max(numbered, default=-1) + 1, _MOST_CLASSES)
    own = [numbered.get(number, f"unused class {number}") for number in range(size)]
    known = set(own)
    return own + sorted(
        (label for label in counts if label not in known), key=lambda label: (-counts[label], label)
    )


def _signer_numbers(export: Export) -> dict[str | None, int]:
    signers = export.signers.values()
    if all(re.fullmatch(r"-?[1-9][0-9]{0,8}|0", signer.key) for signer in signers):
        return {signer.key: int(signer.key) for signer in signers}
    return {signer.key: signer.id for signer in signers}


def _synonyms(export: Export) -> list[list[str]]:
    groups = export.store.setting(MSASL_SYNONYMS)
    known = {frozenset(group) for group in groups}
    ours = (
        [entry.gloss, *entry.synonyms] for entry in list_entries(export.store) if entry.synonyms
    )
    return groups + [group for group in ours if frozenset(group) not in known]


def _write_list(path: Path, values: Iterable[object]) -> None:
    with replacing(path) as partial:
        partial.write_text("[" + ",\n".join(map(json.dumps, values)) + "]\n", encoding="utf-8")
