"""Accounting for the subtitle files among a build's sources."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from signloom.core.records import Video
from signloom.corpus.tables.stages import Problem, list_problems, stage_result, storable
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import sentences
from signloom.sources.discovery import files_below
from signloom.sources.sidecars import ALL_SUFFIXES, Sidecars, is_subtitles
from signloom.text.language import language_code


def report_unused_subtitles(build: Build, places: Iterable[Path]) -> list[Problem]:
    """Name each subtitle file in these folders, or beside these files, that was not used, and why.

    Files that could not be read are left out, since they are among the build's problems.
    """
    reported = {problem.file for problem in list_problems(build.store)}
    unused = [
        Problem(storable(str(file)), storable(cause))
        for file, cause in sorted(dict(_causes(build, set(places))).items())
        if cause and storable(str(file)) not in reported
    ]
    for problem in unused:
        build.reporter.log(f"Not used: {problem.file}: {problem.cause}.")
    return unused


def _causes(build: Build, places: set[Path]) -> Iterator[tuple[Path, str | None]]:
    """Files with the reason why they are unused, or None. The last word on a file counts."""
    sidecars = Sidecars(build.store)
    for place in places:
        for file in filter(is_subtitles, files_below(place, ALL_SUFFIXES)):
            if place.is_relative_to(build.store.folder) or not file.is_relative_to(
                build.store.folder
            ):
                yield file, sidecars.why_unmatched(file) or "its video is not in the corpus"
    used = []
    for video in list_videos(build.store):
        if video.path and not places.isdisjoint((video.path, *video.path.parents)):
            language = language_code(build.settings.for_video(video).text_language)
            files = [file.path for file in sidecars.of(video.path, language)]
            result = stage_result(build.store, sentences.NAME, video.id) if files else None
            source = (result or {}).get("source")
            yield from ((file, _why_passed_over(video, source)) for file in files)
            if chosen := next((file for file in files if storable(file.name) == source), None):
                used.append(chosen)
                if sidecars.is_guessed(chosen):
                    build.reporter.note(f"{chosen} is taken to be the subtitles of {video.path}.")
    yield from ((file, None) for file in used)


def _why_passed_over(video: Video, source: str | None) -> str:
    if video.origin == "import":
        return f"{video.name} was imported, and has the sentences of its import"
    if not source:
        return f"no subtitles of {video.name} could be read"
    return f"those in {source} were preferred; --text-language chooses a language"
