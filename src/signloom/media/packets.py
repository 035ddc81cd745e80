"""A stream's packets on one steady clock, whatever the container did to their timestamps."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, cast

import av
from av.container import InputContainer
from av.format import Flags
from av.packet import Packet
from av.stream import Stream
from av.video.stream import VideoStream

from signloom.core.time import FPS
from signloom.media.container import is_disk_failure

# A broadcast clock that leaps further than this was cut or reset, and did not just lose signal.
_LONGEST_GAP = 10.0
_MOST_FAILURES_IN_A_ROW = 1000


def seconds_per_tick(stream: Stream) -> float:
    """Seconds in one unit of a stream's timestamps."""
    return float(stream.time_base or 1 / av.time_base)


def source_rate(stream: VideoStream) -> float:
    """The frames a second that a stream states, or 25 if it states none."""
    declared = stream.codec_context.framerate if has_no_clock(stream) else None
    rates = (declared, stream.average_rate, stream.guessed_rate)
    return float(next((rate for rate in rates if rate), FPS))


def has_no_clock(stream: Stream) -> bool:
    """Whether this is a bare stream, whose pictures can only be counted."""
    return _format_has(stream, Flags.no_timestamps)


def clock_may_jump(stream: Stream) -> bool:
    """Whether a stream's timestamps can be missing or leap, as in broadcast recordings."""
    return has_no_clock(stream) or _format_has(stream, Flags.ts_discont)


def _format_has(stream: Stream, flag: Flags) -> bool:
    return bool(stream.container.format.flags & cast(int, flag.value))


def packet_timestamp(packet: "Packet[Any]") -> int | None:
    """A packet's presentation timestamp, or else its decoding timestamp."""
    return packet.dts if packet.pts is None else packet.pts


def demux(container: InputContainer, stream: Stream) -> Iterator["Packet[Any]"]:
    """Every packet that can be read, going on past places that cannot."""
    failures = 0
    while failures < _MOST_FAILURES_IN_A_ROW:
        try:
            for packet in container.demux(stream):
                if packet.size:
                    failures = 0
                    yield packet
        # PyAV raises IndexError when a broadcast stream gains a track on the way.
        except (av.FFmpegError, OSError, IndexError) as error:
            if is_disk_failure(error):
                raise
            failures += 1
        else:
            return


class Clock:
    """Closes the jumps that joined or cut broadcast recordings have in their timestamps."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.adjusted = False

    def packets(self, container: InputContainer) -> Iterator["Packet[Any]"]:
        packets = demux(container, self.stream)
        if isinstance(self.stream, VideoStream) and has_no_clock(self.stream):
            return self._counted(packets, source_rate(self.stream))
        return self._joined(packets) if clock_may_jump(self.stream) else packets

    def _counted(self, packets: Iterator["Packet[Any]"], rate: float) -> Iterator["Packet[Any]"]:
        self.adjusted = True
        step = max(1, round(1 / rate / seconds_per_tick(self.stream)))
        for number, packet in enumerate(packets):
            packet.pts = packet.dts = number * step
            packet.duration = step
            yield packet

    def _joined(self, packets: Iterator["Packet[Any]"]) -> Iterator["Packet[Any]"]:
        second = 1 / seconds_per_tick(self.stream)
        offset, last, step = 0, None, 0
        for packet in packets:
            if packet.dts is not None:
                leap = 0 if last is None else packet.dts + offset - last
                if not -0.1 * second <= leap <= _LONGEST_GAP * second:
                    offset += step - leap
                    self.adjusted = True
                last = packet.dts = packet.dts + offset
                step = packet.duration or round(second / FPS)
            if packet.pts is not None:
                packet.pts += offset
            yield packet


@dataclass(frozen=True)
class PacketSurvey:
    """A stream's end and key frames, found without decoding. Times are on the stream's clock."""

    end: float | None
    key_times: tuple[float, ...]
    adjusted: bool


def survey(container: InputContainer, stream: VideoStream) -> PacketSurvey:
    """Find a stream's end and key frames by reading its packets from the present position on."""
    clock, unit, usual = Clock(stream), seconds_per_tick(stream), 1 / source_rate(stream)
    end, keys = None, []
    for packet in clock.packets(container):
        if (ticks := packet_timestamp(packet)) is None or packet.is_discard:
            continue
        stop = ticks * unit + ((packet.duration or 0) * unit or usual)
        end = stop if end is None else max(end, stop)
        if packet.is_keyframe:
            keys.append(ticks * unit)
    return PacketSurvey(end, tuple(sorted(keys)), clock.adjusted)
