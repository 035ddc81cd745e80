"""Small corpora of labelled clips, and synthetic signs to fill them with."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Keypoints
from signloom.core.records import Annotation, Layer, Signer, Track, Video
from signloom.core.skeleton import BODY, RIGHT_HAND, SIGNING
from signloom.core.splits import Split
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import add_annotations
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.layers import ensure_layer
from signloom.corpus.tables.signers import ensure_signer
from signloom.corpus.tables.splits import save_split
from signloom.corpus.tables.tracks import add_track
from signloom.corpus.tables.videos import add_video
from signloom.tracking.files import keypoints_of

WORDS = ("apple", "bread", "cheese")
REAL = {"book": ("07069", "07070"), "computer": ("12314", "12320")}


class Clip(NamedTuple):
    name: str
    label: str
    signer: str | None = None
    part: str | None = None
    keypoints: Keypoints | None = None
    span: Span = Span(0, 1)
    path: Path | None = None
    content: str | None = None


def synthetic_sign(word, take=0, frames=24):
    """A right hand whose shape and path the word fixes, and which each take varies a little."""
    rng, noise = np.random.default_rng(list(word.encode())), np.random.default_rng(take)
    points = np.zeros((frames, len(SIGNING), 2), np.float32)
    confidence = np.zeros((frames, len(SIGNING)), np.float32)
    body = SIGNING.indices(BODY, "NOSE", "LEFT_SHOULDER", "RIGHT_SHOULDER")
    hand = SIGNING.components[RIGHT_HAND]
    points[:, body] = [(200, 100), (250, 160), (150, 160)]
    path = np.linspace(*rng.uniform((120, 80), (240, 220), (2, 2)), frames)
    points[:, hand] = path[:, None] + rng.normal(0, 10, (21, 2)) + noise.normal(0, 0.7, (21, 2))
    confidence[:, body] = confidence[:, hand] = 1
    return Keypoints(points, confidence, SIGNING, 400, 400, extractor="synthetic")


def synthetic_clips(parts=("train", "train", "val", "test"), words=WORDS):
    """Each take of the words is by another signer."""
    return [
        Clip(f"{word}{take}", word, f"s{take}", part, synthetic_sign(word, take))
        for take, part in enumerate(parts)
        for word in words
    ]


@cache
def real_clips(data):
    """Two WLASL words by two signers each, all for training."""
    clips = []
    for word, names in REAL.items():
        for name in names:
            path = data / "wlasl100" / "videos" / f"{name}.mp4"
            keypoints = keypoints_of(path)
            middle = len(keypoints) // 2
            span = Span.from_frames(middle - 5, middle + 5)
            clips.append(Clip(name, word, name, "train", keypoints, span, path))
    return clips


def make_corpus(folder, clips):
    with Store(folder, create=True) as store, store.transaction():
        layer = ensure_layer(store, Layer(kind="clip", name="given", origin="import"))
        parts = {}
        for clip in clips:
            content = hashlib.sha256((clip.content or clip.name).encode()).hexdigest()
            video = Video(name=clip.name, path=clip.path, origin="import", content_hash=content)
            video_id = add_video(store, video)
            signer = clip.signer and ensure_signer(store, Signer(key=clip.signer, origin="import"))
            track = add_track(store, Track(video_id=video_id, signer_id=signer, origin="import"))
            record = Annotation(span=clip.span, label=clip.label, track_id=track)
            add_annotations(store, video_id, layer, [record])
            if clip.keypoints:
                save_keypoints(store, track, clip.keypoints.span, [clip.keypoints])
            if clip.part:
                parts[track] = clip.part
        if parts:
            save_split(store, Split(name="given", origin="import", tracks=parts))
    return folder
