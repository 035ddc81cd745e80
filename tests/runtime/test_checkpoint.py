import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.core.errors import InputError
from signloom.recognition.reading import Clip
from signloom.recognition.recognizers import from_checkpoint
from signloom.runtime.checkpoint import FORMAT, Description, load_checkpoint
from signloom.signs.encoder import SHIPPED
from tests.recognition.corpora import synthetic_sign

VALUES = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def test_a_description_comes_back_as_written(tmp_path):
    description = Description("translator", "t", ("größe",), {"size": 3}, licence="CC BY")
    description.write(tmp_path)
    assert load_checkpoint(tmp_path / "model.json").description == description
    with pytest.raises(InputError, match=r"kind translator \(recipe t\), but this needs sat"):
        load_checkpoint(tmp_path, "sat")


@given(st.dictionaries(st.sampled_from(["kind", "labels", "input", "data", "other"]), VALUES))
def test_any_description_is_read_or_refused(tmp_path, values):
    (tmp_path / "model.json").write_text(json.dumps({"format": FORMAT, "kind": "k"} | values))
    try:
        description = load_checkpoint(tmp_path).description
    except InputError:
        return
    assert isinstance(description.input, dict)
    assert all(isinstance(text, str) for text in (description.kind, *description.labels))


@pytest.mark.parametrize(
    "name", ["model.json", "weights.safetensors", "network.xml", "network.bin"]
)
@pytest.mark.parametrize("rest", [0, 1], ids=["cut short", "half zeroed"])
def test_a_damaged_file_is_reported(tmp_path, name, rest):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    content = (folder / name).read_bytes()
    half = len(content) // 2
    (folder / name).write_bytes(content[:half] + bytes(rest * (len(content) - half)))
    with pytest.raises(InputError, match=r"damaged|not valid"):
        from_checkpoint(load_checkpoint(folder)).best(Clip(None, keypoints=synthetic_sign("a")))


def test_one_flipped_bit_in_a_new_model_is_noticed(tmp_path):
    (tmp_path / "network.bin").write_bytes(bytes(64))
    Description("any").write(tmp_path)
    assert load_checkpoint(tmp_path).file("network.bin").stat().st_size == 64
    (tmp_path / "network.bin").write_bytes(bytes(63) + b"\1")
    with pytest.raises(InputError, match=r"network\.bin: is damaged"):
        load_checkpoint(tmp_path).file("network.bin")
