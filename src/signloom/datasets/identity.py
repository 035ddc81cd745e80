"""Recognising the videos and tracks of an earlier import, and those that were taken down."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from signloom.core.box import Box
from signloom.core.files import unique_name
from signloom.core.records import Track, Video
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.videos import add_video, list_videos, update_video, video_stamps
from signloom.corpus.takedown.removals import Removal
from signloom.datasets.records import Dataset, ImportedTrack
from signloom.sources.discovery import content_hash


class VideoIndex:
    """Tells which stored video an imported one is."""

    def __init__(self, store: Store, dataset: Dataset) -> None:
        self.store, self.dataset = store, dataset
        self.stored = {video.id: video for video in list_videos(store)}
        self.stamps = video_stamps(store)
        self.names = {video.name for video in self.stored.values()}
        self.folded_names = {name.casefold() for name in self.names}
        self.by_path = {video.path: video.id for video in self.stored.values() if video.path}
        self.by_key: dict[str, list[int]] = {}
        for video in self.stored.values():
            if video.meta.get("dataset") == dataset.name:
                self.by_key.setdefault(video.meta["id"], []).append(video.id)

    def identify(self, video: Video) -> tuple[Video, bool]:
        """The record as it will be stored, and whether it is new."""
        meta = {"dataset": self.dataset.name, "id": video.name, **video.meta}
        video = replace(video, name=storable(video.name), origin="import", meta=meta)
        old = self._stored_as(video)
        if old is None:
            return self._with_hash(self._with_free_name(video)), True
        if old.origin != "import" or old.meta["dataset"] != self.dataset.name:
            own = {name: value for name, value in meta.items() if name not in ("dataset", "id")}
            return replace(old, meta=old.meta | own), False
        file = old if video.path in (None, old.path) else self._with_hash(video)
        merged = replace(
            file,
            id=old.id,
            name=old.name,
            url=video.url or old.url,
            sign_language=video.sign_language or old.sign_language,
            recording=video.recording,
            offset=video.offset,
            meta=old.meta | meta,
        )
        return merged, False

    def save(self, video: Video) -> Video:
        old = self.stored.get(video.id)
        if old is None:
            video = replace(video, id=add_video(self.store, video))
            self.by_key.setdefault(video.meta["id"], []).append(video.id)
        elif video != old:
            stamp = self.stamps.get(video.id) if video.path == old.path else None
            update_video(self.store, video, stamp)
        self.stored[video.id] = video
        if video.path:
            self.by_path[video.path] = video.id
        return video

    def _with_free_name(self, video: Video) -> Video:
        # Ids that differ only in case are different ids, but file names may not be.
        if video.name in self.names or not self.dataset.has_ids:
            video = replace(video, name=unique_name(video.name, self.folded_names))
        self.names.add(video.name)
        self.folded_names.add(video.name.casefold())
        return video

    def _with_hash(self, video: Video) -> Video:
        """Add the hash of a video that has no id: nothing else tells it after a move."""
        if self.dataset.has_ids or video.path is None or not video.path.exists():
            return video
        return replace(video, content_hash=content_hash(video.path))

    def _stored_as(self, video: Video) -> Video | None:
        namesakes = [self.stored[found] for found in self.by_key.get(video.meta["id"], ())]
        if self.dataset.has_ids:
            return next(iter(namesakes), None)
        if video.path and video.path in self.by_path:
            return self.stored[self.by_path[video.path]]
        return next((old for old in namesakes if _may_have_moved(old, video.path)), None)


def _may_have_moved(old: Video, path: Path | None) -> bool:
    """Two folders may each hold a `hello/1.mp4`: only an identical file is the same."""
    if old.path is None or path is None or old.content_hash is None:
        return True
    return old.content_hash == content_hash(path)


class TrackIndex:
    """The imported tracks that a video has already, until each is claimed again."""

    def __init__(self, tracks: Iterable[Track]) -> None:
        self._free: defaultdict[object, list[Track]] = defaultdict(list)
        for track in tracks:
            if track.origin == "import":
                self._free[_key(track)].append(track)

    def like(self, imported: ImportedTrack) -> list[Track]:
        same = self._free.get(_key(imported), ())
        return [track for track in same if imported.box in (None, track.box)]

    def claim(self, imported: ImportedTrack, signer_id: int | None) -> Track | None:
        best = max(self.like(imported), key=lambda t: t.signer_id == signer_id, default=None)
        if best:
            self._free[_key(best)].remove(best)
        return best

    def unclaimed(self) -> list[int]:
        return [track.id for same in self._free.values() for track in same]


def _key(track: Track | ImportedTrack) -> object:
    return track.span, track.meta.get("participant")


def boxes_meet(one: Box | None, other: Box | None) -> bool:
    """Whether two regions may show the same person."""
    if one is None or other is None:
        return True
    return one.intersection(other).area >= min(one.area, other.area) / 2


def is_taken_down(track: ImportedTrack, removals: Sequence[Removal], stored: TrackIndex) -> bool:
    """Whether a track is where someone was removed. One that outlived the removal is not."""

    def shares_time(removal: Removal) -> bool:
        if removal.span is None or track.span is None or removal.span == track.span:
            return True
        return track.span.overlap(removal.span) > 0

    hit = any(shares_time(removal) and boxes_meet(removal.box, track.box) for removal in removals)
    return hit and not stored.like(track)
