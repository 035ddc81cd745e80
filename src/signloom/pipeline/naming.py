"""Gathering the words that come with a corpus's videos, and deciding which are labels.

One video's label depends on the others (logos recur, slips are rare), so those with the same
settings are named together, and each keeps its own result to be cut into clips.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from signloom.core.arrays import Floats
from signloom.core.errors import InputError
from signloom.core.files import stamp_of
from signloom.core.records import Cue, LayerKind, Origin, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.layers import list_layers, revisions
from signloom.corpus.tables.lexicon import list_entries
from signloom.corpus.tables.stages import fingerprints, mark_done, stage_result, storable
from signloom.corpus.tables.tracks import list_tracks
from signloom.curation.synonyms import class_names
from signloom.formats.video_info import info_path, read_video_info
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build, fingerprint
from signloom.signs.pooling import pool
from signloom.signs.sequences import OWN_FEATURES
from signloom.sources.sidecars import Sidecars, SubtitleFile
from signloom.text.language import language_code

NAMED = "named"
_VERSION = 2
_KEPT_CHARACTERS = 1000


def name_videos(build: Build, videos: Sequence[Video]) -> dict[int, str]:
    """Work out the labels of videos where that is due, and give a fingerprint of each one's."""
    groups = defaultdict(list)
    for video in videos:
        groups[build.settings.for_video(video)].append(video)
    marks = (_name_together(build, settings, group) for settings, group in groups.items())
    return {video_id: mark for found in marks for video_id, mark in found.items()}


def _name_together(
    build: Build, settings: BuildSettings, videos: Sequence[Video]
) -> dict[int, str]:
    store = build.store
    classes = class_names(list_entries(store))
    annotated = _annotated(store, settings.labels)
    sidecars, language = Sidecars(build.store), language_code(settings.text_language)
    subtitled = {
        video.id: files
        for video in videos
        if video.path and settings.labels in ("auto", "captions")
        if (files := sidecars.of(video.path, language)) or video.meta.get("subtitle_streams")
    }
    mark = fingerprint(
        [
            [_VERSION, settings.labels, settings.text_language, classes, sorted(annotated)],
            [fingerprints(store, stage) for stage in ("pixels", "sentences", "embed")],
            subtitled,
            [(v.id, v.path, v.duration, v.meta, _info_stamp(v)) for v in videos],
        ]
    )
    stored = fingerprints(store, NAMED)
    if not all(stored.get(video.id, "").startswith(mark) for video in videos):
        open_videos = [video for video in videos if video.id not in annotated]
        words = {v.id: _words(build, v, subtitled.get(v.id)) for v in open_videos}
        namings = _namings(store, settings, open_videos, words, classes)
        _note_doubted_folders(build, open_videos, namings)
        with store.transaction():
            for video in videos:
                result = {"namings": namings.get(video.id, []), "words": words.get(video.id, {})}
                stored[video.id] = mark + fingerprint(result)
                mark_done(store, NAMED, video.id, stored[video.id], result)
    return {video.id: stored[video.id].removeprefix(mark) for video in videos}


def _note_doubted_folders(build: Build, videos: Sequence[Video], namings: dict[int, Any]) -> None:
    doubted = {
        ("/".join(video.meta.get("folder", ())), naming.label)
        for video in videos
        for naming in namings[video.id]
        if naming.flag
    }
    for folder, label in sorted(doubted, key=str):
        outcome = (
            "may be a topic and not a sign, so its clips are flagged for review"
            if label
            else "seems to hold several signs, so it does not label its clips"
        )
        build.reporter.note(
            f"The folder {folder} {outcome}. Name each file by its word, or trust all folder names"
            " with --labels title."
        )


def _embedding(store: Store, video: Video) -> Floats | None:
    """All that a video's first signer signs, as one vector."""
    arrays = (
        get_array(store, track.id, OWN_FEATURES) for track in list_tracks(store, video_id=video.id)
    )
    array = next(filter(None, arrays), None)
    return pool(array.features(), array.span) if array else None


def _annotated(store: Store, mode: str) -> set[int]:
    """The ids of videos that need no mined labels, as they have sentences or imported clips.

    That holds only under `auto`. Tiers that someone adds in ELAN do not take away the clips that
    were mined before.

    Tiers that someone adds in ELAN do not take away the clips that were mined before.
    """

    def having(kind: LayerKind, origin: Origin) -> set[int]:
        wanted = {layer.id for layer in list_layers(store, kind) if layer.origin == origin}
        return {key for key, layers in revisions(store, kind).items() if wanted & layers.keys()}

    if mode != "auto":
        return set()
    imported = having("clip", "import") | having("sentence", "import")
    return having("sentence", "model") | (imported - having("clip", "model"))


def _info_stamp(video: Video) -> str | None:
    with suppress(OSError):
        return stamp_of(info_path(video.path)) if video.path else None
    return None


def _words(build: Build, video: Video, subtitles: list[SubtitleFile] | None) -> dict[str, Any]:
    """The title, description and cues beside a video; the last ones read, if it is away."""
    from signloom.pipeline.subtitles import cues_for_planning

    def last() -> dict[str, Any]:
        return dict((stage_result(build.store, NAMED, video.id) or {}).get("words", {}))

    if video.path is None or not video.path.exists():
        return last()
    words = _info(info_path(video.path))
    if subtitles is None:
        return words
    if (cues := cues_for_planning(build, video, subtitles)) is None:
        return words | {"cues": last().get("cues", [])}
    return words | {"cues": [[c.start, c.end, c.text] for c in cues]} if cues else words


def _info(path: Path) -> dict[str, Any]:
    try:
        given = read_video_info(path)._asdict() if path.exists() else {}
    except InputError as error:
        return {"problem": [storable(error.path), storable(error.cause)]}
    return {name: storable(text[:_KEPT_CHARACTERS]) for name, text in given.items()}


def _namings(
    store: Store,
    settings: BuildSettings,
    videos: Sequence[Video],
    words: dict[int, Any],
    classes: dict[str, str],
) -> dict[int, Any]:
    from signloom.curation.labels import Lesson, name_lessons
    from signloom.text.lemmas import is_word

    def lesson(video: Video) -> Lesson:
        chunks = (stage_result(store, "pixels", video.id) or {}).get("text") or []
        cues = words[video.id].get("cues")
        file_name = storable(video.path.name) if video.path else f"{video.name}.mp4"
        if video.path and video.path.is_dir():
            file_name += ".openpose"
        return Lesson(
            path=PurePath(*video.meta.get("folder", ()), file_name),
            duration=video.duration or 0.0,
            title=words[video.id].get("title") or video.meta.get("title") or "",
            description=words[video.id].get("description") or video.meta.get("description") or "",
            cues=None if cues is None else [Cue(*cue) for cue in cues],
            lines=[line for chunk in chunks for line in chunk or ()],
            embed=partial(_embedding, store, video),
        )

    # Folding checks for itself that the labels are in this language.
    language = language_code(settings.text_language or "en")
    lessons = {video.id: lesson(video) for video in videos}
    return name_lessons(lessons, settings.labels, lambda word: is_word(word, language), classes)
