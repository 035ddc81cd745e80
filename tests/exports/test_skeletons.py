"""Video that is drawn from keypoints. The signing is synthetic."""

import numpy as np
import pytest

from signloom.api.build import build
from signloom.api.exporting import export
from signloom.core.records import Cue
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import add_gloss
from signloom.corpus.decisions.log import decide
from signloom.corpus.store.database import Store
from signloom.corpus.tables.tracks import list_tracks
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.formats.subtitles import write_vtt
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from signloom.media.figure import drawn_pictures
from signloom.workers.pool import Workers

GREEN, ORANGE, BLUE = (0, 255, 0), (255, 170, 50), (70, 190, 255)
KEYPOINTS, [SPAN] = perform([(0.5, ["snow", "melts", "fast"])])


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    for module in ("build", "exporting"):
        monkeypatch.setattr(f"signloom.api.{module}.Workers", lambda *_: Workers.in_this_process())


@pytest.fixture
def corpus(tmp_path):
    """One talk as a green video with keypoints beside it, and one as keypoints alone."""
    write_video(tmp_path / "in/filmed.mp4", np.full((len(KEYPOINTS), 36, 48, 3), GREEN, np.uint8))
    write_pose(tmp_path / "in/filmed.keypoints.pose", [KEYPOINTS])
    write_pose(tmp_path / "in/bare.pose", [KEYPOINTS.mirrored()])
    for name in ("filmed", "bare"):
        write_vtt(tmp_path / f"in/{name}.vtt", [Cue(*SPAN, "Snow melts fast.")])
    return build(tmp_path / "in", tmp_path / "corpus").corpus


def pictures_of(folder, name):
    [path] = folder.rglob(f"{name}*.mp4")
    return np.array([frame.rgb() for frame in read_frames(path)])


def places_of(colour, picture):
    return np.argwhere(np.abs(picture.astype(int) - colour).sum(-1) < 70)


def test_keypoints_are_drawn_by_default_and_video_on_request(corpus, tmp_path, cli):
    command = ("export", "clips", "--corpus", corpus, "--out", tmp_path / "out", "--size", 200)
    run = cli(*command, "--no-blur")
    assert (run.code, "can still identify" in run.err) == (0, True)
    assert len(places_of(GREEN, pictures_of(tmp_path / "out", "filmed")[20])) == 200 * 200
    assert len(places_of(ORANGE, pictures_of(tmp_path / "out", "bare")[20])) > 5
    assert cli(*command, "--skeleton").code == 0
    drawn = pictures_of(tmp_path / "out", "filmed")
    assert not len(places_of(GREEN, drawn))
    right, left = (places_of(colour, drawn[20])[:, 1].mean() for colour in (ORANGE, BLUE))
    assert right < left
    (tmp_path / "out/earlier.mp4").touch()
    assert "earlier.mp4" in cli(*command, "--skeleton").err


def test_what_is_marked_as_inappropriate_is_not_drawn(corpus, tmp_path):
    with Store(corpus) as store:
        for track in list_tracks(store):
            _, marked = add_gloss(store, "a", track.video_id, track.id, Span(1, 1.4), "RUDE")
            decide(store, "a", "annotation", marked, verdict="inappropriate")
    export("bobsl", corpus, tmp_path / "out", skeleton=True, size=64)
    for name in ("filmed", "bare"):
        is_empty = pictures_of(tmp_path / "out", name).std(axis=(1, 2)).max(-1) < 2
        assert (len(is_empty), np.flatnonzero(is_empty).tolist()) == (
            len(KEYPOINTS),
            list(range(25, 35)),
        )


@pytest.mark.parametrize("seed", range(5))
def test_missing_and_wild_points_are_drawn_without_fail(seed):
    random = np.random.default_rng(seed)
    person = perform([(0.1, ["word"])])[0].frames(0, 8)
    person.confidence[:] = random.random(person.confidence.shape) > seed / 4
    person.points[random.random(person.confidence.shape) < 0.02] = random.choice([1e9, -1e9, 0])
    pictures = list(drawn_pictures([person], 8, np.float32([[0, 0], [480, 360]]), (64, 48)))
    assert np.shape(pictures) == (8, 48, 64, 3)
    assert (np.std(pictures, axis=(0, 1, 2)).max() > 0) == person.confidence.any()
