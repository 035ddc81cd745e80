"""Subtitles that lie inside a video file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import av

from signloom.core.errors import InputError
from signloom.core.files import MEGABYTE, PathLike
from signloom.media.container import open_media
from signloom.media.packets import demux, packet_timestamp, seconds_per_tick
from signloom.media.probe import SubtitleStream, probe

_TEXT_LIMIT = 32 * MEGABYTE
_WITHOUT_AN_END = 5.0


def extract_subtitles(path: PathLike, subtitles: SubtitleStream) -> bytes:
    """A text stream of any kind as an ASS file, timed from the first picture."""
    path, origin = Path(path), probe(path).origin
    if not subtitles.is_text:
        kind = "teletext" if "teletext" in subtitles.codec else "bitmap"
        cause = f"has {kind} subtitles ({subtitles.codec}), which are not read"
        raise InputError(path, f"{cause}; put an SRT or WebVTT file beside it")
    lines, size = [b"[Events]"], 0
    with open_media(path) as container:
        stream: Any = container.streams[subtitles.index]
        for packet in demux(container, stream):
            if (size := size + packet.size) > _TEXT_LIMIT:
                raise InputError(
                    path, f"has over the limit of {_TEXT_LIMIT // MEGABYTE} MB of subtitles"
                )
            start = (packet_timestamp(packet) or 0) * seconds_per_tick(stream) - origin
            end = start + ((packet.duration or 0) * seconds_per_tick(stream) or _WITHOUT_AN_END)
            with suppress(av.FFmpegError):
                for event in stream.decode(packet):
                    # FFmpeg's events have two fields of their own where a file has its times.
                    fields = event.ass.split(b",", 2)[-1].replace(b"\r", b"").replace(b"\n", b"\\N")
                    lines.append(b"Dialogue: 0,%s,%s,%s" % (_clock(start), _clock(end), fields))
    return b"\n".join(lines)


def _clock(seconds: float) -> bytes:
    minutes, milliseconds = divmod(max(0, round(seconds * 1000)), 60_000)
    return b"%d:%02d:%06.3f" % (minutes // 60, minutes % 60, milliseconds / 1000)
