"""A video's subtitles, from beside it or inside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from signloom.core.errors import InputError, SignloomError
from signloom.core.italics import plain_cues
from signloom.core.records import Cue, Video
from signloom.formats.subtitles import parse_cues, read_cues
from signloom.media.suffixes import VIDEO_SUFFIXES
from signloom.pipeline.stage import Build
from signloom.sources.sidecars import Sidecars, SubtitleFile, preference
from signloom.text.language import language_code, language_of

_HOUR = 3600
_SECONDS_TO_READ = 3600.0


@dataclass(frozen=True)
class Subtitles:
    """The subtitles that were chosen for a video."""

    cues: list[Cue]
    """The cues as they stand in the file, in plain text."""
    marked: list[Cue]
    """The same cues with their italics marked."""
    language: str | None
    source: Path
    """The subtitle file, or the video if they lie inside it."""
    passed_over: list[InputError] = field(default_factory=list)
    """Why better candidates could not be used."""


@dataclass(frozen=True)
class _SubtitleSource:
    file: SubtitleFile
    read: Callable[[], list[Cue]]


def load_subtitles(
    video: Path,
    language: str | None = None,
    duration: float | None = None,
    files: list[SubtitleFile] | None = None,
    *,
    inside: bool = True,
) -> Subtitles | None:
    """The best subtitles that can be read; None if there are none, an error if all are broken.

    `files` saves looking for them again.
    """
    wanted = language_code(language)
    files = Sidecars().of(video, wanted) if files is None else files
    read = partial(read_cues, italics=True)
    candidates = [_SubtitleSource(f, partial(read, f.path)) for f in files]
    candidates += _inside(video, wanted) if inside else ()
    # Files come before streams, since people put one there to replace what is inside.
    candidates.sort(key=lambda c: preference(c.file.language, c.file.second_best, wanted)[:2])
    errors = []
    for candidate in candidates:
        path, named, _ = candidate.file
        try:
            marked = on_video_clock(candidate.read(), duration, path)
        except InputError as error:
            errors.append(error)
            continue
        cues = plain_cues(marked)
        if any(cue.text for cue in cues):
            found = language_of((cue.text for cue in cues), named or wanted)
            return Subtitles(cues, marked, found, path, errors)
        if path != video:
            errors.append(InputError(path, "has no cues with text"))
    if errors:
        raise errors[0]
    return None


def cues_for_planning(build: Build, video: Video, files: list[SubtitleFile]) -> list[Cue] | None:
    """A video's cues, or None if they cannot be read. FFmpeg runs in a worker, as it may crash."""
    assert video.path is not None
    inside = bool(video.meta.get("subtitle_streams"))
    language = build.settings.for_video(video).text_language
    read = partial(load_subtitles, video.path, language, video.duration, files, inside=inside)
    try:
        found = build.workers.call(read, _SECONDS_TO_READ) if inside else read()
    except SignloomError:
        # The sentences stage reports the cause.
        return None
    return found.cues if found else []


def on_video_clock(cues: list[Cue], duration: float | None, path: Path) -> list[Cue]:
    """The cues timed from the video's start. Editing programs start at a whole hour instead."""
    first = min((cue.start for cue in cues), default=0.0)
    if duration is None or first <= duration + 60:
        return cues
    hours = first // _HOUR * _HOUR
    if not hours or first - hours > duration:
        raise InputError(path, f"begins at {first:.0f} s, after the video ends at {duration:.0f} s")
    return [
        replace(cue, start=round(cue.start - hours, 6), end=round(cue.end - hours, 6))
        for cue in cues
    ]


def _inside(video: Path, wanted: str | None) -> Iterator[_SubtitleSource]:
    if video.suffix.lower() not in VIDEO_SUFFIXES or not video.is_file():
        return
    from signloom.media.probe import SubtitleStream, probe
    from signloom.media.subtitles import extract_subtitles

    def read(stream: SubtitleStream) -> list[Cue]:
        return parse_cues(extract_subtitles(video, stream), video, italics=True)

    found = []
    for stream in probe(video).subtitles:
        second_best = stream.forced or not stream.is_text
        file = SubtitleFile(video, language_code(stream.language), second_best)
        found.append(_SubtitleSource(file, partial(read, stream)))
    yield from sorted(found, key=lambda c: preference(c.file.language, False, wanted))
