"""Small pieces of a video in forms that every browser shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np

from signloom.core.arrays import Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.core.files import replacing
from signloom.core.time import FPS, Span
from signloom.media.encode import write_video
from signloom.media.probe import probe

_NATIVE = {
    "video/mp4": ("mp4", {"h264"}, {None, "aac", "mp3"}),
    "video/webm": ("webm", {"vp8", "vp9"}, {None, "opus", "vorbis"}),
}


@dataclass(frozen=True)
class VideoExcerpt:
    """The span and region of a video that a preview shows, and at what size."""

    path: Path
    span: Span
    side: int
    """The most pixels on the longer side."""
    box: Box = WHOLE_PICTURE
    masks: tuple[tuple[Span, Box], ...] = ()
    """Where to paint over the picture."""


def native_type(path: Path) -> str | None:
    """The media type under which browsers play a file as it is, on our clock; else None."""
    info = probe(path)
    plain = info.pixel_format in ("yuv420p", "yuvj420p") and not info.interlaced
    if not plain or abs(info.origin) > 0.5 / FPS or info.promised_duration is not None:
        return None
    for media_type, (container, pictures, sounds) in _NATIVE.items():
        if container in info.container and info.codec in pictures and info.audio_codec in sounds:
            # FFmpeg has one name for WebM and Matroska, and not all browsers open the second.
            return None if container == "webm" != path.suffix.lower()[1:] else media_type
    return None


def write_clip(path: Path, cut: VideoExcerpt) -> None:
    """Write an excerpt as a silent MP4 file, encoded for speed and not for size."""
    write_video(path, _pictures(cut), crf=24, preset="ultrafast")


def write_fragment(path: Path, cut: VideoExcerpt) -> None:
    """Write an excerpt as fragmented MP4, which a browser joins to its neighbours as it plays."""
    options = {"movflags": "frag_keyframe+empty_moov+default_base_moof"}
    with replacing(path) as partial, av.open(f"file:{partial}", "w", "mp4", options) as output:
        whole = partial.with_stem(f"{partial.stem}-whole")
        try:
            write_clip(whole, cut)
            with av.open(f"file:{whole}") as source:
                stream = output.add_stream_from_template(source.streams.video[0])
                for packet in source.demux():
                    if packet.size:
                        packet.stream = stream
                        output.mux(packet)
        finally:
            whole.unlink(missing_ok=True)


def write_still(path: Path, cut: VideoExcerpt) -> None:
    """Write an excerpt's first picture as a JPEG file."""
    import cv2

    picture = next(_pictures(cut))
    with replacing(path) as partial:
        partial.write_bytes(cv2.imencode(".jpg", picture[..., ::-1])[1].tobytes())


def _pictures(cut: VideoExcerpt) -> Iterator[Pixels]:
    import cv2

    from signloom.media.framing import framed, masked_pictures

    picture = None
    for whole in masked_pictures(cut.path, cut.span, cut.masks):
        x0, y0, x1, y1 = cut.box.pixels(whole.shape[1], whole.shape[0])
        picture = framed(whole, cut.box if min(x1 - x0, y1 - y0) >= 2 else None, None)
        if (scale := cut.side / max(picture.shape[:2])) < 1:
            # Plain interpolation: a preview must be quick more than it must be smooth.
            size = [max(2, round(side * scale)) for side in picture.shape[1::-1]]
            picture = np.asarray(cv2.resize(picture, size))
        yield picture
    if picture is None:
        raise InputError(cut.path, f"has no picture at {cut.span.start:.2f} s")
