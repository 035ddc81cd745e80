"""The state of a corpus: its builds, its faults, and what awaits a person."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from signloom.corpus.queries import browsing
from signloom.corpus.queries.verdicts import judged_by_layer
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_SOURCES, BUILD_UNFINISHED
from signloom.corpus.tables.stages import Problem, list_problems, list_skipped, storable
from signloom.pipeline.settings import LabelSource, remembered_settings
from signloom.review.uploads import count_new_uploads

_MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class Backlog:
    proposals: int
    sentences: int
    clips: int
    signers: int


@dataclass(frozen=True, slots=True)
class Faults:
    total: int
    first: list[Problem]


@dataclass(frozen=True, slots=True)
class BuildState:
    unfinished: bool
    """A build is running, or the last one was cut short."""
    stages: dict[str, int | None]
    """How many videos each stage has done; None if it works on the whole corpus."""
    sources: list[str]
    uploads: int
    """Uploaded files that are not in the corpus yet."""
    sign_language: str | None
    text_language: str | None
    dictionary: str | None
    labels: LabelSource


@dataclass(frozen=True, slots=True)
class Overview:
    folder: str
    videos: int
    backlog: Backlog
    build: BuildState
    skipped: Faults
    problems: Faults


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    """Tells this corpus from another that is served at the same address later."""
    name: str
    review_only: bool


def session(corpus: Path, review_only: bool) -> Session:
    identity = hashlib.sha256(os.fsencode(corpus)).hexdigest()[:16]
    return Session(identity, storable(corpus.name), review_only)


def overview(store: Store) -> Overview:
    skipped, problems = (
        Faults(len(faults), faults[:_MOST_LISTED])
        for faults in (list_skipped(store), list_problems(store))
    )
    folder, videos = storable(str(store.folder)), browsing.count_videos(store)
    return Overview(folder, videos, _backlog(store), _build_state(store), skipped, problems)


def _backlog(store: Store) -> Backlog:
    judged = judged_by_layer(store)
    spotted = [layer for layer in browsing.layer_rows(store) if layer.kind == "spotting"]
    return Backlog(
        proposals=sum(layer.count - judged.get(layer.id, 0) for layer in spotted),
        sentences=browsing.count_doubtful_sentences(store),
        clips=browsing.count_unsettled_clips(store),
        signers=browsing.count_doubtful_signers(store),
    )


def _build_state(store: Store) -> BuildState:
    settings = remembered_settings(store)
    return BuildState(
        unfinished=store.setting(BUILD_UNFINISHED),
        stages=browsing.videos_done_by_stage(store),
        sources=[storable(path) for path in store.setting(BUILD_SOURCES)][:_MOST_LISTED],
        uploads=count_new_uploads(store),
        sign_language=settings.sign_language,
        text_language=settings.text_language,
        dictionary=storable(str(settings.dictionary)) if settings.dictionary else None,
        labels=settings.labels,
    )
