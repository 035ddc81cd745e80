"""The indexes for search by text and by example, so that the first search is fast too."""

from collections.abc import Iterator
from functools import partial

from signloom.corpus.store.database import CACHE_FOLDER
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.stages import WHOLE_CORPUS
from signloom.pipeline.stage import Build, DriverJob
from signloom.signs.sequences import OWN_FEATURES

NAME = "index"
TITLE = "Indexing"


def plan(build: Build) -> Iterator[DriverJob]:
    store = build.store
    inputs = [
        [revisions(store, "sentence"), revisions(store, "clip"), revisions(store, "spotting")],
        [array.content_hash for array in list_arrays(store, OWN_FEATURES).values()],
    ]
    yield DriverJob(WHOLE_CORPUS, inputs, partial(_update, build))


def _update(build: Build) -> None:
    from signloom.corpus.queries.text_index import with_text_index
    from signloom.pipeline.text_indexing import update_text_index
    from signloom.search.sketches import update_sketches

    with_text_index(build.store, partial(update_text_index, reporter=build.reporter))
    update_sketches(
        build.store.folder / CACHE_FOLDER, list_arrays(build.store, OWN_FEATURES), build.reporter
    )
