"""The first stage: which sources are new, changed, moved or unusable."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from signloom.core.errors import InputError, SignloomError
from signloom.core.files import stamp_of, unique_name
from signloom.core.records import Metadata, Video
from signloom.corpus.removals import is_removed
from signloom.corpus.stages import (
    clear_problems,
    skip_source,
    skipped_fingerprints,
    storable,
    unskip_source,
)
from signloom.corpus.videos import add_video, list_videos, update_video, video_stamps
from signloom.pipeline.runner import record_failure
from signloom.pipeline.sources import Found, content_hash, find_sources, kind_of, read_people
from signloom.pipeline.stage import Build, fingerprint
from signloom.pipeline.workers import Task, Workers

NAME = "scan"
TRACKING = "tracking"
"""The key in a video's metadata of how it is to be tracked: `people`, `region`, `rate`."""
_SECONDS_TO_OPEN = 120.0
_SLOWEST_DISK = 1e6  # bytes a second


@dataclass(frozen=True)
class _Source:
    path: Path
    stamp: str
    size: int
    known: Video | None
    meta: Metadata
    sign_language: str | None


def scan(build: Build, named: Mapping[Path, Metadata], workers: Workers) -> set[int]:
    """Bring the records of sources up to date. Gives the ids of those that can be read now.

    `named` maps each folder or file to the options that it was given with.
    """
    scanner = _Scanner(build)
    due = list(scanner.changed(named))
    tasks = (
        Task(
            one,
            partial(describe, one.path, _rate(one.meta)),
            _SECONDS_TO_OPEN + one.size / _SLOWEST_DISK,
        )
        for one in due
    )
    with build.reporter.task("Reading sources", len(due)) as advance:
        for source, outcome in workers.run(tasks):
            with build.store.transaction():
                if isinstance(outcome, SignloomError):
                    scanner.refuse(source, outcome)
                else:
                    scanner.accept(source, outcome)
            advance(1)
    if any(one.path.is_dir() and not _rate(one.meta) for one in due):
        build.reporter.note(
            "OpenPose files record no frame rate, and are read at 25; --openpose-rate sets another."
        )
    return scanner.readable


def skip_mark(stamp: str | None, meta: Metadata) -> str:
    """While this stays the same, a source in which nobody signs is not looked at again."""
    from signloom.vision.segments import TRACKER_VERSION

    return fingerprint([stamp, meta.get(TRACKING), TRACKER_VERSION])


def describe(path: Path, rate: float | None) -> dict[str, Any]:
    """The fields of a source's record that come from the file itself."""
    meta: Metadata = {}
    if kind_of(path) == "keypoints":
        people = read_people(path, rate)
        duration = max(person.span.end for person in people)
        width, height = people[0].width, people[0].height
    else:
        from signloom.media.probe import probe

        info = probe(path)
        duration, width, height = info.duration, info.width, info.height
        meta = {
            "title": info.title,
            "description": info.description,
            "has_audio": info.has_audio,
            "subtitle_streams": len(info.subtitles),
            "source_rate": info.rate,
        }
    size = {"duration": duration, "width": width, "height": height}
    return {"kind": kind_of(path), "content_hash": content_hash(path), **size, "meta": meta}


class _Scanner:
    def __init__(self, build: Build) -> None:
        self.build, self.store = build, build.store
        self.videos = list_videos(self.store)
        self.names = {video.name.casefold() for video in self.videos}
        self.readable: set[int] = set()
        self.missing: defaultdict[str | None, list[Video]] = defaultdict(list)

    def changed(self, named: Mapping[Path, Metadata]) -> Iterator[_Source]:
        found: dict[Path, tuple[Found, Metadata]] = {}
        for place, options in named.items():
            found |= {one.path: (one, options) for one in find_sources(place)}
        stamps = video_stamps(self.store)
        for video in self.videos:
            if video.path:
                yield from self._known(video, stamps[video.id], found.get(video.path))
        skipped = skipped_fingerprints(self.store)
        for path in skipped.keys() - found.keys():
            if not path.exists():
                unskip_source(self.store, path)
        known = {video.path for video in self.videos}
        for path, (one, options) in found.items():
            if path not in known:
                yield from self._new(one, options, skipped.get(path))

    def _known(
        self, video: Video, stamp: str | None, found: tuple[Found, Metadata] | None
    ) -> Iterator[_Source]:
        assert video.path is not None
        wanted = video
        if found and video.origin == "model":
            language = found[1].get("sign_language") or video.sign_language
            meta = {"folder": _folder(found[0]), **video.meta, TRACKING: _tracking(found[1])}
            wanted = replace(video, meta=meta, sign_language=language)
        try:
            source = _source(video.path, wanted, wanted.meta, wanted.sign_language)
        except OSError:
            self.missing[video.content_hash].append(video)
            return
        if source.stamp != stamp or _rate(wanted.meta) != _rate(video.meta):
            yield source
            return
        self.readable.add(video.id)
        if wanted != video:
            update_video(self.store, wanted, stamp)

    def _new(self, found: Found, options: Metadata, skipped: str | None) -> Iterator[_Source]:
        meta = {"folder": _folder(found), TRACKING: _tracking(options)}
        language = options.get("sign_language") or self.build.settings.sign_language
        try:
            source = _source(found.path, None, meta, language)
        except OSError as error:
            skip_source(self.store, found.path, error.strerror or str(error), None)
            return
        if found.unreadable:
            skip_source(self.store, found.path, found.unreadable, None)
        elif skipped is None or skipped != skip_mark(source.stamp, meta):
            yield source

    def refuse(self, source: _Source, error: SignloomError) -> None:
        if source.known:
            # What was built from the file while it was sound stays.
            record_failure(self.build, NAME, source.known.id, error)
        else:
            cause = error.cause if isinstance(error, InputError) else str(error)
            skip_source(self.store, source.path, cause, None)

    def accept(self, source: _Source, fields: dict[str, Any]) -> None:
        stem = storable(source.path.name if source.path.is_dir() else source.path.stem)
        known = source.known or self._moved(stem, fields["content_hash"])
        video = known or Video(name=stem, meta=source.meta, sign_language=source.sign_language)
        stated = {key: value for key, value in fields["meta"].items() if value is not None}
        meta = stated | video.meta if video.origin == "import" else video.meta | fields["meta"]
        video = replace(video, path=source.path, **fields | {"meta": meta})
        if is_removed(self.store, video):
            mark = skip_mark(source.stamp, source.meta)
            skip_source(self.store, source.path, "was removed from this corpus", mark)
            return
        unskip_source(self.store, source.path)
        if known:
            update_video(self.store, video, source.stamp)
            clear_problems(self.store, NAME, video.id)
            self.readable.add(video.id)
        else:
            video = replace(video, name=unique_name(stem, self.names))
            self.readable.add(add_video(self.store, video, source.stamp))

    def _moved(self, stem: str, content: str) -> Video | None:
        """The record of a file with this content that is no longer where it was."""
        candidates = self.missing[content]
        same = max(
            candidates, key=lambda v: v.path is not None and v.path.stem == stem, default=None
        )
        if same:
            candidates.remove(same)
        return same


def _source(path: Path, known: Video | None, meta: Metadata, language: str | None) -> _Source:
    stamp = stamp_of(path)
    return _Source(path, stamp, int(stamp.partition(":")[0]), known, meta, language)


def _folder(found: Found) -> list[str]:
    return [storable(name) for name in found.folders]


def _tracking(options: Metadata) -> Metadata:
    return {"people": 1, "region": None} | {
        name: options[name] for name in ("people", "region", "rate") if name in options
    }


def _rate(meta: Metadata) -> float | None:
    rate: float | None = meta.get(TRACKING, {}).get("rate")
    return rate
