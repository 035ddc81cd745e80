"""A video as a stream of pictures at 25 frames a second."""

import math
from bisect import bisect_right
from collections.abc import Generator, Iterator
from itertools import chain, dropwhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import av
import numpy as np
from av.container import InputContainer
from av.packet import Packet
from av.video.reformatter import ColorRange
from av.video.stream import VideoStream

from signloom.core.arrays import Pixels
from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.time import FPS, MAX_HOURS, Span, to_frame
from signloom.media.container import open_media, picture_stream
from signloom.media.damage import Damage
from signloom.media.display import Display
from signloom.media.packets import Clock, packet_timestamp, seconds_per_tick
from signloom.media.pictures import OnDamage, Picture, decode_pictures, deinterlace, fast_forwarded
from signloom.media.probe import VideoInfo, probe

if TYPE_CHECKING:
    from signloom.media.warping import Warp

__all__ = ["Damage", "Frame", "in_rgb", "read_frames"]

# Choosing and deinterlacing a picture both look at the one before it.
_RUN_UP = 0.1
_NEARLY_HALF_A_FRAME = 0.475 / FPS
_GAP_THAT_IS_DAMAGE = 1.0


class Frame:
    """One picture as displayed. Pixels are converted when first asked for; do not change them."""

    __slots__ = ("_display", "_picture", "_pixels", "height", "index", "repeated", "width")

    def __init__(
        self, index: int, picture: Picture, display: Display, repeats: "Frame | None" = None
    ) -> None:
        self.index = index
        self.width, self.height = display.geometry.size
        self.repeated = repeats is not None
        self._picture = picture
        self._display = display
        self._pixels: dict[str, Any] = {} if repeats is None else repeats._pixels

    @property
    def time(self) -> float:
        return self.index / FPS

    def rgb(self) -> Pixels:
        """The colour pixels, as a contiguous array of (height, width, 3)."""
        if "rgb" not in self._pixels:
            self._pixels["rgb"] = self._display.rgb(self._picture)
        return cast(Pixels, self._pixels["rgb"])

    def gray(self) -> Pixels:
        """The grey pixels, (height, width). For most videos they need no conversion."""
        if "gray" not in self._pixels:
            self._pixels["gray"] = self._display.gray(self._picture)
        return cast(Pixels, self._pixels["gray"])

    def crop(self, warp: "Warp", window: tuple[slice, slice]) -> Pixels:
        """The colour pixels of a crop of some rows and columns. It seldom converts any others."""
        if "colours" not in self._pixels:
            self._pixels["colours"] = self._display.colour_planes(self._picture)
        if not self._pixels["colours"]:
            return warp.of(self.rgb()[window])
        # At an odd edge the colours are half a sample off, which is finer than they are stored.
        halved = tuple(slice(part.start // 2, (part.stop + 1) // 2) for part in window)
        planes = [self.gray()[window], *(plane[halved] for plane in self._pixels["colours"])]
        black = 0 if self._picture.frame.color_range == ColorRange.JPEG else 16
        return self._display.packed_to_rgb(warp.of_planes(planes, black), self._picture)

    def as_stored(self) -> av.VideoFrame | None:
        """The decoder's own picture, if it is displayed without being turned or resized."""
        stored, geometry = self._picture.frame, self._display.geometry
        return stored if geometry.keeps_size(stored) and not geometry.is_turned else None

    def paintable(self) -> "tuple[Frame, list[Pixels]] | None":
        """A copy, and its Y, U and V planes to paint on; None unless it is stored in 4:2:0."""
        stored = self.as_stored()
        if not stored or stored.format.name != "yuv420p" or stored.width % 2 or stored.height % 2:
            return None
        packed = np.array(stored.to_ndarray(), np.uint8)
        copy = av.VideoFrame.from_numpy_buffer(packed, "yuv420p")
        copy.colorspace, copy.color_range = stored.colorspace, stored.color_range
        colours = packed[self.height :].reshape(2, self.height // 2, self.width // 2)
        frame = Frame(self.index, self._picture._replace(frame=copy), self._display)
        return frame, [packed[: self.height], *colours]


def in_rgb(picture: Frame | Pixels) -> Pixels:
    return picture.rgb() if isinstance(picture, Frame) else picture


def read_frames(
    path: PathLike, span: Span | None = None, damage: Damage | None = None, *, rough: bool = False
) -> Generator[Frame, None, None]:
    """The frames of a span, the same as a read from the start would give, with none left out.

    Over a damaged stretch the last good picture is held, and `damage` is told. `rough` saves
    a tenth of the time, for pictures that only networks see: the edges of blocks are not smoothed
    in pictures that no other leans on.
    """
    path, info = Path(path), probe(path)
    damage = Damage() if damage is None else damage
    start, end = span or (0.0, math.inf)
    first = to_frame(min(max(start, 0), MAX_HOURS * 3600))
    stop = to_frame(min(max(end, 0), MAX_HOURS * 3600))
    if info.promised_duration is not None and end >= info.duration - 1 / FPS:
        damage.truncated_at = info.duration
    if first >= stop or start > info.duration + 1:
        return

    def on_damage(since: float, until: float) -> None:
        hurt = Span(max(since - info.origin, start), min(until - info.origin, end))
        if hurt.duration > 0:
            damage.add(hurt)

    display = Display(info.geometry)
    pictures = deinterlace(_pictures_from(path, info, first / FPS, on_damage, rough=rough))
    until = 0
    try:
        for picture, since, until in _slots(pictures, info.origin, on_damage):
            frame = None
            for index in range(max(since, first), min(until, stop)):
                yield (frame := Frame(index, picture, display, frame))
            if until >= stop:
                return
    except av.FFmpegError as error:
        raise InputError(path, f"cannot be decoded: {error.strerror}") from error
    # An unfinished download can have its full size and index, and zeros for its last pictures.
    if until / FPS < info.duration - _GAP_THAT_IS_DAMAGE:
        damage.truncated_at = until / FPS


def _slots(
    pictures: Iterator[Picture], origin: float, on_damage: OnDamage
) -> Iterator[tuple[Picture, int, int]]:
    """Each picture with the range of frames for which it is the nearest, or the one on screen."""
    held, since = next(pictures, None), 0
    if held is None:
        return
    for picture in pictures:
        if picture.time - held.time - held.duration > _GAP_THAT_IS_DAMAGE:
            on_damage(held.time + held.duration, picture.time)
        change = max((held.time + picture.time) / 2, picture.time - _NEARLY_HALF_A_FRAME)
        until = math.floor((change - origin) * FPS + 1e-4) + 1
        yield held, since, until
        held, since = picture, until
    yield held, since, max(1, to_frame(held.time + held.duration - origin + 1e-4))


def _pictures_from(
    path: Path, info: VideoInfo, start: float, on_damage: OnDamage, *, rough: bool
) -> Iterator[Picture]:
    """Pictures from before `start` on. Seeks often land late, so back off until one fits."""
    latest = info.origin + start - _RUN_UP
    margin = 0.0
    while True:
        from_start = latest - margin <= info.origin
        with open_media(path) as container:
            stream = picture_stream(container, path)
            if rough:
                stream.codec_context.options["skip_loop_filter"] = "noref"
            if from_start:
                yield from decode_pictures(stream, Clock(stream).packets(container), on_damage)
                return
            packets = _packets_from(container, stream, info, latest - margin)
            if (key := next(packets, None)) is not None:
                key_time = (packet_timestamp(key) or 0) * seconds_per_tick(stream)
                packets = chain([key], packets)
                if not info.interlaced:
                    packets = fast_forwarded(stream, packets, latest)
                pictures = decode_pictures(stream, packets, on_damage)
                # Pictures shown before their key frame lean on ones that were not read.
                picture = next((p for p in pictures if p.time >= key_time), None)
                if picture is not None and picture.time <= latest:
                    yield picture
                    yield from pictures
                    return
        margin = max(1.0, 3 * margin)


def _packets_from(
    container: InputContainer, stream: VideoStream, info: VideoInfo, time: float
) -> Iterator["Packet[Any]"]:
    """The packets from a key frame on. It is usually the last one before `time`."""
    unit, key_time = seconds_per_tick(stream), -math.inf
    if info.survey is not None:
        keys = info.survey.key_times
        key_time = keys[max(0, bisect_right(keys, time) - 1)] if keys else math.inf
        time = max(min(key_time, time) - 1, info.origin)
    if info.survey is None or not info.survey.adjusted:
        try:
            container.seek(int(time / unit), stream=stream)
        except (av.FFmpegError, OSError):
            return iter(())
    return dropwhile(
        lambda packet: not packet.is_keyframe or (packet_timestamp(packet) or 0) * unit < key_time,
        Clock(stream).packets(container),
    )
