"""Deleting what was added by mistake. Unlike a takedown, it leaves no marker: it may come back."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from signloom.core.records import Video
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import no_exports
from signloom.corpus.store.settings import BUILD_SOURCES
from signloom.corpus.tables.stages import unskip_source
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.takedown.erasure import erase, finish_erasing
from signloom.review.sources import CorpusSource, corpus_sources, find_source
from signloom.sources.companions import with_companions


@dataclass(frozen=True)
class Withdrawal:
    """What goes when a source, or one of its files, is deleted."""

    source: CorpusSource
    is_whole: bool
    videos: list[Video]
    files: list[Path]
    """Only uploaded copies are deleted from the disk; a user's own are just forgotten."""
    decisions: int
    """How many of people's decisions go with the videos."""
    found_again_in: Path | None
    """A folder that still holds the files, and that builds go on looking at."""


def plan_withdrawal(store: Store, path: str) -> Withdrawal:
    source, file = find_source(store, path)
    if file is None:
        files = source.files()
    else:
        files = [file] if source.kind != "uploads" else with_companions([file], source.videos)
    videos = [source.videos[one] for one in files if one in source.videos]
    chosen = {video.id for video in videos}
    decisions = sum(decision.video_id in chosen for decision in list_decisions(store))
    gone = file or source.path
    wider = (one.path for one in corpus_sources(store) if one.path in gone.parents)
    again = next(wider, None) if source.kind == "folder" and gone.exists() else None
    return Withdrawal(source, file is None, videos, files, decisions, again)


def withdraw(store: Store, path: str) -> Withdrawal:
    with store.exclusive():
        finish_erasing(store)
        plan = plan_withdrawal(store, path)
        copies = [] if plan.source.kind == "folder" else plan.files
        if chosen := {video.id for video in plan.videos}:
            tracks = [track for track in list_tracks(store) if track.video_id in chosen]
            with no_exports(store):
                erase(store, f"source {path}", plan.videos, tracks, copies)
        for file in copies:
            file.unlink(missing_ok=True)
        with store.transaction():
            for file in plan.files:
                unskip_source(store, file)
            if plan.is_whole or set(plan.source.files()) <= set(plan.files):
                _forget(store, plan.source)
    return plan


def _forget(store: Store, source: CorpusSource) -> None:
    places = store.setting(BUILD_SOURCES)
    store.set_setting(BUILD_SOURCES, {p: places[p] for p in places if Path(p) != source.path})
    if source.kind == "uploads":
        with suppress(OSError):
            source.path.rmdir()
