"""The other videos of a corpus that show the footage which is being taken down."""

from collections.abc import Sequence

from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.near_copies import list_near_copies
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.corpus.tables.videos import list_videos

_MORE_SECONDS = 0.5
"""A copy's track may reach this far beyond its original's and still show nothing else."""


def with_copies(
    store: Store, chosen: Sequence[Video], tracks: Sequence[Track]
) -> tuple[list[Video], list[Video]]:
    """The chosen videos with their copies, and then the videos that hold a copy among more.

    A copy is the same file, or a video whose every track repeats part of one that is to be erased:
    a track of the chosen videos, or one of `tracks`.
    """
    videos, by_video = list_videos(store), tracks_by_video(store)
    by_id = {track.id: track for own in by_video.values() for track in own}
    whole, hashes = (
        {video.id for video in chosen},
        {video.content_hash for video in chosen} - {None},
    )
    whole |= {video.id for video in videos if video.content_hash in hashes}
    erased = {track.id for track in tracks} | {t.id for t in by_id.values() if t.video_id in whole}
    pairs = [
        p for p in list_near_copies(store) if p.track_id in erased and p.other_id not in erased
    ]
    lengths = {video.id: video.duration or 0.0 for video in videos}
    repeats = {
        other for one, other, shift in pairs if _lies_in(by_id[other], by_id[one], shift, lengths)
    }
    touched = {by_id[pair.other_id].video_id for pair in pairs}
    whole |= {one for one in touched if all(t.id in repeats | erased for t in by_video[one])}
    return [v for v in videos if v.id in whole], [v for v in videos if v.id in touched - whole]


def _lies_in(copy: Track, original: Track, shift: float, lengths: dict[int, float]) -> bool:
    own, whole = (t.span or Span(0.0, lengths[t.video_id]) for t in (copy, original))
    return own.duration - own.overlap(whole.shifted(shift)) <= _MORE_SECONDS
