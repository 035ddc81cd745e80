"""Turns the subtitles beside or inside each video into its sentences."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from signloom.core.files import stamp_of
from signloom.core.records import LAYOUT_KEY, Cue, Layer, Sentence, Video
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.decisions.sentence_moves import move_sentences
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import ensure_layer, list_layers
from signloom.corpus.tables.sentences import replace_sentences
from signloom.corpus.tables.sounds import replace_sounds
from signloom.corpus.tables.stages import Problem, add_problem, fingerprints, stage_result, storable
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.removed_sentences import removed_positions
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build, WorkerJob
from signloom.sources.sidecars import Sidecars, SubtitleFile
from signloom.text.language import language_code
from signloom.text.layout import Presentation, presentation_of
from signloom.text.sentences import VERSION, to_sentences

NAME = "sentences"
TITLE = "Reading subtitles"
LAYER = "subtitles"
"""The layer's name, followed by `-en` and the like where the language is known."""

_MAKER = "signloom sentences"


@dataclass(frozen=True)
class _SubtitleContents:
    sentences: list[Cue] = field(default_factory=list)
    language: str | None = None
    source: str | None = None
    problems: list[Problem] = field(default_factory=list)
    presentation: Presentation = field(default_factory=lambda: Presentation([], []))


def plan(build: Build) -> Iterator[WorkerJob[_SubtitleContents]]:
    sidecars = Sidecars(build.store)
    done, tracked = fingerprints(build.store, NAME), fingerprints(build.store, "pixels")
    for video in list_videos(build.store):
        if video.path is None or video.origin == "import":
            continue
        settings = build.settings.for_video(video)
        language = language_code(settings.text_language)
        files = sidecars.of(video.path, language)
        wanted = files or video.meta.get("subtitle_streams") or video.id in done
        # A source on an unplugged disk keeps its sentences.
        if wanted and video.path.exists():
            seen = [(file.path.name, _stamp(file.path)) for file in files]
            inputs = (
                VERSION,
                video.content_hash,
                tracked.get(video.id),
                seen,
                language,
                settings.labels,
            )
            work = partial(_read, video.path, video.duration, files, settings)
            yield WorkerJob(video.id, inputs, work, partial(_save, build.store, video))


def _stamp(path: Path) -> str | None:
    with suppress(OSError):
        return stamp_of(path)
    return None


def _read(
    path: Path, duration: float | None, files: list[SubtitleFile], settings: BuildSettings
) -> _SubtitleContents:
    from signloom.curation.captions import are_label_captions
    from signloom.pipeline.subtitles import load_subtitles

    subtitles = load_subtitles(path, settings.text_language, duration, files)
    if subtitles is None:
        return _SubtitleContents()
    are_labels = settings.labels == "captions" or (
        settings.labels == "auto" and are_label_captions(subtitles.cues)
    )
    sentences = [] if are_labels else to_sentences(subtitles.cues, subtitles.language)
    return _SubtitleContents(
        sentences,
        subtitles.language,
        subtitles.source.name,
        [Problem.of(error) for error in subtitles.passed_over],
        presentation_of(subtitles.marked, sentences, subtitles.language),
    )


def _save(store: Store, video: Video, found: _SubtitleContents) -> dict[str, Any]:
    for problem in found.problems:
        add_problem(store, NAME, video.id, problem)
    if found.source is None and _is_corrected(store, video):
        cause = "its subtitles are gone; their sentences stay, because people have corrected them"
        add_problem(store, NAME, video.id, Problem(str(video.path), cause))
        return dict(stage_result(store, NAME, video.id))
    layer_id, removed = None, removed_positions(store, video, found.sentences)
    if found.sentences:
        name = f"{LAYER}-{found.language}" if found.language else LAYER
        layer = Layer(kind="sentence", name=name, maker=_MAKER, language=found.language)
        layer_id = ensure_layer(store, layer)
    texts = {cue.text for cue in found.sentences}
    for other in list_layers(store, "sentence"):
        if other.maker == _MAKER and other.id != layer_id:
            if layer_id is not None:
                # The same subtitles under another language code keep people's corrections.
                move_sentences(store, video.id, other.id, layer_id, texts)
            replace_sentences(store, video.id, other.id, [])
    if layer_id is not None:
        replace_sentences(store, video.id, layer_id, _records(store, video, found, removed))
    replace_sounds(store, video.id, layer_id, found.presentation.sounds)
    return {
        "layer_id": layer_id,
        "language": found.language,
        "source": storable(found.source or ""),
    }


def _is_corrected(store: Store, video: Video) -> bool:
    layer_id = (stage_result(store, NAME, video.id) or {}).get("layer_id")
    decisions = list_decisions(store, video_id=video.id, subject="sentence")
    return any(one.row_id and one.target["layer_id"] == layer_id for one in decisions)


def _records(
    store: Store, video: Video, found: _SubtitleContents, removed: set[int]
) -> Iterator[Sentence]:
    tracks = list_tracks(store, video_id=video.id)
    for index, cue in enumerate(found.sentences):
        if index in removed:
            continue
        layout = found.presentation.layouts[index]
        track = track_at(tracks, cue.span)
        yield Sentence(
            text=cue.text,
            timings={"subtitle": cue.span},
            cue_index=index,
            track_id=track.id if track else None,
            meta={LAYOUT_KEY: layout} if layout else {},
        )
