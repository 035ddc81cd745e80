"""The whole path on short cuts of real video, with worker processes."""

import csv
import shutil
from contextlib import contextmanager
from itertools import chain, islice, repeat

import numpy as np
import pytest

from signloom.api.build import build
from signloom.api.check import check
from signloom.core.progress import Reporter
from signloom.core.skeleton import LEFT_HAND, RIGHT_HAND
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.tracks import list_tracks
from signloom.media.decode import read_frames
from signloom.media.encode import write_video
from tests.media.videos import make_video


def pictures(data, talk, start, end):
    video = data / "how2sign" / "episodes" / f"{talk}.mp4"
    return (frame.rgb() for frame in read_frames(video, Span(start, end)))


@pytest.fixture(scope="module")
def sources(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    handover = chain(pictures(data, "talk01", 1, 4), pictures(data, "talk06", 1, 4))
    write_video(folder / "handover.mp4", handover)
    (folder / "handover.en.srt").write_text(
        "1\n00:00:00,200 --> 00:00:02,800\nThe first one signs.\n\n"
        "2\n00:00:03,200 --> 00:00:05,800\nThen the second.\n"
    )
    shutil.copy(data / "asl-words" / "book.mkv", folder)
    make_video(folder / "nobody.mp4")
    return folder


@pytest.fixture(scope="module")
def summary(sources, tmp_path_factory):
    return build(sources, tmp_path_factory.mktemp("built") / "corpus", workers=2)


def test_a_change_of_person_gives_a_new_track_and_signer(summary, cli, tmp_path):
    assert cli("export", "csv", "--corpus", summary.corpus, "--out", tmp_path).code == 0
    with (tmp_path / "videos.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["video"] for row in rows] == ["book", "handover", "handover"]
    assert len({row["signer"] for row in rows}) == 3
    with Store(summary.corpus) as store:
        spans = [track.span for track in list_tracks(store, video_id=2)]
    np.testing.assert_allclose(spans, [(0, 3), (3, 6)], atol=0.2)
    assert (summary.counts["sentences"], summary.counts["labels"]) == (2, 1)
    assert not any(finding.serious for finding in check(summary.corpus))


def test_a_video_with_nobody_is_skipped_once_and_for_all(summary, sources):
    (skipped,) = summary.skipped
    assert skipped.file.endswith("nobody.mp4")
    assert "no signer" in skipped.cause
    again = build(sources, summary.corpus)
    assert (again.tracked, again.skipped) == (0, [skipped])


def test_a_programme_in_which_nobody_signs_is_left_out(data, tmp_path):
    still = next(pictures(data, "talk01", 0, 1))
    write_video(tmp_path / "news.mp4", repeat(still, 31 * 25))
    summary = build(tmp_path / "news.mp4", tmp_path / "corpus", labels="none", workers=1)
    assert summary.counts["videos"] == 0
    assert "no interpreter" in summary.skipped[0].cause


def test_a_stopped_build_goes_on_from_its_finished_chunks(data, tmp_path, monkeypatch):
    class Counting(Reporter):
        def __init__(self, stop_at=None):
            self.chunks, self.stop_at = 0, stop_at

        @contextmanager
        def task(self, title, total):
            def advance(_):
                self.chunks += title == "Tracking"
                if self.chunks == self.stop_at:
                    raise KeyboardInterrupt

            yield advance

    def arrays(corpus):
        with Store(corpus) as store:
            return [array.content_hash for array in list_arrays(store).values()]

    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 1.0)
    write_video(video := tmp_path / "talk.mp4", pictures(data, "talk01", 1, 4))
    with pytest.raises(KeyboardInterrupt):
        build(video, tmp_path / "stopped", labels="none", workers=1, reporter=Counting(3))
    assert [finding.kind for finding in check(tmp_path / "stopped")] == ["unfinished"]
    build(video, tmp_path / "stopped", workers=1, reporter=(resumed := Counting()))
    build(video, tmp_path / "whole", labels="none", workers=2)
    assert resumed.chunks == 1
    assert len(arrays(tmp_path / "whole")) == 1
    assert arrays(tmp_path / "stopped") == arrays(tmp_path / "whole")


def test_track_writes_what_pose_format_reads_and_passes_over_bad_files(data, tmp_path, cli):
    from pose_format import Pose

    empty = np.zeros_like(next(pictures(data, "talk01", 0, 1)))
    frames = chain(repeat(empty, 5), islice(pictures(data, "talk01", 1, 3), 30), repeat(empty, 5))
    write_video(video := tmp_path / "talk.mp4", frames)
    (bad := tmp_path / "bad.mp4").touch()
    run = cli("track", bad, video, "--out", tmp_path / "out")
    assert (run.code, "bad.mp4: is empty" in run.err) == (1, True)
    pose = Pose.read((tmp_path / "out" / "talk.pose").read_bytes())
    assert (pose.body.fps, pose.body.data.shape) == (25, (40, 1, 543, 3))
    hands = pose.get_components([LEFT_HAND, RIGHT_HAND]).body.confidence.any(axis=(1, 2))
    assert hands[8:35].all()
    assert not hands[:5].any()
    assert not hands[35:].any()
