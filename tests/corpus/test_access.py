import os
import sqlite3
import stat
import sys
import zipfile
from pathlib import Path

import pytest

from signloom.core.errors import InputError
from signloom.corpus.store import migrate
from signloom.corpus.store.access import destroy
from signloom.corpus.store.database import DATABASE, Store
from signloom.corpus.store.export_lock import exporting, no_exports
from signloom.corpus.store.settings import BUILD_UNFINISHED
from signloom.corpus.tables.videos import list_videos

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")


def modes(folder):
    return [stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / DATABASE)]


def refuse(*_, **__):
    raise PermissionError(13, "Access is denied")


@pytest.fixture
def released(tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "fixtures/format-1.zip").extractall(tmp_path)
    return next(tmp_path.rglob(DATABASE)).parent


@posix
@pytest.mark.parametrize(
    ("before", "group", "after"),
    [
        (0o755, "lab", [0o750, 0o640]),
        (0o755, "staff", [0o700, 0o600]),
        (0o775, "staff", [0o770, 0o660]),
    ],
)
def test_a_new_corpus_is_closed_to_all_but_a_team(tmp_path, monkeypatch, before, group, after):
    monkeypatch.setattr("grp.getgrgid", lambda _: type("Group", (), {"gr_name": group}))
    tmp_path.chmod(before)
    earlier = os.umask(0o022)
    try:
        Store(tmp_path, create=True).close()
    finally:
        os.umask(earlier)
    assert modes(tmp_path) == after


@posix
def test_a_released_corpus_is_closed_when_it_is_opened(released):
    released.chmod(0o775)
    (released / DATABASE).chmod(0o664)
    Store(released).close()
    assert modes(released) == [0o770, 0o660]


def test_a_read_only_share_of_an_older_format_opens_unchanged(released, monkeypatch, tmp_path):
    (later := tmp_path / "later").mkdir()
    (later / "1.sql").write_text("CREATE TABLE later (id);\n")
    monkeypatch.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, later])
    # As on Windows, where only an attempt to write tells that a folder is read-only.
    monkeypatch.setattr(Path, "touch", refuse)
    before = (released / DATABASE).read_bytes()
    with Store(released) as store, exporting(store):
        assert list_videos(store) and not store.db.execute("SELECT * FROM later").fetchall()
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            store.set_setting(BUILD_UNFINISHED, True)
    assert (released / DATABASE).read_bytes() == before


def test_a_file_that_cannot_be_deleted_is_emptied(tmp_path, monkeypatch):
    (file := tmp_path / "mapped.npy").write_bytes(b"secret" * 200_000)
    monkeypatch.setattr(Path, "unlink", refuse)
    destroy(file)
    assert file.read_bytes() == bytes(1_200_000)


def test_exports_run_side_by_side_but_not_beside_a_deletion(tmp_path):
    with Store(tmp_path, create=True) as store:
        with exporting(store), exporting(store):
            with pytest.raises(InputError, match="is being exported"), no_exports(store):
                pass
            store.set_setting(BUILD_UNFINISHED, True)
        with no_exports(store):
            assert store.setting(BUILD_UNFINISHED)
