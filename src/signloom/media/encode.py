"""Pictures to an MP4 file that every player and browser opens."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorRange, Colorspace
from numpy.typing import NDArray

from signloom.core.arrays import Pixels
from signloom.core.errors import InputError
from signloom.core.files import PathLike, replacing
from signloom.core.time import FPS, Span
from signloom.media.audio import read_audio
from signloom.media.decode import Frame, in_rgb
from signloom.media.probe import probe

_SOUND_RATE = 48_000
_BT_709, _BT_601 = 1, 6
_MATRICES = {1: _BT_709, 2: _BT_601, 5: _BT_601, 6: _BT_601}
"""The colour matrices in which pictures are written as they came, by their numbers in H.273."""
_STEADY = {"qp": "22", "preset": "superfast", "x264-params": "b-adapt=0:weightp=0:scenecut=0"}
# The coder that is the default from PyAV 19 on never returns from some short tones.
AAC_OPTIONS = {"aac_coder": "twoloop"}


def write_video(
    path: PathLike,
    pictures: Iterable[Pixels | Frame],
    *,
    sound: PathLike | None = None,
    sound_start: float = 0.0,
    muted: Sequence[Span] = (),
    crf: int = 20,
    preset: str = "veryfast",
    steady: bool = False,
) -> int:
    """Write RGB pictures or frames of one size as H.264 at 25 a second, and return their number.

    `sound` names a video whose sound, from `sound_start` on, goes with them, except in the
    `muted` spans of that video. Nothing else of it is copied, so its title, place and date stay
    behind.

    `steady` takes the place of `crf` and `preset`, and gives every picture the same quality. A
    rate factor saves bits on whatever moves, which here is the hands, and takes twice as long.
    """
    path, pictures = Path(path), iter(pictures)
    if (first := next(pictures, None)) is None:
        raise InputError(path, "cannot be written: there are no pictures in that span")
    with (
        replacing(path) as partial,
        av.open(f"file:{partial.absolute()}", "w", "mp4", {"movflags": "+faststart"}) as output,
    ):
        options = _STEADY if steady else {"crf": str(crf), "preset": preset}
        stream = output.add_stream("libx264", FPS, dict(options))
        codec = stream.codec_context
        stored = _plain_yuv(first)
        matrix = _MATRICES[stored.colorspace] if stored else _BT_601
        rows, codec.width = _planes(first, matrix).shape
        codec.height = rows * 2 // 3
        codec.pix_fmt, codec.thread_count = "yuv420p", 1
        # Left unsaid, players assume another matrix for large pictures than we convert with.
        codec.colorspace, codec.color_range = matrix, ColorRange.MPEG
        track = None
        if sound is not None and probe(sound).has_audio:
            blocks = read_audio(sound, Span(sound_start, float("inf")), _SOUND_RATE, channels=2)
            track = _SoundTrack(output, blocks)
        count = 0
        for count, picture in enumerate(chain([first], pictures), 1):
            # A decoder's own frame would bring its captions and other side data with it.
            frame = av.VideoFrame.from_numpy_buffer(_planes(picture, matrix), "yuv420p")
            frame.pts, frame.time_base = count - 1, Fraction(1, FPS)
            output.mux(stream.encode(frame))
            if track is not None:
                now = Span.from_frames(count - 1, count).shifted(sound_start)
                track.write_until(count / FPS, any(span.overlap(now) > 1e-6 for span in muted))
        output.mux(stream.encode(None))
        if track is not None:
            output.mux(track.stream.encode(None))
    return count


def _plain_yuv(picture: Pixels | Frame) -> av.VideoFrame | None:
    """A frame's stored picture, if the encoder can take its pixels with no conversion."""
    if not isinstance(picture, Frame) or (stored := picture.as_stored()) is None:
        return None
    is_usual = stored.format.name == "yuv420p" and stored.color_range != ColorRange.JPEG
    is_even = not (stored.width % 2 or stored.height % 2)
    return stored if is_usual and is_even and stored.colorspace in _MATRICES else None


def _planes(picture: Pixels | Frame, matrix: int) -> Pixels:
    """A picture's Y, U and V planes, one below the other."""
    if (stored := _plain_yuv(picture)) and _MATRICES[stored.colorspace] == matrix:
        return np.asarray(stored.to_ndarray(), np.uint8)
    pixels = _even(in_rgb(picture))
    if matrix == _BT_709:
        frame = av.VideoFrame.from_numpy_buffer(pixels, "rgb24").reformat(
            format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
        )
        return np.asarray(frame.to_ndarray(), np.uint8)
    import cv2

    # BT.601, as FFmpeg would convert, but six times faster.
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2YUV_I420), np.uint8)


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
