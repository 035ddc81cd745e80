"""Small synthetic videos whose every picture shows its own number."""

from fractions import Fraction

import av
import numpy as np

from signloom.media.encode import AAC_OPTIONS

BITS = 8


def numbered(number, width=96, height=64):
    """Stripes that spell the number in binary, under a red mark in the top left corner."""
    pixels = np.zeros((height, width, 3), np.uint8)
    bits = (number >> (np.arange(width) * BITS // width)) & 1
    pixels[height // 2 :] = 255 * bits[:, None]
    pixels[: height // 4, : width // 4, 0] = 255
    return pixels


def number_of(pixels):
    height, width = pixels.shape[:2]
    row = pixels[3 * height // 4].reshape(width, -1)[:, 0]
    return sum(int(row[(2 * bit + 1) * width // (2 * BITS)] > 128) << bit for bit in range(BITS))


def make_video(
    path,
    count=75,
    *,
    rate=25,
    times=None,
    codec="libx264",
    size=(96, 64),
    pixel_format="yuv420p",
    options=None,
    muxer=None,
    muxer_options=None,
    prepare=lambda stream: None,
    draw=numbered,
    sound=None,
    sound_start=0.0,
):
    """`times` are in seconds; `sound` is 16 kHz mono samples."""
    unit = Fraction(1, 1000) if times else 1 / Fraction(rate)
    stamps = [round(time / unit) for time in times] if times else range(count)
    with av.open(f"file:{path}", "w", muxer, container_options=muxer_options or {}) as output:
        stream = output.add_stream(codec, rate, {"g": "12", "bf": "2"} | (options or {}))
        context = stream.codec_context
        context.width, context.height = size
        context.pix_fmt, context.thread_count, context.time_base = pixel_format, 1, unit
        prepare(stream)
        if sound is not None:
            track = output.add_stream("aac", 16_000, AAC_OPTIONS, layout="mono")
            block = av.AudioFrame.from_ndarray(sound[None], "s16", "mono")
            block.sample_rate, block.time_base = 16_000, Fraction(1, 16_000)
            block.pts = round(sound_start * 16_000)
            output.mux([*track.encode(block), *track.encode(None)])
        for number, stamp in enumerate(stamps):
            frame = av.VideoFrame.from_ndarray(draw(number, *size), "rgb24")
            frame.pts, frame.time_base = stamp, unit
            output.mux(stream.encode(frame))
        output.mux(stream.encode(None))
    return path
