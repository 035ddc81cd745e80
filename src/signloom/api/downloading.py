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
    """Fetch the videos that a corpus's imported records name. Call it again to carry on.

    Args:
        corpus: The corpus, or its folder.
        out: The folder to put them in; by default inside the corpus.
        limit: The most videos to try this time.
        pause: The seconds between requests to one site, and five times as many for YouTube.
        height: The preferred height of the picture, in lines.
        retry: Whether addresses that failed for good are tried again.
        cookies: A file of browser cookies, for sites that need signing in.
        reporter: Receives progress and notes.

    Example:
        print(signloom.download("msasl", limit=2).waiting, "still to fetch")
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
