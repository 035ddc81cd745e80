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
def test_a_file_cut_short_is_reported(tmp_path, name):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:5000])
    with pytest.raises(InputError, match=r"damaged|not valid"):
        from_checkpoint(load_checkpoint(folder)).best(Clip(None, keypoints=synthetic_sign("a")))
