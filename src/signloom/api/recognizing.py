"""Naming the sign in short clips."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.arrays import Clip, Keypoints
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.data.encoders import open_encoder
from signloom.pipeline.settings import sign_language_code
from signloom.recognition.recognizers import (
    Recognizer,
    from_checkpoint,
    from_dictionary,
    note_other_extractor,
)
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.encoder import KIND as ENCODER
from signloom.signs.inputs import FRAMES_PER_STEP
from signloom.sources.discovery import as_paths, find_sources, kind_of
from signloom.tracking.files import keypoints_of_many
from signloom.tracking.signers import NOBODY

LONGEST_CLIP = 120.0
LEAST_CHANCE = 0.2
"""Below this, the best word is not offered as an answer."""
_LONGEST_SIGN = 10.0


@dataclass(frozen=True)
class Prediction:
    """A word that a clip may show."""

    label: str
    score: float
    """The chance that this is the word, from 0 to 1."""


@dataclass(frozen=True)
class Recognition:
    """The likeliest words for one clip."""

    file: str
    predictions: list[Prediction] = field(default_factory=list)
    fits: bool = False
    """Whether the first prediction is likely enough to be called an answer."""
    note: str | None = None
    error: str | None = None
    """Why the file could not be read."""


def recognize(
    videos: PathLike | Iterable[PathLike],
    *,
    sign_language: str | None = None,
    dictionary: PathLike | None = None,
    model: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[Recognition]:
    """Give the five likeliest words for each short clip of one sign.

    A file that cannot be read gets an `error`, and the others are still answered.

    Args:
        videos: One or more videos or keypoint files, or folders of them.
        sign_language: The ISO 639-3 code of what is signed. `ase` brings in the built-in ASL words.
        dictionary: A folder of clips named by their word, or a corpus, to choose among.
        model: A trained model, whose words are used unless there is a dictionary.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        (result,) = signloom.recognize("clip.mp4", sign_language="ase")
        print(result.fits, result.predictions[0].label)
    """
    recognizer = _recognizer(
        sign_language_code(sign_language), dictionary, model, workers, reporter
    )
    paths = [path for named in as_paths(videos) for path in _files(named)]
    # If this fails, the first answer fails in the same way and says why.
    background = ThreadPoolExecutor(1)
    background.submit(recognizer.prepare)
    background.shutdown(wait=False)
    results, extractors = [], set()
    for path, clip in zip(paths, _clips(paths, recognizer, workers, reporter), strict=True):
        try:
            if isinstance(clip, InputError):
                raise clip
            results.append(_answer(str(path), clip, recognizer))
            if clip.keypoints and recognizer.needs_keypoints:
                extractors.add(clip.keypoints.extractor)
        except InputError as error:
            if error.cause == NOBODY:
                results.append(Recognition(str(path), note="Nothing fits: no signer was found."))
            else:
                results.append(Recognition(str(path), error=str(error)))
    note_other_extractor(recognizer.checkpoint, extractors, reporter)
    return results


def _files(named: Path) -> list[Path]:
    if not (files := [found.path for found in find_sources(named)]) and named.is_dir():
        raise InputError(named, "holds no videos or keypoint files")
    return files or [named]


def _recognizer(
    language: str | None,
    dictionary: PathLike | None,
    model: PathLike | None,
    workers: int | None,
    reporter: Reporter,
) -> Recognizer:
    if dictionary is not None:
        from signloom.pipeline.dictionaries import load_dictionary

        encoder = open_encoder(None if model is None else Path(model))
        words = load_dictionary(Path(dictionary), encoder, workers=workers, reporter=reporter)
        return from_dictionary(encoder, words)
    if model is not None:
        return from_checkpoint(load_checkpoint(Path(model)))
    if language != "ase":
        lacking = f"There is no built-in vocabulary for {language!r}. " if language else ""
        raise UsageError(
            f"{lacking}Give --sign-language ase (ASL), --dictionary DIR or --model DIR."
        )
    return from_dictionary(open_encoder())


def _clips(
    paths: Sequence[Path], recognizer: Recognizer, workers: int | None, reporter: Reporter
) -> Iterator[Clip | InputError]:
    refusals = [_refusal(path, recognizer) for path in paths]
    is_tracked = recognizer.needs_keypoints or recognizer.needs_box
    accepted = [path for path, refusal in zip(paths, refusals, strict=True) if not refusal]
    # The encoder reads one step for every two frames, so the others need no tracking.
    stride = FRAMES_PER_STEP if recognizer.checkpoint.description.kind == ENCODER else 1
    tracked = keypoints_of_many(accepted if is_tracked else [], workers, reporter, stride)
    for path, refusal in zip(paths, refusals, strict=True):
        found = refusal or (next(tracked) if is_tracked else None)
        if isinstance(found, Keypoints):
            yield _too_long(path, found.span.duration) or Clip(path, None, found.box(), found)
        else:
            yield found or Clip(path)
    # Running it to its end stops the workers.
    next(tracked, None)


def _refusal(path: Path, recognizer: Recognizer) -> InputError | None:
    if kind_of(path) == "keypoints":
        cause = "holds only keypoints, and this model reads pictures"
        return InputError(path, cause) if recognizer.needs_pixels else None
    from signloom.media.probe import probe

    try:
        return _too_long(path, probe(path).duration)
    except InputError as error:
        return error


def _too_long(path: Path, seconds: float) -> InputError | None:
    cause = f"is longer than {LONGEST_CLIP:g} s; to find signs in a recording, use `signloom spot`"
    return InputError(path, cause) if seconds > LONGEST_CLIP else None


def _answer(file: str, clip: Clip, recognizer: Recognizer) -> Recognition:
    predictions = [Prediction(label, round(score, 4)) for label, score in recognizer.best(clip)]
    if not predictions:
        return Recognition(file, note="Nothing fits: no raised hand was seen.")
    if predictions[0].score < LEAST_CHANCE:
        return Recognition(file, predictions, note="Nothing fits well; these are only the nearest.")
    if clip.keypoints and clip.keypoints.span.duration > _LONGEST_SIGN:
        note = "This is long for one sign; `signloom spot` finds signs in continuous signing."
        return Recognition(file, predictions, True, note)
    return Recognition(file, predictions, True)
