"""Converting pieces of video on demand, and keeping them in the corpus's cache."""

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError, UsageError
from signloom.core.files import MEGABYTE, stamp_of
from signloom.core.records import Video
from signloom.core.time import FPS, Span
from signloom.corpus.queries.roster import get_track
from signloom.corpus.store.database import CACHE_FOLDER, Store
from signloom.corpus.tables.signers import list_faces
from signloom.corpus.tables.videos import get_video
from signloom.data.corpus_reader import takedown_masks
from signloom.media.preview import (
    VideoExcerpt,
    native_type,
    write_clip,
    write_fragment,
    write_still,
)
from signloom.media.probe import probe

PIECE_SECONDS = 3
LONGEST_CLIP = 30.0
CACHE_LIMIT = 4096 * MEGABYTE
_PIECE_SIDE, _CLIP_SIDE, _FACE_SIDE = 1024, 512, 160
_ROOM_FOR_HANDS, _ROOM_FOR_HAIR = 0.08, 0.4
_FILES_BETWEEN_PRUNINGS = 200

_converters = threading.BoundedSemaphore(os.cpu_count() or 1)
_conversions = count()


def direct_type(store: Store, video: Video) -> str | None:
    """The media type of a source that may go to the browser as it is."""
    return None if takedown_masks(store, video) else native_type(_file_of(video))


def original(store: Store, video_id: int) -> tuple[Path, str]:
    """A source and its media type."""
    video = get_video(store, video_id)
    if (media_type := direct_type(store, video)) is None:
        raise UsageError(f"{video.name} has to be converted; ask for its pieces.")
    return _file_of(video), media_type


def piece(store: Store, video_id: int, number: int) -> Path:
    """One of the stretches, each converted by itself, that together play any video."""
    video = get_video(store, video_id)
    span = Span(number * PIECE_SECONDS, (number + 1) * PIECE_SECONDS)
    cut = VideoExcerpt(_file_of(video), span, _PIECE_SIDE, masks=takedown_masks(store, video))
    return _converted(store, cut, write_fragment, ".mp4")


def clip_cut(store: Store, video: Video, track_id: int | None, span: Span) -> VideoExcerpt:
    """A span of a video, cropped to one person."""
    track = get_track(store, track_id) if track_id else None
    box = _widened(track.box, _ROOM_FOR_HANDS) if track and track.box else WHOLE_PICTURE
    return VideoExcerpt(
        _file_of(video), clip_span(span), _CLIP_SIDE, box, takedown_masks(store, video)
    )


def file_cut(path: Path) -> VideoExcerpt:
    return VideoExcerpt(path, Span(0, LONGEST_CLIP), _CLIP_SIDE)


def clip_span(span: Span) -> Span:
    """At least two frames, and no more than a loop can sensibly hold."""
    return Span(span.start, span.start + min(max(span.duration, 2 / FPS), LONGEST_CLIP))


def clip_file(store: Store, cut: VideoExcerpt) -> Path:
    return _converted(store, cut, write_clip, ".mp4")


def portrait(store: Store, track_id: int) -> Path | None:
    """A track's face or, if none was sampled, the whole person; None if it has no pixels."""
    track = get_track(store, track_id)
    if track is None or not (video := get_video(store, track.video_id)).has_pixels:
        return None
    if faces := [face for _, face in list_faces(store, track_id)]:
        face = faces[len(faces) // 2]
        time, box = face.time, _widened(face.box, _ROOM_FOR_HAIR)
    else:
        whole = Span(0, probe(_file_of(video)).duration)
        time = min((track.span or whole).middle, max(whole.end - 2 / FPS, 0))
        box = track.box or WHOLE_PICTURE
    cut = VideoExcerpt(
        _file_of(video), Span(time, time + 2 / FPS), _FACE_SIDE, box, takedown_masks(store, video)
    )
    return _converted(store, cut, write_still, ".jpg")


def still(store: Store, video: Video) -> Path:
    """A small picture from the middle of a video."""
    path = _file_of(video)
    time = max((video.duration or probe(path).duration) / 2 - 1 / FPS, 0)
    cut = VideoExcerpt(
        path, Span(time, time + 2 / FPS), _FACE_SIDE, masks=takedown_masks(store, video)
    )
    return _converted(store, cut, write_still, ".jpg")


def _widened(box: Box, share: float) -> Box:
    across, down = share * (box.x1 - box.x0), share * (box.y1 - box.y0)
    return Box(box.x0 - across, box.y0 - down, box.x1 + across, box.y1 + down)


def _file_of(video: Video) -> Path:
    if video.path is None or not video.has_pixels:
        raise InputError(video.path or video.name, "is not here as a video file")
    return video.path


def _converted(
    store: Store, cut: VideoExcerpt, write: Callable[[Path, VideoExcerpt], None], suffix: str
) -> Path:
    key = ascii((cut, write.__name__, stamp_of(cut.path))).encode()
    path = cache_folder(store) / f"{hashlib.sha256(key).hexdigest()[:32]}{suffix}"
    if not path.is_file():
        with _converters:
            if next(_conversions) % _FILES_BETWEEN_PRUNINGS == 0:
                prune(path.parent, CACHE_LIMIT)
            if not path.is_file():
                write(path, cut)
    return path


def cache_folder(store: Store) -> Path:
    return store.folder / CACHE_FOLDER / "web"


def prune(folder: Path, limit: int) -> None:
    """Delete the oldest files of a folder until the rest fit in `limit` bytes."""
    files = []
    for path in folder.glob("[0-9a-f]*.*"):
        with suppress(OSError):
            status = path.stat()
            files.append((status.st_mtime, status.st_size, path))
    for _, size, path in sorted(files, reverse=True):
        limit -= size
        if limit < 0:
            with suppress(OSError):
                path.unlink()
