"""Finding signs in one recording."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from signloom.api.signing import joined_features
from signloom.api.single_files import declared_language, read_episode
from signloom.core.arrays import Keypoints, join_keypoints
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue, Metadata, Sentence
from signloom.core.skeleton import SIGNING
from signloom.core.time import Span
from signloom.pipeline.dictionaries import choose_vocabulary
from signloom.pipeline.keypoints import stream_keypoints
from signloom.pipeline.settings import BuildSettings, sign_language_code
from signloom.pipeline.spotters import (
    Script,
    Signing,
    Spotters,
    dictionary_keywords,
    lookup_of,
    word_language,
)
from signloom.pipeline.subtitles import on_video_clock
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import merge_agreeing
from signloom.signs.dictionary import Dictionary
from signloom.signs.encoder import KIND, Encoder, load_encoder
from signloom.text.language import language_of
from signloom.text.sentences import to_sentences


@dataclass(frozen=True, slots=True)
class Spotting:
    label: str
    start: float
    end: float
    score: float
    method: str
    """Such as `dictionary`, or `dictionary+mouthing` where two agree."""
    peak: float
    sources: list[Metadata]


def spot(
    video: PathLike,
    subtitles: PathLike | None = None,
    *,
    sign_language: str | None = None,
    dictionary: PathLike | None = None,
    text_language: str | None = None,
    model: PathLike | None = None,
    mouthing: PathLike | None = None,
    attention: PathLike | None = None,
    precision: float | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Spotting]:
    """The signs of a video or `.pose` file, in order of time.

    With subtitles, each sentence's words are looked for near it; without, all words everywhere.
    `model` is a sign encoder, or an I3D to use with a dictionary.
    """
    settings = BuildSettings(
        sign_language=sign_language_code(sign_language),
        dictionary=_path(dictionary),
        encoder=_path(model),
        mouthing=_path(mouthing),
        attention=_path(attention),
        precision=BuildSettings.precision if precision is None else precision,
    )
    _check(Path(video), subtitles, settings)
    cues = [] if subtitles is None else _read_subtitles(Path(subtitles))
    language = None if subtitles is None else declared_language(text_language, subtitles)
    if settings.encoder and load_checkpoint(settings.encoder).description.kind != KIND:
        from signloom.pipeline.pixel_spotting import read_with_i3d

        if subtitles is None:
            raise UsageError("Spotting with an I3D needs subtitles.")
        signing, lookup = read_with_i3d(Path(video), settings, workers, reporter)
        spotters = Spotters(
            lookup, settings.precision, {}, None, settings.mouthing, settings.attention
        )
    else:
        encoder = load_encoder(settings.encoder)
        spotters = spotters_for(encoder, settings, reporter)
        keeps_keypoints = bool(settings.mouthing or settings.attention)
        if spotters.lookup is None and not keeps_keypoints:
            code = settings.sign_language
            lacking = f"There is no built-in vocabulary for {code!r}. " if code else ""
            raise UsageError(f"{lacking}Give --sign-language ase (ASL) or --dictionary DIR.")
        signing = _read(Path(video), encoder, keeps_keypoints, workers, reporter)
    scripts = []
    if subtitles is not None:
        cues = on_video_clock(cues, signing.span.end, Path(subtitles))
        scripts = [script_of(cues, language)]
        for note in spotters.skipped(scripts[0].language):
            reporter.note(note)
    found = spotters.run(signing, scripts)
    named = (replace(s, meta={"method": method}) for method in found for s in found[method])
    return [
        Spotting(
            s.label or "",
            round(s.span.start, 3),
            round(s.span.end, 3),
            round(s.score or 0, 4),
            s.meta["method"],
            round(s.peak or 0, 3),
            s.meta["sources"],
        )
        for s in merge_agreeing(named)
    ]


def _path(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path)


def _check(video: Path, subtitles: PathLike | None, settings: BuildSettings) -> None:
    if not video.exists():
        raise InputError(video, "no such file")
    for folder, kind in ((settings.mouthing, "mouthing"), (settings.attention, "attention")):
        if folder and subtitles is None:
            raise UsageError(f"Spotting by {kind} needs subtitles.")
        if folder:
            load_checkpoint(folder, kind)


def _read_subtitles(path: Path) -> list[Cue]:
    cues = read_episode(path)
    if not any(cue.text.strip() for cue in cues):
        raise InputError(path, "has no cues with text; leave it out to look for every word")
    return cues


def script_of(cues: Sequence[Cue], declared: str | None) -> Script:
    language = language_of((cue.text for cue in cues), declared)
    sentences = to_sentences(cues, language)
    return Script(
        [Sentence(text=s.text, timings={"subtitle": s.span}) for s in sentences], language
    )


def spotters_for(encoder: Encoder, settings: BuildSettings, reporter: Reporter) -> Spotters:
    language, source = settings.sign_language, settings.dictionary
    words: Dictionary | None
    if settings.encoder and not language and not source:
        words = encoder.vocabulary()
    else:
        words = choose_vocabulary(encoder, language, source, continuous=True, reporter=reporter)
    return Spotters(
        lookup_of(encoder, words),
        settings.precision,
        dictionary_keywords(source),
        word_language(encoder, source),
        settings.mouthing,
        settings.attention,
    )


def _read(
    video: Path, encoder: Encoder, keeps_keypoints: bool, workers: int | None, reporter: Reporter
) -> Signing:
    """Only the features grow with the video's length, unless a spotter needs the keypoints."""
    kept: list[Keypoints] = []
    parts, end = [], 0.0
    for piece in _pieces(video, workers, reporter):
        kept += [piece] if keeps_keypoints else []
        part, end = encoder.features(piece), max(end, piece.span.end)
        parts.append(replace(part, values=part.values.astype(np.float16)))
    features = joined_features(parts, end)
    if not features.values.any():
        reporter.note(f"{video}: no raised hand was seen.")

    def read(span: Span) -> Keypoints:
        return join_keypoints(kept, span)

    return Signing(features.during(Span(0, end)), read, Span(0, end))


def _pieces(video: Path, workers: int | None, reporter: Reporter) -> Iterator[Keypoints]:
    for pieces in stream_keypoints([video], SIGNING, workers, reporter):
        yield from pieces
