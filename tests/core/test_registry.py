import json

import pytest

from signloom.core.errors import SignloomError, UsageError
from signloom.core.registry import Registry


@pytest.fixture
def readers():
    registry = Registry("reader", "signloom.test_readers")
    registry.register("json", "json:loads", "Reads JSON.")
    return registry


def test_a_plugin_is_loaded_by_its_name(readers):
    assert readers.load("json") is json.loads


def test_an_unknown_name_is_refused_with_the_known_ones(readers):
    with pytest.raises(UsageError, match=r"no reader 'xml'\. There are: json"):
        readers.load("xml")


def test_a_plugin_that_cannot_be_imported_is_named(readers):
    readers.register("broken", "no_such_module:read")
    with pytest.raises(SignloomError, match=r"reader 'broken'.*no_such_module"):
        readers.load("broken")


def test_an_installed_package_adds_plugins_but_replaces_none(readers, tmp_path, monkeypatch):
    package = tmp_path / "mine-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    points = "[signloom.test_readers]\nmine = json:dumps\njson = json:dump\n"
    (package / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(tmp_path)
    assert list(readers.available()) == ["json", "mine"]
    assert (readers.load("json"), readers.load("mine")) == (json.loads, json.dumps)
