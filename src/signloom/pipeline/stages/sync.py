"""Gives sentences the timing `synced`, where their words are heard in a video's English speech."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.layers import list_layers, revisions
from signloom.corpus.tables.sentences import list_sentences, set_timing
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build, PreparedJob

NAME = "sync"
TITLE = "Matching subtitles to speech"
VERSION = 2

_Timings = dict[int, Span | None]


def plan(build: Build) -> Iterator[PreparedJob[_Timings]]:
    store = build.store
    layers = {
        layer.id: layer for layer in list_layers(store, "sentence") if layer.origin == "model"
    }
    held, read = revisions(store, "sentence"), fingerprints(store, "sentences")
    not_english = 0
    for video in list_videos(store):
        if not (video.meta.get("has_audio") and video.id in read and video.path):
            continue
        ours = [layers[layer_id] for layer_id in held.get(video.id, {}) if layer_id in layers]
        english = [layer.id for layer in ours if layer.language == "en"]
        not_english += bool(ours and not english)
        if english and video.path.exists():
            # People's corrections change a layer's revision too, and are no reason to listen again.
            inputs = VERSION, video.content_hash, read[video.id]
            prepare = partial(_prepare, store, video.id, english[0], video.path)
            yield PreparedJob(video.id, inputs, prepare, partial(_save, store, video.id))
    if not_english:
        build.reporter.note(
            f"Subtitles were not matched to speech in {not_english} video(s): that needs English "
            "text (--text-language en, if it is)."
        )


def _prepare(store: Store, video_id: int, layer_id: int, path: Path) -> Callable[[], _Timings]:
    cues = {
        sentence.id: Cue(*span, sentence.text)
        for sentence in list_sentences(store, video_id=video_id, layer_id=layer_id)
        if (span := sentence.timing("subtitle"))
    }
    return partial(_listen, path, cues)


def _listen(path: Path, cues: dict[int, Cue]) -> _Timings:
    from signloom.speech.sync import sync_cues

    synced = sync_cues(path, list(cues.values()))
    spans = (cue.span if synced.matched else None for cue in synced.cues)
    return dict(zip(cues, spans, strict=True))


def _save(store: Store, video_id: int, timings: _Timings) -> dict[str, Any]:
    set_timing(store, video_id, "synced", timings)
    return {"matched": any(timings.values())}
