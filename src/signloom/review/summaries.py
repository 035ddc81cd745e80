"""Tables and figures. Those of a large corpus are kept, or made in the background."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter

from signloom.core.files import replacing
from signloom.corpus.queries.browsing import count_videos, layer_rows, state_mark
from signloom.corpus.store.database import Store
from signloom.corpus.tables.splits import load_split
from signloom.exports.summary import Summary, summarise
from signloom.review.previews import cache_folder
from signloom.workers.processes import ProcessLane

_RECORDS_AT_ONCE = 5000


@dataclass(frozen=True, slots=True)
class LatestSummary:
    summary: Summary | None
    current: bool
    """If not, a new one is on its way: ask again."""


_Kept = tuple[str, Summary]
_KEPT: TypeAdapter[_Kept] = TypeAdapter(_Kept)


class Summaries:
    def __init__(self) -> None:
        self._lane = ProcessLane()
        self._lock = threading.Lock()
        self._future: Future[_Kept] | None = None

    def latest(self, store: Store) -> LatestSummary:
        sizes = (layer.count for layer in layer_rows(store) if layer.kind != "boundary")
        if count_videos(store) + sum(sizes) <= _RECORDS_AT_ONCE:
            return LatestSummary(summarise(store, load_split(store)), current=True)
        with self._lock:
            # While others go on reviewing it is never quite current, and must not be made forever.
            if made := self._just_made():
                return LatestSummary(made[1], current=True)
            mark, summary = _read(store) or ("", None)
            current = mark == state_mark(store)
            if not current and self._future is None:
                self._future = self._lane.start(partial(_make, store.folder))
            return LatestSummary(summary, current)

    def close(self) -> None:
        self._lane.stop()

    def _just_made(self) -> _Kept | None:
        if self._future is None or not self._future.done():
            return None
        future, self._future = self._future, None
        self._lane.stop()
        return future.result()


def _make(folder: Path) -> _Kept:
    with Store(folder) as store:
        kept = state_mark(store), summarise(store, load_split(store))
        # A read-only corpus is summarised all the same.
        with suppress(OSError), replacing(_path(store)) as file:
            file.write_bytes(_KEPT.dump_json(kept))
        return kept


def _read(store: Store) -> _Kept | None:
    with suppress(OSError, ValueError):
        return _KEPT.validate_json(_path(store).read_bytes())
    return None


def _path(store: Store) -> Path:
    return cache_folder(store) / "summary.json"
