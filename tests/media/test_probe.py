import errno
import io
import os
import socket
import wave

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.media import container
from signloom.media.decode import read_frames
from signloom.media.probe import probe
from tests.media.videos import make_video


def cause(path):
    with pytest.raises(InputError) as caught:
        probe(path)
    assert caught.value.path == str(path)
    return caught.value.cause


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", "is empty"),
        (b"<!DOCTYPE html>\n<html><body>404 Not Found</body></html>", "web page"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"),
        (b"just some words\n" * 50, "not a video"),
    ],
)
def test_other_things_named_as_video_are_refused_with_their_cause(tmp_path, content, expected):
    (tmp_path / "a.mp4").write_bytes(content)
    assert expected in cause(tmp_path / "a.mp4")


def test_missing_files_folders_sound_and_stills_are_refused(tmp_path):
    assert cause(tmp_path / "none.mp4") == "no such file"
    assert cause(tmp_path).startswith("is a folder, and holds no 5 or more numbered")
    with wave.open(str(tmp_path / "sound.mp4"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    assert cause(tmp_path / "sound.mp4") == "has sound only"
    still = make_video(
        tmp_path / "p.mp4",
        1,
        codec="png",
        pixel_format="rgb24",
        muxer="image2pipe",
        options={"bf": "0"},
    )
    assert "still picture" in cause(still)


def test_an_mp4_that_lost_its_index_says_so(tmp_path):
    path = make_video(tmp_path / "a.mp4")
    path.write_bytes(path.read_bytes()[:2000])
    assert "cut short" in cause(path)


def test_limits(tmp_path, monkeypatch):
    assert "24 hours" in cause(
        make_video(tmp_path / "long.mkv", times=[0.0, 1.0, 90_000.0], options={"bf": "0"})
    )
    monkeypatch.setattr(container, "MAX_PIXELS", 1000)
    assert "1,000 pixels" in cause(make_video(tmp_path / "large.mp4", 3))


@pytest.mark.parametrize("name", ["list.mp4", "list.m3u8", "list.ffconcat"])
def test_a_playlist_opens_neither_other_files_nor_the_network(tmp_path, name):
    other = make_video(tmp_path / "other.ts")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/other.ts"
        for target in (other.name, str(other), address):
            for text in (
                f"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n{target}\n#EXT-X-ENDLIST\n",
                f"ffconcat version 1.0\nfile '{target}'\n",
            ):
                (tmp_path / name).write_text(text)
                assert "playlist" in cause(tmp_path / name)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("name", ["a.mkv", "a.ts"])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_disk_that_fails_is_not_taken_for_a_short_video(tmp_path, monkeypatch, name, share):
    noise = np.random.default_rng(0).integers(0, 256, (75, 64, 96, 3), np.uint8)
    path = make_video(tmp_path / name, draw=lambda number, *_: noise[number], options={"crf": "5"})
    data, frames = path.read_bytes(), read_frames(path)
    probe(path)

    class Failing(io.BytesIO):
        def read(self, size):
            if self.tell() + size > max(1024, share * len(data)):
                raise OSError(errno.EIO, "Input/output error")
            return super().read(size)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="Input/output error"):
        patch.setattr(type(path), "open", lambda *_: Failing(data))
        list(frames)


@pytest.mark.parametrize(
    "name", ["-i a.mp4", "手話 é.MP4", "100%d.mp4", "concat:a|b.mp4", "no ending", "a.jpg"]
)
def test_any_file_name_works(tmp_path, monkeypatch, name):
    if os.name == "nt" and ":" in name:
        pytest.skip("not a legal name here")
    make_video(tmp_path / "made.mp4", 5).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert len(list(read_frames(name))) == 5


def test_a_changed_file_is_probed_again(tmp_path):
    assert probe(make_video(tmp_path / "a.mp4", 25)).duration == pytest.approx(1)
    assert probe(make_video(tmp_path / "a.mp4", 50)).duration == pytest.approx(2)


def test_a_title_that_is_not_utf8_can_still_be_stored(tmp_path):
    def name_it(stream):
        stream.container.metadata["title"] = "cafe au lait"

    path = make_video(tmp_path / "a.mp4", 5, prepare=name_it)
    path.write_bytes(path.read_bytes().replace(b"cafe au", "café au".encode("latin-1")))
    assert probe(path).title == "caf\ufffd au lait"


def test_facts_are_reported(tmp_path):
    def name_it(stream):
        stream.container.metadata["title"] = "How to sign APPLE"

    info = probe(
        make_video(
            tmp_path / "a.mkv", 30, rate=30, prepare=name_it, sound=np.zeros(48_000, np.int16)
        )
    )
    assert (info.title, info.rate, info.codec, info.audio_codec) == (
        "How to sign APPLE",
        30,
        "h264",
        "aac",
    )
    assert (info.has_audio, info.promised_duration) == (True, None)
    assert info.duration == pytest.approx(1, abs=0.01)


@pytest.fixture(scope="module", params=["a.mp4", "a.mkv", "a.ts", "a.avi"])
def intact(request, tmp_path_factory):
    return make_video(tmp_path_factory.mktemp("fuzz") / request.param, 30)


@given(
    changes=st.lists(st.tuples(st.floats(0, 0.999), st.binary(min_size=1, max_size=8)), max_size=6)
)
def test_spoilt_bytes_give_frames_or_a_clear_error(intact, changes):
    content = bytearray(intact.read_bytes())
    for share, junk in changes:
        place = int(share * len(content))
        content[place : place + len(junk)] = junk
    path = intact.with_stem(f"spoilt{hash(bytes(content))}")
    path.write_bytes(content)
    try:
        frames = list(read_frames(path, Span(0.4, 2)))
    except InputError:
        assert changes
    else:
        assert [frame.index for frame in frames] == list(range(10, 10 + len(frames)))
        assert all(frame.rgb().shape == (frame.height, frame.width, 3) for frame in frames)
