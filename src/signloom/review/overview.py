"""The state of a corpus: its builds, its faults, and what awaits a person."""

import hashlib
import os
import socket
from dataclasses import dataclass, replace
from pathlib import Path

from signloom.corpus.queries import browsing
from signloom.corpus.queries.verdicts import judged_by_layer
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_SOURCES, BUILD_UNFINISHED
from signloom.corpus.tables.signers import list_signers, signers_in_doubt
from signloom.corpus.tables.splits import is_split_in_use
from signloom.corpus.tables.stages import Problem, list_problems, list_skipped, storable
from signloom.exports.cells import TextTable, text_table
from signloom.exports.figures import NO_PART, Figure
from signloom.exports.summary import Summary
from signloom.pipeline.settings import remembered_settings
from signloom.review.uploads import files_in, waiting_folder
from signloom.review.wording import for_the_page

_MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class ShownSummary:
    """A corpus's tables, as text, and its figures."""

    tables: dict[str, TextTable]
    figures: list[Figure]


@dataclass(frozen=True, slots=True)
class Statistics:
    """The newest summary that there is. If it is not `current`, a newer one is on its way."""

    summary: ShownSummary | None
    current: bool


@dataclass(frozen=True, slots=True)
class Backlog:
    """How many records of each kind await a person."""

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
    """Uploaded files that wait for a build."""
    dictionary: str | None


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
    """What the browser needs to know about the server before it shows a page."""

    id: str
    """Tells this corpus from another that is served at the same address later."""
    name: str
    machine: str
    """The server's host name, since a tunnel makes any machine look like the browser's own."""
    review_only: bool
    read_only: bool


def session(corpus: Path, review_only: bool, read_only: bool) -> Session:
    identity = hashlib.sha256(os.fsencode(corpus)).hexdigest()[:16]
    return Session(identity, storable(corpus.name), socket.gethostname(), review_only, read_only)


def overview(store: Store) -> Overview:
    skipped, problems = (
        Faults(len(faults), [Problem(f.file, for_the_page(f.cause)) for f in faults[:_MOST_LISTED]])
        for faults in (list_skipped(store), list_problems(store))
    )
    folder, videos = storable(str(store.folder)), browsing.count_videos(store)
    return Overview(folder, videos, _backlog(store), _build_state(store), skipped, problems)


def as_shown(store: Store, summary: Summary) -> ShownSummary:
    """The summary with signers' names, and with no word of a split that nobody has asked for."""
    names = {signer.key: signer.name for signer in list_signers(store) if signer.name}
    has_parts = is_split_in_use(store)

    def shown(figure: Figure) -> Figure:
        if figure.x_title.startswith("Signer"):
            figure = replace(figure, labels=[names.get(key, key) for key in figure.labels])
        return figure if has_parts else replace(figure, series={NO_PART: figure.totals()})

    tables = {k: text_table(rows, with_parts=has_parts) for k, rows in summary.tables.items()}
    return ShownSummary(tables, list(map(shown, summary.figures)))


def _backlog(store: Store) -> Backlog:
    judged = judged_by_layer(store)
    spotted = [layer for layer in browsing.layer_rows(store) if layer.kind == "spotting"]
    return Backlog(
        proposals=sum(layer.count - judged.get(layer.id, 0) for layer in spotted),
        sentences=browsing.count_doubtful_sentences(store),
        clips=browsing.count_unsettled_clips(store),
        signers=len(signers_in_doubt(store)),
    )


def _build_state(store: Store) -> BuildState:
    settings, stages = remembered_settings(store), browsing.videos_done_by_stage(store)
    if not is_split_in_use(store):
        stages.pop("split", None)
    return BuildState(
        unfinished=store.setting(BUILD_UNFINISHED),
        stages=stages,
        sources=[storable(path) for path in store.setting(BUILD_SOURCES)][:_MOST_LISTED],
        uploads=len(files_in(waiting_folder(store.folder))),
        dictionary=storable(str(settings.dictionary)) if settings.dictionary else None,
    )
