"""A small corpus of the synthetic signer, one of whose recordings a person has glossed."""

import shutil

import numpy as np
import pytest

import signloom
from signloom.core.time import FPS, Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose

WORDS = ["apple", "book", "cat", "door", "egg", "fish", "gate", "hat"]


def story(path, seed, sentences=8, words=WORDS):
    """Write sentences of five signs. Gives each sign's span and word, and the sentences' spans."""
    rng = np.random.default_rng(seed)
    phrases = [(0.8, rng.choice(words, 5).tolist()) for _ in range(sentences)]
    keypoints, spans = perform(phrases)
    keypoints.points[:] += rng.normal(0, 0.3, keypoints.points.shape)
    path.parent.mkdir(exist_ok=True)
    write_pose(path, [keypoints])
    signs = [
        (Span.from_frames(first := round(span.start * FPS) + 8 + 16 * place, first + 12), word)
        for span, (_, phrase) in zip(spans, phrases, strict=True)
        for place, word in enumerate(phrase)
    ]
    return signs, spans


def place_of(store, name):
    """The ids of a video and of its track."""
    [video] = [video for video in list_videos(store) if video.name == name]
    return video.id, list_tracks(store, video_id=video.id)[0].id


@pytest.fixture(scope="package")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("glossed")
    signs = {
        name: story(folder / "videos" / f"{name}.pose", seed)[0]
        for seed, name in enumerate(["taught", "fresh"])
    }
    signloom.build(folder / "videos", folder / "bare", workers=1)
    shutil.copytree(folder / "bare", folder / "corpus")
    with Store(folder / "corpus") as store:
        for span, word in signs["taught"]:
            add_gloss(store, "Ada", *place_of(store, "taught"), span, word)
    signloom.build(folder / "videos", folder / "corpus", workers=1)
    return folder, signs


@pytest.fixture
def corpus(made, tmp_path):
    return shutil.copytree(made[0] / "corpus", tmp_path / "corpus")
