"""Pictures to an MP4 file that every player and browser opens."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorRange
from numpy.typing import NDArray

from signloom.core.arrays import Pixels
from signloom.core.errors import InputError
from signloom.core.files import PathLike, replacing
from signloom.core.time import FPS, Span
from signloom.media.audio import read_audio
from signloom.media.probe import probe

_SOUND_RATE = 48_000
_BT_601 = 6
# The coder that is the default from PyAV 19 on never returns from some short tones.
AAC_OPTIONS = {"aac_coder": "twoloop"}


def write_video(
    path: PathLike,
    pictures: Iterable[Pixels],
    *,
    sound: PathLike | None = None,
    sound_start: float = 0.0,
    muted: Sequence[Span] = (),
    crf: int = 20,
    preset: str = "veryfast",
) -> int:
    """Write RGB pictures of one size as H.264 at 25 frames a second, and return their number.

    `sound` names a video whose sound, from `sound_start` on, goes with them, except in the
    `muted` spans of that video. Nothing else of it is copied, so its title, place and date stay
    behind.
    """
    path, pictures = Path(path), iter(pictures)
    if (first := next(pictures, None)) is None:
        raise InputError(path, "cannot be written: there are no pictures in that span")
    with (
        replacing(path) as partial,
        av.open(f"file:{partial.absolute()}", "w", "mp4", {"movflags": "+faststart"}) as output,
    ):
        stream = output.add_stream("libx264", FPS, {"crf": str(crf), "preset": preset})
        codec = stream.codec_context
        codec.height, codec.width = _even(first).shape[:2]
        codec.pix_fmt, codec.thread_count = "yuv420p", 1
        # Left unsaid, players assume another matrix for large pictures than we convert with.
        codec.colorspace, codec.color_range = _BT_601, ColorRange.MPEG
        track = None
        if sound is not None and probe(sound).has_audio:
            blocks = read_audio(sound, Span(sound_start, float("inf")), _SOUND_RATE, channels=2)
            track = _SoundTrack(output, blocks)
        count = 0
        for count, pixels in enumerate(chain([first], pictures), 1):
            # BT.601, as FFmpeg would convert, but six times faster.
            planes = np.asarray(cv2.cvtColor(_even(pixels), cv2.COLOR_RGB2YUV_I420), np.uint8)
            frame = av.VideoFrame.from_numpy_buffer(planes, "yuv420p")
            frame.pts, frame.time_base = count - 1, Fraction(1, FPS)
            output.mux(stream.encode(frame))
            if track is not None:
                now = Span.from_frames(count - 1, count).shifted(sound_start)
                track.write_until(count / FPS, any(span.overlap(now) > 1e-6 for span in muted))
        output.mux(stream.encode(None))
        if track is not None:
            output.mux(track.stream.encode(None))
    return count


def _even(pixels: Pixels) -> Pixels:
    """A picture with its last row or column repeated where needed: H.264 wants even sides."""
    rows, columns = pixels.shape[0] % 2, pixels.shape[1] % 2
    if rows or columns:
        pixels = np.pad(pixels, ((0, rows), (0, columns), (0, 0)), mode="edge")
    return np.ascontiguousarray(pixels)


class _SoundTrack:
    """Encodes sound in step with the pictures, so that neither waits in memory."""

    def __init__(self, output: OutputContainer, blocks: Iterator[NDArray[np.int16]]) -> None:
        self.stream = output.add_stream("aac", _SOUND_RATE, AAC_OPTIONS, layout="stereo")
        self._output, self._blocks = output, blocks
        self._rest: NDArray[np.int16] = np.zeros((0, 2), np.int16)
        self._written = 0

    def write_until(self, time: float, is_muted: bool) -> None:
        while (wanted := round(time * _SOUND_RATE) - self._written) > 0:
            if not len(self._rest):
                self._rest = next(self._blocks, np.zeros((wanted, 2), np.int16))
            samples, self._rest = self._rest[:wanted], self._rest[wanted:]
            samples = np.zeros_like(samples) if is_muted else samples
            frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", "stereo")
            frame.sample_rate, frame.time_base = _SOUND_RATE, Fraction(1, _SOUND_RATE)
            frame.pts = self._written
            self._written += len(samples)
            self._output.mux(self.stream.encode(frame))
