import numpy as np
import pytest

from benchmarks.interpreting import speak
from signloom.core.records import Layer, Sentence, Track, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.sentences import add_sentences, list_sentences
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.pipeline.runner import run_stage
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.pipeline.stages import align
from signloom.workers.pool import Workers
from tests.alignment.signer import hits, programme, signer

TRUTH = programme(12)
SPOKEN = speak(TRUTH, np.random.default_rng(0))
SWAP = round(TRUTH[6].start - 0.5)


@pytest.fixture
def store(tmp_path):
    """Two interpreters in turn; the second leaves the last sentence out."""
    keypoints = signer(TRUTH[:-1], TRUTH[-1].end + 5)
    with Store(tmp_path, create=True) as store, store.exclusive():
        with store.transaction():
            video = add_video(store, Video(name="news"))
            for span in (Span(0, SWAP), Span(SWAP, keypoints.span.end)):
                save_keypoints(
                    store, add_track(store, Track(video_id=video, span=span)), span, [keypoints]
                )
            sentences = [
                Sentence(text=cue.text, timings={"subtitle": cue.span}, cue_index=n, track_id=1)
                for n, cue in enumerate(SPOKEN)
            ]
            add_sentences(
                store, video, ensure_layer(store, Layer(kind="sentence", name="s")), sentences
            )
        yield store


def run(store):
    with Workers.in_this_process() as workers:
        return run_stage(Build(store, BuildSettings()), align, workers)


def test_times_stand_side_by_side(store):
    assert (run(store), run(store)) == (1, 0)
    sentences = list(list_sentences(store))
    assert hits(TRUTH[:-1], sentences[:-1]) == 1
    assert np.allclose([s.timings["subtitle"] for s in sentences], [cue.span for cue in SPOKEN])
    assert [s.signed for s in sentences] == [True] * 11 + [False]
    assert [s.track_id for s in sentences] == [1] * 6 + [2] * 6


def test_a_persons_time_steers_the_rest_but_never_its_own_score(store, cli):
    run(store)
    wrong = list(list_sentences(store))[3]
    decide(store, "a", "sentence", wrong.id, span=TRUTH[4].span)
    assert align.realign(store, 1)() >= 1
    fixed, following = list(list_sentences(store))[3:5]
    assert fixed.span == TRUTH[4].span
    assert fixed.timings["aligned"] == wrong.timings["aligned"]
    assert following.span.start >= fixed.span.end
    assert cli("score", "aligner", "--corpus", store.folder, "--json").json["f1@0.50"] == 0


def test_a_persons_word_on_what_is_signed_survives(store):
    run(store)
    sentences = list(list_sentences(store))
    decide(store, "a", "sentence", sentences[0].id, signed=False)
    decide(store, "a", "sentence", sentences[-1].id, signed=True)
    assert run(store) == 1
    assert [s.signed for s in list_sentences(store)] == [False] + [True] * 11
