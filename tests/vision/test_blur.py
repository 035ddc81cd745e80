"""The scenes are synthetic: a real talking face pasted into real signing."""

from itertools import chain, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.scenes import detail_kept, paste, pictures, talking_face
from signloom.core.box import Box
from signloom.core.skeleton import FACE, LEFT_HAND, RIGHT_HAND
from signloom.core.time import Span
from signloom.media.decode import in_rgb, read_frames
from signloom.media.encode import write_video
from signloom.media.framing import square_crop
from signloom.media.probe import probe
from signloom.tracking.files import keypoints_of
from signloom.vision.blur import pictures as blur
from signloom.vision.blur.face_trails import SEARCH_INTERVAL, FaceTrails
from signloom.vision.blur.pictures import blurred, blurred_pictures
from signloom.vision.tracker.detection import same_face
from signloom.vision.tracker.follow import follow_people
from signloom.vision.tracker.squares import Square
from tests.media.videos import make_video

SIGNER_FACE = 245, 135, 56


def signing(data, number=15):
    return pictures(data / f"how2sign/episodes/talk{number}.mp4", 2)


def bystander(frame):
    """The box of a small face that comes in late and moves."""
    return 28 + 2 * frame, 48, 32


@pytest.fixture(scope="module")
def scene(data, tmp_path_factory):
    face, path = talking_face(data / "grid/videos/bbaf2n.mp4", 1.5), tmp_path_factory.mktemp("blur")
    frames = (
        paste(picture, next(face), 20 + 2 * frame, 40, 48) if frame >= 3 else picture
        for frame, picture in enumerate(islice(signing(data), 40))
    )
    write_video(path / "scene.mp4", frames)
    return path / "scene.mp4"


@pytest.fixture(scope="module")
def signer(scene):
    return keypoints_of(scene, workers=1)


def details(source, after):
    pairs = list(enumerate(zip(pictures(source), after, strict=True)))
    theirs = [detail_kept(*pair, *bystander(frame)) for frame, pair in pairs[3:]]
    return theirs, [detail_kept(*pair, *SIGNER_FACE) for _, pair in pairs]


def test_the_bystander_is_blurred_in_every_frame_and_the_signer_in_none(
    cli, scene, tmp_path, monkeypatch
):
    # Not every chunk shows signing by itself.
    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 0.4)
    result = cli("blur", scene, "--out", tmp_path / "out.mp4", "--workers", 1, "--json").json
    assert (result["frames"], result["others_signing"], result["people"]) == (40, [], 1)
    theirs, signers = details(scene, pictures(tmp_path / "out.mp4"))
    assert max(theirs) < 0.2
    assert min(signers) > 0.85


def test_exports_blur_by_stored_keypoints_across_chunks(scene, signer, monkeypatch):
    monkeypatch.setattr(blur, "CHUNK_FRAMES", 20)
    theirs, signers = details(scene, blurred_pictures(scene, None, [signer]))
    assert max(theirs) < 0.2
    assert min(signers) > 0.99


def test_a_signer_whose_keypoints_cover_only_the_clip_is_left_untouched(data):
    path, span = data / "how2sign/hd/a.mp4", Span(1, 1.6)
    signers = [segment.keypoints for segment in follow_people(path, span)]
    pairs = zip(pictures(path, *span), blurred_pictures(path, span, signers), strict=True)
    assert all(np.array_equal(*pair) for pair in pairs)


def test_with_no_signer_given_everyone_is_blurred(scene):
    assert max(chain(*details(scene, blurred_pictures(scene, None, [])))) < 0.2


def test_every_face_in_a_crowd_is_blurred(data, tmp_path):
    picture = np.full((720, 1280, 3), (110, 160, 100), np.uint8)
    corners = [(20 + 125 * column, 20 + 125 * row) for row in range(3) for column in range(3)]
    for clip, corner in zip(sorted(data.glob("wlasl100/videos/*"))[3::227], corners, strict=True):
        picture = paste(picture, next(talking_face(clip, 1.5)), *corner, 48)
    write_video(tmp_path / "crowd.mp4", [picture] * 3)
    after = next(blurred_pictures(tmp_path / "crowd.mp4", None, []))
    assert max(detail_kept(picture, after, x + 8, y + 8, 32) for x, y in corners) < 0.2


@pytest.mark.parametrize("frames", [14, 30])
def test_a_face_beside_a_close_up_is_traced_back_from_a_late_search(data, tmp_path, frames):
    close_up = next(talking_face(data / "grid/videos/bbaf2n.mp4", 2.6))
    small = next(talking_face(min(data.glob("wlasl100/videos/*")), 1.5))
    alone = paste(np.full((480, 854, 3), 120, np.uint8), close_up, 0, 0, 480)
    both = paste(alone, small, 62, 70, 42)
    write_video(tmp_path / "a.mp4", [alone, *[both] * (frames - 1)])
    trails = FaceTrails()
    for frame in read_frames(tmp_path / "a.mp4"):
        trails.see(frame)
    own = [t for t in trails.finish() if same_face(t.face.square, Square(83, 91, 28))]
    assert min(trail.detected for trail in own) > SEARCH_INTERVAL
    assert {frame for trail in own for frame in trail.places} >= set(range(1, frames))


def test_hands_and_face_in_front_of_a_blurred_face_stay_sharp(scene, signer):
    frame = next(read_frames(scene, Span(0.4, 1)))
    picture = in_rgb(blurred(frame, [Square(240, 260, 240)], [signer]))
    assert (picture != frame.rgb()).any(axis=2).mean() > 0.8
    for part in FACE, LEFT_HAND, RIGHT_HAND:
        x, y = signer.part(part)[0][10].round().astype(int).T
        assert (picture[y, x] == frame.rgb()[y, x]).all()


@pytest.mark.parametrize(
    "stored",
    [{}, {"pixel_format": "yuv444p", "size": (97, 63)}, {"options": {"colorspace": "bt709"}}],
)
def test_a_head_is_covered_in_its_own_colour_however_the_video_is_stored(tmp_path, stored):
    def striped(_, width, height):
        picture = np.full((height, width, 3), (200, 90, 40), np.uint8)
        picture[::2] += 50
        return picture

    frame = next(read_frames(make_video(tmp_path / "a.mkv", 3, draw=striped, **stored)))
    faces = [Square(21, 23, 13), Square(95, 61, 15), Square(-40, 9, 10)]
    after, before = in_rgb(blurred(frame, faces, [])), frame.rgb()
    for head in np.s_[10:34, 9:33], np.s_[46:, 82:]:
        assert after[head].std(axis=(0, 1)).max() < 8 < before[head].std(axis=(0, 1)).min()
        assert after[head].mean((0, 1)) == pytest.approx(before[head].mean((0, 1)), abs=4)
    assert np.array_equal(after[:, 40:76], before[:, 40:76])


def test_masks_cover_their_span_only_and_the_crop_is_resized(scene, signer):
    half, masks = Box(0, 0, 0.5, 1), [(Span(0.08, 0.16), Box(0, 0, 0.5, 1))]
    frames = list(
        blurred_pictures(scene, Span(0, 0.2), [signer], masks=masks, crop=half, size=(44, 44))
    )
    assert [np.ptp(frame) == 0 for frame in frames] == [False, False, True, True, False]
    assert frames[0].shape == (44, 44, 3)


def test_a_speaker_who_takes_the_signers_place_is_blurred(cli, data, tmp_path):
    still = next(signing(data, "06"))
    write_video(tmp_path / "in.mp4", [*islice(signing(data), 30), *[still] * 8])
    assert cli("blur", tmp_path / "in.mp4", "--out", tmp_path / "out.mp4").code == 0
    pairs = zip(pictures(tmp_path / "in.mp4"), pictures(tmp_path / "out.mp4"), strict=True)
    kept = [detail_kept(*pair, 235, 110, 56) for pair in pairs]
    assert min(kept[:24]) > 0.85
    assert max(kept[30:]) < 0.2


def test_a_second_signer_stays_sharp_or_is_reported_and_the_crop_is_square(cli, data, tmp_path):
    both = map(np.hstack, zip(signing(data), signing(data, "05"), strict=False))
    write_video(tmp_path / "in.mp4", islice(both, 45))
    command = "blur", tmp_path / "in.mp4", "--out", tmp_path / "out.mp4"
    assert "2 people left sharp" in cli(*command).err
    outcome = cli(*command, "--size", 444, "--people", 1)
    assert "--people 2" in outcome.err
    info = probe(tmp_path / "out.mp4")
    assert (info.width, info.height, info.has_audio) == (444, 444, False)


def test_bad_requests_leave_the_files_alone(cli, tmp_path):
    write_video(empty := tmp_path / "empty.mp4", np.zeros((5, 64, 64, 3), np.uint8))
    (page := tmp_path / "page.mp4").write_text("<html>")
    before, out = empty.read_bytes(), tmp_path / "out.mp4"
    assert "overwritten" in cli("blur", empty, "--out", empty).err
    assert "nobody signs" in cli("blur", empty, "--out", out, "--crop").err
    assert "page.mp4" in cli("blur", page, "--out", out).err
    assert cli("blur", empty, "--out", tmp_path / "out.txt").code == 2
    assert empty.read_bytes() == before
    assert not out.exists()


@given(
    st.lists(st.floats(0, 1), min_size=4, max_size=4), st.integers(16, 4000), st.integers(16, 4000)
)
def test_a_square_crop_is_square_and_inside_the_picture(edges, width, height):
    (x0, x1), (y0, y1) = sorted(edges[:2]), sorted(edges[2:])
    crop = square_crop(Box(x0, y0, x1, y1), width, height)
    assert (crop.x1 - crop.x0) * width == pytest.approx((crop.y1 - crop.y0) * height, abs=1e-6)
    assert -1e-9 <= min(crop) <= max(crop) <= 1 + 1e-9
