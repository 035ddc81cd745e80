"""Bringing a data set into a corpus."""

import inspect
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from signloom.core.collecting import seldom_collecting
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.notes import notes_to
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Video
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.importer import write_dataset
from signloom.datasets.records import Dataset, ImportCounts, ImportedVideo
from signloom.datasets.registry import DATASETS, DatasetReader
from signloom.pipeline.settings import sign_language_code
from signloom.sources.video_files import MediaFinder
from signloom.workers.pool import Workers

_MOST_WORKERS = 4


@seldom_collecting()
def import_dataset(
    dataset: str,
    path: PathLike,
    corpus: PathLike,
    *,
    videos: PathLike | None = None,
    sign_language: str | None = None,
    columns: Mapping[str, str] | None = None,
    subset: int | None = None,
    parts: Iterable[PathLike] = (),
    tiers: Sequence[str] = (),
    sign_tiers: Sequence[str] = (),
    sentence_tiers: Sequence[str] = (),
    participants: Mapping[str, str] | None = None,
    author: str | None = None,
    reporter: Reporter = SILENT,
) -> ImportCounts:
    """Add a data set's records to a corpus, with its own signers and split.

    Importing the same data again brings the records up to date.

    Args:
        dataset: Its layout, such as `clips`, `elan` or `wlasl`. `import --help` lists them.
        path: Its file, archive or folder.
        corpus: The corpus folder, which is made if it does not exist.
        videos: The folder of its videos, if they do not lie with it.
        sign_language: The ISO 639-3 code of what is signed, such as `ase`.
        columns: For a table, the heading of a role, as in `{"signer": "Person"}`. An empty heading
            says that no column has the role.
        subset: For MS-ASL and WLASL, how many of the first classes to keep.
        parts: For BOBSL, folders of parts that were unpacked elsewhere.
        tiers: For ELAN, the tiers to read; `*` in a name stands for any text.
        sign_tiers: For ELAN, tiers to read as signs.
        sentence_tiers: For ELAN, tiers to read as sentences.
        participants: For ELAN, where each is seen: `left`, `right` or a video's name.
        author: For ELAN, who changed a file that had been exported.
        reporter: Hears of progress, of how the input was read and of what went unused.

    Example:
        counts = signloom.import_dataset("clips", "clips.csv", "more-words")
        print(counts.clips, counts.signers)
    """
    if subset is not None and subset < 1:
        raise UsageError("A subset is a number of classes, from 1 up.")
    source, reader = Path(path), DATASETS.load(dataset)
    options = _options_for(
        reader,
        dataset,
        columns=columns,
        subset=subset,
        parts=[Path(part) for part in parts],
        tiers=tiers,
        sign_tiers=sign_tiers,
        sentence_tiers=sentence_tiers,
        participants=participants,
        author=author,
    )
    sign_language = sign_language_code(sign_language)
    if not source.exists():
        raise InputError(source, "no such file or folder")
    with notes_to(reporter.note), Workers(min(os.cpu_count() or 1, _MOST_WORKERS)) as pool:
        folders = [] if videos is None else [Path(videos)]
        finder = MediaFinder(folders, _known_videos(Path(corpus)), pool)
        read = reader(source, finder, **options)
        with Store(corpus, create=True) as store, store.exclusive(), store.transaction():
            read = read if isinstance(read, Dataset) else read(store)
            if sign_language:
                read.videos = _in_language(read, sign_language)
            result = write_dataset(store, read, source, reporter)
    for note in read.notes:
        reporter.note(note)
    return result


def _options_for(reader: DatasetReader, dataset: str, **options: object) -> dict[str, object]:
    """The options that were given. One that this data set's reader does not take is refused."""
    given = {name: value for name, value in options.items() if value}
    for name in given.keys() - inspect.signature(reader).parameters.keys():
        raise UsageError(f"{dataset} has no {name.replace('_', ' ')} to choose.")
    return given


def _known_videos(corpus: Path) -> list[Video]:
    if not is_corpus(corpus):
        return []
    with Store(corpus) as store:
        return list_videos(store)


def _in_language(dataset: Dataset, code: str) -> Iterator[ImportedVideo]:
    return (replace(one, video=replace(one.video, sign_language=code)) for one in dataset.videos)
