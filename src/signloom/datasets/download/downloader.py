"""Fetching the videos that a corpus names: each once, gently, and carrying on where it stopped."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import monotonic, sleep

from signloom.core.files import safe_file_name, unique_name
from signloom.core.progress import Reporter
from signloom.core.records import UNKNOWN_LENGTH, Video
from signloom.core.time import Span
from signloom.corpus.queries.imports import (
    automatic_annotations,
    imported_layers,
    update_imported_track,
)
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import replace_annotations
from signloom.corpus.tables.downloads import failures, forget_failure, note_failure
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos, update_video
from signloom.datasets.download.fetching import Fetcher, FetchError, check_decodes
from signloom.datasets.records import impossibility
from signloom.sources.probing import measure
from signloom.sources.video_files import MediaFinder, with_file, youtube_id

_ATTEMPTS = 3
_FAILURES_BEFORE_LEAVING_A_SITE = 3
_LONGEST_WAIT = 120.0
_YOUTUBE = "www.youtube.com"
_YOUTUBE_PATIENCE = 5


@dataclass(frozen=True)
class Failure:
    """A video that could not be fetched, and why."""

    video: str
    url: str
    permanent: bool
    cause: str


@dataclass
class DownloadResult:
    """What one run of `download` fetched, and what is still missing."""

    downloaded: int = 0
    """Files that were fetched this time."""
    videos: int = 0
    videos_found: int = 0
    waiting: int = 0
    """Videos that were not tried, or that failed for now; the next run takes them up."""
    failures: list[Failure] = field(default_factory=list)
    """Also those of earlier runs."""


class Downloader:
    """Fetches a corpus's missing videos one by one, pausing between requests to a site."""

    def __init__(
        self, store: Store, folder: Path, fetcher: Fetcher, pause: float, reporter: Reporter
    ) -> None:
        self.store, self.folder, self.fetcher = store, folder, fetcher
        self.pause, self.reporter = pause, reporter
        self.result = DownloadResult()
        self._present = MediaFinder([folder])
        self._free_at: dict[str, float] = {}
        self._setbacks: Counter[str] = Counter()

    def run(self, limit: int | None, retry: bool) -> DownloadResult:
        """Fetch at most `limit` videos. With `retry`, those that failed for good are tried too."""
        failed = failures(self.store)
        due = [
            (url, stem, videos)
            for url, stem, videos in self._wanted()
            if retry or not any(failed.get(video.id, (False,))[0] for video in videos)
        ]
        # What failed last time goes last, or a few bad addresses would hold up every run.
        due = sorted(due, key=lambda entry: entry[2][0].id in failed)[:limit]
        with self.reporter.task("Downloading", len(due)) as advance:
            for url, stem, videos in due:
                if self._setbacks[_site(url)] < _FAILURES_BEFORE_LEAVING_A_SITE:
                    self._get(url, stem, videos)
                advance(1)
        return self._summed_up()

    def _wanted(self) -> list[tuple[str, str, list[Video]]]:
        """Each address with its file's stem, which stays the same from run to run."""
        by_url: defaultdict[str, list[Video]] = defaultdict(list)
        for video in list_videos(self.store):
            if video.url:
                watch = youtube_id(video.url)
                by_url[f"https://{_YOUTUBE}/watch?v={watch}" if watch else video.url].append(video)
        taken: set[str] = set()
        wanted = []
        for url, videos in by_url.items():
            stem = unique_name(
                safe_file_name(videos[0].meta.get("download as", videos[0].name)), taken
            )
            if missing := [video for video in videos if self._is_missing(video)]:
                wanted.append((url, stem, missing))
        return wanted

    def _is_missing(self, video: Video) -> bool:
        return video.path is None or (video.path.parent == self.folder and not video.path.exists())

    def _get(self, url: str, stem: str, videos: list[Video]) -> None:
        try:
            file = measure(self._existing(stem) or self._fetch(url, stem))
        except FetchError as error:
            with self.store.transaction():
                for video in videos:
                    note_failure(
                        self.store, video.id, storable(error.cause), is_permanent=error.is_permanent
                    )
            return
        with self.store.transaction():
            for video in videos:
                update_video(self.store, with_file(video, file))
                forget_failure(self.store, video.id)
                _close_open_ends(self.store, video.id, file.duration or 0.0)

    def _existing(self, stem: str) -> Path | None:
        """The file that has this name already, which is never replaced.

        A run may have been cut short, or the user may have put it there.
        """
        for file in self._present.named(stem):
            try:
                check_decodes(file)
            except FetchError:
                cause = f"{file} is in the way and is no whole video; delete it"
                raise FetchError(cause, is_permanent=False) from None
            return file
        return None

    def _fetch(self, url: str, stem: str) -> Path:
        site = _site(url)
        pause = self.pause * (_YOUTUBE_PATIENCE if site == _YOUTUBE else 1)
        attempt = 0
        while True:
            attempt += 1
            sleep(max(0.0, self._free_at.get(site, 0.0) - monotonic()))
            try:
                file = self.fetcher.fetch(url, self.folder / stem)
            except FetchError as error:
                wait = pause if error.is_permanent else max(pause * 2**attempt, error.wait)
                self._free_at[site] = monotonic() + wait
                if error.is_permanent or attempt == _ATTEMPTS or error.wait > _LONGEST_WAIT:
                    self._note_setback(site, error)
                    raise
            else:
                self._free_at[site], self._setbacks[site] = monotonic() + pause, 0
                self.result.downloaded += 1
                return file

    def _note_setback(self, site: str, error: FetchError) -> None:
        steps = _FAILURES_BEFORE_LEAVING_A_SITE if error.wait > _LONGEST_WAIT else 1
        self._setbacks[site] = 0 if error.is_permanent else self._setbacks[site] + steps
        if self._setbacks[site] >= _FAILURES_BEFORE_LEAVING_A_SITE:
            self.reporter.note(f"{site} is left alone until the next run: {error.cause}")

    def _summed_up(self) -> DownloadResult:
        result, failed = self.result, failures(self.store)
        for video in list_videos(self.store):
            result.videos += 1
            if not self._is_missing(video):
                result.videos_found += 1
            elif video.url:
                result.waiting += not failed.get(video.id, (False,))[0]
                if video.id in failed:
                    result.failures.append(Failure(video.name, video.url, *failed[video.id]))
        return result


def _site(url: str) -> str:
    return url.partition("//")[2].partition("/")[0].lower()


def _close_open_ends(store: Store, video_id: int, duration: float) -> None:
    """Give an end to the clips that run to the end of a video, now that its length is known."""
    for layer_id in imported_layers(store, video_id):
        clips = automatic_annotations(store, video_id, layer_id)
        open_tracks = {clip.track_id for clip in clips if clip.flag == UNKNOWN_LENGTH}
        if not open_tracks:
            continue
        for number, clip in enumerate(clips):
            if clip.flag == UNKNOWN_LENGTH:
                span = Span(clip.span.start, duration)
                clips[number] = replace(clip, span=span, flag=impossibility(span, duration))
        replace_annotations(store, video_id, layer_id, clips)
        for track in list_tracks(store, video_id=video_id):
            if track.id in open_tracks and track.span:
                update_imported_track(store, replace(track, span=Span(track.span.start, duration)))
