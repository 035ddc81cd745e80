"""Reads the ELAN file beside each video, and attaches its tiers to the video's tracks."""

import os
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.files import stamp_of
from signloom.core.records import Video
from signloom.corpus.store.settings import IMPORTED_FILES
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build, WorkerJob

if TYPE_CHECKING:
    from signloom.formats.eaf import Document

NAME = "elan"
TITLE = "Reading ELAN files"
_VERSION = 2


def plan(build: Build) -> Iterator[WorkerJob["Document"]]:
    beside = cache(_eaf_files)
    used: set[Path] = set()
    folders: dict[Path, None] = {}
    for video in list_videos(build.store):
        if video.origin != "model" or video.path is None:
            continue
        folders[video.path.parent] = None
        if file := beside(video.path.parent).get(video.path.stem.casefold()):
            used.add(file)
            inputs = (_VERSION, str(file), stamp_of(file), video.content_hash)
            yield WorkerJob(video.id, inputs, partial(_read, file), partial(_save, build, video))
    imported = [Path(path) for path in build.store.setting(IMPORTED_FILES)]
    for file in (file for folder in folders for file in beside(folder).values()):
        if file not in used and not any(map(file.is_relative_to, imported)):
            build.reporter.note(
                f"{file} is not read, as no video has its name. Add it with `signloom import elan`."
            )


def _eaf_files(folder: Path) -> dict[str, Path]:
    """The ELAN files in a folder, by their stem in lower case."""
    try:
        with os.scandir(folder) as entries:
            names = [e.name for e in entries if e.name.lower().endswith(".eaf") and e.is_file()]
    except OSError:
        return {}
    return {Path(name).stem.casefold(): folder / name for name in sorted(names)}


def _read(file: Path) -> "Document":
    from signloom.formats.eaf import read_eaf

    return read_eaf(file)


def _save(build: Build, video: Video, document: "Document") -> object:
    from signloom.elan.importing import attach_to_video

    return attach_to_video(build.store, video, document, build.reporter)
