import numpy as np
import pytest

from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.media.audio import RATE, read_audio
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.media.probe import probe
from tests.media.videos import make_video, number_of, numbered


def beep(at, seconds=3):
    time = np.arange(seconds * RATE) / RATE
    return (9000 * np.sin(2000 * time) * (time >= at) * (time < at + 0.2)).astype(np.int16)


def onset(path, span=None):
    return np.argmax(np.abs(np.concatenate(list(read_audio(path, span)))) > 3000) / RATE


def test_pictures_come_back_and_odd_sides_are_padded(tmp_path):
    path = tmp_path / "new folder" / "a:b é.mp4".replace(":", " ")
    assert write_video(path, (numbered(n, 97, 63) for n in range(30))) == 30
    assert [number_of(frame.rgb()) for frame in read_frames(path)] == list(range(30))
    assert (probe(path).width, probe(path).height, probe(path).has_audio) == (98, 64, False)


def test_colours_survive(tmp_path):
    write_video(tmp_path / "a.mp4", [np.full((64, 64, 3), (200, 120, 40), np.uint8)] * 2)
    colour = next(read_frames(tmp_path / "a.mp4")).rgb()[32, 32]
    assert colour.tolist() == pytest.approx([200, 120, 40], abs=3)


def test_a_failure_leaves_the_old_file(tmp_path):
    def failing():
        yield numbered(0)
        raise InputError("source", "broke")

    (tmp_path / "a.mp4").write_bytes(b"old")
    for pictures in (failing(), []):
        with pytest.raises(InputError):
            write_video(tmp_path / "a.mp4", pictures)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.mp4", b"old")]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts"])
@pytest.mark.parametrize(("picture_start", "sound_start"), [(0, 0), (1, 0.5), (1, 1.5)])
def test_sound_is_timed_from_the_first_picture(tmp_path, name, picture_start, sound_start):
    times = [picture_start + n / 25 for n in range(75)]
    path = make_video(tmp_path / name, times=times, sound=beep(2), sound_start=sound_start)
    expected = 2 + sound_start - picture_start
    assert onset(path) == pytest.approx(expected, abs=0.02)
    assert onset(path, Span(1.2, 2.8)) == pytest.approx(expected - 1.2, abs=0.02)
    assert sum(map(len, read_audio(path, Span(1.2, 1.7)))) == RATE // 2


def test_sound_is_copied_from_the_given_time_and_nothing_else_is(tmp_path):
    def name_it(stream):
        stream.container.metadata["title"] = "private"

    source = make_video(tmp_path / "a.mkv", sound=beep(2), prepare=name_it)
    write_video(tmp_path / "b.mp4", map(numbered, range(50)), sound=source, sound_start=1.5)
    assert onset(tmp_path / "b.mp4") == pytest.approx(0.5, abs=0.02)
    assert b"private" not in (tmp_path / "b.mp4").read_bytes()


def test_a_silent_video_has_no_sound_to_read(tmp_path):
    with pytest.raises(InputError, match="has no sound"):
        next(read_audio(make_video(tmp_path / "a.mp4", 3)))


@pytest.mark.parametrize(
    ("options", "pixel_format"),
    [
        ({}, "yuv420p"),
        ({"colorspace": "bt709"}, "yuv420p"),
        ({"colorspace": "bt709"}, "yuv444p"),
        ({"colorspace": "bt2020nc"}, "yuv420p"),
        ({}, "yuvj420p"),
    ],
)
def test_frames_keep_their_colours_however_they_were_stored(tmp_path, options, pixel_format):
    def orange(_, width, height):
        return np.full((height, width, 3), (220, 100, 30), np.uint8)

    source = make_video(
        tmp_path / "a.mkv", 3, draw=orange, options=options, pixel_format=pixel_format
    )
    first, *rest = read_frames(source)
    write_video(tmp_path / "b.mp4", [first, *(frame.rgb() for frame in rest)], steady=True)
    colours = [frame.rgb()[9, 9].tolist() for frame in read_frames(tmp_path / "b.mp4")]
    assert colours == [pytest.approx(first.rgb()[9, 9].tolist(), abs=4)] * 3


def test_frames_are_written_upright(tmp_path):
    source = make_video(tmp_path / "a.mp4", 3, prepare=lambda one: one.set_display_rotation(90))
    write_video(tmp_path / "b.mp4", read_frames(source))
    for before, after in zip(read_frames(source), read_frames(tmp_path / "b.mp4"), strict=True):
        assert after.rgb().shape == (96, 64, 3)
        assert np.abs(after.rgb().astype(int) - before.rgb()).mean() < 3
