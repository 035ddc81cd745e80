"""A crop of a frame has the colours of the same crop of the whole, converted picture."""

import cv2
import numpy as np
import pytest
from av.video.reformatter import ColorRange

from signloom.media.decode import read_frames
from signloom.media.display import Display
from signloom.media.warping import Warp
from tests.media.videos import make_video

BT_709 = 1


def colourful(_number, width, height):
    coarse = np.random.default_rng(0).integers(0, 256, (4, 5, 3), np.uint8)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def full_range_709(stream):
    stream.codec_context.colorspace, stream.codec_context.color_range = BT_709, ColorRange.JPEG


KINDS = {
    "usual": {},
    "full range, BT.709": {"prepare": full_range_709},
    "turned": {"prepare": lambda stream: stream.set_display_rotation(90)},
    "odd size": {
        "codec": "mjpeg",
        "pixel_format": "yuvj420p",
        "size": (191, 127),
        "options": {"bf": "0"},
    },
    "4:4:4": {"pixel_format": "yuv444p"},
}


def first_frame(folder, kind):
    settings = {"size": (192, 128), "draw": colourful} | KINDS[kind]
    make_video(folder / "a.mp4", 2, **settings)
    return next(read_frames(folder / "a.mp4"))


def random_warp(rng):
    centre, turn, step = rng.uniform(30, 90, 2), rng.uniform(-180, 180), rng.uniform(0.3, 2)
    matrix = cv2.getRotationMatrix2D((24, 24), turn, step)
    matrix[:, 2] += centre - 24
    return Warp(matrix, 48, black_outside=bool(rng.integers(2)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_crop_equals_that_of_the_whole_picture(tmp_path, kind):
    frame, rng = first_frame(tmp_path, kind), np.random.default_rng(1)
    for _ in range(20):
        top, left = (2 * rng.integers(0, 10, 2)).tolist()
        window, warp = np.s_[top : top + 100, left : left + 100], random_warp(rng)
        error = frame.crop(warp, window).astype(float) - warp.of(frame.rgb()[window])
        # FFmpeg stretches an odd picture's colours by half a sample, which tints its steep slopes.
        tint = 5 if kind == "odd size" else 2
        assert np.median(np.abs(error)) <= 3 and np.abs(error.mean(axis=(0, 1))).max() < tint


def test_a_usual_video_is_cropped_without_converting_it(tmp_path, monkeypatch):
    frame = first_frame(tmp_path, "usual")
    monkeypatch.delattr(Display, "rgb")
    assert frame.crop(random_warp(np.random.default_rng(0)), np.s_[0:128, 0:192]).any()
