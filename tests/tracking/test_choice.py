from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.tracking.choice import Candidate, Head, choose_signers


def person(x, signing, frames=100, first=0, size=50):
    head = Head(x, 100, size)
    return Candidate(first, np.arange(frames) < signing, head, head)


def in_chunks(x, seconds, *bouts, size=50):
    """Someone who is followed for so long in chunks of 20 s, and signs in those spans."""
    signing, head = np.zeros(25 * seconds, bool), Head(x, 100, size)
    for start, end in bouts:
        signing[round(25 * start) : round(25 * end)] = True
    return [Candidate(n, signing[n : n + 500], head, head) for n in range(0, len(signing), 500)]


def chosen(*candidates, people=1):
    choices = choose_signers(candidates, people)
    return [(choice.candidate, choice.frames.start, choice.frames.stop) for choice in choices]


def seconds_kept(*people):
    """For each place, how long it is kept by default."""
    candidates, kept = [one for chunks in people for one in chunks], Counter()
    for choice in choose_signers(candidates):
        kept[candidates[choice.candidate].head.x] += len(choice.frames) / 25
    return dict(kept)


@pytest.mark.parametrize("people", [1, None])
def test_signing_counts_and_not_size(people):
    large, small = person(200, 5, size=200), person(900, 60, size=25)
    assert chosen(large, small, people=people) == [(1, 0, 100)]


@pytest.mark.parametrize("people", [1, None])
def test_a_bystander_does_not_take_over_when_the_signer_leaves(people):
    assert chosen(person(200, 0), person(900, 40, frames=50), people=people) == [(1, 0, 50)]


def test_a_second_signer_does():
    assert chosen(person(200, 100), person(900, 60, frames=60)) == [(1, 0, 60), (0, 60, 100)]


def test_between_equals_the_choice_does_not_hang_on_a_few_frames():
    assert chosen(person(200, 70), person(800, 60)) == [(1, 0, 100)]
    assert chosen(person(200, 60), person(800, 70)) == [(1, 0, 100)]


@pytest.mark.parametrize("people", [1, None])
def test_a_lone_listener_is_kept_unless_the_video_has_its_signer_elsewhere(people):
    assert chosen(person(200, 0), people=people) == [(0, 0, 100)]
    assert chosen(person(200, 0), person(900, 80, first=100), people=people) == [(1, 100, 200)]


def test_one_side_of_a_dialogue_keeps_its_slot_when_alone():
    candidates = [person(200, 50), person(800, 50), person(800, 50, first=100)]
    assert [choice.slot for choice in choose_signers(candidates, 2)] == [0, 1, 1]


@pytest.mark.parametrize("size", [50, 25], ids=["side by side", "inset"])
def test_two_who_take_turns_are_both_kept(size):
    kept = seconds_kept(in_chunks(200, 8, (0, 4)), in_chunks(800, 8, (4, 8), size=size))
    assert kept == {200: 8, 800: 8}


def test_someone_who_only_listens_for_minutes_is_kept_throughout():
    kept = seconds_kept(in_chunks(200, 200, (5, 200)), in_chunks(800, 200, (0, 5)))
    assert kept == {200: 200, 800: 200}


def test_a_listener_who_fidgets_more_than_they_sign_is_kept():
    fidgets = [(start, start + 1.8) for start in range(8, 118, 6)]
    kept = seconds_kept(in_chunks(200, 120, (5, 120)), in_chunks(800, 120, (0, 5), *fidgets))
    assert kept == {200: 120, 800: 120}
    assert seconds_kept(in_chunks(200, 120, (5, 120)), in_chunks(800, 120, *fidgets)) == {200: 120}


def test_two_who_sign_at_once_are_both_kept():
    kept = seconds_kept(in_chunks(200, 40, (0, 36)), in_chunks(800, 40, (2, 40)))
    assert kept == {200: 40, 800: 40}


@pytest.mark.parametrize("size", [50, 150], ids=["beside", "behind an inset"])
def test_a_presenter_who_gestures_is_no_signer_even_while_the_interpreter_lags(size):
    gestures = [(0, 4), *((start, start + 5) for start in range(10, 60, 10))]
    presenter, interpreter = in_chunks(200, 60, *gestures, size=size), in_chunks(900, 60, (4, 60))
    assert seconds_kept(presenter, interpreter) == {900: 60}


def test_someone_who_signs_in_passing_is_no_signer():
    signer = in_chunks(200, 60, (0, 30), (32, 60))
    assert seconds_kept(signer, in_chunks(800, 60, (30, 32))) == {200: 60}
    cutaway = [person(800, 25, frames=50, first=1500)]
    assert seconds_kept(signer, cutaway) == {200: 60}


def test_someone_who_walks_about_stays_one_signer():
    heads = [Head(x, 100, 50) for x in (100, 400, 700, 900)]
    walk = [Candidate(500 * n, np.full(500, n != 1), *heads[n : n + 2]) for n in range(3)]
    assert [(c.candidate, c.slot) for c in choose_signers(walk)] == [(0, 0), (1, 0), (2, 0)]


@given(
    st.lists(st.tuples(*map(st.integers, (0, 0, 1, 0), (1000, 80, 80, 80))), max_size=8),
    st.sampled_from([None, 1, 2, 3]),
)
def test_a_slot_never_holds_two_people_at_once(rows, people):
    candidates = [person(*row) for row in rows]
    choices = choose_signers(candidates, people)
    uses = Counter((choice.slot, frame) for choice in choices for frame in choice.frames)
    assert set(uses.values()) <= {1}
    assert all(set(c.frames) <= set(candidates[c.candidate].frames) for c in choices)
    assert all(choice.slot < (people or len(rows)) for choice in choices)
