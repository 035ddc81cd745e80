import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.core.time import Span
from signloom.media.decode import Damage, read_frames
from signloom.media.frame_folders import numbered_frames
from signloom.media.probe import probe
from tests.media.frames import make_frames
from tests.media.videos import number_of


def shown(folder, span=None, damage=None):
    return [number_of(frame.rgb()) for frame in read_frames(folder, span, damage)]


@pytest.mark.parametrize("name", ["{}.png", "a.avi_pid0_fn{:06}-0.JPG", "img_{:03}.tif"])
def test_frames_are_a_video_in_the_order_of_their_numbers(tmp_path, name):
    folder = make_frames(tmp_path / "100% of %d*", range(30), name)
    (folder / "notes.txt").write_text("not a frame")
    info = probe(folder)
    assert (info.duration, info.width, info.height) == (pytest.approx(1.2), 96, 64)
    assert shown(folder) == list(range(30))
    assert shown(folder, Span(0.8, 1)) == list(range(20, 25))


def test_a_missing_or_broken_frame_does_not_shift_the_others(tmp_path):
    folder = make_frames(tmp_path / "a", [n for n in range(20) if n != 5], "{}.png")
    (folder / "12.png").write_text("not a picture")
    damage = Damage()
    assert shown(folder, damage=damage) == [n - (n in (5, 12)) for n in range(20)]
    assert damage.spans


def test_frames_that_are_added_are_seen(tmp_path):
    folder = make_frames(tmp_path / "a", range(10))
    assert len(shown(folder)) == 10
    assert len(shown(make_frames(folder, range(10, 15)))) == 15


def test_an_empty_frame_is_named(tmp_path):
    (make_frames(tmp_path / "a", range(10)) / "0003.png").write_bytes(b"")
    with pytest.raises(InputError, match=r"0003\.png: is empty"):
        probe(tmp_path / "a")


@pytest.mark.parametrize(
    "names",
    [
        ["1.png", "2.png", "3.png"],
        [f"IMG_{n}.jpg" for n in (3, 4, 5, 90, 91, 400)],
        [f"{word}.png" for word in ("cat", "dog", "owl", "ant", "bee")],
        [f"cam{camera}_{n}.png" for camera in (1, 2) for n in range(9)],
    ],
)
def test_other_pictures_are_no_video(names):
    assert numbered_frames(names) == []


@given(st.lists(st.from_regex(r"[a0-9]{0,3}\.(png|jpg)", fullmatch=True), unique=True))
def test_any_names_give_at_most_a_few_frames_for_each_file(names):
    frames = numbered_frames(names)
    assert {frame.name for frame in frames} <= set(names)
    assert sum(frame.shown for frame in frames) <= 3 * len(frames)
