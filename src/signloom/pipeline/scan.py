"""The first stage: which sources are new, changed, moved or unusable."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from signloom.core.errors import SignloomError
from signloom.core.files import stamp_of
from signloom.core.records import Metadata, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import (
    skip_source,
    skipped_fingerprints,
    storable,
    unskip_source,
)
from signloom.corpus.tables.videos import update_video, video_stamps
from signloom.formats.description_files import description_file
from signloom.pipeline.register import ChangedSource, SourceRegister
from signloom.pipeline.settings import SOURCE_DEFAULTS
from signloom.pipeline.stage import Build, fingerprint
from signloom.sources.discovery import Found, content_hash, find_sources, kind_of, name_of
from signloom.sources.probing import is_small_pose_file, measure
from signloom.vision.tracker.registry import TRACKERS
from signloom.workers.pool import Workers, WorkerTask

TRACKING = "tracking"
"""The key in a video's metadata of how it is to be tracked: `people`, `region`, `rate`."""
DESCRIBED = "described"
"""The key in a video's metadata of the stamp of the file that describes its keypoints."""
_SECONDS_TO_OPEN = 120.0
_SLOWEST_DISK = 1e6  # bytes a second


def scan(build: Build, named: Mapping[Path, Metadata], workers: Workers) -> set[int]:
    """Bring the records of sources up to date. Gives the ids of those that can be read now.

    `named` maps each folder or file to the options that it was given with.
    """
    register = SourceRegister(build)
    due = list(_SourceSurvey(build.store, register).changed(named))
    register.expect(one.path for one in due)
    tasks = (
        WorkerTask(
            one,
            partial(source_fields, one.path, _rate(one.meta)),
            _SECONDS_TO_OPEN + one.size / _SLOWEST_DISK,
            is_small_pose_file(one.path),
        )
        for one in due
    )
    with build.reporter.task("Reading sources", len(due)) as advance:
        for source, outcome in workers.run(tasks):
            with build.store.transaction():
                if isinstance(outcome, SignloomError):
                    register.refuse(source, outcome)
                else:
                    register.accept(source, outcome)
            advance(1)
    register.finish()
    return register.readable


def skip_mark(build: Build, stamp: str | None, meta: Metadata) -> str:
    """A fingerprint for a source in which nobody signs. It is skipped until this changes."""
    tracking = {"people": 1, **meta[TRACKING]} if TRACKING in meta else None
    return fingerprint([stamp, tracking, TRACKERS.load(build.settings.tracker).version])


def source_fields(path: Path, rate: float | None) -> dict[str, Any]:
    """The fields of a source's record that come from the file itself."""
    found = measure(path, rate)
    fields = {
        name: getattr(found, name) for name in ("kind", "duration", "width", "height", "meta")
    }
    return fields | {"content_hash": content_hash(path)}


class _SourceSurvey:
    """Tells from sizes and times alone which sources have to be read."""

    def __init__(self, store: Store, register: SourceRegister) -> None:
        self.store, self.register = store, register

    def changed(self, named: Mapping[Path, Metadata]) -> Iterator[ChangedSource]:
        """The sources to read. Known ones come first, so that the register knows what is free."""
        found: dict[Path, tuple[Found, Metadata]] = {}
        for place, options in named.items():
            found |= {one.path: (one, options) for one in find_sources(place)}
        stamps = video_stamps(self.store)
        known = {video.path for video in self.register.videos if video.path}
        for video in self.register.videos:
            if video.path:
                yield from self._known(video, stamps[video.id], found.get(video.path))
        skipped = skipped_fingerprints(self.store)
        for path in skipped.keys() - found.keys():
            if not path.exists():
                unskip_source(self.store, path)
        filmed = {(path.parent, path.stem) for path in known if kind_of(path) == "video"}
        for path, (one, options) in found.items():
            # Keypoints outlive the video that they lay beside, but are no second source.
            left_over = (path.parent, name_of(path)) in filmed and kind_of(path) == "keypoints"
            if path not in known and not left_over:
                yield from self._new(one, options, skipped.get(path))

    def _known(
        self, video: Video, stamp: str | None, found: tuple[Found, Metadata] | None
    ) -> Iterator[ChangedSource]:
        assert video.path is not None
        wanted = video
        if found and video.origin == "model":
            language = found[1].get("sign_language", video.sign_language) or None
            meta = {"folder": _folder(found[0]), **video.meta, **_own_settings(found[1])}
            wanted = replace(video, meta=meta, sign_language=language)
        wanted = replace(wanted, meta=_described(video.path, wanted.meta))
        try:
            kept = ("folder", TRACKING, *SOURCE_DEFAULTS)
            place = {key: wanted.meta[key] for key in kept if key in wanted.meta}
            source = ChangedSource(
                video.path, stamp_of(video.path), wanted, place, wanted.sign_language
            )
        except OSError:
            self.register.free(video)
            return
        described_anew = wanted.meta.get(DESCRIBED) != video.meta.get(DESCRIBED)
        if source.stamp != stamp or _rate(wanted.meta) != _rate(video.meta) or described_anew:
            yield source
            return
        self.register.readable.add(video.id)
        if wanted != video:
            update_video(self.store, wanted, stamp)

    def _new(self, found: Found, options: Metadata, skipped: str | None) -> Iterator[ChangedSource]:
        meta = _described(found.path, {"folder": _folder(found), **_own_settings(options)})
        try:
            source = ChangedSource(
                found.path, stamp_of(found.path), None, meta, options.get("sign_language")
            )
        except OSError as error:
            skip_source(self.store, found.path, error.strerror or str(error), None)
            return
        seen_before = skipped is not None and skipped == skip_mark(
            self.register.build, source.stamp, meta
        )
        if found.unreadable:
            skip_source(self.store, found.path, found.unreadable, None)
        elif not (seen_before or self.register.is_known_as_removed(source)):
            yield source


def _folder(found: Found) -> list[str]:
    return [storable(name) for name in found.folders]


def _described(path: Path, meta: Metadata) -> Metadata:
    others = {key: value for key, value in meta.items() if key != DESCRIBED}
    return others | {DESCRIBED: stamp_of(file)} if (file := description_file(path)) else others


def _own_settings(options: Metadata) -> Metadata:
    """What a video's metadata keeps of the options that its source was given with."""
    tracking = {name: options[name] for name in ("people", "region", "rate") if name in options}
    others = {name: options[name] or None for name in SOURCE_DEFAULTS if name in options}
    return {TRACKING: {"region": None} | tracking, **others}


def _rate(meta: Metadata) -> float | None:
    rate: float | None = meta.get(TRACKING, {}).get("rate")
    return rate
