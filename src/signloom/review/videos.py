"""The videos of a corpus, and what one of them holds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from signloom.core.errors import InputError
from signloom.core.records import LayerKind, Track, Video
from signloom.core.time import Span, to_frame
from signloom.corpus.queries.browsing import LayerRow, VideoRow, last_end, layer_rows, video_page
from signloom.corpus.queries.roster import get_signer
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import get_array
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import get_video
from signloom.media.probe import probe
from signloom.review import previews
from signloom.review.poses import track_poses

Playback = Literal["direct", "pieces", "none"]


@dataclass(frozen=True, slots=True)
class VideoList:
    total: int
    videos: list[VideoRow]


@dataclass(frozen=True, slots=True)
class TrackView:
    id: int
    start: float
    end: float
    signer: str | None
    has_keypoints: bool


@dataclass(frozen=True, slots=True)
class VideoView:
    """A video with its tracks and layers, as its page needs it."""

    id: int
    name: str
    duration: float
    playback: Playback
    """Whether the file itself plays, or converted pieces of it, or there are no pixels."""
    piece_seconds: int
    trouble: str | None
    """Why a video that should have pixels has none."""
    tracks: list[TrackView]
    layers: list[LayerRow]


def find_videos(
    store: Store, name: str = "", holding: LayerKind | None = None, offset: int = 0, limit: int = 50
) -> VideoList:
    return VideoList(*video_page(store, name.strip(), holding, offset, limit))


def describe_video(store: Store, video_id: int) -> VideoView:
    video = get_video(store, video_id)
    playback: Playback = "none"
    duration, trouble = video.duration, _absence(video)
    if video.path and video.has_pixels:
        try:
            duration = probe(video.path).duration
            playback = "direct" if previews.direct_type(store, video) else "pieces"
        except InputError as error:
            trouble = str(error)
    duration = duration or last_end(store, video_id) or 1.0
    return VideoView(
        id=video.id,
        name=video.name,
        duration=duration,
        playback=playback,
        piece_seconds=previews.PIECE_SECONDS,
        trouble=trouble,
        tracks=[_view(store, track, duration) for track in list_tracks(store, video_id=video_id)],
        layers=layer_rows(store, video_id),
    )


def picture_of(store: Store, video_id: int) -> Path | bytes | None:
    """A still, or else one frame of the first person's keypoints, or else nothing."""
    video = get_video(store, video_id)
    if video.has_pixels:
        return previews.still(store, video)
    for track in list_tracks(store, video_id=video_id):
        if array := get_array(store, track.id):
            frame = to_frame(array.span.middle)
            return track_poses(store, track.id, Span.from_frames(frame, frame + 1))
    return None


def _absence(video: Video) -> str | None:
    if video.kind != "video" or video.has_pixels:
        return None
    if video.path is None:
        return "This video has not been downloaded."
    return "The video file is missing. If it has moved, build again from its new folder."


def _view(store: Store, track: Track, duration: float) -> TrackView:
    signer = get_signer(store, track.signer_id)
    start, end = track.span or (0.0, duration)
    name = signer.name or signer.key if signer else None
    return TrackView(track.id, start, end, name, get_array(store, track.id) is not None)
