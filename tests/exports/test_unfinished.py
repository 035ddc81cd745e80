"""An export that could not note what it wrote can be run again, and still spares edits."""

import os
import time

import pytest

from signloom.core.errors import InputError
from signloom.corpus.store.database import Store
from signloom.exports.folder import OutputFolder
from signloom.exports.manifest import MANIFEST


@pytest.fixture
def export(tmp_path):
    with Store(tmp_path / "corpus", create=True) as store:
        yield lambda: OutputFolder(store, tmp_path / "out", "test")


@pytest.fixture
def out(export, tmp_path, monkeypatch):
    """The disk filled after two files, and half of a third was left."""

    def no_room(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError), export() as folder:
        patch.setattr(os, "fsync", no_room)
        for path in folder.claim_all(["a.csv", "b.csv", "c.csv"])[:2]:
            path.write_text("ours")
        (folder.folder / ".partial-0.csv").write_text("half")
    return folder.folder


def test_the_next_export_replaces_its_files_and_clears_away_the_rest(export, out):
    with export() as folder:
        folder.claim("a.csv").write_text("again")
    assert {path.name for path in out.iterdir()} == {"a.csv", MANIFEST}


def test_a_file_that_was_edited_afterwards_is_spared(export, out):
    (out / "a.csv").write_text("edited")
    os.utime(out / "a.csv", (time.time() + 60,) * 2)
    with pytest.raises(InputError, match=r"a\.csv: exists"), export() as folder:
        folder.claim("b.csv")
        folder.claim("a.csv")
