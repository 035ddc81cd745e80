"""Getting the videos that imported records name."""

from pathlib import Path

from signloom.core.errors import InputError, UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import SOURCES_FOLDER, Store
from signloom.datasets.download.downloader import Downloader, DownloadResult
from signloom.datasets.download.fetching import Fetcher

_LONGEST_PAUSE = 3600


def download(
    corpus: PathLike,
    *,
    out: PathLike | None = None,
    limit: int | None = None,
    pause: float = 1.0,
    height: int = 720,
    retry: bool = False,
    cookies: PathLike | None = None,
    reporter: Reporter = SILENT,
) -> DownloadResult:
    """Fetch each missing video once, into the corpus or `out`. Call it again to carry on.

    `pause` is the seconds between requests to one site, five times as many for YouTube. With
    `retry`, addresses that failed for good are tried again.
    """
    if not 0 <= pause <= _LONGEST_PAUSE or height < 1 or (limit is not None and limit < 1):
        raise UsageError(f"The pause is 0 to {_LONGEST_PAUSE} s; height and limit are 1 or more.")
    with Store(corpus) as store, store.exclusive():
        folder = store.folder / SOURCES_FOLDER / "downloads" if out is None else Path(out).resolve()
        if folder.exists() and not folder.is_dir():
            raise InputError(folder, "is a file; name a folder for the videos")
        folder.mkdir(parents=True, exist_ok=True)
        with Fetcher(folder, height, None if cookies is None else Path(cookies)) as fetcher:
            return Downloader(store, folder, fetcher, pause, reporter).run(limit, retry)
