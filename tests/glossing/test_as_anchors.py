"""Suggested glosses draw a cue to its words, where the motion would fit other sentences as well."""

import numpy as np
import pytest

import signloom
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.sentences import list_sentences
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from tests.glossing.conftest import WORDS


@pytest.fixture
def talk(tmp_path):
    """Sentences of one length. Their subtitles come a whole sentence earlier than usual."""
    rng = np.random.default_rng(0)
    phrases = [rng.choice(WORDS, 3, replace=False).tolist() for _ in range(16)]
    keypoints, spans = perform([(0.8, words) for words in phrases])
    early = spans[1].start - spans[0].start + 2
    cues = [
        Cue(*span.shifted(-early), f"The {' and the '.join(words)}.")
        for span, words in zip(spans, phrases, strict=True)
    ]
    (tmp_path / "new").mkdir()
    write_pose(tmp_path / "new/talk.pose", [keypoints])
    write_vtt(tmp_path / "new/talk.vtt", cues[4:-4])
    return tmp_path / "new/talk.pose", tmp_path / "new/talk.vtt", spans[4:-4]


def right(truth, found):
    return [true.iou(Span(*span)) >= 0.5 for true, span in zip(truth, found, strict=True)]


def test_in_a_single_file(talk, made, corpus):
    video, subtitles, truth = talk
    for teacher, expected in ((made[0] / "bare", False), (corpus, True)):
        found = signloom.align(video, subtitles, corpus=teacher, workers=1)
        assert set(right(truth, [(cue.start, cue.end) for cue in found])) == {expected}


def test_in_one_build(talk, corpus):
    video, _, truth = talk
    signloom.build(video.parent, corpus, workers=1)
    with Store(corpus) as store:
        assert all(right(truth, [sentence.span for sentence in list_sentences(store)]))
