"""Packets to timed, progressive pictures."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import chain, groupby
from typing import Any, NamedTuple

import av
import av.filter
from av.packet import Packet
from av.video.frame import VideoFrame
from av.video.stream import VideoStream

from signloom.media.packets import has_no_clock, packet_timestamp, seconds_per_tick, source_rate

# After damage, pictures are wrong until the next key frame, but some streams never send one.
_MOST_PACKETS_TO_A_KEY_FRAME = 300

OnDamage = Callable[[float, float], None]


class Picture(NamedTuple):
    """A decoded picture, with its times in seconds on the stream's clock."""

    time: float
    duration: float
    frame: VideoFrame
    pixel_aspect: float


def decode_pictures(
    stream: VideoStream, packets: Iterable["Packet[Any]"], on_damage: OnDamage = lambda *_: None
) -> Iterator[Picture]:
    """Pictures in order of time. Stretches that do not decode go to `on_damage`."""
    unit, usual = seconds_per_tick(stream), 1 / source_rate(stream)
    by_arrival = _is_timed_by_arrival(stream)

    def timed() -> Iterator[Picture]:
        expected = 0.0
        for frame in _frames(stream, packets, on_damage):
            ticks = frame.dts if by_arrival or frame.pts is None else frame.pts
            time = expected if ticks is None else ticks * unit
            duration = usual if by_arrival else frame.duration * unit or usual
            expected = time + duration
            if frame.is_corrupt:
                on_damage(time, expected)
            aspect = float(stream.codec_context.sample_aspect_ratio or 1)
            yield Picture(time, duration, frame, aspect)

    return _in_order(timed())


def _is_timed_by_arrival(stream: VideoStream) -> bool:
    """Whether a container knows only the order of decoding, and so shuffles its guessed times."""
    return has_no_clock(stream) or stream.container.format.name in ("avi", "asf")


def fast_forwarded(
    stream: VideoStream, packets: Iterator["Packet[Any]"], until: float
) -> Iterator["Packet[Any]"]:
    """The same packets, with the decoder set to skip pictures that are not needed to reach `until`.

    Only in H.264 does a picture's own header say that for sure.
    """
    codec, unit, newest = stream.codec_context, seconds_per_tick(stream), float("-inf")
    if codec.name != "h264" or _is_timed_by_arrival(stream):
        yield from packets
        return
    for packet in packets:
        time = float("inf") if packet.pts is None else packet.pts * unit
        codec.skip_frame = "NONREF" if time < newest else "DEFAULT"
        if time <= until:
            newest = max(newest, time)
        yield packet


def _frames(
    stream: VideoStream, packets: Iterable["Packet[Any]"], on_damage: OnDamage
) -> Iterator[VideoFrame]:
    unit, usual = seconds_per_tick(stream), 1 / source_rate(stream)
    begun, to_skip, failed_at = False, 0, 0.0
    for packet in packets:
        time = (packet_timestamp(packet) or 0) * unit
        if to_skip and not packet.is_keyframe:
            to_skip -= 1
            on_damage(failed_at, time + usual)
            continue
        to_skip = 0
        try:
            frames = stream.decode(packet)
        except av.FFmpegError:
            # A recording may begin between key frames, which is no damage.
            if begun:
                to_skip, failed_at = _MOST_PACKETS_TO_A_KEY_FRAME, time
                on_damage(time, time + usual)
            continue
        begun = begun or bool(frames)
        yield from frames
    try:
        yield from stream.decode(None)
    except av.FFmpegError:
        return


def _in_order(pictures: Iterator[Picture]) -> Iterator[Picture]:
    """Drop pictures whose time is out of line, so that one bad stamp cannot hide all after it."""
    shown, held = float("-inf"), None
    for picture in pictures:
        if picture.time <= shown:
            continue
        if held is not None and held.time < picture.time:
            shown = held.time
            yield held
        held = picture
    if held is not None:
        yield held


def deinterlace(pictures: Iterator[Picture]) -> Iterator[Picture]:
    for (interlaced, *_), run in groupby(pictures, _layout):
        treat = _through_yadif if interlaced else iter
        yield from treat(run)


def _layout(picture: Picture) -> tuple[bool, int, int, str]:
    frame = picture.frame
    interlaced = frame.interlaced_frame and min(frame.width, frame.height) >= 8
    return interlaced, frame.width, frame.height, frame.format.name


def _through_yadif(run: Iterator[Picture]) -> Iterator[Picture]:
    first = next(run)
    graph = av.filter.Graph()
    graph.threads = 1
    source = graph.add_buffer(
        width=first.frame.width,
        height=first.frame.height,
        format=first.frame.format,
        time_base=Fraction(1, 1000),
    )
    graph.link_nodes(source, graph.add("yadif"), graph.add("buffersink")).configure()
    waiting: deque[Picture] = deque()
    for picture in chain([first], run, [None]):
        if picture is not None:
            waiting.append(picture)
        graph.vpush(None if picture is None else picture.frame)
        while waiting:
            try:
                frame = graph.vpull()
            except (av.BlockingIOError, av.EOFError):
                break
            yield waiting.popleft()._replace(frame=frame)
