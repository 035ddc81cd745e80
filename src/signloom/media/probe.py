"""What a video file holds, found by decoding its first pictures and reading its last packets."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.stream import VideoStream

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.time import MAX_HOURS
from signloom.media.container import MAX_PIXELS, open_media, picture_stream
from signloom.media.display import Geometry
from signloom.media.packets import (
    Clock,
    PacketSurvey,
    clock_may_jump,
    seconds_per_tick,
    source_rate,
    survey,
)
from signloom.media.pictures import Picture, decode_pictures
from signloom.media.suffixes import VIDEO_SUFFIXES

__all__ = ["VIDEO_SUFFIXES", "SubtitleStream", "VideoInfo", "probe"]

_MOST_PACKETS_BEFORE_A_PICTURE = 5000


@dataclass(frozen=True)
class SubtitleStream:
    """A stream of subtitles inside a video file."""

    index: int
    codec: str
    language: str | None
    is_text: bool
    forced: bool = False
    """Whether it has only the lines in a foreign language, and not the whole programme."""


@dataclass(frozen=True, kw_only=True)
class VideoInfo:
    """What a video file holds: its length, its size as displayed, its codecs and its streams."""

    duration: float
    """Seconds from the first picture to the end of the last one that is really in the file."""
    promised_duration: float | None
    """The length that the header gives, if that is more than the file holds."""
    width: int
    height: int
    rate: float
    has_audio: bool
    title: str | None
    description: str | None
    subtitles: tuple[SubtitleStream, ...]
    container: str
    codec: str
    pixel_format: str
    audio_codec: str | None
    rotation: int
    """Degrees anticlockwise by which the stored picture is turned for display."""
    interlaced: bool
    square_pixels: bool
    origin: float
    """The first picture's time on the file's own clock."""
    geometry: Geometry = field(repr=False)
    survey: PacketSurvey | None = field(repr=False)
    """The whole file's key frames, for containers whose own seeking cannot be relied on."""


def probe(path: PathLike) -> VideoInfo:
    """Describe a video, or raise `InputError` with the reason why it cannot be used."""
    path = Path(path)
    try:
        status = path.stat()
    except OSError as error:
        cause = "no such file" if isinstance(error, FileNotFoundError) else error.strerror
        raise InputError(path, cause or str(error)) from error
    return _probe(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=32)
def _probe(path: Path, _version: tuple[int, ...]) -> VideoInfo:
    with open_media(path) as container:
        stream = picture_stream(container, path)
        first = _first_picture(container, stream, path)
        aspect = float(stream.sample_aspect_ratio or first.pixel_aspect)
        geometry = Geometry.of(first.frame, aspect)
        if geometry.size[0] * geometry.size[1] > MAX_PIXELS:
            raise InputError(path, f"has more than the limit of {MAX_PIXELS:,} pixels a picture")
        promised = _promised_end(container, stream)
        end, whole = _real_end(container, stream, promised, path)
        duration = max(end - first.time, first.duration)
        if duration > MAX_HOURS * 3600:
            raise InputError(path, f"is longer than the limit of {MAX_HOURS} hours")
        cut_short = promised is not None and promised > end + 0.5
        tags = {key.lower(): _printable_tag(text) for key, text in container.metadata.items()}
        sound = [s.codec_context.name for s in container.streams.audio if s.codec_context]
        return VideoInfo(
            duration=duration,
            promised_duration=promised - first.time if promised and cut_short else None,
            width=geometry.size[0],
            height=geometry.size[1],
            rate=source_rate(stream),
            has_audio=bool(sound),
            title=tags.get("title") or None,
            description=tags.get("description") or tags.get("comment") or None,
            subtitles=_subtitle_streams(container),
            container=container.format.name,
            codec=stream.codec_context.codec.canonical_name,
            pixel_format=first.frame.format.name,
            audio_codec=sound[0] if sound else None,
            rotation=first.frame.rotation % 360,
            interlaced=first.frame.interlaced_frame,
            square_pixels=geometry.stored == geometry.stretched,
            origin=first.time,
            geometry=geometry,
            survey=whole,
        )


def _first_picture(container: InputContainer, stream: VideoStream, path: Path) -> Picture:
    packets = islice(Clock(stream).packets(container), _MOST_PACKETS_BEFORE_A_PICTURE)
    pictures = list(islice(decode_pictures(stream, packets), 2))
    if not pictures:
        raise InputError(
            path, f"has no picture that decodes: it is damaged, or above {MAX_PIXELS:,} pixels"
        )
    if len(pictures) == 1:
        raise InputError(path, "is a still picture, not a video")
    return pictures[0]


def _promised_end(container: InputContainer, stream: VideoStream) -> float | None:
    """Where the header says that the pictures end, on the stream's clock."""
    if clock_may_jump(stream):
        return None
    if container.format.name == "avi" and stream.frames:
        return stream.frames * seconds_per_tick(stream)
    if stream.duration and container.format.name != "asf":
        return ((stream.start_time or 0) + stream.duration) * seconds_per_tick(stream)
    with suppress(KeyError, ValueError):
        hours, minutes, seconds = map(float, stream.metadata["DURATION"].split(":"))
        return 3600 * hours + 60 * minutes + seconds
    # The container's own figure is that of its longest stream, which may be the sound.
    if container.duration and len(container.streams) == 1:
        return container.duration / av.time_base
    return None


def _real_end(
    container: InputContainer, stream: VideoStream, promised: float | None, path: Path
) -> tuple[float, PacketSurvey | None]:
    """The end of the last packet and, if all had to be read to find it, what that showed."""
    if promised is not None:
        with suppress(av.FFmpegError, OSError, OverflowError, ValueError):
            container.seek(int(promised / seconds_per_tick(stream)), stream=stream)
            if (end := survey(container, stream).end) is not None:
                return end, None
    with open_media(path) as again:
        whole = survey(again, picture_stream(again, path))
    return whole.end or 0.0, whole


def _subtitle_streams(container: InputContainer) -> tuple[SubtitleStream, ...]:
    found = []
    for stream in container.streams.subtitles:
        codec = stream.codec_context.codec if stream.codec_context else None
        found.append(
            SubtitleStream(
                stream.index,
                codec.canonical_name if codec else "teletext or TTML",
                None if stream.language == "und" else stream.language,
                is_text=bool(codec and codec.text_sub),
                forced=bool(stream.disposition & Disposition.forced),
            )
        )
    return tuple(found)


def _printable_tag(text: str) -> str:
    """A tag without the lone surrogates that PyAV makes of bytes that are not UTF-8."""
    return text.encode(errors="surrogateescape").decode(errors="replace").strip()
