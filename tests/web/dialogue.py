"""A synthetic dialogue of keypoints only, with proposed signs and no glosses."""

from dataclasses import replace

import numpy as np

from signloom.core.box import Box
from signloom.core.records import Annotation, Layer, Sentence, Signer, Track, Video
from signloom.core.time import FPS, Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.proposals import PROPOSED_SIGNS, replace_proposals
from signloom.corpus.tables.sentences import add_sentences
from signloom.corpus.tables.signers import ensure_signer
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.datasets.drawn_signer import perform

PHRASES = [["apple", "book", "apple", "cat"], ["book", "apple", "door", "apple"]] * 2
WORDS = [word for phrase in PHRASES for word in phrase]
BOXES = Box(0, 0, 0.5, 1), Box(0.5, 0, 1, 1)


def make_dialogue(folder):
    """Video 1, in which tracks 1 and 2 both sign `WORDS`. Gives the signs' spans."""
    keypoints, sentences = perform([(0.8, phrase) for phrase in PHRASES])
    firsts = [round(span.start * FPS) + 8 + 16 * n for span in sentences for n in range(4)]
    spans, whole = [Span.from_frames(first, first + 12) for first in firsts], keypoints.span
    with Store(folder, create=True) as store:
        add_video(store, Video(name="chat", kind="keypoints", duration=whole.end))
        for side, name in enumerate(["Left", "Right"]):
            signer = ensure_signer(store, Signer(key=name))
            track = Track(video_id=1, span=whole, box=BOXES[side], signer_id=signer)
            points = keypoints.points + np.float32([side * keypoints.width, 0])
            own = replace(keypoints, points=points, width=2 * keypoints.width)
            save_keypoints(store, add_track(store, track), whole, [own])
        signs = [Annotation(span=span, track_id=track) for track in (1, 2) for span in spans]
        replace_proposals(store, 1, PROPOSED_SIGNS, signs)
        lines = [
            Sentence(text=" ".join(words), timings={"subtitle": span}, cue_index=n, track_id=1)
            for n, (words, span) in enumerate(zip(PHRASES, sentences, strict=True))
        ]
        add_sentences(store, 1, ensure_layer(store, Layer(kind="sentence", name="text")), lines)
    return spans
