"""Knowing a video that was taken down when it comes back as another file."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError, SignloomError
from signloom.core.progress import Reporter
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import list_videos
from signloom.corpus.takedown.erasure import FileMarks
from signloom.corpus.takedown.removals import (
    Removal,
    count_removals,
    is_removed,
    removals_at,
    removals_like,
    removals_of,
    repeat_removal,
)
from signloom.sources.discovery import content_hash, keypoints_beside
from signloom.workers.pool import Workers, WorkerTask

_SECONDS_TO_BEGIN, _SLOWEST_PACE = 900.0, 10.0


def mark_files(
    videos: Sequence[Video], tracks: Sequence[Track], workers: Workers, reporter: Reporter
) -> dict[int, FileMarks]:
    """By video id, what its copies will be known by, for the tracks that are about to be erased."""
    by_video = defaultdict(list)
    for track in tracks:
        by_video[track.video_id].append(track)
    present = [video for video in videos if video.path]
    tasks = (WorkerTask(v, partial(_marks_of, v, by_video[v.id]), _patience(v)) for v in present)
    marks = {}
    with reporter.task("Noting how to know copies", len(present)) as advance:
        for video, outcome in workers.run(tasks):
            if isinstance(outcome, SignloomError):
                reporter.note(f"{outcome}. A re-encoded copy will be known only at the same path.")
            else:
                marks[video.id] = outcome
            advance(1)
    return marks


def _marks_of(video: Video, tracks: Sequence[Track]) -> FileMarks:
    assert video.path is not None
    marks = FileMarks(content_hash(video.path))
    if video.content_hash not in (None, marks.content_hash):
        raise InputError(video.path, "has changed since the last build")
    if video.kind == "video" and video.duration:
        from signloom.media.signature import signature_of

        whole = Span(0.0, video.duration)
        # The longest track's box is enough, and an imported video may have hundreds.
        track = max(tracks, key=lambda one: (one.span or whole).duration, default=None)
        spans = [one.span or whole for one in tracks] or [whole]
        span = Span(max(0.0, min(s.start for s in spans)), max(s.end for s in spans))
        box = Box(*track.box).intersection(WHOLE_PICTURE) if track and track.box else WHOLE_PICTURE
        marks.signature = signature_of(video.path, video.duration, span, box)
        marks.keypoint_hashes = [content_hash(path) for path in keypoints_beside(video.path)]
    return marks


@dataclass
class RemovedCopies:
    """Compares new and changed files with the markers of a corpus's takedowns.

    A file is compared only if it has a removed video's path, name or length, so most cost nothing.
    """

    store: Store
    workers: Workers
    reporter: Reporter

    def __post_init__(self) -> None:
        self._any = bool(count_removals(self.store))
        self._held = {video.content_hash for video in list_videos(self.store)} if self._any else ()

    def is_suspect(self, video: Video, earlier: Video | None) -> bool:
        """Whether a file needs `admits`. `earlier` is the record that its path had until now."""
        return bool(self._candidates(video, earlier))

    def admits(self, video: Video, earlier: Video | None = None) -> bool:
        """Whether a file may enter the corpus. A copy gets the markers of its original.

        It may decode the file, so the workers must be idle.
        """
        candidates = self._candidates(video, earlier)
        shifts = self._compare(video, [removals for removals, _ in candidates])
        for (removals, same_place), (shift, differs) in zip(candidates, shifts, strict=True):
            whole = any(removal.span is None for removal in removals)
            if shift is not None or (same_place and not differs and not whole):
                for removal in removals:
                    repeat_removal(self.store, video, removal, shift or 0.0)
                if not whole:
                    self._note(video, "is taken for a copy, so whoever was removed stays out of it")
            elif same_place and not differs and not earlier and not is_removed(self.store, video):
                self._note(
                    video,
                    "lies where a removed video lay and may be a copy of it, so it is left out. If"
                    " it is another video, give it another name",
                )
                return False
            elif same_place and differs:
                self._note(video, "lies where a removed video lay, but shows something else")
        return True

    def _candidates(self, video: Video, earlier: Video | None) -> list[tuple[list[Removal], bool]]:
        """The markers of each video that this may be a copy of, and whether it lay at this path."""
        if not (self._any and video.path and video.content_hash):
            return []
        if video.content_hash in self._held or removals_of(self.store, video):
            return []
        from signloom.media.signature import SAME_LENGTH

        here = removals_at(self.store, video.path, earlier.content_hash if earlier else None)
        like = removals_like(self.store, video, SAME_LENGTH) if video.kind == "video" else []
        return [(one, True) for one in here] + [(one, False) for one in like if one not in here]

    def _compare(
        self, video: Video, candidates: list[list[Removal]]
    ) -> list[tuple[float | None, bool]]:
        """For each: how far its footage is shifted if this is a copy, and if it surely is not."""
        stored = [next((r.signature for r in one if r.signature), None) for one in candidates]
        if not (video.path and video.kind == "video" and any(stored)):
            return [(None, False)] * len(candidates)
        work = partial(_compare_pictures, video.path, video.duration or 0.0, stored)
        try:
            return self.workers.call(work, _patience(video))
        except SignloomError:
            # The build reports a file that cannot be decoded when it comes to track it.
            return [(None, False)] * len(candidates)

    def lies_where_removed(self, path: Path) -> bool:
        """Whether a removed video lay at this path, so that it must not be noted in the corpus."""
        files = removals_at(self.store, path) if self._any else []
        return any(removal.span is None for removals in files for removal in removals)

    def _note(self, video: Video, what: str) -> None:
        self.reporter.note(f"{video.path} {what}.")


def _compare_pictures(
    path: Path, duration: float, stored: Sequence[Any]
) -> list[tuple[float | None, bool]]:
    from signloom.media.signature import SAME_LENGTH, PictureSignature, find_signatures

    known = {number: PictureSignature(*fields) for number, fields in enumerate(stored) if fields}
    shifts = dict(zip(known, find_signatures(path, list(known.values())), strict=True))
    # Cropping or mirroring changes the pictures, so the same length leaves a doubt.
    other_length = {n for n, one in known.items() if abs(one.duration - duration) > SAME_LENGTH}
    return [(shifts.get(number), number in other_length) for number in range(len(stored))]


def _patience(video: Video) -> float:
    return _SECONDS_TO_BEGIN + _SLOWEST_PACE * (video.duration or 0.0)
