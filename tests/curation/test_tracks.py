import numpy as np

from signloom.core.time import Span
from signloom.curation.tracks import Stretch, group_segments


def stretch(start, end, person=None, slot=0):
    faces = np.zeros((0, 4)) if person is None else np.eye(4)[[person] * 3]
    return Stretch(Span(start, end), slot, faces.astype(np.float32))


def test_a_jump_cut_keeps_the_track_and_another_person_starts_one():
    stretches = [stretch(0, 5, 0), stretch(5, 9, 0), stretch(9, 12, 1), stretch(12, 15, 0)]
    assert group_segments(stretches) == [[0, 1], [2], [3]]


def test_a_segment_without_a_face_joins_only_a_close_neighbour():
    stretches = [stretch(0, 5, 0), stretch(5, 6), stretch(6, 9, 0), stretch(20, 21)]
    assert group_segments(stretches) == [[0, 1, 2], [3]]


def test_a_dialogue_keeps_its_two_tracks_when_the_people_change_places():
    stretches = [stretch(0, 5, 0), stretch(0, 5, 1, 1), stretch(5, 9, 1), stretch(5, 9, 0, 1)]
    assert group_segments(stretches) == [[0, 3], [1, 2]]


def test_two_views_of_one_person_at_once_are_two_tracks():
    assert group_segments([stretch(0, 5, 0), stretch(0, 5, 0, 1)]) == [[0], [1]]


def test_someone_who_only_resembles_the_signer_starts_a_track():
    first = stretch(0, 5, 0)
    second = Stretch(Span(5, 9), 0, first.faces + np.float32([0, 0.52, 0, 0]))
    assert group_segments([first, second]) == [[0], [1]]
