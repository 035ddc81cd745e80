"""Finds the signs of each video's subtitles, or of the whole vocabulary if it has none."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from signloom.core.errors import SignloomError
from signloom.core.records import Layer, Video
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import replace_annotations
from signloom.corpus.tables.layers import ensure_layer, list_layers, revisions
from signloom.corpus.tables.lexicon import lexicon_clips
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import fingerprints
from signloom.data.corpus_reader import CorpusReader
from signloom.data.encoders import Encoder, open_encoder
from signloom.data.track_reader import TrackReader
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build, DriverJob, PreparedJob
from signloom.runtime.checkpoint import load_checkpoint

if TYPE_CHECKING:
    from signloom.pipeline.spotters import Found, Script, Spotters

NAME = "spot"
TITLE = "Spotting signs"
_VERSION = 1


def plan(build: Build) -> Iterator["PreparedJob[Found] | DriverJob"]:
    store, settings = build.store, build.settings
    corpus, chosen = CorpusReader(store), ChosenSpotters(build)
    sentences, clips = revisions(store, "sentence"), revisions(store, "clip")
    turns = fingerprints(store, "turns")
    synced, done = fingerprints(store, "sync"), fingerprints(store, NAME)
    for video in corpus.videos.values():
        tracks = [track for track in corpus.tracked.get(video.id, ()) if track.feature_array]
        has_words = bool(tracks) and (bool(chosen.settings.dictionary) or chosen.knows(video))
        # Labelled clips are single signs already.
        is_continuous = video.id in sentences or video.id not in clips
        save = partial(_save, store, video.id)
        if tracks and is_continuous and settings.encoder and not has_words:
            chosen.note_unused_words()
        if tracks and is_continuous and (has_words or settings.mouthing or settings.attention):
            hashes = [(track.id, track.feature_hash) for track in tracks]
            texts = [sentences.get(video.id), synced.get(video.id)]
            texts += [turns[video.id]] if video.id in turns else []
            prepare = partial(_prepare, chosen, tracks, has_words)
            yield PreparedJob(video.id, [chosen.stamp, has_words, hashes, *texts], prepare, save)
        elif video.id in done:
            yield DriverJob(video.id, None, partial(save, {}))


class ChosenSpotters:
    """What a build's settings ask for, loaded once and only if some video needs it."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self._noted: set[str] = set()

    @cached_property
    def settings(self) -> BuildSettings:
        build = self.build
        if not lexicon_clips(build.store):
            return build.settings
        from signloom.pipeline.dictionaries import with_own_lexicon

        return with_own_lexicon(build.settings, build.store)

    @cached_property
    def encoder(self) -> Encoder:
        return open_encoder(self.build.settings.encoder)

    def knows(self, video: Video) -> bool:
        """Whether the encoder's own words are of the video's sign language."""
        language = self.build.settings.sign_language_of(video)
        own = self.encoder.checkpoint.description.sign_language
        return bool(language) and language == own and self.encoder.vocabulary() is not None

    @cached_property
    def stamp(self) -> object:
        from signloom.pipeline.dictionaries import dictionary_stamp
        from signloom.pipeline.stage import fingerprint

        settings = self.settings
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
        from signloom.pipeline.spotters import choose_spotters

        build = self.build
        return choose_spotters(
            self.encoder, self.settings, build.reporter, self._keywords, build.store.folder
        )

    def note_unused_words(self) -> None:
        """Say why the words of an encoder that the user chose are not looked for in a video."""
        if self.encoder.vocabulary() is None:
            return
        if own := self.encoder.checkpoint.description.sign_language:
            cause = f"they are spotted only in video of their language (--sign-language {own})"
        else:
            cause = "it was trained on a corpus that names no language (--sign-language)"
        self.note(f"The encoder's own words were not spotted: {cause}.")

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


def _prepare(
    chosen: ChosenSpotters, tracks: list[TrackReader], has_words: bool
) -> Callable[[], "Found"]:
    if not all(track.is_encoded_by(chosen.encoder) for track in tracks):
        raise SignloomError("its signs were read by another encoder; build again")
    spotters = chosen.spotters if has_words else replace(chosen.spotters, lookup=None)
    build, video = chosen.build, tracks[0].video
    scripts = scripts_of(build.store, video.id, build.settings.for_video(video).text_language)
    for message in spotters.skipped(scripts):
        chosen.note(message)
    return partial(spotters.run, tracks, scripts)


def _save(store: Store, video_id: int, found: "Found") -> None:
    ours = {
        layer.name for layer in list_layers(store, "spotting") if layer.maker == "signloom spot"
    }
    for method in sorted(ours | {method for method in found if found[method]}):
        layer = ensure_layer(store, Layer(kind="spotting", name=method, maker="signloom spot"))
        replace_annotations(store, video_id, layer, found.get(method, []))
