import os

import numpy as np

from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import list_arrays
from signloom.media.encode import write_video
from signloom.vision.tracker.registry import TRACKERS


def test_a_second_tracker_is_one_file_and_one_line(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(TRACKERS, "registered", dict(TRACKERS.registered))
    TRACKERS.register("toy", "tests.tracking.toy_tracker:TRACKER")
    monkeypatch.setattr("signloom.tracking.chunks.CHUNK_SECONDS", 2.0)
    write_video(video := tmp_path / "hello.mp4", np.full((100, 64, 64, 3), 200, np.uint8))
    command = "build", video, "--corpus", tmp_path / "corpus", "--workers", 1, "--json"

    assert cli(*command, "--tracker", "toy", "--labels", "title").json["counts"]["clips"]
    with Store(tmp_path / "corpus") as store:
        (array,) = list_arrays(store).values()
    name, process = array.model.split(" in ")
    assert (name, array.span) == ("toy-1", (0, 4))
    assert int(process) != os.getpid()

    assert cli(*command).json["tracked"] == 0
    monkeypatch.setattr(TRACKERS.load("toy"), "version", "toy-2")
    assert cli(*command).json["tracked"] == 1
    refused = cli(*command, "--tracker", "other")
    assert (refused.code, "builtin, toy" in refused.err) == (2, True)
