"""Matching source files to video records, by content first, so that records follow their files."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError, SignloomError
from signloom.core.files import unique_name
from signloom.core.records import Metadata, Video
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.store.settings import REMOVED_SOURCES
from signloom.corpus.tables.stages import (
    Problem,
    add_problem,
    clear_problems,
    skip_source,
    unskip_source,
)
from signloom.corpus.tables.videos import add_video, list_videos, rename_videos, update_video
from signloom.corpus.takedown.names import forget_places
from signloom.corpus.takedown.removals import is_removed
from signloom.pipeline.runner import record_failure
from signloom.pipeline.settings import SOURCE_DEFAULTS
from signloom.pipeline.stage import Build, fingerprint
from signloom.sources.discovery import name_of
from signloom.sources.removed_copies import RemovedCopies
from signloom.sources.video_names import VideoNamer, is_named_after

NAME = "scan"
Fields = dict[str, Any]
_SAME_LENGTH = 0.25
"""Seconds by which encoding a video again may change its length."""


@dataclass(frozen=True)
class ChangedSource:
    """A file that has to be read, with the record that was at its path, if any."""

    path: Path
    stamp: str
    known: Video | None
    meta: Metadata
    sign_language: str | None

    @property
    def size(self) -> int:
        return int(self.stamp.partition(":")[0])


class SourceRegister:
    """Matches the files that a scan has read to the corpus's video records, and stores changes."""

    def __init__(self, build: Build) -> None:
        self.build, self.store = build, build.store
        self.videos = list_videos(self.store)
        self.readable: set[int] = set()
        self._names = {video.name.casefold() for video in self.videos}
        self._free: defaultdict[str | None, list[Video]] = defaultdict(list)
        self._replaced: list[tuple[ChangedSource, Fields]] = []
        self._gone: defaultdict[Path, list[Video]] = defaultdict(list)
        self._converted: list[tuple[ChangedSource, Fields]] = []
        self._removed = set(self.store.setting(REMOVED_SOURCES))
        self._copies = RemovedCopies(self.store, build.workers, build.reporter)
        self._suspects: list[tuple[ChangedSource, Fields]] = []
        self._left_out: list[Path] = []
        self._passed_over = 0
        self._saved: dict[int, Video] = {}
        self._namer = VideoNamer(())

    def expect(self, paths: Iterable[Path]) -> None:
        """Learn of all the files that are about to be read, so that namesakes are named alike."""
        gone = {video.id for videos in self._free.values() for video in videos}
        present = [video.path for video in self.videos if video.path and video.id not in gone]
        self._namer = VideoNamer([*present, *paths])

    def free(self, video: Video) -> None:
        """Note a record whose content is no longer at its path, and may turn up elsewhere."""
        self._free[video.content_hash].append(video)
        if video.path and video.origin == "model":
            self._gone[_stem_of(video.path)].append(video)

    def is_known_as_removed(self, source: ChangedSource) -> bool:
        """Whether an earlier build found this file taken down, so that it need not be hashed."""
        removed = fingerprint([source.path, source.stamp]) in self._removed
        if removed:
            self._passed_over += 1
            self._left_out.append(source.path)
        return removed

    def refuse(self, source: ChangedSource, error: SignloomError) -> None:
        """Record why a file could not be read."""
        if source.known:
            # What was built from the file while it was sound stays.
            record_failure(self.build, NAME, source.known.id, error)
        elif self._copies.lies_where_removed(source.path):
            self._left_out.append(source.path)
            self.build.reporter.note(f"{error}. It lies where a removed video lay.")
        else:
            cause = error.cause if isinstance(error, InputError) else str(error)
            skip_source(self.store, source.path, cause, None)

    def accept(self, source: ChangedSource, fields: Fields) -> None:
        """Record a file that was read. One that may copy a removed video waits for `finish`."""
        if self._copies.is_suspect(_as_video(source, fields), source.known):
            self._suspects.append((source, fields))
        else:
            self._accept(source, fields)

    def _accept(self, source: ChangedSource, fields: Fields) -> None:
        known = source.known
        if known and known.origin == "model" and known.content_hash != fields["content_hash"]:
            self.free(known)
            self._replaced.append((source, fields))
        elif record := known or self._claim(source, fields):
            self._save(source, fields, record)
        elif any(_is_conversion(v, source, fields) for v in self._gone[_stem_of(source.path)]):
            self._converted.append((source, fields))
        else:
            self._save(source, fields, None)

    def finish(self) -> None:
        """Settle the paths whose content changed, now that every other file has been seen."""
        for source, fields in self._suspects:
            with self.store.transaction():
                if self._copies.admits(_as_video(source, fields), source.known):
                    self._accept(source, fields)
                else:
                    unskip_source(self.store, source.path)
                    self._left_out.append(source.path)
        with self.store.transaction():
            claimed = [self._claim(source, fields) for source, fields in self._replaced]
            for (source, fields), record in zip(self._replaced, claimed, strict=True):
                own = source.known
                if record or own is None or own not in self._free[own.content_hash]:
                    self._save(source, fields, record)
                    continue
                self._save(source, fields, own)
                if not _is_conversion(own, source, fields) and list_decisions(
                    self.store, video_id=own.id
                ):
                    cause = "has changed since people reviewed it; their decisions may not fit"
                    add_problem(self.store, NAME, own.id, Problem(str(source.path), cause))
            for source, fields in self._converted:
                self._save(source, fields, self._claim_original(source, fields))
            self._unlink_displaced()
            self._follow_file_names()
            if self._left_out:
                forget_places(self.store, self._left_out)
        if len(self._left_out) > self._passed_over:
            self.build.to_try_again.add(NAME)
        if self._passed_over:
            self.build.reporter.note(f"Sources left out after a removal: {self._passed_over}.")

    def _unlink_displaced(self) -> None:
        """Take the path from each record whose file was overwritten by another record's."""
        for source, _ in self._replaced:
            own = source.known
            if own and own.id not in self.readable:
                update_video(self.store, replace(own, path=None))

    def _follow_file_names(self) -> None:
        """Rename the sources whose files were renamed. All others keep the names that they have."""
        videos = {video.id: video for video in self.videos} | self._saved
        before = {video.id: video.path for video in self.videos}
        due = {
            key: self._name_for(video)
            for key, video in videos.items()
            if video.path and video.origin == "model" and key in self.readable
            if video.name != video.path.stem
            if not is_named_after(video.name, video.path)
            or (before.get(key) or video.path).parts[-2:] != video.path.parts[-2:]
        }
        if due:
            taken = {video.name.casefold() for video in videos.values() if video.id not in due}
            rename_videos(self.store, {key: unique_name(due[key], taken) for key in sorted(due)})

    def _name_for(self, video: Video) -> str:
        assert video.path is not None
        return self._namer.name(video.path, in_subfolder=bool(video.meta.get("folder")))

    def _claim(self, source: ChangedSource, fields: Fields) -> Video | None:
        candidates = self._free[fields["content_hash"]]
        alike = (v for v in candidates if v.path and v.path.name == source.path.name)
        if same := next(alike, None) or next(iter(candidates), None):
            candidates.remove(same)
        return same

    def _claim_original(self, source: ChangedSource, fields: Fields) -> Video | None:
        """The record of the file that this one was converted from, as an MP4 from an MKV."""
        for video in self._gone[_stem_of(source.path)]:
            if video.id not in self.readable and _is_conversion(video, source, fields):
                return video
        return None

    def _save(self, source: ChangedSource, fields: Fields, record: Video | None) -> None:
        video = record or Video(name=name_of(source.path), meta=dict(SOURCE_DEFAULTS))
        if video.origin == "import":
            meta = {key: value for key, value in fields["meta"].items() if value is not None}
            meta |= video.meta
        else:
            meta = video.meta | source.meta | fields["meta"]
        language = source.sign_language or video.sign_language
        video = replace(video, **fields)
        video = replace(video, path=source.path, sign_language=language, meta=meta)
        unskip_source(self.store, source.path)
        if is_removed(self.store, video):
            self._removed.add(fingerprint([source.path, source.stamp]))
            self.store.set_setting(REMOVED_SOURCES, sorted(self._removed))
            self._left_out.append(source.path)
            self.build.reporter.note(f"{source.path} is left out, as its footage was removed.")
        elif record:
            update_video(self.store, video, source.stamp)
            clear_problems(self.store, NAME, video.id)
            self.readable.add(video.id)
            self._saved[video.id] = video
        else:
            video = replace(video, name=unique_name(self._name_for(video), self._names))
            video = replace(video, id=add_video(self.store, video, source.stamp))
            self.readable.add(video.id)
            self._saved[video.id] = video


def _as_video(source: ChangedSource, fields: Fields) -> Video:
    return Video(name=name_of(source.path), path=source.path, **fields)


def _stem_of(path: Path) -> Path:
    return path.parent / path.stem.casefold()


def _is_conversion(video: Video, source: ChangedSource, fields: Fields) -> bool:
    """Whether a file with other bytes, under a record's name, is that video encoded again."""
    new = _as_video(source, fields)
    as_long = abs((new.duration or 0) - (video.duration or 0)) <= _SAME_LENGTH
    return new.kind == video.kind and as_long
