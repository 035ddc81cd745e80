"""Checks on what the commands for single files read and write."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from signloom.core.box import Box
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike, refuse_to_replace
from signloom.core.records import Cue, Video
from signloom.core.time import Span
from signloom.formats.subtitles import read_cues, write_subtitles
from signloom.sources.sidecars import language_in_name
from signloom.text.language import language_code

MOST_CUES = 30_000


def check_output(
    out: PathLike | None, suffixes: Sequence[str], inputs: Sequence[PathLike | None]
) -> None:
    if out is None:
        return
    out = Path(out)
    refuse_to_replace(out, [Path(path) for path in inputs if path])
    if out.is_dir():
        raise UsageError(f"{out} is a folder; name a file such as {out / f'result{suffixes[0]}'}")
    if out.suffix.lower() not in suffixes:
        raise UsageError(f"{out}: the output's name must end in {' or '.join(suffixes)}.")


def check_new_output(
    out: PathLike | None, suffixes: Sequence[str], inputs: Sequence[PathLike | None]
) -> None:
    """As `check_output`, for a file that people go on to annotate, which is never replaced."""
    check_output(out, suffixes, inputs)
    if out is not None and Path(out).exists():
        raise InputError(out, "exists and may hold someone's annotations; name another output")


def write_tiers(
    out: Path, video: Path, tiers: Mapping[str, Sequence[Cue]], places: Mapping[str, Box | None]
) -> None:
    """Write an ELAN file that is linked to a video, with tiers and their signers' places."""
    from signloom.elan.spans import write_spans
    from signloom.sources.discovery import kind_of

    path = video.resolve()
    write_spans(out, Video(name=path.stem, path=path, kind=kind_of(path)), tiers, places)


def read_episode(subtitles: PathLike) -> list[Cue]:
    cues = read_cues(subtitles)
    if len(cues) > MOST_CUES:
        raise InputError(subtitles, f"has more than the limit of {MOST_CUES:,} cues")
    return cues


def write_moved_cues(out: PathLike, subtitles: PathLike, spans: Sequence[Span]) -> None:
    """Write a subtitle file's cues at new times, with their line breaks and italics."""
    cues = zip(spans, read_cues(subtitles, italics=True), strict=True)
    write_subtitles(out, (Cue(*span, cue.text) for span, cue in cues))


def declared_language(option: str | None, subtitles: PathLike) -> str | None:
    """The language that the user gave, or else the one in the file's name."""
    if option and not language_code(option):
        raise UsageError(f"{option!r} is not a language code such as en or de")
    return language_code(option) or language_in_name(Path(subtitles))
