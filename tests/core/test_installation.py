import os
import re
import sys
import tomllib
from pathlib import Path

import pytest

from signloom.core import installation
from signloom.core.errors import SignloomError, require_extra

GIT = {"url": "https://example.org/signloom", "vcs_info": {"requested_revision": "main"}}
RECEIPT = """[tool]
requirements = [{ name = "signloom", extras = ["parquet"] }]
[tool.options]
index = [{ url = "https://example.org/given", default = true }]
"""


@pytest.fixture(autouse=True)
def bare(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("UV_")]:
        monkeypatch.delenv(name)
    for name in ("APPDATA", "PROGRAMDATA"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(installation, "_origin", lambda: GIT)


@pytest.mark.parametrize(
    ("marker", "command"),
    [
        ("uv-receipt.toml", 'uv tool install "signloom[parquet,train]'),
        ("pipx_metadata.json", 'pipx install --force "signloom[train]'),
        ("pyvenv.cfg", '-m pip install "signloom[train]'),
    ],
)
def test_a_missing_extra_gives_the_command_of_the_users_installer(tmp_path, marker, command):
    (tmp_path / marker).write_text(RECEIPT)
    with pytest.raises(SignloomError) as error:
        require_extra("train", "no_such_module")
    assert str(error.value).endswith(f'{command} @ git+https://example.org/signloom@main"')


def test_uvs_indexes_are_found_wherever_they_were_given(tmp_path, monkeypatch):
    assert installation.uv_indexes() == (None, [])
    (tmp_path / "APPDATA/uv").mkdir(parents=True)
    (tmp_path / "APPDATA/uv/uv.toml").write_text(
        'index-url = "https://example.org/user"\n[[index]]\nurl = "https://example.org/more"'
    )
    assert installation.uv_indexes() == ("https://example.org/user", ["https://example.org/more"])
    (tmp_path / "uv-receipt.toml").write_text(RECEIPT)
    assert installation.uv_indexes()[0] == "https://example.org/given"
    monkeypatch.setenv("UV_DEFAULT_INDEX", "https://example.org/set")
    assert installation.uv_indexes()[0] == "https://example.org/set"


@pytest.mark.parametrize("library", ["loky", "accelerate"])
def test_libraries_whose_private_parts_we_use_have_an_upper_bound(library):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    required = [*project["dependencies"], *project["optional-dependencies"]["train"]]
    assert any(re.fullmatch(rf"{library}>=[\d.]+,<\d+\.\d+", line) for line in required)
