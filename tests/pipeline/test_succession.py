"""Who is who when a video is tracked again. Faces and keypoints are synthetic."""

import pytest

from signloom.core.box import Box
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide, list_decisions, undo
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.stages import mark_done
from signloom.corpus.tables.tracks import replace_tracks
from signloom.corpus.tables.videos import add_video
from signloom.pipeline.succession import signers_handed_on
from tests.drawn import swaying_take
from tests.pipeline.shelf import PEOPLE, near


def track_again(shelf, video_id, *places, keypoints=None):
    """Each place is a span, a box and a face. Gives the new tracks' signers after a build."""
    store = shelf.store
    tracks = [Track(video_id=video_id, span=span, box=box) for span, box, _ in places]
    with store.transaction(), signers_handed_on(store, video_id):
        ids = replace_tracks(store, video_id, tracks)
        for track_id, (*_, face) in zip(ids, places, strict=True):
            shelf.set_face(track_id, face)
            if keypoints:
                save_keypoints(store, track_id, keypoints.span, [keypoints])
        mark_done(store, "pixels", video_id, str(shelf.rng.random()), None)
    shelf.build()
    return [shelf.who()[track_id] for track_id in ids]


def test_a_file_that_now_shows_someone_else_is_looked_at_again(shelf):
    one, other = shelf.fill(range(2))
    shelf.build()
    decide(shelf.store, "tester", "signer", shelf.who()[other].id, name="Anna")
    assert track_again(shelf, 2, (Span(0, 2), None, PEOPLE[0])) == [shelf.who()[one]]


@pytest.mark.parametrize("face", [near(0, 0.2), near(0, 0.6), None], ids=["same", "poor", "none"])
def test_a_name_outlasts_a_new_encoding_of_the_only_video(shelf, face):
    track, take = shelf.add("a", near(0, 0)), swaying_take(["apple"], 0)
    save_keypoints(shelf.store, track, take.span, [take])
    shelf.build()
    decide(shelf.store, "tester", "signer", 1, name="Anna")
    (signer,) = track_again(shelf, 1, (Span(0, 2), None, face), keypoints=take)
    assert (signer.key, signer.name) == ("signer-1", "Anna")


def test_an_assignment_outlasts_a_tracker_that_cuts_and_frames_differently(shelf):
    left, right = Box(0, 0, 0.5, 1), Box(0.5, 0, 1, 1)
    shelf.add("a", PEOPLE[0])
    video_id = add_video(shelf.store, Video(name="dialogue"))
    twin = shelf.add_track(Track(video_id=video_id, span=Span(0, 40), box=left), near(0, 0.1))
    shelf.add_track(Track(video_id=video_id, span=Span(0, 40), box=right), PEOPLE[1])
    shelf.build()
    decision = decide(shelf.store, "tester", "track", twin, signer="twin")
    pieces = [(Span(n, n + 10), Box(0.2, 0, 0.3, 0.5), near(0, 0.1)) for n in (0, 10, 20, 30)]
    found = track_again(shelf, video_id, (Span(0, 9), right, PEOPLE[1]), *pieces)
    assert [signer.key for signer in found] == ["signer-2", *["twin"] * 4]
    (assignment,) = list_decisions(shelf.store, subject="track")
    assert shelf.who()[assignment.row_id].key == "twin"
    undo(shelf.store, "tester", decision)
    assert shelf.who()[assignment.row_id].key == "signer-1"
