"""Moving subtitles onto the signing."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal, get_args

from signloom.alignment import aligner
from signloom.alignment.anchors import find_anchors, suggested_words
from signloom.alignment.records import Aligned
from signloom.api.signing import conversation_in, given_timeline, read_for_model
from signloom.api.single_files import (
    check_output,
    declared_language,
    read_episode,
    write_moved_cues,
)
from signloom.core.errors import InputError, UsageError, require_extra
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Annotation, Cue
from signloom.core.time import USUAL_LAG, Span
from signloom.data.conversation import Conversation
from signloom.data.track_reader import TrackReader
from signloom.formats.subtitles import WRITTEN_SUFFIXES, read_cues
from signloom.pipeline.lone_files import open_tracks
from signloom.pipeline.subtitles import on_video_clock

Method = Literal["motion", "sat", "shifted", "spoken"]


@dataclass(frozen=True, slots=True)
class AlignedCue:
    """A cue at the time when it is signed, in seconds."""

    start: float
    end: float
    text: str
    confidence: float | None
    """The estimated chance that the time is right; None for a method that cannot tell."""
    signed: bool
    """False if no signing was found for it. Its time then follows its neighbours."""
    person: int | None = None
    """In a dialogue, who signs it, counted from 1 on the left."""


def align(
    video: PathLike,
    subtitles: PathLike,
    out: PathLike | None = None,
    *,
    method: Method | None = None,
    model: PathLike | None = None,
    features: PathLike | None = None,
    fixed: PathLike | None = None,
    lag: float = USUAL_LAG,
    sign_language: str | None = None,
    dictionary: PathLike | None = None,
    text_language: str | None = None,
    corpus: PathLike | None = None,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> list[AlignedCue]:
    """Move subtitles onto the signing, and give the same cues in the same order.

    Args:
        video: A video or a keypoint file.
        subtitles: The subtitle file, timed to the speech.
        out: A `.vtt` or `.srt` file to write.
        method: `motion`, `sat`, or one of the baselines `shifted` and `spoken`. By default it is
            `motion`, or `sat` if there is a model.
        model: A trained SAT model, or a checkpoint of its authors.
        features: A file of the video's features, for a model that reads imported ones.
        fixed: A subtitle file of the cues that a person has timed. They stay, and steer the rest.
        lag: How many seconds the signing usually follows the speech.
        sign_language: The ISO 639-3 code of what is signed. `ase` brings in the built-in ASL words.
        dictionary: A folder of clips or a corpus, whose signs steer the cues that name them.
        text_language: The code of the subtitles' language, such as `en`; by default it is told from
            them.
        corpus: A corpus whose choices and learning are used. A video that it holds is not tracked
            again.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        cues = signloom.align("story.mp4", "story.vtt", "story-aligned.vtt")
        doubtful = [cue for cue in cues if cue.confidence < 0.5]
    """
    method = method or ("sat" if model else "motion")
    _check_options(method, model, features, fixed, lag)
    if (sign_language or dictionary) and method != "motion":
        raise UsageError("Only the method motion takes --sign-language or --dictionary.")
    check_output(out, WRITTEN_SUFFIXES, [video, subtitles, fixed])
    language = declared_language(text_language, subtitles)
    cues = read_episode(subtitles)
    pinned = _match_fixed(cues, Path(fixed)) if fixed else {}
    if not Path(video).exists():
        raise InputError(video, "no such file")
    people: list[int | None] = [None] * len(cues)
    if method in ("spoken", "shifted") or not cues:
        found = aligner.shift(cues, lag if method == "shifted" else 0.0)
    elif model:
        found = _with_sat(Path(video), cues, Path(model), features, lag, corpus, workers, reporter)
    else:
        spot = _word_spotter(sign_language, dictionary, language, reporter)
        with open_tracks(video, corpus=corpus, workers=workers, reporter=reporter) as tracks:
            conversation = conversation_in(tracks, Path(video))
            motion = conversation.motion
            cues = on_video_clock(cues, motion.span.end, Path(subtitles))
            signs = spot(tracks, cues) if spot else []
            signs += _suggested(conversation, corpus, sign_language, reporter) if corpus else []
        anchors = find_anchors(cues, signs, language)
        found = aligner.align(cues, motion, fixed=pinned, anchors=anchors)
        people = [conversation.person(conversation.signer_at(one.span)) for one in found]
    results = [
        AlignedCue(
            round(max(0.0, start), 3), round(max(0.0, end), 3), cue.text, sure, signed, person
        )
        for cue, ((start, end), sure, signed), person in zip(cues, found, people, strict=True)
    ]
    if out is not None:
        write_moved_cues(out, subtitles, [Span(cue.start, cue.end) for cue in results])
    return results


def _check_options(
    method: str,
    model: PathLike | None,
    features: PathLike | None,
    fixed: PathLike | None,
    lag: float,
) -> None:
    if method not in get_args(Method):
        raise UsageError(f"The method must be one of {', '.join(get_args(Method))}.")
    if (method == "sat") != bool(model) or (features and not model):
        raise UsageError("The method sat needs --model; no other takes --model or --features.")
    if fixed and method != "motion":
        raise UsageError("Only the method motion takes --fixed.")
    if not math.isfinite(lag) or abs(lag) > 86400:
        raise UsageError("The lag must be a number of seconds, and no more than a day.")
    if lag != USUAL_LAG and method in ("motion", "spoken"):
        raise UsageError("Only the methods shifted and sat take --lag; motion finds it itself.")


def _match_fixed(cues: Sequence[Cue], path: Path) -> dict[int, Span]:
    """Each fixed cue stands for the nearest cue in time with the same words."""
    positions: dict[str, list[int]] = {}
    for position, cue in sorted(enumerate(cues), key=lambda pair: pair[1].start):
        positions.setdefault(" ".join(cue.text.split()), []).append(position)
    pinned = {}
    for cue in read_cues(path):
        if not (same := positions.get(" ".join(cue.text.split()))):
            raise InputError(path, f"has a cue that the subtitles lack: {cue.text[:60]!r}")
        if cue.end <= cue.start:
            raise InputError(
                path, f"has a cue that does not end after it starts: {cue.text[:60]!r}"
            )
        spoken = cue.start - USUAL_LAG
        after = bisect_left(same, spoken, key=lambda position: cues[position].start)
        around = range(max(after - 1, 0), min(after + 1, len(same)))
        pinned[same.pop(min(around, key=lambda n: abs(cues[same[n]].start - spoken)))] = cue.span
    return pinned


def _suggested(
    conversation: Conversation, corpus: PathLike, sign_language: str | None, reporter: Reporter
) -> list[Annotation]:
    """The glosses that a corpus suggests for the signs of a video."""
    from signloom.api.glossing import suggest_glosses
    from signloom.pipeline.settings import sign_language_code

    return [
        word
        for sign in suggest_glosses(
            conversation, corpus, sign_language_code(sign_language), reporter
        )
        for word in suggested_words(Span(sign.start, sign.end), map(astuple, sign.predictions))
    ]


def _word_spotter(
    sign_language: str | None, dictionary: PathLike | None, language: str | None, reporter: Reporter
) -> Callable[[Sequence[TrackReader], Sequence[Cue]], list[Annotation]] | None:
    """Spots the cues' words. It is made before tracking, so that a wrong option costs no wait."""
    if not sign_language and not dictionary:
        return None
    from signloom.api.spotting import spotters_for
    from signloom.data.encoders import open_encoder
    from signloom.pipeline.settings import BuildSettings, sign_language_code
    from signloom.pipeline.spotters import Script

    code, encoder = sign_language_code(sign_language), open_encoder()
    settings = BuildSettings(
        sign_language=code, dictionary=Path(dictionary) if dictionary else None
    )
    spotters = spotters_for(encoder, settings, reporter, {})
    if spotters.lookup is None:
        reporter.note(
            f"There is no built-in vocabulary for {code!r}, so no word is spotted; give"
            " --dictionary DIR."
        )
        return None

    def find(tracks: Sequence[TrackReader], cues: Sequence[Cue]) -> list[Annotation]:
        script = Script.of_cues(cues, language)
        for note in spotters.skipped([script]):
            reporter.note(note)
        found = spotters.run([track.encoded(encoder) for track in tracks], [script])
        return found["dictionary"]

    return find


def _with_sat(
    video: Path,
    cues: Sequence[Cue],
    model: Path,
    features: PathLike | None,
    lag: float,
    corpus: PathLike | None,
    workers: int | None,
    reporter: Reporter,
) -> list[Aligned]:
    require_extra("train", "torch", "transformers")
    from signloom.alignment.sat import align_with_sat
    from signloom.models.sat_model import load_sat
    from signloom.runtime.checkpoint import load_checkpoint
    from signloom.signs.sequences import FeatureSpec

    network = load_sat(model)
    if model.is_dir():
        checkpoint = load_checkpoint(model)
        spec = FeatureSpec.of(checkpoint)
        timeline, _ = read_for_model(video, checkpoint, features, workers, reporter, corpus)
    else:
        spec = FeatureSpec("i3d", network.input_proj_vid.in_channels)
        timeline = given_timeline(features, spec)
    return align_with_sat(cues, timeline, spec, network.chances, lag)
