"""A video that takes its reader down costs only itself, in every command that reads many."""

import shutil
from pathlib import Path

import pytest

from signloom.api.build import build
from signloom.core.errors import InputError
from signloom.core.records import Cue, Video
from signloom.pipeline.settings import BuildSettings
from signloom.pipeline.stage import Build
from signloom.pipeline.subtitles import cues_for_planning
from signloom.tracking.chunks import Chunk
from signloom.tracking.files import keypoints_of_many
from signloom.workers.pool import Workers
from tests.drawn import write_word
from tests.media.videos import make_video
from tests.pipeline.test_subtitles import with_streams

# Each new Python process loads this, and then faults as soon as it opens such a file.
TRAP = """
import faulthandler, sys
def trap(event, arguments):
    if event == "open" and str(arguments[0]).endswith("crash.mp4"):
        faulthandler._sigsegv()
sys.addaudithook(trap)
"""


@pytest.fixture
def sources(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(TRAP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    write_word(tmp_path / "in" / "hello.pose", "hello")
    make_video(tmp_path / "in" / "crash.mp4", 5)
    return tmp_path / "in"


def test_build(sources, tmp_path):
    summary = build(sources, tmp_path / "corpus", workers=1)
    (skipped,) = summary.skipped
    assert (Path(skipped.file).name, "crashed" in skipped.cause) == ("crash.mp4", True)
    assert summary.counts["labels"] == 1


def test_import(sources, tmp_path, cli):
    tally = cli("import", "clips", sources, "--corpus", tmp_path / "corpus", "--json").json
    assert (tally["videos_found"], len(tally["problems"])) == (1, 1)
    assert "crash.mp4: crashed" in tally["problems"][0]


def test_tracking_many_files(sources):
    paths = [sources / name for name in ("a.mp4", "b.mp4", "c.mp4", "crash.mp4", "hello.pose")]
    *_, crashed, found = keypoints_of_many(paths, workers=1)
    assert "crash.mp4: crashed" in str(crashed)
    assert len(found)


def test_the_driver_leaves_subtitles_inside_a_video_to_a_worker(sources):
    sound = with_streams(sources / "sound.mkv", eng="Nice.")
    shutil.copy(sound, sources / "crash.mp4")
    with Workers(1) as pool:
        found = [
            cues_for_planning(
                Build(None, BuildSettings(), workers=pool),
                Video(name="a", path=path, meta={"subtitle_streams": 1}),
                [],
            )
            for path in (sound, sources / "crash.mp4")
        ]
    assert found == [[Cue(1, 1.5, "Nice.")], None]


def test_the_other_chunks_of_a_video_that_has_failed_are_not_waited_for(tmp_path, monkeypatch):
    tried = []

    def fail(chunk):
        tried.append(chunk)
        raise InputError(chunk.path, "never delivers")

    monkeypatch.setattr("signloom.api.build.Workers", lambda *_: Workers.in_this_process())
    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 0.2)
    monkeypatch.setattr(Chunk, "watch", fail)
    summary = build(make_video(tmp_path / "a.mp4", 100), tmp_path / "corpus", labels="none")
    assert [one.cause for one in summary.skipped] == ["never delivers"]
    assert len(tried) <= 2
