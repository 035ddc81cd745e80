"""Bringing a data set into a corpus."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, get_args

from signloom.core.collecting import seldom_collecting
from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import Video
from signloom.corpus.store.database import Store, is_corpus
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.importer import write_dataset
from signloom.datasets.records import Dataset, ImportCounts, ImportedVideo
from signloom.pipeline.settings import sign_language_code
from signloom.sources.video_files import POSE_SUFFIX, MediaFinder, measure
from signloom.workers.pool import Workers, WorkFailedError

DatasetName = Literal["msasl", "wlasl", "bobsl", "clips", "elan"]
_SECONDS_TO_MEASURE = 900.0
_USUAL_FOLDERS = ("videos", "raw_videos", "raw_videos_mp4")


@seldom_collecting()
def import_dataset(
    dataset: DatasetName,
    path: PathLike,
    corpus: PathLike,
    *,
    videos: PathLike | None = None,
    sign_language: str | None = None,
    subset: int | None = None,
    parts: Iterable[PathLike] = (),
    tiers: Sequence[str] = (),
    sign_tiers: Sequence[str] = (),
    sentence_tiers: Sequence[str] = (),
    participants: Mapping[str, str] | None = None,
    author: str | None = None,
    reporter: Reporter = SILENT,
) -> ImportCounts:
    """Add a data set's records with its own signers and split; again, to bring them up to date.

    `subset` keeps the first classes of MS-ASL or WLASL, and `parts` are further folders of BOBSL.
    For ELAN, the tiers may be chosen, `participants` says for each where they are seen (`left`,
    `right` or a video's name), and `author` names who changed a file that was exported.
    """
    source, roots = Path(path), [Path(part) for part in parts]
    for_elan = tiers or sign_tiers or sentence_tiers or participants or author
    _check_options(dataset, subset, bool(roots), bool(for_elan))
    sign_language = sign_language_code(sign_language)
    if not source.exists():
        raise InputError(source, "no such file or folder")
    folder = None if videos is None else Path(videos)
    with Workers(1) as pool:
        folders = _video_folders(dataset, source, folder)
        finder = MediaFinder(folders, _known_videos(Path(corpus)), partial(_measure_apart, pool))
        if dataset == "elan":
            from signloom.elan.importing import ElanImport
            from signloom.elan.reading import ElanOptions
            from signloom.elan.tiers import TierChoice

            options = ElanOptions(TierChoice(tiers, sign_tiers, sentence_tiers), participants or {})
            elan = ElanImport(source, finder, options, author)
        else:
            elan, read = None, _read(dataset, source, roots, finder, folder, subset)
        with Store(corpus, create=True) as store, store.exclusive(), store.transaction():
            read = elan.dataset(store) if elan else read
            if sign_language:
                read.videos = _in_language(read, sign_language)
            result = write_dataset(store, read, source, reporter)
    for note in read.notes:
        reporter.note(note)
    return result


def _measure_apart(pool: Workers, path: Path) -> Video:
    """A video that crashes or hangs FFmpeg counts as unreadable, and the import goes on."""
    if path.suffix.lower() == POSE_SUFFIX:
        return measure(path)
    try:
        return pool.call(partial(measure, path), _SECONDS_TO_MEASURE)
    except WorkFailedError as error:
        raise InputError(path, str(error)) from error


def _check_options(dataset: str, subset: int | None, for_bobsl: bool, for_elan: bool) -> None:
    if dataset not in get_args(DatasetName):
        raise UsageError(f"The data set is one of {', '.join(get_args(DatasetName))}.")
    if subset is not None and (dataset not in ("msasl", "wlasl") or subset < 1):
        raise UsageError("A subset is a number of classes, from 1 up, of msasl or wlasl.")
    if for_bobsl and dataset != "bobsl":
        raise UsageError("Only bobsl comes in several parts.")
    if for_elan and dataset != "elan":
        raise UsageError("Tiers, participants and the author apply only to elan.")


def _video_folders(dataset: str, source: Path, videos: Path | None) -> list[Path]:
    if videos:
        return [videos]
    if dataset not in ("msasl", "wlasl"):
        return []
    home = source if source.is_dir() else source.parent
    return [home / name for name in _USUAL_FOLDERS if (home / name).is_dir()]


def _known_videos(corpus: Path) -> list[Video]:
    if not is_corpus(corpus):
        return []
    with Store(corpus) as store:
        return list_videos(store)


def _read(
    dataset: str,
    source: Path,
    roots: list[Path],
    finder: MediaFinder,
    videos: Path | None,
    subset: int | None,
) -> Dataset:
    if dataset == "msasl":
        from signloom.datasets.msasl import read_msasl

        return read_msasl(source, finder, subset)
    if dataset == "wlasl":
        from signloom.datasets.wlasl import read_wlasl

        return read_wlasl(source, finder, subset)
    if dataset == "bobsl":
        from signloom.datasets.bobsl import read_bobsl

        return read_bobsl([source, *roots], finder)
    from signloom.datasets.clips import read_clips

    return read_clips(source, finder, videos)


def _in_language(dataset: Dataset, code: str) -> Iterator[ImportedVideo]:
    return (replace(one, video=replace(one.video, sign_language=code)) for one in dataset.videos)
