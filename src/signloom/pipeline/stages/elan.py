"""An ELAN file beside a video: its tiers join the video's tracks."""

import os
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from signloom.core.files import stamp_of
from signloom.core.records import Video
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.stage import Build, WorkerJob

if TYPE_CHECKING:
    from signloom.formats.eaf import Document

NAME = "elan"
TITLE = "Reading ELAN files"
_VERSION = 1


def plan(build: Build) -> Iterator[WorkerJob["Document"]]:
    beside = cache(_eaf_files)
    for video in list_videos(build.store):
        if video.origin != "model" or video.path is None:
            continue
        if file := beside(video.path.parent).get(video.path.stem.casefold()):
            inputs = (_VERSION, str(file), stamp_of(file), video.content_hash)
            yield WorkerJob(video.id, inputs, partial(_read, file), partial(_save, build, video))


def _eaf_files(folder: Path) -> dict[str, Path]:
    """By their stem in lower case."""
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
