import json
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pose_format import Pose
from pose_format.pose_visualizer import PoseVisualizer
from pose_format.utils.openpose import OpenPose_Components

from signloom.core.arrays import Keypoints
from signloom.core.errors import InputError
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND, SIGNING, Skeleton
from signloom.core.time import Span
from signloom.formats.openpose import parse_frame, people_from_frames, read_openpose_folder
from signloom.formats.openpose_skeleton import OPENPOSE, OPENPOSE_RENAMED, to_openpose
from signloom.formats.pose import open_pose, read_pose, write_pose
from signloom.formats.pose_header import pack_header

TWO_POINTS = Skeleton.of("two", {BODY: ["NOSE", "LEFT_WRIST"]})


def person(skeleton=HOLISTIC, frames=30):
    random = np.random.default_rng(0)
    confidence = (random.random((frames, len(skeleton))) > 0.2).astype(np.float32)
    points = random.uniform(10, 200, (frames, len(skeleton), 2)).astype(np.float32)
    return Keypoints(
        points * confidence[..., None], confidence, skeleton, 320, 240, depth=confidence / 2
    )


def pose_file(path, points, confidence, fps=25, version=0.2):
    """`points` is (frames, people, 2, 2)."""
    frames, people = points.shape[:2]
    counts = (
        struct.pack("<fIH", fps, frames, people)
        if version == 0.2
        else struct.pack("<3H", fps, frames % 65536, people)
    )
    header = struct.pack("<f", version) + pack_header(TWO_POINTS, 640, 480, False)[4:]
    path.write_bytes(
        header + counts + points.astype("<f4").tobytes() + confidence.astype("<f4").tobytes()
    )
    return path


def frame(*xs, body=25):
    people = [
        {
            "pose_keypoints_2d": [v for n in range(body) for v in (x + n, 50 + n, 0.9 - x / 1e4)],
            "face_keypoints_2d": [],
        }
        for x in xs
    ]
    return json.dumps({"version": 1.3, "people": people}).encode()


def test_chunks_are_placed_by_their_start_and_pose_format_reads_and_draws_them(tmp_path):
    whole, path = person(), tmp_path / "a.pose"
    assert write_pose(path, [whole.frames(2, 12), whole.frames(10, 15), whole.frames(20, 30)]) == 30
    expected = whole.confidence.copy()
    expected[:2] = expected[15:20] = 0
    (ours,) = read_pose(path)
    assert (ours.skeleton, ours.width, ours.height) == (HOLISTIC, 320, 240)
    np.testing.assert_array_equal(ours.confidence, expected)
    np.testing.assert_array_equal(ours.points, whole.points * expected[..., None])
    np.testing.assert_array_equal(ours.depth, expected / 2)
    theirs = Pose.read(path.read_bytes())
    np.testing.assert_array_equal(theirs.body.data[:, 0, :, :2].filled(0), ours.points)
    assert (theirs.body.fps, len(theirs.header.components[2].limbs)) == (25, 23)
    assert (list(PoseVisualizer(theirs).draw(max_frames=4))[3] != 255).any()


def test_reading_into_a_skeleton_equals_converting_afterwards(tmp_path):
    write_pose(tmp_path / "a.pose", [person()])
    np.testing.assert_array_equal(
        read_pose(tmp_path / "a.pose", SIGNING)[0].points, person().to(SIGNING).points
    )


@pytest.mark.parametrize("fps", [12, 29.97, 50])
def test_other_rates_are_resampled_and_missing_points_never_pull(tmp_path, fps):
    times = np.arange(round(30 * fps)) / fps
    points = np.broadcast_to((100 + 10 * times)[:, None, None, None], (len(times), 1, 2, 2)).copy()
    confidence = np.ones(points.shape[:3])
    points[::3, :, 1], confidence[::3, :, 1] = 0, 0
    (found,) = read_pose(pose_file(tmp_path / "a.pose", points, confidence, fps))
    error = np.abs(found.points[:-3, :, 0] - (100 + 10 * np.arange(747) / 25)[:, None])
    assert len(found) == 750
    assert error[:, 0].max() < 0.01
    assert error[found.confidence[:-3, 1] > 0, 1].max() <= 5.1 / fps


def test_version_one_counts_past_sixteen_bits(tmp_path):
    path = pose_file(
        tmp_path / "a.pose", np.ones((70_000, 1, 2, 2)), np.ones((70_000, 1, 2)), version=0.1
    )
    assert len(read_pose(path)[0]) == 70_000


def test_people_who_swap_slots_are_followed_and_empty_slots_are_nobody(tmp_path):
    points, confidence = np.zeros((10, 3, 2, 2)), np.zeros((10, 3, 2))
    points[:, 0], points[:, 1] = [[100, 50], [120, 90]], [[400, 50], [420, 90]]
    confidence[:, 0], confidence[:, 1] = 0.5, 0.9
    points[::2], confidence[::2] = points[::2, ::-1], confidence[::2, ::-1]
    people = read_pose(pose_file(tmp_path / "a.pose", points, confidence))
    assert [set(found.points[:, 0, 0]) for found in people] == [{400}, {100}]


def test_bad_files_give_their_cause(tmp_path):
    path, points, confidence = tmp_path / "a.pose", np.ones((9, 1, 2, 2)), np.ones((9, 1, 2))
    good = pose_file(path, points, confidence).read_bytes()
    for content, cause in [
        (b"", "is empty"),
        (b"<html>not found</html>", "not a .pose file"),
        (good[:-4], "cut short"),
        (good.replace(b"POSE_LANDMARKS", b"SOMETHING_ELSE"), "SOMETHING_ELSE"),
        (pose_file(path, points, confidence, fps=0).read_bytes(), "0 frames a second"),
        (pose_file(path, points * np.nan, confidence).read_bytes(), "nobody"),
        (pose_file(path, points[:0], confidence[:0]).read_bytes(), "nobody"),
    ]:
        path.write_bytes(content)
        with pytest.raises(InputError, match=cause):
            read_pose(path)


@given(
    st.sampled_from([0.0, 0.1, 0.2]),
    st.lists(st.tuples(st.integers(0, 200), st.binary(min_size=1, max_size=4)), max_size=4),
)
def test_spoilt_files_give_keypoints_or_a_clear_error(tmp_path, version, changes):
    path = pose_file(
        tmp_path / "a.pose", np.ones((4, 2, 2, 2)), np.ones((4, 2, 2)), version=version
    )
    content = bytearray(path.read_bytes())
    for place, junk in changes:
        content[place : place + len(junk)] = junk
    path.write_bytes(content)
    try:
        people = read_pose(path)
    except InputError as error:
        assert error.cause
    else:
        assert all(np.isfinite(p.points).all() and 0 < p.confidence.max() <= 1 for p in people)


@pytest.mark.parametrize("name", ["formats/pose/mediapipe.pose", "dgs/episodes/1413683.pose"])
def test_sample_files_agree_with_pose_format(data, name):
    theirs, (ours,) = Pose.read((data / name).read_bytes()).body, read_pose(data / name)
    assert len(ours) == round(len(theirs.data) * 25 / theirs.fps)
    each_second = theirs.data[:: round(theirs.fps), 0, :, :2].filled(0)
    np.testing.assert_allclose(ours.points[::25], each_second, atol=1e-3)
    left, right = ours.skeleton.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")
    assert np.median(ours.points[:, left, 0] - ours.points[:, right, 0]) > 0
    assert ours.to(SIGNING).part(RIGHT_HAND)[1].any()


def test_openpose_names_are_pose_formats_and_convert_both_ways():
    assert OPENPOSE.points == tuple((c.name, p) for c in OpenPose_Components for p in c.points)
    original = person(OPENPOSE)
    renamed = replace(original, skeleton=OPENPOSE_RENAMED)
    np.testing.assert_array_equal(to_openpose(renamed).points, original.points)
    holistic = replace(person(), confidence=np.ones((30, len(HOLISTIC)), np.float32))
    shoulders = holistic.points[:, HOLISTIC.indices(BODY, "LEFT_SHOULDER", "RIGHT_SHOULDER")]
    converted = to_openpose(holistic)
    np.testing.assert_allclose(converted.points[:, 1], shoulders.mean(axis=1))
    np.testing.assert_array_equal(converted.points[:, 5], shoulders[:, 0])


def test_an_openpose_folder_sorts_by_number_and_follows_people(tmp_path):
    for number, content in {
        0: frame(100, 500),
        1: frame(502, 101),
        2: frame(),
        10: frame(503),
    }.items():
        (tmp_path / f"talk_7_{number}_keypoints.json").write_bytes(content)
    (tmp_path / "._talk_7_0_keypoints.json").write_bytes(b"\0\5")
    first, second = read_openpose_folder(tmp_path)
    assert first.points[:, 0, 0].tolist() == [500, 502, *[0] * 8, 503]
    assert second.confidence.any(axis=1).tolist() == [True, True, *[False] * 9]


def test_coco_bodies_and_unit_coordinates():
    coco = parse_frame(frame(100, body=18), "a")
    assert coco[0, [7, 8, 9, 18], 0].tolist() == [107, 0, 108, 117]
    (scaled,) = people_from_frames([(0, coco / np.float32([1000, 1000, 1]))], size=(400, 200))
    assert scaled.keypoints().points[0, 0].tolist() == pytest.approx([40, 10])


@pytest.mark.parametrize(
    "content",
    [
        b"[]",
        b'{"people": [1]}',
        b'{"people": [{"x": 1}]}',
        b'{"people": [{"pose_keypoints_2d": ["a"]}]}',
        frame(1, body=9),
        b"{",
    ],
)
def test_other_json_is_no_frame(content):
    with pytest.raises(InputError):
        parse_frame(content, "a")


def test_a_far_frame_number_is_refused():
    with pytest.raises(InputError, match="24 hours"):
        people_from_frames([(10**11, parse_frame(frame(1), "a"))])


def test_sample_openpose_frames(data):
    folder = data / "formats" / "openpose"
    with pytest.raises(InputError, match="3 videos"):
        read_openpose_folder(folder)
    for path in folder.iterdir():
        (found,) = people_from_frames([(0, parse_frame(path.read_bytes(), path))])
        raw = json.loads(path.read_bytes())["people"][0]
        assert found.keypoints().part(LEFT_HAND)[0][0, 8].tolist() == pytest.approx(
            raw["hand_left_keypoints_2d"][24:26]
        )
        right, left, top, chin = found.keypoints().points[
            0, found.skeleton.indices(FACE, "61", "291", "0", "152")
        ]
        assert right[0] < left[0]
        assert top[1] < chin[1]


@pytest.mark.parametrize("fps", [12, 25, 50])
def test_a_span_is_read_from_disk_as_it_is_in_the_whole(tmp_path, monkeypatch, fps):
    random = np.random.default_rng(fps)
    points = random.uniform(10, 30, (70 * fps, 2, 2, 2)) + np.array([0, 300])[:, None, None]
    path = pose_file(tmp_path / "a.pose", points, random.uniform(0.1, 1, (70 * fps, 2, 2)), fps)
    read_at_once = read_pose(path)
    monkeypatch.setattr("signloom.formats.pose._READ_AT_ONCE", 0)
    for lazy, whole in zip(open_pose(path), read_at_once, strict=True):
        for span in (Span(0, 1), Span(20.4, 41), Span(69, 99), Span(80, 90)):
            assert np.array_equal(lazy.keypoints(span).points, whole.during(span).points)
        assert np.array_equal(np.concatenate([p.points for p in lazy.pieces()]), whole.points)
    path.write_bytes(path.read_bytes()[:999])
    with pytest.raises(InputError, match="cut short"):
        lazy.keypoints(Span(60, 61))
