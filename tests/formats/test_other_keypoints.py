"""Keypoints as other estimators save them. Unless a test takes `data`, the signer is drawn."""

import json
import pickle
import struct
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pose_format import Pose
from pose_format.numpy import NumPyPoseBody
from pose_format.pose_header import PoseHeader, PoseHeaderDimensions
from pose_format.utils.alphapose import get_alphapose_components
from pose_format.utils.cocowholebody133_header import cocowholebody_components
from pose_format.utils.generic import reduce_holistic

from signloom.api.build import build
from signloom.api.recognizing import recognize
from signloom.api.track import track
from signloom.core.errors import InputError
from signloom.core.notes import notes_to
from signloom.core.skeleton import BODY, HOLISTIC, LEFT_HAND, RIGHT_HAND, SIGNING, Skeleton
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import list_videos
from signloom.data.corpus_reader import CorpusReader
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import read_pose, write_pose
from signloom.formats.skeletons import SKELETONS
from signloom.signs.hands import Hands
from signloom.sources.probing import read_people

SIGN = perform([(0.2, ["book", "tree"])])[0]


def rows(name="coco-wholebody", keypoints=SIGN):
    """(frames, points, 3): x, y and confidence."""
    found = keypoints.to(SKELETONS[name])
    return np.dstack([found.points * (found.confidence[..., None] > 0), found.confidence])


def saved(folder, array):
    np.save(folder / "a.npy", array)
    return folder / "a.npy"


def assert_same_hands(path, within=0.01):
    found, expected = Hands.of(read_people(path)[0].keypoints()), Hands.of(SIGN)
    assert (found.seen == expected.seen).mean() > 0.95
    assert abs(found.points - expected.points)[found.seen & expected.seen].max() < within


def write_with_pose_format(path, components, values):
    header = PoseHeader(0.2, PoseHeaderDimensions(1920, 1080, 0), components)
    with path.open("wb") as file:
        Pose(header, NumPyPoseBody(25, values[:, None, :, :-1], values[:, None, :, -1])).write(file)
    return path


def without(*names):
    return SIGN.to(Skeleton("part", tuple(p for p in SIGNING.points if not set(p) & set(names))))


@pytest.mark.parametrize("name", SKELETONS)
def test_a_skeleton_is_known_by_its_size_and_content(tmp_path, name):
    path = saved(tmp_path, rows(name))
    assert read_people(path)[0].detections.skeleton.name == name
    assert_same_hands(path, 0.1 if name == "holistic-reduced" else 0.01)


def test_the_skeletons_are_those_of_their_makers(tmp_path):
    makers = {"coco-wholebody": cocowholebody_components, "halpe": get_alphapose_components}
    for name, parts in makers.items():
        path = write_with_pose_format(tmp_path / "a.pose", parts(), rows(name))
        named = [p for p in read_pose(path)[0].skeleton.points if p in SIGNING.positions]
        assert named == [p for p in SKELETONS[name].points if p in SIGNING.positions]
        assert_same_hands(path)
    write_pose(path, [SIGN.to(HOLISTIC)])
    reduced = reduce_holistic(Pose.read(path.read_bytes())).header.components
    points = tuple((part.name, point) for part in reduced for point in part.points)
    assert points == SKELETONS["holistic-reduced"].points
    dwpose = [name for _, name in SKELETONS["dwpose"].points]
    assert dwpose[:6] + dwpose[14:16] == [
        *("NOSE", "NECK", "RIGHT_SHOULDER", "RIGHT_ELBOW", "RIGHT_WRIST", "LEFT_SHOULDER"),
        *("RIGHT_EYE", "LEFT_EYE"),
    ]


def with_depth(values):
    return np.dstack([values[..., :2], -values[..., 2]])


def mediapipe_flat(values):
    values = with_depth(values)
    body = np.dstack([values[:, :33], np.ones((len(values), 33))])
    return np.hstack([part.reshape(len(values), -1) for part in (body, values[:, 33:])])


@pytest.mark.parametrize(
    "changed",
    [
        lambda a: a[..., :2].astype(">f8"),
        lambda a: np.asfortranarray(a),
        lambda a: a[:, None],
        lambda a: a[None],
        lambda a: a.reshape(len(a), -1),
        with_depth,
        mediapipe_flat,
        lambda a: np.dstack([with_depth(a), a[..., 2] * (np.arange(543) < 33)]),
        lambda a: np.where(a[..., 2:] > 0, a, np.nan)[..., :2],
        lambda a: np.where(a[..., 2:] > 0, a, -1)[..., :2],
        lambda a: a[:, np.r_[33:522, :33, 522:543]],
        lambda a: a / [480, 480, 1],
        lambda a: (a - [239, 171, 0]) * [0.004, -0.004, 1],
    ],
)
def test_any_layout_and_unit_gives_the_same_hands(tmp_path, changed):
    assert_same_hands(saved(tmp_path, changed(rows("holistic"))))


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_an_npz_gives_scores_a_rate_and_a_skeleton(tmp_path, save):
    values, path, said = rows().repeat(2, axis=0), tmp_path / "a.npz", []
    values[:20, 91:112, 2] = 0.1
    more = {"boxes": np.ones((len(values), 4)), "meta": np.array({}), "skeleton": "COCO-WholeBody"}
    save(path, kp=values[:, None, :, :2], conf=values[:, None, :, 2], fps=50, **more)
    with notes_to(said.append):
        found = read_people(path)[0].keypoints()
    assert (len(found), said) == (len(SIGN), [])
    assert found.part(LEFT_HAND)[1].any(axis=1).tolist() == [False] * 10 + [True] * (len(SIGN) - 10)


def test_a_description_gives_the_rate_and_size_and_a_build_follows_it(tmp_path, cli):
    (tmp_path / "in").mkdir()
    path = saved(tmp_path / "in", rows() / [640, 360, 1])
    assert "read at 25 frames a second" in cli("segment", path, "--out", tmp_path / "a.eaf").err
    for fps in (25, 12.5):
        description = {"fps": fps, "width": 640, "height": 360}
        path.with_name("keypoints.json").write_text(json.dumps(description))
        with Store(build(path.parent, tmp_path / "c", workers=1, features=False).corpus) as store:
            (track,) = CorpusReader(store).tracks.values()
            assert track.keypoints().span.end == pytest.approx(len(SIGN) / fps, abs=0.05)
            assert track.keypoints().points[0, 0] == pytest.approx(SIGN.points[0, 0], abs=0.5)
    path.with_name("keypoints.json").write_text('{"skeleton": "dwpose"}')
    with pytest.raises(InputError, match="133 points a person, and the skeleton dwpose has 134"):
        read_people(path)


@pytest.mark.parametrize("is_demo", [True, False])
def test_mmpose_json_with_two_people(tmp_path, is_demo):
    frames = [
        {
            "frame_id": number + is_demo,
            "instances": [
                {"keypoints": one[:, :2].tolist(), "keypoint_scores": one[:, 2].tolist()}
                for one in (frame, frame * [1, 1, 0.5] + [900, 0, 0])[:: (-1) ** number]
            ],
        }
        for number, frame in enumerate(rows())
    ]
    path = tmp_path / "results_talk.json"
    path.write_text(json.dumps({"meta_info": {}, "instance_info": frames} if is_demo else frames))
    assert len(read_people(path)) == 2
    assert_same_hands(path)


def test_other_arrays_in_a_folder_are_named_and_break_nothing(tmp_path, cli):
    saved(tmp_path, rows())
    np.save(tmp_path / "features.npy", np.ones((40, 1024)))
    np.save(tmp_path / "objects.npy", np.array({}))
    (tmp_path / "notes.json").write_text("{}")
    done = cli("build", tmp_path, "--corpus", tmp_path / "c", "--workers", 1, "--no-features")
    assert done.code == 0
    assert "features.npy" in done.err
    assert "(40, 1024)" in done.err
    with Store(tmp_path / "c") as store:
        assert [video.name for video in list_videos(store)] == ["a"]


def test_four_coordinates_are_read_by_x_and_y(tmp_path):
    parts = cocowholebody_components()
    for part in parts:
        part.format = "XYZKC"
    assert_same_hands(
        write_with_pose_format(tmp_path / "a.pose", parts, rows()[..., [0, 1, 1, 0, 2]])
    )


def test_a_nose_is_estimated_and_other_needed_points_are_named(tmp_path):
    path = tmp_path / "a.pose"
    write_pose(path, [without("NOSE")])
    assert_same_hands(path, 0.1)
    for lacking, cause in [
        (["RIGHT_SHOULDER"], "has no RIGHT_SHOULDER,"),
        ([BODY], "has no LEFT_SHOULDER or RIGHT_SHOULDER"),
        ([LEFT_HAND, RIGHT_HAND, "LEFT_WRIST", "RIGHT_WRIST"], "has no LEFT_HAND_LANDMARKS or"),
    ]:
        write_pose(path, [without(*lacking)])
        with pytest.raises(InputError, match=cause):
            read_people(path)


def test_a_span_of_an_array_is_as_it_is_in_the_whole(tmp_path):
    (person,) = read_people(saved(tmp_path, np.tile(rows() / [480, 480, 1], (20, 1, 1))))
    span = Span(21, 30)
    assert np.array_equal(person.keypoints(span).points, person.keypoints().during(span).points)


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def header_only(shape):
    text = str({"descr": "<f4", "fortran_order": False, "shape": shape}).encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text


def test_bad_arrays_give_their_cause_and_nothing_is_unpickled(tmp_path):
    marker = Marker(tmp_path / "unpickled")
    for content, cause in [
        (saved(tmp_path, np.array(marker)).read_bytes(), "pickled"),
        (pickle.dumps(marker), "not a readable NumPy file"),
        (b"", "not a readable NumPy file"),
        (header_only((10**9, 133, 3)), "24 hours"),
        (header_only((500, 200, 133, 3)), "100 people"),
        (header_only((50, 133, 3)), "cut short"),
        (header_only((50, 17, 3)), "17 points a person"),
        (saved(tmp_path, rows() * 0).read_bytes(), "nobody"),
        (saved(tmp_path, np.random.default_rng(0).random((99, 50, 2))).read_bytes(), "its arms"),
    ]:
        (tmp_path / "a.npy").write_bytes(content)
        with pytest.raises(InputError, match=cause):
            read_people(tmp_path / "a.npy")
    np.savez(tmp_path / "a.npz", keypoints=rows(), fps=np.array(marker))
    with pytest.raises(InputError, match="pickled"):
        read_people(tmp_path / "a.npz")
    with zipfile.ZipFile(tmp_path / "a.npz", "w") as archive:
        archive.writestr("a.npy", header_only((9, 133, 3)))
        archive.infolist()[0].file_size = 5 * 2**30
    with pytest.raises(InputError, match="limit of 4 GB"):
        read_people(tmp_path / "a.npz")
    assert not marker.path.exists()


@given(
    st.sampled_from(["a.npy", "a.npz", "a.json"]),
    st.lists(st.tuples(st.integers(0, 400), st.binary(min_size=1, max_size=4)), max_size=3),
)
def test_spoilt_files_give_keypoints_or_a_clear_error(tmp_path, name, changes):
    values, path = rows("openpose-upper-body")[:3], tmp_path / name
    instance = {"keypoints": values[0, :, :2].tolist(), "keypoint_scores": values[0, :, 2].tolist()}
    saved(tmp_path, values)
    np.savez_compressed(tmp_path / "a.npz", fps=30, keypoints=values)
    (tmp_path / "a.json").write_text(json.dumps([{"frame_id": 0, "instances": [instance]}]))
    content = bytearray(path.read_bytes())
    for place, junk in changes:
        content[place : place + len(junk)] = junk
    path.write_bytes(content)
    try:
        people = read_people(path)
    except InputError as error:
        assert error.cause
    else:
        assert all(np.isfinite(person.keypoints().points).all() for person in people)


def test_a_written_pose_file_names_its_extractor_and_pose_format_opens_it(tmp_path):
    write_pose(tmp_path / "a.pose", [replace(SIGN, extractor="signloom-tracker-2")])
    assert read_people(tmp_path / "a.pose")[0].keypoints().extractor == "signloom-tracker-2"
    assert len(Pose.read((tmp_path / "a.pose").read_bytes()).body.data) == len(SIGN)


def test_a_real_sign_is_the_same_word_in_every_form(data, tmp_path, cli):
    (tracked,) = track(data / "asl-words" / "learn.mkv", tmp_path, workers=1)
    assert "less accurate" not in cli("recognize", tracked.pose, "--sign-language", "ase").err
    with (tmp_path / "reduced.pose").open("wb") as file:
        reduce_holistic(Pose.read(tracked.pose.read_bytes())).write(file)
    (sign,) = read_pose(tracked.pose)
    write_with_pose_format(tmp_path / "coco.pose", cocowholebody_components(), rows(keypoints=sign))
    np.save(tmp_path / "fractions.npy", rows("holistic", sign)[..., :2] / [sign.width, sign.height])
    np.save(tmp_path / "dwpose.npy", rows("dwpose", sign))
    answers = recognize(tmp_path, sign_language="ase")
    assert [answer.predictions[0].label for answer in answers] == ["learn"] * 5
