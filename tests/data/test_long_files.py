"""Memory does not follow the length of a keypoint file. The signer is drawn."""

import tracemalloc
from dataclasses import replace

import pytest

from signloom.api.signing import read_motion
from signloom.core.progress import SILENT
from signloom.data.encoders import open_encoder
from signloom.datasets.drawn_signer import perform
from signloom.formats.pose import write_pose
from signloom.pipeline.lone_files import open_tracks
from signloom.sources.probing import measure


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """Of 11 and 22 minutes: both hold more than two of the stretches that are read at once."""
    keypoints, _ = perform([(1.0, ["one", "two", "three"])] * 5)
    seconds, folder = keypoints.span.end, tmp_path_factory.mktemp("long")
    for minutes in (11, 22):
        starts = (number * seconds for number in range(round(60 * minutes / seconds)))
        write_pose(folder / f"{minutes}.pose", (replace(keypoints, start=at) for at in starts))
    return folder / "11.pose", folder / "22.pose"


def encode(path):
    with open_tracks(path) as (track,):
        track.encoded(open_encoder())


@pytest.mark.parametrize("read", [measure, encode, lambda path: read_motion(path, 1, SILENT)])
def test_a_longer_file_takes_little_more_memory(files, read):
    read(files[0])  # Imports and the network are not measured.
    peaks = []
    for path in files:
        tracemalloc.start()
        read(path)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    added = files[1].stat().st_size - files[0].stat().st_size
    assert peaks[1] - peaks[0] < added / 3
