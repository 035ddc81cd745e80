"""Scenes with several people are synthetic: real single-person videos, pasted together."""

from collections import Counter
from itertools import chain, islice, repeat

import numpy as np
import pytest

from benchmarks.scenes import paste, pictures, talking_face
from signloom.core.box import Box
from signloom.core.errors import UsageError
from signloom.core.skeleton import BODY, FACE, HOLISTIC, LEFT_HAND, RIGHT_HAND
from signloom.core.time import Span
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.tracking.files import only_file, track_files
from signloom.vision.tracker.follow import follow_people
from signloom.vision.tracker.hands import measure_hand
from signloom.vision.tracker.networks import (
    FACE_DETECTOR,
    HAND_LANDMARKS,
    LITE_HAND_LANDMARKS,
    Network,
)
from signloom.vision.tracker.segments import TrackingOptions
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.talking_head import follow_face
from signloom.vision.tracker.view import FrameView

HALVED = TrackingOptions(stride=2)
WRISTS = HOLISTIC.indices(BODY, "LEFT_WRIST", "RIGHT_WRIST")


def talk(data, number, start=2.0):
    return pictures(data / f"how2sign/episodes/talk{number}.mp4", start)


def video(folder, frames, count=30):
    write_video(folder / "scene.mp4", islice(frames, count), preset="ultrafast")
    return folder / "scene.mp4"


def side_by_side(left, right):
    return map(np.hstack, zip(left, right, strict=False))


def signers(path, **options):
    """By slot, the pieces of those who are taken for signers."""
    with only_file(track_files([path], TrackingOptions(**options), workers=0)) as file:
        return [list(file.signers.pieces(slot)) for slot in sorted(file.signers.slots())]


def noses(keypoints):
    return keypoints.points[:, 0, 0]


def found(keypoints, part):
    return keypoints.part(part)[1].any(axis=1)


class Recorder(list):
    def see(self, frame, sightings):
        self.append((frame.index, sightings))


@pytest.fixture(scope="module")
def followed(data):
    seen = Recorder()
    (segment,) = follow_people(
        data / "how2sign/episodes/talk15.mp4", Span(2, 3.2), observers=[seen]
    )
    return segment, seen


def test_one_signer_gives_every_part_in_every_frame(followed):
    keypoints = followed[0].keypoints
    assert (keypoints.span, keypoints.skeleton) == (Span(2, 3.2), HOLISTIC)
    assert followed[0].signing.mean() > 0.5
    assert all(found(keypoints, part).mean() > 0.9 for part in (BODY, FACE, LEFT_HAND, RIGHT_HAND))
    assert np.abs(keypoints.handshape).max() <= 1


def test_each_hand_lies_at_its_own_wrist(followed):
    keypoints = followed[0].keypoints
    for side, part in enumerate((LEFT_HAND, RIGHT_HAND)):
        reach = np.linalg.norm(keypoints.part(part)[0][:, :1] - keypoints.points[:, WRISTS], axis=2)
        assert (reach.argmin(axis=1) == side)[found(keypoints, part)].mean() > 0.9


@pytest.mark.parametrize("network", [HAND_LANDMARKS, LITE_HAND_LANDMARKS])
def test_a_left_hand_looks_left_and_a_right_hand_does_not(data, followed, network):
    keypoints = followed[0].keypoints
    frames = read_frames(data / "how2sign/episodes/talk15.mp4", Span(2, 3.2))
    views = [FrameView(frame) for frame in islice(frames, 0, None, 5)]
    for part, expected in (LEFT_HAND, 1), (RIGHT_HAND, 0):
        squares = [Square.around(hand, 0).scaled(1.8) for hand in keypoints.part(part)[0][::5]]
        hands = map(measure_hand, views, squares, repeat(network))
        assert np.median([hand.leftness for hand in hands]) == pytest.approx(expected, abs=0.3)


@pytest.fixture
def runs(monkeypatch):
    """How often each network has run."""
    counts, run = Counter(), Network.__call__

    def counted(network, *arguments):
        counts[network] += 1
        return run(network, *arguments)

    monkeypatch.setattr(Network, "__call__", counted)
    return counts


def test_the_lite_network_measures_most_large_hands_and_no_small_ones(data, tmp_path, runs):
    follow_people(video(tmp_path, talk(data, 15), 20))
    assert runs[LITE_HAND_LANDMARKS] > runs[HAND_LANDMARKS] > 0
    runs.clear()
    follow_people(video(tmp_path, (picture[::2, ::2] for picture in talk(data, 15)), 10))
    assert runs[HAND_LANDMARKS] > runs[LITE_HAND_LANDMARKS] == 0


def test_a_signer_is_found_on_entering_a_part_of_the_picture_that_was_still(data, tmp_path, runs):
    wall, other = np.full((480, 1440, 3), 90, np.uint8), next(talk(data, "07"))
    still = paste(wall, other, 0, 0, 480)
    entered = (paste(still, picture, 1280, 320, 160) for picture in talk(data, 15))
    scene = video(tmp_path, chain(repeat(still, 76), entered), 90)
    follow_people(scene, Span(0, 1))
    first_search = runs.pop(FACE_DETECTOR)
    _, newcomer = follow_people(scene)
    assert newcomer.keypoints.start < 3.3 and noses(newcomer.keypoints).min() > 1280
    assert first_search < runs[FACE_DETECTOR] < 1.5 * first_search


def test_observers_see_every_frame_with_the_segments_number(followed):
    segment, seen = followed
    assert [index for index, _ in seen] == list(range(50, 80))
    assert {sighting.number for _, (sighting,) in seen} == {segment.number}
    assert np.allclose(seen[0][1][0].face, segment.keypoints.part(FACE)[0][0])


def test_every_other_frame_gives_nearly_the_same_hands_at_the_same_times(data, followed):
    (segment,) = follow_people(data / "how2sign/episodes/talk15.mp4", Span(2, 3.2), HALVED)
    halved, whole = segment.keypoints, followed[0].keypoints.frames(0, 29)
    assert halved.span == Span.from_frames(50, 79)
    assert set(halved.part(RIGHT_HAND)[1].ravel()) <= {0, 1}
    ours, theirs = halved.part(RIGHT_HAND)[0], whole.part(RIGHT_HAND)[0]
    early, on_time, late = (
        np.median(np.linalg.norm(ours - np.roll(theirs, shift, 0), axis=2)) for shift in (-1, 0, 1)
    )
    assert on_time < 0.7 * min(early, late)


def test_a_frame_between_a_hand_and_none_has_none(data):
    (segment,) = follow_people(data / "wlasl100/videos/56849.mp4", None, HALVED)
    seen = found(segment.keypoints, RIGHT_HAND)
    assert 0 < seen.mean() < 1
    assert (seen[1::2] == seen[:-1:2] & seen[2::2]).all()
    assert (segment.keypoints.handshape[:, 1].any(axis=1) == seen).all()


def test_several_cores_give_the_same_points(data, followed):
    options = TrackingOptions(cores=2)
    (segment,) = follow_people(data / "how2sign/episodes/talk15.mp4", Span(2, 2.2), options)
    first, expected = segment.keypoints.points[0], followed[0].keypoints.points[0]
    assert np.abs(first - expected).max() < 1


def test_a_mirror_image_has_the_same_handshape_on_the_other_side(data, followed, tmp_path):
    (mirror,) = follow_people(video(tmp_path, (p[:, ::-1] for p in talk(data, 15))))
    shapes, mirrored = followed[0].keypoints.handshape, mirror.keypoints.handshape[:, ::-1]
    alike = np.median(np.linalg.norm(shapes - mirrored, axis=2))
    assert alike < 0.6 * np.median(np.linalg.norm(shapes - np.roll(mirrored, 15, 0), axis=2))


def test_a_hand_out_of_view_is_missing_and_not_invented(data):
    (segment,) = follow_people(data / "wlasl100/videos/56849.mp4")
    assert not found(segment.keypoints, LEFT_HAND).any()
    assert not segment.keypoints.handshape[:, 0].any()
    assert 0.4 < found(segment.keypoints, RIGHT_HAND).mean() < 0.8


@pytest.mark.parametrize("clip", ["26719", "63236"], ids=["edge-on", "before the face"])
def test_a_hand_held_at_the_head_is_found_at_its_wrist(data, clip):
    (segment,) = follow_people(data / f"wlasl100/videos/{clip}.mp4", Span(0, 0.8))
    keypoints = segment.keypoints
    assert found(keypoints, RIGHT_HAND).mean() > 0.8
    apart = keypoints.part(RIGHT_HAND)[0][:, 0] - keypoints.points[:, WRISTS[1]]
    assert np.median(np.linalg.norm(apart, axis=1)) < 15


@pytest.mark.parametrize("clip", ["67420", "67159"])
def test_a_bare_neck_is_no_hand(data, clip):
    (segment,) = follow_people(data / f"wlasl100/videos/{clip}.mp4")
    assert found(segment.keypoints, LEFT_HAND).mean() < 0.1


def test_a_long_face_gets_its_mesh(data):
    (segment,) = follow_people(data / "wlasl100/videos/05741.mp4", Span(0, 0.4))
    assert found(segment.keypoints, FACE).all()


def test_arms_across_the_face_are_no_cut(data):
    assert len(follow_people(data / "wlasl100/videos/05729.mp4")) == 1


def test_a_small_inset_signer_wins_over_a_large_still_person_and_outlasts_a_cut(data, tmp_path):
    canvas = np.full((576, 1024, 3), 60, np.uint8)
    shots = [paste(canvas, next(talk(data, n)), x, 0, 576) for n, x in (("06", 0), ("05", 150))]
    behind = chain(repeat(shots[0], 20), repeat(shots[1]))
    frames = (paste(b, s, 864, 416, 160) for b, s in zip(behind, talk(data, 15), strict=False))
    ((keypoints,),) = signers(video(tmp_path, frames, 40))
    assert len(keypoints) == 40
    assert noses(keypoints).min() > 864
    assert found(keypoints, RIGHT_HAND).mean() > 0.8


def test_both_sides_of_a_dialogue_or_the_one_in_a_box(data, tmp_path):
    path = video(tmp_path, side_by_side(talk(data, 15), talk(data, "05")), 20)
    (left,), (right,) = signers(path, people=2)
    assert noses(left).max() < 480 < noses(right).min()
    ((boxed,),) = signers(path, region=Box(0.5, 0, 1, 1))
    assert np.abs(noses(boxed) - noses(right)).max() < 12
    with pytest.raises(UsageError, match="box"):
        follow_people(path, None, TrackingOptions(region=Box(0.5, 0, 0.501, 1)))


def test_another_person_in_the_same_place_starts_a_new_segment(data, tmp_path):
    frames = chain(islice(talk(data, 15), 20), talk(data, "06"))
    segments = follow_people(video(tmp_path, frames, 40))
    assert [segment.keypoints.span for segment in segments] == [Span(0, 0.8), Span(0.8, 1.6)]


def test_the_signer_is_found_again_in_the_first_frame_after_a_cutaway(data, tmp_path):
    signer, blank = talk(data, 15), np.full((480, 480, 3), 40, np.uint8)
    frames = chain(islice(signer, 15), repeat(blank, 33), signer)
    segments = follow_people(video(tmp_path, frames, 63))
    assert [segment.keypoints.span for segment in segments] == [Span(0, 0.6), Span(1.92, 2.52)]


def test_a_chunk_keeps_to_the_regular_signer_while_they_rest(data, tmp_path, monkeypatch):
    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 1.0)
    regular = chain(repeat(next(talk(data, 15)), 25), talk(data, 15))
    guest = chain(islice(talk(data, "05"), 25), repeat(next(talk(data, "05"))))
    (pieces,) = signers(video(tmp_path, side_by_side(regular, guest), 100), people=1)
    assert pieces[0].span == Span(0, 1)
    assert max(noses(piece).max() for piece in pieces) < 480


def test_nobody_gives_nothing(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (10, 90, 120, 3), np.uint8)
    assert follow_people(path := video(tmp_path, noise)) == []
    assert follow_face(path) is None


def test_hands_with_no_body_give_nothing(data, tmp_path):
    assert follow_people(video(tmp_path, (p[290:, 150:390] for p in talk(data, 15)), 10)) == []


def test_a_talking_head_does_not_sign_and_has_a_face(data, tmp_path):
    path = video(tmp_path, talking_face(data / "grid/videos/bbaf2n.mp4", 2.0), 15)
    assert not any(segment.signing.any() for segment in follow_people(path))
    face = follow_face(path)
    assert found(face, FACE).all()
    assert not found(face, BODY).any()
