"""A video's sound as a stream of samples, on the same clock as its pictures."""

import math
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from av.audio.frame import AudioFrame
from av.audio.stream import AudioStream
from av.container import InputContainer
from av.stream import Disposition
from numpy.typing import NDArray

from signloom.core.errors import InputError
from signloom.core.files import PathLike
from signloom.core.time import MAX_HOURS, Span
from signloom.media.container import open_media
from signloom.media.packets import Clock, clock_may_jump, seconds_per_tick
from signloom.media.probe import probe

RATE = 16_000
AudioSamples = NDArray[np.int16]

# Timestamps are rounded, often to a millisecond; only a larger step is a real gap or overlap.
_SLACK = 0.03


class _Stamp(NamedTuple):
    pts: int | None
    base: Fraction | None
    time: float | None


def read_audio(
    path: PathLike, span: Span | None = None, rate: int = RATE, channels: int = 1
) -> Iterator[AudioSamples]:
    """A span's sound, in blocks of shape (samples,), or (samples, 2) for stereo.

    Late starts, gaps and damage become silence, so a sample's position always gives its time.
    """
    path, origin = Path(path), probe(path).origin
    start, end = span or (0.0, math.inf)
    position, stop = round(start * rate), round(min(end, MAX_HOURS * 3600) * rate)
    with open_media(path) as container:
        stream = _sound_stream(container, path)
        if start > 1 and not clock_may_jump(stream):
            with suppress(av.FFmpegError, OSError):
                container.seek(int((origin + start - 1) / seconds_per_tick(stream)), stream=stream)
        begun = False
        for time, samples in _resampled(_frames(container, stream), rate, channels):
            gap = 0 if time is None else round((time - origin) * rate) - position
            if begun and abs(gap) < _SLACK * rate:
                gap = 0
            for block in chain(_silence(gap, rate, samples), [samples[max(0, -gap) :]]):
                if len(kept := block[: max(0, stop - position)]):
                    begun = True
                    position += len(kept)
                    yield kept
                if position >= stop:
                    return


def _sound_stream(container: InputContainer, path: Path) -> AudioStream:
    streams = [stream for stream in container.streams.audio if stream.codec_context is not None]
    if not streams:
        raise InputError(path, "has no sound")
    extra = Disposition.visual_impaired | Disposition.comment
    return min(
        streams,
        key=lambda s: (bool(s.disposition & extra), not s.disposition & Disposition.default),
    )


def _frames(container: InputContainer, stream: AudioStream) -> Iterator[AudioFrame]:
    for packet in chain(Clock(stream).packets(container), [None]):
        with suppress(av.FFmpegError):
            yield from stream.decode(packet)


def _resampled(
    frames: Iterator[AudioFrame], rate: int, channels: int
) -> Iterator[tuple[float | None, AudioSamples]]:
    # Broadcasts switch between stereo and surround, and a resampler takes only one layout.
    for _, run in groupby(frames, lambda f: (f.format.name, f.layout.name, f.sample_rate)):
        resampler = av.AudioResampler("s16", "mono" if channels == 1 else "stereo", rate)
        for frame in chain(_joined(run), [None]):
            with suppress(av.FFmpegError):
                for block in resampler.resample(frame):
                    samples = block.to_ndarray().astype(np.int16, copy=False).reshape(-1, channels)
                    yield block.time, samples[:, 0] if channels == 1 else samples


def _joined(frames: Iterator[AudioFrame]) -> Iterator[AudioFrame]:
    """Unbroken sound joined into frames of a second: short ones cost more to handle than decode."""
    queue, first = av.AudioFifo(), None
    for frame in chain(frames, [None]):
        if first and (frame is None or not _goes_on(first, queue.samples, frame)):
            if whole := queue.read():
                if first.base:
                    whole.time_base = first.base
                whole.pts = first.pts
                yield whole
            queue, first = av.AudioFifo(), None
        if frame is not None:
            first = first or _Stamp(frame.pts, frame.time_base, frame.time)
            # The queue refuses timestamps that are rounded.
            frame.pts = None
            queue.write(frame)


def _goes_on(first: _Stamp, samples: int, frame: AudioFrame) -> bool:
    seconds, time = samples / frame.sample_rate, frame.time
    if time is None or first.time is None:
        return seconds < 1 and time is None
    return seconds < 1 and abs(first.time + seconds - time) < _SLACK


def _silence(length: int, rate: int, like: AudioSamples) -> Iterator[AudioSamples]:
    for done in range(0, length, rate):
        yield np.zeros((min(rate, length - done), *like.shape[1:]), np.int16)
