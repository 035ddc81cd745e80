"""Synonym classes for a corpus's mined labels."""

from pathlib import Path

from signloom.api.results import SynonymSummary
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import require_one_encoder
from signloom.corpus.tables.lexicon import list_entries, save_entries
from signloom.curation.synonyms import read_classes, with_classes
from signloom.pipeline.runner import run_stage
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import labels, split
from signloom.signs.sequences import OWN_FEATURES
from signloom.workers.pool import Workers


def synonyms(file: PathLike, corpus: PathLike, *, reporter: Reporter = SILENT) -> SynonymSummary:
    """Merge the mined labels that share a sign. Imported and typed labels stay as they are.

    Args:
        file: A file with a group of words on each line. It replaces the last such file's groups.
        corpus: The corpus, or its folder.
        reporter: Receives progress and notes.

    Example:
        print(signloom.synonyms("synonyms.txt", "my-corpus")["labels"])
    """
    with Store(corpus) as store, store.exclusive(), Workers.in_this_process() as workers:
        # Labelling compares the clips of a folder by their features.
        require_one_encoder(store, OWN_FEATURES)
        before = _labels(store)
        classes = read_classes(Path(file))
        save_entries(store, with_classes(list_entries(store), classes))
        build = Build(store, remembered_settings(store), reporter)
        for stage in (labels, split):
            run_stage(build, stage, workers)
        return {"classes": len(classes), "labels_before": before, "labels": _labels(store)}


def _labels(store: Store) -> int:
    return len({clip.label for clip in list_annotations(store, "clip") if clip.label})
