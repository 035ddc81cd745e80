"""Making and updating a corpus."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.notes import notes_to
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Metadata, Video
from signloom.corpus.queries.counts import count_records
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_SOURCES
from signloom.corpus.tables.stages import Problem, forget_stages, list_problems, list_skipped
from signloom.corpus.tables.videos import list_videos, update_video, video_paths, video_stamps
from signloom.pipeline.settings import (
    PATH_SETTINGS,
    BuildSettings,
    LabelSource,
    remember_settings,
    remembered_settings,
    sign_language_code,
)
from signloom.pipeline.stage import Build
from signloom.pipeline.unchanged import build_unless_unchanged
from signloom.sources.discovery import as_paths
from signloom.vision.tracker.registry import TRACKERS
from signloom.vision.tracker.segments import check_people
from signloom.workers.pool import Workers

_NEED_FEATURES = ("dictionary", "encoder", "mouthing", "attention")


@dataclass(frozen=True)
class BuildSummary:
    """What a corpus holds after a build, and what the build could not use."""

    corpus: Path
    counts: dict[str, Any]
    """What the corpus holds now, as `stats` gives it."""
    tracked: int
    """Videos whose pixels or keypoint files were read this time."""
    skipped: list[Problem]
    """Sources that are no part of the corpus."""
    problems: list[Problem]
    """Faults in sources that are."""
    missing: list[Path]
    """Sources that are gone; what was built from them stays."""
    unused_subtitles: list[Problem]
    """Subtitle files among the sources that gave no video its subtitles, each with the reason."""


def build(
    sources: PathLike | Iterable[PathLike],
    corpus: PathLike,
    *,
    sign_language: str | None = None,
    text_language: str | None = None,
    dictionary: PathLike | None = None,
    labels: LabelSource | None = None,
    synonyms: PathLike | None = None,
    people: int | Literal["auto"] | None = None,
    tracker: str | None = None,
    track_again: bool = False,
    region: Box | None = None,
    openpose_rate: float | None = None,
    encoder: PathLike | None = None,
    features: bool | None = None,
    mouthing: PathLike | None = None,
    attention: PathLike | None = None,
    precision: float | None = None,
    workers: int | None = None,
    ray: str | None = None,
    reporter: Reporter = SILENT,
) -> BuildSummary:
    """Add folders or files to a corpus, and do whatever has changed since the last build.

    A setting that is left out keeps its earlier value, and "none" clears one that names a file. The
    languages, `labels`, `people`, `region` and `openpose_rate` belong to the sources that they are
    given with; given with no sources, they hold for all.

    Args:
        sources: Folders, videos or keypoint files. With none, those of earlier builds are used.
        corpus: The corpus, or a new or empty folder for it.
        sign_language: The ISO 639-3 code of what is signed. `ase` brings in the built-in ASL words.
        text_language: The code of the subtitles' language, such as `en`; by default it is told from
            them.
        dictionary: A folder of clips named by their word, or a corpus, whose signs are looked for.
        labels: Where clips get their labels: `auto`, `title`, `captions`, `ocr` or `none`.
        synonyms: A file that groups the words which share a sign.
        people: How many sign at once. By default, and with "auto", all who plainly sign are
            followed.
        tracker: The name of a registered tracker, in place of the built-in one.
        track_again: Track the sources' videos again although they have not changed. People's work
            is kept.
        region: Where in the picture the signers are; by default they are found.
        openpose_rate: The frames a second of OpenPose folders.
        encoder: A trained encoder, in place of the built-in one.
        features: If false, no encoder is used, so nothing is spotted, glossed or found by example.
        mouthing: A trained mouthing spotter to use as well.
        attention: A trained attention spotter to use as well.
        precision: The least estimated precision of a spotting, from 0 to 1; by default 0.9.
        workers: How many processes to use; by default one for each core.
        ray: The address of a Ray cluster to build on.
        reporter: Receives progress and notes.

    Example:
        summary = signloom.build("my-videos", "my-corpus")
        print(summary.counts["sentences"], summary.skipped)
    """
    named = _existing(as_paths(sources))
    files = dict(
        zip(PATH_SETTINGS, (dictionary, encoder, synonyms, mouthing, attention), strict=True)
    )
    own = _given(
        sign_language=sign_language_code(sign_language), text_language=text_language, labels=labels
    )
    changes: dict[str, Any] = _given(precision=precision, features=features, tracker=tracker) | {
        name: None if str(path) == "none" else _existing([path])[0]
        for name, path in _given(**files).items()
    }
    TRACKERS.load(BuildSettings(**changes, **own).tracker)
    if changes.get("encoder"):
        from signloom.data.encoders import open_encoder

        # Refused now, a wrong model is neither remembered nor found out after hours of tracking.
        open_encoder(changes["encoder"])
    options = own | _given(people=people, rate=openpose_rate, region=region and list(region))
    _check_tracking(people, region, openpose_rate)

    with Store(corpus, create=bool(named)) as store, store.exclusive(), notes_to(reporter.note):
        settings = replace(remembered_settings(store), **changes)
        is_for_all = not named or _hold_every_video(store, named)
        if is_for_all:
            # Imported videos and lone files have no settings of their own, and go by these.
            settings = replace(settings, **own)
        if not settings.features and any(changes.get(name) for name in _NEED_FEATURES):
            raise UsageError("A build with --no-features takes no encoder, dictionary or spotter.")
        with store.transaction():
            remember_settings(store, settings)
            places = _remember_sources(store, named, options)
            if own and not is_for_all:
                _apply_to_imports(store, named, own, reporter)
            for video in _videos_in(store, named) if track_again else ():
                if video.path and video.path.exists():
                    forget_stages(store, video.id)
        with Workers(workers, ray) as pool:
            run = Build(store, settings, reporter, pool)
            tracked, missing, unused = build_unless_unchanged(run, places)
        faults = list_skipped(store), list_problems(store)
        return BuildSummary(store.folder, count_records(store), tracked, *faults, missing, unused)


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _existing(paths: Iterable[PathLike]) -> list[Path]:
    found = [Path(path) for path in paths]
    for path in found:
        if not path.exists():
            raise InputError(path, "no such file or folder")
    # A linked file keeps its own name, which may be its label, and its own neighbours.
    return [p.resolve() if p.is_dir() else p.parent.resolve() / p.name for p in found]


def _hold_every_video(store: Store, places: list[Path]) -> bool:
    named = set(map(str, places))
    folders = tuple(str(place).rstrip(os.sep) + os.sep for place in places if place.is_dir())
    return all(path and (path in named or path.startswith(folders)) for path in video_paths(store))


def _videos_in(store: Store, places: list[Path]) -> list[Video]:
    """The videos that lie in some places, or all if no place is named."""
    named = set(places)
    return [
        video
        for video in list_videos(store)
        if not named or (video.path and named & {video.path, *video.path.parents})
    ]


def _apply_to_imports(
    store: Store, places: list[Path], own: dict[str, Any], reporter: Reporter
) -> None:
    """Give the imported videos in some places their sign language. They keep no other setting."""
    stamps = video_stamps(store)
    imported = [video for video in _videos_in(store, places) if video.origin == "import"]
    if code := own.get("sign_language"):
        for video in imported:
            update_video(store, replace(video, sign_language=code), stamps[video.id])
    for name in sorted(own.keys() - {"sign_language"}) if imported else ():
        reporter.note(
            f"Imported videos for which --{name.replace('_', '-')} was not used: {len(imported):,}."
            " They follow the whole corpus, so give it in a build that names no source."
        )


def _check_tracking(people: int | str | None, region: Box | None, rate: float | None) -> None:
    if rate is not None and not 1 <= rate <= 1000:
        raise UsageError("A frame rate must be from 1 to 1000.")
    if isinstance(people, str) and people != "auto":
        raise UsageError(f"people must be a number or auto, not {people!r}.")
    check_people(None if isinstance(people, str) else people)
    if region is not None and not Box(*region).intersection(WHOLE_PICTURE).area:
        raise UsageError("A region is left, top, right, bottom as fractions of the picture.")


def _remember_sources(store: Store, named: list[Path], options: Metadata) -> dict[Path, Metadata]:
    """The places to look in now, each with its options; the narrowest comes last and prevails."""
    known = {Path(path): own for path, own in store.setting(BUILD_SOURCES).items()}
    for place in named or list(known):
        wider = [path for path in known if place.is_relative_to(path)]
        inherited = known[max(wider, key=lambda path: len(path.parts))] if wider else {}
        known[place] = inherited | options
    current = {
        path: own
        for path, own in sorted(known.items())
        if not named or any(path.is_relative_to(place) for place in named)
    }
    current = {path: own | options for path, own in current.items()}
    store.set_setting(BUILD_SOURCES, {str(path): own for path, own in (known | current).items()})
    return current
