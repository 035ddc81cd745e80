"""Finds the signs of each video's subtitles, or of the whole vocabulary if it has none."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from signloom.core.errors import SignloomError
from signloom.core.records import Annotation, Layer, Video
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import replace_annotations
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import ensure_layer, list_layers, revisions
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build, DriverJob, PreparedJob
from signloom.pipeline.stages.embed import SIGNS
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.encoder import load_encoder

if TYPE_CHECKING:
    from signloom.pipeline.spotters import Script, Spotters

NAME = "spot"
TITLE = "Spotting signs"
_VERSION = 1

Found = dict[str, list[Annotation]]
Arrays = dict[int, tuple[ArrayFile, ArrayFile]]
"""By track, its keypoints and its sign features."""


def plan(build: Build) -> Iterator[PreparedJob[Found] | DriverJob]:
    store, settings = build.store, build.settings
    keypoints, signs, tracks = list_arrays(store), list_arrays(store, SIGNS), tracks_by_video(store)
    sentences, clips = revisions(store, "sentence"), revisions(store, "clip")
    synced, done = fingerprints(store, "sync"), fingerprints(store, NAME)
    chosen = ChosenSpotters(build)
    for video in list_videos(store):
        own = [t.id for t in tracks.get(video.id, ()) if t.id in signs and t.id in keypoints]
        # Labelled clips are single signs already.
        is_continuous = video.id in sentences or video.id not in clips
        has_words = bool(settings.dictionary) or chosen.knows(video)
        is_wanted = is_continuous and (has_words or settings.mouthing or settings.attention)
        save = partial(_save, store, video.id)
        if own and is_wanted:
            arrays = {track: (keypoints[track], signs[track]) for track in own}
            hashes = [(track, signs[track].content_hash) for track in own]
            inputs = [
                chosen.stamp,
                has_words,
                hashes,
                sentences.get(video.id),
                synced.get(video.id),
            ]
            yield PreparedJob(video.id, inputs, partial(_prepare, chosen, video, arrays), save)
        elif video.id in done:
            yield DriverJob(video.id, None, partial(save, {}))


class ChosenSpotters:
    """What a build's settings ask for, loaded once and only if some video needs it."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.encoder = load_encoder(build.settings.encoder)
        self._noted: set[str] = set()

    def knows(self, video: Video) -> bool:
        """Whether the encoder's own words are of the video's sign language."""
        assumed = self.build.settings.sign_language if video.origin == "import" else None
        language = video.sign_language or assumed
        return bool(language) and language == self.encoder.checkpoint.description.sign_language

    @cached_property
    def stamp(self) -> object:
        from signloom.pipeline.dictionaries import dictionary_stamp
        from signloom.pipeline.stage import fingerprint

        settings = self.build.settings
        models = [(settings.mouthing, "mouthing"), (settings.attention, "attention")]
        return fingerprint(
            [
                *(_VERSION, settings.precision, settings.text_language, self._keywords),
                settings.dictionary and dictionary_stamp(settings.dictionary),
                [folder and load_checkpoint(folder, kind).identity for folder, kind in models],
            ]
        )

    @cached_property
    def spotters(self) -> "Spotters":
        from signloom.pipeline.dictionaries import load_dictionary
        from signloom.pipeline.spotters import (
            Spotters,
            dictionary_keywords,
            lookup_of,
            word_language,
        )

        settings, encoder = self.build.settings, self.encoder
        words = encoder.vocabulary()
        if source := settings.dictionary:
            words = load_dictionary(source, encoder, continuous=True, reporter=self.build.reporter)
        return Spotters(
            lookup_of(encoder, words),
            settings.precision,
            dictionary_keywords(source) | self._keywords,
            word_language(encoder, source),
            settings.mouthing,
            settings.attention,
        )

    def note(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            self.build.reporter.note(message)

    @cached_property
    def _keywords(self) -> dict[str, list[str]]:
        return keywords_by_gloss(self.build.store)


def scripts_of(store: Store, video_id: int, language: str | None) -> list["Script"]:
    """A video's sentences, layer by layer. `language` serves for layers that name none."""
    from signloom.pipeline.spotters import Script
    from signloom.text.language import language_of

    declared = {layer.id: layer.language or language for layer in list_layers(store, "sentence")}
    layers = groupby(list_sentences(store, video_id=video_id), lambda sentence: sentence.layer_id)
    return [
        Script(sentences, language_of((s.text for s in sentences), declared[layer_id]))
        for layer_id, group in layers
        for sentences in [list(group)]
    ]


def _prepare(chosen: ChosenSpotters, video: Video, arrays: Arrays) -> Callable[[], Found]:
    build, spotters = chosen.build, chosen.spotters
    if any(signs.model != chosen.encoder.name for _, signs in arrays.values()):
        raise SignloomError("its signs were read by another encoder; build again")
    if not build.settings.dictionary and not chosen.knows(video):
        spotters = replace(spotters, lookup=None)
    scripts = scripts_of(build.store, video.id, build.settings.text_language)
    for script in scripts:
        for message in spotters.skipped(script.language):
            chosen.note(message)
    return partial(_spot, spotters, arrays, scripts)


def _spot(spotters: "Spotters", arrays: Arrays, scripts: list["Script"]) -> Found:
    from signloom.pipeline.spotters import Signing

    found: Found = {}
    for track, (keypoints, signs) in arrays.items():
        signing = Signing(signs.features(), keypoints.keypoints, keypoints.span)
        for method, spottings in spotters.run(signing, scripts).items():
            found.setdefault(method, []).extend(replace(s, track_id=track) for s in spottings)
    return found


def _save(store: Store, video_id: int, found: Found) -> None:
    ours = {
        layer.name for layer in list_layers(store, "spotting") if layer.maker == "signloom spot"
    }
    for method in sorted(ours | {method for method in found if found[method]}):
        layer = ensure_layer(store, Layer(kind="spotting", name=method, maker="signloom spot"))
        replace_annotations(store, video_id, layer, found.get(method, []))
