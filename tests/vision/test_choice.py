from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from signloom.vision.tracker.choice import Candidate, choose_signers
from signloom.vision.tracker.detection import tile_levels
from signloom.vision.tracker.squares import Square


def person(number, x, signing, frames=100, first=0, size=50):
    return Candidate(number, first, [n < signing for n in range(frames)], Square(x, 100, size))


def chosen(*candidates, people=1, home=None):
    choices = choose_signers(candidates, people, 1000, lambda: home)
    return [(choice.number, choice.frames.start, choice.frames.stop) for choice in choices]


def test_signing_counts_and_not_size():
    assert chosen(person(0, 200, 5, size=200), person(1, 900, 60, size=25)) == [(1, 0, 100)]


def test_a_bystander_does_not_take_over_when_the_signer_leaves():
    assert chosen(person(0, 200, 0), person(1, 900, 40, frames=50)) == [(1, 0, 50)]


def test_a_second_signer_does():
    assert chosen(person(0, 200, 100), person(1, 900, 60, frames=60)) == [(1, 0, 60), (0, 60, 100)]


def test_between_equals_the_choice_does_not_hang_on_a_few_frames():
    assert chosen(person(0, 200, 70), person(1, 800, 60)) == [(1, 0, 100)]
    assert chosen(person(0, 200, 60), person(1, 800, 70)) == [(1, 0, 100)]


def test_a_lone_listener_is_kept_unless_the_video_has_its_signer_elsewhere():
    assert chosen(person(0, 200, 0)) == [(0, 0, 100)]
    assert chosen(person(0, 200, 0), home=Square(900, 100, 50)) == []


def test_one_side_of_a_dialogue_keeps_its_slot_when_alone():
    assert [choice.slot for choice in choose_signers([person(0, 800, 50)], 2, 1000)] == [1]


@given(
    st.lists(st.tuples(*map(st.integers, (0, 0, 1, 0), (1000, 80, 80, 80))), max_size=8),
    st.integers(1, 3),
)
def test_a_slot_never_holds_two_people_at_once(rows, people):
    candidates = [person(number, *row) for number, row in enumerate(rows)]
    choices = choose_signers(candidates, people, 1000)
    uses = Counter((choice.slot, frame) for choice in choices for frame in choice.frames)
    assert set(uses.values()) <= {1}
    assert all(set(c.frames) <= set(candidates[c.number].frames) for c in choices)


@given(st.integers(1, 4000), st.integers(1, 4000), st.floats(0, 1), st.floats(0, 1))
def test_every_level_of_tiles_covers_the_picture(width, height, across, down):
    for tiles in tile_levels(width, height, max(20, min(width, height) / 26)):
        gaps = [max(abs(t.x - across * width), abs(t.y - down * height)) / t.size for t in tiles]
        assert min(gaps) <= 0.5 + 1e-9


@given(st.floats(-500, 500), st.floats(-500, 500), st.floats(5, 900), st.floats(-7, 7))
def test_points_return_from_a_crop_to_where_they_were(x, y, size, angle):
    square, points = Square(x, y, size, angle), np.array([[3, 4], [200, -50]], np.float32)
    assert np.allclose(square.to_picture(square.to_crop(points, 224), 224), points, atol=0.01)
