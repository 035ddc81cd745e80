import math
from fractions import Fraction
from itertools import pairwise

import av
import numpy as np
import pytest

from signloom.core.time import Span
from signloom.media.decode import Damage, read_frames
from signloom.media.probe import probe
from tests.media.videos import make_video, number_of, numbered

FAST_START = {"movflags": "+faststart"}
INTERLACED = {"flags": "+ildct+ilme"}
KINDS = {
    "plain.mp4": {},
    "open-gop.mp4": {"options": {"x264-params": "open-gop=1:scenecut=0:b-adapt=0"}},
    "late.mp4": {"times": [7 + n / 25 for n in range(75)]},
    "late.mkv": {"times": [7 + n / 25 for n in range(75)]},
    "live.mkv": {"muxer_options": {"live": "1"}},
    "fragments.mp4": {"muxer_options": {"movflags": "frag_keyframe+empty_moov"}},
    "ten-bit.mkv": {"pixel_format": "yuv420p10le"},
    "odd.mkv": {"size": (97, 63), "pixel_format": "yuv444p"},
    "h264.ts": {},
    "interlaced.ts": {"codec": "mpeg2video", "options": INTERLACED},
    "program.mpg": {"codec": "mpeg2video"},
    "h264.avi": {},
    "mpeg4.avi": {"codec": "mpeg4"},
    "bare.h264": {},
    "flash.flv": {},
    "vp8.webm": {"codec": "libvpx"},
    "windows.wmv": {"codec": "wmv2", "options": {"bf": "0"}},
    "animated.gif": {"codec": "gif", "pixel_format": "rgb8"},
}


def numbers(path, span=None, damage=None):
    return [number_of(frame.rgb()) for frame in read_frames(path, span, damage)]


def assert_chunks_join(path, cuts=(0.0, 0.48, 0.52, 1.0, 1.44, 2.2, 2.92, math.inf)):
    whole = list(read_frames(path))
    pieces = [frame for span in pairwise(cuts) for frame in read_frames(path, Span(*span))]
    assert [frame.index for frame in pieces] == list(range(len(whole)))
    differing = [a.index for a, b in zip(whole, pieces, strict=True) if (a.rgb() != b.rgb()).any()]
    assert differing == []


@pytest.mark.parametrize("name", KINDS)
def test_every_picture_comes_once_and_a_seek_equals_a_sequential_read(tmp_path, name):
    path, damage = make_video(tmp_path / name, **KINDS[name]), Damage()
    assert numbers(path, damage=damage) == list(range(75))
    assert not damage
    assert probe(path).duration == pytest.approx(3, abs=0.09)
    assert_chunks_join(path)


@pytest.mark.parametrize("rate", [10, 24, Fraction(30000, 1001), 50, 60])
def test_other_rates_give_the_nearest_picture(tmp_path, rate):
    path = make_video(tmp_path / "a.mp4", round(3 * rate), rate=rate)
    times = np.array(numbers(path)) / float(rate)
    assert len(times) == 75
    late = times - np.arange(75) / 25
    assert late.max() <= min(0.02, 0.51 / rate)
    assert late.min() >= -max(0.51 / rate, 1 / rate - 0.018)
    assert_chunks_join(path)


def test_a_varying_rate_is_resampled_by_presentation_time(tmp_path):
    times = [n / 50 for n in range(50)] + [1 + n / 5 for n in range(5)] + [2, 2.8, 2.84, 2.88]
    path = make_video(tmp_path / "a.mkv", times=times)
    held = [50 + n // 5 for n in range(25)] + [55] * 20
    assert numbers(path) == [*range(0, 50, 2), *held, 56, 57, 58]
    assert [frame.repeated for frame in read_frames(path, Span(1, 1.12))] == [False, True, True]
    assert_chunks_join(path)


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("mirrored", [False, True])
def test_rotation_flags_are_applied(tmp_path, degrees, mirrored):
    path = make_video(
        tmp_path / "a.mp4", 3, prepare=lambda s: s.set_display_rotation(degrees, hflip=mirrored)
    )
    expected = np.rot90(numbered(2), degrees // 90)[:, :: -1 if mirrored else 1]
    frame, info = list(read_frames(path))[2], probe(path)
    assert (info.height, info.width) == (frame.height, frame.width) == expected.shape[:2]
    assert np.abs(frame.rgb().astype(int) - expected).mean() < 4
    assert ((frame.gray() > 200) == (expected[..., 1] > 200)).mean() > 0.99
    assert frame.rgb().flags.c_contiguous


def test_wide_pixels_are_stretched(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    path = make_video(tmp_path / "a.ts", 9, codec="libx264", prepare=widen)
    frame = list(read_frames(path))[5]
    assert (probe(path).width, probe(path).square_pixels) == (144, False)
    assert frame.rgb().shape == (64, 144, 3)
    assert number_of(frame.rgb()) == number_of(frame.gray()) == 5


def test_interlacing_leaves_no_comb(tmp_path):
    def fields(number, width, height):
        pixels = np.zeros((height, width, 3), np.uint8)
        pixels[0::2, 16 * number : 16 * number + 8] = 255
        pixels[1::2, 16 * number + 8 : 16 * number + 16] = 255
        return pixels

    def comb(gray):
        return np.abs(np.diff(gray.astype(int), axis=0)).mean()

    path = make_video(tmp_path / "a.ts", 6, options=INTERLACED, draw=fields)
    assert probe(path).interlaced
    assert comb(list(read_frames(path))[3].gray()) < comb(fields(3, 96, 64)[..., 0]) / 10


def test_joined_broadcasts_with_a_new_clock_and_size_follow_on(tmp_path):
    parts = [
        make_video(tmp_path / "a.ts", 40),
        make_video(
            tmp_path / "b.ts", 35, size=(64, 64), draw=lambda n, *size: numbered(n + 40, *size)
        ),
    ]
    path = tmp_path / "joined.ts"
    path.write_bytes(b"".join(part.read_bytes() for part in parts))
    pictures = [frame.rgb() for frame in read_frames(path)]
    assert {pixels.shape for pixels in pictures} == {(64, 96, 3)}
    assert [number_of(pixels[:, 16:80]) for pixels in pictures[40:]] == list(range(40, 75))
    assert probe(path).duration == pytest.approx(3)
    assert_chunks_join(path)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi"])
def test_a_truncated_file_gives_what_decodes_and_says_so(tmp_path, name):
    muxer_options = FAST_START if name == "a.mp4" else {}
    path = make_video(tmp_path / name, 200, muxer_options=muxer_options, options={"bf": "0"})
    with av.open(str(path)) as container:
        middle = list(container.demux())[100].pos
    path.write_bytes(path.read_bytes()[:middle])
    damage = Damage()
    assert numbers(path, damage=damage) == list(range(100))
    assert damage.truncated_at == probe(path).duration == pytest.approx(4, abs=0.05)
    assert "truncated" in damage.describe()
    assert numbers(path, Span(6, 7)) == []
    assert_chunks_join(path)


def test_a_run_of_zero_bytes_is_passed_over(tmp_path):
    path = make_video(tmp_path / "a.mp4", options={"sc_threshold": "0"})
    with av.open(str(path)) as container:
        places = [packet.pos for packet in container.demux()]
    content = bytearray(path.read_bytes())
    content[places[28] : places[40]] = bytes(places[40] - places[28])
    path.write_bytes(content)
    damage = Damage()
    seen = numbers(path, damage=damage)
    assert (seen[:26], seen[48:]) == (list(range(26)), list(range(48, 75)))
    assert max(seen[26:48]) < 30
    assert len(damage.spans) == 1
    assert damage.spans[0] == pytest.approx((1.12, 1.92), abs=0.13)
    assert_chunks_join(path)


def test_a_download_that_ends_in_zeros_is_truncated(tmp_path):
    path = make_video(tmp_path / "a.mp4", muxer_options=FAST_START, options={"bf": "0"})
    with av.open(str(path)) as container:
        place = list(container.demux())[25].pos
    content = path.read_bytes()
    path.write_bytes(content[:place].ljust(len(content), b"\0"))
    for span, expected in ((None, list(range(25))), (Span(2, math.inf), [])):
        damage = Damage()
        assert (numbers(path, span, damage), damage.truncated_at) == (expected, 1)


def test_a_header_that_promises_too_little_is_not_believed(tmp_path):
    path = make_video(tmp_path / "a.mkv")
    content = path.read_bytes()
    assert b"00:00:03." in content
    path.write_bytes(content.replace(b"00:00:03.", b"00:00:01."))
    assert probe(path).duration == pytest.approx(3)
    assert numbers(path) == list(range(75))


def test_real_video_at_another_rate_joins_exactly(data):
    path = data / "how2sign" / "hd" / "a.mp4"
    whole = [frame.gray().sum() for frame in read_frames(path, Span(0, 2))]
    assert [frame.gray().sum() for frame in read_frames(path, Span(1.2, 2))] == whole[30:]


def test_a_rough_read_differs_little_and_its_errors_do_not_pile_up(data):
    path, span = data / "how2sign/hd/a.mp4", Span(1, 2)
    pairs = zip(read_frames(path, span), read_frames(path, span, rough=True), strict=True)
    errors = [np.abs(fine.gray().astype(int) - rough.gray()).mean() for fine, rough in pairs]
    assert min(errors[-8:]) == 0 < max(errors) < 0.2


def test_a_seek_finds_a_picture_that_is_held_long_though_none_leans_on_it(tmp_path):
    times = [n / 25 + 0.8 * (n > 13) + 0.8 * (n > 19) for n in range(40)]
    options = {"x264-params": "keyint=10:scenecut=0:b-adapt=0:bframes=3:b-pyramid=none"}
    path = make_video(tmp_path / "held.mp4", 40, times=times, options=options)
    assert_chunks_join(path, (0.0, 0.8, 1.0, 1.2, 1.8, 2.0, 2.2, 2.6, math.inf))


@pytest.mark.parametrize(
    ("matrix", "stored"),
    [("ycgco", (104, 106, 194)), ("bt2020c", (109, 101, 185)), ("ictcp", (109, 101, 185))],
)
def test_video_with_a_rare_colour_matrix_is_read(tmp_path, matrix, stored):
    """`stored` is the colour (204, 77, 51) in YCgCo, or in BT.2020."""
    with av.open(str(tmp_path / "a.mkv"), "w") as output:
        stream = output.add_stream("libx264", 25, {"qp": "0", "colorspace": matrix})
        context = stream.codec_context
        context.width, context.height, context.pix_fmt = 32, 32, "yuv444p"
        planes = np.uint8(stored)[:, None, None].repeat(32, 1).repeat(32, 2)
        for _ in range(3):
            output.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv444p")))
        output.mux(stream.encode(None))
    for frame in read_frames(tmp_path / "a.mkv"):
        assert frame.rgb()[9, 9] == pytest.approx(np.array([204, 77, 51]), abs=3)
        assert frame.gray().shape == (32, 32)
    assert frame.index == 2
