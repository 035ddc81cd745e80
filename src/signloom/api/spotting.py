"""Finding signs in one recording."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from signloom.api.single_files import declared_language, read_episode
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Cue, Metadata
from signloom.corpus.queries.spottings import keywords_by_gloss
from signloom.corpus.store.database import Store
from signloom.data.conversation import Conversation
from signloom.data.encoders import Encoder, open_encoder
from signloom.pipeline.dictionaries import with_own_lexicon
from signloom.pipeline.lone_files import open_tracks
from signloom.pipeline.settings import BuildSettings, remembered_settings, sign_language_code
from signloom.pipeline.spotters import Script, Spotters, choose_spotters
from signloom.pipeline.subtitles import on_video_clock
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.agreement import merge_agreeing


@dataclass(frozen=True, slots=True)
class Spotting:
    """A place where a word's sign was found."""

    label: str
    start: float
    end: float
    score: float
    method: str
    """Such as `dictionary`, or `dictionary+mouthing` where two agree."""
    peak: float
    sources: list[Metadata]
    person: int | None = None
    """In a dialogue, who signs it, counted from 1 on the left."""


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
    corpus: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Spotting]:
    """Find signs in a video, and give them in order of time.

    Args:
        video: A video or a keypoint file.
        subtitles: A subtitle file, whose words are looked for near their sentence. Without one, all
            words are looked for everywhere.
        sign_language: The ISO 639-3 code of what is signed. `ase` brings in the built-in ASL words.
        dictionary: A folder of clips named by their word, or a corpus, whose signs are looked for.
        text_language: The code of the subtitles' language, such as `en`; by default it is told from
            them.
        model: A trained sign encoder, or an I3D to use with a dictionary.
        mouthing: A trained mouthing spotter to use as well.
        attention: A trained attention spotter to use as well.
        precision: The least estimated precision of a spotting, from 0 to 1; by default 0.9.
        corpus: A corpus whose choices and learning are used. A video that it holds is not tracked
            again.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        for sign in signloom.spot("story.mp4", "story.vtt", dictionary="my-signs"):
            print(sign.start, sign.label, sign.score)
    """
    settings, keywords = spotting_settings(
        corpus,
        sign_language=sign_language_code(sign_language),
        dictionary=dictionary and Path(dictionary),
        encoder=model and Path(model),
        mouthing=mouthing and Path(mouthing),
        attention=attention and Path(attention),
        precision=precision,
    )
    if not Path(video).exists():
        raise InputError(video, "no such file")
    for folder, kind in ((mouthing, "mouthing"), (attention, "attention")):
        if folder and subtitles is None:
            raise UsageError(f"Spotting by {kind} needs subtitles.")
        if folder:
            load_checkpoint(Path(folder), kind)
    cues = [] if subtitles is None else _read_subtitles(Path(subtitles))
    language = None if subtitles is None else declared_language(text_language, subtitles)
    encoder = open_encoder(settings.encoder, workers)
    if encoder.vocabulary() is None and (subtitles is None or not settings.dictionary):
        raise UsageError("Spotting with this encoder needs subtitles and --dictionary DIR.")
    spotters = spotters_for(encoder, settings, reporter, keywords)
    if not (spotters.lookup or settings.mouthing or settings.attention):
        code = settings.sign_language
        lacking = f"There is no built-in vocabulary for {code!r}. " if code else ""
        raise UsageError(f"{lacking}Give --sign-language ase (ASL) or --dictionary DIR.")
    with open_tracks(video, corpus=corpus, workers=workers, reporter=reporter) as opened:
        conversation = Conversation(opened)
        tracks = [replace(track.encoded(encoder), id=n) for n, track in enumerate(opened)]
        if not any(track.features().values.any() for track in tracks):
            reporter.note(f"{video}: no raised hand was seen.")
        scripts = []
        if subtitles is not None:
            end = max(tracks[0].video.duration or 0, *(track.span.end for track in tracks))
            scripts = [Script.of_cues(on_video_clock(cues, end, Path(subtitles)), language)]
        for note in spotters.skipped(scripts):
            reporter.note(note)
        found = spotters.run(tracks, scripts)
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
            conversation.person(s.track_id or 0),
        )
        for s in merge_agreeing(named)
    ]


def _read_subtitles(path: Path) -> list[Cue]:
    cues = read_episode(path)
    if not any(cue.text.strip() for cue in cues):
        raise InputError(path, "has no cues with text; leave it out to look for every word")
    return cues


def spotting_settings(
    corpus: PathLike | None, **options: Any
) -> tuple[BuildSettings, dict[str, list[str]]]:
    """A corpus's settings with the options that were given, and its lexicon's words by gloss."""
    given = {name: value for name, value in options.items() if value is not None}
    if corpus is None:
        return BuildSettings(**given), {}
    with Store(corpus) as store:
        settings = replace(remembered_settings(store), **given)
        if not settings.features and "encoder" not in given:
            raise UsageError("This corpus was built with --no-features; name an encoder (--model).")
        return with_own_lexicon(settings, store), keywords_by_gloss(store)


def spotters_for(
    encoder: Encoder, settings: BuildSettings, reporter: Reporter, keywords: dict[str, list[str]]
) -> Spotters:
    """An encoder's own words serve only if it was named, or if they are of the named language."""
    spotters = choose_spotters(encoder, settings, reporter, keywords)
    language, own = settings.sign_language, encoder.checkpoint.description.sign_language
    has_words = settings.dictionary or (language == own if language else settings.encoder)
    return spotters if has_words else replace(spotters, lookup=None)
