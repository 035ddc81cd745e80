"""A corpus's sources as the user sees them: batches of uploads and folders, with their files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from signloom.core.errors import UsageError
from signloom.core.files import stamp_of
from signloom.core.records import Metadata, Video
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_SOURCES, REMOVED_SOURCES
from signloom.corpus.tables.stages import list_skipped, stage_result, storable
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.settings import remembered_settings
from signloom.pipeline.stage import fingerprint
from signloom.review.uploads import files_in, kind_of_upload, list_batches, waiting_folder
from signloom.review.wording import for_the_page
from signloom.sources.companions import owners_in

SourceKind = Literal["waiting", "uploads", "folder"]
FileState = Literal["built", "beside", "waiting", "unused", "skipped", "missing"]


@dataclass
class CorpusSource:
    """A place that builds look at. A file belongs to the narrowest place that holds it."""

    path: Path
    kind: SourceKind
    options: Metadata = field(default_factory=dict)
    videos: dict[Path, Video] = field(default_factory=dict)
    skipped: dict[Path, str] = field(default_factory=dict)
    """Why each file was skipped."""

    def files(self) -> list[Path]:
        """All that was uploaded, but of a user's own folder only what builds have met."""
        copies = [] if self.kind == "folder" else files_in(self.path)
        return sorted({*self.videos, *self.skipped, *copies})


@dataclass(frozen=True, slots=True)
class SourceView:
    path: str
    kind: SourceKind
    videos: int
    files: int
    missing: bool
    sign_language: str | None
    text_language: str | None
    labels: str
    people: int | str | None


@dataclass(frozen=True, slots=True)
class SourceFile:
    path: str
    name: str
    kind: str | None
    """`video`, `subtitles` or `ELAN file`."""
    state: FileState
    remark: str = ""
    video_id: int | None = None


@dataclass(frozen=True, slots=True)
class SourceFiles:
    total: int
    files: list[SourceFile]


def corpus_sources(store: Store) -> list[CorpusSource]:
    """The waiting files first, then the batches from the newest, and then the user's folders."""
    given = {Path(path): options for path, options in store.setting(BUILD_SOURCES).items()}
    kinds: dict[Path, SourceKind] = {waiting_folder(store.folder): "waiting"}
    kinds |= dict.fromkeys(reversed(list_batches(store.folder)), "uploads")
    places = {
        path: CorpusSource(path, kinds.get(path, "folder"), given.get(path, {}))
        for path in (*kinds, *sorted(given))
    }

    def place_of(path: Path) -> CorpusSource | None:
        return next((places[one] for one in (path, *path.parents) if one in places), None)

    for video in list_videos(store):
        if video.path and video.origin == "model":
            # A video outlives the place that it was found in, if a takedown had that forgotten.
            place = place_of(video.path) or CorpusSource(video.path, "folder")
            places.setdefault(place.path, place).videos[video.path] = video
    for problem in list_skipped(store):
        if holder := place_of(Path(problem.file)):
            holder.skipped[Path(problem.file)] = problem.cause
    return [place for place in places.values() if place.kind == "folder" or place.files()]


def find_source(store: Store, path: str) -> tuple[CorpusSource, Path | None]:
    """The source that a listed path names, with the file if it names one. No other is accepted."""
    sources = corpus_sources(store)
    for source in sources:
        if storable(str(source.path)) == path:
            return source, None
    for source in sources:
        for file in source.files():
            if storable(str(file)) == path:
                return source, file
    raise UsageError(f"{Path(path).name} is no longer among the sources. Reload the page.")


def list_sources(store: Store) -> list[SourceView]:
    usual = remembered_settings(store)

    def view(source: CorpusSource) -> SourceView:
        first = next(iter(source.videos.values()), None)
        own = first and usual.for_video(first)
        return SourceView(
            path=storable(str(source.path)),
            kind=source.kind,
            videos=len(source.videos),
            files=len(source.files()),
            missing=not source.path.exists(),
            sign_language=first.sign_language if first else source.options.get("sign_language"),
            text_language=own.text_language if own else source.options.get("text_language"),
            labels=own.labels if own else source.options.get("labels", "auto"),
            people=source.options.get("people"),
        )

    return list(map(view, corpus_sources(store)))


def list_files(store: Store, path: str, name: str, limit: int) -> SourceFiles:
    """A source's files whose names hold `name`. Those that need attention come first."""
    source, _ = find_source(store, path)
    files = [file for file in _described(store, source) if name.casefold() in file.name.casefold()]
    files.sort(key=lambda file: file.state in ("built", "beside"))
    return SourceFiles(len(files), files[:limit])


def _described(store: Store, source: CorpusSource) -> Iterator[SourceFile]:
    owners = owners_in(source.path, source.videos) if source.kind == "uploads" else {}
    removed = set(store.setting(REMOVED_SOURCES))

    def state_of(file: Path) -> tuple[FileState, str]:
        if file in source.videos:
            return ("built", "") if file.exists() else ("missing", "What was built from it stays.")
        if file in source.skipped:
            return "skipped", for_the_page(source.skipped[file])
        if file not in owners:
            is_removed = fingerprint([file, stamp_of(file)]) in removed
            return ("skipped", "Its footage was taken down.") if is_removed else ("waiting", "")
        if not (owner := min(owners[file], default=None)):
            return "unused", "No video in this batch has such a name."
        video = source.videos.get(owner)
        in_use = video and (stage_result(store, "sentences", video.id) or {}).get("source")
        if kind_of_upload(file) == "subtitles" and in_use not in (None, file.name):
            return "unused", f"{owner.name} has {'other' if in_use else 'no readable'} subtitles."
        return "beside", f"Goes with {owner.name}."

    for file in source.files():
        name = file.name if file == source.path else str(file.relative_to(source.path))
        video = source.videos.get(file)
        kind = "video" if video else kind_of_upload(file)
        names = storable(str(file)), storable(name)
        yield SourceFile(*names, kind, *state_of(file), video.id if video else None)
