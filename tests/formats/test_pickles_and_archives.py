import gzip
import pickle
import tracemalloc
import zipfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.formats.archives import read_unzipped, tar_members, zip_members
from signloom.formats.plain_pickle import read_plain_pickle
from signloom.formats.via import read_segments
from tests.datasets.making import ANY_JSON, tar_of, write_json

COLUMNS = {
    "times": np.array([1.5, 2.5], ">f4"),
    "words": np.array(["é", "bc"]),
    "objects": np.array(["a", None], object),
    "scalars": [np.float64(0.5), np.str_("x"), np.int32(3)],
}


@pytest.mark.parametrize("protocol", [2, 3, 4, 5])
def test_plain_data_and_arrays_load(tmp_path, protocol):
    (tmp_path / "a.pkl").write_bytes(pickle.dumps(defaultdict(list, COLUMNS), protocol))
    loaded = read_plain_pickle(tmp_path / "a.pkl")
    assert loaded.pop("scalars") == [0.5, "x", 3]
    assert {name: list(array.values) for name, array in loaded.items()} == {
        name: COLUMNS[name].tolist() for name in ("times", "words", "objects")
    }


def test_code_in_a_pickle_is_not_run(tmp_path):
    class Marker:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "a.pkl").write_bytes(pickle.dumps([Marker()]))
    with pytest.raises(InputError, match="not plain data"):
        read_plain_pickle(tmp_path / "a.pkl")
    assert not (tmp_path / "ran").exists()


def test_a_tiny_pickle_cannot_ask_for_gigabytes(tmp_path):
    (tmp_path / "a.pkl").write_bytes(b"\x80\x04N" + pickle.LONG_BINPUT + b"\xff\xff\xff\x00.")
    tracemalloc.start()
    assert read_plain_pickle(tmp_path / "a.pkl") is None
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**6


@given(st.integers(0, 400), st.binary(min_size=1, max_size=3))
def test_a_damaged_pickle_or_tar_is_read_or_refused(tmp_path, place, noise):
    pickled, packed = pickle.dumps(COLUMNS), tar_of({"a.json": b"{}" * 300}, "w:gz")
    for name, data in (("a.pkl", pickled), ("a.tar.gz", packed)):
        (tmp_path / name).write_bytes(data[:place] + noise + data[place + len(noise) :])
    with suppress(InputError):
        read_plain_pickle(tmp_path / "a.pkl")
    with suppress(InputError):
        assert len(list(tar_members(tmp_path / "a.tar.gz", ".json", 1000))) <= 1


def test_members_are_read_without_touching_the_disk(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("../../up.json", "1")
        archive.writestr("__MACOSX/._up.json", "2")
    assert list(zip_members(tmp_path / "a.zip", bool, 9)) == [(tmp_path / "a.zip/up.json", b"1")]
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_limits_of_size_and_nesting(tmp_path):
    (tmp_path / "a.gz").write_bytes(gzip.compress(bytes(10**6)))
    with pytest.raises(InputError, match="unpacks to more"):
        read_unzipped(tmp_path / "a.gz", 10**5)
    (tmp_path / "a.tar").write_bytes(tar_of({"b.tar": tar_of({"c.tar": tar_of({})})}))
    with pytest.raises(InputError, match="nested"):
        list(tar_members(tmp_path / "a.tar", ".json", 10))


@given(st.sampled_from(["vid", "z", "av"]), ANY_JSON)
def test_any_value_in_a_via_segment_spares_its_neighbour(tmp_path, field, value):
    good = {"vid": 1, "z": [3, 4.5], "av": {"1": "Hello."}}
    project = {
        "file": {"1": {"fname": "a.mp4"}},
        "view": {"1": {"fid_list": ["1"]}},
        "metadata": {"1_a": good | {"z": [0, 1], field: value}, "1_b": good},
    }
    segments = read_segments(write_json(tmp_path / "a.json", project), [])
    assert ("a.mp4", (3, 4.5), {"1": "Hello."}) in [(s.file, s.span, s.values) for s in segments]
