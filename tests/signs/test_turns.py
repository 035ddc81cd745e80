"""The conversations are synthetic: drawn signers who take turns."""

from itertools import cycle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.conversations import SignedSentence, compose
from signloom.core.box import Box
from signloom.core.records import Annotation, Layer, Track, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations, replace_annotations
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.tracks import TURNS, replace_tracks, set_turns, track_at
from signloom.corpus.tables.videos import add_video
from signloom.datasets.drawn_signer import perform
from signloom.signs.boundaries import measure_motion, merge_motions
from signloom.signs.turns import conversation_motion, find_turns

LEFT, RIGHT = Box(0, 0, 0.5, 1), Box(0.5, 0, 1, 1)


def sentence(text):
    keypoints, (span,) = perform([(0.2, text.split())])
    return SignedSentence(keypoints.during(span), text)


@pytest.mark.parametrize("listening", ["frozen", "resting", "fidgeting"])
def test_each_sentence_lies_in_its_signers_turn(listening):
    script = [cycle([sentence("my book is red today")]), cycle([sentence("thank you very much")])]
    dialogue = compose(script, [1, 3, 2, 1, 1, 1], listening, np.random.default_rng(0))
    turns = find_turns([measure_motion(person) for person in dialogue.people])
    tracks = [
        Track(video_id=1, id=n, meta={TURNS: list(map(list, t))}) for n, t in enumerate(turns)
    ]
    assert [track_at(tracks, cue.span).id for cue in dialogue.cues] == dialogue.signers


def test_one_person_has_no_handover():
    motion = measure_motion(sentence("my book is red").keypoints)
    alone = conversation_motion([motion])
    assert not alone.handover.any()
    assert np.array_equal(alone.height, merge_motions([motion]).height)


@given(st.lists(st.integers(1, 9), min_size=2, max_size=12), st.data())
def test_a_span_inside_a_turn_goes_to_its_holder(lengths, data):
    edges = np.cumsum([0, *lengths]).tolist()
    turns = [[edges[n], edges[n + 1]] for n in range(len(lengths))]
    tracks = [Track(video_id=1, id=who, meta={TURNS: turns[who::2]}) for who in (0, 1)]
    number = data.draw(st.integers(0, len(turns) - 1))
    assert track_at(tracks, Span(*turns[number]).padded(-0.3)).id == number % 2


def test_a_pause_goes_to_the_nearest_turn_and_never_to_someone_absent():
    early = Track(video_id=1, id=1, span=Span(0, 20), meta={TURNS: [[0, 4]]})
    late = Track(video_id=1, id=2, span=Span(0, 12), meta={TURNS: [[10, 12]]})
    assert [track_at([early, late], Span(t, t + 1)).id for t in (5, 8, 13)] == [1, 2, 1]


@pytest.mark.parametrize(
    ("boxes", "owners"), [([RIGHT, LEFT], [LEFT, RIGHT]), ([RIGHT], [None, RIGHT])]
)
def test_tracking_again_keeps_records_on_their_side_of_the_picture(tmp_path, boxes, owners):
    with Store(tmp_path / "corpus", create=True) as store:
        video = add_video(store, Video(name="talk"))
        short = [Track(video_id=video, span=Span(0, 4), box=box) for box in (LEFT, RIGHT)]
        old = replace_tracks(store, video, short)
        set_turns(store, video, {old[0]: [Span(0, 2)], old[1]: [Span(2, 4)]})
        layer = ensure_layer(store, Layer(kind="clip", name="glosses", origin="import"))
        clips = [Annotation(span=Span(n, n + 1), track_id=track) for n, track in enumerate(old)]
        replace_annotations(store, video, layer, clips)
        long = [Track(video_id=video, span=Span(0, 60), box=box) for box in boxes]
        places = dict(zip(replace_tracks(store, video, long), boxes, strict=True))
        assert [places.get(clip.track_id) for clip in list_annotations(store, "clip")] == owners
